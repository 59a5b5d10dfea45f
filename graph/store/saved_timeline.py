"""Read a saved timeline from its entries and the items that they show."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, replace
from operator import itemgetter

from tlgraph.graph.model import keys
from tlgraph.graph.model.stored_item import Line, StoredItem, entry_of
from tlgraph.graph.model.timeline import Coverage, Entry, Reference, Reports, Timeline
from tlgraph.graph.store.choices import listed
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.items import item_from, read_items
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.timelines import timeline_key
from tlgraph.graph.store.values import plain_value


def read_timeline(story: StoredStory, name: str) -> Timeline | None:
    rows = story.read(
        "read/timeline", key=timeline_key(story.name, name), story_key=keys.key(story.name, "story")
    )
    if not rows:
        return None
    row = plain_value(rows[0])
    stored, entries = row["timeline"], sorted(row["entries"], key=itemgetter("date"))
    items = read_items(story, [line["key"] for entry in entries for line in entry["lines"]])
    pinned, days = listed(entries, "pinned"), {entry["date"] for entry in entries}
    references = (
        Reference(entry["date"], *reference)
        for entry in entries
        for reference in zip(entry["reference_dates"], entry["reference_counts"], strict=True)
    )
    return Timeline(
        story=story.name,
        method=stored["method"],
        entries=tuple(_entry(entry, items, pinned) for entry in entries),
        name=name,
        created=stored["created"],
        options=json.loads(stored["options"]),
        coverage=tuple(map(Coverage, stored["coverage_dates"], stored["coverage_articles"])),
        references=tuple(reference for reference in references if reference.target in days),
        picture_fit=stored.get("picture_fit"),
        sample=row["sample"],
        stale=row["stale"],
    )


def _entry(stored: Row, items: Mapping[int, StoredItem], pinned: Collection[str]) -> Entry:
    entry = entry_of(stored["date"], stored["rank"], stored["score"], _lines(stored, items), pinned)
    reports = None
    if "first_published" in stored:
        counts = stored["articles"], stored["sources"]
        reports = Reports(*counts, stored.get("first"), stored["first_published"])
    return replace(entry, reports=reports, doubts=tuple(stored.get("doubts", ())))


def _lines(entry: Row, items: Mapping[int, StoredItem]) -> Iterator[Line]:
    """An edge that was added without a position comes last."""
    for line in sorted(entry["lines"], key=lambda line: line.get("position", float("inf"))):
        # The edge holds whatever the entry printed that its source no longer says.
        item = item_from((line["excerpt"] or asdict(items[line["key"]])) | line)
        yield Line(item, line.get("score", 0.0), line.get("text"), line.get("as_sentence", False))
