"""Read a saved timeline from its entries and the items that they show."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, fields, replace
from datetime import date
from typing import Any

from msgspec.json import decode

from tlgraph.graph.model import keys
from tlgraph.graph.model.decisions import Change, Cut, Decision
from tlgraph.graph.model.printing import printed_timeline
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import Line, SavedEntry
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.model.timeline import Coverage, Reports, Timeline
from tlgraph.graph.store.changes import changes_key
from tlgraph.graph.store.choices import choices_of, period_in
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.items import item_from, read_items
from tlgraph.graph.store.stored_story import Readable
from tlgraph.graph.store.values import plain_value

AS_JSON = ("picture_words", "unsupported", "written_by")
"""The fields of an entry that are maps, which no property can hold."""


def timeline_key(story: str, name: str) -> int:
    return keys.key(story, "timeline", name)


def read_timeline(story: Readable, name: str) -> Timeline | None:
    row = _read(story, name)
    if row is None:
        return None
    return printed_timeline(_saved(story, row), story.name, row["sample"], row["revision"])


def read_saved(story: Readable, name: str) -> SavedTimeline | None:
    row = _read(story, name)
    return None if row is None else _saved(story, row)


def read_all_saved(story: Readable) -> list[SavedTimeline]:
    names = story.read("read/timeline_names", key=keys.key(story.name, "story"))
    return [saved for row in names if (saved := read_saved(story, row["name"]))]


def _read(story: Readable, name: str) -> Row | None:
    rows = story.read(
        "read/timeline",
        key=timeline_key(story.name, name),
        story_key=keys.key(story.name, "story"),
        changes_key=changes_key(story.name, name),
    )
    return plain_value(rows[0]) if rows else None


def _saved(story: Readable, row: Row) -> SavedTimeline:
    stored, entries = row["timeline"], sorted(row["entries"], key=period_in)
    items = read_items(story, [line["key"] for entry in entries for line in entry["lines"]])
    lists = {name: text or "[]" for name, text in row["lists"].items()}
    covered = map(date.fromisoformat, stored["coverage_dates"])
    return SavedTimeline(
        **_known(SavedTimeline, stored) | {"options": json.loads(stored["options"])},
        coverage=tuple(map(Coverage, covered, stored["coverage_articles"])),
        entries=tuple(_entry(entry, items) for entry in entries),
        choices=choices_of([*entries, *row["left_out"]]),
        decisions=tuple(map(_decision, row["decisions"])),
        latest=decode(lists["latest"], type=tuple[Change, ...]),
        inbox=decode(lists["inbox"], type=tuple[Change, ...]),
        cuts=decode(lists["cuts"], type=tuple[Cut, ...]),
    )


def _decision(stored: Row) -> Decision:
    entry = decode(stored["entry"], type=SavedEntry | None)
    return Decision(**_known(Decision, stored | {"entry": entry, "period": period_in(stored)}))


def _entry(stored: Row, items: Mapping[int, StoredItem]) -> SavedEntry:
    reports = None
    if "first_published" in stored:
        counts = stored["articles"], stored["sources"]
        reports = Reports(*counts, stored.get("first"), stored["first_published"])
    references = zip(stored["reference_dates"], stored["reference_counts"], strict=True)
    parsed = {name: json.loads(stored.get(name, "{}")) for name in AS_JSON}
    known = _known(SavedEntry, stored | parsed | {"lines": None})
    entry = SavedEntry(**known, reports=reports, references=tuple(references))
    return entry.with_lines(_lines(stored, items))


def _lines(entry: Row, items: Mapping[int, StoredItem]) -> Iterator[Line]:
    """An edge that was added without a position comes last."""
    has_headline = False
    for line in sorted(entry["lines"], key=lambda line: line.get("position", float("inf"))):
        # The edge holds whatever the entry printed that its source no longer says.
        item = item_from((line["excerpt"] or asdict(items[line["key"]])) | line)
        found = Line(item, **_known(Line, line))
        if has_headline and found.role == "headline":
            found = replace(found, as_sentence=True)
        has_headline |= found.role == "headline"
        yield found


def _known(kind: type[Any], properties: Row) -> Row:
    values = ((field.name, properties.get(field.name)) for field in fields(kind))
    return {name: tuple(v) if isinstance(v, list) else v for name, v in values if v is not None}
