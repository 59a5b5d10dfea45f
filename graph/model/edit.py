"""What an editor asks of one entry, and the versions that show what the edit began from."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from tlgraph.graph.model import keys
from tlgraph.graph.model.features import Features
from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.text.dates.period import Period

WHOLE = "entry"


@dataclass(frozen=True)
class Upload:
    name: str
    digest: str
    data: bytes
    features: Features


@dataclass(frozen=True, kw_only=True)
class Edit:
    """The keywords of `TLGraph.entry`. None leaves a thing as it is, and "" takes it away."""

    text: str | None = None
    sentence: str | None = None
    headline: str | None = None
    note: str | None = None
    desk_notes: str | None = None
    cite: tuple[str, ...] = ()
    add: tuple[str, ...] = ()
    cut: tuple[str, ...] = ()
    tell: str | None = None
    until: dt.date | Literal[""] | None = None
    move: Period | None = None
    replace: bool = False
    image: Upload | None = None
    picture: str | None = None
    caption: str | None = None
    credit: str | None = None
    alt: str | None = None
    approve: bool | None = None
    remove: bool = False
    reset: bool = False

    @property
    def part(self) -> str | None:
        """The one part of an entry that it changes, as `versions_of` names it, if there is one."""
        given = {name for name, value in vars(self).items() if value != getattr(Edit, name)}
        parts = {
            self.sentence or "text": {"text", "sentence"},
            "headline": {"headline"},
            "desk_notes": {"desk_notes"},
            "days": {"move", "until", "replace"},
            self.picture: {"picture", "image", "caption", "credit", "alt"},
        }
        if self == Edit(cut=("text",)):
            return "text"
        return next((part for part, names in parts.items() if given and given <= names), None)

    @property
    def brings_contents(self) -> bool:
        return bool(self.text or self.cite or self.add or self.tell)

    @property
    def label(self) -> str:
        """What it does, to go before the day in the name of an undo step."""
        verbs = {
            "Remove": self.remove,
            "Reset": self.reset,
            "Move": self.move,
            "Approve": self == Edit(approve=True),
            "Edit the desk notes of": self.part == "desk_notes",
        }
        return next((verb for verb, asked in verbs.items() if asked), "Edit")


def versions_of(entry: SavedEntry) -> dict[str, str]:
    """A version of the whole entry, and of each part that can be edited by itself.

    The parts are "headline", "text", "days", "desk_notes", and each sentence, note and picture.
    """
    headline = [entry.headline, *(line.shown for line in entry.lines_as("headline"))]
    sentences = {line.id_on(entry.period): line.shown for line in entry.lines_as("sentence")}
    notes = {note.id_on(entry.period): note.shown for note in entry.notes}
    pictures = {
        line.id_on(entry.period): [line.item.caption, line.item.credit, line.alt]
        for line in entry.lines_as("picture")
    }
    parts: dict[str, object] = {
        WHOLE: [entry.as_read, entry.approved, entry.doubts],
        "headline": headline,
        "text": [entry.text, *sentences.values()],
        "days": [entry.period, entry.until],
        "desk_notes": entry.desk_notes,
    }
    parts |= sentences | notes | pictures
    return {part: keys.digest(part, value)[:16] for part, value in parts.items()}
