"""Turn a saved timeline into the one that readers and programs see, without its cuts."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from tlgraph.graph.model.choices import item_id
from tlgraph.graph.model.decisions import Cut
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import Line, OwnWords, SavedEntry, entry_id
from tlgraph.graph.model.stored_item import ItemKind, StoredItem
from tlgraph.graph.model.timeline import (
    Citation,
    Entry,
    Headline,
    Image,
    Note,
    Reference,
    Reports,
    Sentence,
    Timeline,
)
from tlgraph.text.dates.period import Period

_KINDS: dict[OwnWords, ItemKind] = {"text": ItemKind.SENTENCE, "headline": ItemKind.HEADLINE}


def printed_timeline(saved: SavedTimeline, story: str, sample: bool, revision: str) -> Timeline:
    days, cuts = {entry.period for entry in saved.entries}, _cuts(saved)
    entries = (_without(cuts, entry) for entry in saved.entries) if cuts else saved.entries
    return Timeline(
        story=story,
        method=saved.method,
        entries=tuple(printed_entry(entry, saved.choices.pinned) for entry in entries),
        name=saved.name,
        **public(saved.heading),
        language=saved.language,
        created=saved.created,
        options=saved.options,
        coverage=saved.coverage,
        references=tuple(
            Reference(entry.date, target, frequency)
            for entry in saved.entries
            for target, frequency in entry.references
            if Period.of(target) in days
        ),
        picture_fit=saved.picture_fit,
        sample=sample,
        stale=saved.revision != revision,
    )


def printed_entry(entry: SavedEntry, pinned: Collection[str] = ()) -> Entry:
    """The entry as readers see it, with no secret in any address.

    `pinned` holds item ids and days in ISO form.
    """
    day = entry.period
    headlines = [
        Headline(text=line.shown, **_common(line, day, pinned))
        for line in entry.lines_as("headline")
    ]
    sentences = [_sentence(entry, line, pinned) for line in entry.lines_as("sentence")]
    if entry.headline:
        headlines = [Headline(**_editors_words(entry, "headline"))]
    if entry.text:
        first = next((line.item for line in entry.lines if line.cited_by == "text"), None)
        original = first.original if first and not first.is_picture else ""
        sentences = [Sentence(original=original, **_editors_words(entry, "text"))]
    printed = Entry(
        id=entry.id or entry_id((), day),
        date=entry.date,
        precision=entry.precision,
        score=entry.score,
        rank=entry.rank,
        headline=headlines[0] if headlines else None,
        sentences=tuple(sentences),
        images=tuple(_picture(line, day, pinned) for line in entry.lines_as("picture")),
        notes=tuple(Note(**_reworded(entry, note, ())) for note in entry.notes),
        pinned=str(day) in pinned,
        reports=_reports(entry),
        doubts=entry.doubts,
        until=entry.until,
        edited=entry.edited,
        approved=entry.approved,
    )
    return public(printed)


def _reports(entry: SavedEntry) -> Reports | None:
    """They count the first source's event, and would belie words that cite more than that."""
    cited = {x.item.article: x.item.source for x in entry.lines if x.cited_by == "text"}
    counts, outlets = entry.reports, {*cited.values()} - {None}
    if counts and (len(cited) > counts.articles or len(outlets) > counts.sources):
        return None
    return counts


def words_id(entry: SavedEntry, words: OwnWords) -> str:
    """The id of the editor's text or headline."""
    return item_id(_KINDS[words], entry.period.number, getattr(entry, words) or "")


def as_cut(item: StoredItem) -> Cut:
    return Cut(item.article, item.original, item.is_headline)


def _cuts(saved: SavedTimeline) -> list[Cut]:
    """What was cut or removed, unless an entry has it after all."""
    removed = (one.entry for one in saved.decisions if one.entry and one.verdict == "removed")
    items = (line.item for entry in removed for line in entry.lines if not line.item.is_picture)
    shown = {line.item.original for entry in saved.entries for line in entry.lines}
    cuts = (cut for cut in (*saved.cuts, *map(as_cut, items)) if cut.text not in shown)
    return sorted(cuts, key=lambda cut: -len(cut.text))


def _without(cuts: Collection[Cut], entry: SavedEntry) -> SavedEntry:
    def passage(text: str) -> str:
        if not (found := [cut.text for cut in cuts if cut.text in text]):
            return text
        return re.sub(f"(?:(?:{'|'.join(map(re.escape, found))}) ?)+", "… ", text).strip()

    def cleaned(item: StoredItem) -> StoredItem:
        title = item.title or ""
        is_cut = any(c.text in title or (c.is_headline and c.article == item.article) for c in cuts)
        before, after = passage(item.before).lstrip("… "), passage(item.after).rstrip("… ")
        return replace(item, before=before, after=after, title=None if is_cut else item.title)

    return entry.with_lines(replace(line, item=cleaned(line.item)) for line in entry.every_line)


def _picture(line: Line, day: Period, pinned: Collection[str]) -> Image:
    item = line.item
    return Image(
        digest=item.content,
        path=item.path,
        caption=item.caption or None,
        credit=item.credit or None,
        alt=line.alt,
        **_common(line, day, pinned),
    )


def _sentence(entry: SavedEntry, line: Line, pinned: Collection[str]) -> Sentence:
    item, common = line.item, _common(line, entry.period, pinned)
    if line.edited:
        return Sentence(original=item.original, **_reworded(entry, line, pinned))
    passage: dict[str, Any] = {"before": item.before, "after": item.after, "title": item.title}
    return Sentence(text=line.shown, original=item.original, **common | passage)


def _reworded(entry: SavedEntry, line: Line, pinned: Collection[str]) -> dict[str, Any]:
    """The fields of words that rest on their line's item, and do not quote it."""
    return _common(line, entry.period, pinned) | {
        "text": line.shown,
        "cites": (_citation(line, entry.period),) if line.item.article else (),
        "unsupported": _unsupported(entry, line.id_on(entry.period)),
        "written_by": "editor" if line.edited else None,
    }


def _unsupported(entry: SavedEntry, part: str) -> tuple[str, ...]:
    return () if entry.approved else tuple(entry.unsupported.get(part, ()))


def _common(line: Line, day: Period, pinned: Collection[str]) -> dict[str, Any]:
    item, id_ = line.item, line.id_on(day)
    return {
        "id": id_,
        "score": line.score,
        "published": item.published,
        "article": item.article,
        "source": item.source,
        "url": item.url,
        "pinned": id_ in pinned,
        "edited": line.edited,
    }


def _editors_words(entry: SavedEntry, words: OwnWords) -> dict[str, Any]:
    cites = [_citation(line, entry.period) for line in entry.lines if line.cited_by == words]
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
        "unsupported": _unsupported(entry, words),
        "written_by": entry.written_by.get(words, "editor"),
    }


def citations(entry: SavedEntry) -> tuple[Citation, ...]:
    """What its typed text rests on."""
    cited = (line for line in entry.lines if line.cited_by == "text")
    return public(tuple(_citation(line, entry.period) for line in cited))


def _citation(line: Line, day: Period) -> Citation:
    item = line.item
    return Citation(
        id=line.id_on(day),
        text=item.caption if item.is_picture else item.original,
        source=item.source,
        url=item.url,
        published=item.published,
        article=item.article,
        title=item.title,
    )
