"""The summarizers by name."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from tlgraph.graph.ranking.summaries.baseline import in_parallel
from tlgraph.graph.ranking.summaries.centroid import centroid
from tlgraph.graph.ranking.summaries.ets import ets
from tlgraph.graph.ranking.summaries.gbs import gbs
from tlgraph.graph.ranking.summaries.learned import learned
from tlgraph.graph.ranking.summaries.random import random
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.ranking.summaries.vts import vts

SUMMARIZERS: dict[str, Callable[[Sequence[Day]], list[DayScores]]] = {
    "learned": learned,
    "random": partial(in_parallel, random),
    "centroid": partial(in_parallel, centroid),
    "gbs": partial(in_parallel, gbs),
    "ets": partial(in_parallel, ets),
    "vts": vts,
    # Its days come without sentences or pictures; every summarizer's days get their headlines.
    "headlines": lambda days: [DayScores(np.empty(0), np.empty(0)) for _ in days],
}
