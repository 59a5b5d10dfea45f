"""Hold all of a story's sentences as columns, for the statistics that span the story.

The columns are joined from those of each day, which are stored packed. The sentences' own words
are read only when they are asked for.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Flags, Ints, Matrix, has
from tlgraph.graph.model import keys
from tlgraph.graph.model.story import (
    OPENING_SENTENCES,
    AnalysedArticle,
    ArticleVersion,
    StoredPicture,
)
from tlgraph.graph.statistics.crawl_dates import crawl_dated
from tlgraph.graph.statistics.lexicon import (
    Lexicon,
    TermSequences,
    row_frequencies,
    tfidf,
)
from tlgraph.graph.statistics.open_weeks import settle_weeks
from tlgraph.graph.statistics.open_years import settle_days
from tlgraph.graph.statistics.report_days import Sentences, Verdicts, vote_on_days
from tlgraph.text.dates import DateReference, Wording
from tlgraph.text.language import Language
from tlgraph.text.languages import language_of
from tlgraph.text.traits import Trait

_BOILERPLATE_DAYS = 5


class ArticleFacts(NamedTuple):
    """An analysed article, with only the number of its sentences."""

    version: ArticleVersion
    source: str | None
    headline: str | None
    sentences: int
    pictures: Sequence[StoredPicture]
    language: str | None


@dataclass(frozen=True)
class DayText:
    """The sentences published on one day, as columns."""

    articles: Sequence[ArticleFacts]
    main_language: str
    """The story's, in which the articles that are too short to tell were split into terms."""
    terms: TermSequences
    traits: Ints
    hashes: Ints
    """The same number for the same words."""
    mentions: Ints
    """Rows of sentence, day, wording and whether the year is open."""
    periods: Ints
    """Rows of sentence, the number of a past month or year, and the span of its words."""

    @classmethod
    def of(cls, articles: Sequence[AnalysedArticle], main_language: str) -> "DayText":
        texts, languages, mentions = list[str](), list[Language](), list[tuple[int, ...]]()
        periods = list[tuple[int, ...]]()
        for article in articles:
            language = language_of(article.language or main_language)
            periods += [(len(texts) + place, *rest) for place, *rest in _periods(article, language)]
            mentions += [(len(texts) + place, *rest) for place, *rest in sorted(article.mentions)]
            texts += article.sentences
            languages += [language] * len(article.sentences)
        hashes = b"".join(blake2b(text.encode(), digest_size=8).digest() for text in texts)
        return cls(
            [
                ArticleFacts(
                    a.version, a.source, a.headline, len(a.sentences), a.pictures, a.language
                )
                for a in articles
            ],
            main_language,
            TermSequences.of(texts, languages),
            _ints(bits for article in articles for bits in article.traits),
            np.frombuffer(hashes, "<i8"),
            np.array(mentions, np.int64).reshape(-1, 4),
            np.array(periods, np.int64).reshape(-1, 4),
        )


def _periods(article: AnalysedArticle, language: Language) -> Iterator[tuple[int, ...]]:
    published = date.fromordinal(article.version.published)
    for place, (before, text) in enumerate(pairwise(["", *article.sentences])):
        firsts = {one.period: one for one in reversed(language.periods(text, published, before))}
        yield from ((place, period.number, start, end) for period, start, end in firsts.values())


