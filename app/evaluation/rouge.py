"""ROUGE-N and ROUGE-W (Lin 2004) as ROUGE-1.5.5 computes them, stemmed and without stop words."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import Stemmer

LCS_WEIGHT = 1.2

Sentences = Sequence[Sequence[str]]
"""A text as the `tokens` of each sentence."""


def _word_list(name: str) -> list[str]:
    return (files("tlgraph.evaluation") / "wordlists" / name).read_text("ascii").splitlines()


_STOP_WORDS = frozenset(_word_list("smart_stop_words.txt"))
_BASE_FORMS = dict(line.split() for line in _word_list("wordnet_exceptions.txt"))
_WORD = re.compile(r"[A-Za-z0-9]+")
_PORTER = Stemmer.Stemmer("porter")
_LATER_RULE = re.compile(r"(?>.*?[aeiouy][^aeiou]).*(?:bli|logi)")
_SECOND_ENDING = re.compile(r"((?>.*?[aeiouy][^aeiou]){2}.*?)(?:m?ent|(?<=[st])ion)")


class Score(NamedTuple):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        if self.precision == self.recall:
            return self.precision
        return 2 * self.precision * self.recall / (self.precision + self.recall)

    @classmethod
    def from_counts(cls, shared: float, system: float, reference: float) -> "Score":
        return cls(shared / system if system else 0.0, shared / reference if reference else 0.0)


def tokens(text: str) -> list[str]:
    """The stems of a text's runs of ASCII letters and digits, less the stop words.

    >>> tokens("The children were crossing flooded roads.")
    ['child', 'cross', 'flood', 'road']
    """
    return [stem for stem in map(_stem, _WORD.findall(text)) if stem]


@lru_cache(maxsize=2**17)
def _stem(word: str) -> str | None:
    word = word.lower()
    if word in _STOP_WORDS:
        return None
    if len(word) <= 3:
        return word
    return _BASE_FORMS.get(word) or _porter_stem(word)


def _porter_stem(word: str) -> str:
    """Porter's published algorithm, then the two ways in which ROUGE's copy of it goes further."""
    stem: str = _PORTER.stemWord(word)
    # Porter later added rules for -bly and -logy.
    if _LATER_RULE.fullmatch(stem):
        stem = _PORTER.stemWord(stem[:-1] + "e")
    # ROUGE takes a second ending from a long stem: "environmental" meets "environment".
    shorter = _SECOND_ENDING.fullmatch(stem)
    return shorter[1] if shorter and not word.startswith(stem + "ion") else stem


def ngram_counts(words: Sequence[Hashable], n: int) -> Counter[tuple[Hashable, ...]]:
    return Counter(zip(*(words[start:] for start in range(n)), strict=False))


def rouge_n(system: Sequence[Hashable], reference: Sequence[Hashable], n: int) -> Score:
    """The shared n-grams, each counted as often as both sides hold it, over each side's total."""
    ours, theirs = ngram_counts(system, n), ngram_counts(reference, n)
    return Score.from_counts((ours & theirs).total(), ours.total(), theirs.total())


def rouge_w(system: Sentences, reference: Sentences) -> Score:
    """Longest common subsequences, in which a run of k neighbouring words is worth k ** 1.2.

    ROUGE-1.5.5 applies the weight to the reference's length twice, so even a perfect copy has
    a recall below 1. Published figures include that, so this does too.
    """
    unused = Counter(word for sentence in system for word in sentence)
    system_length = unused.total()
    hits = 0.0
    for sentence in reference:
        words = set(sentence)
        related = (other for other in system if not words.isdisjoint(other))
        matched = {position for other in related for position in _weighted_lcs(sentence, other)}
        hits += sum(run**LCS_WEIGHT for run in _runs(sentence, matched, unused))
    reference_length = sum(len(sentence) ** LCS_WEIGHT for sentence in reference)
    return Score.from_counts(hits ** (1 / LCS_WEIGHT), system_length, reference_length)


def _runs(sentence: Sequence[str], matched: set[int], unused: Counter[str]) -> Iterable[int]:
    """The lengths of the matched runs. Each match uses up one of the system's words."""
    run = 0
    for position in sorted(matched):
        if unused[sentence[position]]:
            unused[sentence[position]] -= 1
            run += 1
            if position + 1 not in matched:
                yield run
                run = 0


def _weighted_lcs(reference: Sequence[str], system: Sequence[str]) -> Iterable[int]:
    """The positions in `reference` of the best common subsequence."""
    best = [[0.0] * (len(system) + 1)]
    runs: dict[tuple[int, int], int] = {}
    for i, word in enumerate(reference):
        above, row = best[-1], [0.0]
        for j, other in enumerate(system):
            if word == other:
                run = runs[i, j] = runs.get((i - 1, j - 1), 0) + 1
                row.append(above[j] + run**LCS_WEIGHT - (run - 1) ** LCS_WEIGHT)
            else:
                row.append(above[j + 1] if above[j + 1] >= row[j] else row[j])
        best.append(row)

    i, j = len(reference), len(system)
    while i and j:
        if reference[i - 1] == system[j - 1]:
            i, j = i - 1, j - 1
            yield i
        elif best[i - 1][j] >= best[i][j - 1]:
            i -= 1
        else:
            j -= 1
