"""Make a stored story hold what a command wants, in one step that readers see."""

import logging
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from tlgraph.graph.model import keys
from tlgraph.graph.model.holdings import Holdings, LoadStep, article_patch
from tlgraph.graph.model.outlets import Outlets
from tlgraph.graph.model.sources import StoredSource
from tlgraph.graph.model.story import ArticleVersion, GivenArticle
from tlgraph.graph.model.story_state import Rulings, StoryState
from tlgraph.graph.model.withdrawal import Withdrawal
from tlgraph.graph.store.contents import read_originals, read_outlines
from tlgraph.graph.store.holdings import HoldingsUpdate, read_holdings, read_steps, stamped
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.state import read_state, state_of
from tlgraph.graph.store.sweep import sweep
from tlgraph.graph.store.versions import read_kept_versions, read_version_pictures, stage_versions
from tlgraph.loader.job import LoadJob, load_job
from tlgraph.loader.report import Progress
from tlgraph.loader.stages import outdated

log = logging.getLogger("tlgraph")


@dataclass(frozen=True)
class Stored:
    """A locked story as it stands."""

    story: LockedStory
    state: StoryState | None
    outlines: Sequence[GivenArticle]
    held: Holdings
    steps: Sequence[LoadStep]
    versions: Mapping[str, Sequence[str]]
    """The names of the versions that may come back, with the digests of their pictures."""

    @property
    def rulings(self) -> Rulings:
        return self.state.rulings if self.state else Rulings()

    def read_texts(self, versions: Sequence[ArticleVersion]) -> Iterator[GivenArticle]:
        return read_originals(self.story, versions, self.held.sample)

    def find(self, versions: Iterable[ArticleVersion]) -> Iterator[GivenArticle]:
        """Those of these versions whose words the story has, in an article or kept apart."""
        own = {version.name: version for version in self.held.articles.values()}
        wanted = {version.name: version for version in versions}
        yield from self.read_texts([own[name] for name in wanted if name in own])
        kept = (one for name, one in wanted.items() if name in self.versions and name not in own)
        yield from read_kept_versions(self.story, kept)


@dataclass(frozen=True)
class Committed:
    state: StoryState
    held: Holdings
    steps: Sequence[LoadStep]
    added: Sequence[GivenArticle]


def read_stored(story: LockedStory) -> Stored:
    if (state := read_state(story)) is None:
        return Stored(story, None, (), Holdings(), (), {})
    outlines = read_outlines(story)
    held = read_holdings(story, state, (given.version for given in outlines))
    steps, versions = read_steps(story), read_version_pictures(story)
    return Stored(story, state, outlines, held, steps, versions)


def every_source(held: Holdings, steps: Iterable[LoadStep]) -> list[StoredSource]:
    """The sources as they are, and as an undo or a redo would make them."""
    earlier = (source for step in steps for source in step.sources.values() if source)
    return [*held.sources.values(), *earlier]


def commit(
    job: LoadJob,
    stored: Stored,
    wanted: Holdings,
    steps: Sequence[LoadStep],
    *,
    offered: Sequence[GivenArticle] = (),
    afresh: bool = False,
    rebuild: bool = False,
    withdrawn: Withdrawal | None = None,
    rulings: Rulings | None = None,
) -> Committed:
    """Make the story hold what is `wanted`, and bring any outdated stage up to date.

    The words of a wanted version are among the `offered`, or else the story has them. With `afresh`
    every article is analysed anew, and with `rebuild` no stage reuses anything.
    """
    story, before, state = job.story, stored.held, stored.state
    rerun = outdated(() if rebuild else state.stages) if state else set()
    if rerun and not (rebuild or afresh):
        log.warning(f"Rebuilding '{story.name}' once, since another version of tlgraph analysed it")
    if "text" in rerun and not afresh:
        # The stored articles are analysed again as they are, even those that were offered again.
        stored_names = {version.name for version in before.articles.values()}
        offered, afresh = [one for one in offered if one.version.name not in stored_names], True
    epoch = state.epoch + afresh if state else 0
    # Records may differ in their URLs and yet be one version, and the wanted one has the last say.
    chosen = set(wanted.articles.values())
    at_hand = {g.version.name: g for g in sorted(offered, key=lambda g: g.version in chosen)}
    private = {g.article.url for g in (*stored.outlines, *offered) if g.article.has_private_url}
    rulings = rulings or stored.rulings
    kept, new, outlets = _kept_and_new(stored, wanted, at_hand, afresh, rulings.outlets)
    added = [_as_added(given, story.name, epoch, private, outlets) for given in new]
    articles = {one.identity: one for one in chain(kept, (given.version for given in added))}
    after = stamped(before, replace(wanted, articles=articles))
    update = HoldingsUpdate(
        story=story.name,
        before=before,
        after=after,
        steps_before=stored.steps,
        steps=steps,
        versions=_keep_versions(stored, after, steps, at_hand),
        private_urls=[
            given.version.key
            for given in stored.outlines
            if given.article.url in private and not given.article.has_private_url
        ],
    )
    replaced = set(before.articles.values()).difference(kept)
    is_alike = (before.keywords, before.deleted) == (after.keywords, after.deleted)
    is_alike &= rulings == stored.rulings
    if state and is_alike and not (added or replaced or rerun):
        job.writer.finish()
        (story.change if update.private_urls else story.writing)(update.write)
        sweep(story)
        return Committed(state, after, steps, added)

    # A load that changes nothing never pays for importing the analysis.
    from tlgraph.loader.stages.derivation import StoryChange, derive_and_publish

    withdrawn = withdrawn or Withdrawal()
    leaving = withdrawn.articles
    change = StoryChange(
        kept=kept,
        added=added,
        replaced=[version for version in replaced if version.short_id not in leaving],
        epoch=epoch,
        rerun=rerun,
        rulings=rulings,
        holdings=update,
        withdrawn=withdrawn,
        revision=state.revision if state and not article_patch(before, after) else None,
    )
    return Committed(derive_and_publish(job, change), after, steps, added)


