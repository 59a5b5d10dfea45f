"""The slides' three counting baselines."""

from tlgraph.graph.arrays import Floats
from tlgraph.graph.ranking.dates.task import DateTask


def document_frequency(task: DateTask) -> Floats:
    """How many articles were published that day."""
    return task.graph.of_days("articles")


def max_length(task: DateTask) -> Floats:
    """The length of the day's longest article, in sentences."""
    return task.graph.of_days("longest_article")


def date_frequency(task: DateTask) -> Floats:
    """How many sentences name the day."""
    return task.graph.incoming(task.graph.of_edges("frequency"))
