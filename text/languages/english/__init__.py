"""English, which has its own rules for splitting sentences and for judging their wording."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from tlgraph.text.dates import DateReference, PeriodReference
from tlgraph.text.language import Language
from tlgraph.text.languages.english import (
    antecedents,
    cuts,
    readability,
    relative_dates,
    vocabulary,
    wording,
)
from tlgraph.text.terms import words
from tlgraph.text.traits import traits_of_marks, traits_of_words

if TYPE_CHECKING:
    from tlgraph.text.dates.reader import DateReader

_ENDING = re.compile(r"[.!][\"”’')]*$")
_QUOTES = re.compile(r"[\"“”]")
_LOOKS_AHEAD = re.compile(
    r"\b(?:(?:set|due|expected|likely|poised|about|prepares?|plans?) to|braces? for|ahead of)\b",
    re.IGNORECASE,
)


class English(Language):
    """The language that the models were fitted to.

    The rules for splitting and for dates are imported on use, since ranking needs neither.
    """

    reads_dates = has_word_models = True
    stop_words = vocabulary.STOP_WORDS

    words = staticmethod(words)
    terms = staticmethod(vocabulary.terms)
    only_refers_back = staticmethod(wording.only_refers_back)
    wording_cues = staticmethod(wording.wording_cues)
    main_clause = staticmethod(wording.main_clause)
    flaws = staticmethod(readability.flaws)
    under_date = staticmethod(relative_dates.under_date)

    def stem(self, word: str) -> str:
        return vocabulary.stem(word)

    def is_filler(self, word: str) -> bool:
        return vocabulary.stem(word) in ("", "happen", "tell")

    def forms(self, word: str) -> Sequence[str]:
        """
        >>> LANGUAGE.forms("finds"), LANGUAGE.forms("fled")
        (['finds', 'find', 'found'], ['fled', 'flee', 'fled'])
        """
        stem, verbs = self.stem(word), vocabulary.IRREGULAR_VERBS
        return [word, *(form for verb in verbs if stem in map(self.stem, verb) for form in verb)]

    def sentences(self, paragraph: str) -> Iterator[str]:
        found: Iterator[str] = self._abbreviations.segment_prose(paragraph)
        return found

    def continues(self, before: str, after: str) -> bool:
        return bool(self._abbreviations.continues(before, after))

    def references(self, sentence: str, published: date, before: str = "") -> list[DateReference]:
        """
        >>> [str(one.day) for one in LANGUAGE.references("It shut on Monday.", date(2025, 1, 3))]
        ['2024-12-30']
        """
        return [found.reference for found in self._dates.find(sentence, published, before)]

    def traits(self, sentence: str) -> int:
        """
        >>> from tlgraph.text.traits import Trait
        >>> Trait(LANGUAGE.traits("But he resigned."))
        <Trait.FRAGMENT|LEANING_START|PRONOUN|OFFICE: 65573>
        """
        return traits_of_marks(sentence, _ENDING, _QUOTES) | traits_of_words(
            words(sentence), vocabulary.TRAIT_OF_WORD.get, vocabulary.LEANING_WORDS
        )

    def standing_alone(self, text: str, before: str) -> str:
        """
        >>> LANGUAGE.standing_alone("But he quit.", "It was late. Mr Lind was blamed.")
        '[Mr Lind] quit.'
        """
        text = cuts.without_last_clause(cuts.without_ties(text))
        if before.strip() and antecedents.opens_with_pronoun(text):
            text = antecedents.with_person(text, [*self.sentences(before)])
        return antecedents.with_law(text, before)

    def periods(self, sentence: str, published: date, before: str = "") -> list[PeriodReference]:
        return self._dates.periods.find(sentence, published, before)

    def with_years(self, text: str, published: date) -> str:
        return self._dates.periods.with_years(text, published)

    def date_words(self, day: date) -> str:
        month = vocabulary.MONTHS[day.month - 1]
        return f"{month} {month[:3]} {day.day} {day.year}"

    def on_day(self, day: date) -> str:
        return f"on {vocabulary.MONTHS[day.month - 1]} {day.day}, {day.year}"

    def looks_ahead(self, headline: str) -> bool:
        return bool(_LOOKS_AHEAD.search(headline))

    @cached_property
    def _abbreviations(self) -> ModuleType:
        return import_module(f"{__name__}.abbreviations")

    @cached_property
    def _dates(self) -> "DateReader":
        from tlgraph.text.dates.reader import DateReader
        from tlgraph.text.languages.english.dates import DATES

        return DateReader(self.code, DATES)


LANGUAGE = English("en")
