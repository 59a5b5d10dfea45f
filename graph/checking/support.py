"""Find the numbers, names, dates and quotations in typed words that the cited articles lack."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache
from itertools import groupby, pairwise
from types import MappingProxyType
from typing import Literal, NamedTuple

from tlgraph.text.checking_words import SAME_PLACES, WORDS, checking_words, phrases
from tlgraph.text.language import Language
from tlgraph.text.languages import language_of
from tlgraph.text.numbers import NumberSpan, find_numbers
from tlgraph.text.plain_words import (
    Word,
    is_listed_name,
    is_ordinary,
    likeliest_language,
    may_be_name,
    plain,
    spaced,
    split_words,
)

_QUOTATION = re.compile(
    r"(?:[\"„“]|``)([^\"„“”`]{1,2000}?)(?:[\"”“]|'')|«([^«»]{1,2000})»|(?<!\S)»([^«»]{1,2000})«"
    r"|(?<![\w'`.,!?])['‘`]((?:[^'‘’`]|(?<=\w)['’](?=\w)){1,1000})['’](?!\w)"
)
_LEFT_OUT = re.compile(r"\. ?\. ?\.|…|(?:\b\w{1,30})?\[[^\[\]]*\]\w*")
_HE_SAID = re.compile(r"[,.!?] ?[\"”»’'][^\"“”«»]{3,120}?\s[\"“«‘'`]")
_SENTENCE_END = re.compile(r"\n|(?<=[a-z]{4}[.!?]) ")
_OPENING = re.compile(r"[.!?:\n\"“„«‘`(\[—–•|]|\s['-]")
_SPLIT_NUMBER = re.compile(r"(?<=\d,) (?=\d{3}\b)|(?<=\d\.) (?=\d)")
_OF_A_PERSON = re.compile(r"['’]s|, \d\d,|,? (?:said|says|told|who)\b")
_YEAR = re.compile(r"(?:19|20)\d\d")
_DATE_IN_FIGURES = re.compile(r"\b\d{1,4}([-/.])\d\d?\1\d{1,4}\b")
# Over one letter for each word: Month, Weekday, Day number, Year, "of", and "to".
_DATE = re.compile(r"(?:Wo?)?(?:(?:Do?t){0,3}Do{0,2}M|Mo?D(?:o?tD)?o?(?=Y)|Mo?D|M)(?:o?Y)?|W")
_DATE_PARTS = dict.fromkeys(["of", "the", "de", "del", "st", "nd", "rd", "th", "er", "o"], "o")
_DATE_PARTS |= dict.fromkeys(["and", "to", "y", "al", "und", "bis", "et", "au", "e"], "t")
_PEOPLE_ENDINGS = ("i", "n", "an", "ian", "ese", "ish", "ern")
_PLACE_ENDINGS = ("", "a", "e", "o", "y", "ia", "on", "ey", "en")


class Cited(NamedTuple):
    text: str
    """The whole article: its headline, sentences and captions, one a line."""
    published: date
    outlet: str | None


class Missing(NamedTuple):
    kind: Literal["number", "name", "date", "quotation"]
    words: str


def unsupported(
    words: str,
    day: date,
    cited: Sequence[Cited],
    language: Language,
    known: Mapping[str, Sequence[str]] = MappingProxyType({}),
) -> list[Missing]:
    """What the words typed for `day` hold and no cited article does.

    `known` has the people and organisations that those articles name, with their aliases.

    >>> report = Cited("Ms Lind said twelve boats sank.", date(2024, 3, 4), None)
    >>> unsupported("Ms Lund: 12 boats sank", report.published, [report], language_of("en"))
    [Missing(kind='name', words='Lund')]
    """
    articles = [_article(one, language.code) for one in cited]
    own = language_of(likeliest_language(spaced(words), language.code))
    names = [name for main, aliases in known.items() for name in (main, *aliases)]
    check = _Check(words, day, articles, own, names)
    # Dates come first, as they take their words away from the numbers and the names.
    return [*dict.fromkeys([*check.dates(), *check.numbers(), *check.names(), *check.quotations()])]


class _Number(NamedTuple):
    values: set[float]
    """Two, if "5m" may be metres or millions."""
    before: tuple[str, ...]
    """The two words on that side."""
    after: tuple[str, ...]


class _Article:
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
        calendar = _calendar(self.language.code).items()
        named = (n for word, (part, n) in calendar if part == "M" and f" {word} " in self.plain)
        return periods | {(year - (number > month), number) for number in named}

    @cached_property
    def numbers(self) -> list[_Number]:
        # Tokenised text has "1, 200".
        texts = {self.text, _SPLIT_NUMBER.sub("", self.text)}
        found = [one for text in texts for _, one in _numbers(text, self.language)]
        ordinals = enumerate(phrases(checking_words(self.language.code).ordinals), 1)
        return found + [_Number({value}, (), ()) for value, word in ordinals if word in self.plain]

    @cached_property
    def runs(self) -> list[list[str]]:
        """Of capitalised words."""
        words = split_words(self.text)
        capitals = [word for word in words if word.written[0].isupper()]
        return [[word.plain for word in run] for run in _runs(self.text, capitals)]


_article = lru_cache(64)(_Article)


class _Check:
    def __init__(
        self, text: str, day: date, articles: list[_Article], language: Language, names: list[str]
    ) -> None:
        self.text, self.day, self.articles, self.language = text, day, articles, language
        self.words, self.lists = split_words(text), checking_words(language.code)
        self.known = [spaced(name).split() for name in names]
        self.plain = "|".join([*(one.plain for one in articles), *map(spaced, names)])
        self.held = set(self.plain.split())
        self.is_translated = any(one.language is not language for one in articles)
        self.in_dates = set[int]()

    def dates(self) -> Iterator[Missing]:
        for found in _DATE_IN_FIGURES.finditer(self.text):
            if references := self.language.references(found[0], self.day):
                self.in_dates.update(range(*found.span()))
                if references[0].day not in self._days and spaced(found[0]) not in self.plain:
                    yield Missing("date", found[0])
        for found in _DATE.finditer("".join(map(self._date_part, range(len(self.words))))):
            words = self.words[found.start() : found.end()]
            parts = list(zip(found[0], (word.plain for word in words), strict=True))
            start, end = words[0].start, words[-1].end
            if found[0] == "M" and self._may_be_no_month(words[0]):
                continue
            self.in_dates.update(range(start, end))
            if spaced(self.text[start:end]) not in self.plain and not self._has_date(parts):
                yield Missing("date", self.text[start:end])

    def numbers(self) -> Iterator[Missing]:
        for span, number in _numbers(self.text, self.language):
            written = self.text[span.start : span.end]
            # "One" is as often a pronoun, or stands for the article's "a".
            if span.start in self.in_dates or (span.value == 1 and written.isalpha()):
                continue
            values = self._values_for(number)
            if not values.isdisjoint(number.values):
                continue
            if not _YEAR.fullmatch(written):
                if not self._is_rounded(number, values):
                    yield Missing("number", written)
            elif not self._has_date([("Y", written)]):
                yield Missing("date", written)

    def names(self) -> Iterator[Missing]:
        # How a name is spelt in a language without rules, or in another script, is not known.
        if self.is_translated and not {one.language.code for one in self.articles} <= {*WORDS}:
            return
        for run in _runs(self.text, list(self._name_words())):
            lacking = [word for word in run if not self._has_name(word)]
            if (lacking and not self._is_abbreviated(run)) or self._is_mixed_up(run):
                yield Missing("name", self.text[run[0].start : run[-1].end])

    def quotations(self) -> Iterator[Missing]:
        for found in () if self.is_translated else _QUOTATION.finditer(self.text):
            quoted = found[found.lastindex or 0].strip()
            parts = [part for part in map(spaced, _LEFT_OUT.split(quoted)) if part.strip()]
            if not any(_holds_in_order(text, parts) for text in self._quotable):
                yield Missing("quotation", quoted)

    @cached_property
    def _quotable(self) -> list[str]:
        """Each article, also without the "he said" between two halves of a quotation."""
        joined = (spaced(_HE_SAID.sub(" ", one.text)) for one in self.articles)
        return [*(one.plain for one in self.articles), *joined]

    @cached_property
    def _days(self) -> set[date]:
        return {self.day}.union(*(one.days for one in self.articles))

    @cached_property
    def _values(self) -> dict[object, set[float]]:
        """The articles' numbers: all, by the next word, and by the words on both sides."""
        found = defaultdict[object, set[float]](set)
        for values, before, after in (n for one in self.articles for n in one.numbers):
            for key in (None, after[:1], (before, after)):
                found[key] |= values
        return found

    def _values_for(self, number: _Number) -> set[float]:
        """Where the articles have a number in the very same words, others do not count."""
        is_copied = len(number.before + number.after) > 2 and self._values[number[1:]]
        return self._values[number.after[:1] if is_copied else None]

    def _date_part(self, place: int) -> str:
        word = self.words[place]
        if word.plain.isdecimal():
            if re.match(r"[,.:]\d|%", self.text[word.end : word.end + 2]):
                return " "
            is_day = len(word.plain) < 3 and 0 < int(word.plain) < 32
            # In "in March, 12 died" it is a count.
            if is_day and self.text[max(word.start - 2, 0)] == "," and self._follows_month(place):
                return " "
            return "D" if is_day else "Y" if _YEAR.fullmatch(word.plain) else " "
        part, _ = _calendar(self.language.code).get(word.plain, ("", 0))
        return part or _DATE_PARTS.get(word.plain, " ")

    def _follows_month(self, place: int) -> bool:
        return _calendar(self.language.code).get(self._plain_at(place - 1), " ")[0] == "M"

    def _may_be_no_month(self, word: Word) -> bool:
        """As in "may", "March" at the start of a headline, and "Jan"."""
        before = spaced(self.text[max(word.start - 12, 0) : word.start])
        is_doubtful = len(word.plain) < 5 or word.plain == "march"
        return is_doubtful and not before.endswith(phrases("in since until last early late en im"))

    def _has_date(self, parts: list[tuple[str, str]]) -> bool:
        calendar = _calendar(self.language.code)
        given = {
            part: int(word) if part == "Y" else calendar[word][1]
            for part, word in parts
            if part in "YMW"
        }
        numbers = {int(word) for part, word in parts if part == "D"}

        def fits(year: int, month: int, weekday: int = -1) -> bool:
            return given.items() <= {"Y": year, "M": month, "W": weekday}.items()

        if numbers <= {self.day.day} and fits(self.day.year, self.day.month, self.day.weekday()):
            return True
        days = {day.day for day in self._days if fits(day.year, day.month, day.weekday())}
        if days or numbers:
            return numbers <= days
        return any(fits(*period) for one in self.articles for period in one.periods)

    def _is_rounded(self, number: _Number, values: set[float]) -> bool:
        """Whether it is one of the articles' numbers with fewer digits, and says so."""
        value = max(number.values)
        digits = f"{value:.0f}"
        step = 10 ** (len(digits) - len(digits.rstrip("0")))
        before = f" {' '.join(number.before)} "
        near = min(step / 2, value / 10)
        if before.endswith(phrases(self.lists.over)):
            low, high = value, value + min(step, value / 2) - 1e-6
        elif before.endswith(phrases(self.lists.under)):
            low, high = value - near, value
        elif before.endswith(phrases(self.lists.about)) or 1e5 <= step < value / 10:
            low, high = value - near, value + near
        else:
            return False
        # "2019" is no count, and so cannot be "about 2,000".
        years = range(self.day.year - 30, self.day.year + 5)
        return any(low <= one <= high and one not in years for one in values)

    def _name_words(self) -> Iterator[Word]:
        code, titles = self.language.code, self.lists.titles.split()
        in_title_case, is_all_capitals = _in_title_case(self.text, self.words), self.text.isupper()
        for place, word in enumerate(self.words):
            written = word.written
            if word.start in self.in_dates or word.plain in titles or len(word.plain) < 2:
                continue
            if not written[0].isupper():
                is_name = written.islower() and self._is_uncased_name(place)
            elif code == "de" or word.start in in_title_case or self._opens(place):
                is_acronym = written.isupper() and not is_all_capitals and len(word.plain) < 5
                is_name = is_acronym or not is_ordinary(written, code) or self._is_a_person(place)
            else:
                is_name = not (self.is_translated and is_ordinary(written, code))
            if is_name:
                yield word

    def _opens(self, place: int) -> bool:
        if not place:
            return True
        before, word = self.words[place - 1], self.words[place]
        is_short = before.plain in self.lists.titles.split() and len(before.plain) < 5
        return not is_short and bool(_OPENING.search(self.text, before.end, word.start))

    def _is_uncased_name(self, place: int) -> bool:
        """Whether a word in lower case is a name all the same."""
        word, code = self.words[place], self.language.code
        if code != "en" or word.plain in self.held or self.is_translated:
            return False
        is_listed, is_word = is_listed_name(word.written, code), is_ordinary(word.written, code)
        if is_listed != is_word or word.plain in self.language.stop_words:
            return is_listed and not is_word
        # "smith" or "okafor" needs the rest of a name beside it, which has no capital either.
        for side in (-1, 1):
            other = self._plain_at(place + side)
            if not other.isalpha() or other in self.language.stop_words:
                continue
            if place + side and not self.words[place + side].written.islower():
                continue
            if not is_word and (may_be_name(other, code) or other in self.lists.titles.split()):
                return not word.plain.endswith(("ed", "ing", "ly"))
            pattern = rf" {other} (\w+)" if side < 0 else rf" (\w+) {other} "
            if not is_ordinary(other, code) and self._has_name_at(pattern):
                return True
        return False

    def _has_name_at(self, pattern: str) -> bool:
        """Whether the articles have a name there that the typed words lack."""
        found = set(re.findall(pattern, self.plain)) - {word.plain for word in self.words}
        return any(one.isalpha() and not is_ordinary(one, self.language.code) for one in found)

    def _plain_at(self, place: int) -> str:
        return self.words[place].plain if 0 <= place < len(self.words) else ""

    def _is_a_person(self, place: int) -> bool:
        """Whether a word like "Mark" or "Bush" is a name here, where its capital does not tell."""
        word, code = self.words[place], self.language.code
        if code == "de" or word.plain in self.language.stop_words:
            return False
        before, after, then = (self._plain_at(place + step) for step in (-1, 1, 2))
        if before in ("mr", "mrs", "ms", "dr"):
            return True
        is_listed = is_listed_name(word.written, code)
        for first, last in self._full_names:
            if is_listed and last == after:
                return True
            # A first name that the articles never give alone is followed by a surname.
            if first == before and (
                is_listed or not re.search(f" {first} (?!{last} )", self.plain)
            ):
                return True
        if word.plain in self.held or word.plain.endswith("s") or word.plain == "police":
            return False
        if is_listed and _OF_A_PERSON.match(self.text, word.end):
            return True
        # It does what the articles say that someone of another name did.
        deed = after if is_listed else f"{after} {then}"
        is_subject = not place and after.endswith(("ed", "said", "told"))
        return is_subject and self._has_name_at(rf" (\w+) {re.escape(deed)} ")

    @cached_property
    def _runs(self) -> list[list[str]]:
        return [*self.known, *(run for one in self.articles for run in one.runs)]

    @cached_property
    def _full_names(self) -> set[tuple[str, str]]:
        """Neighbouring words of the articles' names."""
        code, titles = self.language.code, self.lists.titles.split()
        pairs = {pair for run in self._runs for pair in pairwise(run) if {*pair}.isdisjoint(titles)}
        return {
            pair
            for pair in pairs
            if all(w not in self.language.stop_words for w in pair)
            and all(may_be_name(w, code) for w in pair)
        }

    def _has_name(self, word: Word) -> bool:
        if any(f" {form} " in self.plain for form in _other_forms(word.plain) if " " in form):
            return True
        if not self.held.isdisjoint(_other_forms(word.plain)):
            return True
        if word.written.isupper() and (self.is_translated or word.plain in self._initials):
            return True
        # Names have case endings in many of the languages that have no rules here.
        is_loose = self.is_translated or self.language.code not in WORDS
        return is_loose and self._may_be_translated(word)

    def _may_be_translated(self, word: Word) -> bool:
        """Places have other names abroad, and people other spellings."""
        if word.plain in _countries(self.language.code):
            return True
        return bool(get_close_matches(word.plain, self.held, 1, 0.7))

    @cached_property
    def _initials(self) -> str:
        return " ".join("".join(word[:1] for word in run) for run in self._runs)

    def _is_abbreviated(self, run: list[Word]) -> bool:
        """Whether the articles have "UN" for its "United Nations"."""
        whole = " ".join(word.plain for word in run)
        if len(run) < 2:
            return False
        initials = "".join(word.plain[0] for word in run).upper()
        is_there = re.compile(r"\b" + r"\.?".join(map(re.escape, initials)) + r"\b").search
        has_form = not self.held.isdisjoint(_other_forms(whole))
        return has_form or any(is_there(one.text) for one in self.articles)

    def _is_mixed_up(self, run: list[Word]) -> bool:
        """Whether it joins one person's first name to another's surname."""
        for first, last in pairwise(word.plain for word in run):
            if f" {first} {last} " in self.plain:
                continue
            if any(first in one and last in one for one in self._runs):
                continue
            firsts, lasts = ({pair[side] for pair in self._full_names} for side in (0, 1))
            if first in firsts - lasts and last in lasts - firsts:
                return True
        return False


