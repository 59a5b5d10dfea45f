"""Run the stages, and switch the story to what they wrote.

What the stages write is hidden from readers until the last has finished. One transaction then shows
it, and retires whatever no stage asked for this time. So no stage deletes anything, and loading in
parts, in any order, gives the same graph as loading at once.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from importlib import import_module
from itertools import compress
from typing import Any, TypeVar

import numpy as np

from tlgraph.graph.batches import batches
from tlgraph.graph.model import keys
from tlgraph.graph.model.story import ArticleVersion, GivenArticle, Subgraph
from tlgraph.graph.model.story_state import Rulings, StoryState
from tlgraph.graph.model.withdrawal import Withdrawal
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.graph.store.contents import read_subgraph_nodes
from tlgraph.graph.store.holdings import HoldingsUpdate
from tlgraph.graph.store.publishing import Publication, publish
from tlgraph.graph.store.staging import stage_subgraphs
from tlgraph.loader.job import LoadJob
from tlgraph.loader.stages import STAGES, Stage

Task = TypeVar("Task")

_ITEMS_A_BATCH = 6000


@dataclass(frozen=True, kw_only=True)
class StoryChange:
    """The story that a command wants, in terms of the one that is stored."""

    kept: Sequence[ArticleVersion]
    added: Sequence[GivenArticle]
    replaced: Sequence[ArticleVersion]
    """The stored articles that go, and whose citations should follow another."""
    withdrawn: Withdrawal
    holdings: HoldingsUpdate
    epoch: int
    revision: str | None
    """The stored revision, if the articles themselves stay as they are."""
    rerun: Collection[str]
    """The stages that must reuse nothing."""
    rulings: Rulings


@dataclass(frozen=True)
class Derivation:
    """What a stage writes through."""

    stage: Stage
    job: LoadJob
    change: StoryChange
    publication: Publication
    """For what is written when the story switches, such as properties of nodes that stay."""
    stamp: int
    """Stands for the story, and the versions of this stage and of all that it depends on."""
    stored: dict[int, list[int]]
    """The keys of the stored subgraphs, each with those of its nodes."""

    def key(self, *inputs: object) -> int:
        """Hash all that a node or subgraph is made from, so that its key changes when it must."""
        parts = (one.tobytes() if isinstance(one, np.ndarray) else one for one in inputs)
        return keys.key_of_values(self.stamp, *parts)

    def reuse(self, key: int) -> bool:
        """Keep the stored subgraph with this key. False if there is none, so it must be written."""
        if key in self.stored:
            self.publication.live.update([key, *self.stored[key]])
        return key in self.stored

    def write(self, subgraphs: Iterable[Subgraph]) -> None:
        """Give the story these subgraphs. Those that it has already are not written again."""
        new = (subgraph for subgraph in subgraphs if not self.reuse(subgraph.key))
        for batch in batches(new, _ITEMS_A_BATCH, _size):
            self._submit(batch)

    def compute(
        self,
        step: str,
        function: Callable[[Sequence[Task]], list[Subgraph]],
        tasks: Iterable[Task],
        size_of: Callable[[Task], int],
        count: int,
    ) -> dict[int, bytes]:
        """Have the workers turn `count` tasks into a subgraph each, and write those.

        Return what they pack, by their keys.
        """
        done, packs = 0, dict[int, bytes]()
        for subgraphs in self.job.workers.map(function, batches(tasks, _ITEMS_A_BATCH, size_of)):
            done += len(subgraphs)
            self._submit(subgraphs)
            self.job.writer.submit(partial(self.job.progress, step, done, count))
            packs |= {one.key: one.packed for one in subgraphs if one.packed is not None}
        return packs

    def _submit(self, subgraphs: Sequence[Subgraph]) -> None:
        declared = {*self.stage.nodes, *self.stage.edges}
        for subgraph in subgraphs:
            if unknown := {*subgraph.nodes, *subgraph.edges} - declared:
                raise ValueError(f"STAGES does not say that {self.stage.name} writes {unknown}")
            self.publication.live.update([subgraph.key, *subgraph.node_keys])
        self.job.writer.submit(partial(stage_subgraphs, self.job.story, subgraphs))


def derive_and_publish(job: LoadJob, change: StoryChange) -> StoryState:
    publication, stored = Publication(job.story.name), read_subgraph_nodes(job.story)
    stamps: dict[str, int] = {}
    results: dict[str, Any] = {}
    for stage in STAGES:
        earlier = (stamps[name] for name in stage.reads)
        stamps[stage.name] = keys.key(job.story.name, change.epoch, stage.tag, *earlier)
        work = Derivation(stage, job, change, publication, stamps[stage.name], stored)
        derive = import_module(f"{__package__}.{stage.name}").derive
        results[stage.name] = derive(work, **{name: results[name] for name in stage.reads})
    state = _state(change, results)
    labels = [label for stage in STAGES for label in stage.nodes]
    job.writer.finish()
    job.progress("Saving the story", 0, None)
    publish(job.story, publication, labels, state, change.holdings, change.withdrawn)
    return state


def _size(subgraph: Subgraph) -> int:
    """The work of writing it. Four edges cost about as much as a member of the usual kind."""
    edges = sum(len(edges.sources) for edges in subgraph.edges.values())
    return len(subgraph.members) + edges // 4 + len(subgraph.packed or b"") // 300


def _state(change: StoryChange, results: Mapping[str, Any]) -> StoryState:
    text: StoryText = results["text"]
    held, versions = change.holdings.after, [article.version for article in text.articles]
    return StoryState(
        sample=held.sample,
        keywords=sorted(held.keywords),
        textrank=results["references"],
        epoch=change.epoch,
        deleted=list(held.deleted.values()),
        revision=change.revision or keys.digest([(v.identity, v.content) for v in versions]),
        stages=[stage.tag for stage in STAGES],
        rulings=change.rulings,
        is_mixed=results["groups"],
        off_topic=sorted(version.key for version in compress(versions, ~results["relevance"])),
        articles=len(text.articles),
        sentences=len(text.keys),
        headlines=len(text.headlines),
        images=sum(len(article.pictures) for article in text.articles),
        days=len(results["days"]),
        first_day=date.fromordinal(text.article_days[0]),
        last_day=date.fromordinal(text.article_days[-1]),
        languages=list(text.language_counts),
        language_articles=list(text.language_counts.values()),
    )
