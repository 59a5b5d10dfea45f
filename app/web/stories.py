"""The lists of stories and of their sources, and the changes that they can ask for."""

from collections import defaultdict
from typing import Any, Literal

from msgspec import Struct

from tlgraph.api import ConflictError, RankOptions
from tlgraph.web.actions import Answer, Nothing
from tlgraph.web.rendering import address, render
from tlgraph.web.workspace import Session

NEW_TIMELINE_DAYS = 15


def stories_values(session: Session) -> dict[str, Any]:
    timelines = defaultdict(list)
    for summary in session.graph.timelines():
        timelines[summary.story].append(summary)
    return {"stories": [(one, timelines[one.name]) for one in session.graph.stories()]}


def stories(session: Session) -> str:
    return render(session, "stories.html", **stories_values(session))


def has_timeline(session: Session) -> bool:
    return (session.story, session.name) in ((t.story, t.name) for t in session.graph.timelines())


def create(session: Session, asked: Nothing) -> Answer:
    if has_timeline(session):
        raise ConflictError(
            f"'{session.story}' already has a timeline '{session.name}'. Choose another name."
        )
    session.graph.rank(session.story, RankOptions(dates=NEW_TIMELINE_DAYS), name=session.name)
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


def sources_values(session: Session) -> dict[str, Any]:
    return stories_values(session) | {
        "sources": session.graph.sources(session.story, all=True),
        "loads": session.graph.loads(session.story),
        "outlets": session.graph.outlets(session.story),
        "spellings": session.graph.outlet_spellings(session.story),
    }


def sources(session: Session) -> str:
    return render(session, "sources.html", **sources_values(session))


class OneSource(Struct):
    source: str


def forget(session: Session, asked: OneSource) -> Answer:
    [gone] = session.graph.forget(session.story, asked.source)
    return {"note": f"Updates no longer read {gone.location}"}


def delete_source(session: Session, asked: OneSource) -> Answer:
    session.graph.delete(session.story, source=asked.source)
    return {"note": "Removed the source and its articles"}


class Renaming(Struct):
    outlets: list[str]
    to: str


def rename_outlets(session: Session, asked: Renaming) -> Answer:
    session.graph.rename_outlets(session.story, asked.outlets, asked.to)
    return {"note": f"Renamed to “{asked.to}”" if asked.to else "Took the name back"}


class UndoLoad(Struct):
    redo: bool = False


def undo_load(session: Session, asked: UndoLoad) -> Answer:
    label = session.graph.undo(session.story, load=True, redo=asked.redo)
    return {"note": f"{'Redid' if asked.redo else 'Undid'}: {label}"}
