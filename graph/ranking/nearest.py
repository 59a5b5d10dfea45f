"""Find each node's strongest few edges, without ever holding all pairs."""

import numpy as np

from tlgraph.graph.arrays import Floats, Ints, Matrix

_CELLS_A_BLOCK = 2_000_000
_WEAKEST = 1e-4


def strongest(weights: Floats, count: int) -> tuple[Ints, Ints, Floats]:
    """Row, column and value of each row's largest positive entries, which are then set to 0."""
    rows = np.arange(len(weights))
    columns = np.zeros((min(count, weights.shape[1]), len(rows)), np.int64)
    values = np.zeros(columns.shape)
    for turn in range(len(columns)):  # a few passes of argmax beat a partition, and settle ties
        columns[turn] = weights.argmax(axis=1)
        values[turn] = weights[rows, columns[turn]]
        weights[rows, columns[turn]] = 0
    found = values > _WEAKEST
    return np.nonzero(found)[1], columns[found], values[found]


def nearest(sources: Matrix, targets: Matrix | None, count: int) -> tuple[Ints, Ints, Floats]:
    """Each unit row's most similar targets, with cosines. Without targets, the other sources."""
    others = (sources if targets is None else targets).astype(np.float32)
    step = max(1, _CELLS_A_BLOCK // max(*others.shape, 1))
    found = [(np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0))]
    for start in range(0, sources.shape[0], step):
        block = sources[start : start + step].astype(np.float32).T.toarray(order="C")
        cosines = np.ascontiguousarray((others @ block).T)
        if targets is None:
            np.fill_diagonal(cosines[:, start:], 0)
        rows, columns, values = strongest(cosines, count)
        found.append((rows + start, columns, np.minimum(values, 1)))
    rows, columns, values = map(np.concatenate, zip(*found, strict=True))
    return rows, columns, values


def similar_pairs(vectors: Matrix, count: int) -> tuple[Ints, Ints, Floats]:
    """Undirected: a pair is kept, once, when either end has the other among its nearest."""
    rows, columns, values = nearest(vectors, None, count)
    low, high = np.minimum(rows, columns), np.maximum(rows, columns)
    _, firsts = np.unique(low * vectors.shape[0] + high, return_index=True)
    return low[firsts], high[firsts], values[firsts]
