"""Choosing a day's sentences, and the order to read them in."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

import numpy as np

from tlgraph.graph.arrays import best_first
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.story import Role
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.selection.redundancy import Told
from tlgraph.graph.text.english.readability import IN_PASSING, fault, is_dated_report
from tlgraph.graph.text.english.traits import Trait, has

Objection: TypeAlias = Callable[[int], str | None]

_FEWEST_NEW_TERMS = 3
_TERMS_OF_A_DATE = 2
_RECENT_DAYS = 3
_RETOLD = 0.45
"""The cosine above which a sentence retells one from the days before."""


def objections(day: Day, days: Iterable[Day] = ()) -> Objection:
    """For any of the day's sentences, why the default method would not show it among `days`."""
    sentences, old_news = day.sentences, _old_news(day, days)
    names_it = has(sentences.roles, Role.NAMES_THE_DAY)
    placed_elsewhere = has(sentences.roles, Role.PLACED_ON_ANOTHER_DAY)
    names_only_others = has(sentences.roles, Role.NAMES_ANOTHER_DAY) & ~names_it
    elsewhere = np.where(
        names_it,
        placed_elsewhere & (sentences.published > day.day + 1),
        placed_elsewhere | day.reports_another_day(sentences.articles),
    )

    def objection(row: int) -> str | None:
        text = sentences.texts[row]
        if elsewhere[row] or (names_only_others[row] and is_dated_report(text)):
            return "tells of another day"
        if not names_it[row] and old_news.repeats(text, day.vectors, row):
            return "retells an earlier day"
        return fault(text, int(sentences.traits[row]), int(sentences.published[row]), day.day)

    return objection


def _old_news(day: Day, days: Iterable[Day]) -> Told:
    """The reports of the timeline's days just before this one."""
    told = Told(len(day.context.lexicon.vocabulary), _RETOLD)
    for earlier in days:
        if 0 < day.day - earlier.day <= _RECENT_DAYS:
            sentences = earlier.sentences
            that_day = (sentences.published == earlier.day) & ~has(sentences.traits, Trait.FUTURE)
            later = (sentences.published > earlier.day) & has(sentences.roles, Role.NAMES_THE_DAY)
            told.add_all(earlier.vectors[that_day | later])
    return told


def can_be_told(day: Day) -> bool:
    return any(
        found in (None, IN_PASSING) for found in map(objections(day), range(len(day.sentences)))
    )


class SentenceChooser:
    """The pinned, then the best that are neither barred nor repeats."""

    def __init__(self, day: Day, scores: DayScores, choices: Choices, told: Told) -> None:
        self._day, self._scores, self._choices, self._told = day, scores, choices, told
        self._pinned = choices.pins("s", day.day, day.sentences.texts)
        for row in self._pinned:
            told.add(day.sentences.texts[row], day.vectors, row)

    def best(self) -> list[int]:
        return self._choose(self._day.sentence_quota, lambda row, chosen: True)

    def readable(self, objection: Objection, forced: bool) -> list[int]:
        """Failing any that stand alone, one that names the day in passing; if `forced`, any one."""
        quota = self._day.sentence_quota
        chosen = self._choose(
            quota, lambda row, chosen: not objection(row) and self._adds(row, chosen)
        )
        chosen = chosen or self._choose(
            min(quota, 1), lambda row, chosen: objection(row) == IN_PASSING
        )
        return chosen or (self.best() if forced else [])

    def _adds(self, row: int, chosen: list[int]) -> bool:
        """After the report of a sinking, "the ferry sank on March 4" adds nothing."""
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
    """The report of the event first, hindsight last, and one article's sentences as it had them."""
    sentences = day.sentences
    articles, positions = sentences.articles[chosen], sentences.positions[chosen]
    hindsight = sentences.published[chosen] > day.day + 1
    reports = has(sentences.roles[chosen], Role.NAMES_THE_DAY) * 1 + (positions == 0)
    precedence = np.argsort(np.lexsort((np.arange(len(chosen)), hindsight, -reports)))
    of_article = [precedence[articles == article].min() for article in articles]
    return [chosen[place] for place in np.lexsort((positions, of_article))]
