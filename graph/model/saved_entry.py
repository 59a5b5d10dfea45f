"""An entry as it is saved: the items that ranking drafted, and what an editor made of them.

It holds whole items rather than keys, so the same form serves undo, copies and exports.
"""

import datetime as dt
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from tlgraph.graph.model.choices import item_id, short_id
from tlgraph.graph.model.stored_item import ItemKind, StoredItem
from tlgraph.graph.model.timeline import Author, Reports
from tlgraph.text.dates.period import Period, Precision

OwnWords: TypeAlias = Literal["text", "headline"]

_LEADING = (ItemKind.SENTENCE, ItemKind.HEADLINE, ItemKind.PICTURE)
SOURCE_GONE = "An article that it cites is no longer in the story."
SOURCE_CHANGED = "A passage that it cites is no longer in its article."
SOURCE_DOUBTS = frozenset({SOURCE_GONE, SOURCE_CHANGED})
NAME_CHANGED = "Its article or the story's people changed, so check any name in square brackets."
PHOTO_GONE = "Its photo was deleted. The next one gets what you typed."


@dataclass(frozen=True)
class Line:
    """An item's place in an entry."""

    item: StoredItem
    score: float = 0.0
    text: str | None = None
    """A sentence as shown, if that is not its original."""
    as_sentence: bool = False
    """A further headline, which stands where a sentence would."""
    cited_by: OwnWords | None = None
    """The editor's words that rest on it. It is then not printed itself."""
    edited: bool = False
    """A sentence whose `text` is an editor's, or a picture that an editor uploaded or described."""
    alt: str | None = None
    typed: tuple[str, ...] = ()
    """Which of a picture's caption and credit are an editor's."""
    is_outdated: bool = False
    """Its article is gone, or no longer says this, and its entry was given a doubt for that."""
    named: tuple[str, ...] = ()
    """The people whose full names its `text` puts in square brackets."""
    is_note: bool = False
    """Its `text` is a note for readers, and its item that note's source."""
    revision: tuple[float, ...] = ()
    """If the note is on a revised figure, the old value and the new."""

    def id_on(self, period: Period) -> str:
        content = f"note {self.revision}" if self.is_note else self.item.content
        return item_id(self.item.kind, period.number, content)

    @property
    def role(self) -> Literal["headline", "sentence", "picture", "citation", "note"]:
        if self.is_note:
            return "note"
        if self.cited_by:
            return "citation"
        if self.item.is_picture:
            return "picture"
        return "headline" if self.item.is_headline and not self.as_sentence else "sentence"

    @property
    def shown(self) -> str:
        return self.text or self.item.original


