"""Edit, add, move, remove or put back one entry of a saved timeline, as a step to undo."""

from dataclasses import replace
from datetime import date, timedelta

from tlgraph.graph.checking.notes import with_notes
from tlgraph.graph.editing.contents import under_day, with_contents
from tlgraph.graph.model import placing
from tlgraph.graph.model.choices import day_of, is_item_id
from tlgraph.graph.model.decisions import Decision
from tlgraph.graph.model.edit import WHOLE, Edit, versions_of
from tlgraph.graph.model.errors import InputError, NotFoundError, StaleError
from tlgraph.graph.model.problems import Remedy, option
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import PHOTO_GONE, SOURCE_DOUBTS, SavedEntry
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.store.finding import day_score, find_items, reports_of
from tlgraph.graph.store.history import save_change
from tlgraph.graph.store.lock import LockedStory
from tlgraph.text.dates.period import Period

_LONGEST_RANGE_DAYS = 36_600


def edit_entry(
    story: LockedStory, timeline: SavedTimeline, which: Period | str, edit: Edit, seen: str | None
) -> None:
    """Apply one edit to the entry of that day or id.

    `seen` is the version that the editor began from, or "" for a day that had no entry.
    """
    old = timeline.find(which)
    _check_seen(old, which, edit, seen)
    if not old and edit.part == "desk_notes":  # a private note must not put anything in print
        raise NotFoundError(f"'{timeline.name}' has no entry for {which} to keep notes on.")
    base, verb, entry = timeline, edit.label, old
    if not old and (entry := _taken_out(story, timeline, which, edit)):
        if timeline.entry_on(entry.period) and not edit.replace:
            raise placing.day_taken(entry.period)
        base, verb, edit = placing.kept(timeline, entry), "Put back", replace(edit, reset=False)
    if entry:
        day = entry.period
    elif isinstance(which, Period):
        day, verb = which, "Add" if verb == "Edit" else verb
    else:
        raise NotFoundError(f"'{timeline.name}' has no entry with the id {which}.")
    if edit.remove:
        after = _without_entry(timeline, day, edit)
    else:
        after = _reset(story, base, day) if edit.reset else base
        if replace(edit, reset=False, replace=False) != Edit() or not (entry or edit.reset):
            after = with_edit(story, after, day, edit)
    after = with_notes(story, timeline, after)
    save_change(story, timeline, after, f"{verb} {day.in_words}", edit.image)


def _check_seen(old: SavedEntry | None, which: Period | str, edit: Edit, seen: str | None) -> None:
    versions = versions_of(old) if old else {WHOLE: ""}
    if seen is None or seen in (versions[WHOLE], versions.get(edit.part or WHOLE)):
        return
    if not old:
        raise StaleError("This entry was taken out elsewhere meanwhile, so that was not saved.")
    if not seen:
        raise StaleError(f"The timeline already has an entry for {which}.")
    raise StaleError(
        f"The entry for {old.period} was changed elsewhere meanwhile, so that was not saved."
    )


def _taken_out(
    story: LockedStory, timeline: SavedTimeline, which: Period | str, edit: Edit
) -> SavedEntry | None:
    """Find the removed entry that this edit puts back.

    Under a day, new contents make a new entry instead, and so does a reset that has a draft.
    """
    if edit.remove:
        return None
    if isinstance(which, str):
        displaced = [c.old for c in (*timeline.inbox, *timeline.latest) if c.old and not c.new]
        return next((one for one in (*timeline.taken_out, *displaced) if one.id == which), None)
    entry = None if edit.brings_contents else placing.taken_out_on(timeline, which)
    return None if entry and edit.reset and not _draft(story, timeline, which).is_empty else entry


def _without_entry(timeline: SavedTimeline, day: Period, edit: Edit) -> SavedTimeline:
    if edit != Edit(remove=True):
        raise InputError(f"{option('remove', True)} goes with no other change. Choose one.")
    if not (entry := timeline.entry_on(day)):
        raise NotFoundError(f"'{timeline.name}' has no entry for {day}.")
    return placing.removed(timeline, entry)


def _reset(story: LockedStory, timeline: SavedTimeline, day: Period) -> SavedTimeline:
    """Put a fresh draft in the entry's place, or on the day that it was moved from."""
    old = timeline.entry_on(day)
    home = old.source_period if old and not timeline.entry_on(old.source_period) else day
    others = placing.reopened(placing.vacated(timeline, day), home)
    draft = _draft(story, others, home)
    if draft.is_empty and old:
        raise InputError(
            f"No article tells of {home}, so its entry has no draft to go back to.",
            Remedy("{} takes it out.", "remove", True),
        )
    if draft.is_empty:
        raise _nothing_on(day)
    if old:
        lasting = ("id", "score", "rank", "references", "desk_notes")
        draft = replace(draft, **{field: getattr(old, field) for field in lasting})
    return others.with_entries([draft])


