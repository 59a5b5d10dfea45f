"""Resolve "on Friday", "Jan. 25" and "three days ago" to days, given the day of publication."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from tlgraph.graph.model.story import Wording
from tlgraph.loader.analysis.dates.calendar_dates import WEEKDAYS, find_calendar_dates
from tlgraph.loader.analysis.dates.spelled_dates import in_figures
from tlgraph.loader.analysis.dates.tense import Tense, tense_at


class DateReference(NamedTuple):
    day: date
    kind: Wording


_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_WEEKDAY = re.compile(rf"(?:{'|'.join(WEEKDAYS)})\b")
_NAME_BEFORE = re.compile(
    r"\b(?:[Ee]very|[Ee]ach|Black|Bloody|Good|Palm|Ash|Super|Cyber|Mail on|Scotland on|any) $"
)
_NAME_AFTER = re.compile(
    r" (?:Times|Telegraph|Mirror|Express|Herald|Independent|Mail|People|Post|Night|school)\b"
)
_LAST_OR_NEXT = re.compile(r"\b(?:([Ll]ast|past)|[Nn]ext) $")
_OTHER_WEEK = re.compile(r",? (?:of )?(last|next) week\b")

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_RELATIVE_CUES = (
    "oday",
    "esterday",
    "omorrow",
    "night",
    "his morn",
    "his after",
    "his even",
    " ago",
)
_RELATIVE = re.compile(
    r"\b(?:(?:day before )?[Yy]esterday|(?:day after )?[Tt]omorrow|[Tt]oday|[Tt]onight"
    r"|[Ll]ast night|[Tt]his (?:morning|afternoon|evening)"
    rf"|(?<![\d,.-])(?P<count>\d\d?|(?ai:{'|'.join(_NUMBERS)})) days? ago)\b"
)
_DAYS_FROM_PUBLICATION = {
    "day before yesterday": -2,
    "yesterday": -1,
    "last night": -1,
    "tomorrow": 1,
    "day after tomorrow": 2,
}
_INSIDE_A_TITLE = re.compile(r"(?:\b(?:[A-Z]{3,4}|Russia|India|the|The)|['’]s) [\"“]?$")


def find_references(sentence: str, published: date) -> list[DateReference]:
    """The days that a sentence names, in the order it names them.

    >>> [str(day) for day, _ in find_references("It reopened on Monday.", date(2025, 1, 3))]
    ['2024-12-30']
    """
    if "://" in sentence or "www." in sentence:
        sentence = _ADDRESS.sub(" ", sentence)
    sentence = in_figures(sentence)
    dates = list(find_calendar_dates(sentence, published))
    found = [(start, DateReference(day, Wording.EXPLICIT)) for start, _, day in dates]
    if "day" in sentence:
        taken = {at for start, end, _ in dates for at in range(start, end)}
        found += _dated(_weekdays(sentence, published, taken), published, Wording.WEEKDAY)
    for cue in _RELATIVE_CUES:
        if cue in sentence:
            found += _dated(_relative_days(sentence), published, Wording.RELATIVE)
            break
    found.sort(key=lambda pair: pair[0])
    return [reference for _, reference in found]


def _dated(
    offsets: Iterator[tuple[int, int]], published: date, kind: Wording
) -> Iterator[tuple[int, DateReference]]:
    for position, offset in offsets:
        ordinal = published.toordinal() + offset
        if 1 <= ordinal <= date.max.toordinal():
            yield position, DateReference(date.fromordinal(ordinal), kind)


def _weekdays(sentence: str, published: date, taken: set[int]) -> Iterator[tuple[int, int]]:
    """Where each weekday stands, and how many days after publication it falls."""
    for match in _WEEKDAY.finditer(sentence):
        start, end = match.span()
        is_name = _NAME_BEFORE.search(sentence, max(0, start - 12), start)
        if not (start in taken or is_name or _NAME_AFTER.match(sentence, end)):
            yield start, _weekday_offset(match, published)


def _weekday_offset(match: re.Match[str], published: date) -> int:
    sentence, (start, end) = match.string, match.span()
    within_week = WEEKDAYS.index(match[0]) - published.weekday()
    back, ahead = -(-within_week % 7), within_week % 7
    if week := _OTHER_WEEK.match(sentence, end):
        return within_week + (-7 if week[1] == "last" else 7)
    if modifier := _LAST_OR_NEXT.search(sentence, max(0, start - 5), start):
        return (back or -7) if modifier[1] else (ahead or 7)
    if within_week == 0:
        return 0
    tense = tense_at(sentence, start, end)
    # "This Saturday" is in this week, and with no verb to go by tomorrow beats six days ago.
    if tense is not Tense.FUTURE and sentence.endswith(("this ", "This "), 0, start):
        return within_week
    is_ahead = tense is Tense.FUTURE or (tense is Tense.UNKNOWN and ahead == 1)
    return ahead if is_ahead else back


def _relative_days(sentence: str) -> Iterator[tuple[int, int]]:
    for match in _RELATIVE.finditer(sentence):
        start, words = match.start(), match[0].lower()
        if count := match["count"]:
            yield start, -(int(count) if count.isdigit() else _NUMBERS.index(count.lower()) + 1)
        elif not (
            match[0].istitle() and _INSIDE_A_TITLE.search(sentence, max(0, start - 9), start)
        ):
            yield start, _DAYS_FROM_PUBLICATION.get(words, 0)
