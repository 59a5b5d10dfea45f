"""Which days make the timeline, and what each of them shows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from tlgraph.graph.arrays import Floats, Ints, scaled
from tlgraph.graph.ranking.dates.registry import DATE_RANKERS
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.summaries.registry import SUMMARIZERS
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.selection.headlines import choose_headlines
from tlgraph.graph.selection.pictures import choose_pictures
from tlgraph.graph.selection.reader import StoryReader
from tlgraph.graph.selection.redundancy import Told
from tlgraph.graph.selection.sentences import (
    SentenceChooser,
    can_be_told,
    objections,
    reading_order,
)

_SPARE_DAYS = 30
"""How far past twice the wanted number of days to look for ones that can be told."""
_HEADLINE_REDUNDANCY = 0.7


@dataclass(frozen=True)
class RankedDays:
    order: Ints
    """The eligible days, best first, as positions in the date graph."""
    scores: Floats
    """For every day of the graph, with the best eligible day at 1."""

    @classmethod
    def of(cls, task: DateTask) -> "RankedDays":
        scores = DATE_RANKERS[task.options.date_ranker or "learned"](task) * task.eligible
        order = np.lexsort((-task.graph.of_days("articles"), -scores))
        return cls(order[task.eligible[order]], scaled(scores))


@dataclass(frozen=True)
class Pick:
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


class Composer:
    def __init__(self, reader: StoryReader) -> None:
        self._reader, self._options, self._choices = reader, reader.options, reader.choices
        self.ranked = RankedDays.of(reader.date_task)
        self._by_sentences = self._options.summarizer != "headlines" and self._options.sentences > 0
        self._strict = self._options.summarizer == "learned"

    def picks(self) -> list[Pick]:
        """Biggest day first. A day with nothing fit to say gives its place to the next."""
        graph, choices = self._reader.date_task.graph, self._choices
        pinned = choices.pinned_days.intersection(graph.days.tolist())
        order = self.ranked.order
        if self._options.compression:
            order = order[graph.of_days("articles")[order] + graph.of_days("pictures")[order] > 0]
        wanted = len(order) if self._options.compression else self._options.dates
        excluded = pinned | choices.dropped_days
        free = (day for day in graph.days[order].tolist() if day not in excluded)
        queue = islice(free, 2 * wanted + _SPARE_DAYS)

        days, picks = self._reader.days(sorted(pinned)), None
        passed_over: list[Day] = []
        while fresh := self._reader.days(list(islice(queue, max(wanted - len(days), 0)))):
            for day in fresh:
                (days if self._may_be_told(day) else passed_over).append(day)
            picks = None
            if len(days) >= wanted:
                picks = self.pick(days, pinned)
                passed_over += [p.day for p in picks if not self._is_told(p, pinned)]
                days = [p.day for p in picks if self._is_told(p, pinned)]
        if picks is None or len(days) < wanted:
            fillers = self._best_first(passed_over)[: max(wanted - len(days), 0)]
            picks = self.pick(days + fillers, pinned | {day.day for day in fillers})
        return [pick for pick in picks if not pick.is_empty]

    def pick(self, days: Sequence[Day], forced: Collection[int]) -> list[Pick]:
        """A `forced` day that has no faultless sentence shows its best faulty one."""
        days, choices, options = self._best_first(days), self._choices, self._options
        if not days:
            return []
        scores = SUMMARIZERS[options.summarizer or "learned"](days)
        terms = len(self._reader.context.lexicon.vocabulary)
        told, told_headlines = Told(terms, options.redundancy), Told(terms, _HEADLINE_REDUNDANCY)
        choosers = [
            SentenceChooser(*pair, choices, told) for pair in zip(days, scores, strict=True)
        ]
        pictures = choose_pictures(days, scores, choices, self._reader.barred_photos)

        picks = []
        for day, scored, chooser, shown in zip(days, scores, choosers, pictures, strict=True):
            if self._strict:
                chosen = chooser.readable(objections(day, days), day.day in forced)
            else:
                chosen = chooser.best()
            headlines = choose_headlines(day, chosen, choices, told_headlines, options.informing)
            picks.append(Pick(day, scored, reading_order(day, chosen), shown, *headlines))
        return picks

    def _may_be_told(self, day: Day) -> bool:
        if not self._by_sentences:
            return True
        return can_be_told(day) if self._strict else bool(day.sentences)

    def _is_told(self, pick: Pick, pinned: Collection[int]) -> bool:
        enough = bool(pick.sentences) if self._by_sentences else not pick.is_empty
        return enough or pick.day.day in pinned

    def _best_first(self, days: Sequence[Day]) -> list[Day]:
        graph = self._reader.date_task.graph
        places = {day: place for place, day in enumerate(graph.days[self.ranked.order].tolist())}
        return sorted(days, key=lambda day: (places.get(day.day, len(places)), day.day))
