"""Group an archive's articles into stories, and a big story's into threads."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import squareform

from tlgraph.graph.arrays import Floats, Ints, Matrix, best_first, unit_rows
from tlgraph.graph.discovery.mixture import is_mixed_archive
from tlgraph.graph.discovery.neighbours import blocks, dots, neighbours
from tlgraph.graph.discovery.vectors import article_weights, largest, unit_vectors
from tlgraph.graph.statistics.story_text import StoryText

_LINKS, _WEAKEST_LINK = 5, 0.08
_BLOCK = 1200
_CLOSE, _SAME = 0.12, 0.3
_FEWEST, _FEWEST_WITH_THREADS = 3, 30
_FADE, _DAYS = 0.3, 7
_ROUNDS = 12


class Group(NamedTuple):
    articles: Ints
    """Indices into the text's articles, the most central first."""
    threads: Sequence["Group"] = ()


class Grouping(NamedTuple):
    stories: Sequence[Group]
    """The biggest first."""
    links: tuple[Ints, Ints, Floats]
    """Pairs of like articles, each once, with their cosines."""
    is_mixed: bool


def find_groups(text: StoryText, names: Ints) -> Grouping:
    weights = article_weights(text, names)
    vectors, days = unit_vectors(weights), text.article_days
    links = neighbours(vectors, _LINKS, _WEAKEST_LINK)
    labels = _joined(vectors, _linked(vectors, days, links))
    stories = [Group(own) for own in _members(vectors, labels, _FEWEST)]
    return Grouping(stories, links, is_mixed_archive(text))


def _linked(vectors: Matrix, days: Ints, links: tuple[Ints, Ints, Floats]) -> Ints:
    labels = np.zeros(len(days), np.int64)
    for rows in blocks(len(days), links, _BLOCK):
        if len(rows) > 1:
            cosines = squareform((vectors[rows] @ vectors[rows].T).toarray(), checks=False)
            gaps = squareform(np.abs(days[rows, None] - days[rows]), checks=False)
            cosines *= 1 - _FADE * gaps / (gaps + _DAYS)
            tree = linkage((1 - cosines).clip(min=0), "average")
            labels[rows] = labels.max() + fcluster(tree, 1 - _CLOSE, "distance")
    return np.unique(labels, return_inverse=True)[1]


def _sums(vectors: Matrix, labels: Ints) -> Matrix:
    return Matrix(Matrix((np.ones(len(labels)), (labels, np.arange(len(labels))))) @ vectors)


def _joined(vectors: Matrix, labels: Ints) -> Ints:
    for _ in range(_ROUNDS):
        centres = unit_rows(_sums(vectors, labels))
        low, high, cosines = neighbours(centres, 2, _SAME)
        if not len(low):
            break
        size = centres.shape[0]
        labels = connected_components(Matrix((cosines, (low, high)), (size, size)))[1][labels]
    return labels


def _members(vectors: Matrix, labels: Ints, fewest: int) -> list[Ints]:
    rows = np.arange(len(labels))
    order = best_first(dots(vectors, rows, largest(_sums(vectors, labels), 100), labels))
    order = order[np.argsort(labels[order], kind="stable")]
    groups = np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)
    return sorted(
        (own for own in groups if len(own) >= fewest), key=lambda own: (-len(own), own[0])
    )
