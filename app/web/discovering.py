"""The page of an archive's stories and threads, and the changes that it can ask for."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from msgspec import Struct

from tlgraph.api import Discovered, NotFoundError, RankOptions, with_threads
from tlgraph.output.figure_chart import sparkline
from tlgraph.output.labels import counted
from tlgraph.output.reports import no_groups
from tlgraph.web.actions import Answer, Nothing
from tlgraph.web.messages import worded
from tlgraph.web.rendering import address, render
from tlgraph.web.stories import NEW_TIMELINE_DAYS
from tlgraph.web.workspace import Session

_LISTED, _FOUND = 300, 20


def values(session: Session, query: Mapping[str, str]) -> dict[str, Any]:
    """With a `group`, its articles, and any others that hold the `words`."""
    graph, story = session.graph, session.story
    found, stories = graph.discover(story), graph.stories()
    own = next(one for one in stories if one.name == story)
    shown = {"found": found, "nothing": no_groups(own), "sparkline": sparkline}
    shown |= {"stories": [(one, ()) for one in stories], "words": query.get("words", "").strip()}
    if not query.get("group"):
        return shown | {"group": None}
    group, asked = _named(found, query["group"]), {"story": story, "words": shown["words"]}
    inside = graph.query("group-articles", asked | {"name": group.id, "limit": _LISTED})
    others = graph.query("articles", asked | {"limit": _LISTED + _FOUND}) if shown["words"] else []
    ids = {row["article"] for row in inside}
    outside = [row for row in others if row["article"] not in ids][:_FOUND]
    return shown | {"group": group, "inside": inside, "outside": outside}


def discovered(session: Session, query: Mapping[str, str]) -> str:
    return render(session, "discovered.html", **values(session, query))


class OneGroup(Struct):
    group: str


def draft_story(session: Session, asked: OneGroup) -> Answer:
    """Take it as a story of its own, unless that is done, and open its timeline."""
    graph, group = session.graph, _named(session.graph.discover(session.story), asked.group)
    name = next(iter(group.taken_as), _unused(group.name, {one.name for one in graph.stories()}))
    if not group.taken_as:
        graph.take(session.story, group.id, name)
    if (name, "main") not in {(one.story, one.name) for one in graph.timelines()}:
        graph.rank(name, RankOptions(dates=NEW_TIMELINE_DAYS))
    return {"go": address("/", story=name, name="main")}


def draft_thread(session: Session, asked: OneGroup) -> Answer:
    graph, story = session.graph, session.story
    group = _named(graph.discover(story), asked.group)
    names = {one.name for one in graph.timelines() if one.story == story}
    if group.name in names and graph.show(story, group.name).options.get("thread") == group.id:
        return {"go": address("/", story=story, name=group.name)}
    name = _unused(group.name, names)
    graph.rank(story, RankOptions(dates=NEW_TIMELINE_DAYS, thread=group.id), name=name)
    return {"go": address("/", story=story, name=name)}


class Renaming(OneGroup):
    to: str


def rename_group(session: Session, asked: Renaming) -> Answer:
    session.graph.rename_discovered(session.story, asked.group, asked.to)
    return {"note": f"Renamed to “{asked.to}”"}


class Joining(Struct):
    groups: list[str]


def join_groups(session: Session, asked: Joining) -> Answer:
    session.graph.join_discovered(session.story, asked.groups)
    return {"note": f"Joined {len(asked.groups)} stories"}


class Move(Struct):
    article: str
    to: str = ""


def move_article(session: Session, asked: Move) -> Answer:
    session.graph.move_articles(session.story, asked.article, asked.to)
    return {"note": "Moved the article in" if asked.to else "Moved the article out"}


def update_archive(session: Session, asked: Nothing) -> Answer:
    report, *_ = session.graph.update(session.story)
    new = ", ".join(one.name for one in report.new_stories)
    parts = [counted(report.loaded.added, "new article"), new and f"New stories: {new}"]
    return {"note": ". ".join(filter(None, [*parts, *map(worded, report.problems)]))}


def _named(found: list[Discovered], id_: str) -> Discovered:
    if group := next((one for one in with_threads(found) if one.id == id_), None):
        return group
    raise NotFoundError("The archive no longer has that story.")


def _unused(name: str, names: set[str]) -> str:
    candidates = (f"{name[:190]} {number}" if number > 1 else name for number in count(1))
    return next(one for one in candidates if one not in names)
