"""Read a story's remembered sources again, and load what is new in one go."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.store.inputs import Input, read_inputs
from tlgraph.graph.store.store import Store
from tlgraph.loader.options import ReadOptions
from tlgraph.loader.pipeline.job import load_job
from tlgraph.loader.pipeline.load import load_articles
from tlgraph.loader.pipeline.read import Reading, read_source
from tlgraph.loader.pipeline.rebuild import rebuild_if_outdated
from tlgraph.loader.pipeline.workers import Workers
from tlgraph.loader.progress import Progress
from tlgraph.loader.remembering import OwnInput, OwnInputs, as_read, readable_here
from tlgraph.loader.report import LoadReport
from tlgraph.loader.sources.documents import Seen
from tlgraph.loader.sources.file_states import FileStates, file_states
from tlgraph.loader.sources.stories import find_stories


@dataclass
class Reload:
    report: LoadReport
    read: list[Input] = field(default_factory=list)
    """The sources that answered, with or without anything new."""
    failed: list[tuple[Input, str]] = field(default_factory=list)
    elsewhere: list[Input] = field(default_factory=list)
    """Those that only another machine can read."""


def reload_story(store: Store, story: str, home: Path, progress: Progress) -> Reload:
    """A source that fails is noted, and the others are loaded all the same."""
    file, outcome = OwnInputs(home, story), Reload(LoadReport(story))
    known, opened = file.read(), list[tuple[Input, OwnInput, Reading]]()
    with ExitStack() as cleanup:
        for one in store.read(story, read_inputs):
            if (own := readable_here(one, known)) is None:
                outcome.elsewhere.append(one)
            elif (now := file_states(own.place)) and now == own.files:
                outcome.read.append(one)
            else:
                try:
                    reading = _open(own, now, outcome.report, home, progress, cleanup)
                    opened.append((one, replace(own, files=now), reading))
                except InputError as error:
                    outcome.failed.append((one, str(error)))
        outcome.read += [one for one, _, reading in opened if reading.not_modified]
        if opened := [source for source in opened if not source[2].not_modified]:
            try:
                _load(store, opened, file, outcome, progress)
            except InputError as error:  # the story refused them all, as when it is a sample
                outcome.read = [one for one in outcome.read if one not in (s[0] for s in opened)]
                outcome.failed += [(one, str(error)) for one, _, _ in opened]
                outcome.report = LoadReport(story)
    return outcome


def _open(
    own: OwnInput,
    now: FileStates | None,
    report: LoadReport,
    home: Path,
    progress: Progress,
    cleanup: ExitStack,
) -> Reading:
    [source] = find_stories([own.place], report.story)
    files = own.files.still_read(now) if own.files and now else frozenset()
    options, seen = ReadOptions(**own.options), Seen({str(own.place): own.validators}, files)
    reading = read_source(source, options, home, progress, seen, report, own.is_given_here)
    return cleanup.enter_context(reading)


def _load(
    store: Store,
    opened: list[tuple[Input, OwnInput, Reading]],
    file: OwnInputs,
    outcome: Reload,
    progress: Progress,
) -> None:
    whole: dict[str, OwnInput] = {}

    def articles() -> Iterator[Article]:
        for one, own, reading in opened:
            try:
                yield from reading.articles
            except InputError as error:
                outcome.failed.append((one, str(error)))
            else:
                outcome.read.append(one)
                whole[one.id] = as_read(own, reading)

    keywords = [word for _, _, reading in opened for word in reading.source.keywords]
    with store.existing(outcome.report.story) as story:
        rebuild_if_outdated(story, Workers(), progress)
        with load_job(story, Workers(), progress) as job:
            load_articles(job, articles(), keywords, False, outcome.report, may_be_empty=True)
        # Only now, or an interrupted update would take what it never stored for seen.
        file.change({one.id: whole[one.id] for one in read_inputs(story) if one.id in whole})
