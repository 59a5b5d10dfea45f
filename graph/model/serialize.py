"""A timeline as JSON values and back. The same form is printed and saved in Neo4j."""

import datetime as dt
import json
from dataclasses import asdict
from typing import Any

from tlgraph.graph.model.timeline import (
    Citation,
    Coverage,
    Entry,
    Headline,
    Image,
    Reference,
    Reports,
    Sentence,
    Timeline,
)


def plain(value: Any) -> Any:
    """A dataclass as dicts and lists, with days in ISO form."""
    return json.loads(json.dumps(asdict(value), default=lambda day: day.isoformat()))


def timeline_from(document: dict[str, Any]) -> Timeline:
    day = dt.date.fromisoformat
    parsed: dict[str, Any] = {
        "created": dt.datetime.fromisoformat(document["created"]),
        "entries": tuple(_entry_from(entry) for entry in document["entries"]),
        "coverage": tuple(Coverage(day(c["date"]), c["articles"]) for c in document["coverage"]),
        "references": tuple(
            Reference(day(r["source"]), day(r["target"]), r["frequency"])
            for r in document["references"]
        ),
    }
    return Timeline(**document | parsed)


def day_or_none(text: str | None) -> dt.date | None:
    return dt.date.fromisoformat(text) if text else None


def _entry_from(entry: dict[str, Any]) -> Entry:
    def dated(item: dict[str, Any]) -> dict[str, Any]:
        cites = {"cites": tuple(Citation(**dated(cited)) for cited in item.get("cites", ()))}
        return (
            item
            | {"published": day_or_none(item["published"])}
            | (cites if "cites" in item else {})
        )

    parsed: dict[str, Any] = {
        "date": dt.date.fromisoformat(entry["date"]),
        "headline": entry["headline"] and Headline(**dated(entry["headline"])),
        "sentences": tuple(Sentence(**dated(item)) for item in entry["sentences"]),
        "images": tuple(Image(**dated(item)) for item in entry["images"]),
        "doubts": tuple(entry.get("doubts", ())),
        "until": day_or_none(entry.get("until")),
    }
    if reports := entry.get("reports"):
        published = dt.date.fromisoformat(reports["first_published"])
        parsed["reports"] = Reports(**reports | {"first_published": published})
    return Entry(**entry | parsed)
