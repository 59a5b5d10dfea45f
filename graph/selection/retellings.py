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
_DOUBTFUL_COSINE = 0.4
_COST = 4.0


class Retellings:
    """Remember the event that opens each entry, and charge those that tell one again."""

    def __init__(self) -> None:
        self._told: list[tuple[ScoredDay, int]] = []

    def add(self, day: ScoredDay, event: int) -> None:
        self._told.append((day, event))

    def costs(self, day: ScoredDay) -> Floats:
        """The log-odds that each of the day's events loses, and last that no event does."""
        costs: Floats = _COST * (self._likeness(day) - _USUAL_COSINE).clip(0)
        return costs

    def may_retell(self, day: ScoredDay, event: int) -> bool:
        return bool(self._likeness(day)[event] >= _DOUBTFUL_COSINE)

    def _likeness(self, day: ScoredDay) -> Floats:
        """Each event's highest cosine with one that a nearby entry opens with."""
        closest: Floats = np.zeros(len(day.events) + 1)
        for other, event in self._told:
            if 0 < abs(other.day - day.day) <= _NEAR_DAYS:
                words = other.event_vectors[[event]].toarray()[0]
                closest = np.maximum(closest, day.event_vectors @ words)
        return closest
