"""Turn a saved timeline into the one that readers and programs see."""

import datetime as dt
from collections.abc import Collection
from typing import Any

from tlgraph.graph.model.choices import ItemKind, item_id
from tlgraph.graph.model.saved import Line, SavedEntry, SavedTimeline, Words
from tlgraph.graph.model.timeline import (
    Citation,
    Entry,
    Headline,
    Image,
    Reference,
    Sentence,
    Timeline,
)

_KINDS: dict[Words, ItemKind] = {"text": "s", "headline": "h"}


def printed_timeline(saved: SavedTimeline, story: str, sample: bool, revision: str) -> Timeline:
    days = {entry.date for entry in saved.entries}
    return Timeline(
        story=story,
        method=saved.method,
        entries=tuple(printed_entry(entry, saved.choices.pinned) for entry in saved.entries),
        name=saved.name,
        **saved.heading,
        language=saved.language,
        created=saved.created,
        options=saved.options,
        coverage=saved.coverage,
        references=tuple(
            Reference(entry.date, target, frequency)
            for entry in saved.entries
            for target, frequency in entry.references
            if target in days
        ),
        picture_fit=saved.picture_fit,
        sample=sample,
        stale=saved.revision != revision,
    )


def printed_entry(entry: SavedEntry, pinned: Collection[str] = ()) -> Entry:
    """The entry as readers see it.

    `pinned` holds item ids and days in ISO form.
    """
    day = entry.date
    headlines = [
        Headline(text=line.text or line.item.original, **_common(line, day, pinned))
        for line in entry.lines_as("headline")
    ]
    sentences = [_sentence(line, day, pinned) for line in entry.lines_as("sentence")]
    if entry.headline:
        headlines = [Headline(**_editors_words(entry, "headline"))]
    if entry.text:
        first = next((line.item for line in entry.lines if line.cited_by == "text"), None)
        original = first.original if first and first.kind != "p" else ""
        sentences = [Sentence(original=original, **_editors_words(entry, "text"))]
    return Entry(
        date=day,
        score=entry.score,
        rank=entry.rank,
        headline=headlines[0] if headlines else None,
        sentences=tuple(sentences),
        images=tuple(printed_picture(line, day, pinned) for line in entry.lines_as("picture")),
        pinned=day.isoformat() in pinned,
        reports=entry.reports,
        doubts=entry.doubts,
        until=entry.until,
        edited=entry.edited,
        approved=entry.approved,
    )


def printed_picture(line: Line, day: dt.date, pinned: Collection[str] = ()) -> Image:
    item = line.item
    return Image(
        digest=item.content,
        path=item.path,
        caption=item.caption or None,
        credit=item.credit or None,
        alt=line.alt,
        edited=line.edited,
        **_common(line, day, pinned),
    )


def words_id(entry: SavedEntry, words: Words) -> str:
    """The id of the editor's text or headline."""
    return item_id(_KINDS[words], entry.date.toordinal(), getattr(entry, words) or "")


def _sentence(line: Line, day: dt.date, pinned: Collection[str]) -> Sentence:
    item = line.item
    return Sentence(
        text=line.text or item.original,
        original=item.original,
        before=item.before,
        after=item.after,
        title=item.title,
        **_common(line, day, pinned),
    )


def _common(line: Line, day: dt.date, pinned: Collection[str]) -> dict[str, Any]:
    item, id_ = line.item, line.id_on(day)
    return {
        "id": id_,
        "score": line.score,
        "published": item.published,
        "article": item.article,
        "source": item.source,
        "url": item.url,
        "pinned": id_ in pinned,
    }


def _editors_words(entry: SavedEntry, words: Words) -> dict[str, Any]:
    cites = [_citation(line, entry.date) for line in entry.lines if line.cited_by == words]
    cites += [Citation(url=link) for link in entry.links if words == "text"]
    first = cites[0] if cites else Citation()
    return {
        "id": words_id(entry, words),
        "text": getattr(entry, words),
        "score": 1.0,
        "published": first.published or entry.date,
        "article": first.article or "",
        "source": first.source,
        "url": first.url,
        "edited": True,
        "cites": tuple(cites),
    }


def _citation(line: Line, day: dt.date) -> Citation:
    item = line.item
    return Citation(
        id=line.id_on(day),
        text=item.caption if item.kind == "p" else item.original,
        source=item.source,
        url=item.url,
        published=item.published,
        article=item.article,
        title=item.title,
    )
