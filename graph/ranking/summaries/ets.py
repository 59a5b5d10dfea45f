"""ETS, after Yan et al. 2011, from its description in the 2012 paper.

A local ranking within the day is averaged with a global one, in which the other days' sentences are
projected onto the day through the temporal kernel.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from tlgraph.graph.arrays import Floats, Matrix, shares
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.ranking.kernels import kernel_weights
from tlgraph.graph.ranking.pagerank import pagerank
from tlgraph.graph.ranking.summaries.baseline import Texts


def ets(days: Sequence[Texts], options: RankOptions) -> list[Floats]:
    ordinals = np.array([texts.day for texts in days])
    centroids = sparse.vstack([Matrix(texts.vectors.sum(axis=0)[None]) for texts in days]).T

    def scores(texts: Texts) -> Floats:
        apart = ordinals - texts.day
        nearness = kernel_weights(options.kernel, apart, options.sigma) * (apart != 0)
        projected = texts.vectors @ (centroids @ nearness)
        return (shares(pagerank(texts.similarity)) + shares(projected)) / 2

    return [scores(texts) for texts in days]
