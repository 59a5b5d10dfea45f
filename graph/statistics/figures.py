"""Follow a story's counts over time, and tell growth from a revision or a conflict."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain
from typing import NamedTuple

from tlgraph.graph.statistics.count_reports import LEAST_LIKENESS, NEVER_FALL, Point, Report
from tlgraph.graph.statistics.count_series import find_series
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.text.counts import ArticleCounts, Bound, Cue
from tlgraph.text.counts.words import WORDS


class Statement(NamedTuple):
    row: int
    words: str
    """The number, as that sentence writes it."""


@dataclass(frozen=True)
class Figure:
    value: float
    day: int
    """When it was first given as the count."""
    text: str
    given_by: str | None
    statements: Sequence[Statement]
    """The plainest first."""
    revises: Sequence[int] = ()
    """The quantity's figures that this one lowered for good."""
    conflicts: Sequence[int] = ()
    """Those that other outlets gave for the same day, and that disagree with it."""
    may_revise: Sequence[int] = ()
    """As `revises`, but not sure enough to print."""


@dataclass(frozen=True)
class Quantity:
    name: str
    figures: Sequence[Figure]
    """In order of day."""


def follow_quantities(text: StoryText, counts: Sequence[ArticleCounts]) -> list[Quantity]:
    """The counts that the story follows, the most reported first. `counts` is by article."""
    found, since = dict[str, Quantity](), WORDS.get(text.main_language, WORDS["en"]).since
    for points in sorted(find_series(text, counts), key=lambda points: -_articles(points)):
        name, figures = _name(points, text.main_language), _figures(points)
        if len(figures) == 1 and (name in found or name.istitle()):  # a leftover, or "74 Nations"
            continue
        dated = f"{name} ({since} {date.fromordinal(points[0].day)})"
        names = chain([name, dated], (f"{dated} {number}" for number in range(2, 1 << 30)))
        name = next(name for name in names if name not in found)
        found[name] = Quantity(name, figures)
    return list(found.values())


def _articles(points: Sequence[Point]) -> int:
    return len({report.article for point in points for report in point.reports})


def _commonest(items: Iterable[str]) -> tuple[str, int]:
    return next(iter(Counter(filter(None, items)).most_common(1)), ("", 0))


def _name(points: Sequence[Point], language: str) -> str:
    words = WORDS.get(language, WORDS["en"])
    counts = [report.count for point in points for report in point.reports]
    state, noun = counts[0].state, counts[0].noun
    name = f"{noun} {words.states.get(state, state).partition(' ')[0]}".strip()
    place, stated = _commonest(count.place for count in counts)
    if stated >= max(2, len(counts) / 10) and (state or not place.islower()):
        name += f" {place}" if place.islower() else f" {words.within.split()[0]} {place}"
    return name


def _figures(points: Sequence[Point]) -> list[Figure]:
    """A rival to the series is a figure only if it disagrees with the figure of its day."""
    rivals, current = defaultdict[Point, list[Point]](list), None
    for point in sorted(points, key=lambda point: (point.day, not point.is_main)):
        if current and _disagree(point, current):
            rivals[point].append(current)
            rivals[current].append(point)
        current = point if point.is_main else current
    points = [point for point in points if point.is_main or point in rivals]
    return [
        _figure(point, [*map(points.index, rivals[point])], *_lowered(points, index))
        for index, point in enumerate(points)
    ]


def _figure(point: Point, conflicts: list[int], sure: list[int], likely: list[int]) -> Figure:
    text, _ = _commonest(report.count.text for report in point.reports)

    def plainness(report: Report) -> tuple[bool | int, ...]:
        count = report.count
        is_aside = bool(count.cues & Cue.ASIDE) or not count.state
        is_correction = bool(count.cues & Cue.LOWERED)
        lateness = abs(report.day - point.day)
        return not is_correction, is_aside, lateness, count.text != text, not count.place

    reports = sorted(point.reports, key=plainness)
    given_by, _ = _commonest(one.count.given_by for one in reports if one.day <= point.day + 2)
    rows = {report.row: report.count.words for report in reports}
    statements = [Statement(*pair) for pair in rows.items()]
    facts = point.value, point.day, reports[0].count.text, given_by or None
    return Figure(*facts, statements, sure, conflicts, likely)


