"""Tran et al. 2013, from the features that the slides name: what was published on a day, and how
many articles and sentences published before, on and after it refer to it."""

import numpy as np

from tlgraph.graph.arrays import Floats
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.model import Signals, logistic


def signals(task: DateTask) -> Signals:
    graph = task.graph
    found = {name: graph.of_days(name) for name in ("articles", "sentences")}
    periods = {"before": graph.delays < 0, "on": graph.delays == 0, "after": graph.delays > 0}
    for period, edges in periods.items():
        for signal in ("articles", "frequency"):
            found[f"{signal}_{period}"] = graph.incoming(graph.of_edges(signal) * edges)
    return task.standardised({name: np.log1p(values) for name, values in found.items()})


def tran(task: DateTask) -> Floats:
    return logistic(task.weights["tran"], signals(task))
