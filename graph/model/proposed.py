"""Work out what accepting a proposal would do to the entry as it is now.

The review shows that very entry, so nobody accepts what they have not seen.
"""

from dataclasses import replace
from typing import Any

from tlgraph.graph.model.decisions import Change
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import Line, OwnWords, SavedEntry, in_reading_order


def proposed_entry(change: Change, now: SavedEntry | None) -> SavedEntry:
    """The entry with only those changes that the assistant made to the one that it saw."""
    new, blank = change.entry, SavedEntry.blank(change.entry.period)
    old, entry = change.old or blank, now or replace(blank, score=new.score, is_written=True)
    cut = old.contents - {line.item.content for line in new.lines_as("picture")}
    lines = [x for x in entry.lines if not (x.role == "picture" and x.item.content in cut)]
    if _words(new, "text") != _words(old, "text"):
        lines = [*(x for x in lines if not _is_of(x, "text")), *_lines(new, "text")]
        entry = replace(_with_words(entry, new, "text"), links=())
        entry = replace(entry, notes=tuple(note for note in entry.notes if note.edited))
        due = (note for note in new.notes if not (note.edited or entry.has_settled(note)))
        entry = replace(entry, notes=(*entry.notes, *due), reports=new.reports, doubts=new.doubts)
    if _words(new, "headline") != _words(old, "headline"):
        lines = [line for line in lines if not _is_of(line, "headline")]
        entry = _with_words(entry, new, "headline")
    return replace(entry, lines=in_reading_order(lines), edited=True, approved=False)


def overrules(change: Change, timeline: SavedTimeline) -> bool:
    """Whether an editor has worked on the entry since the proposal, or has taken its day out."""
    day = change.entry.period
    if (now := timeline.entry_on(day)) is None:
        return any(one.verdict == "removed" and one.period == day for one in timeline.decisions)
    return now.is_kept and not (change.old and _work(change.old) == _work(now))


def _work(entry: SavedEntry) -> list[object]:
    return [entry.as_read, entry.approved, entry.desk_notes]


def _is_of(line: Line, part: OwnWords) -> bool:
    return line.cited_by == part or line.role == ("sentence" if part == "text" else part)


def _lines(entry: SavedEntry, part: OwnWords) -> list[Line]:
    return [line for line in entry.lines if _is_of(line, part)]


def _words(entry: SavedEntry, part: OwnWords) -> list[object]:
    return [getattr(entry, part), *(line.item.content for line in _lines(entry, part))]


def _with_words(entry: SavedEntry, new: SavedEntry, part: OwnWords) -> SavedEntry:
    """The entry with that part's words, and what is noted about them, as `new` has them."""
    values: dict[str, Any] = {part: getattr(new, part)}
    for field in ("written_by", "unsupported"):
        others = {key: held for key, held in getattr(entry, field).items() if key != part}
        values[field] = others | {k: held for k, held in getattr(new, field).items() if k == part}
    return replace(entry, **values)
