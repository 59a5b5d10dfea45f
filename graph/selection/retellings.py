"""Keep one event from opening the entries of two days in a row.

Time zones, late editions and previews put an event's reports on the days around it too. They share
few words sentence by sentence, so whole events are compared.
"""

import numpy as np

from tlgraph.graph.arrays import Floats
from tlgraph.graph.ranking.summaries.learned import ScoredDay

_NEAR_DAYS = 2
_USUAL_COSINE = 0.3
"""Different events of one episode are about this alike."""
_COST = 4.0


class Retellings:
    """Remember the event that opens each entry, and charge those that tell one again."""

    def __init__(self) -> None:
        self._told: list[tuple[ScoredDay, int]] = []

    def costs(self, day: ScoredDay) -> Floats:
        """The log-odds that each of the day's events loses, and last that no event does."""
        closest = np.zeros(len(day.events) + 1)
        for other, event in self._told:
            if abs(other.day - day.day) <= _NEAR_DAYS:
                words = other.event_vectors[[event]].toarray()[0]
                closest = np.maximum(closest, day.event_vectors @ words)
        costs: Floats = _COST * (closest - _USUAL_COSINE).clip(0)
        return costs

    def add(self, day: ScoredDay, event: int) -> None:
        self._told.append((day, event))
