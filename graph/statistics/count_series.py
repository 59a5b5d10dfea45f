"""Sort a story's counts into series, each of which follows one quantity.

Counts of one thing, such as the dead, are grouped by value and place. A series is the best path
through those groups in time: it gains by each report, and pays for a jump, a fall, a change of
wording, and for leaving a value that goes on being reported.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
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
_LEAST_WEIGHT = 1.5
_SMALL = 100
NEVER_FALL = frozenset(["killed", "injured", "arrested", "cases"])
"""The states whose totals can be lowered only by a correction."""


class Report(NamedTuple):
    number: int
    row: int
    article: int
    day: int
    outlet: str | None
    count: Count
    weight: float
    """How likely it is to be a running total. One of no weight can only repeat a figure."""


@dataclass(eq=False)
class Point:
    value: float
    day: int
    reports: list[Report]
    is_main: bool = True
    """Whether the series runs through it. Otherwise it is a rival to the figure of its day."""


def find_series(text: StoryText, counts: Sequence[ArticleCounts]) -> list[list[Point]]:
    """Each series' points, in order of day."""
    reports = list(_reports(text, counts))
    vectors = _vectors(reports)
    kinds, by_value = defaultdict[tuple[str, str], list[Report]](list), defaultdict(list)
    for report in reports:
        kinds[report.count.state, report.count.noun].append(report)
        by_value[report.count.value].append(report)
    found, taken = list[list[Point]](), set[int]()
    for kind in _followed_kinds(kinds):
        if free := [one for one in kinds[kind] if one.weight and one.number not in taken]:
            series = list(_Kind(free, vectors, len(text.articles)).series())
            taken.update(one.number for points in series for p in points for one in p.reports)
            _adopt(series, by_value, vectors, taken)
            _rehome(series)
            found += series
    return found


def _reports(text: StoryText, counts: Sequence[ArticleCounts]) -> Iterator[Report]:
    boilerplate, numbers = text.boilerplate, itertools.count()
    for article, (facts, own) in enumerate(zip(text.articles, counts, strict=True)):
        start, published = int(text.starts[article]), facts.version.published
        year, seen = date.fromordinal(published).year, set[tuple[float, str, str]]()
        for count in own.counts:
            row, ago = start + count.position, (published - count.weekday) % 7
            day = published - ago if count.weekday and ago <= 3 else published
            weight = 1 if count.cues & Cue.TOTAL else 0.7 if count.cues & Cue.PERFECT else 0.5
            weight *= 0.4 if count.value < 10 else 1
            if count.cues & Cue.ONE_DAY and count.value < 10 * _SMALL:
                weight *= 0.4
            if count.cues & Cue.LOWERED:
                weight = 3
            elif (key := (count.value, count.state, count.noun)) in seen or boilerplate[row]:
                weight /= 10
            else:
                seen.add(key)
            if count.cues & Cue.ASIDE or count.year not in (0, year):
                weight = 0
            yield Report(next(numbers), row, article, day, facts.source, count, weight)


def _followed_kinds(kinds: Mapping[tuple[str, str], Sequence[Report]]) -> list[tuple[str, str]]:
    """Those in which the story most comes back to the same values, or gives running totals."""
    repeats, cues = dict[tuple[str, str], float](), Cue.TOTAL | Cue.LOWERED
    for kind, reports in kinds.items():
        if len(reports) > 1 and any(kind):
            times = Counter(report.count.value for report in reports)
            least = 1 if kind[0] else 3
            kept = (r for r in reports if times[r.count.value] >= least or r.count.cues & cues)
            repeats[kind] = sum(report.weight for report in kept)
    followed = sorted((kind for kind in repeats if repeats[kind] >= 1.5), key=lambda k: -repeats[k])
    # A state or a rate is often left unsaid, so those that have one choose their reports first.
    return sorted(followed[:_MOST_KINDS], key=lambda kind: not (kind[0] or " " in kind[1]))


