"""What an assistant gets besides the timeline: likely events, and the receipt for a proposal."""

from collections.abc import Sequence
from dataclasses import dataclass

from tlgraph.graph.model.findings import Finding
from tlgraph.graph.model.stored_item import SearchResult
from tlgraph.graph.model.timeline import Reports
from tlgraph.text.dates.period import Period


@dataclass(frozen=True)
class LikelyEvent:
    period: Period
    entry: str | None
    """The id of the timeline's entry for that period, which may tell another event."""
    reports: Reports | None
    evidence: Sequence[SearchResult]


@dataclass(frozen=True)
class Receipt:
    """A proposal that now waits in the inbox."""

    id: str
    period: Period
    is_new: bool
    """The timeline has no entry for that period."""
    findings: Sequence[Finding]
    """What `check` would find if it were accepted."""