def _runs(text: str, words: list[Word]) -> Iterator[list[Word]]:
    """Those of the words that stand together."""
    run = list[Word]()
    for word in words:
        if run and text[run[-1].end : word.start] not in (" ", "-", "'", "’", " al-", " of "):
            yield run
            run = []
        run.append(word)
    if run:
        yield run


def _in_title_case(text: str, words: list[Word]) -> set[int]:
    """The starts of the words in lines whose capitals mean nothing."""
    found, lines, line = set[int](), list[int](), 0
    for before, word in zip([None, *words], words, strict=False):
        line += bool(before and "\n" in text[before.end : word.start])
        lines.append(line)
    for _, group in groupby(zip(lines, words, strict=True), lambda pair: pair[0]):
        own = [word for _, word in group]
        lower = sum(word.written.islower() and len(word.plain) > 3 for word in own)
        if lower <= sum(word.written[0].isupper() for word in own) // 6:
            found.update(word.start for word in own)
    return found


def _other_forms(name: str) -> set[str]:
    """The name with its plural, and with the words for its people or their place.

    >>> "israel" in _other_forms("israelis"), "australia" in _other_forms("austria")
    (True, False)
    """
    forms = {name, name.removesuffix("s")}
    for own, others in ((_PEOPLE_ENDINGS, _PLACE_ENDINGS), (_PLACE_ENDINGS, _PEOPLE_ENDINGS)):
        single = name.removesuffix("s")
        stems = {single.removesuffix(ending) for ending in own if single.endswith(ending)}
        forms |= {stem + ending for stem in stems if len(stem) > 3 for ending in others}
    for place in SAME_PLACES.split():
        if not {name, single}.isdisjoint(same := place.replace("_", " ").split("|")):
            forms.update(same)
    return forms | {f"{form}s" for form in forms}


