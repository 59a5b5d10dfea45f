"""The similarity of all pairs of a day's items, though only the strongest edges are stored.

With unit rows V, the cosines of all pairs are V Vᵀ. A walk only ever multiplies them by a vector,
and V (Vᵀ x) costs no more than reading V, so a big day's pairs are never built. A stored edge's
weight takes the place of that pair's cosine:

    U = V Vᵀ - its diagonal + (stored weight - cosine, on each stored edge)
"""

from typing import TypeAlias

import numpy as np

from tlgraph.graph.arrays import Floats, Matrix, ratio, row_of_each_value, used_columns, with_values

_MOST_BUILT = 300
_NO_WEIGHT = 1e-6
"""A total below this is what rounding leaves of an item that is like no other."""


class AllPairs:
    """
    >>> vectors = Matrix([[1.0, 0], [0.6, 0.8], [0, 1]])
    >>> stored = Matrix([[0, 0, 0], [0, 0, 2.0], [0, 2, 0]])
    >>> (AllPairs(stored, vectors) @ np.ones(3)).round(6).tolist()
    [0.6, 2.6, 2.0]
    """

    def __init__(self, stored: Matrix, vectors: Matrix) -> None:
        self.shape = stored.shape
        self._vectors = used_columns(vectors)[0]
        self._transposed = Matrix(self._vectors.T)
        self._own = self._vectors.multiply(self._vectors).sum(axis=1)
        edges = stored.tocoo()
        cosines = self._vectors[edges.row].multiply(self._vectors[edges.col]).sum(axis=1)
        self._corrections = with_values(stored, stored.data - cosines * (edges.row != edges.col))

    def __matmul__(self, values: Floats) -> Floats:
        pairs = self._vectors @ (self._transposed @ values) - self._own * values
        product: Floats = np.maximum(pairs + self._corrections @ values, 0)
        return product


Similarity: TypeAlias = Matrix | AllPairs | Floats
"""Symmetric edge weights."""


def all_pairs(stored: Matrix, vectors: Matrix) -> Similarity:
    """For a small day, the matrix itself is quicker both to build and to walk."""
    if stored.shape[0] > _MOST_BUILT:
        return AllPairs(stored, vectors)
    pairs: Floats = (vectors @ vectors.T).toarray()
    np.fill_diagonal(pairs, 0)
    pairs[row_of_each_value(stored), stored.indices] = stored.data
    return pairs


class Walk:
    """One step of a walk, Ûᵀx, in which Û is the similarity with rows that sum to 1."""

    def __init__(self, similarity: Similarity) -> None:
        self._similarity = similarity
        totals = similarity @ np.ones(similarity.shape[0])
        self._shares = ratio(np.ones(len(totals)), totals * (totals > _NO_WEIGHT))

    def step(self, scores: Floats) -> Floats:
        moved: Floats = self._similarity @ (scores * self._shares)
        return moved
