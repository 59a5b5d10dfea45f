"""Put an assistant's proposal in a timeline's inbox, and carry it out when a person accepts it."""

from dataclasses import replace

from tlgraph.graph.checking.disputed import DisputeMemory
from tlgraph.graph.checking.notes import with_notes
from tlgraph.graph.checking.sheet import check_timeline
from tlgraph.graph.editing.entries import items_named, with_edit
from tlgraph.graph.model import placing
from tlgraph.graph.model.assisting import Receipt
from tlgraph.graph.model.decisions import Change, Proposal
from tlgraph.graph.model.edit import Edit
from tlgraph.graph.model.errors import ConflictError, InputError, NotFoundError
from tlgraph.graph.model.inbox import inbox_order, waiting
from tlgraph.graph.model.printing import printed_entry
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import Line, SavedEntry, entry_id
from tlgraph.graph.store.anchoring import write_changed
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.support import with_unsupported
from tlgraph.text.dates.period import Period

MOST_WAITING = 200


def propose(
    story: LockedStory,
    timeline: SavedTimeline,
    which: Period | str,
    edit: Edit,
    keep_photo: bool,
    reason: str,
    disputes: DisputeMemory,
) -> Receipt:
    """Check the proposal, and let it wait in place of any other for its day."""
    old = timeline.find(which)
    if old:
        day = old.period
    elif isinstance(which, Period) and edit.text:
        day = which
    else:
        missing = f"'{timeline.name}' has no entry for {which}."
        raise NotFoundError(missing, Remedy("{} lists its entries.", verb="show"))
    others = [one for one in waiting(timeline) if one.proposal and one.entry.period != day]
    if len(others) >= MOST_WAITING:
        raise ConflictError(f"{MOST_WAITING} proposals wait already. An editor must settle some.")
    if edit.remove:
        cited = items_named(story, timeline, edit.cite)
        lines = tuple(Line(cited[id_], cited_by="text") for id_ in edit.cite)
        new, findings = replace(SavedEntry.blank(day), lines=lines), []
    else:
        new = _reworded(story, timeline, day, edit, keep_photo)
        findings = check_timeline(story, replace(timeline, entries=(new,)), disputes)
    proposal = Proposal(reason, edit.remove, tuple(one.message for one in findings if one.is_grave))
    # Other words get another id, so that nobody accepts them in place of those that they read.
    taken = {entry.id for entry in timeline.every_entry()}
    new = replace(new, id=entry_id(taken, day, new.as_read, edit.remove), desk_notes="")
    change = Change("proposed", old and replace(old, desk_notes=""), new, proposal)
    inbox = [*(one for one in timeline.inbox if not one.proposal), *others, change]
    after = replace(timeline, inbox=tuple(sorted(inbox, key=inbox_order)))
    # It is no step to undo, or a busy assistant would push the editors' own out of the log.
    story.change(lambda transaction: write_changed(transaction, story.name, timeline, after))
    return Receipt(new.id, day, old is None, findings)


def accepted(timeline: SavedTimeline, change: Change, may_replace: bool) -> SavedTimeline:
    """The timeline with the proposed words. The entry keeps what else an editor has given it."""
    new, now = change.entry, timeline.entry_on(change.entry.period)
    if now is None:
        return placing.placed(timeline, new)
    if change.would_overwrite(now) and not may_replace:
        raise ConflictError(
            f"An editor has worked on {new.period} since this was proposed.",
            Remedy("Use {} to accept it all the same.", "replace", True),
        )
    if change.proposal and change.proposal.remove:
        return placing.removed(timeline, now)
    if now.is_kept:
        cut = change.old.contents - new.contents if change.old else set()
        photos = (line for line in now.lines_as("picture") if line.item.content not in cut)
        new = replace(new, lines=(*(x for x in new.lines if x.role != "picture"), *photos))
    lasting = ("id", "score", "rank", "references", "until", "notes", "declined", "desk_notes")
    new = replace(new, **{field: getattr(now, field) for field in lasting})
    return placing.placed(placing.with_cuts(timeline, now, new), new)


def _reworded(
    story: LockedStory, timeline: SavedTimeline, day: Period, edit: Edit, keep_photo: bool
) -> SavedEntry:
    """The day's entry as it would print."""
    old = timeline.entry_on(day) or SavedEntry.blank(day)
    shown = printed_entry(old)
    cut = [] if keep_photo else [image.id for image in shown.images]
    if shown.headline and edit.headline == shown.headline.text:
        edit = replace(edit, headline=None)
    elif edit.headline:  # it rests on the proposal's citations, and not on the old headline
        cut.append("headline")
    after = with_edit(story, timeline, day, replace(edit, cut=tuple(cut)))
    new = with_notes(story, timeline, after).entry_on(day)
    assert new
    if new.as_read == old.as_read:
        raise InputError(f"The entry for {day} is like that already. Propose only what differs.")
    written = [p for p in ("text", "headline") if getattr(new, p) not in (None, getattr(old, p))]
    new = replace(new, written_by=new.written_by | dict.fromkeys(written, "assistant"))
    return with_unsupported(story, [new], timeline.language)[0]
