"""A ranked timeline: what `rank` returns and saves, and what every output format shows."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from tlgraph.graph.model.figures import Quantity
from tlgraph.text.dates.period import Period, Precision

Extra: TypeAlias = Literal["context", "counts", "biggest"]
"""What a page adds to the entries: the sources' passages, report counts, and its biggest days."""
Addition: TypeAlias = Literal["whos_who", "person_filter"]
"""What it adds only if an editor chooses."""
Author: TypeAlias = Literal["editor", "assistant", "assistant and editor"]


@dataclass(frozen=True, kw_only=True)
class Citation:
    """What an editor's words rest on: an item of the story, or an outside address with no id."""

    id: str | None = None
    text: str | None = None
    """The source's own words."""
    source: str | None = None
    url: str | None = None
    published: dt.date | None = None
    article: str | None = None
    title: str | None = None


@dataclass(frozen=True, kw_only=True)
class Item:
    """Something chosen for a day, with the article that it came from."""

    id: str
    """Short and stable across loads; `--pin` and `--drop` take it."""
    score: float
    published: dt.date
    article: str
    """The article's short id, which `delete --article` takes."""
    source: str | None = None
    url: str | None = None
    pinned: bool = False
    edited: bool = False
    """An editor wrote its words or uploaded it. Its source, if any, is only its first citation."""


@dataclass(frozen=True, kw_only=True)
class Words(Item):
    text: str
    """As shown. A quoted sentence has the few edits that let it stand alone under its date."""
    cites: tuple[Citation, ...] = ()
    unsupported: tuple[str, ...] = ()
    """The numbers, names, dates and quotations in an editor's words that the cited articles lack.
    Those articles are then not named as sources. Approval empties it."""
    written_by: Author | None = None
    """Nobody, if the words are a source's or tlgraph's."""


@dataclass(frozen=True, kw_only=True)
class Headline(Words):
    pass


@dataclass(frozen=True, kw_only=True)
class Note(Words):
    """A note for readers, such as that a figure was later revised. It quotes nobody."""


@dataclass(frozen=True, kw_only=True)
class Sentence(Words):
    original: str
    """As it stands in the article, between `before` and `after`."""
    before: str = ""
    after: str = ""
    title: str | None = None


@dataclass(frozen=True, kw_only=True)
class Image(Item):
    path: str
    """A copy of the picture on this machine, fetched from Neo4j."""
    digest: str
    """The SHA-256 of the file."""
    caption: str | None = None
    credit: str | None = None
    alt: str | None = None
    """An editor's description, for readers who cannot see it."""


@dataclass(frozen=True)
class Reports:
    """How widely an event is reported. Near-identical copies of a report count as one."""

    articles: int
    sources: int
    """How many outlets, of those that are named."""
    first: str | None
    """The outlet that was first, or several with commas if they published on the same day."""
    first_published: dt.date

    @classmethod
    def of(cls, articles: Sequence[tuple[dt.date, str | None]]) -> "Reports":
        """Count the articles, each given as its day and its outlet."""
        day = min(published for published, _ in articles)
        named = {source.casefold(): source for _, source in articles if source}
        first = {named[s.casefold()] for published, s in articles if s and published == day}
        return cls(len(articles), len(named), ", ".join(sorted(first)) or None, day)


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str = ""
    """It lasts through edits, moves and rankings."""
    date: dt.date
    """The day, or the first day of its month or year."""
    precision: Precision = "day"
    score: float
    """Scaled so that the best day has 1."""
    rank: int
    """1 for the timeline's biggest day, then 2, 3 and so on without gaps."""
    headline: Headline | None = None
    sentences: tuple[Sentence, ...] = ()
    images: tuple[Image, ...] = ()
    notes: tuple[Note, ...] = ()
    pinned: bool = False
    reports: Reports | None = None
    doubts: tuple[str, ...] = ()
    """Reasons for an editor to check it."""
    until: dt.date | None = None
    """The last day, if it tells of several, or of a month or a year."""
    edited: bool = False
    approved: bool = False

    @property
    def period(self) -> Period:
        return Period.of(self.date, self.precision)

    @property
    def body(self) -> tuple[Sentence, ...]:
        """The sentences to print under the headline. One that stands alone is also the first."""
        heading = self.headline and (self.headline.id, self.headline.text)
        return tuple(one for one in self.sentences if (one.id, one.text) != heading)


def author_of(item: Item) -> Author:
    """Who made an `edited` item. Only an editor uploads or describes a picture."""
    return (item.written_by if isinstance(item, Words) else None) or "editor"


def texts_of(entry: Entry) -> list[Words]:
    """An entry's headline, sentences and notes, in the order they are read."""
    return [item for item in (entry.headline, *entry.body, *entry.notes) if item]


def items_of(entry: Entry) -> list[Item]:
    return [*texts_of(entry), *entry.images]


@dataclass(frozen=True)
class Coverage:
    """How many articles were published on a day."""

    date: dt.date
    articles: int


@dataclass(frozen=True)
class Reference:
    """How many sentences published on one chosen day name another chosen day."""

    source: dt.date
    target: dt.date
    frequency: int


@dataclass(frozen=True)
class NamedPerson:
    """Someone whom a timeline's entries name."""

    name: str
    role: str | None
    days: tuple[str, ...]
    """Those entries' days, months or years, in ISO form."""


@dataclass(frozen=True, kw_only=True)
class Timeline:
    story: str
    method: str
    entries: tuple[Entry, ...]
    """In date order."""
    name: str = "main"
    title: str | None = None
    intro: str | None = None
    hidden: tuple[Extra, ...] = ()
    """The extras that the editor keeps from readers."""
    additions: tuple[Addition, ...] = ()
    people: tuple[NamedPerson, ...] = ()
    """Those whom the entries name, if there are `additions`."""
    charted: str | None = None
    """The name of the quantity that the editor chose to chart."""
    quantity: Quantity | None = None
    """That quantity, if the story still has it."""
    language: str = "en"
    """The two-letter code of its entries, and of the dates and labels that it is published with."""
    created: dt.datetime
    options: dict[str, Any] = field(default_factory=dict)
    """The options that differed from the defaults, as JSON values."""
    coverage: tuple[Coverage, ...] = ()
    references: tuple[Reference, ...] = ()
    picture_fit: float | None = None
    """A(s,m): the mean of equation 11 of Yan et al. over each day's sentence-picture pairs."""
    sample: bool = False
    """The story is model-written sample text, not real news."""
    stale: bool = False
    """The story's articles changed after this timeline was ranked."""
