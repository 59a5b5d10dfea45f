"""Hold a story's sentences, headlines and captions as columns, to match and order them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import chain
from math import isqrt

import numpy as np

from tlgraph.graph.arrays import Flags, Floats, Ints, find, greatest
from tlgraph.graph.model import keys
from tlgraph.graph.model.stored_item import ItemKind
from tlgraph.graph.statistics.lexicon import TermSequences
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.text.dates.period import Period
from tlgraph.text.plain_words import plain
from tlgraph.text.terms import is_unspaced

WHOLE, BEGINNING, UNSURE = 1.0, 0.5, 0.25
"""How well an item has a word. Only its text can settle the last."""
_LONGEST_ENDING = 7
_DAYS_OF_NEWS = 2
_VARIED_RESULTS = 100
_SAME_WORDS = 0.6
"""The share of their terms that makes two items nearly the same."""


class SearchIndex:
    """A row for each sentence, then for each headline, and then for each picture."""

    def __init__(
        self,
        text: StoryText,
        mentions: Mapping[int, Sequence[int]],
        events: Sequence[tuple[Period, int, Sequence[int]]],
    ) -> None:
        """`mentions` has the keys of the sentences that name each day.

        An event is its time, its count of articles and its items' keys. The biggest come last.
        """
        pictures = [
            (row, keys.image_key(article.version.key, place), picture)
            for row, article in enumerate(text.articles)
            for place, picture in enumerate(article.pictures)
        ]
        titled, pictured = text.headlined, _ints(row for row, _, _ in pictures)
        short = TermSequences.of(
            [*text.headlines, *(picture.caption or "" for *_, picture in pictures)],
            [text.languages[row] for row in chain(titled, pictured)],
        )
        self.terms = TermSequences.joined([*(day.terms for day in text.days), short])
        self._vocabulary = [t if t.isascii() else plain(t) for t in self.terms.vocabulary]
        self.languages = list(dict.fromkeys([text.language, *text.languages]))

        articles = np.r_[text.article, titled, pictured]
        headline_keys = keys.headline_key(text.article_keys[titled])
        self.keys = np.r_[text.keys, headline_keys, _ints(key for _, key, _ in pictures)]
        self.kinds = np.repeat([*ItemKind], [len(text.keys), len(titled), len(pictures)])
        self.articles, self.published = text.article_keys[articles], text.article_days[articles]
        self._positions = np.pad(text.position, (0, len(short.starts) - 1))
        others = [*text.headlines, *(picture.digest for *_, picture in pictures)]
        self._contents = np.r_[*(day.hashes for day in text.days), _ints(map(hash, others))]
        self._place_in_time(mentions, events)

    def _place_in_time(
        self,
        mentions: Mapping[int, Sequence[int]],
        events: Sequence[tuple[Period, int, Sequence[int]]],
    ) -> None:
        """An item tells of its event's day, or else of the one day that it names, or of its own.

        But past an article's first sentence, one that names only a month or a year tells of that.
        """
        rows, places = self._rows_of(list(mentions.values()))
        named = np.bincount(rows, minlength=len(self.keys))
        days = self.published.copy()
        days[rows] = np.where(named[rows] == 1, _ints(mentions)[places], days[rows])

        rows, places = self._rows_of([members for *_, members in events])
        is_day = np.array([bool(period.day) for period, *_ in events], bool)[places]
        recalls = np.isin(rows, rows[~is_day]) & (named[rows] == 0) & (self._positions[rows] > 0)
        self._events = np.full(len(self.keys), -1)
        np.maximum.at(self._events, rows[recalls != is_day], places[recalls != is_day])
        # Passing mentions of a year gather far more articles than a day's news does.
        facts = [
            (
                one.number,
                one.first.toordinal(),
                one.last.toordinal(),
                size if one.day else isqrt(size),
            )
            for one, size, _ in events
        ]
        *times, self._reports = np.array([*facts, (0, 0, 0, 0)])[self._events].T
        self.periods, self._first_days, self._last_days = np.where(self._events < 0, days, times)

    def within(self, start: date, end: date) -> Flags:
        """Which items tell of these days, or of a month or a year that lies within them."""
        inside: Flags = (start.toordinal() <= self._first_days) & (
            self._last_days <= end.toordinal()
        )
        return inside

    @property
    def are_news(self) -> Flags:
        """Which items were published when their event was news, rather than recalled."""
        return np.asarray(self.published <= self._last_days + _DAYS_OF_NEWS)

    def _rows_of(self, groups: Sequence[Sequence[int]]) -> tuple[Ints, Ints]:
        """The row of each key in the groups, and the place of its group."""
        rows = find(self.keys, _ints(chain.from_iterable(groups)))
        places = np.repeat(np.arange(len(groups)), _ints(map(len, groups)))
        return rows[rows >= 0], places[rows >= 0]

    def matches(self, word: str) -> Floats:
        """How well each item has the word, with or without its accents."""
        bare = plain(word)
        if is_unspaced(word[0]):
            levels = np.array([WHOLE * (bare in term) for term in self._vocabulary])
        else:
            stems = {
                plain(language.stem(form))
                for language in self.languages
                for form in (bare, *language.forms(word))
            }
            # "Evacuat" begins "evacuated", of which only "evacu" is stored.
            ends = range(max(len(bare) - _LONGEST_ENDING, 2), len(bare))
            known = {bare[:end]: UNSURE for end in ends} | dict.fromkeys(stems, WHOLE)
            levels = np.array(
                [known.get(term) or BEGINNING * term.startswith(bare) for term in self._vocabulary]
            )
        places = np.flatnonzero((levels > 0)[self.terms.ids])
        rows = self.terms.starts.searchsorted(places, "right") - 1
        return greatest(rows, levels[self.terms.ids[places]], len(self.keys))

    def best_first(self, wanted: Flags, scores: Floats) -> Ints:
        """The wanted rows by score, and then by how widely their events were reported.

        Of identical items under one day, the first published stands for all, as in their id.
        """
        rows = np.flatnonzero(wanted)
        rows = rows[np.lexsort((self.keys[rows], self.published[rows]))]
        _, firsts, same = np.unique(
            self._contents[rows] ^ self.periods[rows], return_index=True, return_inverse=True
        )
        reports = greatest(same, self._reports[rows].astype(float), len(firsts))
        rows = rows[firsts]
        ties = (
            rows,
            self.published[rows],
            self._positions[rows],
            self.kinds[rows] == ItemKind.PICTURE,
        )
        # An event counts for less each time that it is told again, to make room for others.
        order = np.lexsort((*ties, -scores[rows], self._events[rows]))
        events = self._events[rows[order]]
        reports[order] /= (1 + np.arange(len(rows)) - events.searchsorted(events)) ** 2
        return rows[np.lexsort((*ties, -reports, -scores[rows]))]

    def varied(self, rows: Iterable[int]) -> Iterator[int]:
        """The same rows, but among the first, those that nearly repeat another come last."""
        rows, shown, repeats = iter(rows), list[set[int]](), []
        for row in rows:
            own = set(self.terms.ids[slice(*self.terms.starts[row : row + 2])].tolist())
            if any(len(own & other) > _SAME_WORDS * len(own | other) for other in shown):
                repeats.append(row)
                continue
            yield row
            shown.append(own)
            if len(shown) == _VARIED_RESULTS:
                break
        yield from chain(repeats, rows)


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)
