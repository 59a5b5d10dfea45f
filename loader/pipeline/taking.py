"""Make a discovered story one of its own, and keep it up with the archive that it came from."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.errors import ConflictError, NotFoundError
from tlgraph.graph.model.sources import StoredSource, new_source_id
from tlgraph.graph.model.story import GivenArticle
from tlgraph.graph.model.story_state import Rulings
from tlgraph.graph.model.withdrawal import Withdrawal
from tlgraph.graph.store.contents import read_originals, read_outlines, read_picture
from tlgraph.graph.store.groups import Taken, read_following
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.state import read_state, state_of
from tlgraph.graph.store.store import Store, check_name
from tlgraph.loader.job import load_job
from tlgraph.loader.merging.identity import export_mark, identified
from tlgraph.loader.merging.offers import Offer
from tlgraph.loader.merging.removal import without_given
from tlgraph.loader.pipeline.commit import Stored, commit, read_stored
from tlgraph.loader.pipeline.intake import Intake
from tlgraph.loader.pipeline.load import Load, apply_load
from tlgraph.loader.pipeline.regrouping import hold
from tlgraph.loader.pipeline.visits import just_read
from tlgraph.loader.report import LoadReport, Progress


def take(store: Store, archive: str, id_: str, name: str, progress: Progress) -> LoadReport:
    check_name(name, "story")
    in_use = ConflictError(f"There is already a story '{name}'. Choose another name.")
    if store.stories(only=name):
        raise in_use
    report = LoadReport(name)
    with store.existing(archive) as parent, store.writing(name) as story:
        if read_state(story):
            raise in_use
        group = hold(parent, id_, progress)
        source = StoredSource(
            id=new_source_id(),
            kind="story",
            location=f"{archive}: {group.name}",
            options={"story": archive, "take": group.id},
            is_followed=True,
        )
        _copy(
            parent, read_following(parent, group.id), read_stored(story), source, report, progress
        )
    return report


def follow(store: Store, taken: Taken, report: LoadReport, progress: Progress) -> None:
    """Take in what has joined its group or been corrected, and let go of what was moved out."""
    # An archive is always locked before a story that was taken from it.
    with store.existing(taken.parent) as parent, store.existing(taken.story) as story:
        stored = read_stored(story)
        if (source := stored.held.sources.get(taken.source.id)) and source.is_followed:
            # The group is gone if all its articles were deleted.
            with suppress(NotFoundError):
                inside = read_following(parent, taken.group)
                _copy(parent, inside, stored, source, report, progress)
                _let_go(parent, inside, story, source, progress)


def _copy(
    parent: LockedStory,
    inside: Collection[str],
    stored: Stored,
    source: StoredSource,
    report: LoadReport,
    progress: Progress,
) -> None:
    state, given = state_of(parent), stored.held.records.get(source.id, {})
    known = source.undone.union(record.content for some in given.values() for record in some)
    new = [
        version
        for version in (one.version for one in read_outlines(parent))
        if (version.short_id in inside or version.identity in given)
        and version.content not in known
    ]
    identities = {}

    def articles() -> Iterator[Article]:
        for one in read_originals(parent, new, state.sample):
            identities[export_mark(identified(one.article, one.pictures))] = one.version.identity
            pictures = tuple(read_picture(parent, picture) for picture in one.pictures)
            yield replace(one.article, pictures=pictures, origin=_origin(parent, one))

    if new:
        with load_job(stored.story, progress) as job:
            offer = Offer(just_read(source), Intake(job, report).take(articles()), is_whole=False)
            names = Rulings(outlets=state.rulings.outlets, people=state.rulings.people)
            rulings = () if stored.state else (names,)
            load = Load(label="Update", offers=[offer], identities=identities, rulings=rulings)
            apply_load(job, stored, load, report)


def _let_go(
    parent: LockedStory,
    inside: Collection[str],
    story: LockedStory,
    source: StoredSource,
    progress: Progress,
) -> None:
    """Only an editor's move takes an article away, and never the story's last."""
    stored, outside = read_stored(story), state_of(parent).rulings.moved.keys() - inside
    moved = {
        identity
        for identity, (record, *_) in stored.held.records[source.id].items()
        if record.version.short_id in outside
    }
    after = without_given(stored.held, source.id, moved, stored.versions)
    if moved and after.articles:
        gone = (stored.held.articles[one] for one in stored.held.articles.keys() - after.articles)
        withdrawn = Withdrawal(without_source=frozenset(one.short_id for one in gone))
        with load_job(story, progress) as job:
            commit(job, stored, after, stored.steps, withdrawn=withdrawn)


def _origin(parent: LockedStory, given: GivenArticle) -> str:
    return f"{parent.name}, article {given.version.short_id}"
