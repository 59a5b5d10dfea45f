"""What the fact-check sheet says, a row at a time. Word, the workbook and the CSV lay it out."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from tlgraph.graph.model.findings import CHECK_LIMITS, CheckSheet
from tlgraph.graph.model.stored_item import SearchResult
from tlgraph.graph.model.timeline import (
    Citation,
    Entry,
    Image,
    Item,
    Note,
    Sentence,
    author_of,
    items_of,
    texts_of,
)
from tlgraph.output import labels
from tlgraph.output.attribution import credited_caption
from tlgraph.output.safety import safe_url

COLUMNS = ("date", "approved", "kind", "text", "source", "published", "url", "entry", "verdict")
WARNING_COLOUR = "FFF4CC"
_UNSEEN = "It does not see a flipped “not”, or a fact that is pinned on the wrong person."


@dataclass(frozen=True)
class Row:
    kind: str
    text: str
    source: str | None = None
    published: dt.date | None = None
    url: str | None = None
    """Safe to link to."""
    image: Image | None = None
    is_warning: bool = False


def top_rows(sheet: CheckSheet) -> Iterator[Row]:
    """What is said of the timeline as a whole."""
    timeline = sheet.timeline
    yield Row("limits", f"{CHECK_LIMITS} {_UNSEEN}", is_warning=True)
    if timeline.sample:
        yield Row("sample", labels.SAMPLE_NOTE, is_warning=True)
    if timeline.stale:
        yield Row("stale", labels.STALE_NOTE, is_warning=True)
    yield Row("title", labels.title(timeline))
    yield from (Row("intro", paragraph) for paragraph in labels.intro(timeline))


def entry_rows(sheet: CheckSheet, entry: Entry) -> Iterator[Row]:
    """What the entry prints and rests on, then its doubts, findings and desk notes."""
    for words in texts_of(entry):
        kind = type(words).__name__.lower()
        if words.edited or isinstance(words, Note):
            whose = f"{author_of(words)}’s " * words.edited
            yield Row(whose + kind, words.text)
            # Readers are not shown the articles that lack some of the words, but a checker is.
            yield from (_quoted("cited", one.text or one.url or "", one) for one in words.cites)
        else:
            yield _quoted(kind, words.text, words)
            if isinstance(words, Sentence) and words.original != words.text:
                yield Row("original", words.original)
    for image in entry.images:
        row = _quoted(
            "editor’s picture" if image.edited else "picture", credited_caption(image), image
        )
        yield replace(row, image=image, published=image.published if image.article else None)
    if not items_of(entry):
        yield Row("day", labels.EMPTY_DAY_NOTE)
    yield from (Row("doubt", doubt, is_warning=True) for doubt in entry.doubts)
    for finding in sheet.findings_of(entry):
        yield Row(finding.kind, finding.message, is_warning=True)
        yield from (_quoted("evidence", one.text, one) for one in finding.evidence)
    if notes := sheet.desk_notes.get(entry.id):
        yield Row("desk notes", notes)


def flat_rows(sheet: CheckSheet) -> Iterator[dict[str, Any]]:
    """Every row, with its entry's date, approval and id."""
    yield from map(vars, top_rows(sheet))
    for entry in sheet.timeline.entries:
        days = " to ".join(map(str, dict.fromkeys((entry.period, labels.last_period(entry)))))
        own = {"date": days, "approved": "yes" if entry.approved else "no", "entry": entry.id}
        yield from (own | vars(row) for row in entry_rows(sheet, entry))


def _quoted(kind: str, text: str, origin: Item | Citation | SearchResult) -> Row:
    return Row(kind, text, labels.source_name(origin), origin.published, safe_url(origin.url))
