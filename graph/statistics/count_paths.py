"""Find the paths in time through the counts of one thing, such as the dead.

The counts are grouped by value and place. A path through the groups gains by each report, and pays
for a jump, a fall, a change of wording, and for leaving a value that goes on being reported.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from tlgraph.graph.arrays import Flags, Floats, Ints, Matrix
from tlgraph.graph.statistics.count_reports import (
    FEWEST_ARTICLES,
    LEAST_LIKENESS,
    LEAST_WEIGHT,
    NEVER_FALL,
    SMALL,
    Point,
    Report,
    centres_of,
    echoes_of,
    places_of,
    run_at,
)
from tlgraph.text.counts import Cue

_MOST_GROUPS = 250
_MOST_TRIES = 8
_LONG_SILENCE = 45


class Groups:
    """The reports that count one thing, in groups of one value and place."""

    def __init__(self, reports: Sequence[Report], vectors: Matrix, fullness: float) -> None:
        self.fullness = fullness
        reports = sorted(reports, key=lambda report: report.day)
        vectors = vectors[[report.number for report in reports]]
        keys = list(zip((r.count.value for r in reports), places_of(reports, vectors), strict=True))
        labels = _labels(keys, reports)
        # A small number recurs by chance. It is the same count only if the words recur too.
        echoes, cues = echoes_of(vectors, labels), np.array([r.count.cues for r in reports])
        is_total = cues & (Cue.TOTAL | Cue.LOWERED) > 0
        is_small = np.array([value < SMALL for value, _ in keys])
        # Among few values, it is less likely that some line up by chance.
        self.crowding = min(1, 0.25 + labels.max() / 60) if reports[0].count.state else 1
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
        self.reports = [replace(reports[index], weight=weights[index]) for index in kept.tolist()]
        self.days = np.array([report.day for report in self.reports])
        self.never_falls = reports[0].count.state in NEVER_FALL
        self.values = np.array([value for value, _ in heaviest])
        self.places = np.array([place for _, place in heaviest])
        centres = centres_of(vectors[kept], self.group, len(heaviest))
        self.likeness = (centres @ centres.T).toarray()
        self.members = [list[Report]() for _ in heaviest]
        for group, report in zip(self.group.tolist(), self.reports, strict=True):
            self.members[group].append(report)
        self.is_total = np.bincount(self.group, is_total[kept]) > 0
        self.first, self.last = (np.array([r[i].day for r in self.members]) for i in (0, -1))
        self.corrections = [
            (group, report.count)
            for group, report in zip(self.group.tolist(), self.reports, strict=True)
            if report.count.cues & Cue.LOWERED
        ]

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
        unlike[self.is_total] *= self.fullness
        costs: Floats = 0.1 + 0.4 * unlike + np.abs(rise) * (0.2 + 1.5 * unlike)
        # Only in its first days does a count multiply at one step.
        is_opening = self.first <= self.days[0] + 3
        leap = np.where(is_opening, 0.15, 0.3 + np.maximum(0, 1 - self.likeness / 0.6))
        costs += leap * rise**2
        costs *= self.crowding
        fall = 1.5 - 6 * rise if self.never_falls else 0.7 - rise
        costs += (rise < 0) * fall * max(0.4, self.fullness)
        # After a long silence, only a running total or the same words take a count up again.
        is_new = (self.first[:, None] - self.last > _LONG_SILENCE) & (self.likeness < 0.3)
        if self.fullness < 0.5:  # In a small story, other words or another day mean another event.
            named = np.array([own[0].happened for own in self.members])
            is_later = named[:, None] > np.where(named, named, self.first)
            is_new |= (self.likeness < 0.3) | is_later | is_later.T
        is_new &= ~np.c_[self.is_total]
        costs[is_apart | is_new | (rise < (-0.4 if self.never_falls else -1.5))] = 1e9
        for group, count in self.corrections:
            if count.replaces:
                costs[group, self.values == count.replaces] = 0
            else:
                costs[group, (rise[group] > -1) & (rise[group] < 0)] = 0.1
        costs[range(size), range(size)] = 0
        return costs

    def series(self) -> Iterator[list[Point]]:
        """The best path near the most reported group, and so on among the groups that are left."""
        free = np.ones(len(self.values), bool)
        costs = self._costs() if self.reports else self.likeness
        for _ in range(_MOST_TRIES):
            if self.weights[free[self.group]].sum() < LEAST_WEIGHT:
                return
            anchor = int(free.argmax())
            place = self.places[anchor] or next(filter(None, self.places[free]), "")
            is_like = self.likeness[anchor] > LEAST_LIKENESS
            is_like |= self.is_total & self.is_total[anchor] & (self.fullness < 1)
            pool = free & np.where(self.places == "", is_like, self.places == place)
            pool &= is_like | (self.places[anchor] != "")
            pool[anchor] = True
            for group, count in self.corrections:
                if count.replaces in self.values[pool] and count.place in ("", place):
                    pool[group] = free[group]
            yield self._points(self._path(pool, costs), pool, free)

    def _path(self, pool: Flags, costs: Floats) -> list[tuple[int, int]]:
        """The best run of groups, each with the day on which it takes over."""
        chosen = pool[self.group]
        groups = np.flatnonzero(pool)
        days, day_of = np.unique(self.days[chosen], return_inverse=True)
        gains = np.zeros((len(days), len(groups)))
        cells = day_of, np.searchsorted(groups, self.group[chosen])
        np.add.at(gains, cells, self.weights[chosen])
        # One day's many reports of an incident count for less than a value that lasts.
        gains = np.minimum(gains, np.sqrt(gains))
        sums = np.cumsum(gains, axis=0)
        soon, later = (sums[np.searchsorted(days, days + ahead, "right") - 1] for ahead in (1, 10))
        lasting = 0.5 * (later - soon)
        costs = costs[np.ix_(groups, groups)]
        # Within a day a count grows, and then it may be corrected.
        is_corrected = np.isin(groups, [group for group, _ in self.corrections])
        order = np.lexsort((self.values[groups], is_corrected))
        best, last = np.full(len(groups), -np.inf), np.full(len(groups), -1)
        steps = list[tuple[int, int, int]]()
        for day, rank in np.argwhere(gains[:, order]).tolist():
            group = order[rank]
            scores = best - costs[group] - (0 if is_corrected[group] else lasting[day])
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
        # How far each group's value is from the path's, on the days that it is reported.
        gaps = np.abs(np.log(self.values[self.group] / self.values[current]))
        gap = np.bincount(self.group, gaps) / np.bincount(self.group)
        likeness = self.likeness[:, on_path].max(axis=1)
        is_same = np.isin(self.values, self.values[on_path]) & (likeness > 2 * LEAST_LIKENESS)
        others = self._other_places(on_path)
        is_allowed = free & ~np.isin(self.places, others)
        own = is_allowed & is_same & ((self.values >= SMALL) | (gap < 0.25))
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
        places = set(self.places[on_path].tolist()) - {""}
        values = {point.value for point in points}
        for point in points:
            point.is_placed = not others or any(one.count.place in places for one in point.reports)
            is_it = self.values == point.value
            like = self.likeness[is_it].max(axis=0) * (~is_it & (self.first <= point.day))
            point.likest = self.values[like.argmax()]
            point.likeness = like.max() * (point.likest in values)
        return sorted(points, key=lambda point: point.day)

    def _other_places(self, groups: Ints) -> list[str]:
        """Those that articles set against the place of these groups, by giving counts for both."""
        own = set(self.places[groups].tolist()) - {""}
        stated = {(r.article, r.count.place): r.count.value for r in self.reports if r.count.place}
        values = {article: value for (article, place), value in stated.items() if place in own}
        others = (place for (at, place), value in stated.items() if values.get(at, value) != value)
        return [place for place, times in Counter(others).items() if times > 1 and place not in own]


def _labels(keys: Sequence[tuple[float, str]], reports: Sequence[Report]) -> Ints:
    """A number for each key, and a new one whenever it comes back after a long silence."""
    last, labels, numbers = dict[tuple[float, str], tuple[int, int]](), [], itertools.count()
    for key, report in zip(keys, reports, strict=True):
        label, day = last.get(key, (0, -_LONG_SILENCE))
        labels.append(label if report.day - day < _LONG_SILENCE else next(numbers))
        last[key] = labels[-1], report.day
    return np.array(labels)


def _in_runs(points: list[Point], reports: Sequence[Report]) -> list[Point]:
    """Deal out the reports. A value is a point again only if the count left it and came back."""

    def deal(points: list[Point]) -> list[Point]:
        runs = defaultdict[float, list[Point]](list)
        for point in points:
            point.reports = []
            runs[point.value].append(point)
        for report in reports:
            point = run_at(runs[report.count.value], report.day)
            if report.day >= point.day - 7:
                point.reports.append(report)
        return [point for point in points if point.reports]

    kept, seen, since = list[Point](), dict[float, int](), 0
    withdrawn = {report.count.replaces for report in reports}
    for point in deal(points):
        is_corrected = any(report.count.cues & Cue.LOWERED for report in point.reports)
        between = since - seen.get(point.value, since)
        is_back = len(point.reports) >= FEWEST_ARTICLES and between >= 3 * FEWEST_ARTICLES
        is_back = is_back and point.value not in withdrawn
        if point.value not in seen or (is_corrected and between) or is_back:
            kept.append(point)
        seen[point.value] = since = since + len(point.reports)
    return deal(kept)
