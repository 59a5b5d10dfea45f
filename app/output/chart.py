"""The page's coverage chart as shapes. Across is in percent of its width, and down in pixels."""

from collections import Counter
from dataclasses import dataclass

from tlgraph.graph.model.timeline import Entry, Reference, Timeline
from tlgraph.output.axis import Axis

_ARC_ROOM, _BAR_ROOM = 96, 84
_LANES, _LANE_HEIGHT, _MARK_ROOM = 6, 11, 1.1
_MOST_ARCS = 120
_LABEL_ROOM, _LABEL_ROOM_ON_PHONES = 11, 27


@dataclass(frozen=True)
class Bar:
    left: float
    height: float
    articles: int


@dataclass(frozen=True)
class Mark:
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


@dataclass(frozen=True)
class Tick:
    x: float
    label: str
    on_phones: bool


class Chart:
    """From the top: arcs, a mark for each chosen day, bars of coverage, and the time axis."""

    def __init__(self, timeline: Timeline) -> None:
        days = [entry.date for entry in timeline.entries] + [day.date for day in timeline.coverage]
        self.axis = Axis(days)
        self.arcs = _arcs(timeline, self.axis)
        self.top = round(max((arc.rise for arc in self.arcs), default=0)) + 10
        self.marks = _marks(timeline, self.axis, self.top)
        self.baseline = max(mark.y for mark in self.marks) + 14 + _BAR_ROOM
        self.bars = _bars(timeline, self.axis)
        self.ticks = _ticks(self.axis)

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


def _arcs(timeline: Timeline, axis: Axis) -> list[Arc]:
    references = back_references(timeline)[:_MOST_ARCS]
    arcs = []
    for reference in references:
        start, end = axis.position(reference.target), axis.position(reference.source)
        rise = _ARC_ROOM * ((end - start) / 100) ** 0.6
        weight = 1 + 1.5 * (reference.frequency - 1) / references[0].frequency
        arcs.append(Arc(reference, start, end, rise, weight))
    return arcs


def _marks(timeline: Timeline, axis: Axis, top: int) -> list[Mark]:
    """Days too close to tell apart step down a lane; the bigger day keeps the higher one."""
    lanes: list[list[float]] = [[] for _ in range(_LANES)]
    marks = []
    for entry in sorted(timeline.entries, key=lambda entry: entry.rank):
        x = axis.position(entry.date)
        room = [min([_MARK_ROOM, *(abs(x - other) for other in lane)]) for lane in lanes]
        lane = room.index(max(room))
        lanes[lane].append(x)
        marks.append(Mark(entry, x, top + lane * _LANE_HEIGHT))
    return sorted(marks, key=lambda mark: mark.entry.date)


def _bars(timeline: Timeline, axis: Axis) -> list[Bar]:
    totals: Counter[float] = Counter()
    for day in timeline.coverage:
        totals[axis.bar_left(day.date)] += day.articles
    most = max(totals.values(), default=0)
    # A single article stays visible beside a day of thousands.
    return [Bar(left, max(2, _BAR_ROOM * n / most), n) for left, n in totals.items() if n]


def _ticks(axis: Axis) -> list[Tick]:
    ticks: list[Tick] = []
    for x, label in axis.ticks():
        if all(abs(x - tick.x) >= _LABEL_ROOM for tick in ticks):
            fits = all(abs(x - t.x) >= _LABEL_ROOM_ON_PHONES for t in ticks if t.on_phones)
            ticks.append(Tick(x, label, fits))
    return ticks
