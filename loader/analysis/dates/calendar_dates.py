"""Dates that name their month and day, and the year that is meant when they leave it out."""

import re
from collections.abc import Iterator
from datetime import date

from tlgraph.loader.analysis.dates.tense import Tense, tense_at

WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
MONTH_NAMES = (
    "January|February|March|April|May|June|July|August|September|October|November|December"
    "|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept|Sep|Oct|Nov|Dec"
)
_DIGIT = re.compile(r"[0-9]")
_MONTH = re.compile(rf"(?:{MONTH_NAMES}|{MONTH_NAMES.upper()})\b(?:(?<![a-z]{{4}})\.)?")
_DAY = r"([0-3]?[0-9])(?:st|nd|rd|th)?"
_RANGE = r"(?: ?[-–/] ?| (?:and|to|through|or) )"
_QUANTITY = (
    r"(?![\w%]|[.,:][0-9]| (?:[ap]\.?m\b|per ?cent|million|billion|people|others|miles"
    r"|(?:hour|day|week|month|year)s\b)|-(?:year|month|day))"
)
_NOT_AFTER_A_MONTH = "".join(rf"(?<!{name} )(?<!{name}\. )" for name in MONTH_NAMES.split("|"))
_DAYS_AFTER = re.compile(
    rf" (?:the )?{_DAY}{_QUANTITY}(?:{_RANGE}{_DAY}{_QUANTITY}(?! (?:{MONTH_NAMES})))?"
)
_DAYS_BEFORE = re.compile(
    rf"(?<![\w$£€.:])(?<![0-9],)(?:{_NOT_AFTER_A_MONTH}{_DAY}{_RANGE})?{_DAY}(?: of | |-)$"
)
_YEAR = re.compile(
    r"(?: ?, | | of | in |-)(?P<full>[12][0-9]{3})\b(?! (?:people|troops|GMT)|,[0-9])"
    r"|-(?P<short>[0-9]{2})\b|,? (?:of )?(?P<relative>last|this|next) year"
)
_WEEKDAY_BEFORE = re.compile(
    rf"({'|'.join(WEEKDAYS)})(?: morning| afternoon| evening| night)? ?,? \(?(?:the )?$"
)
_WEEKDAY_AFTER = re.compile(rf"(?:, a | \()(?:{'|'.join(WEEKDAYS)})")
_NUMERIC = re.compile(
    r"(?<![\w/.-])(?:([12][0-9]{3})[-/]([01][0-9])[-/]([0-3][0-9])"
    r"|([0-3]?[0-9])/([0-3]?[0-9])/([12][0-9]{3}|[0-9]{2}))(?![0-9/-])"
)
_NUMERIC_CUE = re.compile(r"[-/][0-9]{1,2}[-/][0-9]")
# The one date that the news uses as a name, year after year, without its year.
_NINE_ELEVEN = date(2001, 9, 11)
_THE_ATTACKS = re.compile(r" (?:terror(?:ist)? )?(?:attacks|hijack)")
# How many days ahead a date with no year may lie before last year's is the likelier.
_HORIZON = {Tense.PAST: 45, Tense.UNKNOWN: 120, Tense.FUTURE: 270}


def find_calendar_dates(sentence: str, published: date) -> Iterator[tuple[int, int, date]]:
    """Each date with its span, which takes in its weekday. A range gives its first and last day."""
    if not _DIGIT.search(sentence):
        return
    for month in _MONTH.finditer(sentence):
        yield from _around_month(month, published)
    if _NUMERIC_CUE.search(sentence):
        for match in _NUMERIC.finditer(sentence):
            if day := _read_numeric(match, published):
                yield match.start(), match.end(), day


def _around_month(month: re.Match[str], published: date) -> Iterator[tuple[int, int, date]]:
    sentence, (start, end) = month.string, month.span()
    before = _DAYS_BEFORE.search(sentence, max(0, start - 20), start)
    # In "on 5 May 20 soldiers died" the day is the number before the month.
    comes_first = before and sentence.endswith(("on ", "On ", "day "), 0, before.start())
    days = before if comes_first else _DAYS_AFTER.match(sentence, end) or before
    if not days:
        return
    start, end = min(start, days.start()), max(end, days.end())
    numbers = [int(number) for number in days.groups() if number]
    if numbers != sorted(set(numbers)):
        # In "from 30 to 2 June", only the nearer number is this month's.
        numbers = numbers[:1] if days.end() == end else numbers[1:]
    weekday = _WEEKDAY_BEFORE.search(sentence, max(0, start - 28), start)
    year = _YEAR.match(sentence, end)
    month_number = _MONTHS.index(month[0][:3].lower()) + 1
    if year:
        end, year_number = year.end(), _stated_year(year, published)
    elif (month_number, numbers) == (9, [11]) and _names_the_attacks(sentence, end, published):
        year_number = _NINE_ELEVEN.year
    else:
        tense = tense_at(sentence, start, end)
        named = WEEKDAYS.index(weekday[1]) if weekday else None
        year_number = _likeliest_year(month_number, numbers[0], named, tense, published)
    trailing = _WEEKDAY_AFTER.match(sentence, end)
    for number in numbers:
        if day := _valid(year_number, month_number, number):
            yield weekday.start() if weekday else start, trailing.end() if trailing else end, day


def _names_the_attacks(sentence: str, end: int, published: date) -> bool:
    return published >= _NINE_ELEVEN and bool(_THE_ATTACKS.match(sentence, end))


def _stated_year(year: re.Match[str], published: date) -> int:
    if year["relative"]:
        return published.year + ["last", "this", "next"].index(year["relative"]) - 1
    return _full_year(year["full"] or year["short"], published)


def _full_year(digits: str, published: date) -> int:
    if len(digits) == 4:
        return int(digits)
    latest = published.year + 20
    return latest - (latest - int(digits)) % 100


def _likeliest_year(
    month: int, number: int, weekday: int | None, tense: Tense, published: date
) -> int:
    years = (published.year + 1, published.year, published.year - 1)
    days = [day for year in years if (day := _valid(year, month, number))]
    on_weekday = [day for day in days if day.weekday() == weekday]
    in_reach = [day for day in days if (day - published).days <= _HORIZON[tense]]
    return (on_weekday or in_reach or [published])[0].year


def _read_numeric(match: re.Match[str], published: date) -> date | None:
    if match[1]:
        return _valid(int(match[1]), int(match[2]), int(match[3]))
    # 03/04/2019 is March in America and April elsewhere. News is mostly about the nearer day.
    year, first, second = _full_year(match[6], published), int(match[4]), int(match[5])
    readings = filter(None, (_valid(year, first, second), _valid(year, second, first)))
    return min(readings, key=lambda day: abs(day - published), default=None)


def _valid(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
