"""Words as a fact-checker compares them, and whether the dictionary takes one for a name."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from tlgraph.text.checking_words import WORDS
from tlgraph.text.terms import SPACED_LETTER

_WORD = re.compile(
    rf"((?:[^\W\d_]\.){{2,6}}(?!\w)|[A-Z]\.[A-Z]\b|\d+|(?:(?![\d_]){SPACED_LETTER}[\u0300-\u036f]*)+"
    r"|[^\W_])(?: ?['’][sS]\b)?"
)
OTHER_SCRIPT = "und"
"""The code of a language that is known only not to be written in Latin letters."""
_MARKS = re.compile(r"[\u0300-\u036f.]")
_NO_WORDS = dict[str, str]()
_LETTERS = str.maketrans("øłđıð", "oldid")


class Word(NamedTuple):
    start: int
    end: int
    written: str
    plain: str


def split_words(text: str) -> list[Word]:
    """
    >>> [word.plain for word in split_words("Erdoğan’s U.S. trip")]
    ['erdogan', 'us', 'trip']
    """
    return [Word(*found.span(1), found[1], plain(found[1])) for found in _WORD.finditer(text)]


def spaced(text: str) -> str:
    """Its plain words, each between spaces."""
    return f" {' '.join(map(plain, _WORD.findall(text)))} "


@lru_cache(50_000)
def plain(word: str) -> str:
    """Without case, accents or full stops."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", word.casefold())).translate(_LETTERS)


def likeliest_language(text: str, expected: str) -> str:
    """By the function words of `spaced` text, which is far quicker than loading a detector.

    >>> likeliest_language(spaced("El puente y los barcos"), "en")
    'es'
    """
    words = text.split()
    if sum(map(str.isascii, words)) < len(words) / 2:
        return OTHER_SCRIPT if expected in WORDS else expected
    votes = {code: sum(map({*WORDS[code].common.split()}.__contains__, words)) for code in WORDS}
    if expected not in WORDS:  # It may well be a neighbour of the others, but not of English.
        return "en" if votes["en"] > 1 + len(words) / 8 else expected
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] > 1.5 * votes[expected] + 1 else expected


def is_ordinary(word: str, code: str) -> bool:
    """Whether it can be something other than a name."""
    known, lower = _dictionary(code), word.lower()
    if known is _NO_WORDS or known.get(lower, "").islower():
        return True
    if code == "de":
        # Nouns have capitals too, but names have no plural. A compound is what its last part is.
        tails = (
            lower[at:].title() for at in range(len(lower[:40])) if not at or len(lower) > at + 4
        )
        return any(map(_is_german_noun, tails))
    return False


def may_be_name(word: str, code: str) -> bool:
    return is_listed_name(word, code) or not is_ordinary(word, code)


def is_listed_name(word: str, code: str) -> bool:
    """Whether the dictionary has it with a capital."""
    return word.title() in _dictionary(code)


def _is_german_noun(word: str) -> bool:
    known = _dictionary("de")
    umlaut = re.sub(r"(au|[aou])(?=[^aeiou]*$)", lambda m: m[0][0] + "\u0308" + m[0][1:], word)
    stems = {word, unicodedata.normalize("NFC", umlaut)}
    forms = (stem + ending for stem in stems for ending in ("e", "en", "n", "er", "nen", "es"))
    lemma = known.get(word)
    return bool(lemma) and (word not in (lemma, f"{lemma}s") or word in map(known.get, forms))


@cache
def _dictionary(code: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    try:
        return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(code)
    except ValueError:  # simplemma lacks the language
        return _NO_WORDS
