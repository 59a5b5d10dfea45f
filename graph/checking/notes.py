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


def printed_figures(entry: SavedEntry, language: str) -> dict[float, str]:
    """Every number that the entry prints, with the words for it."""
    return {value: words for text, _ in _parts(entry) for value, words in _numbers(text, language)}


def prints_old_figure(entry: SavedEntry, revision: Revision, language: str) -> bool:
    """Whether it prints that very figure, and not just the same number, without the new one."""
    articles = {article for article, _ in revision.stated}

    def states_it(line: Line) -> bool:
        if line.role == "sentence" and not (line.edited or line.item.is_headline):
            return (line.item.article, line.item.content) in revision.stated
        return line.item.article in articles

    own = (text for text, lines in _parts(entry) if any(map(states_it, lines)))
    has_old = any(revision.old in dict(_numbers(text, language)) for text in own)
    return has_old and revision.new not in printed_figures(entry, language)


def with_notes(
    story: Readable, before: SavedTimeline | None, after: SavedTimeline, is_ranking: bool = False
) -> tuple[SavedTimeline, list[Change]]:
    """Bring the notes up to date: in a ranking all entries', and otherwise those that changed.

    An editor's entry gains a note only with the edit that brings its figure. Return the timeline,
    and the other notes as changes for its inbox.
    """
    revisions = [
        r for r in read_revisions(story, RankOptions.from_json(after.options)) if r.is_sure
    ]
    entries, offers, taken = [], [], {entry.id for entry in after.entries}
    for entry in after.entries:
        old = before.find(entry.id) if before else None
        if not is_ranking and entry == old:
            continue
        due = list(_due(story, entry, revisions, after.language))
        held_back = []
        if entry.is_kept and old:
            earlier = {r.old for r in revisions if prints_old_figure(old, r, after.language)}
            held_back = [x for x in due if x.revision[0] in earlier and not entry.has_settled(x)]
        if not (entry.is_kept and old and entry.as_read == old.as_read):
            entry = _with_only(entry, due, held_back)
        entries.append(entry)
        if held_back:
            id_ = entry_id(taken, entry.id, [note.revision for note in held_back])
            offer = replace(SavedEntry.blank(entry.period), id=id_, notes=tuple(held_back))
            offers.append(Change("noted", entry, offer))
    seen = {entry.id for entry in entries}
    offers += (c for c in after.inbox if c.kind == "noted" and c.old and c.old.id in taken - seen)
    return after.with_entries(entries).with_cuts(_in_context(entries, revisions)), offers


def with_offers(timeline: SavedTimeline, offers: Sequence[Change]) -> SavedTimeline:
    """The timeline with these notes waiting, in place of those that were."""
    inbox = [*(change for change in timeline.inbox if change.kind != "noted"), *offers]
    return replace(timeline, inbox=tuple(sorted(inbox, key=inbox_order)))


def _with_only(entry: SavedEntry, due: Sequence[Line], held_back: Sequence[Line]) -> SavedEntry:
    """The entry with the notes that are due, and any that an editor worded."""
    wanted = {note.revision for note in due}
    waiting = {note.revision[:1] for note in held_back}
    staying = [
        note
        for note in entry.notes
        if note.edited
        or note.revision[:1] in waiting
        or (note.revision in wanted and not note.is_outdated)
    ]
    entry = replace(entry, notes=tuple(staying))
    new = (note for note in due if not (note in held_back or entry.has_settled(note)))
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


def _in_context(entries: Sequence[SavedEntry], revisions: Sequence[Revision]) -> Iterator[Cut]:
    """The passage around a quotation has no room for a note, so it loses a revised figure."""
    items = [line.item for entry in entries if not entry.is_kept for line in entry.lines]
    for article, text in (one for revision in revisions for one in revision.stated):
        if any(one.article == article and text in one.before + one.after for one in items):
            yield Cut(article, text)


def _parts(entry: SavedEntry) -> Iterator[tuple[str, Sequence[Line]]]:
    """Each text that it prints, with the lines that it comes from."""
    yield from ((words, entry.lines) for words in (entry.headline, entry.text) if words)
    for line in entry.lines:
        if not line.cited_by:
            yield line.item.caption or "" if line.item.is_picture else line.shown, [line]


def _numbers(text: str, language: str) -> list[tuple[float, str]]:
    found = find_numbers(text, language_of(language))
    return [(one.value, text[one.start : one.end]) for one in found]
