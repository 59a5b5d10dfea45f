"""TextRank keywords (Mihalcea and Tarau 2004): PageRank over terms that stand side by side."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from tlgraph.graph.arrays import Floats, Matrix, best_first
from tlgraph.graph.ranking.pagerank import pagerank
from tlgraph.graph.text.lexicon import TermSequences
from tlgraph.graph.text.terms import terms, words

KEYWORDS = 20
_SPELLING_SAMPLE = 50


def textrank(sequences: TermSequences) -> Floats:
    """Each term's score. An edge weighs as much as its two terms are neighbours in a sentence."""
    size = len(sequences.vocabulary)
    opens_a_sentence = np.zeros(len(sequences.ids) + 1, bool)
    opens_a_sentence[sequences.starts] = True
    second = np.flatnonzero(~opens_a_sentence[:-1])
    ids = sequences.ids.astype(np.int32)
    pairs = Matrix((np.ones(len(second), np.float32), (ids[second - 1], ids[second])), (size, size))
    return pagerank(pairs + pairs.T)


def keywords(sequences: TermSequences, texts: Sequence[str]) -> list[str]:
    """The best terms that are not numbers, each as the texts most often spell it."""
    ranked = best_first(textrank(sequences))[: 5 * KEYWORDS].tolist()
    best = [term for term in ranked if sequences.vocabulary[term][0].isalpha()][:KEYWORDS]
    return [_spelling(term, sequences, texts) for term in best]


def _spelling(term: int, sequences: TermSequences, texts: Sequence[str]) -> str:
    places = np.flatnonzero(sequences.ids == term)[:_SPELLING_SAMPLE]
    rows = np.searchsorted(sequences.starts, places, "right") - 1
    stem = [sequences.vocabulary[term]]
    spellings = Counter(word for row in rows for word in words(texts[row]) if terms(word) == stem)
    return spellings.most_common(1)[0][0]
