"""What the page's filter searches, and how dates and digits are written in its language."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from tlgraph.graph.model.timeline import Entry, Timeline, items_of
from tlgraph.output import labels
from tlgraph.output.attribution import attribution, credit
from tlgraph.output.safety import safe_text
from tlgraph.output.translation import dated

if TYPE_CHECKING:
    from babel import Locale

# What people type in a date, and between two, that Unicode's date patterns do not have.
_TYPED = {
    "en": ("st nd rd th of the on from", "to until through"),
    "ar": ("في من", "إلى حتى"),
    "de": ("am vom von", "bis"),
    "es": ("el del desde", "a al hasta"),
    "fr": ("er le du de", "à au"),
    "it": ("º il dal da", "a al"),
    "ru": ("го с года", "по до"),
    "zh": ("号 號 从 從", "至 到"),
}
_FIELD = re.compile(r"%\(\w+\)s")
_BEFORE_THE_MONTH = re.compile(r" (\w+)%\(MMMM\)s")  # Hebrew joins "in" to the month's name.
_LAST_DIGIT = 0x1FBF9


@dataclass(frozen=True)
class SearchedDay:
    date: str
    """In ISO form, as is `until`. A month or a year has only its own parts."""
    until: str
    rank: int
    terms: list[str]


@dataclass(frozen=True)
class SearchIndex:
    days: list[SearchedDay]
    months: list[list[str]]
    """Each month's full names."""
    short_months: list[list[str]]
    date_words: list[str]
    """The words in a date that tell nothing, as in "17 de marzo"."""
    range_words: list[str]
    """The words that stand between two dates."""
    zeros: str
    """The zero of every set of digits. Unicode has the other nine after it."""


def search_index(timeline: Timeline) -> SearchIndex:
    """A reader may type dates in English too, whatever the timeline's language."""
    language = timeline.language
    locales = _locales(language)
    typed = [_TYPED["en"], _TYPED.get(language, ("", ""))]
    date_words, range_words = (set(" ".join(words).split()) for words in zip(*typed, strict=True))
    for locale in locales:
        date_words.update(re.findall(r"[^\W\d]+", _FIELD.sub(" ", _date_pattern(locale))))
    return SearchIndex(
        days=[_searched(entry, language) for entry in timeline.entries],
        months=_month_names(locales, "wide", "MMMM"),
        short_months=_month_names(locales, "abbreviated", "MMM"),
        date_words=sorted(date_words),
        range_words=sorted(range_words),
        zeros=_zeros(),
    )


def _searched(entry: Entry, language: str) -> SearchedDay:
    terms = dict.fromkeys(safe_text(term) for term in _terms(entry, language) if term)
    return SearchedDay(str(entry.period), str(labels.last_period(entry)), entry.rank, list(terms))


def _terms(entry: Entry, language: str) -> Iterator[str | None]:
    yield labels.when(entry, language)
    yield labels.weekdays(entry, language)
    yield from (item.text for item in (entry.headline, *entry.sentences, *entry.notes) if item)
    for image in entry.images:
        yield from (image.caption, credit(image))
    for item in items_of(entry):
        yield from (source.outlet for source in attribution(item, entry, language).sources)
    yield entry.reports.first if entry.reports else None


def _locales(language: str) -> list["Locale"]:
    """The language in every region: March is مارس in Cairo and آذار in Beirut."""
    if language == "en":
        return []
    from babel import Locale
    from babel.localedata import locale_identifiers

    return [Locale.parse(name) for name in locale_identifiers() if name.split("_")[0] == language]


def _date_pattern(locale: "Locale") -> str:
    """A long date with its fields left open, such as "%(d)s de %(MMMM)s de %(y)s"."""
    return str(locale.date_formats["long"].format)


def _month_names(locales: list["Locale"], width: str, fields: str) -> list[list[str]]:
    names = {month: {dated(dt.date(2000, month, 1), fields)} for month in range(1, 13)}
    for locale in locales:
        prefixes = ["", *_BEFORE_THE_MONTH.findall(_date_pattern(locale))]
        for context in ("format", "stand-alone"):  # Russian has "17 марта", but "март".
            for month, name in locale.months[context][width].items():
                names[month].update(prefix + name for prefix in prefixes)
    return [sorted(forms) for forms in names.values()]


@cache
def _zeros() -> str:
    digits = filter(str.isdecimal, map(chr, range(_LAST_DIGIT + 1)))
    return "".join(digit for digit in digits if int(digit) == 0)
