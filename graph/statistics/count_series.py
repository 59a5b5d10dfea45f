"""Sort a story's counts into series, each of which follows one quantity.

Counts of one thing, such as the dead, are grouped by value and place. A series is the best path
through those groups in time: it gains by each report, and pays for a jump, a fall, a change of
wording, and for leaving a value that goes on being reported.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple

import numpy as np
from scipy import sparse

from tlgraph.graph.arrays import Flags, Floats, Ints, Matrix
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.text.counts import ArticleCounts, Bound, Count, Cue
from tlgraph.text.counts.model import CONTEXT_SIZE

_MOST_KINDS = 30
_MOST_GROUPS = 250
_MOST_TRIES = 8
_FEWEST_ARTICLES = 3
_LEAST_LIKENESS = 0.12


class Report(NamedTuple):
    row: int
    article: int
    day: int
    outlet: str | None
    count: Count
    weight: float
    """How likely it is to be a running total. One of no weight can only repeat a figure."""


@dataclass
class Point:
    value: float
    day: int
    reports: list[Report]
    is_main: bool = True
    """Whether the series runs through it. Otherwise it is a rival to the figure of its day."""


def find_series(text: StoryText, counts: Sequence[ArticleCounts]) -> list[list[Point]]:
    """Each series' points, in order of day."""
    kinds = defaultdict[tuple[str, str], list[Report]](list)
    for report in _reports(text, counts):
        kinds[report.count.state, report.count.noun].append(report)
    everything = [report for reports in kinds.values() for report in reports]
    rarity = _rarity(everything)
    kinds.pop(("", ""), None)
    repeats = {kind: _repeats(reports) for kind, reports in kinds.items()}
    followed = sorted(filter(repeats.__getitem__, kinds), key=lambda kind: -repeats[kind])
    found = [one for kind in followed[:_MOST_KINDS] for one in _Kind(kinds[kind], rarity).series()]
    _adopt(found, everything, rarity)
    return found


def _reports(text: StoryText, counts: Sequence[ArticleCounts]) -> Iterator[Report]:
    boilerplate = text.boilerplate
    for article, (facts, own) in enumerate(zip(text.articles, counts, strict=True)):
        start, published = int(text.starts[article]), facts.version.published
        year, seen = date.fromordinal(published).year, set[tuple[float, str, str]]()
        for count in own.counts:
            row, ago = start + count.position, (published - count.weekday) % 7
            day = published - ago if count.weekday and ago <= 3 else published
            weight = 1.0 if count.cues & Cue.TOTAL else 0.25 if count.cues & Cue.ONE_DAY else 0.6
            weight *= 0.3 if count.value < 10 else 0.6 if count.value < 100 else 1
            if count.cues & Cue.LOWERED:
                weight = 3
            elif (key := (count.value, count.state, count.noun)) in seen or boilerplate[row]:
                weight /= 10
            else:
                seen.add(key)
            if count.cues & Cue.ASIDE or count.year not in (0, year):
                weight = 0
            yield Report(row, article, day, facts.source, count, weight)


def _repeats(reports: Sequence[Report]) -> float:
    """How much the story comes back to the same values, or gives running totals."""
    if len(reports) < 2:
        return 0
    times = Counter(report.count.value for report in reports)
    cues = Cue.TOTAL | Cue.LOWERED
    weight = sum(r.weight for r in reports if times[r.count.value] > 2 or r.count.cues & cues)
    return weight if weight >= 1.5 else 0


