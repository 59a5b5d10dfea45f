"""Random: the floor that any summarizer should beat."""

from collections.abc import Sequence

import numpy as np

from tlgraph.graph.arrays import Floats
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.ranking.summaries.baseline import Texts


def random(days: Sequence[Texts], options: RankOptions) -> list[Floats]:
    seed = options.seed
    return [np.random.default_rng([seed, texts.day]).random(len(texts.positions)) for texts in days]
