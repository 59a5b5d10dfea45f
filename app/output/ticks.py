"""The labels of the time axis, as many as a width has room for."""

import datetime as dt
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, product

from tlgraph.output.axis import Axis
from tlgraph.output.labels import short_day

_LETTER, _GAP, _OVERHANG = 7, 6, 4  # Pixels. The letter is that of a wide font.
_NEAR = 100  # A full date this close to a break tells where the axis resumes.
_SHARE_BEFORE = {"middle": 0.5, "start": 0.0, "end": 1.0}


@dataclass(frozen=True)
class Tick:
    x: float
    label: str
    anchor: str
    """Which part of the label is at `x`, as SVG's text-anchor names it."""
    row: int = 0

    def extent(self, width: int) -> tuple[float, float]:
        length = len(self.label) * _LETTER
        left = self.x * width / 100 - length * _SHARE_BEFORE[self.anchor]
        return left, left + length


def ticks(axis: Axis, first: dt.date, last: dt.date, width: int) -> list[Tick]:
    """The first and last key days, then the parts that breaks cut off, then round dates."""
    placed = _ends(axis, first, last, width)

    def place(choices: Iterable[Tick]) -> None:
        placed.extend(islice((tick for tick in choices if _fits(tick, placed, width)), 1))

    for part in axis.stretches:
        # A reader cannot guess the date at which the axis resumes after a break.
        start, end = axis.position(part.first), axis.position(part.last)
        near = min(end, start + 100 * _NEAR / width)
        if axis.breaks() and not any(start <= tick.x <= near for tick in placed):
            place(_full_dates(axis, part.first))
    for day, label in _round_days(axis, width).items():
        if all(tick.x != axis.position(day) for tick in placed):
            place([Tick(axis.position(day), label, "middle")])
    return sorted(placed, key=lambda tick: tick.x)


def _ends(axis: Axis, first: dt.date, last: dt.date, width: int) -> list[Tick]:
    """Labels for both, on one row if they can be. The second row always leaves a way."""
    choices = product(*(_full_dates(axis, day) for day in sorted({first, last})))
    fitting = (
        ends
        for ends in choices
        if all(_fits(tick, ends[:index], width) for index, tick in enumerate(ends))
    )
    return list(min(fitting, key=lambda ends: sum(tick.row for tick in ends)))


def _full_dates(axis: Axis, day: dt.date) -> Iterator[Tick]:
    for row, anchor in product((0, 1), _SHARE_BEFORE):
        yield Tick(axis.position(day), short_day(day), anchor, row)


def _fits(tick: Tick, others: Iterable[Tick], width: int) -> bool:
    left, right = tick.extent(width)
    taken = (other.extent(width) for other in others if other.row == tick.row)
    inside = left >= -_OVERHANG and right <= width + _OVERHANG
    return inside and all(right + _GAP <= start or end + _GAP <= left for start, end in taken)


def _round_days(axis: Axis, width: int) -> dict[dt.date, str]:
    """The finest of days, weeks, months and years whose labels have room."""
    days = [day for stretch in axis.stretches for day in stretch.days()]
    day_width = width * axis.bar_width / 100 / axis.days_per_bar

    def has_room(days_apart: float, letters: int) -> bool:
        return days_apart * day_width >= letters * _LETTER + 2 * _GAP

    for step in (1, 2, 7):
        if has_room(step, len("30 Sep")):
            return {day: f"{day.day} {day:%b}" for day in days[::step]}
    months = [day for day in days if day.day == 1]
    for step in (1, 3):
        if has_room(28 * step, len("Sep")):
            starts = (day for day in months if (day.month - 1) % step == 0)
            return {day: str(day.year) if day.month == 1 else f"{day:%b}" for day in starts}
    step = next((n for n in (1, 2, 5, 10, 20, 50, 100, 500) if has_room(365 * n, 4)), 2000)
    return {day: str(day.year) for day in months if day.month == 1 and day.year % step == 0}
