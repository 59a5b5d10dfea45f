"""Put an assistant's proposal in a timeline's inbox, and carry it out when a person accepts it."""

from collections.abc import Iterable
from dataclasses import replace

from tlgraph.graph.checking.dispute_memory import DisputeMemory
from tlgraph.graph.checking.notes import with_notes
from tlgraph.graph.checking.sheet import check_timeline
from tlgraph.graph.editing.entries import items_named, with_edit
from tlgraph.graph.model import placing
from tlgraph.graph.model.assisting import Receipt
from tlgraph.graph.model.decisions import Change, Proposal
from tlgraph.graph.model.edit import Edit
from tlgraph.graph.model.errors import ConflictError, InputError, NotFoundError
from tlgraph.graph.model.inbox import inbox_order, waiting
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.printing import printed_entry
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.proposed import overrules, proposed_entry
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import Line, SavedEntry, entry_id
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.store.anchoring import write_changed
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.state import state_of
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
    known = items_named(story, timeline, edit.cite)
    if edit.remove:
        lines = tuple(Line(known[id_], cited_by="text") for id_ in edit.cite)
        new, findings = replace(SavedEntry.blank(day), lines=lines), []
    else:
        _check_allowed(story, timeline, (known[id_] for id_ in edit.cite))
        new = _reworded(story, timeline, day, edit, keep_photo)
        findings = check_timeline(story, replace(timeline, entries=(new,)), disputes)
    proposal = Proposal(reason, edit.remove, tuple(one.message for one in findings if one.is_grave))
    # Other words get another id, so that nobody accepts them in place of those that they read.
    taken = {entry.id for entry in timeline.every_entry()}
    new = replace(new, id=entry_id(taken, day, new.as_read, edit.remove))
    change = Change("proposed", old, new, proposal)
    inbox = [*(one for one in timeline.inbox if not one.proposal), *others, change]
    after = replace(timeline, inbox=tuple(sorted(inbox, key=inbox_order)))
    # It is no step to undo, or a busy assistant would push the editors' own out of the log.
    story.change(lambda transaction: write_changed(transaction, story.name, timeline, after))
    return Receipt(new.id, day, old is None, findings)


def accepted(timeline: SavedTimeline, change: Change, may_replace: bool) -> SavedTimeline:
    now = timeline.entry_on(day := change.entry.period)
    if overrules(change, timeline) and not may_replace:
        raise ConflictError(
            f"An editor has taken {day} out, or worked on it since this was proposed.",
            Remedy("Use {} to accept it all the same.", "replace", True),
        )
    if change.proposal and change.proposal.remove:
        return placing.removed(timeline, now) if now else timeline
    new = proposed_entry(change, now)
    return placing.placed(placing.with_cuts(timeline, now or new, new), new)


def _check_allowed(
    story: LockedStory, timeline: SavedTimeline, cited: Iterable[StoredItem]
) -> None:
    """Hold an assistant to the editor's choice of outlets and articles."""
    options, belongs = RankOptions.from_json(timeline.options), state_of(story).rulings.on_topic
    for item in cited:
        if not (options.counts(item.source, item.published) and belongs.get(item.article, True)):
            raise InputError(
                f"The editor has left the article of “{item.original[:60]}” out of this timeline, "
                "or its outlet. Cite another."
            )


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
