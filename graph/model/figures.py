"""The counts that a story follows, as callers get them."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from tlgraph.text.dates.period import Period
from tlgraph.text.languages import language_of

_FEW = 5
"""Added to a count of points, so that one with a few of them does not win on a single word."""


@dataclass(frozen=True, kw_only=True)
class Point:
    """One figure, with the sentence that states it most plainly."""

    date: dt.date
    """The day that it was true of."""
    value: float
    words: str
    """The figure as it was put, such as "about 1,200"."""
    given_by: str | None
    revises: float | None
    """The earlier value that it lowered."""
    revised: bool
    """A later figure lowered it."""
    id: str
    """The sentence's, which `--add` and `--cite` take."""
    text: str
    source: str | None
    published: dt.date
    url: str | None

    @property
    def period(self) -> Period:
        return Period.of(self.date)


@dataclass(frozen=True)
class Quantity:
    name: str
    points: Sequence[Point]
    """In date order."""


def best_for(quantities: Sequence[Quantity], words: str, language: str) -> list[Quantity]:
    """Those that are about any of the words, best first. A word counts most in a name."""
    terms = language_of(language).terms
    wanted = {*terms(words)}

    def fit(one: Quantity) -> float:
        in_points = sum(len(wanted.intersection(terms(point.text))) for point in one.points)
        return len(wanted.intersection(terms(one.name))) + in_points / (len(one.points) + _FEW)

    return sorted(filter(fit, quantities), key=fit, reverse=True)
