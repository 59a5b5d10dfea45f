"""The slides' three counting baselines."""

from tlgraph.graph.arrays import Floats, scaled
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


def reasons(task: DateTask) -> dict[str, Floats]:
    """The counts that explain a day under any ranker that has no parts of its own to show."""
    graph = task.graph
    counts = {
        "sentences that name it": date_frequency(task),
        "how topical they are": graph.incoming(graph.of_edges("sum_topical")),
        "how long it is referred back to": graph.incoming(graph.of_edges("days")),
        "articles published on it": document_frequency(task),
    }
    return {f"{name}, against the story's highest": scaled(v) for name, v in counts.items()}
