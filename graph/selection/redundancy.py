"""Keep a timeline from saying the same thing twice."""

from array import array
from collections import Counter

import numpy as np

from tlgraph.graph.arrays import Matrix, stacked_rows
from tlgraph.graph.selection.retellings import Retellings


class RedundancyFilter:
    """Remember the chosen texts, and recognise those that repeat one."""

    def __init__(self, terms: int, threshold: float) -> None:
        self.outlets = Counter[str]()
        """How many entries each has opened."""
        self.retellings = Retellings()
        self._threshold = threshold
        self._texts: set[str] = set()
        self._scratch = np.zeros(terms)
        self._terms, self._weights, self._starts = array("q"), array("d"), array("q")

    def repeats(self, text: str, vectors: Matrix, row: int) -> bool:
        """Whether the text was told, or its row's cosine with any told is above the threshold."""
        if self._threshold >= 1:
            return False
        return text in self._texts or self.likeness(vectors, row) > self._threshold

    def likeness(self, vectors: Matrix, row: int) -> float:
        """The row's highest cosine with any text that was told."""
        if not self._starts:
            return 0.0
        span = slice(*vectors.indptr[row : row + 2])
        self._scratch[vectors.indices[span]] = vectors.data[span]
        products = self._scratch[np.asarray(self._terms)] * np.asarray(self._weights)
        self._scratch[vectors.indices[span]] = 0
        return float(np.add.reduceat(products, self._starts).max())

    def add(self, text: str, vectors: Matrix, row: int) -> None:
        self._texts.add(text)
        self.add_all(stacked_rows([vectors], [[row]]))

    def add_all(self, vectors: Matrix) -> None:
        self._starts.extend((len(self._terms) + np.unique(vectors.indptr)[:-1]).tolist())
        self._terms.frombytes(vectors.indices.astype(np.int64).tobytes())
        self._weights.frombytes(vectors.data.astype(float).tobytes())
