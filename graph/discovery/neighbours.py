"""Link each row to the few that are most like it, in time that grows only with their number."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import depth_first_order, minimum_spanning_tree

from tlgraph.graph.arrays import Floats, Ints, Matrix
from tlgraph.graph.discovery.vectors import largest

_PRODUCTS, _SHORTEST_RUN = 20_000_000, 40
_ROWS_A_STEP = 4000


def neighbours(vectors: Matrix, count: int, least: float) -> tuple[Ints, Ints, Floats]:
    """Pairs of unit rows, each once, with their cosines. The rows must be in order of time.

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
        found.data[found.data < least / 2] = 0
        found.eliminate_zeros()
        best = sparse.coo_array(largest(found, count + 1))
        one, other = best.row.astype(np.int64) + start, best.col.astype(np.int64)
        pairs.append((np.minimum(one, other) * size + np.maximum(one, other))[one != other])
    low, high = np.divmod(np.unique(np.concatenate(pairs)), size)
    cosines = dots(vectors, low, vectors, high).clip(max=1)
    return low[cosines >= least], high[cosines >= least], cosines[cosines >= least]


def dots(left: Matrix, rows: Ints, right: Matrix, others: Ints) -> Floats:
    """The dot product of each of these rows with its partner."""
    steps = (slice(at, at + _ROWS_A_STEP) for at in range(0, len(rows), _ROWS_A_STEP))
    found = (left[rows[step]].multiply(right[others[step]]).sum(axis=1) for step in steps)
    return np.concatenate([np.empty(0), *found])


def blocks(size: int, links: tuple[Ints, Ints, Floats], most: int) -> list[Ints]:
    """Cut the rows into blocks of neighbours, along a walk through the strongest links."""
    if size <= most:
        return [np.arange(size)]
    low, high, cosines = links
    # A chain of weak links through the days joins what would else be apart.
    chain = sparse.diags_array(np.full(size - 1, 3.0), offsets=1)
    tree = minimum_spanning_tree(Matrix((-2 - cosines, (low, high)), (size, size)) + chain / 2)
    order = depth_first_order(tree, 0, directed=False, return_predecessors=False)
    return [np.sort(block) for block in np.array_split(order.astype(np.int64), -(-size // most))]
