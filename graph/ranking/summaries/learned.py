"""The default summarizer: co-ranking with a learnt prior.

One model gives each of the day's words its chance of being in an editor's entry. A second turns
that, with the sentence's wording and its place in the graph, into the prior.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from tlgraph.graph.arrays import Floats, shares
from tlgraph.graph.model.story import Role
from tlgraph.graph.ranking.corank import DayGraph, Side, corank
from tlgraph.graph.ranking.model import linear, logistic
from tlgraph.graph.ranking.summaries.signals import DaySignals
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.text.english.traits import has

_TEMPERATURE = 0.05
"""A sentence that can expect this much more ROUGE gets e times the prior."""
_REPEAT_COST = 0.8
"""How much of a word's worth is gone once a chosen sentence has it."""


class SentenceScorer:
    """Score a day's sentences with the learnt word and sentence models."""

    def __init__(self, day: Day) -> None:
        self._day = day
        self._signals = DaySignals(day)
        self._word_chances = logistic(day.context.weights["words"], self._signals.of_words)

    @cached_property
    def graph(self) -> DayGraph:
        day = self._day
        worth = linear(
            day.context.weights["sentences"], self._signals.of_sentences(self._word_chances)
        )
        prior = shares(np.exp((worth - worth.max(initial=-np.inf)) / _TEMPERATURE))
        return DayGraph(
            day.day,
            Side(
                day.sentence_pairs,
                day.vectors,
                day.sentence_quota,
                day.neighbour_weights(day.sentences),
                prior,
            ),
            Side(
                day.pictures.links,
                day.picture_vectors,
                day.picture_quota,
                day.neighbour_weights(day.pictures),
                shares(day_affinity(day)),
            ),
            day.depicts(paper=False),
        )

    def discount(self, chosen: Sequence[int]) -> Floats:
        used = self._signals.holds[list(chosen)].sum(axis=0) > 0
        repeated = self._signals.expected_overlap(self._word_chances * used)
        return np.exp(-_REPEAT_COST * repeated / _TEMPERATURE)


def learned(days: Sequence[Day]) -> list[DayScores]:
    scorers = [SentenceScorer(day) for day in days]
    scores = corank([scorer.graph for scorer in scorers], days[0].context.options)
    return [
        DayScores(s, m, coranked=True, discount=scorer.discount)
        for scorer, (s, m) in zip(scorers, scores, strict=True)
    ]


def day_affinity(day: Day) -> Floats:
    """How surely each picture shows this day, from its caption, its article and its own day."""
    pictures = day.pictures
    wire, same_day = has(pictures.roles, Role.WIRE_PHOTO), pictures.published == day.day
    cases = (
        (has(pictures.roles, Role.NAMES_THE_DAY), 1.0),
        (has(pictures.roles, Role.NAMES_ANOTHER_DAY), 0.2 * (same_day & ~wire)),
        (day.reports_it(pictures.articles), 1.0),
        (day.reports_another_day(pictures.articles), 0.2 * same_day),
        (same_day, 0.7),
        (wire, 0.5),  # often filed the day after
    )
    return np.select([case for case, _ in cases], [weight for _, weight in cases], 0.0)
