"""Split a timeline into named parts, so that one step can be undone while later ones stay."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from tlgraph.graph.model import keys
from tlgraph.graph.model.choices import Choices, period_of
from tlgraph.graph.model.inbox import inbox_order
from tlgraph.graph.model.saved import HEADING_FIELDS, RANKING_FIELDS, SavedTimeline
from tlgraph.graph.model.saved_entry import SavedEntry

RANKING = "ranking"
_WHOLE_FIELDS = {RANKING: RANKING_FIELDS, **{field: (field,) for field in HEADING_FIELDS}}
_LISTS: dict[str, tuple[Callable[[Any], str], Callable[[Any], Any]]] = {
    "entries": (lambda entry: f"day {entry.period}", lambda entry: entry.period),
    "decisions": (lambda decision: f"day {decision.period}", lambda decision: decision.period),
    "inbox": (lambda change: f"inbox {change.entry.id}", inbox_order),
    "cuts": (lambda cut: f"cut {keys.digest(cut)}", str),
}
"""For each list, the part that an element belongs to, and the list's order."""


@dataclass(frozen=True)
class Patch:
    """Some parts of a timeline, as they were at one time."""

    parts: frozenset[str]
    values: SavedTimeline
    """A timeline with nothing but those parts."""
    places: dict[str, tuple[int, tuple[tuple[date, int], ...]]]
    """Every entry's rank and references, which follow from the other entries."""

    @classmethod
    def of(cls, timeline: SavedTimeline, parts: Collection[str]) -> "Patch":
        blank = SavedTimeline(name=timeline.name, method="", created=timeline.created)
        places = {str(entry.period): (entry.rank, entry.references) for entry in timeline.entries}
        return cls(frozenset(parts), _merged(blank, timeline, parts), places)

    def applied_to(self, timeline: SavedTimeline) -> SavedTimeline:
        def placed(entry: SavedEntry) -> SavedEntry:
            rank, references = self.places.get(str(entry.period), (0, entry.references))
            references = references if RANKING in self.parts else entry.references
            return replace(entry, rank=rank, references=references)

        merged = _merged(timeline, self.values, self.parts)
        return merged.with_entries(map(placed, merged.entries))


def changed_parts(before: SavedTimeline, after: SavedTimeline) -> set[str]:
    old, new = _parts(before), _parts(after)
    return {part for part in old.keys() | new.keys() if old.get(part) != new.get(part)}


def changed_entries(before: SavedTimeline, after: SavedTimeline) -> list[SavedEntry]:
    """The entries that came, or differ in more than their place among the others."""
    old = {entry.period: _unplaced(entry) for entry in before.entries}
    return [entry for entry in after.entries if old.get(entry.period) != _unplaced(entry)]


def _unplaced(entry: SavedEntry) -> SavedEntry:
    return replace(entry, rank=0, references=())


def _choice_part(choice: str) -> str:
    return f"day {period_of(choice)}"


def _parts(timeline: SavedTimeline) -> dict[str, list[object]]:
    timeline = replace(timeline, entries=tuple(map(_unplaced, timeline.entries)))
    parts = defaultdict[str, list[object]](list)
    for part, fields in _WHOLE_FIELDS.items():
        parts[part] += (getattr(timeline, field) for field in fields)
    for field, (part_of, _) in _LISTS.items():
        for element in getattr(timeline, field):
            parts[part_of(element)].append(element)
    for side in ("pinned", "dropped"):
        for choice in getattr(timeline.choices, side):
            parts[_choice_part(choice)].append((side, choice))
    return parts


def _merged(base: SavedTimeline, other: SavedTimeline, parts: Collection[str]) -> SavedTimeline:
    """`base`, with these parts as `other` has them."""

    def mixed(ours: Any, theirs: Any, part_of: Callable[[Any], str], order: Any) -> tuple[Any, ...]:
        elements = [one for one in ours if part_of(one) not in parts]
        return tuple(sorted(elements + [one for one in theirs if part_of(one) in parts], key=order))

    whole = (field for part, fields in _WHOLE_FIELDS.items() if part in parts for field in fields)
    values = {field: getattr(other, field) for field in whole}
    values |= {f: mixed(getattr(base, f), getattr(other, f), *how) for f, how in _LISTS.items()}
    pinned = mixed(base.choices.pinned, other.choices.pinned, _choice_part, str)
    dropped = mixed(base.choices.dropped, other.choices.dropped, _choice_part, str)
    return replace(base, choices=Choices(pinned, dropped), **values)
