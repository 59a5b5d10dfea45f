"""What an editor needs besides the printed timeline: versions, offers and whole articles."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tlgraph.graph.model.explanation import OtherEvent, RunnerUp, Telling
from tlgraph.graph.model.timeline import Entry, Timeline
from tlgraph.text.dates.period import Period


@dataclass(frozen=True)
class Step:
    """One change in a timeline's log."""

    number: int
    label: str
    author: str
    """The tab or program that made it. Commands leave it empty."""
    action: str
    """Its author's name for it. Saves under one name, as of words being typed, are one step."""
    parts: Sequence[str]
    """What it changed."""
    undone: int
    """0 while it stands. Otherwise it counts up in the order in which steps were undone."""


@dataclass(frozen=True)
class History:
    """What `undo` would take back, and what it would redo."""

    undo: Step | None
    redo: Step | None


@dataclass(frozen=True, kw_only=True)
class EntryState:
    versions: Mapping[str, str]
    """For `seen`: of the whole "entry", and of each part that can be edited by itself."""
    moved_from: Period | None
    has_own_text: bool
    """Its sentences are one text of the editor's, under which further ones would be cited."""
    is_accepted: bool
    can_reset: bool
    desk_notes: str


@dataclass(frozen=True, kw_only=True)
class Desk:
    timeline: Timeline
    """Its pictures have no local copies. `picture` gives each by its digest."""
    states: Mapping[str, EntryState]
    """By the entries' ids."""
    history: History
    waiting: int
    """How many changes and suggestions wait to be settled."""
    proposed: int
    taken_out: Sequence[Entry]
    """The entries that were removed or dismissed, which `entry` puts back by their ids."""
    off_topic: int
    """How many of the story's articles are set aside."""


@dataclass(frozen=True)
class Offer(RunnerUp):
    """An item that an entry could show."""

    period: Period
    """The period that it is an item of, which for a moved entry may be its old one."""
    published: dt.date
    source: str | None


@dataclass(frozen=True)
class OfferedEvent(OtherEvent):
    period: Period


@dataclass(frozen=True)
class Alternatives:
    events: Sequence[OfferedEvent]
    items: Sequence[Offer]
    tellings: Sequence[Telling]


@dataclass(frozen=True, kw_only=True)
class SourceArticle:
    title: str | None
    source: str | None
    url: str | None
    published: dt.date
    paragraphs: Sequence[str]
    quoted: str
    """The words, or the caption, of the item that it was asked for by."""
    id: str
    """Its short id."""
    is_set_aside: bool


@dataclass(frozen=True, kw_only=True)
class TimelineSummary:
    story: str
    name: str
    title: str | None
    days: int
    approved: int


@dataclass(frozen=True)
class ShownPicture:
    jpeg: bytes
    width: int
    height: int
