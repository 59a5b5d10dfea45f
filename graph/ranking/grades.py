"""The model of readers' grades: the chance that a sentence is printable, and of each fault.

It is a multinomial logistic regression over named signals, of which a sentence has only some.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from tlgraph.graph.arrays import Floats

VERDICTS = (
    "printable",
    "leans",
    "buried",
    "reaction",
    "detail",
    "otherday",
    "forecast",
    "comment",
    "offtopic",
    "debris",
)
SURE = 0.6
"""The least chance of being printable at which an entry raises no doubt."""
HOPELESS = 0.02
"""Below this chance, a sentence is shown only if its day must show one."""
BIAS = "bias"
_UNIT = 1000
"""Weights are saved as whole thousandths."""


class Example(NamedTuple):
    """Sentences as the model sees them."""

    signals: Mapping[str, Floats]
    """Those that every sentence has, with a value for each."""
    cues: Sequence[set[str]]
    """For each sentence, the cues that hold for it."""


@dataclass(frozen=True)
class GradeModel:
    signals: Sequence[str]
    weights: Sequence[int]
    """For each signal in turn, a weight for each verdict."""
    without: Sequence[tuple[Sequence[str], "GradeModel"]] = field(default=(), compare=False)
    """Groups of its training topics, each with the model fitted on the other topics."""
    importance: Mapping[str, float] = field(default_factory=dict)
    """The weights that give a sentence's log-odds of stating a turning point."""

    def chances(self, example: Example) -> Floats:
        """A row for each sentence, with its chance of each of the `VERDICTS`.

        >>> model = GradeModel(["short"], [0, 0, 0, 0, 0, 0, 0, 0, 0, 2197])
        >>> model.chances(Example({}, [{"short", "unknown"}])).round(2)[0, -1].item()
        0.5
        """
        rows, table = self._rows, self._table
        log_odds = np.zeros((len(example.cues), len(VERDICTS)))
        for place, cues in enumerate(example.cues):
            log_odds[place] = table[sorted(rows[cue] for cue in (BIAS, *cues) if cue in rows)].sum(
                0
            )
        if known := [name for name in example.signals if name in rows]:
            values = np.array([example.signals[name] for name in known], float)
            log_odds += values.T @ table[[rows[name] for name in known]]
        odds = np.exp(log_odds - log_odds.max(axis=1, keepdims=True))
        chances: Floats = odds / odds.sum(axis=1, keepdims=True)
        return chances

    def unseen_by(self, topics: Sequence[str]) -> "GradeModel":
        """A model that was not fitted to any of these names for one topic."""
        names = {topic.casefold() for topic in topics}
        found = (model for group, model in self.without if names & {*map(str.casefold, group)})
        return next(found, self)

    @classmethod
    def of(cls, signals: Sequence[str], table: Floats) -> "GradeModel":
        return cls(signals, np.rint(_UNIT * table).astype(int).ravel().tolist())

    def to_json(self) -> dict[str, Any]:
        without = [{"topics": topics, **model._weights} for topics, model in self.without]
        return {"signals": self.signals, **self._weights, "without": without}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "GradeModel":
        def read(one: Mapping[str, Any]) -> GradeModel:
            importance = {name: float(value) for name, value in one.get("importance", {}).items()}
            model = cls(stored["signals"], one["weights"], importance=importance)
            if not np.isfinite([model._table.sum(), *importance.values()]).all():
                raise ValueError("weights must be finite")
            return model

        without = [(one["topics"], read(one)) for one in stored["without"]]
        return replace(read(stored), without=without)

    @property
    def _weights(self) -> dict[str, Any]:
        return {"weights": self.weights, "importance": self.importance}

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.signals)}

    @cached_property
    def _table(self) -> Floats:
        table: Floats = np.array(self.weights, float) / _UNIT
        return table.reshape(len(self.signals), len(VERDICTS))
