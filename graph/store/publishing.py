"""Switch a story to its staged articles and edges, in one transaction."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from tlgraph.graph.model import keys
from tlgraph.graph.model.date_graph import DateGraph
from tlgraph.graph.model.story_state import StoryState
from tlgraph.graph.store import timelines
from tlgraph.graph.store.connection import Transaction
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.vocabularies import Vocabularies, packed


@dataclass(frozen=True)
class StoryUpdate:
    """A story's next state. Its new articles, files and subgraphs are already staged."""

    state: StoryState
    live: Collection[int]
    """The keys of all its articles, dates, files and subgraphs."""
    date_graph: DateGraph
    vocabularies: Vocabularies
    images: Sequence[Mapping[str, Any]]
    """Each image's key, and those properties that depend on the story's other pictures."""
    afresh: bool = False
    withdrawn: Collection[str] = field(default_factory=tuple)
    """The short ids of deleted articles, whose lines leave the saved timelines too."""


def publish(story: LockedStory, update: StoryUpdate) -> None:
    name, graph = story.name, update.date_graph
    date_keys = (keys.date_key(name) + graph.days).tolist()
    dates = [
        {"key": key, "articles": int(articles), "signals": signals}
        for key, articles, signals in zip(
            date_keys, graph.of_days("articles"), graph.day_signals.tolist(), strict=True
        )
    ]
    references = [
        [date_keys[source], date_keys[target], abs(delay), signals]
        for source, target, delay, signals in zip(
            graph.sources,
            graph.targets,
            graph.delays.tolist(),
            graph.edge_signals.tolist(),
            strict=True,
        )
    ]

    def switch(transaction: Transaction) -> None:
        if update.afresh:
            timelines.forget_all(transaction, name)
        timelines.withdraw(transaction, name, update.withdrawn)
        transaction.run("write/switch", story=name, live=list(update.live))
        transaction.run("write/date_graph", story=name, dates=dates, references=references)
        transaction.run("write/properties", rows=update.images)
        transaction.run(
            "write/story",
            story=name,
            scratch=story.scratch,
            keys={part: keys.key(name, part) for part in ("story", "lexicon", "notes")},
            state=asdict(update.state),
            lexicon=packed(update.vocabularies),
        )

    story.writing(switch)
