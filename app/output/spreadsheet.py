"""The timeline as CSV: one row for each headline, sentence and picture."""

from collections.abc import Iterator
from dataclasses import astuple
from typing import Any

from tlgraph.graph.model.timeline import Entry, Image, Timeline
from tlgraph.output.rows import csv_text

COLUMNS = (
    *("date", "rank", "day_score", "kind", "text", "source", "published", "url"),
    *("credit", "path", "score", "id", "article", "pinned", "story", "sample"),
    *("reporting_articles", "reporting_sources", "first_source", "doubts"),
)


def render(timeline: Timeline) -> str:
    story = {"story": timeline.story, "sample": timeline.sample}
    rows = [
        story
        | {"date": entry.date, "rank": entry.rank, "day_score": entry.score}
        | _reports(entry)
        | item
        for entry in timeline.entries
        for item in list(_items(entry)) or [{"kind": "day", "pinned": entry.pinned}]
    ]
    return csv_text(COLUMNS, rows)


def _reports(entry: Entry) -> dict[str, Any]:
    counts = astuple(entry.reports) if entry.reports else ()
    return dict(zip(COLUMNS[-4:-1], counts, strict=False)) | {"doubts": " ".join(entry.doubts)}


def _items(entry: Entry) -> Iterator[dict[str, Any]]:
    for item in filter(None, (entry.headline, *entry.sentences, *entry.images)):
        caption = {"text": item.caption} if isinstance(item, Image) else {}
        yield vars(item) | caption | {"kind": type(item).__name__.lower()}
