"""Write and delete timelines: a Timeline node, its Entry nodes, and their edges to items."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, fields, replace
from datetime import date
from typing import Any, NamedTuple, TypeAlias

from tlgraph.graph.model import keys
from tlgraph.graph.model.edit import Upload
from tlgraph.graph.model.saved import Line, SavedEntry, SavedTimeline
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.store.changes import changes_key
from tlgraph.graph.store.choices import choices_in, entry_key, write_choices
from tlgraph.graph.store.connection import Row, Transaction
from tlgraph.graph.store.items import differences, items_in
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.packing import pack_features
from tlgraph.graph.store.saved_timeline import timeline_key
from tlgraph.graph.store.scores import replace_scores

_HEADER = ("name", "method", "created", "revision", "language", "picture_fit")
_OWN = ("date", "score", "doubts", "text", "headline", "until", "moved_from", "edited", "approved")


class Target(NamedTuple):
    """The node that a line's SHOWS edge leads to, and what the line says differently."""

    key: int
    differences: Mapping[str, Any]


Targets: TypeAlias = Mapping[date, Sequence[Target]]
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
    untouched = [entry.date for entry in entries if entry.date not in targets]
    transaction.run("write/forget_entries", story=story, name=name, untouched=untouched)
    transaction.run(
        "write/timeline",
        story=story,
        story_key=keys.key(story, "story"),
        key=key,
        timeline=header,
        covered=[day.date.isoformat() for day in timeline.coverage],
        entries=[_entry_row(story, name, e, targets[e.date]) for e in entries if e.date in targets],
        order=[_order_row(story, name, entry) for entry in entries],
    )
    transaction.run("write/tells", story=story, name=name)
    write_choices(transaction, story, name, timeline.choices)
    transaction.run("write/forget_excerpts", story=story)


def write_neighbours(
    transaction: Transaction, name: str, neighbours: Sequence[tuple[int, int, float, int]]
) -> None:
    transaction.run("write/timeline_neighbours", name=name, neighbours=neighbours)


def changed_days(before: SavedTimeline, after: SavedTimeline) -> set[date]:
    """The days whose entries came, went, or differ in more than their place among the others."""
    old, new = (
        {entry.date: replace(entry, rank=0, references=()) for entry in timeline.entries}
        for timeline in (before, after)
    )
    return {day for day in old.keys() | new.keys() if old.get(day) != new.get(day)}


def find_targets(transaction: Transaction, story: str, entries: Collection[SavedEntry]) -> Targets:
    """Find each line's item by its article and its words. One that is gone gets an Excerpt."""
    items = {line.item for entry in entries for line in entry.lines}
    found = locate(transaction, story, items)
    stored = items_in(transaction.run("read/items", keys=list(found.values())))
    targets = {item: Target(key, differences(item, stored[key])) for item, key in found.items()}
    excerpts = {keys.key(story, "excerpt", asdict(item)): item for item in items - found.keys()}
    write_excerpts(transaction, story, excerpts)
    targets |= {item: Target(key, {}) for key, item in excerpts.items()}
    return {entry.date: [targets[line.item] for line in entry.lines] for entry in entries}


def locate(
    transaction: Transaction, story: str, items: Collection[StoredItem]
) -> dict[StoredItem, int]:
    """The keys of those of the items that the story's articles hold."""
    articles, contents = list({i.article for i in items}), list({i.content for i in items})
    rows = transaction.run("read/locate", story=story, articles=articles, contents=contents)
    known = {(row["article"], row["kind"], row["content"]): row["key"] for row in rows}
    signatures = {item: (item.article, item.kind, item.content) for item in items}
    return {item: known[found] for item, found in signatures.items() if found in known}


def write_excerpts(transaction: Transaction, story: str, items: Mapping[int, StoredItem]) -> None:
    """Keep copies, under these keys, of items that entries show though no article holds them."""
    if items:
        rows = [asdict(item) | {"key": key} for key, item in items.items()]
        transaction.run("write/excerpts", story=story, rows=rows)


def write_uploads(transaction: Transaction, story: str, uploads: Iterable[Upload]) -> None:
    """Store pictures that no article need hold. A load sweeps away any that nothing shows."""
    for upload in uploads:
        key, features = keys.file_key(story, upload.digest), pack_features(upload.features)
        row = {"key": key, "digest": upload.digest, "data": upload.data, "features": features}
        transaction.run("write/files", story=story, files=[row])
        transaction.run("write/properties", rows=[{"key": key, "pending": None}])


def forget_all(transaction: Transaction, story: str) -> None:
    """Remove every timeline and score. The editor's choices stay."""
    choices = choices_in(transaction.run("read/choices", story=story))
    _forget(transaction, story, choices.keys() | _names(transaction, story))
    for timeline, chosen in choices.items():
        write_choices(transaction, story, timeline, chosen)
    replace_scores(transaction, story)


def forget(story: LockedStory, name: str) -> None:
    """Remove a timeline, its choices and its history."""
    story.change(lambda transaction: _forget(transaction, story.name, [name]))


def _names(transaction: Transaction, story: str) -> set[str]:
    rows = transaction.run("read/timeline_names", key=keys.key(story, "story"))
    return {row["name"] for row in rows}


def _forget(transaction: Transaction, story: str, names: Iterable[str]) -> None:
    for name in names:
        transaction.run("write/forget_entries", story=story, name=name, untouched=[])
        transaction.run("write/forget_steps", story=story, name=name)
        transaction.run("sweep/nodes", keys=[timeline_key(story, name), changes_key(story, name)])
    transaction.run("write/forget_excerpts", story=story)


def _entry_row(story: str, name: str, entry: SavedEntry, targets: Sequence[Target]) -> Row:
    day = entry.date.toordinal()
    return {
        "day": keys.date_key(story, day),
        "entry": {field: getattr(entry, field) for field in _OWN}
        | {"key": entry_key(story, name, day), "links": entry.links or None}
        | (asdict(entry.reports) if entry.reports else {}),
        "items": [target.key for target in targets],
        "lines": [_edge(*pair) for pair in zip(entry.lines, targets, strict=True)],
    }


def _order_row(story: str, name: str, entry: SavedEntry) -> Row:
    return {
        "key": entry_key(story, name, entry.date.toordinal()),
        "rank": entry.rank,
        "reference_dates": [day for day, _ in entry.references],
        "reference_counts": [count for _, count in entry.references],
    }


def _edge(line: Line, target: Target) -> Row:
    """The properties of a SHOWS edge, besides its position."""
    own = {f.name: getattr(line, f.name) or None for f in fields(line) if f.name != "item"}
    return {**target.differences, **own, "score": line.score}
