"""Knight Lab's TimelineJS JSON (timeline.knightlab.com/docs/json-format.html). Its text is HTML."""

import html
from pathlib import Path
from typing import Any

from tlgraph.graph.model.timeline import Entry, Item, Timeline
from tlgraph.output import labels, pictures
from tlgraph.output.safety import safe_json, safe_text, safe_url


def render(timeline: Timeline, folder: Path | None) -> str:
    notes = [labels.summary(timeline)] + [labels.SAMPLE_NOTE] * timeline.sample
    title = {
        "headline": _escaped(labels.title(timeline)),
        "text": "".join(f"<p>{note}</p>" for note in notes),
    }
    events = [_slide(entry, folder) for entry in timeline.entries]
    return safe_json({"title": {"text": title}, "events": events})


def _slide(entry: Entry, folder: Path | None) -> dict[str, Any]:
    day = entry.date
    headline = _escaped(entry.headline.text) if entry.headline else labels.long_day(day)
    paragraphs = [_cited(sentence.text, sentence, entry) for sentence in entry.sentences]
    if entry.headline and not paragraphs:
        paragraphs = [_source(entry.headline, entry)]
    slide = {
        "unique_id": f"day-{day}",
        "start_date": {"year": day.year, "month": day.month, "day": day.day},
        "text": {"headline": headline, "text": "".join(f"<p>{p}</p>" for p in paragraphs)},
        "autolink": False,  # Or TimelineJS would make links of addresses in the articles' text.
    }
    if entry.images:
        image = entry.images[0]  # A slide holds one.
        slide["media"] = {
            "url": pictures.linked(image, folder),
            "caption": _escaped(image.caption or ""),
            "credit": _escaped(image.credit) if image.credit else _source(image, entry),
        }
    return slide


def _cited(text: str, item: Item, entry: Entry) -> str:
    source = _source(item, entry)
    return f"{_escaped(text)} ({source})" if source else _escaped(text)


def _source(item: Item, entry: Entry) -> str:
    words, url = _escaped(labels.attribution(item, entry.date)), safe_url(item.url)
    return f'<a href="{html.escape(url)}">{words}</a>' if url else words


def _escaped(text: str) -> str:
    return html.escape(safe_text(text))
