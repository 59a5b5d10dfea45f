"""Accept or dismiss what waits in a timeline's inbox."""

from collections.abc import Collection
from dataclasses import replace

from tlgraph.graph.checking.notes import with_notes
from tlgraph.graph.editing import proposals
from tlgraph.graph.model import placing
from tlgraph.graph.model.decisions import Change, Decision, options_text
from tlgraph.graph.model.errors import InputError, NotFoundError
from tlgraph.graph.model.inbox import waiting
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.store.history import save_change
from tlgraph.graph.store.lock import LockedStory
from tlgraph.text.dates.period import Period

_LASTING = ("suggested", "proposed")


def settle(
    story: LockedStory,
    timeline: SavedTimeline,
    accept: Collection[str],
    dismiss: Collection[str],
    may_replace: bool,
) -> None:
    """Settle the changes with these ids, all in one step."""
    if both := {*accept} & {*dismiss}:
        raise InputError(f"{min(both)} is both accepted and dismissed. Choose one.")
    changes = {change.entry.id: change for change in waiting(timeline)}
    if unknown := {*accept, *dismiss} - changes.keys():
        raise NotFoundError(
            f"Nothing with the id {min(unknown)} is waiting in '{timeline.name}'. "
            "It may have been settled meanwhile.",
            Remedy("{} lists what is.", verb="changes"),
        )
    settled = [change for id_, change in changes.items() if id_ in accept or id_ in dismiss]
    after = replace(timeline, inbox=tuple(c for c in timeline.inbox if c not in settled))
    # An accepted suggestion or proposal comes last, as it may take the day of another of these.
    for change in sorted(settled, key=lambda one: (bool(one.proposal), one.kind == "suggested")):
        is_accepted = change.entry.id in accept
        after = _accepted(after, change, may_replace) if is_accepted else _dismissed(after, change)
    verb, day = "Accept" if accept else "Dismiss", settled[0].entry.period
    label = f"Settle {len(settled)} changes" if settled[1:] else f"{verb} {day.in_words}"
    save_change(story, timeline, with_notes(story, timeline, after), label)


def _accepted(timeline: SavedTimeline, change: Change, may_replace: bool) -> SavedTimeline:
    day, now = change.entry.period, timeline.entry_on(change.entry.period)
    if change.proposal:
        return proposals.accepted(_without_ranking(timeline, day), change, may_replace)
    if change.kind == "noted" and now:
        figures = {note.revision[:1] for note in change.entry.notes}
        others = (note for note in now.notes if note.edited or note.revision[:1] not in figures)
        # Approval is of what prints. The entry stays the editor's all the same.
        now = replace(now, notes=(*others, *change.entry.notes), edited=True, approved=False)
        return timeline.with_entries([now])
    if change.kind == "removed":
        # It gave way under these options, and a longer or wider timeline may want it again.
        options = options_text(timeline.options)
        return timeline.with_decisions(Decision("dismissed", day, change.old, True, options))
    if change.kind != "suggested":
        return placing.kept(timeline, now or change.entry)
    if now and now.is_kept and not may_replace:
        raise placing.day_taken(day)
    return placing.kept(_without_ranking(timeline, day), change.entry)


def _without_ranking(timeline: SavedTimeline, day: Period) -> SavedTimeline:
    """An accepted offer settles its day, and with that what ranking last did to it."""
    inbox = (c for c in timeline.inbox if c.kind in _LASTING or c.entry.period != day)
    return replace(timeline, inbox=tuple(inbox))


def _dismissed(timeline: SavedTimeline, change: Change) -> SavedTimeline:
    day, now = change.entry.period, timeline.entry_on(change.entry.period)
    if change.proposal:
        return timeline
    if change.kind == "noted" and now:
        return timeline.with_entries([now.declining(change.entry.notes)])
    if change.old:
        old = replace(change.old, id=change.entry.id)
        if change.new and change.new.contents == old.contents:  # it only gained a note
            old = old.declining([note for note in change.new.notes if not old.has_settled(note)])
        return placing.kept(timeline, old)
    if change.kind == "added":
        return placing.vacated(timeline, day).with_decisions(Decision("dismissed", day, now, True))
    return timeline.with_decisions(Decision("dismissed", day, change.new, closes_day=not now))
