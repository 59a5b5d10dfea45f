"""What a ranking or an update did to a timeline, and what else is new."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tlgraph.graph.model.saved import SavedEntry, SavedTimeline
from tlgraph.graph.model.timeline import Entry

ChangeKind: TypeAlias = Literal["added", "removed", "changed", "suggested"]
CHANGE_KINDS: tuple[ChangeKind, ...] = ("added", "removed", "changed", "suggested")


@dataclass(frozen=True, kw_only=True)
class Changes:
    story: str
    name: str
    created: dt.datetime
    """When that ranking or update was made."""
    added: tuple[Entry, ...] = ()
    removed: tuple[Entry, ...] = ()
    changed: tuple[Entry, ...] = ()
    before: tuple[Entry, ...] = ()
    """Each changed entry as it was."""
    suggested: tuple[Entry, ...] = ()
    """Events that the timeline does not tell, in the words of articles that are new since."""

    @property
    def counts(self) -> dict[str, int]:
        return {kind: len(entries) for kind in CHANGE_KINDS if (entries := getattr(self, kind))}


@dataclass(frozen=True)
class Change:
    kind: ChangeKind
    old: SavedEntry | None
    new: SavedEntry | None
    reviewed: bool = False
    """An editor has accepted or dismissed it."""

    @property
    def entry(self) -> SavedEntry:
        entry = self.new or self.old
        assert entry
        return entry

    def holds_in(self, timeline: SavedTimeline) -> bool:
        """Whether it is still so, after any edits and undoing since."""
        now = timeline.entry_on(self.entry.date)
        if self.kind == "suggested":
            return not (now and _contents(now) & _contents(self.entry))
        if self.kind == "changed":
            return bool(now and self.old and _printed(now) != _printed(self.old))
        return (now is None) == (self.kind == "removed")


def changes_between(
    before: SavedTimeline | None, after: SavedTimeline, suggested: Iterable[SavedEntry]
) -> list[Change]:
    """What differs between two versions of a timeline.

    In date order, and then the suggestions. New counts and scores alone are no change.
    """
    old, new = ({e.date: e for e in t.entries} if t else {} for t in (before, after))
    changes = []
    for day in sorted(old.keys() | new.keys()):
        if day not in old or day not in new:
            kind: ChangeKind = "added" if day in new else "removed"
            # A first draft is all new, so its entries are nothing to accept or dismiss.
            changes.append(Change(kind, old.get(day), new.get(day), reviewed=before is None))
        elif _printed(old[day]) != _printed(new[day]):
            changes.append(Change("changed", old[day], new[day]))
    return changes + [Change("suggested", None, entry) for entry in suggested]


def _printed(entry: SavedEntry) -> list[object]:
    items = [line.item for line in entry.lines]
    return [entry.text, entry.headline, *((i.content, i.original, i.caption) for i in items)]


def _contents(entry: SavedEntry) -> set[str]:
    return {line.item.content for line in entry.lines}
