"""Scores averaged over tasks, as Ghalandari and Ifrim 2020 do it, with bootstrap intervals."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from tlgraph.evaluation.rouge import Score

RESAMPLES = 10_000

Tasks = Sequence[Mapping[str, Score]]
"""Each task's scores by metric. A metric counts only the tasks that have it."""


def average_scores(tasks: Tasks) -> dict[str, Score]:
    """The mean precision and mean recall of each metric. Its F1 is taken from those means."""
    return {name: Score(*rows.mean(axis=0).tolist()) for name, rows in _by_metric(tasks).items()}


def bootstrap_intervals(tasks: Tasks) -> dict[str, tuple[float, float]]:
    """The 95% percentile interval of each metric's averaged F1, from seeded resamples of tasks."""
    return {name: _interval(rows) for name, rows in _by_metric(tasks).items()}


def _by_metric(tasks: Tasks) -> dict[str, NDArray[np.float64]]:
    names = dict.fromkeys(name for task in tasks for name in task)
    return {name: np.array([task[name] for task in tasks if name in task], float) for name in names}


def _interval(rows: NDArray[np.float64]) -> tuple[float, float]:
    draws = np.random.default_rng(0).integers(len(rows), size=(RESAMPLES, len(rows)))
    f1 = [Score(*means).f1 for means in rows[draws].mean(axis=1).tolist()]
    low, high = np.percentile(f1, [2.5, 97.5]).tolist()
    return low, high
