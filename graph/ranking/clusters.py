"""Group unit vectors by average linkage: join the two closest groups until none is close enough."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from tlgraph.graph.arrays import Ints, Matrix
from tlgraph.graph.ranking.nearest import nearest

_MOST_LINKED = 1500
"""Linkage holds all pairs. Past this many rows, the rest join their nearest."""


def clusters(vectors: Matrix, least: float) -> Ints:
    """Label each row, so that joined groups had a mean cosine of at least `least`.

    >>> clusters(Matrix([[1.0, 0], [0, 1], [0.96, 0.28]]), 0.5).tolist()
    [0, 1, 0]
    """
    size = vectors.shape[0]
    labels = np.arange(size)
    if size < 2:
        return labels
    linked = np.arange(0, size, -(-size // _MOST_LINKED))
    distances = np.clip(1 - (vectors[linked] @ vectors[linked].T).toarray(), 0, 1)
    found = fcluster(linkage(squareform(distances, checks=False), "average"), 1 - least, "distance")
    _, firsts, groups = np.unique(found, return_index=True, return_inverse=True)
    labels[linked] = linked[firsts][groups]
    if len(rest := np.setdiff1d(np.arange(size), linked)):
        rows, columns, cosines = nearest(vectors[rest], vectors[linked], 1)
        labels[rest[rows[cosines >= least]]] = labels[linked[columns[cosines >= least]]]
    return labels
