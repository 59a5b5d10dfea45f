"""Work out what a ranking changed, and add that to what already waits in the inbox."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tlgraph.graph.model.decisions import Change
from tlgraph.graph.model.proposed import proposed_entry
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import SavedEntry, entry_id
from tlgraph.text.dates.period import Period


def with_changes(
    before: SavedTimeline | None, after: SavedTimeline, suggested: Iterable[SavedEntry]
) -> SavedTimeline:
    """`after`, with its `latest` and its `inbox`.

    The inbox holds one change a day, from the entry as an editor last had it to the entry now.
    """
    old = {entry.period: entry for entry in before.entries} if before else {}
    latest = tuple(_differences(old, after, {*old, *(entry.period for entry in after.entries)}))
    if before is None:  # a first draft is all new, so there is nothing to accept or dismiss
        return replace(after, latest=latest)
    unsettled = [change for change in waiting(before) if not change.is_offer]
    last_seen = old | {change.entry.period: change.old for change in unsettled}
    days = {change.entry.period for change in (*latest, *unsettled)}
    inbox = list(_differences(last_seen, after, days))
    added = {change.entry.period for change in latest if change.kind == "added"}
    inbox += (c for c in waiting(before) if c.kind == "suggested" and c.entry.period not in added)
    inbox += (change for change in after.inbox if change.kind in ("noted", "proposed"))
    taken = {entry.id for entry in after.every_entry()}
    for entry in suggested:
        id_ = entry_id(taken, entry.period, sorted(entry.contents))
        inbox.append(Change("suggested", None, replace(entry, id=id_)))
    return replace(after, latest=latest, inbox=tuple(sorted(inbox, key=inbox_order)))


def inbox_order(change: Change) -> tuple[Period, str]:
    return change.entry.period, change.entry.id


def waiting(timeline: SavedTimeline) -> list[Change]:
    """The inbox, without what has been seen to by editing, approving or removing its entry."""
    removed = {one.period for one in timeline.decisions if one.verdict == "removed"}
    entries = {entry.period: entry for entry in timeline.entries}

    def is_open(change: Change) -> bool:
        now = entries.get(change.entry.period)
        if change.kind == "suggested":
            return bool(now) or change.entry.period not in removed
        return change.is_offer or not (now and now.is_kept)

    return [change for change in still_so(timeline.inbox, timeline) if is_open(change)]


def still_so(changes: Iterable[Change], timeline: SavedTimeline) -> Iterator[Change]:
    """The changes that no later edit has taken back, and the suggestions that are still untold."""
    entries = {entry.period: entry for entry in timeline.entries}
    for change in changes:
        now = entries.get(change.entry.period)
        if change.kind == "suggested":
            holds = not (change.entry.is_empty or (now and now.contents & change.entry.contents))
        elif change.kind == "noted":
            holds = bool(now and not all(map(now.has_settled, change.entry.notes)))
        elif change.proposal and change.proposal.remove:
            holds = bool(now and change.old and now.id == change.old.id)
        elif change.proposal:
            would_be = proposed_entry(change, now)
            holds = not (would_be.is_empty or (now and now.as_read == would_be.as_read))
        elif change.kind == "changed":
            holds = bool(now and change.old and _words(now) != _words(change.old))
        else:
            holds = (now is None) == (change.kind == "removed")
        if holds:
            yield change


def _differences(
    old: dict[Period, SavedEntry] | dict[Period, SavedEntry | None],
    after: SavedTimeline,
    days: Iterable[Period],
) -> Iterator[Change]:
    """New counts and scores alone are no change."""
    new = {entry.period: entry for entry in after.entries}
    for day in sorted(days):
        was, now = old.get(day), new.get(day)
        if was and now and _words(was) != _words(now):
            yield Change("changed", was, now)
        elif bool(was) != bool(now):
            yield Change("added" if now else "removed", was, now)


def _words(entry: SavedEntry) -> list[object]:
    items = [line.item for line in entry.lines]
    notes = [note.shown for note in entry.notes]
    return [entry.text, entry.headline, notes, *((item.original, item.caption) for item in items)]
