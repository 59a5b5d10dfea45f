"""What a timeline has already said, so that it does not say it again."""

from array import array

import numpy as np

from tlgraph.graph.arrays import Matrix


class Told:
    def __init__(self, terms: int, threshold: float) -> None:
        self._threshold = threshold
        self._told_nothing = False
        self._scratch = np.zeros(terms)
        self._terms, self._weights, self._starts = array("q"), array("d"), array("q")

    def repeats(self, vectors: Matrix, row: int) -> bool:
        """Whether that row's cosine with anything told is above the threshold."""
        span = slice(*vectors.indptr[row : row + 2])
        if self._threshold >= 1:
            return False
        if span.start == span.stop:  # only stop words: all such sentences say the same nothing
            return self._told_nothing
        if not self._starts:
            return False
        self._scratch[vectors.indices[span]] = vectors.data[span]
        products = self._scratch[np.asarray(self._terms)] * np.asarray(self._weights)
        self._scratch[vectors.indices[span]] = 0
        return bool(np.add.reduceat(products, self._starts).max() > self._threshold)

    def add_all(self, vectors: Matrix) -> None:
        self._starts.extend((len(self._terms) + np.unique(vectors.indptr)[:-1]).tolist())
        self._terms.frombytes(vectors.indices.astype(np.int64).tobytes())
        self._weights.frombytes(vectors.data.astype(float).tobytes())

    def add(self, vectors: Matrix, row: int) -> None:
        span = slice(*vectors.indptr[row : row + 2])
        self._told_nothing |= span.start == span.stop
        if span.start < span.stop:
            self._starts.append(len(self._terms))
            self._terms.extend(vectors.indices[span].tolist())
            self._weights.extend(vectors.data[span].tolist())
