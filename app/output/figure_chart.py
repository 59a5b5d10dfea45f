"""Lay out a quantity's figures over time, for an SVG drawing or a line of a terminal."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tlgraph.graph.model.figures import Point, Quantity

_BLOCKS = "▁▂▃▄▅▆▇█"


class Dot(NamedTuple):
    point: Point
    x: float
    y: float
    """Both are percentages, so that the drawing fits any width."""


@dataclass(frozen=True)
class FigureChart:
    quantity: Quantity

    @cached_property
    def highest(self) -> Point:
        return max(self.quantity.points, key=lambda point: point.value)

    @cached_property
    def dots(self) -> list[Dot]:
        """The axis of values starts at 0."""
        points, top = self.quantity.points, self.highest.value or 1
        first, days = points[0].date, (points[-1].date - points[0].date).days
        return [
            Dot(
                one,
                100 * (one.date - first).days / days if days else 50,
                100 - 100 * one.value / top,
            )
            for one in points
        ]

    def sparkline(self, width: int) -> str:
        """The latest figure at each of that many even steps in time."""
        steps = (100 * step / (width - 1) for step in range(width))
        reached = ([dot for dot in self.dots if dot.x <= x] or self.dots[:1] for x in steps)
        return sparkline([dots[-1].point.value for dots in reached], self.highest.value)


def sparkline(values: Sequence[float], top: float) -> str:
    """
    >>> sparkline([0, 2, 7], 7)
    '▁▃█'
    """
    return "".join(_BLOCKS[round((len(_BLOCKS) - 1) * value / (top or 1))] for value in values)
