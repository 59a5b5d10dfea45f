"""Put an entry into a timeline or take one out, and note the decision. No entry is thrown away."""

from dataclasses import replace

from tlgraph.graph.model.decisions import Decision, options_text
from tlgraph.graph.model.errors import ConflictError
from tlgraph.graph.model.printing import as_cut
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.text.dates.period import Period


def placed(timeline: SavedTimeline, entry: SavedEntry) -> SavedTimeline:
    """The timeline with the entry on its day. Any other there is taken out, whole."""
    if (other := timeline.entry_on(entry.period)) and other.id != entry.id:
        timeline = removed(timeline, other)
    timeline = timeline.with_decisions(
        without=lambda one: one.verdict != "kept" and one.entry and one.entry.id == entry.id
    )
    return reopened(timeline, entry.period).with_entries([entry])


def kept(timeline: SavedTimeline, entry: SavedEntry) -> SavedTimeline:
    """Place the entry so that no update changes it. That is neither an edit nor an approval."""
    timeline = released(placed(timeline, entry), entry.period)
    if entry.is_kept:
        return timeline
    options = options_text(timeline.options)
    return timeline.with_decisions(Decision("kept", entry.period, entry, options=options))


def with_cuts(timeline: SavedTimeline, old: SavedEntry, new: SavedEntry) -> SavedTimeline:
    """Note the words that an entry has lost, so that no passage brings them back."""
    gone = (line.item for line in old.lines if line.item.content not in new.contents)
    return timeline.with_cuts(as_cut(item) for item in gone if not item.is_picture)


def removed(timeline: SavedTimeline, entry: SavedEntry) -> SavedTimeline:
    decision = Decision("removed", entry.period, entry, closes_day=True)
    return vacated(timeline, entry.period).with_decisions(decision)


def vacated(timeline: SavedTimeline, day: Period) -> SavedTimeline:
    return released(timeline, day).with_entries((), without=[day])


def released(timeline: SavedTimeline, day: Period) -> SavedTimeline:
    """Let ranking change the day's entry again, unless it is edited or approved."""
    return timeline.with_decisions(without=lambda one: (one.verdict, one.period) == ("kept", day))


def reopened(timeline: SavedTimeline, day: Period) -> SavedTimeline:
    """Let ranking have the day again. What was taken out of it can still be put back."""
    decisions = (
        replace(one, closes_day=False) if one.period == day else one
        for one in timeline.decisions
        if one.period != day or one.entry
    )
    dropped = tuple(choice for choice in timeline.choices.dropped if choice != str(day))
    choices = replace(timeline.choices, dropped=dropped)
    return replace(timeline, decisions=tuple(decisions), choices=choices)


def taken_out_on(timeline: SavedTimeline, day: Period) -> SavedEntry | None:
    """The latest entry that an editor took out of a day which is still empty."""
    entries = (entry for entry in reversed(timeline.taken_out) if entry.period == day)
    return None if timeline.entry_on(day) else next(entries, None)


def day_taken(day: Period) -> ConflictError:
    return ConflictError(
        f"{day} already has an entry.", Remedy("Use {} to take its place.", "replace", True)
    )
