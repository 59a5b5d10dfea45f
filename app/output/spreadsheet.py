"""The timeline as CSV: one row for each headline, sentence, note and picture."""

from dataclasses import astuple
from typing import Any

from tlgraph.graph.model.timeline import (
    Citation,
    Entry,
    Image,
    Item,
    Note,
    Timeline,
    Words,
    items_of,
)
from tlgraph.output.attribution import attribution
from tlgraph.output.rows import csv_text
from tlgraph.output.safety import safe_text

_REPORTS = ("reporting_articles", "reporting_sources", "first_source")
COLUMNS = (
    *("date", "rank", "day_score", "kind", "text", "source", "published", "url"),
    *("credit", "path", "score", "id", "article", "pinned", "story", "sample"),
    *_REPORTS,
    *("doubts", "until", "edited", "cites", "alt", "day_edited", "day_approved"),
    *("timeline_title", "timeline_intro", "timeline_language", "precision", "unsupported"),
    "written_by",
)


def render(timeline: Timeline) -> str:
    story = {
        "story": timeline.story,
        "sample": timeline.sample,
        "timeline_title": timeline.title,
        "timeline_intro": timeline.intro,
        "timeline_language": timeline.language,
    }
    rows = [
        story | _day(entry) | cells
        for entry in timeline.entries
        for cells in [_item(item, entry, timeline.language) for item in items_of(entry)]
        or [{"kind": "day", "pinned": entry.pinned}]
    ]
    return csv_text(COLUMNS, rows)


def _day(entry: Entry) -> dict[str, Any]:
    counts = astuple(entry.reports) if entry.reports else ()
    return dict(zip(_REPORTS, counts, strict=False)) | {
        "date": entry.date,
        "precision": entry.precision,
        "until": entry.until,
        "rank": entry.rank,
        "day_score": entry.score,
        "doubts": " ".join(entry.doubts),
        "day_edited": entry.edited,
        "day_approved": entry.approved,
    }


def _item(item: Item, entry: Entry, language: str) -> dict[str, Any]:
    cells = vars(item) | {"kind": type(item).__name__.lower()}
    if isinstance(item, Image):
        cells["text"] = item.caption
    if isinstance(item, Words):
        cells["cites"] = "\n".join(map(_citation, item.cites))
        cells["unsupported"] = "\n".join(item.unsupported)
        cells["url"] = None if item.unsupported else item.url
    # Whoever prints `text` beside `source` must not get a byline.
    if item.edited or isinstance(item, Note):
        cells |= {"source": attribution(item, entry, language).text(), "published": None}
    return cells


def _citation(cited: Citation) -> str:
    parts = (cited.source, cited.published, cited.text and f"“{cited.text}”", cited.url)
    return safe_text(" · ".join(str(part) for part in parts if part))
