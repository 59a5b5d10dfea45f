"""Placing the chart's dots so that a finger can hit each one. Lengths are in pixels."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

DOT_ROOM = 24
"""The side of a dot's target, which is the least that WCAG 2.2 allows."""
_ROWS = 5
_FURTHEST_ASIDE = 2 * DOT_ROOM
_ASIDE_PER_ROW = DOT_ROOM / 2  # Moving this far to the side is as bad as moving down a row.


@dataclass(frozen=True)
class Place:
    x: float
    row: int


def arrange(wanted: Sequence[float], width: float) -> list[Place | None]:
    """The nearest free place to each, in turn. None if there is no room nearby.

    >>> arrange([100, 101, 120], 300)
    [Place(x=100, row=0), Place(x=101, row=1), Place(x=124, row=0)]
    """
    rows: list[list[float]] = [[] for _ in range(_ROWS)]
    in_order, places = sorted(wanted), []
    for x in wanted:
        place = min(_free(rows, x, width), key=partial(_cost, x, in_order), default=None)
        if place:
            rows[place.row].append(place.x)
        places.append(place)
    return places


def _cost(wanted: float, in_order: list[float], place: Place) -> float:
    """Passing another day puts the dots out of date order, so it is the last resort."""
    left, right = sorted((wanted, place.x))
    passed = bisect_right(in_order, right) - bisect_left(in_order, left) - 1
    return place.row + (right - left) / _ASIDE_PER_ROW + passed * _ROWS


def _free(rows: list[list[float]], wanted: float, width: float) -> Iterator[Place]:
    for row, taken in enumerate(rows):
        beside = [other + side for other in taken for side in (-DOT_ROOM, DOT_ROOM)]
        for x in (wanted, *beside):
            near = 0 <= x <= width and abs(x - wanted) <= _FURTHEST_ASIDE
            if near and all(round(abs(x - other), 6) >= DOT_ROOM for other in taken):
                yield Place(x, row)
