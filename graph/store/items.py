"""Read sentences, headlines and pictures with their sources."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from tlgraph.graph.model import keys
from tlgraph.graph.model.choices import item_id
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.stored_item import ITEM_LABELS, ItemKind, SearchResult, StoredItem
from tlgraph.graph.store.stored_story import Readable, StoredStory
from tlgraph.graph.store.values import plain_value
from tlgraph.text.dates.period import Period

_FIELDS = [field.name for field in fields(StoredItem)]
_SENTENCES_AROUND = (-2, -1, 1, 2)


def read_items(story: Readable, item_keys: Iterable[int]) -> dict[int, StoredItem]:
    rows = [
        {"key": key, "around": [keys.sentence_after(key, steps) for steps in _SENTENCES_AROUND]}
        for key in item_keys
    ]
    items = {}
    for row in story.read("read/items", rows=rows, labels=ITEM_LABELS) if rows else ():
        around = {side: " ".join(row[side]) for side in ("before", "after")}
        parsed = {"kind": ItemKind.of_label(row["label"]), "names": dict(row["names"])}
        items[row["key"]] = item_from(row | around | parsed)
    return items


def as_result(item: StoredItem, under: Period | None = None) -> SearchResult:
    """The item as a search gives it, under a period or else the day on which it was published."""
    day = under or Period.of(item.published)
    text = item.caption or "" if item.is_picture else item.original
    said = text, item.source, item.url, day.precision
    id_ = item_id(item.kind, day.number, item.content)
    return public(SearchResult(id_, item.kind.noun, day.first, item.published, *said))


def read_file(story: StoredStory, digest: str) -> bytes | None:
    """The bytes of a picture, or None if the story no longer has it."""
    rows = story.read("read/file", key=keys.file_key(story.name, digest))
    return rows[0]["data"] if rows else None


def differences(old: StoredItem, new: StoredItem) -> dict[str, Any]:
    """What an entry must remember of the old item. Its id follows the new content."""
    now = new.lasting | {"content": old.content}
    return {name: value for name, value in old.lasting.items() if value != now[name]}


def item_from(properties: Mapping[str, Any]) -> StoredItem:
    known = {name: properties[name] for name in _FIELDS if properties.get(name) is not None}
    return StoredItem(**plain_value(known) | {"kind": ItemKind(known["kind"])})
