"""A story's sources: what each one is, how it is read, and which records it last gave."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePath
from typing import Any, Literal, NamedTuple, TypeAlias

from tlgraph.graph.model.story import ArticleVersion

SourceKind: TypeAlias = Literal["file", "folder", "address", "kept", "story", "unnamed"]


@dataclass(frozen=True)
class Source:
    """A file, folder, address or other story that a story's articles came from."""

    id: str
    story: str
    location: str
    """A path, an address without its secrets, or a kept file's name."""
    options: dict[str, Any]
    """The `ReadOptions` that differ from the defaults, or the `story` and the id to `take`."""
    machine: str
    """The name of the machine that gave it."""
    kind: SourceKind
    articles: int
    """How many of the story's articles it gave, in any version."""
    is_followed: bool
    """Whether `update` reads it."""
    can_reread: bool
    """Whether this machine can read it again with other options."""
    read_at: datetime | None
    problem: str | None
    """Why the latest update could not read it."""


class KeptCopy(NamedTuple):
    """A copy of a source in the home of the machine that gave it."""

    folder: str
    digest: str
    """Of the files as they were given."""


@dataclass(frozen=True, kw_only=True)
class StoredSource:
    """A source as anyone who shares the database may see it."""

    id: str
    kind: SourceKind
    location: str
    options: dict[str, Any] = field(default_factory=dict)
    machine: str = ""
    position: int = 0
    is_followed: bool = False
    is_portable: bool = False
    """It is an address with no secret, which other machines can read too."""
    copy: KeptCopy | None = None
    has_unknown_records: bool = False
    """It comes from an older store. Its articles are the unnamed source's until it is read."""
    undone: frozenset[str] = frozenset()
    """The contents of the records that an undo took back, which alone make no update."""
    stamp: str = field(default="", compare=False)
    """Changes with its records or options, so that a machine can tell if what it saw holds."""
    read_at: datetime | None = field(default=None, compare=False)
    problem: str | None = field(default=None, compare=False)

    @property
    def name(self) -> str:
        """Its location, without the folders above it."""
        is_path = self.kind in ("file", "folder")
        return (is_path and PurePath(self.location).name) or self.location


class GivenRecord(NamedTuple):
    """The hashes of a record as a source gave it, and the version that it became."""

    content: str
    record: str
    version: ArticleVersion
    """Without a key."""
    is_present: bool = True
    """Whether the source still held it at its latest reading."""


Records: TypeAlias = Mapping[str, tuple[GivenRecord, ...]]
"""For each article's identity, the records that one source last gave of it."""

UNNAMED = StoredSource(id="unnamed", kind="unnamed", location="Earlier loads", position=-1)


def new_source_id() -> str:
    return secrets.token_hex(5)
