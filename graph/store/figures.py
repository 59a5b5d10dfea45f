"""Read the counts that a story follows, and the figures that were revised."""

from collections.abc import Sequence
from dataclasses import dataclass

from tlgraph.graph.model.choices import item_id
from tlgraph.graph.model.figures import Point, Quantity
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.stored_item import ItemKind
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.stored_story import Readable
from tlgraph.graph.store.values import plain_value


@dataclass(frozen=True)
class Revision:
    quantity: str
    old: float
    new: float
    words: str
    """The new figure, as it was put."""
    is_sure: bool
    """Sure enough to print."""
    stated: frozenset[tuple[str, str]]
    """The sentences that state the old figure, each as its article's short id and its words."""
    sources: Sequence[int]
    """The keys of those that state the new one, the plainest first."""


def read_quantities(story: Readable, name: str | None = None) -> list[Quantity]:
    """The most reported first, or only the one with that name."""

    def point(row: Row) -> Point:
        id_ = item_id(ItemKind.SENTENCE, row["published"].toordinal(), row["text"])
        numbers: Row = {field: _whole(row[field]) for field in ("value", "revises")}
        return Point(id=id_, **public(row) | numbers)

    rows = plain_value(story.read("read/quantities", name=name))
    return [Quantity(row["name"], tuple(map(point, row["points"]))) for row in rows]


def read_revisions(story: Readable, options: RankOptions) -> list[Revision]:
    """Each revised figure with its latest value, as far as the articles that count have it."""
    latest: dict[int, Row] = {}
    for row in plain_value(story.read("read/revisions")):
        row["sources"] = [key for key, *article in row["sources"] if options.counts(*article)]
        if row["sources"] and row["is_sure"] >= latest.get(row["old_key"], row)["is_sure"]:
            latest[row["old_key"]] = row
    found = []
    for row in latest.values():
        last = row
        while (later := latest.get(last["new_key"])) and later["is_sure"]:
            last = later
        stated = frozenset(map(tuple, row["stated"]))
        about = row["quantity"], row["old"], last["new"], last["words"], row["is_sure"]
        found.append(Revision(*about, stated, last["sources"]))
    return found


def read_revised_sentences(story: Readable) -> tuple[list[int], list[int]]:
    """The keys of the sentences that state a revised figure, and of those that state its heir."""
    [row] = story.read("read/revised_sentences")
    return row["revised"], row["settled"]


def _whole(value: float | None) -> float | None:
    return int(value) if value is not None and value % 1 == 0 else value
