"""Choosing a day's sentences, and the order to read them in."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

import numpy as np

from tlgraph.graph.arrays import best_first
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.story import Role
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.selection.redundancy import RedundancyFilter
from tlgraph.graph.text.english.readability import IN_PASSING, fault, is_dated_report
from tlgraph.graph.text.english.traits import Trait, has

FaultFinder: TypeAlias = Callable[[int], str | None]

_FEWEST_NEW_TERMS = 3
_TERMS_OF_A_DATE = 2
_RECENT_DAYS = 3
_RETOLD = 0.45
"""The cosine above which a sentence retells one from the days before."""


def sentence_faults(day: Day, days: Iterable[Day] = ()) -> FaultFinder:
    """For any of the day's sentences, why the default method would not show it among `days`."""
    sentences, recent_reports = day.sentences, _recent_reports(day, days)
    names_it = has(sentences.roles, Role.NAMES_THE_DAY)
    placed_elsewhere = has(sentences.roles, Role.PLACED_ON_ANOTHER_DAY)
    names_only_others = has(sentences.roles, Role.NAMES_ANOTHER_DAY) & ~names_it
    elsewhere = np.where(
        names_it,
        placed_elsewhere & (sentences.published > day.day + 1),
        placed_elsewhere | day.reports_another_day(sentences.articles),
    )

    def fault_of(row: int) -> str | None:
        text = sentences.texts[row]
        if elsewhere[row] or (names_only_others[row] and is_dated_report(text)):
            return "tells of another day"
        if not names_it[row] and recent_reports.repeats(text, day.vectors, row):
            return "retells an earlier day"
        return fault(text, int(sentences.traits[row]), int(sentences.published[row]), day.day)

    return fault_of


def _recent_reports(day: Day, days: Iterable[Day]) -> RedundancyFilter:
    """The reports of the timeline's days just before this one."""
    redundancy = RedundancyFilter(len(day.context.lexicon.vocabulary), _RETOLD)
    for earlier in days:
        if 0 < day.day - earlier.day <= _RECENT_DAYS:
            sentences = earlier.sentences
            that_day = (sentences.published == earlier.day) & ~has(sentences.traits, Trait.FUTURE)
            later = (sentences.published > earlier.day) & has(sentences.roles, Role.NAMES_THE_DAY)
            redundancy.add_all(earlier.vectors[that_day | later])
    return redundancy


def has_printable_sentence(day: Day) -> bool:
    return any(
        found in (None, IN_PASSING)
        for found in map(sentence_faults(day), range(len(day.sentences)))
    )


class SentenceChooser:
    """Choose a day's pinned sentences, then the best that are neither barred nor repeats."""

    def __init__(
        self, day: Day, scores: DayScores, choices: Choices, redundancy: RedundancyFilter
    ) -> None:
        self._day, self._scores, self._choices, self._told = day, scores, choices, redundancy
        self._pinned = choices.pins("s", day.day, day.sentences.texts)
        for row in self._pinned:
            redundancy.add(day.sentences.texts[row], day.vectors, row)

    def best(self) -> list[int]:
        return self._choose(self._day.sentence_quota, lambda row, chosen: True)

    def readable(self, fault_of: FaultFinder, forced: bool) -> list[int]:
        """Failing any that stand alone, one that names the day in passing; if `forced`, any one."""
        quota = self._day.sentence_quota
        chosen = self._choose(
            quota, lambda row, chosen: not fault_of(row) and self._adds(row, chosen)
        )
        chosen = chosen or self._choose(
            min(quota, 1), lambda row, chosen: fault_of(row) == IN_PASSING
        )
        return chosen or (self.best() if forced else [])

    def _adds(self, row: int, chosen: list[int]) -> bool:
        """Whether the sentence has enough terms that the chosen ones lack, besides its date."""
        counts = self._day.counts
        new = np.setdiff1d(counts[[row]].indices, counts[chosen].indices)
        of_the_date = _TERMS_OF_A_DATE * bool(self._day.sentences.roles[row] & Role.EXPLICIT.value)
        return not chosen or len(new) - of_the_date >= _FEWEST_NEW_TERMS

    def _choose(self, quota: int, allowed: Callable[[int, list[int]], bool]) -> list[int]:
        day, scores, texts = self._day, self._scores, self._day.sentences.texts
        chosen, passed = list(self._pinned), set(self._pinned)

        def acceptable(order: Iterable[int]) -> Iterator[int]:
            for row in order:
                if row not in passed:
                    passed.add(row)
                    wanted = not self._choices.bars("s", texts[row]) and allowed(row, chosen)
                    if wanted and not self._told.repeats(texts[row], day.vectors, row):
                        yield row

        waiting = acceptable(best_first(scores.sentences).tolist())
        while len(chosen) < quota:
            if scores.discount and chosen:
                discounted = scores.sentences * scores.discount(chosen)
                waiting = acceptable(best_first(discounted).tolist())
            if (row := next(waiting, None)) is None:
                break
            chosen.append(row)
            self._told.add(texts[row], day.vectors, row)
        return chosen


def reading_order(day: Day, chosen: list[int]) -> list[int]:
    """Sort the event's report first and hindsight last, keeping each article's own order."""
    sentences = day.sentences
    articles, positions = sentences.articles[chosen], sentences.positions[chosen]
    hindsight = sentences.published[chosen] > day.day + 1
    reports = has(sentences.roles[chosen], Role.NAMES_THE_DAY) * 1 + (positions == 0)
    precedence = np.argsort(np.lexsort((np.arange(len(chosen)), hindsight, -reports)))
    of_article = [precedence[articles == article].min() for article in articles]
    return [chosen[place] for place in np.lexsort((positions, of_article))]
