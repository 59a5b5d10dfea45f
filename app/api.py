"""The Python API. Each verb imports what it needs, so that `show` never waits for scipy."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace as changed
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from tlgraph.arguments import as_choices, as_day, as_paths, as_range
from tlgraph.cypher import named_queries
from tlgraph.graph.model.errors import InputError, NotFoundError
from tlgraph.graph.model.option_names import option
from tlgraph.graph.model.option_values import as_list, as_number, as_path, refusal
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.server.home import default_home
from tlgraph.loader.options import ReadOptions
from tlgraph.loader.progress import Progress, no_progress

if TYPE_CHECKING:
    import neo4j

    from tlgraph.browser import BrowserVisit
    from tlgraph.evaluation.results import Evaluation
    from tlgraph.following import UpdateReport
    from tlgraph.graph.model.changes import Changes
    from tlgraph.graph.model.explanation import Explanation
    from tlgraph.graph.model.stored_item import SearchResult
    from tlgraph.graph.model.story_state import StorySummary
    from tlgraph.graph.model.timeline import Timeline
    from tlgraph.graph.store.inputs import Input
    from tlgraph.graph.store.store import Store
    from tlgraph.graph.store.stored_story import StoredStory
    from tlgraph.loader.report import LoadReport
    from tlgraph.web.server import Editor

Options = TypeVar("Options", RankOptions, ReadOptions)

_NOT_EDITS = ("self", "story", "day", "name")

log = logging.getLogger("tlgraph")


class TLGraph:
    """The stories in one Neo4j database: the driver's, else NEO4J_URI's, else the home's own.

    It connects on first use. Close it, or use it in a `with` statement; a driver that was passed in
    stays open.
    """

    def __init__(
        self,
        home: str | Path | None = None,
        *,
        driver: neo4j.Driver | None = None,
        database: str | None = None,
        progress: Progress = no_progress,
    ) -> None:
        self.home = Path(home).expanduser().resolve() if home else default_home()
        self._driver, self._database, self._progress = driver, database, progress

    def load(
        self,
        *paths: str | Path | Iterable[str | Path],
        story: str | None = None,
        replace: bool = False,
        options: ReadOptions | None = None,
        scheduler: str | None = None,
        remember: bool = True,
    ) -> list[LoadReport]:
        """Add the articles at these paths or addresses, with a report for each story."""
        from tlgraph.graph.store.store import check_name
        from tlgraph.loader.pipeline.stories import StoryLoader
        from tlgraph.loader.sources.stories import find_stories

        if story is not None:
            check_name(story, "story")
        sources = find_stories(as_paths("paths", paths), story)
        loader = StoryLoader(
            connect=lambda: self._store,
            home=self.home,
            progress=self._progress,
            options=_of_type("options", options, ReadOptions),
            afresh=replace,
            remember=remember,
        )
        return loader.load(sources, scheduler)

    def update(self, story: str | None = None) -> list[UpdateReport]:
        """Read the remembered sources of one story, or of all, and update their timelines."""
        from tlgraph.following import update_story

        store = self._store
        return [update_story(store, name, self.home, self._progress) for name in self._names(story)]

    def sources(self, story: str | None = None) -> list[Input]:
        """The files, folders and addresses that `update` reads."""
        from tlgraph.graph.store.inputs import read_inputs

        return [one for name in self._names(story) for one in self._store.read(name, read_inputs)]

    def forget(self, story: str, source: str | Path) -> list[Input]:
        """Stop reading a path, an address, or the source with that id. Its articles stay."""
        from tlgraph.loader.remembering import forget

        with self._store.existing(story) as locked:
            return forget(locked, self.home, as_path("source", source))

    def changes(self, story: str, name: str = "main") -> Changes:
        """What the latest rank or update did to the timeline, and which events are new."""
        from tlgraph.following import changes_of

        return changes_of(self._store, story, name, self.home)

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

        Edited and approved entries stay as they are, and so do an earlier title and intro.
        """
        from tlgraph.edits import as_heading
        from tlgraph.graph.selection.rank_and_save import rank_and_save
        from tlgraph.graph.store.store import check_name
        from tlgraph.loader.pipeline.rebuild import rebuild_if_outdated
        from tlgraph.loader.pipeline.workers import Workers

        check_name(name, "timeline")
        options = _of_type("options", options, RankOptions)
        edits = as_choices(pin), as_choices(drop), as_choices(unpin)
        heading = as_heading(title, intro)
        with self._store.existing(story) as locked:
            rebuild_if_outdated(locked, Workers(), self._progress)
            timeline = rank_and_save(locked, options, name, *edits, clear, heading)
            return self._illustrated(timeline)

    def show(self, story: str, name: str = "main") -> Timeline:
        """The saved timeline, without ranking again."""
        return self._illustrated(self._store.timeline(story, name))

    def explain(self, story: str, day: str | date, name: str = "main") -> Explanation:
        """Why the day is, or is not, in the timeline."""
        from tlgraph.graph.selection.explain import explain_day
        from tlgraph.graph.store.saved_timeline import read_saved
        from tlgraph.graph.store.state import state_of
        from tlgraph.local_pictures import localised

        asked = as_day(day)

        def explain(stored: StoredStory) -> tuple[Explanation, bool]:
            saved = read_saved(stored, name) if name == "main" else self._store.saved(stored, name)
            stale = saved is not None and saved.revision != state_of(stored).revision
            found = explain_day(stored, saved, name, asked)
            entry = found.entry and localised(found.entry, story, self._store, self.home)
            return changed(found, entry=entry), stale

        explanation, stale = self._store.read(story, explain)
        if stale:
            log.warning("The articles have changed, so this explains the next ranking")
        return explanation

    def entry(
        self,
        story: str,
        day: str | date,
        *,
        name: str = "main",
        text: str | None = None,
        headline: str | None = None,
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
    ) -> Timeline:
        """Change the day's entry, adding it if need be, and return the timeline.

        docs/commands.md describes each keyword under its flag. `picture` is the id of the photo
        that `image`, `caption`, `credit` and `alt` are for, if that is not the entry's first.
        """
        given = {key: value for key, value in locals().items() if key not in _NOT_EDITS}
        from tlgraph.edits import as_edit
        from tlgraph.graph.editing.entries import edit_entry

        asked, edit = as_day(day), as_edit(given)
        with self._store.existing(story) as locked:
            edit_entry(locked, self._store.saved(locked, name), asked, edit)
        return self.show(story, name)

    def describe(
        self,
        story: str,
        name: str = "main",
        *,
        title: str | None = None,
        intro: str | None = None,
        hidden: Iterable[str] | None = None,
    ) -> Timeline:
        """Set the title, introduction or hidden extras, without ranking. "" takes one away."""
        from tlgraph.edits import as_heading
        from tlgraph.graph.editing.timelines import set_heading

        heading = as_heading(title, intro, hidden)
        with self._store.existing(story) as locked:
            set_heading(locked, self._store.saved(locked, name), heading)
        return self.show(story, name)

    def undo(self, story: str, name: str = "main", *, redo: bool = False) -> str:
        """Undo the timeline's latest change, or redo the latest undone. Return what it was."""
        from tlgraph.graph.store.history import take_step

        with self._store.existing(story) as locked:
            return take_step(locked, self._store.saved(locked, name), redo).label

    def copy(self, story: str, name: str, to: str) -> None:
        """Copy a timeline, with its edits, pins and drops, under a new name."""
        from tlgraph.graph.editing.timelines import copy_timeline
        from tlgraph.graph.store.store import check_name

        check_name(to, "timeline")
        with self._store.existing(story) as locked:
            copy_timeline(locked, self._store.saved(locked, name), to)

    def search(
        self,
        story: str,
        words: str,
        *,
        start: str | date | None = None,
        end: str | date | None = None,
        limit: int = 50,
    ) -> list[SearchResult]:
        """The sentences, headlines and captions that hold all the words, best matches first."""
        from tlgraph.graph.store.search import search

        if not isinstance(words, str):
            raise refusal("words", words, "text")
        first, last = as_range(start, end)
        most = int(as_number("limit", limit, 1, 100_000, whole=True))
        return self._store.read(story, lambda stored: search(stored, words, first, last, most))

    def edit(self, story: str | None = None, name: str | None = None, *, port: int = 0) -> Editor:
        """Start the web editor on this machine. Open its `url`, and `close` it when done."""
        from tlgraph.web.server import Editor

        number = int(as_number("port", port, 0, 65_535, whole=True))
        self._check_timeline(story, name)
        self.stories()  # so that the address works once it is known, or the fault is told here
        own = partial(TLGraph, self.home, driver=self._driver, database=self._database)
        return Editor(own, number, story, name)

    def query(
        self, cypher: str, parameters: Mapping[str, Any] | None = None, *, write: bool = False
    ) -> list[dict[str, Any]]:
        """The rows of a Cypher statement, or of a named query. Read-only unless `write`."""
        from tlgraph.graph.store.named_queries import run_named

        if not isinstance(cypher, str):
            raise refusal("cypher", cypher, "text")
        if not isinstance(parameters or {}, Mapping):
            raise refusal("parameters", parameters, "a dict")
        named, name = named_queries(), cypher.strip().lower().replace("_", "-")
        if name in named:
            given = dict(parameters or {})
            if given.get("day"):
                given["day"] = as_day(str(given["day"])).isoformat()
            return run_named(self._store, named[name], given, write)
        if name.replace("-", "").isalnum():
            raise NotFoundError(f"There is no query '{cypher}'. Named ones: {', '.join(named)}.")
        return self._store.query(cypher, parameters or {}, write)

    def stories(self) -> list[StorySummary]:
        return self._store.stories()

    def delete(
        self, story: str, *, articles: Sequence[str] | None = None, name: str | None = None
    ) -> None:
        """Delete some articles (by short id, id or URL), or a timeline, or else the whole story."""
        from tlgraph.graph.store import timelines
        from tlgraph.graph.store.state import delete_story

        with self._store.existing(story) as locked:
            if name is not None:
                self._store.timeline(story, name)
            if articles:
                from tlgraph.loader.pipeline.load import remove_articles

                wanted = [str(article) for article in as_list(articles)]
                remove_articles(locked, wanted, self._progress)
            if name is not None:
                timelines.forget(locked, name)
            elif articles is None:
                from tlgraph.loader.remembering import remember

                remember(locked, self.home, (), afresh=True)
                delete_story(locked)

    def rebuild(self, story: str) -> None:
        """Derive the story's sentences and edges afresh. Timelines, pins and drops stay."""
        from tlgraph.loader.pipeline.rebuild import rebuild
        from tlgraph.loader.pipeline.workers import Workers

        with self._store.existing(story) as locked:
            rebuild(locked, Workers(), self._progress)

    def export(self, story: str, folder: str | Path) -> int:
        """Write out the story's articles, pictures and timelines. Return how many articles."""
        from tlgraph.loader.export import export_story

        return export_story(self._store, story, Path(as_path("folder", folder)))

    def evaluate(
        self,
        dataset: str | Path,
        options: RankOptions | None = None,
        *,
        references: Sequence[str | Path] = (),
        retrain: bool = False,
        reference_pages: bool = True,
        margin: int | None = None,
    ) -> Evaluation:
        """Score a method on a dataset's topics or, with `references`, score a timeline file."""
        from tlgraph.evaluation.evaluate import evaluate_dataset, evaluate_file
        from tlgraph.evaluation.topics import TopicLoader, find_topics

        folder, options = (
            Path(as_path("dataset", dataset)),
            _of_type("options", options, RankOptions),
        )
        if references:
            return evaluate_file(folder, [*map(Path, as_paths("references", [references]))])
        topics = find_topics(folder, margin)
        loading = TopicLoader(self._store, self._progress)
        return evaluate_dataset(loading, topics, options, retrain, reference_pages)

    def train(
        self,
        *datasets: str | Path,
        output: str | Path,
        margin: int | None = None,
        grades: str | Path | None = None,
    ) -> None:
        """Fit a model for `RankOptions.model` to the datasets' references, and to any `grades`."""
        from tlgraph.evaluation.topics import TopicLoader, find_topics
        from tlgraph.evaluation.training import train
        from tlgraph.output.formats import check_destination

        check_destination(Path(as_path("output", output)))
        folders = map(Path, as_paths("datasets", datasets))
        topics = [topic for folder in folders for topic in find_topics(folder, margin)]
        if not topics:
            raise InputError("Give at least one dataset to train on.")
        graded = None if grades is None else Path(as_path("grades", grades))
        train(TopicLoader(self._store, self._progress), topics, graded).save(Path(output))

    def browser(self, story: str | None = None, name: str | None = None) -> BrowserVisit:
        """Neo4j Browser's address, with a timeline's drawing ready to run, and how to sign in."""
        from tlgraph.browser import browser_visit

        saved = self._check_timeline(story, name)
        return browser_visit(self.home, story, name or ("main" if "main" in saved else None))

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
        from tlgraph.graph.store.store import Store

        if self._driver:
            return Store(Connection(self._driver, self._database, "the driver's address"))
        connection = connect(self.home)
        connection.database = self._database or connection.database
        try:
            return Store(connection)
        except BaseException:
            connection.driver.close()
            raise

    def _names(self, story: str | None) -> list[str]:
        return [one.name for one in self.stories()] if story is None else [story]

    def _check_timeline(self, story: str | None, name: str | None) -> Sequence[str]:
        """Check that whichever of the two is given exists. Return the story's timelines."""
        if story is None and name is not None:
            raise InputError(f"A timeline belongs to a story. Add {option('story', 'NAME')}.")
        saved = () if story is None else self._store.summary(story).timelines
        if story is not None and name is not None and name not in saved:
            raise self._store.no_timeline(story, name)
        return saved

    def _illustrated(self, timeline: Timeline) -> Timeline:
        from tlgraph.local_pictures import with_local_pictures

        return with_local_pictures(timeline, self._store, self.home)


def _of_type(name: str, given: Options | None, kind: type[Options]) -> Options:
    if not isinstance(given, kind | None):
        raise refusal(name, given, f"a {kind.__name__}")
    return given or kind()
