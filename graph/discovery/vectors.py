"""Say what each article is about, as a row of weighted terms and names."""

import numpy as np
from scipy import sparse

from tlgraph.graph.arrays import Floats, Ints, Matrix, ratio, unit_rows, with_values
from tlgraph.graph.statistics.lexicon import (
    UNSEEN_SENTENCES,
    TermSequences,
    inverse_frequencies,
    row_frequencies,
)
from tlgraph.graph.statistics.story_text import StoryText

_SENTENCES_READ, _HEADLINE_WEIGHT, _NAME_WEIGHT, _DAMPING, _TERSE = 40, 6, 0.3, 0.7, 25
_TERMS_KEPT = 100  # the rest are the words of all news, which would join any two big groups


def heading(text: StoryText, article: int) -> str:
    """Its headline, or the captions of a record that is only a picture."""
    own = text.articles[article]
    return own.headline or " ".join(one.caption or "" for one in own.pictures if not own.sentences)


def term_weights(text: StoryText, articles: Ints) -> tuple[Matrix, list[str]]:
    """How much these articles use each term, with the terms. Their openings count most."""
    owners = np.full(len(text.articles), -1)
    owners[articles] = np.arange(len(articles))
    owners = owners[np.r_[text.article, text.headlined]]
    places = np.r_[text.position + 1, np.zeros_like(text.headlined)]
    boilerplate = np.r_[text.boilerplate, np.zeros(len(text.headlined), bool)]
    rows = np.flatnonzero((owners >= 0) & (places <= _SENTENCES_READ) & ~boilerplate)
    layout = _weight(places[rows]), (owners[rows], np.arange(len(rows)))
    found = Matrix(Matrix(layout, (len(articles), len(rows))) @ text.counts(rows))
    bare = np.flatnonzero(np.diff(found.indptr) == 0)
    own, terms = articles[bare].tolist(), text.terms.vocabulary
    said = TermSequences.of([heading(text, a) for a in own], [text.languages[a] for a in own])
    if not said.vocabulary:
        return found, terms
    # The lexicon has no captions, so their new terms come after its own.
    terms = list(dict.fromkeys([*terms, *said.vocabulary]))
    column = {term: place for place, term in enumerate(terms)}
    columns = np.array([column[term] for term in said.vocabulary])[said.ids]
    found.resize(len(articles), len(terms))
    layout = _weight(0 * columns), (np.repeat(bare, np.diff(said.starts)), columns)
    return Matrix(found + Matrix(layout, found.shape)), terms


def with_names(weights: Matrix, names: Ints) -> Matrix:
    """All the articles' term weights, and then a column for each person and organisation."""
    article, position, name = names[names[:, 1] < _SENTENCES_READ].T
    layout = _NAME_WEIGHT * _weight(position + 1), (article, name)
    named = Matrix(layout, (weights.shape[0], name.max(initial=0) + 1))
    return Matrix(sparse.hstack([weights, named], "csr"))


def detail_vectors(weights: Matrix) -> Matrix:
    """Unit tf-idf among these rows alone. It stresses what sets an article apart from the rest."""
    idf = inverse_frequencies(row_frequencies(weights), weights.shape[0])
    values = weights.data**_DAMPING * idf[weights.indices]
    return unit_rows(largest(with_values(weights, values), _TERMS_KEPT))


def subject_vectors(text: StoryText, weights: Matrix) -> Matrix:
    """Unit tf-idf by sentence, in which the subject of many articles keeps its weight."""
    # Counting unseen sentences keeps a subject rare in a tiny archive, or among bare headlines.
    known, total = text.lexicon.frequencies, max(text.lexicon.sentences, 10 * len(text.articles))
    frequencies = np.pad(known, (0, weights.shape[1] - len(known)))
    idf = inverse_frequencies(frequencies, total + UNSEEN_SENTENCES)
    return unit_rows(with_values(weights, weights.data * idf[weights.indices]))


def likeness(vectors: Matrix, profile: Floats) -> Floats:
    """Each unit row's cosine with these weights of terms."""
    return ratio(vectors @ profile, np.sqrt(np.square(profile).sum()))


def is_terse(weights: Matrix) -> bool:
    """Whether the articles are mostly bare headlines, which lack the words of all news."""
    return bool(np.median(np.diff(weights.indptr)) < _TERSE)


def largest(matrix: Matrix, count: int) -> Matrix:
    """Only so many of each row's values, the largest first. They must be positive."""
    rows = matrix.tocoo().row
    order = np.argsort(rows - matrix.data / (2 * matrix.data.max(initial=1)), kind="stable")
    kept = order[np.arange(len(rows)) - matrix.indptr[rows] < count]
    starts = np.r_[0, np.cumsum(np.diff(matrix.indptr).clip(max=count))]
    return Matrix((matrix.data[kept], matrix.indices[kept], starts), matrix.shape)


def _weight(places: Ints) -> Floats:
    return 1 + _HEADLINE_WEIGHT / (1 + places)
