"""What a fact-checker should look at."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tlgraph.graph.model.stored_item import SearchResult
from tlgraph.graph.model.timeline import Entry, Timeline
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


@dataclass(frozen=True)
class CheckSheet:
    """A timeline with all that its fact-checker needs. It is not for readers."""

    timeline: Timeline
    findings: Sequence[Finding]
    desk_notes: Mapping[str, str]
    """The editors' private notes, by the id of each entry that has any."""

    def findings_of(self, entry: Entry) -> list[Finding]:
        return [one for one in self.findings if one.period == entry.period]
