"""What an editor asks of one entry."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from tlgraph.graph.model.features import Features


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
    headline: str | None = None
    cite: tuple[str, ...] = ()
    add: tuple[str, ...] = ()
    cut: tuple[str, ...] = ()
    tell: str | None = None
    until: dt.date | Literal[""] | None = None
    move: dt.date | None = None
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
    def label(self) -> str:
        """What it does, to go before the day in the name of an undo step."""
        verbs = {
            "Remove": self.remove,
            "Reset": self.reset,
            "Move": self.move,
            "Approve": self == Edit(approve=True),
        }
        return next((verb for verb, asked in verbs.items() if asked), "Edit")
