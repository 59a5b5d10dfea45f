"""A story as it is stored: analysed articles, and the weighted subgraphs derived from them.

Days are ordinals here (`date.toordinal`), so that arrays can hold them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntFlag, StrEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tlgraph.graph.arrays import Ints
from tlgraph.graph.model.articles import Article
from tlgraph.text.dates import Wording

LEAD_SENTENCES = 6
"""How many of an article's first sentences count as its lead."""
OPENING_SENTENCES = 3
"""How many of them say when it happened."""
ARTICLE_ID_LENGTH = 10
FETCHED = "+"
"""Ends the `record` of a fetched article's version, so that any later load can tell."""


class Mention(NamedTuple):
    position: int
    day: int
    wording: Wording
    open_year: bool = False
    """The date is used as a name and has no year, so `day` is a guess that the story may settle."""


class StoredPicture(NamedTuple):
    path: str
    digest: str
    caption: str | None
    credit: str | None


@dataclass(frozen=True)
class ArticleVersion:
    """An article's hashes and day, which tell whether it is new, changed or a repeat."""

    key: int
    identity: str
    content: str
    fingerprint: str
    published: int
    has_text: bool
    record: str
    """The same for a record whether or not its pictures could be had."""
    pictures: int

    @property
    def short_id(self) -> str:
        return self.identity[:ARTICLE_ID_LENGTH]

    @property
    def name(self) -> str:
        """Tells this version from every other, whatever its key."""
        return self.identity + self.content

    @property
    def is_fetched(self) -> bool:
        return self.record.endswith(FETCHED)

    @property
    def marks(self) -> tuple[str, ...]:
        """An article that shares any of these takes this one's place."""
        return self.identity, self.fingerprint, self.record

    @property
    def precedence(self) -> tuple[bool, int]:
        """Of an article's versions, one with text wins, and then the newest."""
        return self.has_text, self.published

    @property
    def order(self) -> tuple[int, str]:
        """The story's own order, which does not depend on the order of loading."""
        return self.published, self.identity


@dataclass(frozen=True)
class GivenArticle:
    """An article as the user gave it, with its hashes."""

    version: ArticleVersion
    article: Article
    """Without its pictures' bytes, which are in Neo4j."""
    pictures: Sequence[StoredPicture]


@dataclass(frozen=True)
class AnalysedArticle:
    version: ArticleVersion
    source: str | None
    headline: str | None
    sentences: Sequence[str]
    traits: Sequence[int]
    mentions: Sequence[Mention]
    pictures: Sequence[StoredPicture]
    language: str | None = None
    """None if it is too short to tell, and so is taken to be in the story's commonest."""


class SubgraphKind(StrEnum):
    """What a day's subgraph holds."""

    PUBLISHED = "published"
    """The sentences published that day."""
    CANDIDATES = "candidates"
    """The sentences that mention the day, and the leads of that day and the next."""
    LEADS = "leads"
    """The day's first sentences, linked to those of earlier days."""
    HEADLINES = "headlines"
    PICTURES = "pictures"
    EVENTS = "events"
    """The items that report the day's events."""
    RECALLS = "recalls"
    """The later sentences that tell of the day's events again."""
    PERIOD = "period"
    """The sentences that place something in a month or a year, which starts on the day."""
    NAMES = "names"
    """The names in the day's articles, packed."""
    PEOPLE = "people"
    """The whole story's people and organisations."""
    NAMINGS = "namings"
    """The day's sentences and headlines that name or quote them."""
    COUNTS = "counts"
    """The counts in the day's articles, packed."""
    QUANTITY = "quantity"
    """One count that the story follows, with the sentences that state its figures."""
    FOLLOWED = "followed"
    """The articles that each taken or ranked group has had, packed."""
    GROUP = "group"
    """The articles of a discovered story or thread, or the links between stories."""
    TEXT = "text"
    """The day's articles, with their terms and dates packed."""


class Role(IntFlag):
    """How a member bears on its subgraph's day."""

    EXPLICIT = 1 << Wording.EXPLICIT
    WEEKDAY = 1 << Wording.WEEKDAY
    RELATIVE = 1 << Wording.RELATIVE
    NAMES_THE_DAY = EXPLICIT | WEEKDAY | RELATIVE
    NAMES_ANOTHER_DAY = 8
    PLACED_ON_ANOTHER_DAY = 16
    """It names another day as news names its own time: by weekday, or as today or yesterday."""
    WIRE_PHOTO = 32
    """A picture that came without an article's text."""


class Edges(NamedTuple):
    """Edges of one type between node keys, with a column for each of their properties."""

    sources: Ints
    targets: Ints
    properties: Mapping[str, NDArray[Any]] = {}


@dataclass(frozen=True)
class Subgraph:
    """A piece of one day's derived graph, which a load keeps or replaces as a whole."""

    key: int
    kind: str
    day: int
    members: Ints
    """The keys of the nodes that it is about. Every edge starts at one of these or of `nodes`."""
    roles: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    published: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    """If ranking reads the subgraph, each member's day of publication, as `roles` has its role."""
    nodes: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    """By label, the properties of the nodes that it brings. Subgraphs may share a node."""
    edges: Mapping[str, Edges] = field(default_factory=dict)
    """By type."""
    packed: bytes | None = None

    @property
    def node_keys(self) -> list[int]:
        return [node["key"] for nodes in self.nodes.values() for node in nodes]
