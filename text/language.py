"""All that tlgraph asks of a language, with the answers for one that it has no rules for."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property
from importlib.resources import files

from tlgraph.text.dates import DateReference, PeriodReference
from tlgraph.text.stop_words import stop_words_of
from tlgraph.text.terms import Stems, words_of_any_script
from tlgraph.text.traits import traits_of_marks, traits_of_words

_ENDING = re.compile(r"[.!。！।۔։።][\"”“’'»«)」』） ]*$")
_QUOTES = re.compile(r"[\"“”„«»「」]")
_QUOTED = re.compile(r"«[^«»]*»|»[^«»]*«|「[^「」]*」|[\"“„][^\"“”„]*[\"”“]")
_BOILERPLATE = re.compile(r"https?:|www\.|\.com\b|[@|#©•\[]|^\W*\d+[:)] |^[(\-–—]|[:：]$")
_QUOTATION_OR_STOP = re.compile(r"“[^“”]*”|「[^「」]*」|[。！？]")
_WIDE_ENDING = re.compile(r"[。！？][”」]?[0-9A-Za-z]")
ORDINAL = re.compile(r"(?:\d\d?|[IVX]{1,5})\.")
_NUMBER_OR_INITIAL = re.compile(r"(?:[\d.]+|[IVX]{1,5}|\w)\.")
_STOP_AFTER_ORDINALS = re.compile("bs|cs|da|de|et|fi|hr|hu|is|lv|n[bno]|pl|s[klr]|tr")
# In these, sentencex takes any full stop before a figure for an abbreviation's.
_NO_CUT_BEFORE_FIGURES = frozenset(["da", "de", "fi", "sk"])
_STOP_BEFORE_FIGURES = re.compile(r"(?<![\w.])([^\W\d]+|[12]\d{3})[.!?][\"“”»«)]? (?=\d)")


class Language:
    """Libraries give any language its sentences, stop words and stems, as far as they know it."""

    reads_dates = False
    has_word_models = False
    """Whether the models of headlines and of glued lines were fitted to its words."""

    def __init__(self, code: str) -> None:
        self.code = code

    @cached_property
    def phrases(self) -> Mapping[str, str]:
        """The published page's labels, by their English wording. They are model-written."""
        labels = files("tlgraph.text.languages") / "labels"
        known = {file.name: file for file in labels.iterdir()}.get(f"{self.code}.json")
        return json.loads(known.read_bytes()) if known else {}

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return stop_words_of(self.code)

    @cached_property
    def calendar_names(self) -> frozenset[str]:
        """Its months and weekdays in lower case, or English's if Babel lacks the language."""
        from babel import Locale, localedata

        locale = Locale.parse(self.code if localedata.exists(self.code) else "en")
        names = (*locale.months["format"]["wide"].values(), *locale.days["format"]["wide"].values())
        return frozenset(map(str.lower, names))

    def words(self, text: str) -> list[str]:
        return words_of_any_script(text)

    def terms(self, text: str) -> list[str]:
        """The stems of the words that count.

        >>> Language("ru").terms("Мосты и мост")
        ['мост', 'мост']
        """
        return list(filter(None, map(self._stems.__getitem__, self.words(text))))

    def stem(self, word: str) -> str:
        """The term of one of `words`, or "" if it does not count."""
        return self._stems[word]

    def is_filler(self, word: str) -> bool:
        """Whether one of `words` says nothing of what a search is for."""
        return not self.stem(word) or word in self._unaccented_stop_words

    def forms(self, word: str) -> Sequence[str]:
        """The word, and any form of it that has another stem."""
        return [word]

    def sentences(self, paragraph: str) -> Iterator[str]:
        from sentencex import segment

        held = ""
        cut = self._before_figures if self.code in _NO_CUT_BEFORE_FIGURES else _at_wide_stops
        pieces = (part for piece in segment(self.code, paragraph) for part in cut(piece))
        for piece in filter(None, map(str.strip, pieces)):
            if held and not self.continues(held, piece):
                yield held
                held = ""
            held = f"{held} {piece}" if held else piece
        if held:
            yield held

    def continues(self, before: str, after: str) -> bool:
        """Whether `before` ends in an abbreviation or an ordinal, and goes on in `after`."""
        last = before[before.rfind(" ") + 1 :].lstrip("(")
        if after[0].islower():
            return bool(_NUMBER_OR_INITIAL.fullmatch(last))
        if not (_STOP_AFTER_ORDINALS.fullmatch(self.code) and ORDINAL.fullmatch(last)):
            return False
        # No sentence is a number alone, and in Turkish and Hungarian hardly any ends in one.
        is_inside = last == before or self.code in ("hu", "tr") or after[0].isdigit()
        return is_inside or "".join(self.words(after[:20])[:1]) in self._months

    def traits(self, sentence: str) -> int:
        return traits_of_marks(sentence, _ENDING, _QUOTES) | self._word_traits(sentence)

    def references(self, sentence: str, published: date, before: str = "") -> list[DateReference]:
        """The days that a sentence names, in its order. The sentence `before` may give a year."""
        return []

    def periods(self, sentence: str, published: date, before: str = "") -> list[PeriodReference]:
        """The past months and years in which a sentence places something, in its order."""
        return []

    def with_years(self, text: str, published: date) -> str:
        """The sentence as shown under a month or a year, where its "last year" would mislead."""
        return text

    def date_words(self, day: date) -> str:
        """The words in which a report would name the day."""
        return f"{day.day} {day.year}"

    def on_day(self, day: date) -> str:
        """The words with which a sentence would place something on the day."""
        return self.date_words(day)

    def only_refers_back(self, text: str, published: int, day: int) -> bool:
        """Whether the sentence tells of another day, and names this one only to refer to it."""
        return False

    def looks_ahead(self, headline: str) -> bool:
        return False

    def wording_cues(self, text: str, published: int, day: int) -> set[str]:
        """How a sentence shown under `day` is built, for the model of readers' grades."""
        return set()

    def flaws(self, text: str, published: int, day: int) -> list[str]:
        """What patterns find wrong with showing the sentence under `day`."""
        found = {
            "unbalanced": _QUOTES.search(_QUOTED.sub("", text))
            or text.count("(") != text.count(")"),
            "boilerplate": _BOILERPLATE.search(text),
        }
        return [flaw for flaw, present in found.items() if present]

    def main_clause(self, text: str) -> tuple[str, str]:
        """Roughly, the sentence's subject, and all of it up to the first side clause."""
        return "", text

    def under_date(self, text: str, published: int, day: int) -> str:
        """The sentence as shown under `day`, where its "yesterday" might mislead."""
        return text

    def standing_alone(self, text: str, before: str) -> str:
        """The sentence with the few safe edits that free it from the text `before` it."""
        return text

    def _before_figures(self, text: str) -> Iterator[str]:
        """Cut before each sentence that starts with a figure, unless it is quoted."""
        start = 0
        for stop in _STOP_BEFORE_FIGURES.finditer(text):
            word = stop[1].lower()
            is_month = any(month != word and month.startswith(word) for month in self._months)
            is_word = (len(word) > 2 or word in self.stop_words) and not is_month
            if is_word and len(_QUOTES.findall(text, 0, stop.end())) % 2 == 0:
                yield text[start : stop.end()]
                start = stop.end()
        yield text[start:]

    @cached_property
    def _unaccented_stop_words(self) -> frozenset[str]:
        from tlgraph.text.plain_words import plain

        return frozenset(map(plain, self.stop_words))

    @cached_property
    def _months(self) -> frozenset[str]:
        from babel import Locale

        return frozenset(map(str.lower, Locale.parse(self.code).months["format"]["wide"].values()))

    def _word_traits(self, sentence: str) -> int:
        return traits_of_words(self.words(sentence), lambda word: 0, ())

    @cached_property
    def _stems(self) -> Stems:
        return Stems(self.code, self.stop_words)


def _at_wide_stops(text: str) -> Iterator[str]:
    """Cut after each ideographic stop that a digit or a letter follows, unless it is quoted.

    sentencex takes such a stop for an abbreviation's.

    >>> list(_at_wide_stops("他说：“桥塌了。5人死亡。”3月1日停航。iPhone很贵。"))
    ['他说：“桥塌了。5人死亡。”', '3月1日停航。', 'iPhone很贵。']
    """
    start = 0
    for match in _QUOTATION_OR_STOP.finditer(text):
        if _WIDE_ENDING.search(text, max(match.start(), match.end() - 2), match.end() + 1):
            yield text[start : match.end()]
            start = match.end()
    yield text[start:]
