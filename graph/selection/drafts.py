"""Draft an entry for each of a timeline's days: its sentences, headlines and pictures."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from tlgraph.graph.arrays import Floats
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.graph.model.stored_item import ItemKind
from tlgraph.graph.ranking.method import Method
from tlgraph.graph.ranking.summaries.learned import ScoredDay
from tlgraph.graph.ranking.summaries.task import DayScores
from tlgraph.graph.selection.headlines import choose_headlines, lone_headline
from tlgraph.graph.selection.pictures import caption_fit, choose_pictures
from tlgraph.graph.selection.redundancy import RedundancyFilter
from tlgraph.graph.selection.sentences import EventSentenceChooser, SentenceChooser

_HEADLINE_REDUNDANCY = 0.7
_SAME_EVENT_FIT = 0.1
"""A photo of the entry's event counts as if its caption had this much more of the entry's words."""


@dataclass(frozen=True)
class Brief:
    """What the user asks of a ranking, besides its options."""

    method: Method
    choices: Choices = field(default_factory=Choices)
    kept: Sequence[SavedEntry] = ()
    """The editor's entries, which ranking counts and does not repeat, but never drafts."""
    barred_photos: Collection[int] = ()
    """Dropped, or pinned under some day. That holds for all of a photo's copies."""


@dataclass(frozen=True)
class DraftEntry:
    """One day's entry, as rows of its subgraphs."""

    day: ScoredDay
    scores: DayScores
    sentences: list[int]
    headlines: list[int]
    headline_scores: Floats
    pictures: list[int]
    is_ranked: bool = True
    """False if these are a saved entry's items, which an editor may have chosen."""
    headline_is_alone: bool = False
    """It has taken the place of the sentences."""
    may_retell: bool = False
    """Its event is much like that of a bigger entry nearby."""

    @property
    def is_empty(self) -> bool:
        return not (self.sentences or self.pictures or self.headlines)

    @property
    def events(self) -> list[int]:
        """The places of the events that it tells, its own first."""
        day = self.day
        keys = [day.sentences.keys[self.sentences], day.headlines.keys[self.headlines]]
        places = day.events.of(np.concatenate([*keys, day.pictures.keys[self.pictures]]))
        return list(dict.fromkeys(places[places >= 0].tolist()))


def draft_entries(
    brief: Brief,
    days: Sequence[ScoredDay],
    forced: Collection[int],
    least_worths: Mapping[int, float] = {},
) -> list[DraftEntry]:
    """Draft the days in order, none repeating an earlier one. A `forced` day takes any sentence.

    A day tells each further event whose sentence has that day's least worth.
    """
    if not days:
        return []
    summarizer, choices, context = brief.method.summarizer, brief.choices, days[0].context
    terms = len(context.lexicon.vocabulary)
    redundancy = RedundancyFilter(terms, context.options.redundancy)
    headline_redundancy = RedundancyFilter(terms, _HEADLINE_REDUNDANCY)
    for line in (line for entry in brief.kept for line in entry.lines if not line.item.is_picture):
        told = redundancy if line.item.kind == ItemKind.SENTENCE else headline_redundancy
        told.add_all(context.lexicon.vectors([line.item.original]))
    kind = EventSentenceChooser if summarizer.tells_events else SentenceChooser
    pairs = zip(days, summarizer.score(days), strict=True)
    choosers = [kind(day, scores, choices, redundancy) for day, scores in pairs]
    for chooser in choosers:
        chooser.begin(chooser.day.day in forced)

    drafts = []
    for chooser in choosers:
        day = chooser.day
        sentences = chooser.finish(least_worths.get(day.day, np.inf))
        event = day.sentence_events[sentences[:1] if summarizer.tells_events else []]
        # A headline tells the entry's first event, not a further one.
        own = [row for row in sentences if not len(event) or day.sentence_events[row] == event[0]]
        headlines = choose_headlines(day, own, event, choices, headline_redundancy)
        draft = DraftEntry(day, chooser.scores, sentences, *headlines, [])
        draft = replace(draft, may_retell=chooser.may_retell)
        if len(event):
            draft = _with_lone_headline(draft, choices, headline_redundancy)
        drafts.append(draft)

    by_event = summarizer.tells_events or summarizer.headlines_only
    fitting = [_fitting_pictures(draft) if by_event else draft.scores for draft in drafts]
    pictures = choose_pictures(days, fitting, choices, brief.barred_photos)
    return [replace(draft, pictures=rows) for draft, rows in zip(drafts, pictures, strict=True)]


def _with_lone_headline(draft: DraftEntry, choices: Choices, told: RedundancyFilter) -> DraftEntry:
    day, scores = draft.day, draft.headline_scores
    row = lone_headline(day, draft.sentences, scores, draft.headlines, choices, told)
    if row is None:
        return draft
    told.add(day.headlines.texts[row], day.headline_vectors, row)
    return replace(draft, sentences=[], headlines=[row], headline_is_alone=True)


def _fitting_pictures(draft: DraftEntry) -> DayScores:
    """The day's scores, with -1 for the pictures that do not show its entry's event."""
    day, scores = draft.day, draft.scores.pictures
    events = draft.events or [-1] * bool(draft.sentences or draft.headlines)
    fit = caption_fit(day, draft.sentences, draft.headlines)
    fit += _SAME_EVENT_FIT * day.reporting(day.pictures, events)
    return replace(draft.scores, pictures=np.where(fit > 0, scores * fit, -1))
