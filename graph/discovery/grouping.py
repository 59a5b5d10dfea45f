"""Group an archive's articles into stories, and a big story's into threads.

Average linkage makes tight groups, and those with like centres are joined. A very big story is
still in pieces, since its own words are too common to count, so it gathers all on its subject.
A loose group is a beat, such as aviation, and is cut finer.
"""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse.csgraph import depth_first_order, minimum_spanning_tree
from scipy.spatial.distance import squareform

from tlgraph.graph import arrays
from tlgraph.graph.arrays import Flags, Floats, Ints, Matrix
from tlgraph.graph.discovery import vectors as words
from tlgraph.graph.discovery.mixture import FEWEST_TO_JUDGE, is_mixed_archive
from tlgraph.graph.model.groups import FEWEST_TO_GROUP
from tlgraph.graph.statistics.relevance import ON_TOPIC, relevance
from tlgraph.graph.statistics.story_text import StoryText

Links = tuple[Ints, Ints, Floats]

_LINKS, _WEAKEST_LINK, _PRODUCTS, _SHORTEST_RUN, _STEP = 5, 0.08, 10_000_000, 20, 4000
_MOST_UNCUT, _BLOCK = 1500, 500
_CLOSE, _FADE, _FADE_DAYS = 0.12, 0.7, 7  # the share of a cosine that time takes; half in 7 days
_SAME, _OWN_WORDS = 0.4, 0.8  # the share of an article's words that are not its story's
_GATHERERS, _BIG_SHARE, _MARGIN_DAYS, _ON_SUBJECT, _ON_SUBJECT_ALONE = 12, 0.1, 14, 0.1, 0.15
_FEWEST, _LEAST_SUPPORT = 3, 0.25  # the sum of an article's cosines with the rest of its group
_LEAST_COHESION, _BURST_DAYS, _STRICTER = 0.55, 2, 1.4
_NEVER_A_BEAT = 0.05  # of the archive: so big a group's own words are not rare
_FEWEST_WITH_THREADS, _FEWEST_IN_THREAD, _MOST_THREADS = 20, 4, 12


class Group(NamedTuple):
    articles: Ints  # indices into the text's articles, the most central first
    threads: Sequence["Group"] = ()


class Grouping(NamedTuple):
    stories: Sequence[Group]  # the biggest first
    links: Links  # pairs of like articles, each once, with their cosines
    is_mixed: bool


