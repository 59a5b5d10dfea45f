"""Upgrade a story from format 1: name its weights, and turn its JSON into entries and choices."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from tlgraph.graph.batches import batches
from tlgraph.graph.model import keys
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.serialize import timeline_from
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.model.story import ArticleVersion, StoredPicture
from tlgraph.graph.model.timeline import Item, items_of
from tlgraph.graph.store.choices import write_choices
from tlgraph.graph.store.connection import Row, Transaction
from tlgraph.graph.store.items import item_from, items_in
from tlgraph.graph.store.labels import article_label, picture_label
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.packing import pack_version
from tlgraph.graph.store.timelines import write_excerpts, write_timeline

_ARTICLES_A_BATCH = 2000


def upgrade(story: LockedStory) -> None:
    for batch in batches(story.read("migrate/2/read_articles"), _ARTICLES_A_BATCH):
        story.write("write/properties", rows=[new for row in batch for new in _relabelled(row)])
    story.write("migrate/2/name_weights")
    story.change(lambda transaction: _convert_timelines(transaction, story.name))


def _relabelled(row: Row) -> list[Row]:
    """The new properties of an article and its images. None removes an old one."""
    version = ArticleVersion(published=0, **row["version"])
    pictures = {key: StoredPicture(*picture) for _, key, *picture in sorted(row["pictures"])}
    article = dict.fromkeys(row["version"]) | {
        "key": version.key,
        "identity": version.short_id,
        "version": pack_version(version),
        "label": article_label(row["title"], row["lead"], list(pictures.values())),
    }
    return [article, *({"key": key, "label": picture_label(one)} for key, one in pictures.items())]


def _convert_timelines(transaction: Transaction, story: str) -> None:
    notes = keys.key(story, "notes")
    found = transaction.run("migrate/2/read_timelines", story=story, notes=notes)
    if not found:  # done before, or the story was being deleted
        return
    choices = json.loads(found[0]["choices"])
    for row in found[0]["timelines"]:
        _convert_timeline(transaction, row)
        choices.setdefault(row["name"], {})
    for name, chosen in choices.items():
        sides = {side: tuple(ids) for side, ids in chosen.items()}
        write_choices(transaction, story, name, Choices(**sides))
    done = [{"key": notes, "choices": None}, {"key": keys.key(story, "story"), "analysis": 1}]
    transaction.run("write/properties", rows=done)


def _convert_timeline(transaction: Transaction, row: Row) -> None:
    timeline = timeline_from(json.loads(row["document"]))
    stored = items_in(transaction.run("read/items", keys=row["items"]))
    found = {_signature(item): key for key, item in stored.items()}
    shown: dict[int, list[int]] = {}
    excerpts = {}
    for entry in timeline.entries:
        shown[entry.date.toordinal()] = day_keys = []
        for item in map(_as_stored, items_of(entry)):
            if (key := found.get(_signature(item))) is None:
                key = keys.key(timeline.story, "excerpt", asdict(item))
                excerpts[key] = item
            day_keys.append(key)
    transaction.run("write/forget_timelines", story=timeline.story, name=timeline.name)
    write_excerpts(transaction, timeline.story, excerpts)
    write_timeline(transaction, timeline, shown, row["revision"], row["neighbours"])


def _as_stored(item: Item) -> StoredItem:
    fields: Mapping[str, Any] = asdict(item)
    content = fields.get("digest") or fields.get("original") or fields["text"]
    return item_from({**fields, "kind": item.id[0], "content": content, "original": content})


def _signature(item: StoredItem) -> tuple[object, ...]:
    """Enough to tell an item from any other that the timeline shows."""
    return item.kind, item.article, item.content, item.before, item.path
