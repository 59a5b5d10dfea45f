"""Choosing a day's sentences, and the order to read them in."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from tlgraph.graph.arrays import best_first
from tlgraph.graph.choices import Choices
from tlgraph.graph.compose.readability import fault
from tlgraph.graph.compose.told import Told
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.story import Role
from tlgraph.graph.traits import has


def objections(day: Day) -> Callable[[int], str | None]:
    """For any of the day's sentences, why the default method would not show it."""
    sentences = day.sentences
    names_it = has(sentences.roles, Role.NAMES_THE_DAY)
    elsewhere = has(sentences.roles, Role.PLACED_ON_ANOTHER_DAY)
    elsewhere |= day.reports_another_day(sentences.articles)

    def objection(row: int) -> str | None:
        if elsewhere[row] and not names_it[row]:
            return "tells of another day"
        traits, published = int(sentences.traits[row]), int(sentences.published[row])
        return fault(sentences.texts[row], traits, published, day.day)

    return objection


def can_be_told(day: Day) -> bool:
    objection = objections(day)
    return any(objection(row) is None for row in range(len(day.sentences)))


def choose_sentences(
    day: Day, scores: DayScores, pinned: list[int], choices: Choices, told: Told, strict: bool
) -> list[int]:
    """The pinned, then the best that are not barred, not repeats and, if `strict`, stand alone."""
    chosen, passed = list(pinned), set(pinned)
    objection = objections(day) if strict else lambda row: None

    def acceptable(order: Iterable[int]) -> Iterator[int]:
        for row in order:
            if row not in passed:
                passed.add(row)
                barred = choices.bars("s", day.sentences.texts[row])
                if not (barred or objection(row) or told.repeats(day.vectors, row)):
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
