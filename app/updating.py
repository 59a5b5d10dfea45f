"""Bring a story and its timelines up to date."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tlgraph.graph.model.changes import printed_changes
from tlgraph.graph.model.errors import InputError, NotFoundError
from tlgraph.graph.model.problems import Problem, Remedy
from tlgraph.graph.store.changes import is_update_due
from tlgraph.graph.store.groups import read_discovered, read_group_ids, read_taken
from tlgraph.graph.store.saved_timeline import read_all_saved
from tlgraph.local_pictures import localised

if TYPE_CHECKING:
    from tlgraph.graph.model.changes import Changes
    from tlgraph.graph.model.groups import Discovered
    from tlgraph.graph.model.saved import SavedTimeline
    from tlgraph.graph.store.store import Store
    from tlgraph.graph.store.stored_story import StoredStory
    from tlgraph.loader.report import LoadReport, Progress


@dataclass
class UpdateReport:
    story: str
    loaded: LoadReport
    timelines: list[Changes] = field(default_factory=list)
    """One for each timeline that was ranked again."""
    sources_read: int = 0
    """How many answered, with or without anything new."""
    unreadable: dict[str, Problem] = field(default_factory=dict)
    """By its id, why each of the other sources could not be read."""
    problems: list[Problem] = field(default_factory=list)
    """One for each source or timeline that failed."""
    elsewhere: list[str] = field(default_factory=list)
    """The sources that only another machine can read."""
    succeeded: bool = True
    """False if a timeline failed, or if sources did and none could be read."""
    new_stories: list[Discovered] = field(default_factory=list)
    """Those that have appeared in a mixed archive."""


def update_order(store: Store, stories: Sequence[str]) -> list[str]:
    """The stories, with those that they follow and that follow them, each after its archive."""
    parents = {t.story: t.parent for t in read_taken(store.connection) if t.source.is_followed}

    def line(story: str) -> list[str]:
        found = [story]
        while found[0] in parents and parents[found[0]] not in found:
            found.insert(0, parents[found[0]])
        return found

    followers = [story for story in parents if {*line(story)} & {*stories}]
    return list(dict.fromkeys(name for story in (*stories, *followers) for name in line(story)))


def update_story(store: Store, story: str, home: Path, progress: Progress) -> UpdateReport:
    from tlgraph.loader.pipeline.reload import reload_story

    known = store.read(story, read_group_ids)
    outcome = reload_story(store, story, home, progress)
    for taken in read_taken(store.connection):
        if taken.story == story and taken.source.is_followed:
            from tlgraph.loader.pipeline.taking import follow

            try:
                follow(store, taken, outcome.report, progress)
                outcome.read.add(taken.source.id)
            except (InputError, NotFoundError) as error:
                outcome.failed[taken.source.id] = error.problem
    report = UpdateReport(story, outcome.report, succeeded=bool(outcome.read or not outcome.failed))
    report.sources_read = len(outcome.read)
    report.elsewhere = [f"{one.location} (on {one.machine})" for one in outcome.elsewhere]
    report.unreadable = {
        id_: Problem(cause, Remedy("If it is gone for good, use {}.", "source", id_, "forget"))
        for id_, cause in outcome.failed.items()
    }
    report.problems = list(report.unreadable.values())
    if outcome.report.added and store.summary(story).is_mixed:
        report.new_stories = [x for x in store.read(story, read_discovered) if x.id not in known]
    for name in store.read(story, _due_timelines):
        try:
            saved = _updated_timeline(store, story, name, progress)
            illustrated = partial(localised, story=story, store=store, home=home)
            report.timelines.append(printed_changes(saved, story, illustrated))
        except (InputError, NotFoundError) as error:
            report.problems.append(error.problem.about(f"The timeline '{name}' stays as it was"))
            report.succeeded = False
    return report


def _due_timelines(story: StoredStory) -> list[str]:
    return [saved.name for saved in read_all_saved(story) if is_update_due(story, saved)]


def _updated_timeline(store: Store, story: str, name: str, progress: Progress) -> SavedTimeline:
    from tlgraph.graph.drafting.rank_and_save import update_and_save
    from tlgraph.loader.pipeline.commit import rebuild

    progress(f"Updating {name}", 0, None)
    with store.existing(story) as locked:
        rebuild(locked, progress, only_outdated=True)
        saved = store.saved(locked, name)
        # An update that this one waited for may have done it, and its changes must not be lost.
        return update_and_save(locked, saved) if is_update_due(locked, saved) else saved
