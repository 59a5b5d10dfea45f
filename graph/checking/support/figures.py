"""The dates and numbers in typed words that the cited articles lack."""

import re
from collections.abc import Iterator

from tlgraph.graph.checking.support.typed import (
    Missing,
    Number,
    Typed,
    calendar_words,
    numbers_in_context,
)
from tlgraph.text.checking_words import phrases
from tlgraph.text.plain_words import Word, spaced

_YEAR = re.compile(r"(?:19|20)\d\d")
_DATE_IN_FIGURES = re.compile(r"\b\d{1,4}([-/.])\d\d?\1\d{1,4}\b")
# Over one letter for each word: Month, Weekday, Day number, Year, "of", and "to".
_DATE = re.compile(r"(?:Wo?)?(?:(?:Do?t){0,3}Do{0,2}M|Mo?D(?:o?tD)?o?(?=Y)|Mo?D|M)(?:o?Y)?|W")
_DATE_PARTS = dict.fromkeys(["of", "the", "de", "del", "st", "nd", "rd", "th", "er", "o"], "o")
_DATE_PARTS |= dict.fromkeys(["and", "to", "y", "al", "und", "bis", "et", "au", "e"], "t")


def missing_dates(typed: Typed) -> Iterator[Missing]:
    for found in _DATE_IN_FIGURES.finditer(typed.text):
        if references := typed.language.references(found[0], typed.day):
            typed.in_dates.update(range(*found.span()))
            if references[0].day not in typed.days and spaced(found[0]) not in typed.plain:
                yield Missing("date", found[0])
    for found in _DATE.finditer("".join(_date_part(typed, n) for n in range(len(typed.words)))):
        words = typed.words[found.start() : found.end()]
        parts = list(zip(found[0], (word.plain for word in words), strict=True))
        start, end = words[0].start, words[-1].end
        if found[0] == "M" and _may_be_no_month(typed, words[0]):
            continue
        typed.in_dates.update(range(start, end))
        if spaced(typed.text[start:end]) not in typed.plain and not _has_date(typed, parts):
            yield Missing("date", typed.text[start:end])


def missing_numbers(typed: Typed) -> Iterator[Missing]:
    for span, number in numbers_in_context(typed.text, typed.language):
        written = typed.text[span.start : span.end]
        # "One" is as often a pronoun, or stands for the article's "a".
        if span.start in typed.in_dates or (span.value == 1 and written.isalpha()):
            continue
        values = _values_for(typed, number)
        if not values.isdisjoint(number.values):
            continue
        if not _YEAR.fullmatch(written):
            if not _is_rounded(typed, number, values):
                yield Missing("number", written)
        elif not _has_date(typed, [("Y", written)]):
            yield Missing("date", written)


def _values_for(typed: Typed, number: Number) -> set[float]:
    """Where the articles have a number in the very same words, others do not count."""
    is_copied = len(number.before + number.after) > 2 and typed.values[number[1:]]
    return typed.values[number.after[:1] if is_copied else None]


def _date_part(typed: Typed, place: int) -> str:
    word = typed.words[place]
    if word.plain.isdecimal():
        if re.match(r"[,.:]\d|%", typed.text[word.end : word.end + 2]):
            return " "
        is_day = len(word.plain) < 3 and 0 < int(word.plain) < 32
        # In "in March, 12 died" it is a count.
        if is_day and typed.text[max(word.start - 2, 0)] == "," and _follows_month(typed, place):
            return " "
        return "D" if is_day else "Y" if _YEAR.fullmatch(word.plain) else " "
    part, _ = calendar_words(typed.language.code).get(word.plain, ("", 0))
    return part or _DATE_PARTS.get(word.plain, " ")


def _follows_month(typed: Typed, place: int) -> bool:
    return calendar_words(typed.language.code).get(typed.plain_at(place - 1), " ")[0] == "M"


def _may_be_no_month(typed: Typed, word: Word) -> bool:
    """As in "may", "March" at the start of a headline, and "Jan"."""
    before = spaced(typed.text[max(word.start - 12, 0) : word.start])
    is_doubtful = len(word.plain) < 5 or word.plain == "march"
    return is_doubtful and not before.endswith(phrases("in since until last early late en im"))


def _has_date(typed: Typed, parts: list[tuple[str, str]]) -> bool:
    calendar = calendar_words(typed.language.code)
    given = {
        part: int(word) if part == "Y" else calendar[word][1]
        for part, word in parts
        if part in "YMW"
    }
    numbers = {int(word) for part, word in parts if part == "D"}

    def fits(year: int, month: int, weekday: int = -1) -> bool:
        return given.items() <= {"Y": year, "M": month, "W": weekday}.items()

    if numbers <= {typed.day.day} and fits(typed.day.year, typed.day.month, typed.day.weekday()):
        return True
    days = {day.day for day in typed.days if fits(day.year, day.month, day.weekday())}
    if days or numbers:
        return numbers <= days
    return any(fits(*period) for one in typed.articles for period in one.periods)


def _is_rounded(typed: Typed, number: Number, values: set[float]) -> bool:
    """Whether it is one of the articles' numbers with fewer digits, and says so."""
    value = max(number.values)
    digits = f"{value:.0f}"
    step = 10 ** (len(digits) - len(digits.rstrip("0")))
    before = f" {' '.join(number.before)} "
    near = min(step / 2, value / 10)
    if before.endswith(phrases(typed.lists.over)):
        low, high = value, value + min(step, value / 2) - 1e-6
    elif before.endswith(phrases(typed.lists.under)):
        low, high = value - near, value
    elif before.endswith(phrases(typed.lists.about)) or 1e5 <= step < value / 10:
        low, high = value - near, value + near
    else:
        return False
    # "2019" is no count, and so cannot be "about 2,000".
    years = range(typed.day.year - 30, typed.day.year + 5)
    return any(low <= one <= high and one not in years for one in values)
