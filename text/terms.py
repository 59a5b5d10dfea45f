"""Split text into the terms that are compared: lower-cased stems, without stop words."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache

import Stemmer

_WORD = re.compile(r"[^\W_]+")
_ASCII_WORDS = bytes(
    ord(c.lower() if c.isascii() and c.isalnum() else " ") for c in map(chr, range(256))
)
# Thai, Lao, Burmese, Khmer, kana and Chinese characters.
_UNSPACED = r"\u0e01-\u0eff\u1000-\u103f\u1780-\u17d3\u3041-\u30fa\u30fc\u3400-\u9fff"
SPACED_LETTER = rf"[^\W{_UNSPACED}]"
"""A pattern for a letter or digit of a script that puts spaces between its words."""
# To `\w`, the vowel signs of Indian scripts are not letters.
_ANY_WORD = re.compile(rf"([{_UNSPACED}]+)|((?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0970-\u0dff])+)")
# Stress marks, and the vowels that Hebrew and Arabic may write or leave out.
_OPTIONAL_MARKS = re.compile(r"[\u00ad\u0300-\u036f\u0591-\u05bd\u0640\u064b-\u065f]")
_MOST_REMEMBERED = 500_000


class Stems(dict[str, str]):
    """Each word's stem, or "" for a word that does not count. News repeats its words."""

    def __init__(self, language: str, stop_words: Container[str]) -> None:
        self._stop_words = stop_words
        try:
            self._stem = Stemmer.Stemmer(language, 0).stemWord
        except KeyError:  # Snowball has no stemmer for it
            self._stem = str

    def __missing__(self, word: str) -> str:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        ignored = word in self._stop_words or (len(word) == 1 and word.isascii() and word.isalpha())
        stem = self[word] = "" if ignored else str(self._stem(word))
        return stem


def is_unspaced(character: str) -> bool:
    """Whether its script runs words together, so that a word may start or end anywhere."""
    return bool(re.match(f"[{_UNSPACED}]", character))


@lru_cache(1)  # a sentence is asked for its dates and then for its traits
def words(text: str) -> list[str]:
    """The lower-cased runs of letters and digits."""
    if text.isascii():  # three times as quick as the pattern
        return text.encode().translate(_ASCII_WORDS).decode().split()
    return _WORD.findall(text.lower())


def words_of_any_script(text: str) -> list[str]:
    """As `words`, but a script without spaces gives each pair of neighbouring characters.

    >>> words_of_any_script("渡轮停航 2024")
    ['渡轮', '轮停', '停航', '2024']
    """
    if text.isascii():
        return [*words(text)]
    found: list[str] = []
    plain = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFC", text).lower())
    for run, word in _ANY_WORD.findall(plain):
        found += [word] if word else [run[at : at + 2] for at in range(max(len(run) - 1, 1))]
    return found
