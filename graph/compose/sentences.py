"""Choosing a day's sentences, and the order to read them in."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

import numpy as np

from tlgraph.graph.arrays import best_first
from tlgraph.graph.choices import Choices
from tlgraph.graph.compose.readability import fault
from tlgraph.graph.compose.told import Told
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.story import Role
from tlgraph.graph.traits import Trait, has

Objection: TypeAlias = Callable[[int], str | None]

_RECENT_DAYS = 3
_RETOLD = 0.45
"""The cosine above which a sentence retells one from the days before."""


def objections(day: Day, days: Iterable[Day] = ()) -> Objection:
    """For any of the day's sentences, why the default method would not show it among `days`."""
    sentences = day.sentences
    old_news = Told(len(day.context.lexicon.vocabulary), _RETOLD)
    for earlier in days:
        if 0 < day.day - earlier.day <= _RECENT_DAYS:
            reports = (earlier.sentences.published == earlier.day) & ~has(
                earlier.sentences.traits, Trait.FUTURE
            )
            reports |= has(earlier.sentences.roles, Role.NAMES_THE_DAY) & (
                earlier.sentences.published > earlier.day
            )
            old_news.add_all(earlier.vectors[reports])
    names_it = has(sentences.roles, Role.NAMES_THE_DAY)
    placed_elsewhere = has(sentences.roles, Role.PLACED_ON_ANOTHER_DAY)
    elsewhere = np.where(
        names_it,
        placed_elsewhere & (sentences.published > day.day + 1),
        placed_elsewhere | day.reports_another_day(sentences.articles),
    )

    def objection(row: int) -> str | None:
        if elsewhere[row]:
            return "tells of another day"
        if not names_it[row] and old_news.repeats(day.vectors, row):
            return "retells an earlier day"
        traits, published = int(sentences.traits[row]), int(sentences.published[row])
        return fault(sentences.texts[row], traits, published, day.day)

    return objection


def can_be_told(day: Day) -> bool:
    objection = objections(day)
    return any(objection(row) is None for row in range(len(day.sentences)))


def choose_sentences(
    day: Day,
    scores: DayScores,
    pinned: list[int],
    choices: Choices,
    told: Told,
    objection: Objection | None = None,
) -> list[int]:
    """The pinned, then the best that are not barred, not repeats and not objected to."""
    chosen, passed = list(pinned), set(pinned)

    def acceptable(order: Iterable[int]) -> Iterator[int]:
        for row in order:
            if row not in passed:
                passed.add(row)
                barred = choices.bars("s", day.sentences.texts[row])
                if not (barred or (objection and objection(row)) or told.repeats(day.vectors, row)):
                    yield row

    waiting = acceptable(best_first(scores.sentences).tolist())
    while len(chosen) < day.sentence_quota:
        if scores.discount and chosen:
            waiting = acceptable(best_first(scores.sentences * scores.discount(chosen)).tolist())
        if (row := next(waiting, None)) is None:
            break
        chosen.append(row)
        told.add(day.vectors, row)
    return chosen


def reading_order(day: Day, chosen: list[int]) -> list[int]:
    """The report of the event first, hindsight last, and one article's sentences as it had them."""
    sentences = day.sentences
    articles, positions = sentences.articles[chosen], sentences.positions[chosen]
    hindsight = sentences.published[chosen] > day.day + 1
    is_lead = (positions == 0) | has(sentences.roles[chosen], Role.NAMES_THE_DAY)
    precedence = np.argsort(np.lexsort((np.arange(len(chosen)), ~is_lead, hindsight)))
    of_article = [precedence[articles == article].min() for article in articles]
    return [chosen[place] for place in np.lexsort((positions, of_article))]
