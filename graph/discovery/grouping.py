"""Group an archive's articles into stories, and a big story's into threads.

Average linkage makes tight groups of articles that are close in words and days, and groups with
like centres are joined. That leaves a very big story in pieces, since its own words are too common
to count, so it then gathers the groups that share its subject.
"""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from tlgraph.graph.arrays import (
    Flags,
    Floats,
    Ints,
    Matrix,
    best_first,
    ratio,
    row_of_each_value,
    unit_rows,
    used_columns,
)
from tlgraph.graph.discovery import vectors as words
from tlgraph.graph.discovery.mixture import FEWEST_ARTICLES, is_mixed_archive
from tlgraph.graph.discovery.neighbours import BLOCK, Links, blocks, neighbours
from tlgraph.graph.statistics.lexicon import row_frequencies
from tlgraph.graph.statistics.relevance import ON_TOPIC, relevance
from tlgraph.graph.statistics.story_text import StoryText

_CLOSE = 0.12
_FADE, _FADE_DAYS = 0.7, 7
"""Articles far apart in time lose this share of their likeness, and half of it in so many days."""
_SAME, _OWN_WORDS = 0.4, 0.8
"""This share of an article's likeness to itself is its own wording, and not its story's."""
_GATHERERS, _BIG_SHARE, _MARGIN_DAYS = 12, 0.1, 14
_ON_SUBJECT, _ON_SUBJECT_ALONE = 0.1, 0.15
_FEWEST, _LEAST_SUPPORT = 3, 0.25
"""An article's cosines with the rest of its group must add up to this, on average."""
_FEWEST_WITH_THREADS, _FEWEST_IN_THREAD, _MOST_THREADS = 30, 4, 12


class Group(NamedTuple):
    articles: Ints
    """Indices into the text's articles, the most central first."""
    threads: Sequence["Group"] = ()


class Grouping(NamedTuple):
    stories: Sequence[Group]
    """The biggest first. In an archive that is not mixed, the first is its one story."""
    links: Links
    is_mixed: bool