class SentenceTexts:
    """The words of a story's sentences, by row. `read` gives those that are not known, by key."""

    def __init__(self, keys: Ints, read: Callable[[list[int]], Mapping[int, str]]) -> None:
        self._keys, self._read = keys, read
        self.known: list[str | None] = [None] * len(keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __getitem__(self, row: int) -> str:
        return self.known[row] or self.fetch([row])[0]

    def fetch(self, rows: Iterable[int]) -> list[str]:
        """Read many at once. A sentence that a user deleted with Cypher is blank."""
        rows = list(rows)
        missing = {int(self._keys[row]): row for row in rows if self.known[row] is None}
        found = self._read(list(missing))
        for key, row in missing.items():
            self.known[row] = found.get(key, "")
        return [self.known[row] or "" for row in rows]


class StoryText:
    def __init__(
        self,
        days: Sequence[DayText],
        read_texts: Callable[[list[int]], Mapping[int, str]],
        language: Language | None = None,
    ) -> None:
        """The lexicon takes keywords to be in `language`, or else in the story's commonest."""
        self.days, self.main_language = days, days[0].main_language
        self.language = language or language_of(self.main_language)
        self.articles = [article for day in days for article in day.articles]
        self.article_days = _ints(article.version.published for article in self.articles)
        self.lengths = _ints(article.sentences for article in self.articles)
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.language_counts = language_counts(self.articles)
        self.languages = [language_of(a.language or self.main_language) for a in self.articles]
        """One for each article."""

        self.article = np.repeat(np.arange(len(self.articles)), self.lengths)
        self.position = np.arange(len(self.article)) - self.starts[self.article]
        self.published = self.article_days[self.article]
        self.traits = np.concatenate([day.traits for day in days])
        self.article_keys = _ints(article.version.key for article in self.articles)
        self.keys = keys.sentence_key(self.article_keys[self.article], self.position)
        self.texts = SentenceTexts(self.keys, read_texts)

    @cached_property
    def terms(self) -> TermSequences:
        """Of each sentence, and then of each headline."""
        headlines = TermSequences.of(self.headlines, self.headline_languages)
        return TermSequences.joined([*(day.terms for day in self.days), headlines])

    @cached_property
    def lexicon(self) -> Lexicon:
        frequencies, texts = row_frequencies(self._counts), self._counts.shape[0]
        return Lexicon(self.terms.vocabulary, frequencies, texts, self.language)

    def counts(self, rows: Ints) -> Matrix:
        """How often these sentences hold each term of the lexicon."""
        return self._counts[rows]

    @cached_property
    def _counts(self) -> Matrix:
        return self.terms.counts()

    @cached_property
    def boilerplate(self) -> Flags:
        """Copies of a sentence that is printed day after day, after the day it first appeared."""
        hashes = np.concatenate([day.hashes for day in self.days])
        _, first_rows, same = np.unique(hashes, return_index=True, return_inverse=True)
        firsts = first_rows[same]
        is_later = self.published != self.published[firsts]
        copies = np.unique(np.c_[firsts, self.published][is_later], axis=0)[:, 0]
        later_days = np.bincount(copies, minlength=len(firsts))
        found: Flags = is_later & (later_days[firsts] >= _BOILERPLATE_DAYS - 1)
        return found

    @cached_property
    def misdated(self) -> Flags:
        """The articles whose date seems to be a crawler's, and so says nothing of that day."""
        return crawl_dated(self.article_days, [article.source for article in self.articles])

    @cached_property
    def all_mentions(self) -> Ints:
        """Rows of sentence, day and wording, in sentence order."""
        rows = np.unique(self._settled[:, :3], axis=0)
        # Two dates of a sentence may have settled on one day. The plainer wording comes first.
        distinct: Ints = rows[np.diff(rows[:, :2], axis=0, prepend=-1).any(axis=1)]
        return distinct

    @property
    def settled_mentions(self) -> Ints:
        """Rows of sentence key, guessed day and settled day, where the story has had a say."""
        sentence, day, _, guess = self._settled[self._settled[:, 3] > 0].T
        return np.column_stack([self.keys[sentence], guess, day])

    @property
    def lead_days(self) -> Ints:
        """For each article whose opening names no day, the day that it tells of, or else 0."""
        return self._verdicts.lead_days

    @cached_property
    def _guessed(self) -> Ints:
        """Rows of sentence, day, wording and whether the year is open, as the articles have it."""
        return self._joined([day.mentions for day in self.days])

    @cached_property
    def periods(self) -> Ints:
        """Rows of sentence, month or year, and the span of its words, without boilerplate."""
        rows = self._joined([day.periods for day in self.days])
        return rows[~self.boilerplate[rows[:, 0]]]

    def _joined(self, tables: Sequence[Ints]) -> Ints:
        """A table for each day as one, whose first column counts the whole story's sentences."""
        rows = np.concatenate(tables)
        starts = np.cumsum([0, *(len(day.traits) for day in self.days[:-1])])
        rows[:, 0] += np.repeat(starts, [*map(len, tables)])
        return rows

    @cached_property
    def _verdicts(self) -> Verdicts:
        idf = self.lexicon.padded_idf

        def vectors(rows: Ints) -> Matrix:
            return tfidf(self.counts(rows), idf)

        # Boilerplate claims no day.
        positions = np.where(self.boilerplate, OPENING_SENTENCES, self.position)
        ahead = has(self.traits, Trait.FUTURE)
        columns = Sentences(self.article, positions, self.published, ahead, vectors)
        mentions = settle_weeks(columns, self._guessed[:, :3], self._may_mean_next_day)
        return vote_on_days(columns, mentions, len(self.articles))

    def _may_mean_next_day(self, rows: Ints) -> Flags:
        """Whether each sentence, had it been written a day later, would name that very day."""
        found = []
        for row, text in zip(rows.tolist(), self.texts.fetch(rows), strict=True):
            day = date.fromordinal(self.published[row] + 1)
            named = self.languages[self.article[row]].references(text, day)
            found.append(DateReference(day, Wording.WEEKDAY) in named)
        return np.array(found, bool)

    @cached_property
    def _settled(self) -> Ints:
        """Rows of sentence, day, wording and, where the story has had a say, the article's day."""
        sentence, guess, wording, open_year = self._guessed.T
        days = settle_days(self.published[sentence], self._verdicts.days, open_year)
        return np.column_stack([sentence, days, wording, guess * (open_year | (days != guess))])

    @cached_property
    def mentions(self) -> Ints:
        """The mentions that count: "watch this Sunday", printed daily, names no real Sunday."""
        sentence, _, wording = self.all_mentions.T
        counted: Ints = self.all_mentions[
            ~self.boilerplate[sentence] | (wording == Wording.EXPLICIT)
        ]
        return counted

    @cached_property
    def headlined(self) -> Ints:
        """The positions of the articles that have a headline."""
        return np.flatnonzero([article.headline is not None for article in self.articles])

    @cached_property
    def headlines(self) -> Sequence[str]:
        return [article.headline for article in self.articles if article.headline is not None]

    @cached_property
    def headline_languages(self) -> Sequence[Language]:
        return [self.languages[row] for row in self.headlined.tolist()]

    def in_language(self, language: Language) -> Flags:
        """Which of the sentences, and then of the headlines, are in that language."""
        articles = np.array([own is language for own in self.languages])
        return np.concatenate([articles[self.article], articles[self.headlined]])

    def on_days(self, first: int, last: int) -> Ints:
        """The sentences published from `first` to `last`, without boilerplate."""
        start, stop = np.searchsorted(self.published, [first, last + 1])
        rows: Ints = start + np.flatnonzero(~self.boilerplate[start:stop])
        return rows


def language_counts(articles: Sequence[AnalysedArticle | ArticleFacts]) -> dict[str, int]:
    """How many articles are in each language, the commonest first."""
    counts = Counter(article.language for article in articles if article.language)
    untold = [article for article in articles if not article.language]
    # Words too few to tell are unaccented and hold no foreign function word, as English often is.
    votes = counts + Counter(en=sum(bool(a.headline or a.sentences) for a in untold))
    main = min(votes, key=lambda code: (-votes[code], code), default="en")
    counts[main] += len(untold)
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)
