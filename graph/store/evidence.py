"""Read what a story knows of the items that a timeline shows, for checking it."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.timelines import locate
from tlgraph.graph.store.values import plain_value
from tlgraph.text.dates.period import Period

_RETOLD = 0.5
"""The least cosine at which a sentence with no date is taken to retell an earlier event."""


class StatedFigure(NamedTuple):
    quantity: str
    value: float
    day: date
    conflicts: Sequence[tuple[str, int]]
    """Other outlets' figures for its day: the words, and the key of a sentence that has them."""
    earlier: Sequence[tuple[date, float, str, int]]
    """The quantity's earlier figures, in order: the day and the value, and then the same."""


class Evidence(NamedTuple):
    key: int
    named: Sequence[date]
    """The days that it names."""
    reported: Sequence[Period]
    """When the events that it reports happened."""
    recalled: tuple[date, int] | None
    """An earlier event that it tells of again: its day, and the key of a report."""
    figures: Sequence[StatedFigure]


def read_evidence(story: StoredStory, items: Collection[StoredItem]) -> dict[StoredItem, Evidence]:
    """An item that no article holds any longer has none."""
    item_keys = locate(story, items)
    rows = plain_value(story.read("read/evidence", keys=list(item_keys.values()), alike=_RETOLD))
    found = {row["key"]: _evidence(row) for row in rows}
    return {item: found[key] for item, key in item_keys.items()}


def count_outlets(story: StoredStory) -> int:
    return int(story.read("read/outlet_count")[0]["outlets"])


def _evidence(row: Row) -> Evidence:
    reported = [Period.of(*pair) for pair in row["reported"]]
    figures = [StatedFigure(**one) for one in row["figures"]]
    return Evidence(row["key"], row["named"], reported, next(iter(row["recalled"]), None), figures)
