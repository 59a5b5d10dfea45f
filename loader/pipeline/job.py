"""The state that a load's steps share: the story, the workers and the wanted change."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from tlgraph.graph.model.story import ArticleVersion
from tlgraph.graph.store.lock import LockedStory
from tlgraph.loader.pipeline.workers import Workers
from tlgraph.loader.pipeline.writer import Writer, background_writer
from tlgraph.loader.progress import Progress
from tlgraph.loader.records.identity import IncomingArticle


@dataclass(frozen=True)
class LoadJob:
    story: LockedStory
    workers: Workers
    writer: Writer
    progress: Progress


@dataclass(frozen=True)
class Change:
    """The story that a command wants, in terms of the one that is stored."""

    kept: Sequence[ArticleVersion]
    added: Sequence[IncomingArticle]
    keywords: Sequence[str]
    sample: bool
    epoch: int
    deleted: Sequence[str]
    afresh: bool = False
    withdrawn: Collection[str] = ()


@contextmanager
def load_job(story: LockedStory, workers: Workers, progress: Progress) -> Iterator[LoadJob]:
    with background_writer() as writer:
        yield LoadJob(story, workers, writer, progress)
