"""Choose the timeline's days, and draft an entry for each."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from tlgraph.graph.arrays import Floats, Ints, scaled
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.selection.headlines import choose_headlines
from tlgraph.graph.selection.pictures import choose_pictures
from tlgraph.graph.selection.reader import StoryReader
from tlgraph.graph.selection.redundancy import RedundancyFilter
from tlgraph.graph.selection.sentences import (
    SentenceChooser,
    has_printable_sentence,
    reading_order,
    sentence_faults,
)

_SPARE_DAYS = 30
"""How far past twice the wanted number of days to look for ones that can have an entry."""
_HEADLINE_REDUNDANCY = 0.7


@dataclass(frozen=True)
class RankedDays:
    order: Ints
    """The eligible days, best first, as positions in the date graph."""
    scores: Floats
    """For every day of the graph, with the best eligible day at 1."""

    @classmethod
    def of(cls, reader: StoryReader) -> "RankedDays":
        task = reader.date_task
        scores = reader.method.date_ranker.score(task) * task.eligible
        order = np.lexsort((-task.graph.of_days("articles"), -scores))
        return cls(order[task.eligible[order]], scaled(scores))


@dataclass(frozen=True)
class DraftEntry:
    """One day's entry, as rows of its subgraphs."""

    day: Day
    scores: DayScores
    sentences: list[int]
    pictures: list[int]
    headlines: list[int]
    headline_scores: Floats

    @property
    def is_empty(self) -> bool:
        return not (self.sentences or self.pictures or self.headlines)


class DaySelector:
    def __init__(self, reader: StoryReader) -> None:
        self._reader, self._options, self._choices = reader, reader.options, reader.choices
        self.ranked = RankedDays.of(reader)
        self._summarizer = reader.method.summarizer
        self._by_sentences = not self._summarizer.headlines_only and self._options.sentences > 0

    def drafts(self) -> list[DraftEntry]:
        """Draft the entries, biggest day first. A day with nothing fit to say is passed over."""
        graph, choices = self._reader.date_task.graph, self._choices
        pinned = choices.pinned_days.intersection(graph.days.tolist())
        order = self.ranked.order
        if self._options.compression:
            order = order[graph.of_days("articles")[order] + graph.of_days("pictures")[order] > 0]
        wanted = len(order) if self._options.compression else self._options.dates
        excluded = pinned | choices.dropped_days
        free = (day for day in graph.days[order].tolist() if day not in excluded)
        queue = islice(free, 2 * wanted + _SPARE_DAYS)

        days, drafts = self._reader.days(sorted(pinned)), None
        passed_over: list[Day] = []
        while fresh := self._reader.days(list(islice(queue, max(wanted - len(days), 0)))):
            for day in fresh:
                (days if self._may_have_entry(day) else passed_over).append(day)
            drafts = None
            if len(days) >= wanted:
                drafts = self.draft_days(days, pinned)
                passed_over += [p.day for p in drafts if not self._has_entry(p, pinned)]
                days = [p.day for p in drafts if self._has_entry(p, pinned)]
        if drafts is None or len(days) < wanted:
            fillers = self._best_first(passed_over)[: max(wanted - len(days), 0)]
            drafts = self.draft_days(days + fillers, pinned | {day.day for day in fillers})
        return [draft for draft in drafts if not draft.is_empty]

    def draft_days(self, days: Sequence[Day], forced: Collection[int]) -> list[DraftEntry]:
        """Draft these days. A `forced` one with no faultless sentence shows its best faulty one."""
        days, choices, options = self._best_first(days), self._choices, self._options
        if not days:
            return []
        scores = self._summarizer.score(days)
        terms = len(self._reader.context.lexicon.vocabulary)
        redundancy = RedundancyFilter(terms, options.redundancy)
        headline_redundancy = RedundancyFilter(terms, _HEADLINE_REDUNDANCY)
        choosers = [
            SentenceChooser(*pair, choices, redundancy) for pair in zip(days, scores, strict=True)
        ]
        pictures = choose_pictures(days, scores, choices, self._reader.barred_photos)

        drafts = []
        for day, scored, chooser, shown in zip(days, scores, choosers, pictures, strict=True):
            if self._summarizer.skips_faults:
                chosen = chooser.readable(sentence_faults(day, days), day.day in forced)
            else:
                chosen = chooser.best()
            headlines = choose_headlines(
                day, chosen, choices, headline_redundancy, options.informing
            )
            drafts.append(DraftEntry(day, scored, reading_order(day, chosen), shown, *headlines))
        return drafts

    def _may_have_entry(self, day: Day) -> bool:
        if not self._by_sentences:
            return True
        return has_printable_sentence(day) if self._summarizer.skips_faults else bool(day.sentences)

    def _has_entry(self, draft: DraftEntry, pinned: Collection[int]) -> bool:
        enough = bool(draft.sentences) if self._by_sentences else not draft.is_empty
        return enough or draft.day.day in pinned

    def _best_first(self, days: Sequence[Day]) -> list[Day]:
        graph = self._reader.date_task.graph
        places = {day: place for place, day in enumerate(graph.days[self.ranked.order].tolist())}
        return sorted(days, key=lambda day: (places.get(day.day, len(places)), day.day))
