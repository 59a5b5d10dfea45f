"""Rename and merge a story's outlets, in its articles and in its saved timelines."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from tlgraph.graph.model.decisions import Change
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.outlets import Outlets
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.graph.model.timeline import Reports
from tlgraph.graph.store.anchoring import write_changed
from tlgraph.graph.store.connection import Transaction
from tlgraph.graph.store.contents import read_outlines
from tlgraph.graph.store.finding import read_outlets, reports_of
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.saved_timeline import read_all_saved
from tlgraph.loader.pipeline.commit import overrule, read_stored
from tlgraph.loader.report import Progress

_CHOICES = ("sources", "without_sources")


def rename_outlets(story: LockedStory, typed: Sequence[str], name: str, progress: Progress) -> None:
    """Give these outlets one name, or with "" take back the names that they were given."""
    if not typed:
        raise InputError("Choose at least one outlet to rename.")
    if not name.isprintable():
        raise InputError("An outlet's name is one line, with no control characters.")
    before, stored = read_outlets(story), read_stored(story)
    if unknown := [one for one in typed if not before.find(one)]:
        raise before.unknown(f"'{story.name}' has no outlet '{unknown[0]}'.")
    overrule(stored, progress, outlets=before.renamed(typed, name))
    renaming = _Renaming(story, before)
    changes = [(one, renaming.timeline(one)) for one in read_all_saved(story)]

    def write(transaction: Transaction) -> None:
        for old, new in changes:
            if new != old:
                write_changed(transaction, story.name, old, new)

    story.change(write)


class _Renaming:
    """Puts a story's new names for its outlets in place of those that it had `before`."""

    def __init__(self, story: LockedStory, before: Outlets) -> None:
        self._story, self._before, after = story, before, read_outlets(story)
        self._of_articles = {g.version.short_id: g.article.outlet for g in read_outlines(story)}
        self._heirs = {
            old: {after.name_of(one) or old for one in spellings}
            for old, spellings in before.spellings.items()
        }

    def timeline(self, timeline: SavedTimeline) -> SavedTimeline:
        chosen = {o: self._names(names) for o in _CHOICES if (names := timeline.options.get(o))}

        def entry(old: SavedEntry | None) -> Any:
            return old and replace(self._with_outlets(old), reports=self._reports(old, chosen))

        def changes(some: Iterable[Change]) -> tuple[Change, ...]:
            return tuple(replace(one, old=entry(one.old), new=entry(one.new)) for one in some)

        return replace(
            timeline,
            options={**timeline.options, **chosen},
            entries=tuple(map(entry, timeline.entries)),
            decisions=tuple(replace(one, entry=entry(one.entry)) for one in timeline.decisions),
            inbox=changes(timeline.inbox),
            latest=changes(timeline.latest),
        )

    def _names(self, old: Iterable[str]) -> list[str]:
        return sorted(
            {n for one in old for n in self._heirs.get(self._before.find(one) or "", [one])}
        )

    def _with_outlets(self, entry: SavedEntry) -> SavedEntry:
        outlets = (self._of_articles.get(x.item.article, x.item.source) for x in entry.every_line)
        return entry.with_lines(
            replace(line, item=replace(line.item, source=outlet))
            for line, outlet in zip(entry.every_line, outlets, strict=True)
        )

    def _reports(self, entry: SavedEntry, chosen: Collection[str]) -> Reports | None:
        if not (old := entry.reports):
            return None
        now = reports_of(self._story, entry.lead, entry.source_period) if entry.lead else None
        if now and not chosen:
            return now
        # The event's own count is of every outlet, and so only a ceiling for the chosen ones.
        first = self._names(one for one in self._heirs if f", {one}, " in f", {old.first}, ")
        sources = min(old.sources, (now or old).sources)
        return replace(old, sources=sources, first=", ".join(first) or old.first)
