"""The page's coverage chart as shapes. Across is in percent of its width, and down in pixels."""

import datetime as dt
from collections import Counter
from dataclasses import dataclass

from tlgraph.graph.model.timeline import Entry, Reference, Timeline
from tlgraph.output.axis import Axis
from tlgraph.output.dots import DOT_ROOM, arrange
from tlgraph.output.ticks import ticks

LAYOUTS = {"narrow": 288, "medium": 560, "wide": 900}
"""The least width in pixels that each is drawn for. chart.css shows the widest that fits."""

_ARC_ROOM, _BAR_ROOM = 0.1, 72  # A share of the width, and pixels.
_MOST_ARCS = 120


@dataclass(frozen=True)
class Bar:
    left: float
    height: float
    articles: int


@dataclass(frozen=True)
class Mark:
    """A key day's dot. It may stand a little to the side of its day, to be clear of others."""

    entry: Entry
    x: float
    y: float


@dataclass(frozen=True)
class Arc:
    reference: Reference
    start: float
    end: float
    rise: float
    weight: float


class Layout:
    """What depends on the width. From the top: arcs, dots, bars of coverage, and the time axis."""

    def __init__(self, timeline: Timeline, axis: Axis, width: int) -> None:
        entries = sorted(timeline.entries, key=lambda entry: entry.rank)
        places = arrange([axis.position(entry.date) * width / 100 for entry in entries], width)
        dots = {
            entry.date: (100 * place.x / width, place.row)
            for entry, place in zip(entries, places, strict=True)
            if place
        }
        self.arcs = _arcs(timeline, {day: x for day, (x, _) in dots.items()}, width)
        self.top = round(max((arc.rise for arc in self.arcs), default=0)) + DOT_ROOM // 2
        self.marks = [
            Mark(entry, dots[entry.date][0], self.top + dots[entry.date][1] * DOT_ROOM)
            for entry in timeline.entries
            if entry.date in dots
        ]
        self.crowded_out = [entry for entry in timeline.entries if entry.date not in dots]
        self.bars_top = max(mark.y for mark in self.marks) + DOT_ROOM
        self.baseline = self.bars_top + (_BAR_ROOM if timeline.coverage else 0)
        self.ticks = ticks(axis, timeline.entries[0].date, timeline.entries[-1].date, width)


class Chart:
    """The chart of a timeline that has entries, laid out for a phone, a tablet and a desktop."""

    def __init__(self, timeline: Timeline) -> None:
        days = [day.date for day in timeline.coverage]
        days += [entry.until for entry in timeline.entries if entry.until]
        self.axis = Axis(days, [entry.date for entry in timeline.entries])
        self.bars = _bars(timeline, self.axis)
        self.layouts = {name: Layout(timeline, self.axis, width) for name, width in LAYOUTS.items()}

    @property
    def period(self) -> str:
        """The time that one bar covers."""
        days = self.axis.days_per_bar
        return {1: "day", 7: "week"}.get(days, f"{days // 7} weeks")


def back_references(timeline: Timeline) -> list[Reference]:
    """References from one of the timeline's days to an earlier one, the most frequent first."""
    days = {entry.date for entry in timeline.entries}
    back = (r for r in timeline.references if r.target < r.source and {r.source, r.target} <= days)
    return sorted(back, key=lambda reference: -reference.frequency)


def _arcs(timeline: Timeline, dots: dict[dt.date, float], width: int) -> list[Arc]:
    references = [r for r in back_references(timeline) if r.source in dots and r.target in dots]
    arcs = []
    for reference in references[:_MOST_ARCS]:
        start, end = dots[reference.target], dots[reference.source]
        rise = _ARC_ROOM * width * (abs(end - start) / 100) ** 0.6
        weight = 1 + 1.5 * (reference.frequency - 1) / references[0].frequency
        arcs.append(Arc(reference, start, end, rise, weight))
    return arcs


def _bars(timeline: Timeline, axis: Axis) -> list[Bar]:
    totals: Counter[float] = Counter()
    for day in timeline.coverage:
        totals[axis.bar_left(day.date)] += day.articles
    most = max(totals.values(), default=0)
    # A single article stays visible beside a day of thousands.
    return [Bar(left, max(2, _BAR_ROOM * n / most), n) for left, n in totals.items() if n]
