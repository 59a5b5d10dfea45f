"""The changes that the page can ask for. Each takes its own fields of the request's JSON."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from tlgraph.arguments import as_day, as_range
from tlgraph.edits import as_edit, as_heading
from tlgraph.graph.editing.entries import edit_entry
from tlgraph.graph.editing.timelines import check_is_new, set_heading
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.timeline import Timeline
from tlgraph.graph.store.history import take_step
from tlgraph.output.labels import counted
from tlgraph.web.following import Review, review_change, update
from tlgraph.web.loading import Load, load
from tlgraph.web.rendering import address
from tlgraph.web.workspace import Session

Answer: TypeAlias = dict[str, Any]

_NEW_TIMELINE_DAYS = 15


class EntryChange(Struct):
    day: str
    edit: dict[str, Any] = {}
    """The keywords of `TLGraph.entry`."""
    seen: str | None = None
    batch: str | None = None
    """The upload that holds its new photo."""


def change_entry(session: Session, asked: EntryChange) -> Answer:
    day, uploads = as_day(asked.day), session.workspace.uploads
    photo = next(uploads.batch(asked.batch).folder.glob("*"), None) if asked.batch else None
    # The page never names a file on this machine, so its own `image` is overruled.
    edit = as_edit(asked.edit | {"image": photo})
    with session.changing() as (story, saved):
        entry = edit_entry(story, saved, day, edit, asked.seen).entry_on(edit.move or day)
    if asked.batch:
        uploads.discard(asked.batch)
    return {"seen": entry.version, "day": str(entry.date)} if entry else {}


class HeadingChange(Struct):
    field: Literal["title", "intro"]
    text: str
    seen: str | None = None


def change_heading(session: Session, asked: HeadingChange) -> Answer:
    words = {asked.field: asked.text}
    heading = as_heading(words.get("title"), words.get("intro"))
    with session.changing() as (story, saved):
        set_heading(story, saved, heading, asked.seen)
    return {"seen": heading[asked.field] or ""}


class Extras(Struct):
    hidden: list[str]


def choose_extras(session: Session, asked: Extras) -> Answer:
    with session.changing() as (story, saved):
        set_heading(story, saved, as_heading(None, None, asked.hidden))
    return {}


class Undo(Struct):
    redo: bool = False
    step: int | None = None


def undo(session: Session, asked: Undo) -> Answer:
    with session.changing() as (story, saved):
        step = take_step(story, saved, asked.redo, asked.step)
    return {"note": f"{'Redid' if asked.redo else 'Undid'}: {step.label}"}


class Controls(Struct):
    """An empty one goes back to its default."""

    dates: int = RankOptions.dates
    start: str = ""
    end: str = ""
    focus: str = ""


def rank(session: Session, asked: Controls) -> Answer:
    start, end = as_range(asked.start, asked.end)
    focus = asked.focus.strip() or None
    return _rank_with(session, dates=asked.dates, start=start, end=end, focus=focus)


class Outlets(Struct):
    outlets: list[str] = []
    only: bool = False


def choose_outlets(session: Session, asked: Outlets) -> Answer:
    if asked.only and not asked.outlets:
        raise InputError("Tick at least one outlet to use.")
    only, without = (asked.outlets, []) if asked.only else ([], asked.outlets)
    return _rank_with(session, sources=only, without_sources=without)


def _rank_with(session: Session, **changed: object) -> Answer:
    before = session.graph.show(session.story, session.name)
    options = RankOptions.from_json(before.options | changed)
    after = session.graph.rank(session.story, options, name=session.name)
    return {"note": _difference(before, after)}


class Nothing(Struct):
    pass


def create(session: Session, asked: Nothing) -> Answer:
    with session.store.existing(session.story) as story:
        check_is_new(story, session.name)
    session.graph.rank(session.story, RankOptions(dates=_NEW_TIMELINE_DAYS), name=session.name)
    return {"go": address("/", story=session.story, name=session.name)}


class Copy(Struct):
    to: str


def copy(session: Session, asked: Copy) -> Answer:
    session.graph.copy(session.story, session.name, asked.to.strip())
    return {"note": f"Copied to “{asked.to.strip()}”"}


class Deletion(Struct):
    what: Literal["story", "timeline"]


def delete(session: Session, asked: Deletion) -> Answer:
    name = session.name if asked.what == "timeline" else None
    session.graph.delete(session.story, name=name)
    return {"note": f"Deleted “{name or session.story}”"}


_ACTIONS: dict[str, tuple[type[Struct], Callable[[Session, Any], Answer]]] = {
    "entry": (EntryChange, change_entry),
    "heading": (HeadingChange, change_heading),
    "extras": (Extras, choose_extras),
    "undo": (Undo, undo),
    "rank": (Controls, rank),
    "outlets": (Outlets, choose_outlets),
    "update": (Nothing, update),
    "review": (Review, review_change),
    "create": (Nothing, create),
    "copy": (Copy, copy),
    "delete": (Deletion, delete),
    "load": (Load, load),
}


def action_named(name: str) -> tuple[type[Struct], Callable[[Session, Any], Answer]]:
    if name not in _ACTIONS:
        raise InputError(f"There is no action '{name}'. Use one of: {', '.join(_ACTIONS)}.")
    return _ACTIONS[name]


def _difference(before: Timeline, after: Timeline) -> str:
    old, new = ({entry.date for entry in timeline.entries} for timeline in (before, after))
    parts = [
        f"{counted(len(days), 'day')} {what}"
        for days, what in ((new - old, "added"), (old - new, "taken out"))
        if days
    ]
    return f"Ranked again: {', '.join(parts) or 'the same days'}"