def _terms(reports: Sequence[Report]) -> tuple[Ints, Ints]:
    """The reports' terms in one row, and how many each has."""
    contexts = [report.count.context for report in reports]
    terms = np.frombuffer(b"".join(contexts), "<u2").astype(np.int64)
    return terms, np.array([len(context) // 2 for context in contexts], np.int64)


def _rarity(reports: Sequence[Report]) -> Floats:
    frequencies = np.bincount(_terms(reports)[0], minlength=CONTEXT_SIZE)
    rarity: Floats = np.log((len(reports) + 50) / (frequencies + 5))
    return rarity


def _vectors(reports: Sequence[Report], rarity: Floats) -> Matrix:
    """Tf-idf rows of unit length."""
    terms, sizes = _terms(reports)
    rows, weights = np.repeat(np.arange(len(sizes)), sizes), rarity[terms]
    weights /= np.sqrt(np.bincount(rows, weights**2, len(sizes)))[rows]
    starts = np.r_[0, np.cumsum(sizes)]
    return sparse.csr_array((weights, terms, starts), shape=(len(sizes), CONTEXT_SIZE))


def _centres(vectors: Matrix, labels: Ints, size: int) -> Matrix:
    """Each label's mean direction."""
    rows = np.arange(len(labels))
    sums = sparse.csr_array((np.ones(len(rows)), (labels, rows)), shape=(size, len(rows))) @ vectors
    lengths = np.sqrt(sums.power(2).sum(axis=1))
    sums.data /= np.repeat(lengths, np.diff(sums.indptr))
    return sums


class _Kind:
    """The reports that count one thing, in groups of one value and place."""

    def __init__(self, reports: Sequence[Report], rarity: Floats) -> None:
        reports = sorted((r for r in reports if r.weight), key=lambda r: (r.day, r.count.value))
        vectors = _vectors(reports, rarity)
        keys = list(zip((r.count.value for r in reports), _places(reports, vectors), strict=True))
        weights = defaultdict[tuple[float, str], float](float)
        for key, report in zip(keys, reports, strict=True):
            weights[key] += report.weight
        heaviest = sorted(weights, key=lambda key: (-weights[key], -key[0]))[:_MOST_GROUPS]
        numbers = {key: number for number, key in enumerate(heaviest)}
        kept = [index for index, key in enumerate(keys) if key in numbers]
        self.reports = [reports[index] for index in kept]
        self.group = np.array([numbers[keys[index]] for index in kept])
        self.days = np.array([report.day for report in self.reports])
        self.weights = np.array([report.weight for report in self.reports])
        self.values = np.array([value for value, _ in heaviest])
        self.places = np.array([place for _, place in heaviest])
        self.centres = _centres(vectors[kept], self.group, len(heaviest))
        self.likeness = (self.centres @ self.centres.T).toarray()
        self.costs = self._costs()

    def _costs(self) -> Floats:
        """Of a step to each group from each other."""
        size = len(self.values)
        rise = np.log(self.values[:, None] / self.values)
        articles = [report.article for report in self.reports]
        stated = sparse.csr_array((np.ones(len(articles)), (self.group, articles))).sign()
        together = (stated @ stated.T).toarray()
        # An article that gives both values most often means two things by them.
        own = together.diagonal()
        is_apart = (together >= 2) & (together > 0.3 * np.minimum(own[:, None], own))
        unlike = np.maximum(0, 1 - self.likeness / 0.3)
        costs: Floats = 0.1 + 0.5 * unlike + np.abs(rise) * (0.3 + unlike) + 0.3 * rise**2
        costs += (rise < 0) * (1.5 - 6 * rise) + np.where(is_apart & (abs(rise) > 0.25), 1e3, 0)
        for report, group in zip(self.reports, self.group, strict=True):
            if report.count.replaces:
                costs[group, self.values == report.count.replaces] = 0
        costs[range(size), range(size)] = 0
        return costs

    def series(self) -> Iterator[list[Point]]:
        free = np.ones(len(self.values), bool)
        for _ in range(_MOST_TRIES):
            if not free.any():
                return
            anchor = int(free.argmax())
            place = self.places[anchor] or next(filter(None, self.places[free]), "")
            pool = free & ((self.places == place) | (self.places == ""))
            pool &= (self.likeness[anchor] > _LEAST_LIKENESS) | (self.places == place)
            pool[anchor] = True
            path = self._path(pool)
            points = self._points(path, pool, free)
            if _is_followed(points):
                yield points

    def _path(self, pool: Flags) -> list[tuple[int, int]]:
        """The best run of groups, each with the day on which it takes over."""
        chosen = pool[self.group]
        groups = np.flatnonzero(pool)
        days, day_of = np.unique(self.days[chosen], return_inverse=True)
        gains = np.zeros((len(days), len(groups)))
        np.add.at(gains, (day_of, np.searchsorted(groups, self.group[chosen])), self.weights[chosen])
        # One day's many reports of an incident count for less than a value that lasts.
        gains = np.minimum(gains, np.sqrt(gains))
        sums = np.cumsum(gains, axis=0)
        soon, later = (sums[np.searchsorted(days, days + ahead, "right") - 1] for ahead in (1, 10))
        lasting = 0.5 * (later - soon)
        costs = self.costs[np.ix_(groups, groups)]
        order = np.argsort(self.values[groups], kind="stable")
        best, last = np.full(len(groups), -np.inf), np.full(len(groups), -1)
        steps = list[tuple[int, int, int]]()
        for day, rank in np.argwhere(gains[:, order]).tolist():
            group = order[rank]
            scores = best - costs[group] - lasting[day]
            scores[group] = best[group]
            source = scores.argmax()
            if source != group or scores[source] < 0:
                steps.append((groups[group], days[day], last[source] if scores[source] > 0 else -1))
                last[group] = len(steps) - 1
            best[group] = max(scores[source], 0) + gains[day, group]
        path, step = [], last[best.argmax()]
        while step >= 0:
            group, day, step = steps[step]
            path.append((int(group), int(day)))
        return path[::-1]

    def _points(self, path: list[tuple[int, int]], pool: Flags, free: Flags) -> list[Point]:
        """The path's points and their rivals. Their groups and near misses are no longer free."""
        points = [Point(float(self.values[group]), day, []) for group, day in path]
        on_path, starts = np.array(path).T
        for group in dict.fromkeys(on_path.tolist()):
            own = [point for point, other in zip(points, on_path, strict=True) if other == group]
            for index in np.flatnonzero(self.group == group):
                begun = [point for point in own if point.day <= self.days[index]]
                (begun or own[:1])[-1].reports.append(self.reports[index])
        free[on_path] = False
        current = on_path[np.maximum(np.searchsorted(starts, self.days, "right") - 1, 0)]
        gaps = np.abs(np.log(self.values[self.group] / self.values[current]))
        size = len(self.values)
        gap = np.bincount(self.group, gaps, size) / np.bincount(self.group, minlength=size)
        likeness = self.likeness[:, on_path].max(axis=1)
        for group in np.flatnonzero(free & pool & (gap < 1) & (likeness > 0.3)):
            reports = [self.reports[index] for index in np.flatnonzero(self.group == group)]
            day = reports[0].day
            if len(reports) <= 4 and reports[-1].day <= day + 3 and starts[0] <= day:
                free[group] = False
                if not (self.values[on_path] == self.values[group]).any():
                    points.append(Point(float(self.values[group]), day, reports, is_main=False))
        free &= ~(((gap < 0.25) & (pool | (likeness > 0.3))))
        return sorted(points, key=lambda point: point.day)


def _places(reports: Sequence[Report], vectors: Matrix) -> list[str]:
    """Each report's place. One that names none takes that of the likest with such a value."""
    stated = [report.count.place for report in reports]
    times = Counter(filter(None, stated))
    # "Norvik Island" is "Norvik", if that is commoner.
    short = {name: max([name, name.split()[0]], key=times.__getitem__) for name in times}
    stated = [short.get(name, "") for name in stated]
    names = ["", *(name for name, n in Counter(filter(None, stated)).most_common(12) if n > 1)]
    if len(names) == 1:
        return stated
    labels = np.array([names.index(name) if name in names else 0 for name in stated])
    likeness = (vectors @ _centres(vectors, labels, len(names)).T).toarray()
    sizes = np.log([report.count.value for report in reports])
    cells = np.round(sizes * 3).astype(int), np.array([report.day for report in reports]) // 3
    near, same = defaultdict[tuple[int, int], set[int]](set), defaultdict[float, set[int]](set)
    for label, size, cell, when in zip(labels.tolist(), sizes, *cells, strict=True):
        if label:
            if size > 4.6:
                same[size].add(label)
            for step in range(9):
                near[cell + step // 3 - 1, when + step % 3 - 1].add(label)
    for index, (size, cell, when) in enumerate(zip(sizes, *cells, strict=True)):
        if not stated[index] and (options := sorted(near[cell, when] | same[size])):
            label = max(options, key=likeness[index].__getitem__)
            if likeness[index, label] > _LEAST_LIKENESS:
                stated[index] = names[label]
    return stated


def _is_followed(points: Sequence[Point]) -> bool:
    reports = [report for point in points for report in point.reports]
    if len(points) > 1 and any(report.count.cues & Cue.LOWERED for report in reports):
        return True
    articles, days = {report.article for report in reports}, {report.day for report in reports}
    weight = sum(report.weight for report in reports)
    return len(articles) >= _FEWEST_ARTICLES and len(days) > 1 and weight >= 2


def _adopt(found: Sequence[list[Point]], reports: Sequence[Report], rarity: Floats) -> None:
    """Give each point the reports that repeat its value in other words."""