def _rounds_to(rough: float, value: float) -> bool:
    """Whether `rough` may be `value` in round numbers.

    >>> _rounds_to(200, 215), _rounds_to(1200, 1400), _rounds_to(1000, 1400)
    (True, False, True)
    """
    digits = str(int(rough))
    step = 10 ** (len(digits) - len(digits.rstrip("0")))
    return abs(rough - value) <= max(step / 2 if step > 1 else 0, 0.03 * value)


def _share(point: Point, bound: Bound) -> float:
    return sum(report.count.bound == bound for report in point.reports) / len(point.reports)


def _lowered(points: Sequence[Point], index: int) -> tuple[list[int], list[int]]:
    """The earlier points that this one surely revises, and those that it may."""
    new = points[index]
    earlier = [point for point in points[:index] if point.is_main]
    if not new.is_main or not earlier or earlier[-1].value <= new.value:
        return [], []
    old, later = earlier[-1], points[index + 1 :]
    ceiling = max([new.value, *(point.value for point in later if point.is_main)])
    higher = [
        at
        for at, point in enumerate(points[:index])
        if point.is_main and point.value > ceiling
        if point is old or not _rounds_to(new.value, point.value)
    ]
    state = new.reports[0].count.state
    corrections = [one.count for one in new.reports if one.count.cues & Cue.LOWERED]
    if any(count.replaces == old.value for count in corrections) and state != "missing":
        return higher, []
    if corrections:
        is_recent = any(new.day - 14 <= report.day <= new.day for report in old.reports)
        is_sure = is_recent and state not in ("missing", "hostages") and new.value > old.value / 2
        # If it is most like a lower figure, it may raise the toll of another event.
        is_same = new.likest > new.value or _is_total(old.reports)
        is_same = is_same and new.likeness > 2 * LEAST_LIKENESS and new.is_placed
        return (higher, []) if is_sure and is_same else ([], higher if state else [])
    is_close = state in NEVER_FALL and new.value > 0.6 * old.value
    is_weaker = _rounds_to(new.value, old.value) or _share(new, Bound.AT_LEAST) > 0.5
    stale = sum(report.day > new.day + 1 for report in old.reports)
    if is_weaker or not is_close or _articles([new]) < max(3, 3 * stale):
        return [], []
    # No one says so, but a figure that stood for days gave way to a lower one that lasts.
    have_stood = all(_articles([one]) >= 5 and _days(one) >= 3 for one in (old, new))
    is_firm = _share(old, Bound.AT_MOST) + _share(old, Bound.ABOUT) < 0.3
    is_plain = 50 <= new.value <= 0.9 * old.value and _share(new, Bound.AT_LEAST) < 0.2
    is_sure = have_stood and is_firm and is_plain and old.is_placed and new.is_placed
    return (higher, []) if is_sure else ([], higher)


def _is_total(reports: Iterable[Report]) -> bool:
    return any(report.count.cues & Cue.TOTAL for report in reports)


def _days(point: Point) -> int:
    return len({report.day for report in point.reports})


def _disagree(new: Point, old: Point) -> bool:
    """Whether different outlets gave them on one day, and they cannot both be right."""
    low, high = sorted([new, old], key=lambda point: point.value)
    if high.value < 1.2 * low.value or _rounds_to(low.value, high.value):
        return False
    lows, highs = ([one for one in point.reports if one.day == new.day] for point in (low, high))
    outlets = [{report.outlet for report in side} - {None} for side in (lows, highs)]
    if outlets[0] <= outlets[1] or outlets[1] <= outlets[0]:
        return False
    if not (low.is_placed and high.is_placed) or old.day < new.day - 2:
        return False
    is_part = {one.count.noun for one in lows}.isdisjoint(one.count.noun for one in highs)
    is_sourced = len({one.count.given_by for one in lows + highs}) > 1
    if is_part or max(low.likeness, high.likeness) < (0.4 if is_sourced else 0.8):
        return False
    is_far = high.value > 1.5 * low.value
    is_floor = all(report.count.bound == Bound.AT_LEAST for report in lows)
    if (is_floor and not is_far) or all(report.count.bound == Bound.AT_MOST for report in highs):
        return False
    # The lower may only be out of date, unless it is given again after the higher.
    is_kept_up = any(report.day > new.day for report in low.reports) and not is_floor
    is_update = _is_total(highs) and not _is_total(lows)
    if old.day < new.day:
        return not new.is_main and (is_kept_up or new is low) and high.value > 1.3 * low.value
    return is_kept_up or not low.is_main or (is_far and not is_floor and not is_update)
