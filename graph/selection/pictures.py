"""Choosing pictures for all the days at once, so that no photo appears twice."""

from collections.abc import Collection, Sequence
from datetime import date

import numpy as np

from tlgraph.graph.arrays import Flags, Floats, best_first, has, ratio
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.stored_item import ItemKind
from tlgraph.graph.model.story import Role
from tlgraph.graph.ranking.summaries.learned import day_affinity
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.statistics.lexicon import tfidf
from tlgraph.text.traits import Trait

_LEAST_COSINE, _LEAST_AFFINITY = 0.15, 0.5
_SCENES = Trait.PROTEST | Trait.VIOLENCE
_LEAST_COSINE_OF_A_SCENE = 0.05
_OPENING_WORDS = 16


def choose_pictures(
    days: Sequence[Day], scores: Sequence[DayScores], choices: Choices, barred: Collection[int]
) -> list[list[int]]:
    """Return each day's pictures, as rows of its subgraph. A negative score rules one out.

    Days with the fewest photos of their own go first, and all have one before any has two.
    Of equals the earlier goes first, since a photo that is used again shows the earlier event.
    """
    allocator = _PhotoAllocator(days, scores, choices, barred)
    turns = sorted(range(len(days)), key=lambda i: (_own_photos(days[i]) or np.inf, days[i].day))
    for count in range(max((min(d.picture_quota, len(d.pictures)) for d in days), default=0)):
        for index in turns:
            if len(allocator.chosen[index]) == count < days[index].picture_quota:
                allocator.allocate(index, asked={index} if count == 0 else None)
    return allocator.chosen


def caption_fit(day: Day, sentences: list[int], headlines: list[int]) -> Floats:
    """Each caption's cosine with the entry, or 0 if its photo may show something else.

    A caption tells what was seen, in words that few reports use, so many a photo is grouped apart
    from its event.
    """
    pictures, lexicon = day.pictures, day.context.lexicon
    if not (pictures and sentences):
        return np.zeros(len(pictures))
    sentence, idf = day.sentences.texts[sentences[0]], lexicon.idf.copy()
    idf[lexicon.ids(lexicon.language.date_words(date.fromordinal(day.day)))] = 0
    entry = " ".join([sentence, *day.headlines.texts[headlines]])
    counts = lexicon.counts(pictures.texts)
    # The lexicon leaves out the words that only captions have, which makes the rest count for more.
    lengths = np.array([len(lexicon.language.terms(text)) for text in pictures.texts])
    cosines = tfidf(counts, idf) @ tfidf(lexicon.counts([entry]), idf).toarray()[0]
    cosines *= np.sqrt(ratio(counts.sum(axis=1), lengths))
    close = (cosines >= _LEAST_COSINE) & (day_affinity(day) >= _LEAST_AFFINITY)
    close |= (cosines >= _LEAST_COSINE_OF_A_SCENE) & _of_the_scene(day, sentence, headlines)
    fit: Floats = cosines * close
    return fit


def _of_the_scene(day: Day, sentence: str, headlines: list[int]) -> Flags:
    """If an entry opens with unrest, the photos dated that day that show some show it."""
    language, pictures = day.context.lexicon.language, day.pictures
    opening = [*day.headlines.texts[headlines], *sentence.split()[:_OPENING_WORDS]]
    told = language.traits(" ".join(opening))
    # The stems bring in a caption's "protester", where reports have "protests".
    shown = [language.traits(" ".join([text, *language.terms(text)])) for text in pictures.texts]
    alike = has(np.array(shown) & told, _SCENES) & has(pictures.roles, Role.EXPLICIT | Role.WEEKDAY)
    return alike & (not told & Trait.SPEECH)


class _PhotoAllocator:
    """Give each photo to one day at most."""

    def __init__(
        self,
        days: Sequence[Day],
        scores: Sequence[DayScores],
        choices: Choices,
        barred: Collection[int],
    ) -> None:
        self._days = days
        self._orders = [best_first(day.pictures)[: (day.pictures >= 0).sum()] for day in scores]
        self.chosen = [
            choices.pins(ItemKind.PICTURE, day.day, day.pictures.digests) for day in days
        ]
        self._holders: dict[int, int | None] = dict.fromkeys(barred)

    def allocate(self, index: int, asked: set[int] | None) -> bool:
        """The day's best free photo or, with `asked`, one of its own that another day can spare."""
        order, photos = self._orders[index], self._days[index].pictures.photos
        row = next((row for row in order if photos[row] not in self._holders), None)
        if row is None and asked is not None:
            own = order[_is_own(self._days[index])[order]]
            row = next((row for row in own if self._given_up(photos[row], asked)), None)
        if row is not None:
            self.chosen[index].append(int(row))
            self._holders[photos[row]] = index
        return row is not None

    def _given_up(self, photo: int, asked: set[int]) -> bool:
        """Whether the day that holds the photo, as its only one, found another instead."""
        holder = self._holders[photo]
        if holder is None or holder in asked:
            return False
        asked.add(holder)
        if found := self.allocate(holder, asked):
            del self.chosen[holder][0]
        return found


def _own_photos(day: Day) -> int:
    return len(set(day.pictures.photos[_is_own(day)]))


def _is_own(day: Day) -> Flags:
    pictures = day.pictures
    own: Flags = has(pictures.roles, Role.NAMES_THE_DAY) | (pictures.published == day.day)
    return own
