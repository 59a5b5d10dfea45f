"""Write and delete timelines: a Timeline node, its Entry nodes, and their edges to items."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any, NamedTuple, TypeAlias

from msgspec.json import encode

from tlgraph.graph.model import keys
from tlgraph.graph.model.edit import Upload
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import Line, SavedEntry
from tlgraph.graph.model.stored_item import ITEM_LABELS, StoredItem
from tlgraph.graph.store.changes import changes_key
from tlgraph.graph.store.choices import entry_key, write_choices
from tlgraph.graph.store.connection import Row, Transaction
from tlgraph.graph.store.items import differences, read_items
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.packing import pack_features
from tlgraph.graph.store.saved_timeline import AS_JSON, timeline_key
from tlgraph.graph.store.stored_story import Readable, StoryInTransaction
from tlgraph.text.dates.period import Period

_HEADER = ("name", "method", "created", "revision", "language", "picture_fit")
_OWN = ("id", "date", "precision", "score", "doubts", "text", "headline", "until", "moved_from")
_OWN_FLAGS = ("edited", "approved", "is_written")


class Target(NamedTuple):
    """The node that a line's SHOWS edge leads to, and what the line says differently."""

    key: int
    differences: Mapping[str, Any]


Targets: TypeAlias = Mapping[Period, Sequence[Target]]
"""For each day whose entry is to be written, a target for each line."""


def write_timeline(
    transaction: Transaction,
    story: str,
    timeline: SavedTimeline,
    targets: Targets,
) -> None:
    """Write the entries that have `targets`, leave its others as they are, and delete the rest."""
    name, key = timeline.name, timeline_key(story, timeline.name)
    header = {field: getattr(timeline, field) for field in _HEADER} | {
        **timeline.heading,
        "options": json.dumps(timeline.options),
        "coverage_articles": [day.articles for day in timeline.coverage],
    }
    entries = timeline.entries
    untouched = [[e.date, e.precision] for e in entries if e.period not in targets]
    transaction.run("write/forget_entries", story=story, name=name, untouched=untouched)
    transaction.run(
        "write/timeline",
        story=story,
        story_key=keys.key(story, "story"),
        key=key,
        timeline=header,
        covered=[day.date.isoformat() for day in timeline.coverage],
        entries=[
            _entry_row(story, name, e, targets[e.period]) for e in entries if e.period in targets
        ],
        order=[_order_row(story, name, entry) for entry in entries],
    )
    transaction.run("write/tells", story=story, name=name)
    write_choices(transaction, story, name, timeline.choices)
    _write_decisions(transaction, story, timeline)
    transaction.run("write/forget_excerpts", story=story)


def pictures_in(timeline: SavedTimeline) -> list[str]:
    """The digests of the pictures that a load must not sweep away, since they may come back."""
    return sorted({line.item.content for line in timeline.every_line() if line.item.is_picture})


def _write_decisions(transaction: Transaction, story: str, timeline: SavedTimeline) -> None:
    name = timeline.name
    lists = {one: encode(getattr(timeline, one)).decode() for one in ("latest", "inbox", "cuts")}
    decisions = [
        {name: value for name, value in vars(decision).items() if name != "period"}
        | {"date": decision.period.first, "precision": decision.period.precision}
        | {"key": keys.key(story, "decision", name, position), "position": position}
        | {"entry": encode(decision.entry).decode()}
        for position, decision in enumerate(timeline.decisions)
    ]
    transaction.run(
        "write/decisions",
        story=story,
        name=name,
        key=changes_key(story, name),
        changes=lists | {"pictures": pictures_in(timeline)},
        decisions=decisions,
    )


def write_neighbours(
    transaction: Transaction, name: str, neighbours: Sequence[tuple[int, int, float, int]]
) -> None:
    transaction.run("write/timeline_neighbours", name=name, neighbours=neighbours)


