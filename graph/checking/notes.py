"""Give an entry that prints a revised figure a note which says so."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tlgraph.graph.model.decisions import Change, Cut
from tlgraph.graph.model.inbox import inbox_order
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import Line, SavedEntry, entry_id
from tlgraph.graph.store.figures import Revision, read_revisions
from tlgraph.graph.store.items import read_items
from tlgraph.graph.store.stored_story import Readable
from tlgraph.text.languages import language_of
from tlgraph.text.numbers import find_numbers

_NOTE = "The count given here as {old} was later revised to {new}."
_NOTE_OUTLIVED = "Its note is on a figure that it no longer prints."
_TELLING = 100
"""A smaller number is too common to be taken for a figure by its value alone."""


def numbers_in(text: str, language: str) -> dict[float, str]:
    """Each number, with the words for it."""
    found = find_numbers(text, language_of(language))
    return {one.value: text[one.start : one.end] for one in found}


def printed_figures(entry: SavedEntry, language: str) -> dict[float, str]:
    return numbers_in(" | ".join(text for text, _ in _parts(entry)), language)


def prints_old_figure(
    entry: SavedEntry, revision: Revision, language: str, by_value: bool = False
) -> bool:
    """Whether it prints that very figure, and not just the same number, without the new one.

    Only a quoted sentence is known to state a figure. Other words do if one of the entry's
    articles does, or with `by_value` if the number is a telling one.
    """
    articles = {article for article, _ in revision.stated}
    is_likely = not articles.isdisjoint(line.item.article for line in entry.lines)
    is_likely |= by_value and revision.old >= _TELLING
    has_old = any(
        revision.old in numbers_in(text, language)
        for text, quoted in _parts(entry)
        if (quoted in revision.stated if quoted else is_likely)
    )
    return has_old and not (
        revision.new >= _TELLING and revision.new in printed_figures(entry, language)
    )


def with_notes(
    story: Readable, before: SavedTimeline | None, after: SavedTimeline, everywhere: bool = False
) -> SavedTimeline:
    """Bring up to date the notes of the entries that changed, or else `everywhere`.

    An editor's entry gains a note only with the edit that brings its figure. Any other waits.
    """
    options, language = RankOptions.from_json(after.options), after.language
    revisions = [one for one in read_revisions(story, options) if one.is_sure]
    earlier = {entry.id: entry for entry in before.entries} if before else {}
    untouched = {e.id for e in after.entries if not everywhere and e == earlier.get(e.id)}
    earlier = {entry.id: entry for entry in (before.taken_out if before else ())} | earlier
    ids, changed = {entry.id for entry in after.entries}, list[SavedEntry]()
    inbox = [c for c in after.inbox if c.kind != "noted" or (c.old and c.old.id in untouched)]
    for entry in (entry for entry in after.entries if entry.id not in untouched):
        due, waiting = list(_due(story, entry, revisions, language)), list[Line]()
        if old := entry.is_kept and earlier.get(entry.id):
            known = {one.old for one in revisions if prints_old_figure(old, one, language)}
            waiting = [x for x in due if x.revision[0] in known and not entry.has_settled(x)]
        if not (old and entry.as_read == old.as_read):
            changed.append(entry := _with_only(entry, due, waiting, language))
        if waiting:
            id_ = entry_id(ids, entry.id, [note.revision for note in waiting])
            offer = replace(SavedEntry.blank(entry.period), id=id_, notes=tuple(waiting))
            inbox.append(Change("noted", entry, offer))
    after = replace(after.with_entries(changed), inbox=tuple(sorted(inbox, key=inbox_order)))
    return after.with_cuts(_in_context(changed, revisions, language))


def _with_only(
    entry: SavedEntry, due: Sequence[Line], waiting: Sequence[Line], language: str
) -> SavedEntry:
    """The entry with the notes that are due, and any that an editor worded."""
    wanted, to_replace = {note.revision for note in due}, {note.revision[:1] for note in waiting}
    staying = [
        note
        for note in entry.notes
        if note.edited
        or note.revision[:1] in to_replace
        or (note.revision in wanted and not note.is_outdated)
    ]
    doubts = tuple(doubt for doubt in entry.doubts if doubt != _NOTE_OUTLIVED)
    entry = replace(entry, notes=tuple(staying), doubts=doubts)
    figures = {note.revision[0] for note in staying if note.revision}
    if figures and not (entry.approved or figures <= printed_figures(entry, language).keys()):
        entry = entry.with_doubt(_NOTE_OUTLIVED)
    new = (note for note in due if not (note in waiting or entry.has_settled(note)))
    return replace(entry, notes=(*staying, *new))


def _due(
    story: Readable, entry: SavedEntry, revisions: Sequence[Revision], language: str
) -> Iterator[Line]:
    printed = {one.old: one for one in revisions if prints_old_figure(entry, one, language)}
    for revision in printed.values():
        [item] = read_items(story, revision.sources[:1]).values()
        old = printed_figures(entry, language)[revision.old]
        text = language_of(language).phrases.get(_NOTE, _NOTE).format(new=revision.words, old=old)
        yield Line(item, 1.0, text, is_note=True, revision=(revision.old, revision.new))


def _in_context(
    entries: Sequence[SavedEntry], revisions: Sequence[Revision], language: str
) -> Iterator[Cut]:
    """The passage around a quotation has no room for a note, so it loses a revised figure."""
    for item in (line.item for entry in entries for line in entry.lines):
        for revision in revisions:
            stated = [text for article, text in revision.stated if article == item.article]
            yield from (Cut(item.article, x) for x in stated if x in item.before + item.after)
            if stated and item.title and revision.old in numbers_in(item.title, language):
                yield Cut(item.article, item.title, is_headline=True)


def _parts(entry: SavedEntry) -> Iterator[tuple[str, tuple[str, str] | None]]:
    """Each text that it prints, and for a quoted sentence its article and its own words."""
    yield from ((words, None) for words in (entry.headline, entry.text) if words)
    for line in entry.lines:
        item = line.item
        if item.is_picture:
            yield (item.caption or "") * (not line.cited_by), None
        elif not line.cited_by:
            yield (
                line.shown,
                None if line.edited or item.is_headline else (item.article, item.content),
            )
