"""Find the numbers in a text: in digits, in words, and with scales such as "million"."""

import re
from functools import cache
from typing import NamedTuple

from tlgraph.text.language import Language
from tlgraph.text.terms import words as words_of


class NumberSpan(NamedTuple):
    start: int
    end: int
    value: float


class _Words(NamedTuple):
    """In each list, a word stands for one more than the last, unless "=" gives its value."""

    numbers: str = ""
    scales: str = ""
    suffixes: str = ""
    """Scales that are only ever written against digits."""
    joiner: str = ""
    """The "and" of "two hundred and ten"."""
    articles: str = ""
    """The "a" of "a million"."""


_WORDS = {
    "en": _Words(
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen twenty thirty=30 forty=40 fifty=50 sixty=60 "
        "seventy=70 eighty=80 ninety=90 half-a|a-half=.5 quarter-of-a=.25",
        "dozen=12 hundred=100 thousand=1e3 lakh=1e5 million|mln=1e6 crore=1e7 billion|bn=1e9 "
        "trillion=1e12",
        "k=1e3 m=1e6 tn=1e12",
        "and",
        "a",
    ),
    "es": _Words(
        "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
        "dieciséis diecisiete dieciocho diecinueve veinte veintiuno|veintiún|veintiuna veintidós "
        "veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve treinta "
        "cuarenta=40 cincuenta=50 sesenta=60 setenta=70 ochenta=80 noventa=90 cien=100 "
        "doscientos|doscientas=200 trescientos|trescientas=300 quinientos|quinientas=500 medio=.5",
        "decena=10 docena=12 veintena=20 treintena=30 centenar=100 mil|millar=1e3 "
        "millón|millones=1e6",
        joiner="y",
        articles="un|una",
    ),
    "de": _Words(
        "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn "
        "sechzehn siebzehn achtzehn neunzehn zwanzig dreißig=30 vierzig=40 fünfzig=50 sechzig=60 "
        "siebzig=70 achtzig=80 neunzig=90",
        "dutzend=12 hundert=100 tausend=1e3 million|millionen|mio=1e6 milliarde|milliarden|mrd=1e9",
        articles="ein|eine|einer",
    ),
    "fr": _Words(
        "deux=2 trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize "
        "dix-sept dix-huit dix-neuf vingt trente=30 quarante=40 cinquante=50 soixante=60 "
        "soixante-dix=70 quatre-vingt|quatre-vingts=80 quatre-vingt-dix=90",
        "dizaine=10 douzaine=12 quinzaine=15 vingtaine=20 trentaine=30 cinquantaine=50 "
        "cent|cents|centaine=100 mille|millier=1e3 million|millions=1e6 milliard|milliards=1e9",
        articles="un|une",
    ),
    "it": _Words(
        "due=2 tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici "
        "quindici sedici diciassette diciotto diciannove venti trenta=30 quaranta=40 cinquanta=50 "
        "sessanta=60 settanta=70 ottanta=80 novanta=90 duecento=200 trecento=300 duemila=2e3 "
        "tremila=3e3 mezzo=.5",
        "decina=10 dozzina=12 ventina=20 trentina=30 cento|centinaio=100 mille|mila|migliaio=1e3 "
        "milione|milioni=1e6 miliardo|miliardi=1e9",
        articles="un|una",
    ),
}
_VAGUE = re.compile(r"\w+(?:s|i|nen|den)|mila")
"""Scales that are no number alone: "millions"."""
_LARGEST = 1e15
_SPACES = " \u00a0\u202f\u2009"
_DIGIT = re.compile(r"\d")
_DIGIT_AND_WORD = re.compile(r"\d[^\W\d]")
_TOKEN = re.compile(r"[^\W\d_]+")
_CURRENCY = frozenset("$£€¥")


def find_numbers(text: str, language: Language) -> list[NumberSpan]:
    """Each number with its scale, in order. Years, days and the parts of a time are numbers too.

    >>> text = "Twenty-five of 1,400 homes cost $1.2m."
    >>> [(text[start:end], value) for start, end, value in find_numbers(text, Language("en"))]
    [('Twenty-five', 25.0), ('1,400', 1400.0), ('1.2m', 1200000.0)]
    """
    return _reader(language.code).read(text)


