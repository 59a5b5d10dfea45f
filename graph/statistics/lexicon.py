"""Count a story's terms, and weigh texts by tf-idf and BM25."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, repeat

import numpy as np

from tlgraph.graph.arrays import Flags, Floats, Ints, Matrix, unit_rows, with_values
from tlgraph.text.language import Language
from tlgraph.text.languages.english import LANGUAGE as ENGLISH

UNSEEN_SENTENCES = 200
"""Added to a tiny story's or a quiet day's own, so that its one subject still counts as rare."""
_BM25_K1 = 1.2
_BM25_B = 0.75


@dataclass(frozen=True)
class TermSequences:
    """Many texts' terms in reading order, as positions in a sorted vocabulary."""

    vocabulary: list[str]
    ids: Ints
    starts: Ints

    @classmethod
    def of(
        cls, texts: Iterable[str], languages: Iterable[Language] | None = None
    ) -> "TermSequences":
        """`languages` has one for each text. Without it, they are English."""
        seen: defaultdict[str, int] = defaultdict(count().__next__)
        found, ends = list[int](), [0]
        for text, language in zip(texts, languages or repeat(ENGLISH), strict=False):
            found += map(seen.__getitem__, language.terms(text))
            ends.append(len(found))
        # Sorted, so that sums over terms run in one order whatever else the story holds.
        vocabulary = sorted(seen)
        place = np.argsort(np.array([seen[term] for term in vocabulary], np.int64))
        return cls(vocabulary, place[np.array(found, np.int64)], np.array(ends))

    @classmethod
    def joined(cls, parts: Sequence["TermSequences"]) -> "TermSequences":
        """The texts of all the parts, one after another."""
        vocabulary = sorted(set[str]().union(*(part.vocabulary for part in parts)))
        place = dict(zip(vocabulary, count())).__getitem__
        ids = [np.fromiter(map(place, part.vocabulary), np.int64)[part.ids] for part in parts]
        lengths = np.concatenate([[0], *(np.diff(part.starts) for part in parts)])
        return cls(vocabulary, np.concatenate(ids), np.cumsum(lengths))

    def only(self, wanted: Flags) -> "TermSequences":
        """The wanted texts, with a vocabulary of their own."""
        lengths = np.diff(self.starts)
        used, ids = np.unique(self.ids[np.repeat(wanted, lengths)], return_inverse=True)
        vocabulary = [self.vocabulary[term] for term in used.tolist()]
        return TermSequences(vocabulary, ids, np.cumsum(np.r_[0, lengths[wanted]]))

    def counts(self) -> Matrix:
        return count_matrix(self.ids, self.starts, len(self.vocabulary))


def count_matrix(ids: Ints, starts: Ints, width: int) -> Matrix:
    """A row for each run of ids, counting how often each id occurs in it."""
    layout = (np.ones(len(ids), np.float32), ids.astype(np.int32), starts.astype(np.int32))
    matrix = Matrix(layout, shape=(len(starts) - 1, width))
    matrix.sum_duplicates()
    return matrix


def stacked_counts(rows: Sequence[Ints], width: int) -> Matrix:
    ids = np.concatenate([np.empty(0, np.int64), *rows])
    return count_matrix(ids, np.cumsum([0, *map(len, rows)]), width)


def inverse_frequencies(frequencies: Ints, total: int) -> Floats:
    """Smoothed, so that a term in every row of a tiny story still counts."""
    return np.log((total + 1) / (frequencies + 0.5))


def row_frequencies(counts: Matrix) -> Ints:
    return np.bincount(counts.indices, minlength=counts.shape[1])


def tfidf(counts: Matrix, idf: Floats | None = None) -> Matrix:
    """Unit tf-idf rows. Without `idf`, the rows themselves are the collection."""
    if idf is None:
        idf = inverse_frequencies(row_frequencies(counts), counts.shape[0])
    return unit_rows(with_values(counts, counts.data * idf[counts.indices]))


@dataclass(frozen=True)
class Lexicon:
    vocabulary: list[str]
    frequencies: Ints
    """How many of the story's sentences and headlines hold each term."""
    sentences: int
    language: Language = ENGLISH
    """The language that it takes a text to be in, unless told."""

    @cached_property
    def idf(self) -> Floats:
        return inverse_frequencies(self.frequencies, self.sentences)

    @cached_property
    def padded_idf(self) -> Floats:
        """With `UNSEEN_SENTENCES`, for comparing sentences with each other."""
        return inverse_frequencies(self.frequencies, self.sentences + UNSEEN_SENTENCES)

    @cached_property
    def positions(self) -> dict[str, int]:
        return dict(zip(self.vocabulary, count()))

    def ids(self, text: str) -> list[int]:
        found = map(self.positions.get, self.language.terms(text))
        return [id_ for id_ in found if id_ is not None]

    def counts(self, texts: Iterable[str], languages: Iterable[Language] | None = None) -> Matrix:
        found, starts = list[str](), [0]
        for text, language in zip(texts, languages or repeat(self.language), strict=False):
            found += language.terms(text)
            starts.append(len(found))
        ids = np.fromiter(map(self.positions.get, found, repeat(-1)), np.int64, len(found))
        known = np.r_[0, np.cumsum(ids >= 0)]
        return count_matrix(ids[ids >= 0], known[starts], len(self.vocabulary))

    def vectors(self, texts: Iterable[str]) -> Matrix:
        return tfidf(self.counts(texts), self.idf)

    def bm25(self, counts: Matrix, keywords: Sequence[str]) -> Floats:
        """Each row's Okapi BM25 score against the keywords."""
        query = np.zeros(len(self.vocabulary))
        wanted = self.ids(" ".join(keywords))
        query[wanted] = self.idf[wanted]
        lengths = counts.sum(axis=1)
        mean_length = lengths.mean() if counts.nnz else 1.0
        damping = _BM25_K1 * (1 - _BM25_B + _BM25_B * lengths / mean_length)
        tf = counts.data
        saturated = tf * (_BM25_K1 + 1) / (tf + np.repeat(damping, np.diff(counts.indptr)))
        scores: Floats = with_values(counts, saturated) @ query
        return scores
