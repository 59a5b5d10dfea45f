"""The dates and numbers in typed words that the cited articles lack."""

import re
from collections.abc import Iterator

from tlgraph.graph.checking.support.claim import (
    Claim,
    Missing,
    Number,
    calendar_words,
    numbers_in_context,
)
from tlgraph.text.checking_words import phrases
from tlgraph.text.plain_words import (
    Word,
    spaced,
)

_YEAR = re.compile(r"(?:19|20)\d\d")
_DATE_IN_FIGURES = re.compile(r"\b\d{1,4}([-/.])\d\d?\1\d{1,4}\b")
# Over one letter for each word: Month, Weekday, Day number, Year, "of", and "to".
_DATE = re.compile(r"(?:Wo?)?(?:(?:Do?t){0,3}Do{0,2}M|Mo?D(?:o?tD)?o?(?=Y)|Mo?D|M)(?:o?Y)?|W")
_DATE_PARTS = dict.fromkeys(["of", "the", "de", "del", "st", "nd", "rd", "th", "er", "o"], "o")
_DATE_PARTS |= dict.fromkeys(["and", "to", "y", "al", "und", "bis", "et", "au", "e"], "t")


def missing_dates(claim: Claim) -> Iterator[Missing]:
    for found in _DATE_IN_FIGURES.finditer(claim.text):
        if references := claim.language.references(found[0], claim.day):
            claim.in_dates.update(range(*found.span()))
            if references[0].day not in claim.days and spaced(found[0]) not in claim.plain:
                yield Missing("date", found[0])
    for found in _DATE.finditer("".join(_date_part(claim, n) for n in range(len(claim.words)))):
        words = claim.words[found.start() : found.end()]
        parts = list(zip(found[0], (word.plain for word in words), strict=True))
        start, end = words[0].start, words[-1].end
        if found[0] == "M" and _may_be_no_month(claim, words[0]):
            continue
        claim.in_dates.update(range(start, end))
        if spaced(claim.text[start:end]) not in claim.plain and not _has_date(claim, parts):
            yield Missing("date", claim.text[start:end])


def missing_numbers(claim: Claim) -> Iterator[Missing]:
    for span, number in numbers_in_context(claim.text, claim.language):
        written = claim.text[span.start : span.end]
        # "One" is as often a pronoun, or stands for the article's "a".
        if span.start in claim.in_dates or (span.value == 1 and written.isalpha()):
            continue
        values = _values_for(claim, number)
        if not values.isdisjoint(number.values):
            continue
        if not _YEAR.fullmatch(written):
            if not _is_rounded(claim, number, values):
                yield Missing("number", written)
        elif not _has_date(claim, [("Y", written)]):
            yield Missing("date", written)


def _values_for(claim: Claim, number: Number) -> set[float]:
    """Where the articles have a number in the very same words, others do not count."""
    is_copied = len(number.before + number.after) > 2 and claim.values[number[1:]]
    return claim.values[number.after[:1] if is_copied else None]


def _date_part(claim: Claim, place: int) -> str:
    word = claim.words[place]
    if word.plain.isdecimal():
        if re.match(r"[,.:]\d|%", claim.text[word.end : word.end + 2]):
            return " "
        is_day = len(word.plain) < 3 and 0 < int(word.plain) < 32
        # In "in March, 12 died" it is a count.
        if is_day and claim.text[max(word.start - 2, 0)] == "," and _follows_month(claim, place):
            return " "
        return "D" if is_day else "Y" if _YEAR.fullmatch(word.plain) else " "
    part, _ = calendar_words(claim.language.code).get(word.plain, ("", 0))
    return part or _DATE_PARTS.get(word.plain, " ")


def _follows_month(claim: Claim, place: int) -> bool:
    return calendar_words(claim.language.code).get(claim.plain_at(place - 1), " ")[0] == "M"


def _may_be_no_month(claim: Claim, word: Word) -> bool:
    """As in "may", "March" at the start of a headline, and "Jan"."""
    before = spaced(claim.text[max(word.start - 12, 0) : word.start])
    is_doubtful = len(word.plain) < 5 or word.plain == "march"
    return is_doubtful and not before.endswith(phrases("in since until last early late en im"))


def _has_date(claim: Claim, parts: list[tuple[str, str]]) -> bool:
    calendar = calendar_words(claim.language.code)
    given = {
        part: int(word) if part == "Y" else calendar[word][1]
        for part, word in parts
        if part in "YMW"
    }
    numbers = {int(word) for part, word in parts if part == "D"}

    def fits(year: int, month: int, weekday: int = -1) -> bool:
        return given.items() <= {"Y": year, "M": month, "W": weekday}.items()

    if numbers <= {claim.day.day} and fits(claim.day.year, claim.day.month, claim.day.weekday()):
        return True
    days = {day.day for day in claim.days if fits(day.year, day.month, day.weekday())}
    if days or numbers:
        return numbers <= days
    return any(fits(*period) for one in claim.articles for period in one.periods)


def _is_rounded(claim: Claim, number: Number, values: set[float]) -> bool:
    """Whether it is one of the articles' numbers with fewer digits, and says so."""
    value = max(number.values)
    digits = f"{value:.0f}"
    step = 10 ** (len(digits) - len(digits.rstrip("0")))
    before = f" {' '.join(number.before)} "
    near = min(step / 2, value / 10)
    if before.endswith(phrases(claim.lists.over)):
        low, high = value, value + min(step, value / 2) - 1e-6
    elif before.endswith(phrases(claim.lists.under)):
        low, high = value - near, value
    elif before.endswith(phrases(claim.lists.about)) or 1e5 <= step < value / 10:
        low, high = value - near, value + near
    else:
        return False
    # "2019" is no count, and so cannot be "about 2,000".
    years = range(claim.day.year - 30, claim.day.year + 5)
    return any(low <= one <= high and one not in years for one in values)
