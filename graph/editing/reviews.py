"""Accept or dismiss what a ranking or an update did to a timeline."""

from dataclasses import replace
from datetime import date

from tlgraph.graph.model.changes import Change, ChangeKind
from tlgraph.graph.model.errors import ConflictError
from tlgraph.graph.model.saved import SavedEntry, SavedTimeline
from tlgraph.graph.store.changes import read_changes, write_changes
from tlgraph.graph.store.history import save_change
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.stored_story import StoredStory


def open_changes(story: StoredStory, timeline: SavedTimeline) -> list[Change]:
    """The latest changes that are still so, and that no editor has seen to."""
    return [c for c in read_changes(story, timeline.name) if _is_open(c, timeline)]


def review(
    story: LockedStory,
    timeline: SavedTimeline,
    kind: ChangeKind,
    day: date,
    accept: bool,
    may_replace: bool,
) -> None:
    """Accept or dismiss one change. Accepting adds a suggestion; dismissing takes another back."""
    changes = read_changes(story, timeline.name)
    meant = (c for c in changes if (c.kind, c.entry.date) == (kind, day) and _is_open(c, timeline))
    if (change := next(meant, None)) is None:
        raise ConflictError(f"That change to {day} was overtaken meanwhile.")
    if accept == (kind == "suggested"):
        if (now := timeline.entry_on(day)) and now.is_kept and not may_replace:
            raise ConflictError(f"An editor has worked on {day}. Check it, and accept again.")
        wanted = change.new if accept else change.old
        label = f"{'Accept' if accept else 'Dismiss'} {day.day} {day:%B %Y}"
        save_change(story, timeline, _with_entry(timeline, day, wanted), label)
    else:
        _mark(
            story, timeline.name, [replace(c, reviewed=c.reviewed or c is change) for c in changes]
        )


def close_review(story: LockedStory, timeline: SavedTimeline) -> None:
    """Accept the changes that are left, and dismiss the suggestions."""
    changes = read_changes(story, timeline.name)
    _mark(story, timeline.name, [replace(change, reviewed=True) for change in changes])


def _is_open(change: Change, timeline: SavedTimeline) -> bool:
    now = timeline.entry_on(change.entry.date)
    is_seen_to = change.kind != "suggested" and now is not None and now.is_kept
    return change.holds_in(timeline) and not (change.reviewed or is_seen_to)


def _with_entry(timeline: SavedTimeline, day: date, entry: SavedEntry | None) -> SavedTimeline:
    """The editor chose it, so the next update must leave it."""
    chosen = [replace(entry, edited=True, references=())] if entry else []
    choices = timeline.choices.with_day(day, removed=entry is None)
    return replace(timeline.with_entries(chosen, without=[day]), choices=choices)


def _mark(story: LockedStory, name: str, changes: list[Change]) -> None:
    story.change(lambda transaction: write_changes(transaction, story.name, name, changes))
