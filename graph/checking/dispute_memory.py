"""Look in a stored story for the reports that dispute a timeline's entries."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tlgraph.graph.model import keys
from tlgraph.graph.model.stored_item import ItemKind, StoredItem

if TYPE_CHECKING:
    from tlgraph.graph.model.saved import SavedTimeline
    from tlgraph.graph.store.stored_story import StoredStory

_MOST_REMEMBERED = 10_000

_Claim = tuple[str, int, int]
"""A digest of the story's state, a sentence's key, and the day under which it is shown."""


class DisputeMemory:
    """Looking reads the whole story's terms, and the editor asks again after every edit."""

    def __init__(self) -> None:
        self._found: dict[_Claim, Sequence[int]] = {}

    def of(
        self, story: StoredStory, timeline: SavedTimeline, item_keys: Mapping[StoredItem, int]
    ) -> dict[str, list[int]]:
        """By each entry's id, the keys of the sentences that dispute what it quotes or cites."""
        from tlgraph.graph.store.state import state_of

        state = keys.digest(story.name, state_of(story))
        claims = {
            entry.id: {
                (state, item_keys[line.item], entry.date.toordinal()): line.item.original
                for line in entry.lines
                if line.item.kind == ItemKind.SENTENCE and line.item in item_keys
            }
            for entry in timeline.entries
        }
        found = dict(self._found) if len(self._found) < _MOST_REMEMBERED else {}
        new = {c: words for own in claims.values() for c, words in own.items() if c not in found}
        self._found = found = found | (_look(story, new) if new else {})
        disputes = {}
        for id_, own in claims.items():
            shown = {key for _, key, _ in own}
            disputes[id_] = list(dict.fromkeys(k for c in own for k in found[c] if k not in shown))
        return disputes


def _look(story: StoredStory, claims: Mapping[_Claim, str]) -> dict[_Claim, Sequence[int]]:
    # An edit that brings no new sentence need not wait for scipy.
    import numpy as np

    from tlgraph.graph.arrays import find
    from tlgraph.graph.checking.disputes import Claim, find_disputes
    from tlgraph.graph.store.contents import read_versions
    from tlgraph.graph.store.texts import read_story_text

    text = read_story_text(story, read_versions(story))
    rows = find(text.keys, np.array([key for _, key, _ in claims])).tolist()
    asked = [
        Claim(words, day, [row])
        for ((_, _, day), words), row in zip(claims.items(), rows, strict=True)
    ]
    found = find_disputes(text, asked)
    return {claim: text.keys[some].tolist() for claim, some in zip(claims, found, strict=True)}
