"""Sort a story's counts into series, each of which follows one quantity."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

import numpy as np

from tlgraph.graph.arrays import Matrix
from tlgraph.graph.statistics.count_paths import Groups
from tlgraph.graph.statistics.count_reports import (
    FEWEST_ARTICLES,
    LEAST_LIKENESS,
    LEAST_WEIGHT,
    SMALL,
    Point,
    Report,
    centres_of,
    context_vectors,
    fullness_of,
    reports_of,
    run_at,
)
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.text.counts import ArticleCounts, Count, Cue

_MOST_KINDS = 30


def find_series(text: StoryText, counts: Sequence[ArticleCounts]) -> list[list[Point]]:
    """Each series' points, in order of day."""
    reports, fullness = list(reports_of(text, counts)), fullness_of(counts)
    vectors = context_vectors(text, reports, fullness)
    kinds, by_value = defaultdict[tuple[str, str], list[Report]](list), defaultdict(list)
    for report in reports:
        kinds[report.count.state, report.count.noun].append(report)
        by_value[report.count.value].append(report)
    # The "miners" who died in a story's first report are the "people" of the next.
    for state, noun in dict(reversed(kinds)).items() if fullness < 0.5 else ():
        named, plain = kinds[state, noun], kinds[state, ""]
        if state and noun and {one.article for one in named}.isdisjoint(r.article for r in plain):
            kinds[state, noun], kinds[state, ""] = named + plain, []
    found, taken = list[list[Point]](), set[int]()
    for kind in _followed_kinds(kinds):
        if free := [one for one in kinds[kind] if one.weight and one.number not in taken]:
            paths = Groups(free, vectors, fullness).series()
            series = [points for points in paths if _is_followed(points, len(counts), fullness)]
            taken.update(one.number for points in series for p in points for one in p.reports)
            _adopt(series, by_value, vectors, taken)
            _rehome(series)
            found += series
    return found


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


def _is_followed(points: Sequence[Point], story_articles: int, fullness: float) -> bool:
    points = [point for point in points if point.is_main]
    reports = [report for point in points for report in point.reports]
    if len(points) > 1 and any(report.count.cues & Cue.LOWERED for report in reports):
        return True
    is_brief = points[-1].day - points[0].day <= 7
    if not is_brief and fullness and sum(map(_is_running_total, points)) <= len(points) / 2:
        return False
    fewest: float = FEWEST_ARTICLES - (fullness < 0.5)
    if not reports[0].count.state:
        is_moving = points[-1].value >= SMALL or any(
            r.count.cues & Cue.TOTAL for r in points[-1].reports
        )
        fewest = 4 if len(points) > 1 and is_moving else max(10, story_articles / 30)
    is_weighty = sum(report.weight for report in reports) >= max(LEAST_WEIGHT, 0.3 * len(reports))
    return is_weighty and len({report.article for report in reports}) >= fewest


def _is_running_total(point: Point) -> bool:
    """Whether it is worded as one, or outlasts the news of a single incident."""
    cues = [report.count.cues for report in point.reports]
    worded = sum(bool(bits & (Cue.TOTAL | Cue.PERFECT)) and not bits & Cue.ONE_DAY for bits in cues)
    if point.value < SMALL and not any(bits & Cue.TOTAL for bits in cues):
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
                moves = is_outgrown and value >= SMALL and len(other.reports) > len(point.reports)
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
    centres = centres_of(
        vectors[[one.number for own in members for one in own]], labels, len(series)
    )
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
        point = run_at(runs[count.value][label], report.day)
        is_before = report.day < point.day - 2 or 0 < count.year < date.fromordinal(point.day).year
        least = 2 * LEAST_LIKENESS if count.value < SMALL else LEAST_LIKENESS
        if len(point.reports) >= 20 and count.state:  # the story's own number
            least /= 4
        is_likest = scores[label] >= max(least, 0.8 * scores.max())
        if is_likest and not is_before and count.place in places[label]:
            point.reports.append(report)
            taken.add(report.number)


def _may_be_the_same(count: Count, kind: Count) -> bool:
    if count.state and kind.state:
        return count.state == kind.state and not (count.noun and kind.noun and count.value < SMALL)
    nouns = {one.noun.partition(" ")[0] for one in (count, kind)}
    return len(nouns) == 1 or not count.noun or (not kind.noun and count.noun[0].isupper())
