"""Influence-based random walk (Tran, Herder and Markert, ACL 2015).

    x(j) = α Σ_i W(i,j) M(i,j) x(i) + (1 - α) v(j)

W is an edge's influence, scaled into [0, 1] by the largest in the graph, and v is uniform. The rows
of W∘M are not normalised: that would be weighted PageRank, which loses how influences compare
across the graph. Multiplex IRW takes W = ω W₁ + (1 - ω) W₂.
"""

import numpy as np

from tlgraph.graph.arrays import Floats, Ints, Matrix, scaled

_MOST_STEPS = 5000
_TOLERANCE = 1e-14


def irw(
    sources: Ints, targets: Ints, weights: Floats, size: int, damping: float, by_degree: bool
) -> Floats:
    """M is 1/|V|, or with `by_degree` 1/out-degree.

    >>> irw(np.array([0]), np.array([1]), np.array([1.0]), 2, 0.5, False).tolist()
    [0.25, 0.3125]
    """
    transition = 1 / np.bincount(sources)[sources] if by_degree else 1 / max(size, 1)
    incoming = Matrix((damping * weights * transition, (targets, sources)), shape=(size, size))
    teleport = np.full(size, 1 - damping) / size
    scores: Floats = teleport
    for _ in range(_MOST_STEPS):
        previous, scores = scores, incoming @ scores + teleport
        if np.abs(scores - previous).sum() < _TOLERANCE:
            break
    return scores


def multiplex(topical: Floats, temporal: Floats, omega: float) -> Floats:
    return omega * scaled(topical) + (1 - omega) * scaled(temporal)


def above_teleport(scores: Floats, damping: float) -> Floats:
    """Scores differ only in late digits, so show what references add, with the best day at 1."""
    return scaled(scores - np.full(len(scores), 1 - damping) / len(scores))
