"""A time axis that cuts out long silences, so that a stray article cannot flatten the story."""

import datetime as dt
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil
from statistics import median_low

from tlgraph.output.labels import short_day

_MOST_BARS = 220
_FEWEST_SLOTS = 15  # So that a story of one day is a bar, not a wall.
_MOST_TICKS = 8


@dataclass(frozen=True)
class Stretch:
    """An unbroken part of the axis."""

    first: dt.date
    last: dt.date

    @property
    def length(self) -> int:
        return (self.last - self.first).days + 1

    def days(self) -> list[dt.date]:
        return [self.first + dt.timedelta(offset) for offset in range(self.length)]


class Axis:
    """Places days between 0 and 100, in equal slots that each hold one bar."""

    def __init__(self, days: Iterable[dt.date]) -> None:
        self.stretches = _stretches(sorted(set(days)))
        self.days_per_bar = _days_per_bar(sum(stretch.length for stretch in self.stretches))
        bars = [ceil(stretch.length / self.days_per_bar) for stretch in self.stretches]
        self._break_slots = max(sum(bars), _FEWEST_SLOTS) * min(0.08, 0.4 / len(bars))
        used = sum(bars) + self._break_slots * (len(bars) - 1)
        slots = max(used, _FEWEST_SLOTS)
        self.bar_width = 100 / slots
        steps = (count + self._break_slots for count in bars[:-1])
        self._starts = list(accumulate(steps, initial=(slots - used) / 2))

    def position(self, day: dt.date) -> float:
        start, offset = self._locate(day)
        return (start + (offset + 0.5) / self.days_per_bar) * self.bar_width

    def bar_left(self, day: dt.date) -> float:
        start, offset = self._locate(day)
        return (start + offset // self.days_per_bar) * self.bar_width

    def breaks(self) -> list[float]:
        return [(start - self._break_slots / 2) * self.bar_width for start in self._starts[1:]]

    def ticks(self) -> list[tuple[float, str]]:
        """Labelled positions, the ones that matter most first."""
        main = max(self.stretches, key=lambda stretch: stretch.length)
        days = [day for stretch in self.stretches for day in stretch.days()]
        regular = _round_days(days) if main.length > 1 else {}
        # A reader cannot guess the date of a part that a break cuts off.
        parts = {
            part.first: short_day(part.first)
            for part in self.stretches
            if not any(part.first <= day <= part.last for day in regular)
        }
        return [(self.position(day), label) for day, label in (parts | regular).items()]

    def _locate(self, day: dt.date) -> tuple[float, int]:
        index = bisect_right(self.stretches, day, key=lambda stretch: stretch.first) - 1
        return self._starts[index], (day - self.stretches[index].first).days


def _stretches(days: list[dt.date]) -> list[Stretch]:
    longest_kept = _longest_kept_gap([(b - a).days for a, b in pairwise(days)])
    cuts = [(a, b) for a, b in pairwise(days) if (b - a).days > longest_kept]
    firsts, lasts = [days[0], *(b for _, b in cuts)], [*(a for a, _ in cuts), days[-1]]
    return [Stretch(first, last) for first, last in zip(firsts, lasts, strict=True)]


def _longest_kept_gap(gaps: list[int]) -> int:
    """Cut from the first gap that is unusual for the story and rivals all shorter ones together."""
    kept = longest = 0
    unusual = max(30, 10 * median_low(gaps or [0]))
    for gap in sorted(gaps):
        if gap > max(unusual, kept / 2, longest):
            break
        kept, longest = kept + gap, gap
    return longest


def _days_per_bar(days: int) -> int:
    """A day, or a whole number of weeks, so that quiet weekends do not stripe the chart."""
    return 1 if days <= _MOST_BARS else 7 * ceil(days / 7 / _MOST_BARS)


def _round_days(days: list[dt.date]) -> dict[dt.date, str]:
    """The finest of days, weeks, months and years that gives few enough labels."""
    for step in (1, 2, 7, 14):
        if len(days) <= step * _MOST_TICKS and len(days) < 90:
            return {day: short_day(day) for day in days[::step]}
    months = [day for day in days if day.day == 1]
    for step in (1, 2, 3, 6):
        if len(months) <= step * _MOST_TICKS:
            return {day: f"{day:%b} {day.year}" for day in months if (day.month - 1) % step == 0}
    years = [day for day in months if day.month == 1]
    step = next(n for n in (1, 2, 5, 10, 20, 50, 100, 500, 2000) if len(years) <= n * _MOST_TICKS)
    return {day: str(day.year) for day in years if day.year % step == 0}
