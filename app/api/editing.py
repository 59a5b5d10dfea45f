"""The verbs that make and change timelines."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from tlgraph.api.base import Connected
from tlgraph.arguments import as_choices, as_entry, as_options
from tlgraph.graph.model.option_values import as_words
from tlgraph.graph.model.options import RankOptions

if TYPE_CHECKING:
    from tlgraph.graph.model.changes import Changes
    from tlgraph.graph.model.timeline import Timeline


_NOT_EDITS = ("self", "story", "day", "name", "seen")


class EditingVerbs(Connected):
    def rank(
        self,
        story: str,
        options: RankOptions | None = None,
        *,
        name: str = "main",
        pin: Iterable[str | date] | date = (),
        drop: Iterable[str | date] | date = (),
        unpin: Iterable[str | date] | date = (),
        clear: bool = False,
        title: str | None = None,
        intro: str | None = None,
    ) -> Timeline:
        """Rank the story, save the scores and the timeline, and return the timeline.

        Edited and approved entries stay as they are, and so do the title, intro and outlets.
        """
        from tlgraph.edits import as_heading
        from tlgraph.graph.drafting.rank_and_save import rank_and_save
        from tlgraph.graph.store.store import check_name
        from tlgraph.loader.pipeline.commit import rebuild

        check_name(name, "timeline")
        options = as_options("options", options, RankOptions)
        edits = as_choices(pin), as_choices(drop), as_choices(unpin)
        heading = as_heading(title=title, intro=intro)
        with self._store.existing(story) as locked:
            rebuild(locked, self._progress, only_outdated=True)
            timeline = rank_and_save(locked, options, name, *edits, clear, heading)
            return self._finished(timeline)

    def show(self, story: str, name: str = "main") -> Timeline:
        """The saved timeline, without ranking again."""
        return self._finished(self._store.timeline(story, name))

    def changes(
        self,
        story: str,
        name: str = "main",
        *,
        accept: Iterable[str] = (),
        dismiss: Iterable[str] = (),
        replace: bool = False,
    ) -> Changes:
        """Settle the changes with these ids. Return what the latest run did, and what waits.

        With `replace`, an accepted suggestion or proposal may take the place of an editor's words.
        """
        from tlgraph.graph.editing.reviews import settle
        from tlgraph.graph.model.changes import printed_changes
        from tlgraph.local_pictures import localised

        store = self._store
        yes, no = ([*map(str.lower, as_words("id", ids))] for ids in (accept, dismiss))
        if yes or no:
            with store.existing(story) as locked:
                settle(locked, store.saved(locked, name), yes, no, replace)
        saved = store.read(story, lambda stored: store.saved(stored, name))
        return printed_changes(saved, story, lambda e: localised(e, story, store, self.home))

    def entry(
        self,
        story: str,
        day: str | date,
        *,
        name: str = "main",
        text: str | None = None,
        sentence: str | None = None,
        headline: str | None = None,
        note: str | None = None,
        desk_notes: str | None = None,
        cite: Iterable[str] = (),
        add: Iterable[str] = (),
        cut: Iterable[str] = (),
        tell: str | None = None,
        until: str | date | None = None,
        move: str | date | None = None,
        replace: bool = False,
        image: str | Path | None = None,
        picture: str | None = None,
        caption: str | None = None,
        credit: str | None = None,
        alt: str | None = None,
        approve: bool | None = None,
        remove: bool = False,
        reset: bool = False,
        seen: str | None = None,
    ) -> Timeline:
        """Change the entry of that day or id, adding it if need be, and return the timeline.

        docs/commands.md describes each keyword under its flag. `picture` is the id of the photo
        that `image`, `caption`, `credit` and `alt` are for, if that is not the entry's first.
        With `seen`, a version from `desk`, the edit is refused if that has changed since.
        """
        given = {key: value for key, value in locals().items() if key not in _NOT_EDITS}
        from tlgraph.edits import as_edit
        from tlgraph.graph.editing.entries import edit_entry

        asked, edit = as_entry(day), as_edit(given)
        with self._store.existing(story) as locked:
            edit_entry(locked, self._store.saved(locked, name), asked, edit, seen)
        return self.show(story, name)

    def describe(
        self,
        story: str,
        name: str = "main",
        *,
        title: str | None = None,
        intro: str | None = None,
        hidden: Iterable[str] | None = None,
        additions: Iterable[str] | None = None,
        charted: str | None = None,
        seen: str | None = None,
    ) -> Timeline:
        """Set the title, introduction or the page's extras, without ranking. "" takes one away.

        `additions` may hold "whos_who" and "person_filter", and `charted` names one of `figures`.
        With `seen`, the title or introduction as it was, this is refused if that has changed since.
        """
        from tlgraph.edits import as_heading
        from tlgraph.graph.editing.timelines import set_heading

        extras = {"hidden": hidden, "additions": additions, "charted": charted}
        heading = as_heading(title=title, intro=intro, **extras)
        with self._store.existing(story) as locked:
            set_heading(locked, self._store.saved(locked, name), heading, seen)
        return self.show(story, name)

    def copy(self, story: str, name: str, to: str) -> None:
        """Copy a timeline, with its edits, pins and drops, under a new name."""
        from tlgraph.graph.editing.timelines import copy_timeline
        from tlgraph.graph.store.store import check_name

        check_name(to, "timeline")
        with self._store.existing(story) as locked:
            copy_timeline(locked, self._store.saved(locked, name), to)
