"""The page's update button, and its review of what an update or a ranking changed."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from tlgraph.arguments import as_day
from tlgraph.graph.editing.reviews import close_review, open_changes, review
from tlgraph.graph.model.changes import ChangeKind
from tlgraph.output.changes import summary
from tlgraph.output.labels import counted
from tlgraph.web.rendering import render
from tlgraph.web.workspace import Session


def update(session: Session, asked: object) -> dict[str, Any]:
    [report] = session.graph.update(session.story)
    session.messages.warnings += report.problems
    found = next((one for one in report.timelines if one.name == session.name), None)
    if found:
        articles = report.loaded.added + len(report.loaded.replaced)
        news = f"{counted(articles, 'new article')}: " if articles else "Updated: "
        return {"note": news + summary(found), "has_changes": bool(found.counts)}
    if report.succeeded and session.graph.show(session.story, session.name).stale:
        return {"note": "This update was undone. “Redo” or “Rank again” takes the articles in."}
    if report.sources_read or report.problems:
        return {"note": "Nothing is new"}
    return {"note": "The story has no feed to read. Add its address, or files, under “Stories”."}


class Review(Struct):
    """Without a `kind`, it closes the review as the timeline stands."""

    kind: ChangeKind | None = None
    day: str = ""
    accept: bool = True
    replace: bool = False


def review_change(session: Session, asked: Review) -> dict[str, Any]:
    with session.changing() as (story, saved):
        if asked.kind:
            review(story, saved, asked.kind, as_day(asked.day), asked.accept, asked.replace)
        else:
            close_review(story, saved)
    return {}


def changes(session: Session, query: Mapping[str, str]) -> str:
    return render(session, "panels/changes.html", changes=session.read(open_changes))
