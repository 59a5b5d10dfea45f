"""Score how much each article is about the story, from the words that the articles share.

The story's core is the third of its articles that are most like each other. An article gains by its
cosine with the core, and by the share of the core's words that it holds. It loses by its length,
since a long one shares words by chance. In a small story it has the benefit of the doubt.
"""

from collections.abc import Sequence
from math import ceil

import numpy as np

from tlgraph.graph.arrays import (
    Flags,
    Floats,
    Matrix,
    best_first,
    row_of_each_value,
    unit_rows,
    with_values,
)
from tlgraph.graph.ranking.model import sigmoid
from tlgraph.graph.statistics.lexicon import UNSEEN_SENTENCES, inverse_frequencies, row_frequencies
from tlgraph.graph.statistics.story_text import StoryText

ON_TOPIC = 0.5
"""An article with less relevance is set aside."""
_SENTENCES_READ = 40
_HEADLINE_WEIGHT = 15
"""The first sentence has half as much extra weight, the second a third, and so on."""
_CORE_SHARE, _FEWEST_IN_CORE, _ROUNDS = 1 / 3, 4, 4
_WEIGHTS = np.array([2.0, 9.0, -1.6, 3.0, 12.0])
"""Rounded from a logistic regression on stories with strays mixed in, and made a little lenient."""
_CHANCE_LIKENESS = 0.01
_CLEAR_LOG_ODDS, _LESS_BY_LENGTH = 7.0, 0.8
"""Unless the whole core is this sure, there is no main story. Long texts are clearer evidence."""
_STRICTNESS = 1.5


def relevance(text: StoryText, keywords: Sequence[str]) -> Floats:
    """From 0 to 1 for each article. One that holds a keyword of the user's is always on topic.

    Each language is judged by itself. With nothing to judge by, as for a photo alone, it is 1.
    """
    found, named = np.ones(len(text.articles)), naming(text, keywords)
    for language in set(text.languages):
        vectors = _vectors(text, text.in_language(language))
        rows = np.flatnonzero(np.diff(vectors.indptr))
        found[rows] = _of_main_story(vectors[rows], named[rows])
    return found.round(2).clip(min=ON_TOPIC * named)


def naming(text: StoryText, keywords: Sequence[str]) -> Flags:
    """Which articles hold any of the keywords."""
    places = np.flatnonzero(np.isin(text.terms.ids, text.lexicon.ids(" ".join(keywords))))
    rows = text.terms.starts.searchsorted(places, "right") - 1
    return np.isin(np.arange(len(text.articles)), np.r_[text.article, text.headlined][rows])


def _vectors(text: StoryText, wanted: Flags) -> Matrix:
    """A unit tf-idf row for each article, from the wanted sentences and headlines."""
    articles = np.r_[text.article, text.headlined]
    places = np.r_[text.position + 1, np.zeros_like(text.headlined)]
    boilerplate = np.r_[text.boilerplate, np.zeros(len(text.headlined), bool)]
    rows = np.flatnonzero(wanted & (places <= _SENTENCES_READ) & ~boilerplate)
    counts, weights = text.counts(rows), 1 + _HEADLINE_WEIGHT / (1 + places[rows])
    shape = len(text.articles), len(rows)
    sums = Matrix(Matrix((weights, (articles[rows], np.arange(len(rows)))), shape) @ counts)
    idf = inverse_frequencies(row_frequencies(counts), len(rows) + UNSEEN_SENTENCES)
    return unit_rows(with_values(sums, sums.data * idf[sums.indices]))


def _of_main_story(vectors: Matrix, named: Flags) -> Floats:
    """Each row's relevance to the story that has the keywords, or else to the one that leads."""
    found = _against_core(vectors, named if named.any() else ~named)
    if found is not None and not named.any() and np.median(found) < ON_TOPIC:
        # Most articles may go only if they have no story of their own.
        rival = _against_core(vectors, found < ON_TOPIC)
        found = found if rival is None else rival if np.median(rival) >= ON_TOPIC else None
    return np.ones(len(named)) if found is None else found


def _against_core(vectors: Matrix, eligible: Flags) -> Floats | None:
    """Each row's relevance to the core of the eligible rows. None if they have no clear core."""
    if eligible.sum() < _FEWEST_IN_CORE:
        return None
    size = max(ceil(eligible.sum() * _CORE_SHARE), _FEWEST_IN_CORE)
    rows, in_core = row_of_each_value(vectors), eligible
    for _ in range(_ROUNDS):
        centroid = in_core @ vectors
        # Squared, so that the story's own few words outweigh those of all news.
        shared = (centroid[vectors.indices] - in_core[rows] * vectors.data) ** 2
        likeness = np.bincount(rows, vectors.data * shared) / np.linalg.norm(centroid**2)
        in_core = np.isin(np.arange(len(eligible)), best_first(likeness + eligible)[:size])
    lengths = np.log1p(np.diff(vectors.indptr))
    signals = np.broadcast_arrays(
        np.log(likeness + _CHANCE_LIKENESS),
        np.bincount(rows, shared) / (centroid**2).sum(),
        lengths,
        len(eligible) ** -0.5,
        1,
    )
    log_odds = _WEIGHTS @ signals
    if (log_odds + _LESS_BY_LENGTH * lengths)[in_core].min() < _CLEAR_LOG_ODDS:
        return None
    # A doubtful article is likely a stray where there are many, and on topic where there are few.
    usual, strays = np.median(log_odds[log_odds >= 0]), sigmoid(-log_odds).mean()
    return sigmoid(log_odds - min(_STRICTNESS * (strays * usual - 1), usual / 2))