def _vectors(reports: Sequence[Report]) -> Matrix:
    """The tf-idf of the words around each, of unit length."""
    contexts = [report.count.context for report in reports]
    terms = np.frombuffer(b"".join(contexts), "<u2").astype(np.int32)
    sizes = np.array([len(context) // 2 for context in contexts], np.int32)
    rows = np.repeat(np.arange(len(sizes)), sizes)
    weights = np.log((len(reports) + 50) / (np.bincount(terms)[terms] + 5))
    weights /= np.sqrt(np.bincount(rows, weights**2, len(sizes)))[rows]
    starts = np.r_[0, np.cumsum(sizes)]
    return sparse.csr_array((weights, terms, starts), shape=(len(sizes), CONTEXT_SIZE))


def _echoes(vectors: Matrix, labels: Ints) -> Floats:
    """Each row's mean cosine with the others of its label, or 0 if it is alone."""
    rows = np.repeat(np.arange(len(labels)), np.diff(vectors.indptr))
    _, cells = np.unique(labels[rows] * CONTEXT_SIZE + vectors.indices, return_inverse=True)
    others = np.bincount(cells, vectors.data)[cells] - vectors.data
    sums = np.bincount(rows, others * vectors.data, len(labels))
    echoes: Floats = sums / np.maximum(np.bincount(labels)[labels] - 1, 1)
    return echoes


def _centres(vectors: Matrix, labels: Ints, size: int) -> Matrix:
    """Each label's mean direction."""
    rows = np.arange(len(labels))
    sums = sparse.csr_array((np.ones(len(rows)), (labels, rows)), shape=(size, len(rows))) @ vectors
    lengths = np.sqrt(sums.power(2).sum(axis=1))
    sums.data /= np.repeat(lengths, np.diff(sums.indptr))
    return sums


class _Kind:
    """The reports that count one thing, in groups of one value and place."""

    def __init__(self, reports: Sequence[Report], vectors: Matrix, articles: int) -> None:
        self.articles = articles
        reports = sorted(reports, key=lambda report: report.day)
        vectors = vectors[[report.number for report in reports]]
        keys = list(zip((r.count.value for r in reports), _places(reports, vectors), strict=True))
        numbers = dict[tuple[float, str], int]()
        labels = np.array([numbers.setdefault(key, len(numbers)) for key in keys])
        # A small number recurs by chance. It is the same count only if the words recur too.
        echoes, cues = _echoes(vectors, labels), np.array([r.count.cues for r in reports])
        is_total = cues & (Cue.TOTAL | Cue.LOWERED) > 0
        is_small = np.array([value < _SMALL for value, _ in keys])
        # Among few values, it is less likely that some line up by chance.
        self.crowding = min(1, 0.25 + len(numbers) / 60) if reports[0].count.state else 1
        least = np.minimum(1, np.where(is_small, 0.1, 0.5) / self.crowding**2)
        trust = np.where(is_total, 1, np.clip(echoes / 0.15, least, 1))
        weights = trust * [report.weight for report in reports]
        order = np.argsort(-np.bincount(labels, weights), kind="stable")
        groups = np.argsort(order)[labels]
        is_stray = is_small & ~is_total & (echoes < 0.05) & (np.bincount(labels)[labels] > 1)
        kept = np.flatnonzero((groups < _MOST_GROUPS) & ~is_stray)
        _, firsts, self.group = np.unique(groups[kept], return_index=True, return_inverse=True)
        heaviest = [keys[index] for index in kept[firsts]]
        self.weights = weights[kept]
        self.reports = [reports[i]._replace(weight=weights[i]) for i in kept.tolist()]
        self.days = np.array([report.day for report in self.reports])
        self.is_total = reports[0].count.state in NEVER_FALL
        self.values = np.array([value for value, _ in heaviest])
        self.places = np.array([place for _, place in heaviest])
        centres = _centres(vectors[kept], self.group, len(heaviest))
        self.likeness = (centres @ centres.T).toarray()
        self.members = [list[Report]() for _ in heaviest]
        for group, report in zip(self.group.tolist(), self.reports, strict=True):
            self.members[group].append(report)

    def _costs(self) -> Floats:
        """Of a step to each group from each other."""
        size = len(self.values)
        rise = np.log(self.values[:, None] / self.values)
        articles = [report.article for report in self.reports]
        stated = sparse.csr_array((np.ones(len(articles)), (self.group, articles))).sign()
        together = (stated @ stated.T).toarray()
        # An article that gives both values most often means two things by them.
        own = together.diagonal()
        is_apart = together > 0.3 * np.minimum(own[:, None], own)
        is_apart &= abs(rise) > np.where(together > 1, 0.25, 1)
        unlike = np.maximum(0, 1 - self.likeness / 0.35)
        costs: Floats = 0.1 + 0.4 * unlike + np.abs(rise) * (0.2 + 1.5 * unlike)
        # Only in its first days does a count multiply at one step.
        is_opening = np.array([own[0].day <= self.days[0] + 3 for own in self.members])
        leap = np.where(is_opening, 0.15, 0.3 + np.maximum(0, 1 - self.likeness / 0.6))
        costs = self.crowding * (costs + leap * rise**2)
        costs += (rise < 0) * (1.5 - 6 * rise if self.is_total else 0.7 - rise)
        costs[is_apart | (rise < (-0.4 if self.is_total else -1.5))] = 1e9
        for report, group in zip(self.reports, self.group.tolist(), strict=True):
            if report.count.replaces:
                costs[group, self.values == report.count.replaces] = 0
            elif report.count.cues & Cue.LOWERED:
                costs[group, (-1 < rise[group]) & (rise[group] < 0)] = 0.1
        costs[range(size), range(size)] = 0
        return costs

    def series(self) -> Iterator[list[Point]]:
        free = np.ones(len(self.values), bool)
        costs = self._costs() if self.reports else self.likeness
        for _ in range(_MOST_TRIES):
            if self.weights[free[self.group]].sum() < _LEAST_WEIGHT:
                return
            anchor = int(free.argmax())
            place = self.places[anchor] or next(filter(None, self.places[free]), "")
            is_like = self.likeness[anchor] > _LEAST_LIKENESS
            pool = free & np.where(self.places == "", is_like, self.places == place)
            pool &= is_like | (self.places[anchor] != "")
            pool[anchor] = True
            points = self._points(self._path(pool, costs), pool, free)
            if _is_followed(points, self.articles):
                yield points

    def _path(self, pool: Flags, costs: Floats) -> list[tuple[int, int]]:
        """The best run of groups, each with the day on which it takes over."""
        chosen = pool[self.group]
        groups = np.flatnonzero(pool)
        days, day_of = np.unique(self.days[chosen], return_inverse=True)
        gains = np.zeros((len(days), len(groups)))
        np.add.at(
            gains, (day_of, np.searchsorted(groups, self.group[chosen])), self.weights[chosen]
        )
        # One day's many reports of an incident count for less than a value that lasts.
        gains = np.minimum(gains, np.sqrt(gains))
        sums = np.cumsum(gains, axis=0)
        soon, later = (sums[np.searchsorted(days, days + ahead, "right") - 1] for ahead in (1, 10))
        lasting = 0.5 * (later - soon)
        costs = costs[np.ix_(groups, groups)]
        # Within a day a count grows, and then it may be corrected.
        is_corrected = [any(r.count.cues & Cue.LOWERED for r in self.members[g]) for g in groups]
        order = np.lexsort((self.values[groups], is_corrected))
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
        on_path, starts = np.array(path).T
        current = on_path[np.maximum(np.searchsorted(starts, self.days, "right") - 1, 0)]
        gaps = np.abs(np.log(self.values[self.group] / self.values[current]))
        gap = np.bincount(self.group, gaps) / np.bincount(self.group)
        likeness = self.likeness[:, on_path].max(axis=1)
        is_same = np.isin(self.values, self.values[on_path]) & (likeness > 2 * _LEAST_LIKENESS)
        is_allowed = free & ~np.isin(self.places, self._other_places(on_path))
        own = is_allowed & is_same & ((self.values >= _SMALL) | (gap < 0.25))
        own[on_path] = True
        points = _in_runs(
            [Point(float(self.values[group]), day, []) for group, day in path],
            [self.reports[index] for index in np.flatnonzero(own[self.group])],
        )
        free &= ~own
        for group in np.flatnonzero(free & pool & (gap < 1) & (likeness > 0.3)):
            if self.places[group] not in self.places[current[self.group == group]]:
                continue
            reports, day = self.members[group], self.members[group][0].day
            is_brief = len(reports) <= 4 and starts[0] <= day and reports[-1].day <= day + 3
            if is_brief and self.values[group] not in self.values[on_path]:
                free[group] = False
                points.append(Point(float(self.values[group]), day, reports, is_main=False))
        free &= ~(is_allowed & (gap < 0.25) & (pool | (likeness > 0.3)))
        return sorted(points, key=lambda point: point.day)

    def _other_places(self, groups: Ints) -> list[str]:
        """Those that articles set against the place of these groups, by giving counts for both."""
        own = set(self.places[groups].tolist()) - {""}
        stated = {(r.article, r.count.place): r.count.value for r in self.reports if r.count.place}
        values = {article: value for (article, place), value in stated.items() if place in own}
        others = (
            p for (article, p), value in stated.items() if values.get(article, value) != value
        )
        return [place for place, times in Counter(others).items() if times > 1 and place not in own]


def _in_runs(points: list[Point], reports: Sequence[Report]) -> list[Point]:
    """Deal out the reports. A value is a point again only if the count left it and came back."""

    def deal(points: list[Point]) -> list[Point]:
        runs = defaultdict[float, list[Point]](list)
        for point in points:
            point.reports = []
            runs[point.value].append(point)
        for report in reports:
            point = _run_at(runs[report.count.value], report.day)
            if report.day >= point.day - 7:
                point.reports.append(report)
        return [point for point in points if point.reports]

    kept, seen, since = list[Point](), dict[float, int](), 0
    for point in deal(points):
        is_corrected = any(report.count.cues & Cue.LOWERED for report in point.reports)
        between = since - seen.get(point.value, since)
        is_back = len(point.reports) >= _FEWEST_ARTICLES and between >= 3 * _FEWEST_ARTICLES
        if point.value not in seen or (is_corrected and between) or is_back:
            kept.append(point)
        seen[point.value] = since = since + len(point.reports)
    return deal(kept)


def _run_at(runs: Sequence[Point], day: int) -> Point:
    """Of the points with one value, the one that a report of that day repeats."""
    return next((point for point in reversed(runs) if point.day <= day + 1), runs[0])


def _places(reports: Sequence[Report], vectors: Matrix) -> list[str]:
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


def _is_followed(points: Sequence[Point], story_articles: int) -> bool:
    points = [point for point in points if point.is_main]
    reports = [report for point in points for report in point.reports]
    if len(points) > 1 and any(report.count.cues & Cue.LOWERED for report in reports):
        return True
    # Values that only line up by chance are also reported before and after their turn.
    ends = [point.day for point in points[1:]] + [date.max.toordinal()]
    in_turn = sum(
        point.day - 1 <= report.day <= end + 3
        for point, end in zip(points, ends, strict=True)
        for report in point.reports
    )
    is_brief = points[-1].day - points[0].day <= 7
    if not is_brief and sum(map(_is_running_total, points)) <= len(points) / 2:
        return False
    fewest: float = _FEWEST_ARTICLES
    if not reports[0].count.state:
        fewest = 4 if len(points) > 1 else max(5, story_articles / 30)
    return (
        len({report.article for report in reports}) >= fewest
        and sum(report.weight for report in reports) >= max(_LEAST_WEIGHT, 0.3 * len(reports))
        and in_turn >= 0.6 * len(reports)
    )


def _is_running_total(point: Point) -> bool:
    """Whether it is worded as one, or outlasts the news of a single incident."""
    cues = [report.count.cues for report in point.reports]
    worded = sum(bool(bits & (Cue.TOTAL | Cue.PERFECT)) and not bits & Cue.ONE_DAY for bits in cues)
    if point.value < _SMALL and not any(bits & Cue.TOTAL for bits in cues):
        worded = 0
    lasts = len({report.day for report in point.reports}) >= (3 if point.value < 1000 else 2)
    return lasts or worded >= len(cues) / 3


def _value_on(points: Sequence[Point], day: int) -> float:
    return next((p for p in reversed(points) if p.is_main and p.day <= day), points[0]).value


def _rehome(series: Sequence[list[Point]]) -> None:
    """Move a report from a series that has long outgrown its value to one that stands at it."""
    owners = defaultdict[float, list[tuple[list[Point], Point]]](list)
    for points in series:
        for point in points:
            owners[point.value].append((points, point))
    for value, shared in owners.items():
        for (points, point), (others, other) in itertools.permutations(shared, 2):
            stays = list[Report]()
            for report in point.reports:
                is_late = report.day > point.day + 2 and report.day >= other.day and stays
                is_outgrown = is_late and _value_on(points, report.day) > 1.5 * value
                moves = is_outgrown and value >= _SMALL and len(other.reports) > len(point.reports)
                moves = moves and _value_on(others, report.day) <= value
                (other.reports if moves else stays).append(report)
            point.reports = stays


def _adopt(
    series: Sequence[list[Point]],
    by_value: Mapping[float, Sequence[Report]],
    vectors: Matrix,
    taken: set[int],
) -> None:
    """Give the series the reports that repeat their values in other words: "the 90 victims"."""
    if not series:
        return
    members = [[one for point in points for one in point.reports] for points in series]
    labels = np.repeat(np.arange(len(series)), [*map(len, members)])
    centres = _centres(vectors[[one.number for own in members for one in own]], labels, len(series))
    runs = defaultdict[float, dict[int, list[Point]]](dict)
    for label, points in enumerate(series):
        for point in points:
            runs[point.value].setdefault(label, []).append(point)
    kind = members[0][0].count
    others = [one for value in runs for one in by_value[value] if one.number not in taken]
    others = [one for one in others if _may_be_the_same(one.count, kind)]
    likeness = (vectors[[one.number for one in others]] @ centres.T).toarray()
    places = [{one.count.place for one in own} | {""} for own in members]
    for report, scores in zip(others, likeness, strict=True):
        count = report.count
        label = max(runs[count.value], key=scores.__getitem__)
        point = _run_at(runs[count.value][label], report.day)
        is_before = report.day < point.day - 2 or 0 < count.year < date.fromordinal(point.day).year
        least = 2 * _LEAST_LIKENESS if count.value < _SMALL else _LEAST_LIKENESS
        if len(point.reports) >= 20 and count.state:  # the story's own number
            least /= 4
        is_likest = scores[label] >= max(least, 0.8 * scores.max())
        if is_likest and not is_before and count.place in places[label]:
            point.reports.append(report)
            taken.add(report.number)


def _may_be_the_same(count: Count, kind: Count) -> bool:
    if count.state and kind.state:
        return count.state == kind.state and not (count.noun and kind.noun and count.value < _SMALL)
    nouns = {one.noun.partition(" ")[0] for one in (count, kind)}
    return len(nouns) == 1 or not count.noun or (not kind.noun and count.noun[0].isupper())
