"""For headlines alone, which name few days: a day's volume, and how far its top story spread."""

import numpy as np

from tlgraph.graph.arrays import Floats
from tlgraph.graph.ranking.dates.task import DateTask


def spread(task: DateTask) -> Floats:
    graph = task.graph
    return np.log1p(graph.of_days("articles")) + np.log1p(graph.of_days("spread"))