@dataclass(frozen=True, kw_only=True)
class SavedEntry:
    id: str = ""
    """It lasts through edits, moves and rankings. A draft gets one as it joins a timeline."""
    date: dt.date
    precision: Precision = "day"
    rank: int = 0
    score: float = 0.0
    lines: tuple[Line, ...] = ()
    notes: tuple[Line, ...] = ()
    declined: tuple[str, ...] = ()
    """The revisions whose notes an editor cut or dismissed."""
    unsupported: dict[str, list[str]] = field(default_factory=dict)
    """What the cited articles lack of the editor's "text", "headline" or line with that id."""
    reports: Reports | None = None
    doubts: tuple[str, ...] = ()
    references: tuple[tuple[dt.date, int], ...] = ()
    """Other days of the timeline, with how many of this day's sentences name each."""
    text: str | None = None
    headline: str | None = None
    written_by: dict[str, Author] = field(default_factory=dict)
    """Who wrote its "text" or "headline", if not an editor alone."""
    links: tuple[str, ...] = ()
    """The outside addresses that the editor's text cites."""
    picture_words: dict[str, str] = field(default_factory=dict)
    """The caption, credit and alt text typed for a photo that was deleted. The next takes them."""
    until: dt.date | None = None
    moved_from: dt.date | None = None
    moved_precision: Precision = "day"
    edited: bool = False
    approved: bool = False
    is_written: bool = False
    """An editor began it, so there is no draft to go back to."""
    desk_notes: str = ""
    """Private. No printed entry has them."""

    @classmethod
    def blank(cls, period: Period) -> "SavedEntry":
        until = None if period.day else period.last
        return cls(date=period.first, precision=period.precision, until=until)

    @property
    def period(self) -> Period:
        return Period.of(self.date, self.precision)

    @property
    def is_kept(self) -> bool:
        """Whether it is an editor's, which nothing automatic may change."""
        return self.edited or self.approved or bool(self.desk_notes)

    @property
    def editors_work(self) -> str:
        """What an editor did that keeps it, as in "an editor has edited it"."""
        done = {"edited": self.edited, "approved": self.approved, "left notes on": self.desk_notes}
        return next((work for work, is_done in done.items() if is_done), "accepted")

    @property
    def is_empty(self) -> bool:
        return not (self.lines or self.text or self.headline)

    @property
    def source_period(self) -> Period:
        """The period among whose sentences and pictures its alternatives are."""
        return Period.of(self.moved_from, self.moved_precision) if self.moved_from else self.period

    @property
    def lead(self) -> StoredItem | None:
        """The item whose event it tells: its first sentence, else its headline or picture."""
        items = [line.item for line in self.lines]
        return next((item for kind in _LEADING for item in items if item.kind == kind), None)

    @property
    def every_line(self) -> tuple[Line, ...]:
        return *self.lines, *self.notes

    def with_lines(self, every_line: Iterable[Line]) -> "SavedEntry":
        """The entry with these lines and notes in place of its own."""
        lines = list(every_line)
        notes = tuple(line for line in lines if line.is_note)
        return replace(self, lines=tuple(line for line in lines if not line.is_note), notes=notes)

    def declining(self, notes: Collection[Line]) -> "SavedEntry":
        """The entry without these notes, which it will not be offered again."""
        declined = {*self.declined, *(str(note.revision) for note in notes if note.revision)}
        others = tuple(note for note in self.notes if note not in notes)
        return replace(self, notes=others, declined=tuple(sorted(declined)))

    def has_settled(self, note: Line) -> bool:
        """Whether it has, or has declined, a note on that revision."""
        return str(note.revision) in (*self.declined, *(str(own.revision) for own in self.notes))

    @property
    def contents(self) -> set[str]:
        return {line.item.content for line in self.lines}

    @property
    def as_read(self) -> list[object]:
        """All that readers get of it, which is what an approval is of."""
        lines = [
            (x.role, x.shown, x.edited, x.alt, x.item.caption, x.item.credit, x.item.article)
            for x in self.every_line
        ]
        return [self.period, self.until, self.text, self.headline, self.links, lines]

    def lines_as(self, role: str) -> list[Line]:
        return [line for line in self.lines if line.role == role]

    def line_named(self, id_: str | None) -> Line | None:
        return next((line for line in self.every_line if line.id_on(self.period) == id_), None)

    def as_one_text(self) -> "SavedEntry":
        """The entry with its sentences as the editor's text, which cites them."""
        sentences = self.lines_as("sentence")
        lines = (
            replace(line, cited_by="text", text=None, edited=False) if line in sentences else line
            for line in self.lines
        )
        text = self.text or " ".join(line.shown for line in sentences) or None
        return replace(self, text=text, lines=tuple(lines))

    def with_doubt(self, doubt: str) -> "SavedEntry":
        return replace(self, doubts=tuple(dict.fromkeys([*self.doubts, doubt])))


def in_reading_order(lines: Iterable[Line]) -> tuple[Line, ...]:
    order = ("headline", "sentence", "citation", "picture")
    return tuple(sorted(lines, key=lambda line: order.index(line.role)))


def entry_id(taken: Collection[str], *about: object) -> str:
    """A new entry's id. The same work always gives the same ids."""
    ids = (short_id("e", *about, attempt) for attempt in range(len(taken) + 1))
    return next(id_ for id_ in ids if id_ not in taken)


def is_entry_id(text: str) -> bool:
    return text[:1] == "e" and len(text) == 8 and text.isalnum()