def find_groups(text: StoryText, names: Ints) -> Grouping:
    """`names` has rows of article, sentence position or -1, and person or organisation."""
    size, days = len(text.articles), text.article_days
    terms, _ = words.term_weights(text, np.arange(size))
    weights = words.with_names(terms, names.reshape(-1, 3))
    vectors, subjects = words.detail_vectors(weights), words.subject_vectors(text, terms)
    links, is_mixed = neighbours(vectors), is_mixed_archive(text)
    worded = np.count_nonzero(np.diff(terms.indptr))
    if worded < FEWEST_ARTICLES or np.isin(row_frequencies(terms), (0, worded)).all():
        return Grouping((), links, is_mixed)
    if is_mixed:
        labels = _gathered(subjects, days, _clustered(vectors, days, links))
    else:
        labels, strays = np.zeros(size, np.int64), relevance(text, ()) < ON_TOPIC
        if 0 < strays.sum() < size / 2:
            labels[strays] = 1 + _clustered(vectors[strays], days[strays])
    is_main = (labels == 0) & (not is_mixed)
    wanted = _is_supported(vectors, labels, max(_FEWEST, isqrt(size) // 15)) | is_main
    groups = _members(subjects, labels, wanted)
    return Grouping([Group(own, _threads(weights, days, own)) for own in groups], links, is_mixed)


def _threads(weights: Matrix, days: Ints, story: Ints) -> list[Group]:
    if len(story) < _FEWEST_WITH_THREADS:
        return []
    rows = np.sort(story)
    vectors = words.detail_vectors(used_columns(weights[rows])[0])
    labels = _clustered(vectors, days[rows])
    found = _members(vectors, labels, _is_supported(vectors, labels, _FEWEST_IN_THREAD))
    return [Group(rows[own]) for own in found[:_MOST_THREADS]] if len(found) > 1 else []


def _clustered(vectors: Matrix, days: Ints, links: Links | None = None) -> Ints:
    """Label each row with its group."""
    labels = np.zeros(len(days), np.int64)
    for rows in blocks(vectors, links) if len(days) > 1 else ():
        block = used_columns(vectors[rows])[0]
        pairs = (block @ block.T).tocoo()
        gaps = np.abs(days[rows][pairs.row] - days[rows][pairs.col])
        pairs.data *= 1 - _FADE * gaps / (gaps + _FADE_DAYS)
        distances = (1 - squareform(pairs.toarray(), checks=False)).clip(min=0)
        tight = fcluster(linkage(distances, "average"), 1 - _CLOSE, "distance") - 1
        labels[rows] = rows[_firsts(_joined(words.sums(block, tight), np.bincount(tight))[tight])]
    labels = _numbered(labels)
    for _ in range(2 * (len(days) > BLOCK)):  # a story may lie in several blocks
        totals, sizes = words.sums(vectors, labels), np.bincount(labels)
        owners, several = np.arange(len(sizes)), np.flatnonzero(sizes > 1)
        for rows in blocks(unit_rows(words.largest(totals[several], 30))) if len(several) else ():
            own = several[rows]
            owners[own] = own[_firsts(_joined(totals[own], sizes[own]))]
        labels = _numbered(owners)[labels]
    return labels


def _joined(totals: Matrix, sizes: Ints) -> Ints:
    """Label groups, given the sums of their rows, by joining those that are each other's nearest.

    The cosine of two centres is raised for small groups, which their articles' own words dilute.
    """
    products, labels = (totals @ totals.T).toarray(), np.arange(len(sizes))
    while True:
        lengths = np.sqrt((products.diagonal() - _OWN_WORDS * sizes).clip(min=1 - _OWN_WORDS))
        cosines = products / np.outer(lengths, lengths)
        np.fill_diagonal(cosines, 0)
        rows, best = np.arange(len(sizes)), cosines.argmax(axis=1)
        is_paired = (best[best] == rows) & (cosines[rows, best] > _SAME)
        if not is_paired.any():
            return labels
        owners = _numbered(np.where(is_paired, np.minimum(rows, best), rows))
        adding = Matrix((np.ones(len(rows)), (owners, rows)))
        products, sizes, labels = adding @ (adding @ products).T, adding @ sizes, owners[labels]


def _gathered(subjects: Matrix, days: Ints, labels: Ints) -> Ints:
    """Let each of the biggest groups take in all on its subject, if that is much of the news."""
    total, sizes = subjects.sum(axis=0), np.bincount(labels)
    found, is_taken = labels.copy(), np.zeros(len(labels), bool)

    def grown(seed: Flags, members: Flags, strictness: float) -> tuple[Flags, Floats]:
        # Words that others use too count for less, or a president would be a story.
        for _ in range(3):
            centre = members @ subjects
            pull = words.likeness(subjects, centre**2 * ratio(centre, total) ** strictness)
            members = seed | (2 * np.bincount(labels, pull > _ON_SUBJECT) > sizes)[labels]
        return members, pull

    for label in best_first(sizes.astype(float))[:_GATHERERS]:
        seed = (labels == label) & ~is_taken
        if seed.sum() < _FEWEST:
            continue
        members, _ = grown(seed, seed, 0.5 if words.is_terse(subjects) else 1)
        first, last = np.quantile(days[seed], [0.1, 0.9])
        meanwhile = (days >= first - _MARGIN_DAYS) & (days <= last + _MARGIN_DAYS)
        if meanwhile.any() and (members & ~is_taken)[meanwhile].mean() >= _BIG_SHARE:
            members, pull = grown(seed, members, 0.5)
            members |= (pull > _ON_SUBJECT_ALONE) & ~is_taken
            found[members], is_taken[members] = label, True
    return _numbered(found)


def _is_supported(vectors: Matrix, labels: Ints, fewest: int) -> Flags:
    """Which rows are in a group that is big and close enough."""
    sizes, squares = np.bincount(labels), words.sums(vectors, labels).power(2).sum(axis=1)
    found: Flags = ((sizes >= fewest) & (squares >= sizes * (1 + _LEAST_SUPPORT)))[labels]
    return found


def _members(vectors: Matrix, labels: Ints, wanted: Flags) -> list[Ints]:
    """The wanted groups' rows: the biggest group first, and in each the most central row."""
    rows = row_of_each_value(vectors)
    cells = _numbered(labels[rows] * vectors.shape[1] + vectors.indices)
    shared = np.bincount(cells, vectors.data)[cells] * vectors.data
    order = np.lexsort((-np.bincount(rows, shared, len(labels)), labels))
    order = order[wanted[order]]
    groups = np.split(order, np.flatnonzero(np.diff(labels[order])) + 1) if len(order) else []
    return sorted(groups, key=lambda own: (-len(own), own.min()))


def _numbered(labels: Ints) -> Ints:
    return np.unique(labels, return_inverse=True)[1]


def _firsts(labels: Ints) -> Ints:
    """For each row, the first with its label. As labels, these keep groups in order of time."""
    _, firsts, groups = np.unique(labels, return_index=True, return_inverse=True)
    return firsts[groups]
