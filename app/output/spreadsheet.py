"""The timeline as CSV: one row for each headline, sentence and picture."""

from collections.abc import Iterator
from typing import Any

from tlgraph.graph.model.timeline import Entry, Image, Timeline
from tlgraph.output.rows import csv_text

COLUMNS = (
    *("date", "rank", "day_score", "kind", "text", "source", "published", "url"),
    *("credit", "path", "score", "id", "article", "pinned", "story", "sample"),
)


def render(timeline: Timeline) -> str:
    story = {"story": timeline.story, "sample": timeline.sample}
    rows = [
        story | {"date": entry.date, "rank": entry.rank, "day_score": entry.score} | item
        for entry in timeline.entries
        for item in list(_items(entry)) or [{"kind": "day", "pinned": entry.pinned}]
    ]
    return csv_text(COLUMNS, rows)


def _items(entry: Entry) -> Iterator[dict[str, Any]]:
    for item in filter(None, (entry.headline, *entry.sentences, *entry.images)):
        caption = {"text": item.caption} if isinstance(item, Image) else {}
        yield vars(item) | caption | {"kind": type(item).__name__.lower()}
