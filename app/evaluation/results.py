"""What an evaluation found. Every figure is an F1, or a plain mean where it has no two sides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tlgraph.graph.model.timeline import Entry


@dataclass(frozen=True)
class TaskResult:
    topic: str
    reference: str
    """The reference file's path inside the dataset."""
    scores: Mapping[str, float]
    precision: Mapping[str, float]
    recall: Mapping[str, float]
    entries: Sequence[Entry] = ()


@dataclass(frozen=True)
class TopicResult:
    topic: str
    scores: Mapping[str, float]
    held_out: bool
    """The model was trained on this topic, so its weights without the topic were used."""


@dataclass(frozen=True)
class Evaluation:
    average: Mapping[str, float]
    """Precision and recall are averaged over tasks, then F1 is taken. MAP is a mean over topics."""
    intervals: Mapping[str, tuple[float, float]]
    """95% bootstrap intervals of the averages."""
    topics: Sequence[TopicResult]
    tasks: Sequence[TaskResult]
    options: Mapping[str, Any] = field(default_factory=dict)
