"""Read a story's sources again: all that it follows, or one with other answers."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from tlgraph.graph.model.errors import ConflictError, InputError
from tlgraph.graph.model.problems import Problem
from tlgraph.graph.model.sources import Records, StoredSource
from tlgraph.graph.store.holdings import read_sources, write_sources
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.store import Store
from tlgraph.graph.store.sweep import sweep
from tlgraph.loader.job import load_job
from tlgraph.loader.kept_files import answers_after_rewriting, without_folders
from tlgraph.loader.listing import source_to_reread
from tlgraph.loader.local_sources import LocalSource, LocalSources, changed_options
from tlgraph.loader.merging.offers import Offer
from tlgraph.loader.options import ReadOptions
from tlgraph.loader.pipeline.commit import read_stored
from tlgraph.loader.pipeline.intake import Intake
from tlgraph.loader.pipeline.load import Load, apply_load, nothing_to_load
from tlgraph.loader.pipeline.visits import Visit, just_read, remember
from tlgraph.loader.reading.articles import read_source
from tlgraph.loader.report import UNMATCHED, LoadReport, Progress
from tlgraph.loader.sources.seen import FileStates, Seen, file_states
from tlgraph.loader.sources.stories import find_stories


@dataclass
class Reload:
    report: LoadReport
    read: set[str] = field(default_factory=set)
    """The ids of the sources that answered, with or without anything new."""
    failed: dict[str, Problem] = field(default_factory=dict)
    elsewhere: list[StoredSource] = field(default_factory=list)
    """Those that only another machine can read."""


def reload_story(store: Store, story: str, home: Path, progress: Progress) -> Reload:
    """Read the followed sources. One that fails is noted, and the others are still loaded."""
    followed = (one for one in store.read(story, read_sources).values() if one.is_followed)
    sources = [one for one in followed if one.kind != "story"]
    return _Reloader(store, story, home, progress).reload(sources)


def learn_unknown_records(store: Store, story: str, home: Path, progress: Progress) -> None:
    """Read the sources that do not yet know which articles are theirs."""
    sources = store.read(story, read_sources).values()
    if unknown := [one for one in sources if one.has_unknown_records and one.is_followed]:
        _Reloader(store, story, home, progress).reload(unknown)


def reread_source(
    store: Store, story: str, name: str, options: ReadOptions, home: Path, progress: Progress
) -> LoadReport:
    """Read one source whole, with these options in place of its own."""
    source, own = store.read(story, lambda stored: source_to_reread(stored, name, home))
    if not own.is_given_here:
        options = replace(options, allow_private=False)
    reloader = _Reloader(store, story, home, progress)
    return reloader.reread(replace(source, options=changed_options(options)), own)


class _Reloader:
    def __init__(self, store: Store, story: str, home: Path, progress: Progress) -> None:
        self._store, self._story, self._home, self._progress = store, story, home, progress
        self._own = LocalSources(home, story)
        self._outcome = Reload(LoadReport(story))
        self._skips: dict[str, list[str]] = {}
        """Why each source's records were skipped while it was opened."""

    def reload(self, sources: Sequence[StoredSource]) -> Reload:
        outcome, readable, visits = self._outcome, self._own.readable(sources), []
        with ExitStack() as cleanup:
            for source in sources:
                if (own := readable.get(source.id)) is None:
                    outcome.elsewhere.append(source)
                    continue
                files, is_seen = (
                    file_states(own.place),
                    bool(own.stamp) and own.stamp == source.stamp,
                )
                try:
                    if not (is_seen and files and files == own.files):
                        visits.append(self._open(source, own, files, is_seen, cleanup))
                    outcome.read.add(source.id)
                except InputError as error:
                    self._fail(source.id, error)
            if outcome.read or outcome.failed:
                with self._store.existing(self._story) as story:
                    if changed := [one for one in visits if not one.reading.not_modified]:
                        self._load(story, changed)
                    self._note_states(story)
        return outcome

    def reread(self, source: StoredSource, own: LocalSource) -> LoadReport:
        report, is_kept = self._outcome.report, source.kind == "kept"
        own = own.with_options(source.options)
        with without_folders([Path(own.place)] * is_kept, report), ExitStack() as cleanup:
            visit = self._open(source, own, file_states(own.place), False, cleanup)
            story = cleanup.enter_context(self._store.existing(self._story))
            stored = read_stored(story)
            if not _is_current(source, stored.held.sources):
                raise ConflictError(f"{source.location} changed while it was read. Try again.")
            job = cleanup.enter_context(load_job(story, self._progress))
            offer = visit.offer(Intake(job, report).take(visit.reading.articles))
            if not offer.articles:
                raise nothing_to_load(report)
            offer = replace(offer, is_reread=True, is_untouched=is_kept or offer.is_untouched)
            if not is_kept:
                self._own.change({source.id: own})
            label = f"Rereading of {source.name}"
            load = Load(label=label, offers=[offer], keywords=visit.reading.source.keywords)
            remember(self._own, [visit], stored, apply_load(job, stored, load, report))
        return report

    def _open(
        self,
        source: StoredSource,
        own: LocalSource,
        files: FileStates | None,
        is_seen: bool,
        cleanup: ExitStack,
    ) -> Visit:
        """Start a reading. If `is_seen`, the story holds what the previous one saw."""
        [found], report = find_stories([own.place], self._story), self._outcome.report
        passed = own.files.still_read(files) if is_seen and own.files and files else frozenset()
        seen = Seen(
            {str(own.place): own.validators if is_seen else own.validators.voided()}, passed
        )
        options, skipped = ReadOptions(**own.options), len(report.skipped)
        if source.kind == "kept":
            options = answers_after_rewriting(options, Path(own.place))
        reading = cleanup.enter_context(
            read_source(found, options, self._home, self._progress, seen, report, own.is_given_here)
        )
        self._skips[source.id] = [skip.reason for skip in report.skipped[skipped:]]
        if source.kind in ("file", "folder"):
            source = replace(source, kind="folder" if Path(own.place).is_dir() else "file")
        return Visit(source, own, files, reading, is_partial=bool(passed))

    def _load(self, story: LockedStory, visits: Sequence[Visit]) -> None:
        stored, report = read_stored(story), self._outcome.report
        with load_job(story, self._progress) as job:
            intake, taken = Intake(job, report), list[tuple[Visit, Offer]]()
            # Another command may have read, changed or removed a source while this one waited.
            for visit in (one for one in visits if _is_current(one.source, stored.held.sources)):
                try:
                    offer = self._offer(visit, intake)
                except InputError as error:
                    self._fail(visit.source.id, error)
                    continue
                if not _only_redoes(visit.source, offer, stored.held.records[visit.source.id]):
                    taken.append((visit, offer))
            keywords = [word for visit, _ in taken for word in visit.reading.source.keywords]
            load = Load(label="Update", offers=[offer for _, offer in taken], keywords=keywords)
            try:
                done = apply_load(job, stored, load, report)
            except InputError as error:  # the story refused them all, as when it is a sample
                for visit, _ in taken:
                    self._fail(visit.source.id, error)
                self._outcome.report = LoadReport(self._story)
                job.writer.finish()
                sweep(story)
            else:
                remember(self._own, [visit for visit, _ in taken], stored, done)

    def _offer(self, visit: Visit, intake: Intake) -> Offer:
        """What a source gives. If it has records and none is usable, it could not be read."""
        report = self._outcome.report
        skipped, unlisted = len(report.skipped), report.unlisted
        offer = visit.offer(intake.take(visit.reading.articles))
        reasons = self._skips[visit.source.id] + [one.reason for one in report.skipped[skipped:]]
        is_filtered = UNMATCHED in reasons or report.unlisted > unlisted
        if reasons and not (offer.articles or visit.is_partial or is_filtered):
            raise InputError(f"{visit.source.location}: found no usable record ({reasons[0]}).")
        return offer

    def _fail(self, source: str, error: InputError) -> None:
        self._outcome.read.discard(source)
        self._outcome.failed[source] = error.problem

    def _note_states(self, story: LockedStory) -> None:
        outcome, sources = self._outcome, read_sources(story)
        noted = [just_read(sources[id_]) for id_ in outcome.read & sources.keys()]
        for id_ in outcome.failed.keys() & sources.keys():
            noted.append(replace(sources[id_], problem=outcome.failed[id_].cause))
        story.writing(lambda transaction: write_sources(transaction, story.name, noted))


def _is_current(source: StoredSource, sources: Mapping[str, StoredSource]) -> bool:
    now = sources.get(source.id)
    state = (source.stamp, source.is_followed, source.copy)
    return now is not None and (now.stamp, now.is_followed, now.copy) == state


def _only_redoes(source: StoredSource, offer: Offer, records: Records) -> bool:
    """Whether all that is new in the offer was taken back by an undo."""
    if not source.undone:
        return False
    known = source.undone.union(record.content for some in records.values() for record in some)
    return all(given.version.content in known for given in offer.articles)