def with_edit(
    story: LockedStory, timeline: SavedTimeline, day: Period, edit: Edit
) -> SavedTimeline:
    """The timeline with that day's entry changed or added. Nothing is saved."""
    old = timeline.entry_on(day)
    entry = old or replace(
        SavedEntry.blank(day), score=day_score(story, day), is_written=bool(edit.text)
    )
    if edit.tell or not (old or edit.brings_contents):
        if edit.tell and day_of(edit.tell) == day.number:
            entry = replace(entry, moved_from=None, moved_precision="day")
        draft = under_day(
            _draft(story, timeline, entry.source_period, edit.tell, day), day, timeline.language
        )
        entry = replace(entry, lines=draft.lines, reports=draft.reports, doubts=draft.doubts)
        entry = replace(entry, text=None, headline=None, links=(), is_written=False)
    changed = with_contents(
        entry, edit, items_named(story, timeline, (*edit.cite, *edit.add)), timeline.language
    )
    if changed.is_empty and not (old and old.is_empty):
        if old:
            raise InputError(f"That would leave nothing on {day}. Remove the entry instead.")
        raise _nothing_on(day)
    timeline = placing.with_cuts(timeline, entry, changed)
    changed = _moved(timeline, _with_its_event(story, entry, changed), edit)
    changed = replace(changed, edited=changed.edited or changed != old)
    if edit.desk_notes is not None:
        changed = replace(changed, desk_notes=edit.desk_notes)
    if edit.approve is not None:
        doubts = () if edit.approve else changed.doubts
        changed = replace(changed, approved=edit.approve, doubts=doubts)
    elif old and changed.as_read != old.as_read:
        changed = replace(changed, approved=False)
    if changed.period != day:
        timeline = placing.vacated(timeline, day)
        timeline = timeline.with_decisions(Decision("removed", day, closes_day=True))
    return placing.placed(timeline, changed)


def _with_its_event(story: LockedStory, before: SavedEntry, entry: SavedEntry) -> SavedEntry:
    """Recount the reports and drop the model's doubts, if the entry now opens differently."""
    if (lead := entry.lead) != before.lead:
        entry = replace(
            entry, reports=reports_of(story, lead, entry.source_period) if lead else None
        )
    is_same_opening = (lead, _opening(entry)) == (before.lead, _opening(before))
    was, is_outdated = (any(x.is_outdated for x in one.lines) for one in (before, entry))

    def holds(doubt: str) -> bool:
        if doubt.startswith(PHOTO_GONE):
            return bool(entry.picture_words)
        return (is_outdated or not was) if doubt in SOURCE_DOUBTS else is_same_opening

    return replace(entry, doubts=tuple(filter(holds, entry.doubts)))


def _opening(entry: SavedEntry) -> str | None:
    return entry.text or next((line.shown for line in entry.lines_as("sentence")), None)


def _moved(timeline: SavedTimeline, entry: SavedEntry, edit: Edit) -> SavedEntry:
    """The entry in its new period, and with its new last day."""
    day, home = edit.move or entry.period, entry.source_period
    until = _moved_until(entry, day) if edit.until is None else edit.until or None
    if day != entry.period:
        if timeline.entry_on(day) and not edit.replace:
            raise placing.day_taken(day)
        entry = replace(
            under_day(entry, day, timeline.language),
            moved_from=None if day == home else home.first,
            moved_precision="day" if day == home else home.precision,
            references=(),
        )
    if until and not 0 <= (until - day.first).days <= _LONGEST_RANGE_DAYS:
        raise InputError(f"An entry that starts on {day} cannot end on {until}. Check the days.")
    last = Period.of(until or day.first, day.precision).last
    return replace(entry, until=None if last == day.first else last)


def _moved_until(entry: SavedEntry, to: Period) -> date | None:
    """A day at the end of its range. That keeps its length, or under another precision its end."""
    if entry.until in (None, entry.period.last) or to.precision != entry.precision:
        return (
            entry.until if entry.until and entry.until > max(entry.period.last, to.last) else None
        )
    assert entry.until
    # Months differ in length, so the move is of a day well inside the last.
    return entry.until + (to.first - entry.date) - timedelta(0 if to.day else 14)


def items_named(
    story: LockedStory, timeline: SavedTimeline, names: tuple[str, ...]
) -> dict[str, StoredItem]:
    """Find items by id: first the timeline's own, which may be uploads or on a moved day."""
    own = {line.id_on(e.period): line.item for e in timeline.citing for line in e.lines}
    wanted = {name for name in names if is_item_id(name)} - own.keys()
    found = find_items(story, wanted)
    if unknown := wanted - found.keys():
        raise NotFoundError(
            f"No sentence, headline or picture has the id {min(unknown)}.",
            Remedy("{} gives the ids.", verb="search"),
        )
    return own | found


def _draft(
    story: LockedStory,
    timeline: SavedTimeline,
    day: Period,
    lead: str | None = None,
    instead_of: Period | None = None,
) -> SavedEntry:
    # Most edits draft nothing, and so need not wait for scipy.
    from tlgraph.graph.editing.offers import draft_of

    others = timeline.with_entries((), without=[instead_of or day])
    return replace(draft_of(story, others, day, lead), score=day_score(story, day), rank=0)


def _nothing_on(day: Period) -> NotFoundError:
    return NotFoundError(
        f"No article tells of {day}.", Remedy("Check the day, or write the entry with {}.", "text")
    )
