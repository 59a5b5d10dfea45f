"""A date ranker's input: the date graph, the eligible days and the weights."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tlgraph.graph.arrays import Flags, Floats
from tlgraph.graph.model.date_graph import DateGraph
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.ranking.model import Signals, Weights

_LEAST_SPREAD = 0.1


@dataclass(frozen=True)
class DateTask:
    graph: DateGraph
    eligible: Flags
    """The days that may be chosen. The others are only evidence."""
    options: RankOptions
    weights: Mapping[str, Weights]

    def standardised(self, signals: Signals) -> dict[str, Floats]:
        """Measured against the story's eligible days, so that stories of any size compare."""
        table = np.array(list(signals.values()), float)
        among = table[:, self.eligible]
        table = (table - among.mean(axis=1)[:, None]) / (among.std(axis=1)[:, None] + _LEAST_SPREAD)
        return dict(zip(signals, table, strict=True))

    def published_only(self, scores: Floats) -> Floats:
        """The slides' "Pub" variants: days on which nothing was published come last."""
        return scores * (self.graph.of_days("articles") > 0)
