"""Write entries into a story whose articles may have changed since those entries were made."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tlgraph.graph.checking.notes import with_notes
from tlgraph.graph.model.patches import changed_entries
from tlgraph.graph.model.quoting import quoted
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import (
    NAME_CHANGED,
    SOURCE_CHANGED,
    SOURCE_DOUBTS,
    SOURCE_GONE,
    Line,
    SavedEntry,
)
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.store.changes import mark_articles_seen
from tlgraph.graph.store.connection import Transaction
from tlgraph.graph.store.items import read_items
from tlgraph.graph.store.stored_story import Readable, StoryInTransaction
from tlgraph.graph.store.support import with_unsupported
from tlgraph.graph.store.timelines import find_targets, locate, write_timeline


def write_changed(
    transaction: Transaction, story: str, before: SavedTimeline | None, after: SavedTimeline
) -> SavedTimeline:
    """Write what differs, and return the timeline as it was written."""
    entries = changed_entries(before, after) if before else after.entries
    entries = against_articles(transaction, story, entries, after.language)
    checked = {entry.period: entry for entry in entries}
    after = replace(after, entries=tuple(checked.get(e.period, e) for e in after.entries))
    write_timeline(transaction, story, after, find_targets(transaction, story, entries))
    return after


def against_articles(
    transaction: Transaction, story: str, entries: Sequence[SavedEntry], language: str
) -> list[SavedEntry]:
    """Note what the story's articles no longer say of these entries, or never did."""
    stored = StoryInTransaction(transaction, story)
    entries = _with_present_names(stored, _with_source_doubts(stored, entries), language)
    return with_unsupported(stored, entries, language)


def _with_present_names(
    story: Readable, entries: Sequence[SavedEntry], language: str
) -> list[SavedEntry]:
    """Mend a draft whose square brackets name someone whom the story no longer means there.

    An editor's entry gets a doubt instead.
    """
    naming = [x for e in entries for x in e.lines_as("sentence") if x.named and not x.is_outdated]
    found = locate(story, {line.item for line in naming}) if naming else {}
    stored = read_items(story, found.values())
    now = {item: replace(item, names=stored[key].names) for item, key in found.items()}
    wrong = [x for x in naming if x.item in now and not {*x.named} <= {*now[x.item].names}]

    def mended(entry: SavedEntry) -> SavedEntry:
        sound = [line for line in entry.lines if line not in wrong]
        if len(sound) == len(entry.lines):
            return entry
        lines = (x if x in sound else replace(x, item=now[x.item], named=()) for x in entry.lines)
        entry = replace(entry, lines=tuple(lines))
        return entry.with_doubt(NAME_CHANGED) if entry.is_kept else quoted(entry, language, sound)

    return [*map(mended, entries)]


def _with_source_doubts(story: Readable, entries: Sequence[SavedEntry]) -> list[SavedEntry]:
    """Give a doubt to each entry that has lost a source, and clear it if the source is back."""
    lines = [line for entry in entries for line in entry.every_line if line.item.article]
    if not lines:
        return list(entries)
    found = locate(story, {_sought(line) for line in lines})
    lost = list({line.item.article for line in lines if _sought(line) not in found})
    rows = story.read("read/article_ids", articles=lost) if lost else []
    back = [found[_sought(x)] for x in lines if x.is_outdated and _sought(x) in found]
    stored = read_items(story, back)
    present = {item: stored.get(key, item) for item, key in found.items()}
    return [_checked(entry, present, {row["article"] for row in rows}) for entry in entries]


def _sought(line: Line) -> StoredItem:
    """An outdated line is back only if its article has the very words that it prints."""
    return replace(line.item, content=line.item.original) if line.is_outdated else line.item


def _checked(
    entry: SavedEntry, present: Mapping[StoredItem, StoredItem], articles: Collection[str]
) -> SavedEntry:
    lines, had_lost = [], any(line.is_outdated for line in entry.every_line)
    for line in entry.every_line:
        item = present.get(_sought(line))
        if line.is_outdated and item:
            item = replace(item, **{name: getattr(line.item, name) for name in line.typed})
            if item.caption == line.item.caption:
                line = replace(line, item=item, is_outdated=False)
        elif line.item.article and not (item or line.is_outdated):
            line = replace(line, is_outdated=True)
            entry = entry.with_doubt(
                SOURCE_CHANGED if line.item.article in articles else SOURCE_GONE
            )
        lines.append(line)
    if had_lost and not any(line.is_outdated for line in lines):
        entry = replace(entry, doubts=tuple(d for d in entry.doubts if d not in SOURCE_DOUBTS))
    return entry.with_lines(lines)


def restore_timeline(transaction: Transaction, story: str, timeline: SavedTimeline) -> None:
    """Put a whole timeline into a story, from an export or as a copy."""
    noted = with_notes(StoryInTransaction(transaction, story), timeline, timeline, everywhere=True)
    write_changed(transaction, story, None, noted)
    mark_articles_seen(transaction, story, timeline.name)
