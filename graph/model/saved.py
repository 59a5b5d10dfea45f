"""A timeline as it is saved: what ranking drafted, and what editors made of it.

It holds whole items rather than keys, so the same form serves undo, copies and exports.
"""

import datetime as dt
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from tlgraph.graph.model import keys
from tlgraph.graph.model.choices import Choices, item_id
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.model.timeline import Coverage, Extra, Reports

Words: TypeAlias = Literal["text", "headline"]

SOURCE_GONE = "An article that it cites is no longer in the story."
SOURCE_CHANGED = "A passage that it cites is no longer in its article."


@dataclass(frozen=True)
class Line:
    """An item's place in an entry."""

    item: StoredItem
    score: float = 0.0
    text: str | None = None
    """A sentence as shown, if that is not its original."""
    as_sentence: bool = False
    """A further headline, which stands where a sentence would."""
    cited_by: Words | None = None
    """The editor's words that rest on it. It is then not printed itself."""
    edited: bool = False
    """A picture that an editor uploaded, or whose caption or credit is an editor's."""
    alt: str | None = None

    def id_on(self, day: dt.date) -> str:
        return item_id(self.item.kind, day.toordinal(), self.item.content)

    @property
    def role(self) -> Literal["headline", "sentence", "picture", "citation"]:
        if self.cited_by:
            return "citation"
        if self.item.kind == "p":
            return "picture"
        return "headline" if self.item.kind == "h" and not self.as_sentence else "sentence"


@dataclass(frozen=True, kw_only=True)
class SavedEntry:
    date: dt.date
    rank: int = 0
    score: float = 0.0
    lines: tuple[Line, ...] = ()
    reports: Reports | None = None
    doubts: tuple[str, ...] = ()
    references: tuple[tuple[dt.date, int], ...] = ()
    """Other days of the timeline, with how many of this day's sentences name each."""
    text: str | None = None
    headline: str | None = None
    links: tuple[str, ...] = ()
    """The outside addresses that the editor's text cites."""
    until: dt.date | None = None
    moved_from: dt.date | None = None
    edited: bool = False
    approved: bool = False

    @property
    def is_kept(self) -> bool:
        """Whether it is an editor's, which nothing automatic may change."""
        return self.edited or self.approved

    @property
    def is_empty(self) -> bool:
        return not (self.lines or self.text or self.headline)

    @property
    def source_day(self) -> dt.date:
        """The day among whose sentences and pictures its alternatives are."""
        return self.moved_from or self.date

    @property
    def version(self) -> str:
        """Changes when anything that an editor sees of it does, so that a stale edit shows."""
        lines = [replace(line, score=0) for line in self.lines]
        return keys.digest(lines, self.text, self.headline, self.links, self.until, self.approved)

    def lines_as(self, role: str) -> list[Line]:
        return [line for line in self.lines if line.role == role]


def around(choices: Choices, kept: Iterable[SavedEntry]) -> Choices:
    """The choices under which ranking leaves these entries' days and items alone."""
    taken = []
    for entry in kept:
        covered = range(entry.date.toordinal() + 1, (entry.until or entry.date).toordinal() + 1)
        days = [entry.date, *map(dt.date.fromordinal, {*covered} - choices.pinned_days)]
        taken += [*map(str, days), *(line.id_on(entry.date) for line in entry.lines)]
    return replace(choices, dropped=(*choices.dropped, *taken))


@dataclass(frozen=True, kw_only=True)
class SavedTimeline:
    name: str
    method: str
    created: dt.datetime
    options: dict[str, Any] = field(default_factory=dict)
    revision: str = ""
    """The story's revision when it was ranked."""
    language: str = "en"
    title: str | None = None
    intro: str | None = None
    hidden: tuple[Extra, ...] = ()
    coverage: tuple[Coverage, ...] = ()
    picture_fit: float | None = None
    entries: tuple[SavedEntry, ...] = ()
    """In date order."""
    choices: Choices = field(default_factory=Choices)

    @property
    def kept(self) -> list[SavedEntry]:
        return [entry for entry in self.entries if entry.is_kept]

    @property
    def has_editors_work(self) -> bool:
        return bool(self.kept or any(self.heading.values()))

    @property
    def heading(self) -> dict[str, Any]:
        """What the editor has set for the timeline as a whole, which every ranking keeps."""
        return {"title": self.title, "intro": self.intro, "hidden": self.hidden}

    def entry_on(self, day: dt.date) -> SavedEntry | None:
        return next((entry for entry in self.entries if entry.date == day), None)

    def with_entries(
        self, entries: Iterable[SavedEntry], without: Collection[dt.date] = ()
    ) -> "SavedTimeline":
        """Put these in place of their days' entries, and number them all by their scores."""
        by_day = {entry.date: entry for entry in self.entries if entry.date not in without}
        by_day |= {entry.date: entry for entry in entries}
        last = len(by_day) + 1
        biggest = sorted(by_day.values(), key=lambda e: (-e.score, e.rank or last, e.date))
        numbered = (replace(entry, rank=rank) for rank, entry in enumerate(biggest, 1))
        return replace(self, entries=tuple(sorted(numbered, key=lambda entry: entry.date)))
