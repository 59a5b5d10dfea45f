"""A language's words for counting as sets, and which numbers may be counts at all."""

import re
from functools import cache, lru_cache
from zlib import crc32

from babel import Locale

from tlgraph.text.counts.model import CONTEXT_SIZE, Bound
from tlgraph.text.counts.words import WORDS, CountWords
from tlgraph.text.language import Language
from tlgraph.text.numbers import NumberSpan

NUMBER = "#"
"""Stands for a possible count among a sentence's words."""
TOKEN = re.compile(r"\w+(?:-\w+)*|[,;:()%–—-]")
MARKS = frozenset(",;:()%–—-")
_NO_COUNT_AFTER = re.compile(r"[$£€¥#/:.\w]$|[^\W\d]-$")
_NO_COUNT_BEFORE = re.compile(r"[\w/]|[:.]\d|-[^\W\d]| ?[%$€]")
_AFTER_A_NAME = re.compile(r"\b[A-ZÀ-Þ][\w'’-]+(?:,| \() ?$")
_ENDS_AN_AGE = re.compile(r"[,)]|\.(?: |$)")
_OLDEST = 110
_YEAR = re.compile(r"(?:1[89]|20)\d\d")


class Lists(CountWords[frozenset[str]]):
    """A language's words, as sets."""

    def __init__(self, language: Language) -> None:
        words, locale = WORDS[language.code], Locale.parse(language.code)
        vars(self).update({name: _set(v) for name, v in vars(words).items() if name != "states"})
        self.states = {word: state for state, all in words.states.items() for word in all.split()}
        self.is_plural = re.compile(words.plural).fullmatch
        self.capitalises_nouns = language.code == "de"
        self.weekdays = {
            str(v).lower(): int(k) + 1 for k, v in locale.days["format"]["wide"].items()
        }
        self.months = frozenset(map(str.lower, locale.months["format"]["wide"].values()))
        self.countries = frozenset(locale.territories.values())
        self.world, self.lowers = words.everywhere.partition(" ")[0], words.reduced.split()[0]
        marks = self.lowered | self.reduced | self.earlier | self.withdrew
        self.corrects = {max(phrase.split(), key=len) for phrase in marks}
        self.units |= self.months
        self.not_lowered |= self.unreal
        self.days = self.today.union(self.weekdays)
        self.breaks |= {";", NUMBER}
        self.contrasts = frozenset(words.breaks.split()[:2])
        self.joints |= self.breaks
        self.stop = language.stop_words | self.links | self.breaks | self.within | MARKS
        self.after_names = self.stop | self.says | self.days | self.states.keys()
        self.after_nouns = self.units | (self.stop - self.further - self.says)
        self.stock = self.after_names.union(self.people, self.total, self.figures, self.officials)
        self.stock |= (
            {word for phrase in marks for word in phrase.split()} | self.amount | self.former
        )
        """The words of any count, which do not say what happened."""
        bounds = zip(list(Bound)[1:], (self.about, self.at_least, self.at_most), strict=True)
        self.bounds = {phrase: bound for bound, phrases in bounds for phrase in phrases}
        self.citing = re.compile(rf"\b(?i:{'|'.join(sorted(self.according))}) ")
        self.saying = re.compile(rf" (?:{'|'.join(sorted(self.says))})\b")

        @lru_cache(1 << 16)
        def code(word: str) -> bytes:
            term = language.stem(word) if word.isalpha() else ""
            return (crc32(term.encode()) % CONTEXT_SIZE).to_bytes(2, "little") if term else b""

        self.code = code

    def may_count(self, text: str, span: NumberSpan) -> bool:
        """Whether it is no year, day, time, age, price, share or measurement."""
        start, end, value = span
        if value < 2 or value % 1 or _NO_COUNT_BEFORE.match(text, end):
            return False
        after = TOKEN.search(text, end)
        return not (
            (after and after[0].lower() in self.units)
            or _NO_COUNT_AFTER.search(text, max(start - 2, 0), start)
            or (value <= 31 and text[:start].rstrip().rpartition(" ")[2].lower() in self.months)
            or (
                value <= _OLDEST
                and _ENDS_AN_AGE.match(text, end)
                and _AFTER_A_NAME.search(text, max(start - 40, 0), start)
            )
            or (self.is_year(text, span) and not (after and after[0].lower() in self.people))
        )

    def is_year(self, text: str, span: NumberSpan) -> bool:
        return bool(_YEAR.fullmatch(text, span.start, span.end))


lists_of = cache(Lists)


def _set(listed: str) -> frozenset[str]:
    return frozenset(phrase.replace("_", " ") for phrase in listed.split())
