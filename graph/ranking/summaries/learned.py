"""The default summarizer: co-ranking with a learnt prior.

One model gives each of the day's words its chance of being in an editor's entry. A second turns
that, with the sentence's wording and its place in its article, into the prior. A third, fitted to
readers' grades, then judges the likeliest sentences, and a fourth weighs what they tell.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from tlgraph.graph.arrays import (
    Floats,
    Ints,
    Matrix,
    best_first,
    has,
    ratio,
    scaled,
    shares,
    unit_rows,
)
from tlgraph.graph.model.story import Role
from tlgraph.graph.ranking.corank import DayGraph, Side, corank
from tlgraph.graph.ranking.grades import HOPELESS, VERDICTS
from tlgraph.graph.ranking.model import Signals, linear, logistic
from tlgraph.graph.ranking.summaries.grade_signals import GradeSignals
from tlgraph.graph.ranking.summaries.importance import importance_signals
from tlgraph.graph.ranking.summaries.signals import DaySignals
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.text.printable import unprintable

_TEMPERATURE = 0.05
"""A sentence that can expect this much more ROUGE gets e times the prior."""
_SHORTLIST, _MORE_A_SENTENCE, _SHORTLISTED_LEADS = 6, 2, 4
"""How many sentences are graded, which is slow."""
_EVENTS_HEARD = 4
"""The day's biggest events each have their best sentence graded too."""
_REVISED_SHARE = 0.25
"""The share of its grade that a revised figure's sentence keeps, if another has the settled one."""
_IMPORTANCE_WEIGHT, _GRADE_WEIGHT = 0.5, 1.0
_WRONG_DAY_COST = 1.0
"""Other faults only need an edit, but this one makes an entry false."""
_SHORT_ENOUGH = 20
"""Of two sentences that read as well, the shorter is better, down to this many words."""
_RANK_POWER = 0.3
"""Co-ranking only settles near ties."""


class SentenceScorer:
    """Score a day's sentences with the learnt word, sentence and grade models."""

    def __init__(self, day: Day) -> None:
        self._day, weights = day, day.context.weights
        of_day = DaySignals(day)
        word_chances = logistic(weights["words"], of_day.of_words)
        signals = of_day.of_sentences(word_chances)
        worth = linear(weights["sentences"], signals)
        self.prior = shares(np.exp((worth - worth.max(initial=-np.inf)) / _TEMPERATURE))
        by_term = dict(zip(of_day.terms.tolist(), word_chances.tolist(), strict=True))
        self.grade_signals = GradeSignals(day, signals, worth, by_term)
        self._chances = np.full((len(worth), len(VERDICTS)), np.nan)
        self._importance = np.zeros(len(worth))

    def chances(self, rows: Ints) -> Floats:
        """Each of these sentences' chance of each verdict. Grading is slow, so it is on demand."""
        if len(new := rows[np.isnan(self._chances[rows, 0])]):
            self._chances[new], signals = self.judged(new)
            self._importance[new] = linear(self._day.context.grades.importance, signals)
        return self._chances[rows]

    def judged(self, rows: Ints) -> tuple[Floats, Signals]:
        """Their chances of each verdict, and the signals of their importance."""
        example = self.grade_signals.of(rows)
        chances = self._day.context.grades.chances(example)
        return chances, importance_signals(self._day, rows, example.signals, chances)

    def worths(self, rows: Ints) -> Floats:
        """What each adds to its day's log-odds, for the event that it tells and for its grade."""
        chances = self.chances(rows)
        worths: Floats = (
            _IMPORTANCE_WEIGHT * self._importance[rows]
            + _GRADE_WEIGHT * np.log(chances[:, 0] + HOPELESS)
            - _WRONG_DAY_COST * chances[:, VERDICTS.index("otherday")]
        )
        return worths

    @cached_property
    def shortlist(self) -> Ints:
        """The sentences that may open the entry: the likeliest reports, of any event."""
        day, order = self._day, best_first(self.prior)
        reports = order[day.sentence_events[order] >= 0]
        if not len(reports):
            reports = order[day.sentences.published[order] >= day.day]
        rows = reports[: _SHORTLIST + _MORE_A_SENTENCE * day.sentence_quota]
        # A lead is often the one sentence of a lesser day that stands alone.
        leads = reports[day.sentences.positions[reports] == 0][:_SHORTLISTED_LEADS]
        events, firsts = np.unique(day.sentence_events[reports], return_index=True)
        heard = reports[firsts[best_first(day.event_sizes[events])[:_EVENTS_HEARD]]]
        settled = reports[np.isin(day.sentences.keys[reports], day.context.settled)]
        found = np.unique(np.r_[rows, leads, heard, settled[:_SHORTLISTED_LEADS]]).tolist()
        texts, script = day.sentences.texts, day.context.script
        return np.array([row for row in found if not unprintable(texts[row], script)], np.int64)

    @property
    def best_chance(self) -> float:
        """The chance of being printable that the best of the shortlist has."""
        return float(self.chances(self.shortlist)[:, 0].max(initial=0))

    def openings(self, coranked: Floats, rows: Ints) -> Floats:
        """Score these rows as the entry's first sentence. The others score 0.

        Worth helps to choose the event, but not its sentence: a recollection may show best that an
        event mattered, and yet tell it badly. A revised figure counts only against its sentence.
        """
        lengths = np.array([len(text.split()) for text in self._day.sentences.texts[rows]])
        grades = self.chances(rows)[:, 0] * scaled(coranked)[rows] ** _RANK_POWER
        grades /= np.sqrt(lengths.clip(_SHORT_ENOUGH))
        events = self._day.sentence_events[rows]
        same_event = events[:, None] == events
        of_event = (same_event * grades * np.exp(self.worths(rows))).max(axis=1, initial=0)
        keys, context = self._day.sentences.keys[rows], self._day.context
        has_settled = same_event @ np.isin(keys, context.settled)
        grades *= np.where(np.isin(keys, context.revised) & has_settled, _REVISED_SHARE, 1)
        best_grade = (same_event * grades).max(axis=1, initial=0)
        values = np.zeros(len(coranked))
        values[rows] = of_event * ratio(grades, best_grade)
        return values


class ScoredDay(Day):
    """A day that can score its own sentences, and does so once."""

    @cached_property
    def scorer(self) -> SentenceScorer:
        return SentenceScorer(self)

    @cached_property
    def event_vectors(self) -> Matrix:
        """A unit row of each event's words, and a last empty one for no event."""
        rows = np.flatnonzero(self.sentence_events >= 0)
        weights = np.cbrt(self.scorer.prior[rows]), (self.sentence_events[rows], rows)
        holds = Matrix(weights, shape=(len(self.events) + 1, len(self.sentences)))
        return unit_rows(Matrix(holds @ self.vectors))


def learned(days: Sequence[ScoredDay]) -> list[DayScores]:
    scores = corank([_graph(day) for day in days], days[0].context.options)
    return [
        DayScores(day.scorer.openings(s, day.scorer.shortlist), m, (s, m))
        for day, (s, m) in zip(days, scores, strict=True)
    ]


def _graph(day: ScoredDay) -> DayGraph:
    sentences = Side(
        day.sentence_pairs,
        day.vectors,
        day.sentence_quota,
        day.neighbour_weights(day.sentences),
        day.scorer.prior,
    )
    pictures = Side(
        day.pictures.links,
        day.picture_vectors,
        day.picture_quota,
        day.neighbour_weights(day.pictures),
        shares(day_affinity(day)),
    )
    return DayGraph(day.day, sentences, pictures, day.depicts(paper=False))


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
