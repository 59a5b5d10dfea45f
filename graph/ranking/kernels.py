"""The five temporal kernels Γ of Yan et al. 2012, Table 2."""

import numpy as np

from tlgraph.graph.arrays import Floats, Ints


def kernel_weights(kernel: str, days_apart: Ints | Floats, sigma: float) -> Floats:
    """
    >>> kernel_weights("triangle", np.array([0, -5, 20]), 10).tolist()
    [1.0, 0.5, 0.0]
    """
    distance = np.abs(days_apart) / sigma
    near = np.minimum(distance, 1)
    weights: dict[str, Floats] = {
        "gaussian": np.exp(-(distance**2) / 2),
        "triangle": 1 - near,
        "cosine": (1 + np.cos(near * np.pi)) / 2,
        "circle": np.sqrt(1 - near**2),
        "window": (distance <= 1).astype(float),
    }
    return weights[kernel]
