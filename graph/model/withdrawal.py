"""Take a deleted article's words and pictures out of a timeline, and leave the editors' own."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import PHOTO_GONE, SOURCE_GONE, Line, SavedEntry
from tlgraph.graph.model.stored_item import no_source


@dataclass(frozen=True)
class Withdrawal:
    """The short ids of the articles that leave a story for good."""

    deleted: frozenset[str] = frozenset()
    """These leave every entry."""
    without_source: frozenset[str] = frozenset()
    """These leave only ranking's drafts, since a better file may well bring them back."""

    @property
    def articles(self) -> frozenset[str]:
        return self.deleted | self.without_source

    def applied_to(self, timeline: SavedTimeline, worked_on: Collection[str]) -> SavedTimeline:
        """`worked_on` has the ids of the entries that are more than drafts."""

        def withdrawn(entry: SavedEntry) -> SavedEntry:
            is_draft = not entry.is_kept and entry.id not in worked_on
            return _without(entry, self.articles if is_draft else self.deleted)

        cuts = tuple(cut for cut in timeline.cuts if cut.article not in self.deleted)
        return replace(timeline.with_every_entry(withdrawn), cuts=cuts)


def _without(entry: SavedEntry, articles: Collection[str]) -> SavedEntry:
    def is_gone(line: Line) -> bool:
        return line.item.article in articles

    if any(map(is_gone, entry.notes)):
        staying = (note for note in entry.notes if note.edited or not is_gone(note))
        notes = (replace(x, item=no_source(entry.date)) if is_gone(x) else x for x in staying)
        entry = replace(entry, notes=tuple(notes))
    elif not any(map(is_gone, entry.lines)):
        return entry
    entry = entry.with_doubt(SOURCE_GONE)
    for line in filter(is_gone, entry.lines_as("picture")):
        typed = {name: getattr(line.item, name) for name in line.typed} | {"alt": line.alt}
        if words := {name: text for name, text in typed.items() if text}:
            quoted = " ".join(f"{name.capitalize()}: “{text}”" for name, text in words.items())
            entry = replace(entry, picture_words=entry.picture_words | words)
            entry = entry.with_doubt(f"{PHOTO_GONE} {quoted}")
    if any(line.edited and is_gone(line) for line in entry.lines_as("sentence")):
        staying = (line for line in entry.lines if line.edited or not is_gone(line))
        entry = replace(entry, lines=tuple(staying)).as_one_text()
    lines = tuple(line for line in entry.lines if not is_gone(line))
    # Approval is of what prints. The entry stays the editor's all the same.
    return replace(entry, lines=lines, edited=entry.is_kept, approved=False)