class _Reader:
    def __init__(self, code: str) -> None:
        words = _WORDS.get(code, _Words())
        self.numbers, self.scales, self.suffixes = map(_values, words[:3])
        self.joins = {" ", "-", f" {words.joiner} "}
        self.article = re.compile(rf"\b(?:{words.articles or '(?!)'}) $")
        group, self.point = _separators(code)
        # English puts no space in a number. Elsewhere one may stand for any separator.
        groups = re.escape(group + _SPACES[code == "en" :])
        if self.point == "," and group in _SPACES:
            groups += "."
        digits = (
            rf"(?:[1-9]\d{{0,2}}(?:[{groups}]\d{{3}}){{1,4}}(?!\d)|\d+)"
            rf"(?:{re.escape(self.point)}\d+)?"
        )
        spelt = _alternatives([*self.numbers, *self.scales]) or "(?!)"
        self.digits = re.compile(rf"(?=\d)(?<![^\W_])({digits})()")
        self.parts = re.compile(rf"(?<![^\W_])({digits})|(?<![^\W\d_])({spelt})\b")
        self.spellings = {max(word.split("-"), key=len) for word in [*self.numbers, *self.scales]}

    def read(self, text: str) -> list[NumberSpan]:
        # Most sentences hold no number, and few a number's word. This tells them sooner.
        is_spelt = not self.spellings.isdisjoint(words_of(text))
        if not (is_spelt or _DIGIT.search(text)):
            return []
        parts = self.parts if is_spelt or _DIGIT_AND_WORD.search(text) else self.digits
        lower = text.lower()
        if len(lower) != len(text):
            lower = "".join(letter.lower()[0] for letter in text)
        found = list[NumberSpan]()
        room = 0.0  # What may still be added to the last number: under 10 after "twenty".
        for part in parts.finditer(lower):
            (start, end), (digits, word) = part.span(), part.groups()
            word = word and word.replace(" ", "-")
            gap = lower[found[-1].end : start] if found else "."
            if digits:
                value, room = self._value(digits), 0
                suffix = _TOKEN.match(lower, end)
                is_money = lower[start - 1 : start] in _CURRENCY  # "5m" may be metres
                if suffix and suffix[0] in self.suffixes and (suffix[0] != "m" or is_money):
                    value, end = value * self.suffixes[suffix[0]], suffix.end()
            elif scale := self.scales.get(word):
                value = room = scale
                if gap in ("", " ", "-", "\u00a0"):
                    start, _, before = found.pop()
                    rest = before % scale if before >= 1000 and before > scale else before
                    value = before - rest + rest * scale
                elif _VAGUE.fullmatch(word):
                    continue
                elif article := self.article.search(lower, max(start - 6, 0), start):
                    start = article.start()
            else:
                value = self.numbers[word]
                is_part = value < room and gap in self.joins
                room = 100 if value >= 100 else 10 if value >= 20 and value % 10 == 0 else 1
                if is_part:
                    start, _, before = found.pop()
                    value += before
            if value < _LARGEST:
                found.append(NumberSpan(start, end, round(value, 6)))
        return [span for span in found if span.value >= 1 or lower[span.start].isdigit()]

    def _value(self, digits: str) -> float:
        whole, _, fraction = digits.partition(self.point)
        return float(f"{''.join(filter(str.isdigit, whole))}.{fraction}")


_reader = cache(_Reader)


def _values(listed: str) -> dict[str, float]:
    values, value = dict[str, float](), 0.0
    for item in listed.split():
        spellings, _, given = item.partition("=")
        value = float(given) if given else value + 1
        values |= dict.fromkeys(spellings.split("|"), value)
    return values


def _alternatives(words: list[str]) -> str:
    """A pattern for any of the words, grouped by first letter, which is several times faster."""
    endings = dict[str, list[str]]()
    for word in sorted(words, key=lambda word: (-len(word), word)):
        endings.setdefault(word[0], []).append(word[1:].replace("-", "[- ]"))
    return "|".join(f"{first}(?:{'|'.join(rest)})" for first, rest in endings.items())


def _separators(code: str) -> tuple[str, str]:
    """Of thousands, and of decimals."""
    from babel import UnknownLocaleError
    from babel.numbers import get_decimal_symbol, get_group_symbol

    try:
        return get_group_symbol(code), get_decimal_symbol(code)
    except (UnknownLocaleError, ValueError):
        return ",", "."
