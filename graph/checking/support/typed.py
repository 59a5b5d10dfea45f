"""Read typed words and their cited articles into what can be compared."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cache, cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from tlgraph.text.checking_words import checking_words, phrases
from tlgraph.text.language import Language
from tlgraph.text.languages import language_of
from tlgraph.text.numbers import NumberSpan, find_numbers
from tlgraph.text.plain_words import (
    Word,
    likeliest_language,
    may_be_name,
    plain,
    spaced,
    split_words,
)

_SENTENCE_END = re.compile(r"\n|(?<=[a-z]{4}[.!?]) ")
_SPLIT_NUMBER = re.compile(r"(?<=\d,) (?=\d{3}\b)|(?<=\d\.) (?=\d)")


class Cited(NamedTuple):
    text: str
    """The whole article: its headline, sentences and captions, one a line."""
    published: date
    outlet: str | None


class Missing(NamedTuple):
    kind: Literal["number", "name", "date", "quotation"]
    words: str


class Number(NamedTuple):
    values: set[float]
    """Two, if "5m" may be metres or millions."""
    before: tuple[str, ...]
    """The two words on that side."""
    after: tuple[str, ...]


class Article:
    """What a cited article holds. An edit seldom needs all of it."""

    def __init__(self, cited: Cited, expected: str) -> None:
        self.text, self.published = f"{cited.text}\n{cited.outlet or ''}", cited.published
        self.plain = spaced(self.text)
        self.language = language_of(likeliest_language(self.plain, expected))

    @cached_property
    def days(self) -> set[date]:
        pairs = pairwise(["", *_SENTENCE_END.split(self.text)])
        found = (self.language.references(one[:2000], self.published, b[:2000]) for b, one in pairs)
        return {self.published} | {one.day for references in found for one in references}

    @cached_property
    def periods(self) -> set[tuple[int, int]]:
        """Years with their months, which are 0 if not given."""
        sentences = _SENTENCE_END.split(self.text)
        found = (self.language.periods(one[:2000], self.published) for one in sentences)
        periods = {(one.period.year, one.period.month) for periods in found for one in periods}
        year, month = self.published.year, self.published.month
        calendar = calendar_words(self.language.code).items()
        named = (n for word, (part, n) in calendar if part == "M" and f" {word} " in self.plain)
        return periods | {(year - (number > month), number) for number in named}

    @cached_property
    def numbers(self) -> list[Number]:
        # Tokenised text has "1, 200".
        texts = {self.text, _SPLIT_NUMBER.sub("", self.text)}
        found = [one for text in texts for _, one in numbers_in_context(text, self.language)]
        ordinals = enumerate(phrases(checking_words(self.language.code).ordinals), 1)
        return found + [Number({value}, (), ()) for value, word in ordinals if word in self.plain]

    @cached_property
    def runs(self) -> list[list[str]]:
        """Of capitalised words."""
        words = split_words(self.text)
        capitals = [word for word in words if word.written[0].isupper()]
        return [[word.plain for word in run] for run in runs_of(self.text, capitals)]


class Typed:
    """The typed words, beside what all their articles hold."""

    def __init__(
        self, text: str, day: date, articles: list[Article], language: Language, names: list[str]
    ) -> None:
        self.text, self.day, self.articles, self.language = text, day, articles, language
        self.words, self.lists = split_words(text), checking_words(language.code)
        self.known = [spaced(name).split() for name in names]
        self.plain = "|".join([*(one.plain for one in articles), *map(spaced, names)])
        self.held = set(self.plain.split())
        self.is_translated = any(one.language is not language for one in articles)
        self.in_dates = set[int]()
        """Where the typed words give a date. `missing_dates` fills it."""

    def plain_at(self, place: int) -> str:
        return self.words[place].plain if 0 <= place < len(self.words) else ""

    @cached_property
    def days(self) -> set[date]:
        return {self.day}.union(*(one.days for one in self.articles))

    @cached_property
    def values(self) -> dict[object, set[float]]:
        """The articles' numbers: all, by the next word, and by the words on both sides."""
        found = defaultdict[object, set[float]](set)
        for values, before, after in (n for one in self.articles for n in one.numbers):
            for key in (None, after[:1], (before, after)):
                found[key] |= values
        return found

    @cached_property
    def runs(self) -> list[list[str]]:
        return [*self.known, *(run for one in self.articles for run in one.runs)]

    @cached_property
    def full_names(self) -> set[tuple[str, str]]:
        """Neighbouring words of the articles' names."""
        code, titles = self.language.code, self.lists.titles.split()
        pairs = {pair for run in self.runs for pair in pairwise(run) if {*pair}.isdisjoint(titles)}
        return {
            pair
            for pair in pairs
            if all(w not in self.language.stop_words for w in pair)
            and all(may_be_name(w, code) for w in pair)
        }

    @cached_property
    def initials(self) -> str:
        return " ".join("".join(word[:1] for word in run) for run in self.runs)


def runs_of(text: str, words: list[Word]) -> Iterator[list[Word]]:
    """Those of the words that stand together."""
    run = list[Word]()
    for word in words:
        if run and text[run[-1].end : word.start] not in (" ", "-", "'", "’", " al-", " of "):
            yield run
            run = []
        run.append(word)
    if run:
        yield run


def numbers_in_context(text: str, language: Language) -> Iterator[tuple[NumberSpan, Number]]:
    for span in find_numbers(text, language):
        before = spaced(text[max(span.start - 50, 0) : span.start].rpartition("\n")[2]).split()
        following = text[span.end : span.end + 50].partition("\n")[0]
        values, after = {span.value}, spaced(following).split()
        if after[:1] == ["m"]:
            values.add(round(span.value * 1e6, 6))
        yield span, Number(values, tuple(before[-2:]), tuple(after[:2]))


@cache
def calendar_words(code: str) -> dict[str, tuple[str, int]]:
    """Each name of a month or a weekday, with "M" or "W" and its number."""
    from babel import Locale

    if not language_of(code).reads_dates:
        return {}
    locale = Locale.parse(code)
    months = locale.months["format"]
    short = [*months["abbreviated"].items(), (9, "sept")] if code == "en" else []
    found = {plain(name): ("M", number) for number, name in [*months["wide"].items(), *short]}
    return found | {plain(name): ("W", n) for n, name in locale.days["format"]["wide"].items()}
