"""The connection and the home folder, which every verb uses."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from copy import copy
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from tlgraph.graph.checking.dispute_memory import DisputeMemory
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.server.home import OPENED_HOMES, default_home
from tlgraph.loader.report import Progress, no_progress

if TYPE_CHECKING:
    import neo4j

    from tlgraph.graph.model.saved import SavedTimeline
    from tlgraph.graph.model.story_state import StorySummary
    from tlgraph.graph.model.timeline import Timeline
    from tlgraph.graph.store.connection import Connection
    from tlgraph.graph.store.lock import LockedStory
    from tlgraph.graph.store.store import Store
    from tlgraph.graph.store.stored_story import StoredStory

Result = TypeVar("Result")


class Connected:
    def __init__(
        self,
        home: str | Path | None = None,
        *,
        driver: neo4j.Driver | None = None,
        database: str | None = None,
        progress: Progress = no_progress,
    ) -> None:
        self.home = Path(home).expanduser().resolve() if home else default_home()
        OPENED_HOMES.add(self.home)
        self._driver, self._database, self._progress = driver, database, progress
        self._disputes = DisputeMemory()

    def stories(self) -> list[StorySummary]:
        return self._store.stories()

    def acting_as(self, author: str, action: str = "", progress: Progress | None = None) -> Self:
        """The same connection, for one of several writers. Its `undo` takes back its own steps.

        All that it saves under one `action`, such as words while they are typed, is one step.
        """
        from tlgraph.graph.store.lock import Author

        other, store = copy(self), copy(self._store)
        store.author = Author(author, action)
        other._store, other._driver = store, store.connection.driver
        other._progress = progress or self._progress
        return other

    def close(self) -> None:
        store = self.__dict__.pop("_store", None)
        if store and not self._driver:
            store.connection.driver.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @cached_property
    def _store(self) -> Store:
        from tlgraph.graph.store.connection import Connection, connect

        if self._driver:
            return self._opened(Connection(self._driver, self._database, "the driver's address"))
        connection = connect(self.home)
        connection.database = self._database or connection.database
        try:
            return self._opened(connection)
        except BaseException:
            connection.driver.close()
            raise

    def _opened(self, connection: Connection) -> Store:
        from tlgraph.graph.store.store import Store

        store = Store(connection)
        if (self.home / "pages").is_dir():
            from tlgraph.graph.store.migrations.fetched_pages import move_pages
            from tlgraph.loader.sources.page_cache import PageCache

            move_pages(connection, self.home / "pages", PageCache(self.home).file)
        return store

    def _names(self, story: str | None) -> list[str]:
        return [one.name for one in self.stories()] if story is None else [story]

    def _check_timeline(self, story: str | None, name: str | None) -> Sequence[str]:
        """Check that whichever of the two is given exists. Return the story's timelines."""
        if story is None and name is not None:
            raise InputError("A timeline belongs to a story.", Remedy("Add {}.", "story", "NAME"))
        saved = () if story is None else self._store.summary(story).timelines
        if story is not None and name is not None and name not in saved:
            raise self._store.no_timeline(story, name)
        return saved

    def _saved_if_ranked(self, story: StoredStory, name: str) -> SavedTimeline | None:
        """A story need not have a main timeline yet, but one of another name must exist."""
        from tlgraph.graph.store.saved_timeline import read_saved

        return read_saved(story, name) if name == "main" else self._store.saved(story, name)

    def _finished(self, timeline: Timeline) -> Timeline:
        """The timeline with local copies of its pictures, and what the editor added to its page."""
        from tlgraph.local_pictures import with_local_pictures

        if timeline.additions or timeline.charted:
            from tlgraph.graph.store.additions import with_additions

            timeline = self._store.read(timeline.story, partial(with_additions, timeline=timeline))
        return with_local_pictures(timeline, self._store, self.home)

    def _read_derived(self, story: str, work: Callable[[StoredStory], Result]) -> Result:
        self._bring_up_to_date(story)
        return self._store.read(story, work)

    def _lock_derived(self, story: str) -> AbstractContextManager[LockedStory]:
        self._bring_up_to_date(story)
        return self._store.existing(story)

    def _bring_up_to_date(self, story: str) -> None:
        """A story that an older version loaded may lack the newer kinds of node."""
        from tlgraph.graph.store.state import state_of
        from tlgraph.loader.stages import outdated

        if outdated(self._store.read(story, state_of).stages):
            from tlgraph.loader.pipeline.commit import rebuild

            with self._store.existing(story) as locked:
                rebuild(locked, self._progress, only_outdated=True)
