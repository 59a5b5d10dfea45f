"""What waits for an editor to decide, and what was decided."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.text.dates.period import Period

ChangeKind: TypeAlias = Literal["added", "removed", "changed", "suggested", "noted", "proposed"]
CHANGE_KINDS: tuple[ChangeKind, ...] = get_args(ChangeKind)


@dataclass(frozen=True)
class Proposal:
    """What an assistant's proposal has besides its entry."""

    reason: str
    remove: bool
    """It would take the entry out."""
    findings: tuple[str, ...]
    """What `check` found in its words when it was made."""


@dataclass(frozen=True)
class Change:
    """What a ranking did to one entry, or what it offers. It has the entry's id.

    A "noted" one offers the `notes` of `new` to the entry `old`, and has an id of its own. So has a
    "proposed" one, whose `new` is the entry `old` as an assistant would have it.
    """

    kind: ChangeKind
    old: SavedEntry | None
    new: SavedEntry | None
    proposal: Proposal | None = None

    @property
    def entry(self) -> SavedEntry:
        entry = self.new or self.old
        assert entry
        return entry

    @property
    def is_offer(self) -> bool:
        """Whether the timeline stays as it is until this is accepted."""
        return self.kind in ("suggested", "noted", "proposed")


@dataclass(frozen=True)
class Decision:
    """An editor's verdict on a period or an event. It is no edit, and it lasts through updates."""

    verdict: Literal["kept", "dismissed", "removed"]
    period: Period
    entry: SavedEntry | None = None
    """The whole entry that it is about. A day whose entry was moved away has none."""
    closes_day: bool = False
    """Whether ranking must leave the day out."""
    options: str | None = None
    """The timeline's options then, as `options_text`, if other options may overrule it."""


def options_text(options: Mapping[str, object]) -> str:
    return json.dumps(options, sort_keys=True)


@dataclass(frozen=True)
class Cut:
    """A sentence or headline that an editor took out, and that no passage may bring back."""

    article: str
    text: str
    is_headline: bool = False
