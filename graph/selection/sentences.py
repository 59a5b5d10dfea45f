"""Choose the sentences of a day's entry: by score alone, or so that they tell its events."""

import numpy as np

from tlgraph.graph.arrays import Floats, Ints, Matrix, best_first, has, stacked_rows, unit_rows
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.keys import sentences_apart
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.stored_item import ItemKind
from tlgraph.graph.model.story import Role
from tlgraph.graph.ranking.grades import HOPELESS, SURE, VERDICTS
from tlgraph.graph.ranking.summaries.learned import ScoredDay
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.selection.redundancy import RedundancyFilter
from tlgraph.text.printable import unprintable

_SHORT_ENTRY = RankOptions.sentences
_SOUND = 0.6
"""The least chance that a further sentence is a report or a detail."""
_SOUND_IN_A_LONG_ENTRY = 0.15
_NEW_SHARE = 0.7
"""The least share of a further sentence's weight that lies in words which the entry lacks."""
_NEW_SHARE_IN_A_LONG_ENTRY = 0.4
_DETAIL_PER_PRINTABLE = 5
"""A detail counts for at most this many times its chance of being printable by itself."""
_REACH = 3
_SAME_EVENT = 0.15
"""Loading may split one event in two. The two then have a higher cosine than this."""
_TOLD = 0.25
"""A sentence with a higher cosine to any in the timeline tells nothing new."""
_OUTLET_COST, _FEWEST_ENTRIES = 0.3, 10
"""A sentence loses these log-odds, times the share of the entries that its outlet has opened."""
_PRINTABLE, _DETAIL = map(VERDICTS.index, ("printable", "detail"))


class SentenceChooser:
    """Choose a day's pinned sentences, then the best that are neither barred nor repeats."""

    def __init__(
        self, day: ScoredDay, scores: DayScores, choices: Choices, redundancy: RedundancyFilter
    ) -> None:
        self.day, self.scores, self.choices, self._redundancy = day, scores, choices, redundancy
        self.chosen: list[int] = []
        self.may_retell = False
        for row in choices.pins(ItemKind.SENTENCE, day.day, day.sentences.texts):
            self.take(row)

    def begin(self, forced: bool) -> None:
        """Take what the entry needs most, before others go on. A `forced` day takes anything."""
        for row in best_first(self.scores.sentences).tolist():
            if len(self.chosen) >= self.day.sentence_quota:
                break
            if self.is_free(row):
                self.take(row)

    def finish(self, least_worth: float) -> list[int]:
        """The entry's sentences in reading order. A further event needs `least_worth`."""
        return reading_order(self.day, self.chosen)

    def is_free(self, row: int) -> bool:
        text = self.day.sentences.texts[row]
        taken = row in self.chosen or self.choices.bars(ItemKind.SENTENCE, text)
        return not (taken or self._redundancy.repeats(text, self.day.vectors, row))

    def take(self, row: int) -> None:
        self.chosen.append(row)
        self._redundancy.add(self.day.sentences.texts[row], self.day.vectors, row)


def reading_order(day: Day, chosen: list[int]) -> list[int]:
    """Sort the event's report first and hindsight last, keeping each article's own order."""
    sentences = day.sentences
    articles, positions = sentences.articles[chosen], sentences.positions[chosen]
    hindsight = sentences.published[chosen] > day.day + 1
    reports = has(sentences.roles[chosen], Role.NAMES_THE_DAY) * 1 + (positions == 0)
    precedence = np.argsort(np.lexsort((np.arange(len(chosen)), hindsight, -reports)))
    of_article = [precedence[articles == article].min() for article in articles]
    return [chosen[place] for place in np.lexsort((positions, of_article))]


