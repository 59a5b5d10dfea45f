"""Say why an editor should check an entry, from the model of readers' grades."""

import numpy as np

from tlgraph.graph.arrays import Floats
from tlgraph.graph.model.story import Role
from tlgraph.graph.ranking.grades import SURE, VERDICTS
from tlgraph.graph.ranking.summaries.task import Day
from tlgraph.graph.selection.drafts import DraftEntry

_FAULTS = {
    "leans": "may lean on earlier text",
    "buried": "may have the event only in a side clause",
    "reaction": "may be a reaction to the event",
    "detail": "may be a detail of the event",
    "otherday": "may tell of another day",
    "forecast": "may be a forecast",
    "comment": "may be comment",
    "offtopic": "may be about another story",
    "debris": "may be a caption, a fragment or glued lines",
}
_RETOLD = "It may tell the same event as an entry a day or two away."
_DETAIL, _OTHER_DAY = map(VERDICTS.index, ("detail", "otherday"))
_RISKY_DAY = 0.15
"""A wrong day makes an entry false, so this chance of one is enough for a doubt."""
_JUDGED_TOGETHER = 2
"""The chances of more sentences than this would multiply to a doubt for every long entry."""


def likeliest_fault(chances: Floats) -> str:
    return _FAULTS[VERDICTS[1 + int(chances[1:].argmax())]]


def doubts_about(draft: DraftEntry, pinned: bool) -> tuple[str, ...]:
    """Why an editor should check the entry. A `pinned` first sentence is beyond doubt."""
    return (*_about_words(draft, pinned), *[_RETOLD] * draft.may_retell)


def _about_words(draft: DraftEntry, pinned: bool) -> tuple[str, ...]:
    """An entry is as sound as its sentences together."""
    if not draft.sentences:
        has_words = draft.headlines or not draft.day.sentence_quota
        return () if has_words else ("No sentence or headline says what happened.",)
    day, rows = draft.day, np.array(draft.sentences)
    chances, events = day.scorer.chances(rows), day.sentence_events[rows]
    # A detail is no fault in a sentence that goes on about the event before it.
    goes_on = np.r_[False, events[1:] == events[:-1]]
    chances[goes_on, 0] += chances[goes_on, _DETAIL]
    chances[goes_on, _DETAIL] = 0
    if pinned:
        chances[0] = np.eye(len(VERDICTS))[0]
    sound, doubts = chances[:, 0], []
    is_weak = sound < SURE
    is_weak[sound.argmin()] |= np.sort(sound)[:_JUDGED_TOGETHER].prod() < SURE
    for place, row in enumerate(draft.sentences):
        fault = likeliest_fault(chances[place]) if is_weak[place] else None
        is_risky = chances[place, _OTHER_DAY] >= _RISKY_DAY and not goes_on[place]
        risk = _risk_to_the_day(day, row) if is_risky else None
        if risk and fault == _FAULTS["otherday"]:
            fault = None
        subject = ("The first", "The second", "A later")[min(place, 2)]
        doubts += [f"{subject} sentence {reason}." for reason in (fault, risk) if reason]
    return tuple(dict.fromkeys(doubts))


def _risk_to_the_day(day: Day, row: int) -> str:
    roles, delays = Role(int(day.sentences.roles[row])), day.sentences.published - day.day
    on_it = day.sentence_events == day.sentence_events[row]
    if not roles & Role.NAMES_THE_DAY:
        return "may be older news than its article, since it does not name this day"
    if roles & Role.NAMES_ANOTHER_DAY:
        return "may tell of the other day that it names"
    if not (on_it & (delays >= 0) & (delays <= 1)).any():
        return "may have the wrong day, since nobody reported it at the time"
    return _FAULTS["otherday"]
