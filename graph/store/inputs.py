"""A story's Inputs node: the files, folders and addresses that it was loaded from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from tlgraph.graph.model import keys
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.stored_story import StoredStory


@dataclass(frozen=True)
class Input:
    """A remembered source, as anyone who shares the database may see it."""

    id: str
    story: str
    location: str
    """A path, or an address without its secrets."""
    options: dict[str, Any]
    """The `ReadOptions` that differ from the defaults."""
    machine: str
    """The name of the machine that gave it."""
    is_portable: bool
    """It is an address with no secret, which other machines can read too."""


def read_inputs(story: StoredStory) -> list[Input]:
    rows = story.read("read/properties", key=keys.key(story.name, "inputs"))
    return msgspec.json.decode(rows[0]["properties"]["list"], type=list[Input]) if rows else []


def write_inputs(story: LockedStory, inputs: Sequence[Input]) -> None:
    listed = msgspec.json.encode(inputs).decode()
    story.write("write/inputs", key=keys.key(story.name, "inputs"), list=listed)
