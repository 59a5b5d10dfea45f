"""Month and weekday names in the languages that news is published in."""

import re
import unicodedata
from collections import defaultdict
from functools import cache

# Reading all of Babel's thousand locales would take seconds, and add clashing abbreviations.
_LANGUAGES = (
    "en af ar ar_SY ar_DZ bg ca cs cy da de de_AT el es es_419 et eu fi fr fr_CA ga gl he hi hr hu "
    "id is it ja ko lt lv ms nb nl pl pt ro ru sk sl sq sr sr_Latn sv sw tr uk zh"
)
_WIDTHS = ("wide", "abbreviated")


def month_number(name: str, day_has_dot: bool = False) -> int | None:
    """Return the month that a word names, or None if it names none or could be two.

    "listopada" is November in Polish and October in Croatian, which alone puts a dot after the day.

    >>> month_number("MÄRZ"), month_number("févr."), month_number("listopada")
    (3, 2, 11)
    """
    readings = _names()[0].get(_plain(name), set())
    months = {month for month, _ in readings}
    if len(months) > 1:
        months = {month for month, dotted in readings if dotted == day_has_dot}
    return months.pop() if len(months) == 1 else None


def is_weekday(name: str) -> bool:
    return _plain(name) in _names()[1]


@cache
def _names() -> tuple[dict[str, set[tuple[int, bool]]], set[str]]:
    from babel import Locale

    months: dict[str, set[tuple[int, bool]]] = defaultdict(set)
    weekdays: set[str] = set()
    for locale in map(Locale.parse, _LANGUAGES.split()):
        dotted = "d." in locale.date_formats["long"].pattern
        for context in ("format", "stand-alone"):
            for width in _WIDTHS:
                for number, name in locale.months[context][width].items():
                    # Catalan's names come with their preposition: "de març", "d’abril".
                    months[_plain(re.sub("^d(e |’)", "", name))].add((number, dotted))
                weekdays.update(map(_plain, locale.days[context][width].values()))
    # The C library, which writes many feeds' dates, cuts names to three letters: "Mär", "fév".
    cut: dict[str, set[tuple[int, bool]]] = defaultdict(set)
    for name, readings in months.items():
        cut[name[:3]] |= readings
    return cut | months, weekdays


def _plain(name: str) -> str:
    """Drop case, accents and punctuation."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", name.casefold())))
