"""A story's counts with their days and weights, and how alike their wordings are."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np
from scipy import sparse

from tlgraph.graph.arrays import Floats, Ints, Matrix
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.text.counts import ArticleCounts, Count, Cue
from tlgraph.text.counts.lists import lists_of
from tlgraph.text.counts.model import CONTEXT_SIZE
from tlgraph.text.counts.words import WORDS

FEWEST_ARTICLES = 3
LEAST_LIKENESS = 0.12
"""The cosine below which two wordings are taken to be about different things."""
LEAST_WEIGHT = 1.5
SMALL = 100
"""Below this, a value often recurs by chance."""
NEVER_FALL = frozenset(["killed", "injured", "arrested", "cases"])
"""The states whose totals can be lowered only by a correction."""


@dataclass(slots=True)
class Report:
    number: int
    """Its row in the context vectors."""
    row: int
    article: int
    day: int
    outlet: str | None
    count: Count
    weight: float
    """How likely it is to be a running total. One of no weight can only repeat a figure."""
    happened: int
    """The day that its clause names, or 0."""


@dataclass(eq=False)
class Point:
    value: float
    day: int
    reports: list[Report]
    is_main: bool = True
    """Whether the series runs through it. Otherwise it is a rival to the figure of its day."""
    is_placed: bool = True
    """False if the story counts this in several places, and no report says which it means."""
    likeness: float = 0
    """Of its words to the likest earlier point's, or 0 if a count outside the series is liker."""
    likest: float = 0
    """That point's value."""


def run_at(runs: Sequence[Point], day: int) -> Point:
    """Of the points with one value, the one that a report of that day repeats."""
    return next((point for point in reversed(runs) if point.day <= day + 1), runs[0])


def fullness_of(counts: Sequence[ArticleCounts]) -> float:
    """How much repetition can be asked of a figure: from 0 in a story's first articles, to 1."""
    return min(1, max(0, sum(bool(own.counts) for own in counts) - 10) / 20)


def reports_of(text: StoryText, counts: Sequence[ArticleCounts]) -> Iterator[Report]:
    boilerplate, numbers, fullness = text.boilerplate, itertools.count(), fullness_of(counts)
    for article, (facts, own) in enumerate(zip(text.articles, counts, strict=True)):
        start, published = int(text.starts[article]), facts.version.published
        year, seen = date.fromordinal(published).year, set[tuple[float, str, str]]()
        for count in own.counts:
            row, ago = start + count.position, (published - count.weekday) % 7
            day = published - ago if count.weekday and ago <= 3 else published
            weight = 1 if count.cues & Cue.TOTAL else 0.7 if count.cues & Cue.PERFECT else 0.5
            weight *= 0.4 if count.value < 10 else 1
            if count.cues & Cue.ONE_DAY and count.value < 10 * SMALL:
                weight *= 0.4
            weight **= fullness
            if count.cues & Cue.LOWERED:
                weight = 3
            elif (key := (count.value, count.state, count.noun)) in seen:
                weight /= 10
            else:
                seen.add(key)
                weight *= 1 if not boilerplate[row] else 0.4 if count.state else 0
            if count.cues & Cue.ASIDE or count.year not in (0, year):
                weight = 0
            named = count.happened and published - (published - count.happened) % 7
            yield Report(next(numbers), row, article, day, facts.source, count, weight, named)


def context_vectors(text: StoryText, reports: Sequence[Report], fullness: float) -> Matrix:
    """The tf-idf of the words around each, of unit length."""
    contexts = [report.count.context for report in reports]
    terms = np.frombuffer(b"".join(contexts), "<u2").astype(np.int32)
    sizes = np.array([len(context) // 2 for context in contexts], np.int32)
    rows = np.repeat(np.arange(len(sizes)), sizes)
    weights = np.log((len(reports) + 50) / (np.bincount(terms)[terms] + 5))
    # A few reports cannot show which words are common.
    known = {lists_of(one) for one in set(text.languages) if one.code in WORDS}
    stock = b"".join(lists.code(word) for lists in known for word in lists.stock)
    weights[np.isin(terms, np.frombuffer(stock, "<u2"))] *= max(0.2, fullness)
    weights /= np.sqrt(np.bincount(rows, weights**2, len(sizes)))[rows]
    starts = np.r_[0, np.cumsum(sizes)]
    return sparse.csr_array((weights, terms, starts), shape=(len(sizes), CONTEXT_SIZE))


def echoes_of(vectors: Matrix, labels: Ints) -> Floats:
    """Each row's mean cosine with the others of its label, or 0 if it is alone."""
    rows = np.repeat(np.arange(len(labels)), np.diff(vectors.indptr))
    _, cells = np.unique(labels[rows] * CONTEXT_SIZE + vectors.indices, return_inverse=True)
    others = np.bincount(cells, vectors.data)[cells] - vectors.data
    sums = np.bincount(rows, others * vectors.data, len(labels))
    echoes: Floats = sums / np.maximum(np.bincount(labels)[labels] - 1, 1)
    return echoes


def centres_of(vectors: Matrix, labels: Ints, size: int) -> Matrix:
    """Each label's mean direction."""
    rows = np.arange(len(labels))
    sums = sparse.csr_array((np.ones(len(rows)), (labels, rows)), shape=(size, len(rows))) @ vectors
    lengths = np.sqrt(sums.power(2).sum(axis=1))
    sums.data /= np.repeat(lengths, np.diff(sums.indptr))
    return sums


def places_of(reports: Sequence[Report], vectors: Matrix) -> list[str]:
    """Each report's place. One that names none takes that of the likest with such a value."""
    stated = [report.count.place for report in reports]
    times = Counter(filter(None, stated))
    # "Norvik Island" is "Norvik", if that is commoner.
    short = {name: max([name, name.split()[0]], key=times.__getitem__) for name in times}
    initials = {"".join(word[0] for word in name.split()): name for name in times if " " in name}
    short |= {name: short[initials[name]] for name in times if name in initials}
    stated = [short.get(name, "") for name in stated]
    names = ["", *(name for name, n in Counter(filter(None, stated)).most_common(12) if n > 1)]
    if len(names) == 1:
        return stated
    labels = np.array([names.index(name) if name in names else 0 for name in stated])
    likeness = (vectors @ centres_of(vectors, labels, len(names)).T).toarray()
    sizes = np.log([report.count.value for report in reports])
    cells = np.round(sizes * 3).astype(int), np.array([report.day for report in reports]) // 3
    # The places that gave about that value at about that time, and those that gave just that one.
    near, same = defaultdict[tuple[int, int], set[int]](set), defaultdict[float, set[int]](set)
    for label, size, cell, when in zip(labels.tolist(), sizes, *cells, strict=True):
        if label:
            if size >= np.log(SMALL):
                same[size].add(label)
            for step in range(9):
                near[cell + step // 3 - 1, when + step % 3 - 1].add(label)
    for index, (size, cell, when) in enumerate(zip(sizes, *cells, strict=True)):
        if not stated[index] and (options := sorted(near[cell, when] | same[size])):
            label = max(options, key=likeness[index].__getitem__)
            if likeness[index, label] > LEAST_LIKENESS:
                stated[index] = names[label]
    return stated
