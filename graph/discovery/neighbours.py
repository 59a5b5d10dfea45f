"""Link each row to the few that are most like it, in time that grows only with their number."""

import numpy as np
from scipy.sparse.csgraph import depth_first_order, minimum_spanning_tree

from tlgraph.graph.arrays import Floats, Ints, Matrix, row_of_each_value
from tlgraph.graph.discovery.vectors import largest

Links = tuple[Ints, Ints, Floats]
"""Pairs of rows, each once, with their cosines."""

_LINKS, _WEAKEST = 5, 0.08
_PRODUCTS, _SHORTEST_RUN = 10_000_000, 20
_ROWS_A_STEP = 4000
BLOCK = 1500
"""So many rows are compared each with each."""


def neighbours(vectors: Matrix) -> Links:
    """Each unit row's strongest links. The rows must be in order of time.

    In a big archive a common term links an article only to the run of its users around that day.
    """
    size, columns = vectors.shape[0], vectors.tocsc()
    run = max(_PRODUCTS // max(vectors.nnz, 1), _SHORTEST_RUN)
    places = np.arange(columns.nnz) - np.repeat(columns.indptr[:-1], np.diff(columns.indptr))
    starts = np.r_[np.flatnonzero(places % run == 0), columns.nnz]
    runs = Matrix((columns.data, columns.indices, starts), (len(starts) - 1, size))
    by_row, pairs = Matrix(runs.T), [np.empty(0, np.int64)]
    for start in range(0, size, _ROWS_A_STEP):
        found = Matrix(by_row[start : start + _ROWS_A_STEP] @ runs)
        found.data[found.data < _WEAKEST] = 0
        found.eliminate_zeros()
        best = largest(found, _LINKS + 1)
        one, other = row_of_each_value(best) + start, best.indices
        pairs.append((np.minimum(one, other) * size + np.maximum(one, other))[one != other])
    low, high = np.divmod(np.unique(np.concatenate(pairs)), size)
    steps = (slice(at, at + _ROWS_A_STEP) for at in range(0, len(low), _ROWS_A_STEP))
    cosines = (vectors[low[step]].multiply(vectors[high[step]]).sum(axis=1) for step in steps)
    return low, high, np.concatenate([np.empty(0), *cosines]).clip(max=1)


def blocks(vectors: Matrix, links: Links | None = None) -> list[Ints]:
    """Cut the rows into blocks of neighbours, along a walk through the strongest links."""
    size = vectors.shape[0]
    if size <= BLOCK:
        return [np.arange(size)]
    low, high, cosines = links or neighbours(vectors)
    # A chain of weak links through the days joins what would else be apart.
    low, high = np.r_[low, : size - 1], np.r_[high, 1:size]
    costs = -np.r_[cosines, np.full(size - 1, _WEAKEST / 2)]
    tree = minimum_spanning_tree(Matrix((costs, (low, high)), (size, size)))
    order = depth_first_order(tree, 0, directed=False, return_predecessors=False)
    return [np.sort(block) for block in np.array_split(order.astype(np.int64), -(-size // BLOCK))]
