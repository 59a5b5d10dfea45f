"""What readers may see of a timeline. Every format for readers is made from it alone."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypeVar

from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.timeline import Entry, Extra, Timeline, Words

Quoting = TypeVar("Quoting", bound=Words)


def reader_view(timeline: Timeline) -> Timeline:
    """The timeline without the secrets of its addresses, or the extras that the editor hides."""
    entries = tuple(_without(entry, timeline.hidden) for entry in timeline.entries)
    # A picture is read from its path, which these formats never print.
    return public(replace(timeline, entries=entries), keep=["path"])


def _without(entry: Entry, hidden: Collection[Extra]) -> Entry:
    if "counts" in hidden:
        entry = replace(entry, reports=None)
    if "biggest" in hidden:
        entry = replace(entry, rank=1, score=1.0)
    if "context" in hidden:
        sentences = (
            replace(_unquoted(one), before="", original=one.text, after="", title=None)
            for one in entry.sentences
        )
        headline = entry.headline and _unquoted(entry.headline)
        notes = tuple(map(_unquoted, entry.notes))
        entry = replace(entry, headline=headline, sentences=tuple(sentences), notes=notes)
    return entry


def _unquoted(item: Quoting) -> Quoting:
    return replace(item, cites=tuple(replace(cited, text=None) for cited in item.cites))
