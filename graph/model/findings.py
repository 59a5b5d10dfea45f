"""What a fact-checker should look at."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tlgraph.graph.model.stored_item import SearchResult
from tlgraph.text.dates.period import Period, Precision

FindingKind: TypeAlias = Literal[
    "unsupported", "superseded", "conflict", "disputed", "wrong-day", "one-source"
]
CHECK_LIMITS = "This check compares wording with the archive. It cannot tell what is true."


@dataclass(frozen=True, kw_only=True)
class Finding:
    date: dt.date
    precision: Precision
    entry: str
    """The entry's id."""
    approved: bool
    kind: FindingKind
    message: str
    evidence: Sequence[SearchResult]
    noted: bool = False
    """A note in the entry already tells readers of it."""

    @property
    def is_grave(self) -> bool:
        return not (self.noted or self.kind == "one-source")

    @property
    def period(self) -> Period:
        return Period.of(self.date, self.precision)
