"""Kessler et al. 2012, from the features that the slides name: counts, relevance and distance.

BM25 of the referring sentences stands in for the scores of a Lucene search.
"""

import numpy as np

from tlgraph.graph.arrays import Floats, greatest, ratio
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.model import Signals, logistic


def signals(task: DateTask) -> Signals:
    graph, size = task.graph, len(task.graph.days)
    frequency, distance = graph.of_edges("frequency"), graph.of_edges("days")
    references, relevance = graph.incoming(frequency), graph.incoming(graph.of_edges("sum_topical"))
    found = {
        "references": references,
        "referring_articles": graph.incoming(graph.of_edges("articles")),
        "relevant_references": graph.incoming(graph.of_edges("keyword")),
        "sum_relevance": relevance,
        "mean_relevance": ratio(relevance, references),
        "max_relevance": greatest(graph.targets, graph.of_edges("max_topical"), size),
        "best_published_relevance": graph.of_days("best_relevance"),
        "mean_distance": ratio(graph.incoming(frequency * distance), references),
        "max_distance": greatest(graph.targets, distance, size),
    }
    return task.standardised({name: np.log1p(values) for name, values in found.items()})


def kessler(task: DateTask) -> Floats:
    return logistic(task.weights["kessler"], signals(task))
