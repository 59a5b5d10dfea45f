"""Compare names across spellings."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

from tlgraph.text.names.words import PARTICLES

_PART = re.compile(r"(?:\b[ae]l-)?([^\s.]+)")
_JOINED_ARTICLE = re.compile(r"\b[AE]l(?=[A-Z][a-z])")
_LETTERS = str.maketrans("qgcyjzwoe", "kkkiisuua", "h'-")
_DOUBLE = re.compile(r"(.)\1+")
_LEAST_LIKENESS = 0.72


@lru_cache(maxsize=50_000)
def name_parts(name: str) -> tuple[str, ...]:
    """Its words in lower case, without accents and particles.

    >>> name_parts("José bin Adel el-Amin")
    ('jose', 'adel', 'amin')
    """
    plain = _JOINED_ARTICLE.sub("", name).lower().replace("’", "'")
    if not plain.isascii():
        plain = "".join(
            c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c)
        )
    parts = _PART.findall(plain)
    is_small = [
        part in PARTICLES and (at > 0 or name[0].islower() or part != "ben")
        for at, part in enumerate(parts)
    ]
    return tuple(part for part, small in zip(parts, is_small, strict=True) if not small) or tuple(
        parts
    )


@lru_cache(maxsize=50_000)
def sound(part: str) -> str:
    """What transliterations of a word share. Short words differ by too little to be blurred.

    >>> sound("qaddumi") == sound("kadoumy")
    True
    """
    if len(part) < 5:
        return part
    letters = _letters(part)
    return letters[:1] + re.sub("[aiu]", "", letters[1:-1]) + letters[-1:]


def are_alike(one: str, other: str) -> bool:
    """Whether two words may be spellings of one."""
    if one == other or sound(one) != sound(other):
        return one == other
    # Each syllable of "Chun-yiu" is a word of its own.
    if 0 < one.count("-") == other.count("-"):
        return all(map(are_alike, one.split("-"), other.split("-")))
    return SequenceMatcher(None, _letters(one), _letters(other)).ratio() >= _LEAST_LIKENESS


def _letters(part: str) -> str:
    return _DOUBLE.sub(r"\1", "h" * part.startswith("h") + part.translate(_LETTERS))