def _numbers(text: str, language: Language) -> Iterator[tuple[NumberSpan, _Number]]:
    for span in find_numbers(text, language):
        before = spaced(text[max(span.start - 50, 0) : span.start].rpartition("\n")[2]).split()
        following = text[span.end : span.end + 50].partition("\n")[0]
        values, after = {span.value}, spaced(following).split()
        if after[:1] == ["m"]:
            values.add(round(span.value * 1e6, 6))
        yield span, _Number(values, tuple(before[-2:]), tuple(after[:2]))


def _holds_in_order(text: str, parts: list[str]) -> bool:
    start = 0
    for part in parts:
        if (start := text.find(part, start)) < 0:
            return False
        start += len(part) - 1
    return True


@cache
def _calendar(code: str) -> dict[str, tuple[str, int]]:
    """Each name of a month or a weekday, with "M" or "W" and its number."""
    from babel import Locale

    if not language_of(code).reads_dates:
        return {}
    locale = Locale.parse(code)
    months = locale.months["format"]
    short = [*months["abbreviated"].items(), (9, "sept")] if code == "en" else []
    found = {plain(name): ("M", number) for number, name in [*months["wide"].items(), *short]}
    return found | {plain(name): ("W", n) for n, name in locale.days["format"]["wide"].items()}


@cache
def _countries(code: str) -> set[str]:
    from babel import Locale

    if code not in WORDS:
        return set()
    words = spaced(" ".join(Locale.parse(code).territories.values())).split()
    return {form for word in words for form in _other_forms(word)}
