"""Save a change to a timeline so that it can be undone, and undo it.

A Step node holds the timeline as it was, with only the entries that the change touched. Undoing
swaps that with the present, so the same node serves to redo.
"""

from dataclasses import dataclass, replace
from datetime import date

import msgspec

from tlgraph.graph.model import keys
from tlgraph.graph.model.edit import Upload
from tlgraph.graph.model.errors import ConflictError, NotFoundError
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.store.connection import Row, Transaction
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.timelines import changed_days, find_targets, write_timeline, write_uploads

MOST_STEPS = 200
_MOST_LINES = 2000
"""A change to more lines than this ends the history rather than bloating it."""


@dataclass(frozen=True)
class Step:
    number: int
    label: str
    undone: bool


@dataclass(frozen=True)
class History:
    undo: Step | None
    redo: Step | None


@dataclass(frozen=True)
class _Before:
    timeline: SavedTimeline
    days: set[date]


def read_history(story: StoredStory, name: str) -> History:
    steps = [Step(**row) for row in story.read("read/steps", name=name)]
    done, undone = ([step for step in steps if step.undone == side] for side in (False, True))
    return History(done[-1] if done else None, undone[0] if undone else None)


def save_change(
    story: LockedStory,
    before: SavedTimeline,
    after: SavedTimeline,
    label: str,
    upload: Upload | None = None,
) -> None:
    def write(transaction: Transaction) -> None:
        write_uploads(transaction, story.name, [upload] if upload else [])
        _write_changes(transaction, story.name, before, after)
        record_step(transaction, story.name, before, after, label)

    if after != before:
        story.change(write)


def record_step(
    transaction: Transaction, story: str, before: SavedTimeline, after: SavedTimeline, label: str
) -> None:
    if replace(after, created=before.created) == before:
        return
    state = _Before(*_touched(before, after))
    if sum(len(entry.lines) for entry in state.timeline.entries) > _MOST_LINES:
        transaction.run("write/forget_steps", story=story, name=before.name)
        return
    steps = transaction.run("read/steps", story=story, name=before.name)
    number = max((step["number"] for step in steps), default=0) + 1
    done = [step["number"] for step in steps if not step["undone"]]
    gone = {step["number"] for step in steps}.difference(done[1 - MOST_STEPS :])
    transaction.run("sweep/nodes", keys=[_key(story, before.name, old) for old in gone])
    step = {"timeline": before.name, "number": number, "label": label, "undone": False}
    key = _key(story, before.name, number)
    transaction.run("write/step", story=story, key=key, step=step | _properties(state))


def take_step(story: LockedStory, now: SavedTimeline, redo: bool, seen: int | None = None) -> Step:
    """Undo the latest change, or redo the latest undone. `seen` is the step that is meant."""
    history = read_history(story, now.name)
    step, verb = (history.redo, "redo") if redo else (history.undo, "undo")
    if step is None:
        raise NotFoundError(f"There is nothing to {verb} in '{now.name}'.")
    if seen not in (None, step.number):
        raise ConflictError(
            f"The timeline was changed elsewhere meanwhile. The next thing to {verb} is now: "
            f"{step.label}."
        )
    key = _key(story.name, now.name, step.number)
    stored = story.read("read/properties", key=key)[0]["properties"]
    state = msgspec.json.decode(stored["before"], type=_Before)
    others = [entry for entry in now.entries if entry.date not in state.days]
    then = state.timeline.with_entries(others)

    def write(transaction: Transaction) -> None:
        _write_changes(transaction, story.name, now, then)
        swapped = _properties(_Before(*_touched(now, then))) | {"undone": not redo}
        transaction.run("write/step", story=story.name, key=key, step=swapped)

    story.change(write)
    return step


def _write_changes(
    transaction: Transaction, story: str, before: SavedTimeline, after: SavedTimeline
) -> None:
    entries = _touched(after, before)[0].entries
    write_timeline(transaction, story, after, find_targets(transaction, story, entries))


def _touched(timeline: SavedTimeline, other: SavedTimeline) -> tuple[SavedTimeline, set[date]]:
    days = changed_days(timeline, other)
    return replace(timeline, entries=tuple(e for e in timeline.entries if e.date in days)), days


def _properties(state: _Before) -> Row:
    items = [line.item for entry in state.timeline.entries for line in entry.lines]
    return {
        "before": msgspec.json.encode(state).decode(),
        # A load must not sweep away a picture that an undo would bring back.
        "pictures": [item.content for item in items if item.kind == "p"],
    }


def _key(story: str, name: str, number: int) -> int:
    return keys.key(story, "step", name, number)