def find_groups(text: StoryText, names: Ints) -> Grouping:
    """`names` has rows of article, sentence position or -1, and person or organisation."""
    size, days = len(text.articles), text.article_days
    terms, _ = words.term_weights(text, np.arange(size))
    weights = words.with_names(terms, names.reshape(-1, 3))
    vectors, subjects = words.detail_vectors(weights), words.subject_vectors(text, terms)
    links, is_mixed = _neighbours(vectors), is_mixed_archive(text)
    worded = int(np.count_nonzero(np.diff(terms.indptr)))
    if worded < FEWEST_TO_GROUP or np.isin(np.bincount(terms.indices), (0, worded)).all():
        return Grouping((), links, is_mixed)
    if is_mixed or worded < FEWEST_TO_JUDGE:
        labels = _gathered(subjects, days, _clustered(vectors, days, links))
        groups = _groups(vectors, labels, fewest := max(_FEWEST, isqrt(size) // 15))
        if not words.is_terse(terms):  # headlines share too few words to tell
            groups = _without_beats(vectors, days, groups, fewest)
    else:
        is_near = words.likeness(subjects, subjects.sum(axis=0) ** 2) > _ON_SUBJECT / 2
        groups = [np.flatnonzero(is_near | (relevance(text, ()) >= ON_TOPIC))]

    def story(rows: Ints) -> Group:
        threads = list[Group]()
        if len(rows) >= max(_FEWEST_WITH_THREADS, isqrt(size)):
            own = words.detail_vectors(weights[rows])
            found = _groups(own, _clustered(own, days[rows]), _FEWEST_IN_THREAD)[:_MOST_THREADS]
            threads = [Group(rows[_central_first(own, one)]) for one in found]
        return Group(_central_first(subjects, rows), threads if len(threads) > 1 else [])

    return Grouping([story(rows) for rows in groups], links, is_mixed)


def _neighbours(vectors: Matrix) -> Links:
    """Link each unit row to the few most like it. The rows must be in order of time."""
    size, columns = vectors.shape[0], vectors.tocsc()
    # Lest the work be quadratic, a common term links a row only to a run of its users in time.
    run = max(_PRODUCTS // max(vectors.nnz, 1), _SHORTEST_RUN)
    places = np.arange(columns.nnz) - np.repeat(columns.indptr[:-1], np.diff(columns.indptr))
    starts = np.r_[np.flatnonzero(places % run == 0), columns.nnz]
    runs = Matrix((columns.data, columns.indices, starts), (len(starts) - 1, size))
    by_row, pairs = Matrix(runs.T), [np.empty(0, np.int64)]
    for start in range(0, size, _STEP):
        found = by_row[start : start + _STEP] @ runs
        best = words.largest(Matrix(found.multiply(found >= _WEAKEST_LINK)), _LINKS + 1)
        one, other = arrays.row_of_each_value(best) + start, best.indices
        pairs.append((np.minimum(one, other) * size + np.maximum(one, other))[one != other])
    low, high = np.divmod(np.unique(np.concatenate(pairs)), size)
    steps = (slice(at, at + _STEP) for at in range(0, len(low), _STEP))
    cosines = (vectors[low[step]].multiply(vectors[high[step]]).sum(axis=1) for step in steps)
    return low, high, np.concatenate([np.empty(0), *cosines]).clip(max=1)


def _blocks(vectors: Matrix, links: Links | None = None) -> list[Ints]:
    """Cut many rows into blocks of neighbours, along a walk through the strongest links."""
    if (size := vectors.shape[0]) <= _MOST_UNCUT:
        return [np.arange(size)] if size > 1 else []
    low, high, cosines = links or _neighbours(vectors)
    # A chain of weak links through the days joins what would else be apart.
    ends = np.r_[low, : size - 1], np.r_[high, 1:size]
    costs = Matrix((-np.r_[cosines, np.full(size - 1, _WEAKEST_LINK / 2)], ends), (size, size))
    order, _ = depth_first_order(minimum_spanning_tree(costs), 0, directed=False)
    return [np.sort(block) for block in np.array_split(order.astype(np.int64), size // _BLOCK)]


def _clustered(
    vectors: Matrix, days: Ints, links: Links | None = None, strictness: float = 1
) -> Ints:
    """Label each row with its group."""
    labels = np.zeros(len(days), np.int64)
    for rows in _blocks(vectors, links):
        block = vectors[rows]
        pairs = (block @ block.T).tocoo()
        gaps = np.abs(days[rows][pairs.row] - days[rows][pairs.col])
        pairs.data *= 1 - _FADE * gaps / (gaps + _FADE_DAYS)
        distances = (1 - squareform(pairs.toarray(), checks=False)).clip(min=0)
        tight = fcluster(linkage(distances, "average"), 1 - _CLOSE * strictness, "distance") - 1
        labels[rows] = rows[_joined(_adding(tight) @ block, np.bincount(tight), strictness)[tight]]
    labels = _numbered(labels)
    for _ in range(2 if len(days) > _MOST_UNCUT else 0):  # a story may lie in several blocks
        totals, sizes = _adding(labels) @ vectors, np.bincount(labels)
        owners, several = np.arange(len(sizes)), np.flatnonzero(sizes > 1)
        for rows in _blocks(arrays.unit_rows(words.largest(totals[several], 30))):
            own = several[rows]
            owners[own] = own[_joined(totals[own], sizes[own], strictness)]
        labels = _numbered(owners[labels])
    return labels


def _joined(totals: Matrix, sizes: Ints, strictness: float) -> Ints:
    """Label groups, given the sums of their rows, by joining each other's nearest in turn."""
    products, labels = (totals @ totals.T).toarray(), np.arange(len(sizes))
    while True:
        # Leaving out the articles' own words makes small groups comparable with big ones.
        lengths = np.sqrt((products.diagonal() - _OWN_WORDS * sizes).clip(min=1 - _OWN_WORDS))
        cosines = products / np.outer(lengths, lengths)
        np.fill_diagonal(cosines, 0)
        rows, best = np.arange(len(sizes)), cosines.argmax(axis=1)
        is_paired = (best[best] == rows) & (cosines[rows, best] > _SAME * strictness)
        if not is_paired.any():
            return labels
        adding = _adding(owners := _numbered(np.where(is_paired, np.minimum(rows, best), rows)))
        products, sizes, labels = adding @ (adding @ products).T, adding @ sizes, owners[labels]


def _gathered(subjects: Matrix, days: Ints, labels: Ints) -> Ints:
    """Let each of the biggest groups take in all on its subject, if that is much of the news."""
    total, sizes = subjects.sum(axis=0), np.bincount(labels)
    found, is_free = labels.copy(), np.ones(len(labels), bool)

    def grown(seed: Flags, members: Flags, strictness: float) -> tuple[Flags, Floats]:
        for _ in range(3):
            # Words that others use too count for less, or a president would be a story.
            centre = members @ subjects
            pull = words.likeness(subjects, centre**2 * arrays.ratio(centre, total) ** strictness)
            members = seed | (2 * np.bincount(labels, pull > _ON_SUBJECT) > sizes)[labels]
        return members, pull

    for label in np.argsort(-sizes, kind="stable")[:_GATHERERS]:
        if (seed := (labels == label) & is_free).sum() >= _FEWEST:
            members, _ = grown(seed, seed, 0.5 if words.is_terse(subjects) else 1)
            first, last = np.quantile(days[seed], [0.1, 0.9], method="nearest")
            meanwhile = (days >= first - _MARGIN_DAYS) & (days <= last + _MARGIN_DAYS)
            if (members & is_free)[meanwhile].mean() >= _BIG_SHARE:
                members, pull = grown(seed, members, 0.5)
                members |= (pull > _ON_SUBJECT_ALONE) & is_free
                found[members], is_free[members] = label, False
    return _numbered(found)


def _groups(vectors: Matrix, labels: Ints, fewest: int) -> list[Ints]:
    """The rows of each group that is big and close enough, the biggest first."""
    sizes, squares = np.bincount(labels), (_adding(labels) @ vectors).power(2).sum(axis=1)
    kept = np.flatnonzero((sizes >= fewest) & (squares >= sizes * (1 + _LEAST_SUPPORT)))
    return sorted((np.flatnonzero(labels == label) for label in kept), key=len, reverse=True)


def _without_beats(vectors: Matrix, days: Ints, groups: Sequence[Ints], fewest: int) -> list[Ints]:
    """A story's articles share rare words or come in a burst. Of a beat, only close parts stay."""
    stories, by_chance = list[Ints](), _burst(days)
    for rows in groups:
        own, size = vectors[rows], len(rows)
        cosine = (np.square(own.sum(axis=0)).sum() - size) / (size * (size - 1))
        # A big story has many sides, so its articles are less alike.
        cohesion = cosine * np.sqrt(size) + max(_burst(days[rows]) - by_chance, 0)
        if cohesion >= _LEAST_COHESION or size >= _NEVER_A_BEAT * len(days):
            stories.append(rows)
        else:
            labels = _clustered(own, days[rows], strictness=_STRICTER)
            stories += [rows[part] for part in _groups(own, labels, fewest + 1)]
    return sorted(stories, key=len, reverse=True)


def _burst(days: Ints) -> float:
    """The share of the pairs of these sorted days that are close together."""
    close = np.arange(len(days)) - np.searchsorted(days, days - _BURST_DAYS)
    return float(2 * close.sum() / (len(days) * (len(days) - 1)))


def _central_first(vectors: Matrix, rows: Ints) -> Ints:
    return rows[arrays.best_first(vectors[rows] @ vectors[rows].sum(axis=0))]


def _adding(labels: Ints) -> Matrix:
    """The matrix that adds up the rows of each label."""
    return Matrix((np.ones(len(labels)), (labels, np.arange(len(labels)))))


def _numbered(labels: Ints) -> Ints:
    """Number the labels as they first appear, which keeps groups in order of time."""
    _, firsts, groups = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(firsts))[groups]
