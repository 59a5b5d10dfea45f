"""Read the stories and threads that an archive holds, and which stories were taken from others."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import msgspec

from tlgraph.graph.model import keys
from tlgraph.graph.model.groups import Discovered, unknown_group
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.sources import StoredSource
from tlgraph.graph.model.story import SubgraphKind
from tlgraph.graph.store.connection import Connection, Row
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.stored_story import StoredStory

_COVERAGE_PARTS, _STRAYS = 14, 100


class StoredGroup(NamedTuple):
    id: str
    name: str
    parent: str | None
    short_ids: Sequence[str]


class Taken(NamedTuple):
    story: str
    source: StoredSource

    @property
    def parent(self) -> str:
        return str(self.source.options["story"])

    @property
    def group(self) -> str:
        return str(self.source.options["take"])


def read_group_ids(story: StoredStory) -> set[str]:
    return set(story.read("read/group_ids")[0]["ids"])


def read_members(story: StoredStory) -> dict[str, Sequence[str]]:
    """By the id of each story and thread, its articles' short ids."""
    return {row["id"]: row["short_ids"] for row in story.read("read/group_members", id=None)}


def read_group(story: StoredStory, id_: str) -> StoredGroup:
    """The story or thread with that id, or the story that it was joined to."""
    for row in story.read("read/group_members", id=state_of(story).rulings.joined.get(id_, id_)):
        return StoredGroup(*(row[name] for name in StoredGroup._fields))
    raise unknown_group(story.name, id_)


def read_ranked_groups(story: StoredStory) -> set[str]:
    """The ids of the stories and threads that have a timeline."""
    rows = story.read("read/timeline_options", key=keys.key(story.name, "story"))
    return {id_ for row in rows if (id_ := msgspec.json.decode(row["options"]).get("thread"))}


def read_followed(story: StoredStory) -> dict[str, list[str]]:
    """What `followed_articles` gave at the last load."""
    for row in story.read("read/packed_days", kind=SubgraphKind.FOLLOWED):
        return msgspec.json.decode(row["packed"], type=dict[str, list[str]])
    return {}


def read_following(story: StoredStory, id_: str) -> set[str]:
    """The short ids of the articles that a group's timeline counts, and its taken story has."""
    id_ = state_of(story).rulings.joined.get(id_, id_)
    return {*(read_followed(story).get(id_) or read_group(story, id_).short_ids)}


def read_discovered(story: StoredStory) -> list[Discovered]:
    """The stories with their threads, biggest first."""
    state, rows = state_of(story), story.read("read/groups")
    every = sorted(day for row in rows for day in row["days"])
    if not every:
        return []
    # One old article must not squeeze all the others into the last part.
    first, last = (date.fromisoformat(every[at]) for at in (len(every) // _STRAYS, -1))
    span = (last - first).days + 1
    parts, joined = min(span, _COVERAGE_PARTS), state.rulings.joined
    taken = read_taken_from(story.connection, story.name)
    followers = [(joined.get(t.group, t.group), t.story) for t in taken if t.source.is_followed]

    def discovered(row: Row) -> Discovered:
        days = [*map(date.fromisoformat, row["days"])]
        counts = Counter(max((day - first).days, 0) * parts // span for day in days)
        return Discovered(
            id=row["id"],
            name=public(row["name"]),
            first=days[0],
            last=days[-1],
            headline=public(row["headline"]),
            articles=public(tuple(row["ids"])),
            coverage=tuple(counts[part] for part in range(parts)),
            taken_as=tuple(name for id_, name in followers if id_ == row["id"]),
            thread_of=row["parent"],
            threads=tuple(map(discovered, under.get(row["id"], ()))),
        )

    under: dict[str | None, list[Row]] = {}
    for row in rows:
        under.setdefault(row["parent"], []).extend([row] if row["days"] else [])
    return [*map(discovered, under.get(None, ()))]


def read_taken(connection: Connection) -> list[Taken]:
    """Every story that was taken from another, whether or not it still follows that."""
    rows = connection.read("read/taken")
    return [Taken(r["story"], msgspec.json.decode(r["packed"], type=StoredSource)) for r in rows]


def read_taken_from(connection: Connection, archive: str) -> list[Taken]:
    return [one for one in read_taken(connection) if one.parent == archive]
