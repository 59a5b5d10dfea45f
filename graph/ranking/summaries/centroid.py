"""Centroid, after MEAD (Radev et al. 2004): closeness to the day's centroid, and an early place."""

from collections.abc import Sequence

import numpy as np

from tlgraph.graph.arrays import Floats, scaled
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.ranking.summaries.baseline import Texts


def centroid(days: Sequence[Texts], options: RankOptions) -> list[Floats]:
    return [
        scaled(texts.vectors @ texts.vectors.sum(axis=0)) + 1 / np.sqrt(1 + texts.positions)
        for texts in days
    ]
