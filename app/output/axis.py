"""A time axis that cuts out long silences, so that a stray article cannot flatten the story."""

import datetime as dt
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil
from statistics import median_low

_MOST_BARS = 220
_FEWEST_SLOTS = 15  # So that a story of one day is a bar, not a wall.
_FEW_BREAKS = 2


@dataclass(frozen=True)
class Stretch:
    """An unbroken part of the axis."""

    first: dt.date
    last: dt.date

    @property
    def length(self) -> int:
        return (self.last - self.first).days + 1

    def __contains__(self, day: dt.date) -> bool:
        return self.first <= day <= self.last

    def days(self) -> list[dt.date]:
        return [self.first + dt.timedelta(offset) for offset in range(self.length)]


class Axis:
    """Places days between 0 and 100, in equal slots that each hold one bar."""

    def __init__(self, days: Iterable[dt.date], key_days: Sequence[dt.date] = ()) -> None:
        self.stretches = _stretches(sorted({*days, *key_days}), key_days)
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

    def _locate(self, day: dt.date) -> tuple[float, int]:
        index = bisect_right(self.stretches, day, key=lambda stretch: stretch.first) - 1
        return self._starts[index], (day - self.stretches[index].first).days


def _stretches(days: list[dt.date], key_days: Sequence[dt.date]) -> list[Stretch]:
    """Many breaks suit strays around one main stretch, but not events spread over the years."""
    for shortest in _silences([(b - a).days for a, b in pairwise(days)]):
        cuts = [(a, b) for a, b in pairwise(days) if (b - a).days >= shortest]
        firsts, lasts = [days[0], *(b for _, b in cuts)], [*(a for a, _ in cuts), days[-1]]
        stretches = list(map(Stretch, firsts, lasts))
        if len(cuts) <= _FEW_BREAKS or any(_is_main(part, days, key_days) for part in stretches):
            return stretches
    return [Stretch(days[0], days[-1])]


def _silences(gaps: list[int]) -> Iterator[int]:
    """Each gap that is unusual for the story and rivals all shorter ones together, in order."""
    kept = longest = 0
    unusual = max(30, 10 * median_low(gaps or [0]))
    for gap in sorted(gaps):
        if gap > max(unusual, kept / 2, longest):
            yield gap
        kept, longest = kept + gap, gap


def _is_main(stretch: Stretch, days: list[dt.date], key_days: Sequence[dt.date]) -> bool:
    """Whether it holds two thirds of the key days, and a third of all days."""
    held, key_held = (sum(day in stretch for day in among) for among in (days, key_days))
    return 3 * key_held >= 2 * len(key_days) and 3 * held >= len(days)


def _days_per_bar(days: int) -> int:
    """A day, or a whole number of weeks, so that quiet weekends do not stripe the chart."""
    return 1 if days <= _MOST_BARS else 7 * ceil(days / 7 / _MOST_BARS)