def rebuild(story: LockedStory, progress: Progress, only_outdated: bool = False) -> None:
    """Derive the story again from its stored articles and pictures, keeping the editors' work."""
    if only_outdated and not outdated(state_of(story).stages):
        return
    stored = read_stored(story)
    with load_job(story, progress) as job:
        commit(job, stored, stored.held, stored.steps, rebuild=not only_outdated)


def overrule(stored: Stored, progress: Progress, **rulings: Any) -> None:
    """Replace some of the story's `Rulings`, and derive what follows from them."""
    with load_job(stored.story, progress) as job:
        commit(job, stored, stored.held, stored.steps, rulings=replace(stored.rulings, **rulings))


def _kept_and_new(
    stored: Stored,
    wanted: Holdings,
    at_hand: Mapping[str, GivenArticle],
    afresh: bool,
    renames: Mapping[str, str],
) -> tuple[list[ArticleVersion], list[GivenArticle], Outlets]:
    """The wanted articles whose nodes stay, those to write, and the outlets of them all."""
    own = {} if afresh else {given.version.name: given for given in stored.outlines}
    staying = [own[one.name] for one in wanted.articles.values() if one.name in own]
    new = list(_found(stored, at_hand, [v for v in wanted.articles.values() if v.name not in own]))
    outlets = Outlets([given.article for given in (*staying, *new)], renames)
    # An article whose outlet gets another name is written anew, so every stage follows.
    kept, renamed = list[ArticleVersion](), list[ArticleVersion]()
    for given in staying:
        is_same = given.article.outlet == outlets.name_of(given.article.source)
        (kept if is_same else renamed).append(given.version)
    return kept, [*new, *stored.read_texts(renamed)], outlets


def _found(
    stored: Stored, at_hand: Mapping[str, GivenArticle], versions: Collection[ArticleVersion]
) -> Iterator[GivenArticle]:
    yield from (at_hand[version.name] for version in versions if version.name in at_hand)
    yield from stored.find(version for version in versions if version.name not in at_hand)


def _as_added(
    given: GivenArticle, story: str, epoch: int, private: Collection[str | None], outlets: Outlets
) -> GivenArticle:
    """Give it its key and its outlet. A private URL stays so, whichever source gives it."""
    outlet, version = outlets.name_of(given.article.source), given.version
    article = replace(given.article, outlet=outlet)
    content = version.content if outlet == article.source else f"{version.content} {outlet}"
    key = keys.article_key(story, epoch, version.identity, content)
    if article.url in private:
        article = replace(article, has_private_url=True)
    return GivenArticle(replace(version, key=key), article, given.pictures)


def _keep_versions(
    stored: Stored, after: Holdings, steps: Sequence[LoadStep], at_hand: Mapping[str, GivenArticle]
) -> dict[str, Sequence[str]]:
    """Stage the versions that an undo, or the deletion of a source, would bring back."""
    shown = {version.name for version in after.articles.values()}
    versions = chain(after.overruled(), *(step.versions for step in steps))
    wanted = {version.name: version for version in versions if version.name not in shown}
    new = [version for name, version in wanted.items() if name not in stored.versions]
    staged = stage_versions(stored.story, _found(stored, at_hand, new))
    return {**{name: stored.versions[name] for name in wanted.keys() & stored.versions}, **staged}
