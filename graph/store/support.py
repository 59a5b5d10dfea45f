"""Compare an entry's typed words with the articles that they cite."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tlgraph.graph.model.saved_entry import Line, SavedEntry
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.stored_story import Readable
from tlgraph.graph.store.values import plain_value
from tlgraph.text.languages import language_of


def typed_parts(entry: SavedEntry) -> Iterator[tuple[str, str, Sequence[Line]]]:
    """Each part that an editor typed: its name in `unsupported`, its words and what it cites."""
    for part, words in (("headline", entry.headline), ("text", entry.text)):
        if words:
            yield part, words, [x for x in entry.lines if x.cited_by == part] or entry.lines
    for line in entry.every_line:
        if line.edited and not line.item.is_picture:
            # A note speaks of the entry's figure as well as its own source's.
            yield line.id_on(entry.period), line.shown, [line, *entry.lines * line.is_note]


def with_unsupported(
    story: Readable, entries: Sequence[SavedEntry], language: str
) -> list[SavedEntry]:
    """Note the numbers, names, dates and quotations that each entry's cited articles lack."""
    ids = {x.item.article for e in entries for _, _, lines in typed_parts(e) for x in lines}
    rows = plain_value(story.read("read/cited_articles", articles=list(ids))) if ids else []
    articles = {row["id"]: row for row in rows}
    return [replace(e, unsupported=dict(_lacking(e, articles, language))) for e in entries]


def _lacking(
    entry: SavedEntry, articles: Mapping[str, Row], language: str
) -> Iterator[tuple[str, list[str]]]:
    for part, words, lines in typed_parts(entry):
        from tlgraph.graph.checking.support import Cited, unsupported  # slow to import

        own = [articles[id_] for id_ in sorted({x.item.article for x in lines} & articles.keys())]
        cited = [Cited("\n".join(one["texts"]), one["published"], one["outlet"]) for one in own]
        # An article may since have been corrected, or have gone. That has a doubt of its own.
        kept = (line.item for line in lines if line.is_outdated)
        cited += [Cited(item.original, item.published, item.source) for item in kept]
        known = {name: aliases for one in own for name, aliases in one["named"]}
        if missing := unsupported(words, entry.date, cited, language_of(language), known):
            yield part, list(dict.fromkeys(one.words for one in missing))
