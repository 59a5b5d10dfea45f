"""The stories that were discovered in an archive, and their threads."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tlgraph.graph.model.errors import NotFoundError
from tlgraph.graph.model.problems import Remedy

FEWEST_TO_GROUP = 8
"""An archive of fewer articles is not grouped."""


@dataclass(frozen=True, kw_only=True)
class Discovered:
    """A story in an archive, or a thread of one."""

    id: str
    """It lasts as the archive grows."""
    name: str
    first: dt.date
    last: dt.date
    headline: str
    """That of its most central article, or else that article's first words."""
    articles: Sequence[str]
    """Each one's id as it was loaded, or else its short id, in date order."""
    coverage: Sequence[int]
    """How many were published in each of some equal parts of the time that the groups span."""
    taken_as: Sequence[str]
    """The stories that were made of it, and follow it."""
    thread_of: str | None
    """If it is a thread, the id of its story."""
    threads: Sequence["Discovered"]


def with_threads(stories: Sequence[Discovered]) -> Iterator[Discovered]:
    for story in stories:
        yield story
        yield from story.threads


def unknown_group(story: str, id_: str) -> NotFoundError:
    return NotFoundError(
        f"'{story}' has no story or thread with the id '{id_}'.",
        Remedy("{} lists them.", verb="discover"),
    )


def mixed_archive(story: str) -> tuple[str, Remedy]:
    cause = f"'{story}' looks like a mixed archive, so one timeline of it may be a muddle."
    return cause, Remedy("{} lists the stories in it.", verb="discover")