class EventSentenceChooser(SentenceChooser):
    """Open with what happened. Go on with the day's other big events, or else with details."""

    def finish(self, least_worth: float) -> list[int]:
        for row in self._other_events(least_worth):
            if self._has_room and self._is_another_event(row):
                self.take(row)
        while self._has_room and (detail := self._further()) is not None:
            self.take(detail)
        events = self.day.sentence_events[self.chosen].tolist()
        return [self.chosen[n] for n in np.argsort([*map(events.index, events)], kind="stable")]

    def begin(self, forced: bool) -> None:
        if self.chosen or not self.day.sentence_quota:
            return
        scorer = self.day.scorer
        rows = scorer.shortlist
        if not forced:
            rows = rows[scorer.chances(rows)[:, _PRINTABLE] >= HOPELESS]
        outlets = [*map(self.day.outlets.get, self.day.sentences.articles.tolist())]
        opened = self._redundancy.outlets
        shares = np.array([opened[outlets[row] or ""] for row in rows], float)
        shares /= max(opened.total(), _FEWEST_ENTRIES)
        retellings, events = self._redundancy.retellings, self.day.sentence_events
        costs = _OUTLET_COST * shares + retellings.costs(self.day)[events[rows]]
        rows = rows[best_first(self.scores.sentences[rows] * np.exp(-costs))]
        # A pinned headline or photo says which event the editor wants.
        wanted = np.isin(events[rows], self._pinned_events())
        rows = np.concatenate([rows[wanted], rows[~wanted]])
        for row in [*rows.tolist(), *(self._last_resorts() if forced else ())]:
            if self.is_free(row):
                self.take(row)
                opened.update(filter(None, [outlets[row]]))
                self.may_retell = retellings.may_retell(self.day, int(events[row]))
                retellings.add(self.day, int(events[row]))
                return

    @property
    def _has_room(self) -> bool:
        return 0 < len(self.chosen) < self.day.sentence_quota

    def _other_events(self, least_worth: float) -> list[int]:
        """The sentences that are clear and big enough to be entries themselves, best first."""
        scorer = self.day.scorer
        rows = scorer.shortlist[best_first(self.scores.sentences[scorer.shortlist])]
        clear = scorer.chances(rows)[:, _PRINTABLE] >= SURE
        # The day's odds are those of its biggest event.
        sizes = self.day.event_sizes
        shares = (1 + sizes[self.day.sentence_events[rows]]) / (1 + sizes.max())
        big = scorer.worths(rows) + np.log(shares) >= least_worth
        found: list[int] = rows[clear & big].tolist()
        return found

    def _is_another_event(self, row: int) -> bool:
        day, events = self.day, self.day.sentence_events[[row, *self.chosen]]
        if events[0] in events[1:] or day.event_sizes[events[0]] <= 1 or not self.is_free(row):
            return False
        if self._redundancy.likeness(day.vectors, row) >= _TOLD:
            return False
        words = unit_rows(Matrix(1.0 * (day.sentence_events == events[:, None])) @ day.vectors)
        return bool((words[1:] @ words[:1].T).max() < _SAME_EVENT)

    def _last_resorts(self) -> list[int]:
        texts, script = self.day.sentences.texts, self.day.context.script
        order = best_first(self.day.scorer.prior).tolist()
        return [row for row in order if not unprintable(texts[row], script)]

    def _pinned_events(self) -> Ints:
        day = self.day
        headlines = day.headlines.keys[
            self.choices.pins(ItemKind.HEADLINE, day.day, day.headlines.texts)
        ]
        pictures = day.pictures.keys[
            self.choices.pins(ItemKind.PICTURE, day.day, day.pictures.digests)
        ]
        events = day.events.of(np.concatenate([headlines, pictures]))
        return events[events >= 0]

    def _further(self) -> int | None:
        day, scorer = self.day, self.day.scorer
        long = day.sentence_quota > _SHORT_ENTRY
        rows = np.union1d(self._following(), scorer.shortlist) if long else self._following()
        rows = rows[~np.isin(rows, self.chosen)]
        rows = rows[self._adds_news(rows, _NEW_SHARE_IN_A_LONG_ENTRY if long else _NEW_SHARE)]
        if not len(rows):
            return None
        soundness = self._soundness(rows)
        coranked = (self.scores.coranked or [scorer.prior])[0]
        values = soundness * np.sqrt(coranked[rows])
        for place in best_first(values).tolist():
            row = int(rows[place])
            sound = soundness[place] >= (_SOUND_IN_A_LONG_ENTRY if long else _SOUND)
            if (
                sound
                and self.is_free(row)
                and not unprintable(day.sentences.texts[row], day.context.script)
            ):
                return row
        return None

    def _following(self) -> Ints:
        """The next sentences of the chosen ones' articles, on the same event.

        An article goes on to say more, while another outlet's report says the same in other words.
        """
        keys, events = self.day.sentences.keys, self.day.sentence_events
        ahead = sentences_apart(keys[:, None], keys[self.chosen])
        same_event = (events[:, None] == events[self.chosen]) & (events[:, None] >= 0)
        # An article's own lead, under a summary line that names no day, only restates it.
        dated = has(self.day.sentences.roles, Role.NAMES_THE_DAY)
        restates = (self.day.sentences.positions == 1) & dated & ~dated[self.chosen[0]]
        return np.flatnonzero(
            ((ahead > 0) & (ahead <= _REACH) & same_event).any(axis=1) & ~restates
        )

    def _adds_news(self, rows: Ints, least: float) -> Ints:
        """The positions of the rows that have enough words which the entry lacks."""
        vectors = self.day.vectors
        is_new = np.ones(vectors.shape[1])
        is_new[stacked_rows([vectors], [self.chosen]).indices] = 0
        return np.flatnonzero((vectors.power(2) @ is_new)[rows] >= least)

    def _soundness(self, rows: Ints) -> Floats:
        """The chance that each is printable, or is a detail of an event that the entry tells."""
        events, chances = self.day.sentence_events, self.day.scorer.chances(rows)
        on_a_told_event = np.isin(events[rows], events[self.chosen])
        # A detail with no chance of being news in itself is only colour.
        most = _DETAIL_PER_PRINTABLE * chances[:, _PRINTABLE]
        details = np.minimum(chances[:, _DETAIL], most) * on_a_told_event
        soundness: Floats = chances[:, _PRINTABLE] + details
        return soundness
