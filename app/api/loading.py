"""The verbs that change a story's articles and sources, or copy them out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from tlgraph.api.base import Connected
from tlgraph.arguments import as_name, as_options
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.option_values import as_list, as_path
from tlgraph.graph.model.problems import Remedy
from tlgraph.loader.options import ReadOptions

if TYPE_CHECKING:
    from tlgraph.graph.model.holdings import Loads
    from tlgraph.graph.model.sources import Source
    from tlgraph.graph.model.story_state import OffTopicArticle
    from tlgraph.loader.preview import FilePreview
    from tlgraph.loader.report import LoadReport
    from tlgraph.updating import UpdateReport

Loadable: TypeAlias = str | Path | Iterable[Any]
"""A path or an address, several of them, a pandas or Polars frame, or mappings as rows."""


class LoadingVerbs(Connected):
    def load(
        self,
        *paths: Loadable,
        story: str | None = None,
        replace: bool = False,
        options: ReadOptions | None = None,
        scheduler: str | None = None,
        remember: bool = True,
        keep: bool = False,
    ) -> list[LoadReport]:
        """Add the articles of these paths, addresses or rows, with a report for each story.

        Without `remember`, `update` does not follow them. With `keep`, each path is copied into the
        home and that copy is the source, so the path itself may go. Rows are always kept.
        """
        from tlgraph.graph.store.store import check_name
        from tlgraph.loader.kept_files import without_folders
        from tlgraph.loader.pipeline.load_paths import StoryLoader
        from tlgraph.loader.sources.given_rows import as_places
        from tlgraph.loader.sources.stories import find_stories

        if story is not None:
            check_name(story, "story")
        with as_places(paths) as (places, are_rows):
            if are_rows and story is None:
                raise InputError("Rows name no story.", Remedy("Add {}.", "story", "NAME"))
            keep = keep or are_rows
            with without_folders(map(Path, places if keep else ())):
                sources = find_stories(places, story)
            loader = StoryLoader(
                connect=lambda: self._store,
                home=self.home,
                progress=self._progress,
                options=as_options("options", options, ReadOptions),
                afresh=replace,
                remember=remember,
                keep=keep,
            )
            return loader.load(sources, scheduler)

    def preview(
        self,
        *paths: Loadable,
        options: ReadOptions | None = None,
        story: str | None = None,
        source: str | Path | None = None,
    ) -> list[FilePreview]:
        """How `load` would read these paths or rows, or `reread` a story's source, file by file."""
        from tlgraph.loader.kept_files import answers_after_rewriting, without_folder
        from tlgraph.loader.listing import source_to_reread
        from tlgraph.loader.preview import preview
        from tlgraph.loader.sources.given_rows import as_places

        def without_folders(files: list[FilePreview], place: str | Path) -> list[FilePreview]:
            for file in files:
                file.problems = [without_folder(one, Path(place)) for one in file.problems]
            return files

        answers = as_options("options", options, ReadOptions)
        if source is None:
            with as_places(paths) as (places, are_rows):
                files = preview(places, answers, self.home)
            return without_folders(files, places[0]) if are_rows else files
        find = partial(source_to_reread, name=as_path("source", source), home=self.home)
        stored, own = self._store.read(str(story), find)
        if stored.kind != "kept":
            return preview([own.place], answers, self.home)
        answers = answers_after_rewriting(answers, Path(own.place))
        return without_folders(preview([own.place], answers, self.home), own.place)

    def update(self, story: str | None = None) -> list[UpdateReport]:
        """Read the followed sources of one story, or of all, and update their timelines.

        An archive is updated with the stories that were taken from it, and such a story with its
        archive. The report on the one that was asked for comes first.
        """
        from tlgraph.updating import update_order, update_story

        store = self._store
        names = update_order(store, self._names(story))
        reports = [update_story(store, name, self.home, self._progress) for name in names]
        return sorted(reports, key=lambda report: report.story != story)

    def sources(self, story: str | None = None, *, all: bool = False) -> list[Source]:
        """The sources that `update` follows and the kept files, or with `all` every source."""
        from tlgraph.loader.listing import list_sources

        read = partial(list_sources, home=self.home)
        found = (one for name in self._names(story) for one in self._store.read(name, read))
        return [one for one in found if all or one.is_followed or one.kind == "kept"]

    def forget(self, story: str, source: str | Path) -> list[Source]:
        """Stop following a path, an address, or the source with that id. Its articles stay."""
        from tlgraph.loader.listing import list_sources
        from tlgraph.loader.pipeline.removing import stop_following

        with self._store.existing(story) as locked:
            ids = stop_following(locked, as_path("source", source), self.home)
            return [one for one in list_sources(locked, self.home) if one.id in ids]

    def reread(
        self, story: str, source: str | Path, options: ReadOptions | None = None
    ) -> LoadReport:
        """Read a source anew with these options in place of its own, and replace what it gave."""
        from tlgraph.loader.pipeline.reload import reread_source

        name, answers = as_path("source", source), as_options("options", options, ReadOptions)
        return reread_source(self._store, story, name, answers, self.home, self._progress)

    def loads(self, story: str) -> Loads:
        """The labels of the loads that an undo would take back, and a redo bring back."""
        from tlgraph.graph.store.holdings import read_loads

        return self._store.read(story, read_loads)

    def delete(
        self,
        story: str,
        *,
        articles: Sequence[str] | None = None,
        name: str | None = None,
        source: str | Path | None = None,
    ) -> None:
        """Delete some articles (by short id, id or URL), a source, a timeline, or else the story.

        A source takes with it the articles that only it gave. The home's copies go too.
        """
        from tlgraph.graph.store import timelines
        from tlgraph.loader.pipeline import removing
        from tlgraph.loader.pipeline.reload import learn_unknown_records
        from tlgraph.local_pictures import remove_unused_pictures

        if name is not None:
            self._store.timeline(story, name)
        ids = [] if source is None else [one.id for one in self._sources_named(story, source)]
        if ids:
            learn_unknown_records(self._store, story, self.home, self._progress)
        with self._store.existing(story) as locked:
            if articles or ids:
                wanted = [str(article) for article in as_list(articles or ())]
                removing.remove(self._store, locked, wanted, ids, self.home, self._progress)
            if name is not None:
                timelines.forget(locked, name)
            elif articles is None and source is None:
                removing.release_taken(self._store, story)
                removing.remove_story(locked, self.home)
            remove_unused_pictures(locked, self.home)

    def rename_outlets(self, story: str, outlets: str | Iterable[str], name: str) -> dict[str, int]:
        """Give these outlets one name, which merges them. "" takes back a name that was given.

        Return how many articles each outlet now has.
        """
        from tlgraph.graph.store.finding import read_outlets
        from tlgraph.loader.pipeline.renaming import rename_outlets

        new = as_name("name", name)
        with self._store.existing(story) as locked:
            rename_outlets(locked, [*map(str, as_list(outlets))], new, self._progress)
            return read_outlets(locked).counts

    def off_topic(self, story: str) -> list[OffTopicArticle]:
        """The articles that are set aside, which drafts pass over. The most doubtful come first."""
        from tlgraph.graph.store.contents import read_off_topic

        return self._store.read(story, read_off_topic)

    def set_aside(self, story: str, articles: str | Iterable[str]) -> None:
        """Keep these articles (by short id, id or URL) out of every later draft."""
        self._judge(story, articles, is_on_topic=False)

    def take_back(self, story: str, articles: str | Iterable[str]) -> None:
        """Let these articles count in every later draft, whatever their relevance."""
        self._judge(story, articles, is_on_topic=True)

    def rebuild(self, story: str) -> None:
        """Derive the story's sentences and edges afresh. Timelines, pins and drops stay."""
        from tlgraph.loader.pipeline.commit import rebuild

        with self._store.existing(story) as locked:
            rebuild(locked, self._progress)

    def export(self, story: str, folder: str | Path) -> int:
        """Write out the story's articles, pictures and timelines. Return how many articles."""
        from tlgraph.loader.export import export_story

        return export_story(self._store, story, Path(as_path("folder", folder)))

    def _judge(self, story: str, articles: str | Iterable[str], is_on_topic: bool) -> None:
        from tlgraph.loader.pipeline.judging import judge

        with self._store.existing(story) as locked:
            judge(locked, [*map(str, as_list(articles))], is_on_topic, self._progress)

    def _undo_load(self, story: str, redo: bool) -> str:
        """Take back the latest load that changed articles, or bring it back. Return its label."""
        from tlgraph.loader.pipeline.undoing import undo_load

        with self._store.existing(story) as locked:
            return undo_load(locked, redo, self._progress)

    def _sources_named(self, story: str, source: str | Path) -> list[Source]:
        from tlgraph.loader.listing import named

        return named(self.sources(story, all=True), story, as_path("source", source))