def find_targets(transaction: Transaction, story: str, entries: Collection[SavedEntry]) -> Targets:
    """Find each line's item by its article and its words. One that is gone gets an Excerpt."""
    items = {line.item for entry in entries for line in entry.every_line}
    found = locate(StoryInTransaction(transaction, story), items)
    stored = read_items(StoryInTransaction(transaction, story), found.values())
    targets = {item: Target(key, differences(item, stored[key])) for item, key in found.items()}
    excerpts = {keys.key(story, "excerpt", item.lasting): item for item in items - found.keys()}
    write_excerpts(transaction, story, excerpts)
    targets |= {item: Target(key, {}) for key, item in excerpts.items()}
    return {entry.period: [targets[line.item] for line in entry.every_line] for entry in entries}


def locate(story: Readable, items: Collection[StoredItem]) -> dict[StoredItem, int]:
    """The keys of those of the items that the story's articles hold."""
    articles, contents = list({i.article for i in items}), list({i.content for i in items})
    rows = story.read("read/locate", articles=articles, contents=contents, labels=ITEM_LABELS)
    known = {(row["article"], row["label"], row["content"]): row["key"] for row in rows}
    signatures = {item: (item.article, item.kind.label, item.content) for item in items}
    return {item: known[found] for item, found in signatures.items() if found in known}


def write_excerpts(transaction: Transaction, story: str, items: Mapping[int, StoredItem]) -> None:
    """Keep copies, under these keys, of items that entries show though no article holds them."""
    if items:
        rows = [item.lasting | {"key": key, "noun": item.kind.noun} for key, item in items.items()]
        transaction.save_nodes(story, "Excerpt", rows)


def write_uploads(transaction: Transaction, story: str, uploads: Iterable[Upload]) -> None:
    """Store pictures that no article need hold. A load sweeps away any that nothing shows."""
    for upload in uploads:
        key, features = keys.file_key(story, upload.digest), pack_features(upload.features)
        row = {"key": key, "digest": upload.digest, "data": upload.data, "features": features}
        transaction.run("write/files", story=story, files=[row])
        transaction.run("write/properties", rows=[{"key": key, "pending": None}])


def forget(story: LockedStory, name: str) -> None:
    """Remove a timeline, with its choices, decisions and history."""
    own, changes = {"story": story.name, "name": name}, changes_key(story.name, name)

    def write(transaction: Transaction) -> None:
        transaction.run("write/forget_entries", **own, untouched=[])
        transaction.run("write/forget_steps", **own)
        transaction.run("sweep/nodes", keys=[timeline_key(story.name, name), changes])
        transaction.run("write/forget_excerpts", story=story.name)

    story.change(write)


def _entry_row(story: str, name: str, entry: SavedEntry, targets: Sequence[Target]) -> Row:
    day = entry.period.number
    return {
        "day": keys.date_key(story, day) if entry.precision == "day" else None,
        "entry": {field: getattr(entry, field) for field in (*_OWN, *_OWN_FLAGS)}
        | {field: json.dumps(held) for field in AS_JSON if (held := getattr(entry, field))}
        | {field: getattr(entry, field) or None for field in ("links", "declined", "desk_notes")}
        | {"key": entry_key(story, name, day)}
        | {"moved_precision": entry.moved_from and entry.moved_precision}
        | (asdict(entry.reports) if entry.reports else {}),
        "items": [target.key for target in targets],
        "lines": [_edge(*pair) for pair in zip(entry.every_line, targets, strict=True)],
    }


def _order_row(story: str, name: str, entry: SavedEntry) -> Row:
    return {
        "key": entry_key(story, name, entry.period.number),
        "rank": entry.rank,
        "reference_dates": [day for day, _ in entry.references],
        "reference_counts": [count for _, count in entry.references],
    }


def _edge(line: Line, target: Target) -> Row:
    """The properties of a SHOWS edge, besides its position."""
    own = {f.name: getattr(line, f.name) or None for f in fields(line) if f.name != "item"}
    return {**target.differences, **own, "score": line.score}
