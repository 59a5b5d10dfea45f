"""What rankings and updates did to a timeline, as callers get it."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from tlgraph.graph.model.decisions import CHANGE_KINDS, Change, ChangeKind, Proposal
from tlgraph.graph.model.inbox import still_so, waiting
from tlgraph.graph.model.printing import citations, printed_entry
from tlgraph.graph.model.proposed import overrules, proposed_entry
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.graph.model.timeline import Citation, Entry


@dataclass(frozen=True, kw_only=True)
class Waiting(Entry):
    """An entry that waits for an editor to accept or dismiss it, by its `id`."""

    kind: ChangeKind
    before: Entry | None = None
    """A changed entry as it was, or the entry that a note or a proposal is for."""


@dataclass(frozen=True, kw_only=True)
class Proposed(Waiting, Proposal):
    """An entry as an assistant would have it. One to `remove` has no words."""

    evidence: tuple[Citation, ...]
    overwrites: bool
    """An editor has worked on the entry since, or taken it out, so accepting takes `replace`."""


@dataclass(frozen=True, kw_only=True)
class Changes:
    story: str
    name: str
    created: dt.datetime
    """When the latest ranking or update was made. The next four fields are that one's."""
    added: tuple[Entry, ...] = ()
    removed: tuple[Entry, ...] = ()
    changed: tuple[Entry, ...] = ()
    before: tuple[Entry, ...] = ()
    """Each changed entry as it was."""
    suggested: tuple[Entry, ...] = ()
    """Events that the timeline does not tell, in the words of articles that came after it."""
    noted: tuple[Entry, ...] = ()
    """New `notes` for entries that an editor has edited or approved."""
    proposed: tuple[Proposed, ...] = ()
    """An assistant's proposals. Nothing of them prints until a person accepts it."""
    waiting: tuple[Waiting, ...] = ()
    """Every change, suggestion and proposal that nobody has settled."""

    @property
    def counts(self) -> dict[str, int]:
        return {kind: len(entries) for kind in CHANGE_KINDS if (entries := getattr(self, kind))}


def printed_changes(saved: SavedTimeline, story: str, finish: Callable[[Entry], Entry]) -> Changes:
    """What has been undone since is left out. Each entry passes through `finish`."""

    def printed(entry: SavedEntry) -> Entry:
        return finish(printed_entry(entry))

    def as_waiting(change: Change) -> Waiting:
        if not change.proposal:
            before = printed(change.old) if change.old and change.new else None
            return Waiting(**vars(printed(change.entry)), kind=change.kind, before=before)
        now = saved.entry_on(change.entry.period)
        new = change.entry if change.proposal.remove else proposed_entry(change, now)
        return Proposed(
            **vars(printed(replace(new, id=change.entry.id))) | vars(public(change.proposal)),
            kind=change.kind,
            before=printed(now) if now else None,
            evidence=citations(new),
            overwrites=overrules(change, saved),
        )

    latest, inbox = list(still_so(saved.latest, saved)), waiting(saved)
    listed = [*latest, *(change for change in inbox if change.is_offer)]
    lists: dict[str, Any] = {
        kind: tuple(printed(change.entry) for change in listed if change.kind == kind)
        for kind in CHANGE_KINDS
        if kind != "proposed"
    }
    unsettled = tuple(map(as_waiting, inbox))
    return Changes(
        story=story,
        name=saved.name,
        created=saved.created,
        before=tuple(printed(change.old) for change in latest if change.old and change.new),
        proposed=tuple(one for one in unsettled if isinstance(one, Proposed)),
        waiting=unsettled,
        **lists,
    )
