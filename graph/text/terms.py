"""Split text into the terms that are compared: lower-cased stems, without stop words."""

import re

import Stemmer

_STOP_WORDS_TEXT = """
a about above according across after again against ago all almost along already also although
always am among amid an and another any anyone anything are aren around as at be because been
before being below between both but by can cannot could couldn d did didn do does doesn doing don
done down during each either else even ever every few for from further get gets got had hadn has
hasn have haven having he her here hers herself him himself his how however i if in including into
is isn it its itself just least less let like ll m many may me might more most mr mrs ms much must
my myself near neither never no nor not now of off often on once one only onto or other others our
ours out over own per perhaps rather re really s said same say saying says several shall she should
shouldn since so some something still such t than that the their theirs them themselves then there
these they this those though through thus to told too toward towards under until up upon us ve very
via was wasn we well were weren what when where whether which while who whom whose why will with
within without would wouldn yet you your yours
monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow tonight
"""
STOP_WORDS = frozenset(_STOP_WORDS_TEXT.split())

_WORD = re.compile(r"[^\W_]+")
_ASCII_WORDS = bytes(
    ord(c.lower() if c.isascii() and c.isalnum() else " ") for c in map(chr, range(256))
)
_MOST_REMEMBERED = 500_000


class _Stems(dict[str, str]):
    """Each word's stem, or "" for a word that does not count. News repeats its words."""

    _stemmer = Stemmer.Stemmer("english", 0)

    def __missing__(self, word: str) -> str:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        ignored = word in STOP_WORDS or (len(word) == 1 and word.isascii() and word.isalpha())
        stem = self[word] = "" if ignored else str(self._stemmer.stemWord(word))
        return stem


_stem = _Stems().__getitem__


def words(text: str) -> list[str]:
    if text.isascii():  # three times as quick as the pattern
        return text.encode().translate(_ASCII_WORDS).decode().split()
    return _WORD.findall(text.lower())


def terms(text: str) -> list[str]:
    """
    >>> terms("The protesters were marching on Friday.")
    ['protest', 'march']
    """
    return list(filter(None, map(_stem, words(text))))
