"""Say what each article is about, as a row of weighted terms and names."""

import numpy as np
from scipy import sparse

from tlgraph.graph.arrays import Ints, Matrix, row_of_each_value, unit_rows, with_values
from tlgraph.graph.statistics.lexicon import inverse_frequencies, row_frequencies
from tlgraph.graph.statistics.story_text import StoryText

_SENTENCES_READ = 40
_HEADLINE_WEIGHT = 6
"""The first sentence has half as much extra weight, the second a third, and so on."""
_NAME_WEIGHT = 0.5
_DAMPING = 0.7
_TERMS_KEPT = 100


def captions(text: StoryText, article: int) -> str:
    """They stand in for the headline of a record that is only a picture."""
    facts = text.articles[article]
    is_picture = not (facts.headline or facts.sentences)
    return " ".join(one.caption or "" for one in facts.pictures) if is_picture else ""


def term_weights(text: StoryText, articles: Ints) -> Matrix:
    """How often these articles use each term of the lexicon. Their openings count most."""
    owners = np.full(len(text.articles), -1)
    owners[articles] = np.arange(len(articles))
    owners = owners[np.r_[text.article, text.headlined]]
    places = np.r_[text.position + 1, np.zeros_like(text.headlined)]
    boilerplate = np.r_[text.boilerplate, np.zeros(len(text.headlined), bool)]
    rows = np.flatnonzero((owners >= 0) & (places <= _SENTENCES_READ) & ~boilerplate)
    layout = _weight(places[rows]), (owners[rows], np.arange(len(rows)))
    return Matrix(Matrix(layout, (len(articles), len(rows))) @ text.counts(rows))


def article_weights(text: StoryText, names: Ints) -> Matrix:
    """A row for each article, with a column for each term and then for each name."""
    size = len(text.articles)
    article, position, name = names.reshape(-1, 3).T
    weights = _NAME_WEIGHT * _weight(position + 1) * (position < _SENTENCES_READ)
    named = Matrix((weights, (article, name)), (size, name.max(initial=0) + 1))
    joined = Matrix(sparse.hstack([term_weights(text, np.arange(size)), named], "csr"))
    joined.eliminate_zeros()
    return joined


def unit_vectors(weights: Matrix) -> Matrix:
    """Tf-idf among these rows alone, so that in one story its own subject counts for little."""
    idf = inverse_frequencies(row_frequencies(weights), weights.shape[0])
    values = weights.data**_DAMPING * idf[weights.indices]
    return unit_rows(largest(with_values(weights, values), _TERMS_KEPT))


def largest(matrix: Matrix, count: int) -> Matrix:
    """Only so many of each row's values, which must be positive."""
    rows = row_of_each_value(matrix)
    order = np.argsort(rows - matrix.data / (2 * matrix.data.max(initial=1)), kind="stable")
    kept = order[np.arange(len(rows)) - matrix.indptr[rows] < count]
    starts = np.r_[0, np.cumsum(np.diff(matrix.indptr).clip(max=count))]
    return Matrix((matrix.data[kept], matrix.indices[kept], starts), matrix.shape)


def _weight(places: Ints) -> np.ndarray:
    return 1 + _HEADLINE_WEIGHT / (1 + places)
