"""Take articles or sources out of a story, with their copies in the home."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.holdings import Holdings
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.sources import StoredSource
from tlgraph.graph.model.story import ArticleVersion, GivenArticle
from tlgraph.graph.model.withdrawal import Withdrawal
from tlgraph.graph.store.contents import find_article, read_urls_elsewhere
from tlgraph.graph.store.groups import read_taken_from
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.store import Store
from tlgraph.graph.store.sweep import retire_story, sweep
from tlgraph.loader.job import load_job
from tlgraph.loader.listing import named
from tlgraph.loader.local_sources import LocalSources
from tlgraph.loader.merging.removal import (
    ever_given,
    versions_of,
    without_articles,
    without_source,
)
from tlgraph.loader.options import ReadOptions
from tlgraph.loader.pipeline.commit import Stored, commit, every_source, read_stored
from tlgraph.loader.purging import Unwanted, purge
from tlgraph.loader.records.addresses import page_of
from tlgraph.loader.report import Progress, no_progress
from tlgraph.loader.sources.page_cache import PageCache


def remove(
    store: Store,
    story: LockedStory,
    articles: Sequence[str],
    sources: Sequence[str],
    home: Path,
    progress: Progress,
) -> None:
    """Delete the articles with these names, and the sources with these ids, for good."""
    stored, keys = read_stored(story), {find_article(story, name) for name in articles}
    deleted = [version for version in stored.held.articles.values() if version.key in keys]
    _remove(store, stored, deleted, sources, home, progress)


def _remove(
    store: Store,
    stored: Stored,
    deleted: Sequence[ArticleVersion],
    sources: Sequence[str],
    home: Path,
    progress: Progress,
) -> None:
    story, before, own = stored.story, stored.held, LocalSources(home, stored.story.name)
    after, steps = without_articles(before, stored.steps, deleted)
    named_ones = frozenset(version.short_id for version in (*_gone(before, after), *deleted))
    for source in (id_ for id_ in sources if id_ in before.sources):
        names = {version.name for version in before.articles.values()} | stored.versions.keys()
        after, steps = without_source(after, steps, source, names)
    if not after.articles:
        raise InputError(
            f"That would leave the story '{story.name}' empty.",
            Remedy("Delete the whole story instead, with {}.", verb="delete"),
        )
    for taken in read_taken_from(store.connection, story.name) if deleted else ():
        # Its entries and its undo steps may hold an article that it no longer has.
        with store.existing(taken.story) as other:
            _remove(store, read_stored(other), deleted, (), home, progress)
    gone = _gone(before, after)
    withdrawn = Withdrawal(named_ones, frozenset(one.short_id for one in gone) - named_ones)
    versions = list(stored.find(versions_of(before, stored.steps, gone)))
    leaving = {version.key for version in gone}
    staying = (given for given in stored.outlines if given.version.key not in leaving)
    # Before the commit, so that a command which is killed can be run again.
    _forget_pages(story, home, _urls(versions) - _urls(staying))
    if deleted:
        _purge_kept_files(stored, own, home, deleted)
    with load_job(story, progress) as job:
        commit(job, stored, after, steps, withdrawn=withdrawn)
    own.release(every_source(before, stored.steps), every_source(after, steps))


def release_taken(store: Store, story: str) -> None:
    """Let the stories that were taken from this one stand alone, even if its name is used again."""
    for one in read_taken_from(store.connection, story):
        with store.existing(one.story) as other:
            options = one.source.options | {"story": ""}
            _unfollow(read_stored(other), {one.source.id}, options=options)


def remove_story(story: LockedStory, home: Path) -> None:
    stored = read_stored(story)
    if PageCache(home).folder.exists():
        earlier = stored.find(version for step in stored.steps for version in step.versions)
        _forget_pages(story, home, _urls(stored.outlines) | _urls(earlier))
    retire_story(story)
    LocalSources(home, story.name).release(every_source(stored.held, stored.steps), ())
    sweep(story)


def stop_following(story: LockedStory, name: str, home: Path) -> set[str]:
    """Have updates pass over the followed sources of that name, whose ids are returned."""
    stored = read_stored(story)
    followed = (source for source in stored.held.sources.values() if source.is_followed)
    forgotten = named(followed, story.name, name)
    ids = {source.id for source in forgotten}

    _unfollow(stored, ids)
    # A whole address may hold a secret, which is no longer needed.
    LocalSources(home, story.name).change(
        {}, {one.id for one in forgotten if one.kind == "address"}
    )
    return ids


def _unfollow(stored: Stored, ids: Collection[str], **changes: Any) -> None:
    def unfollowed(source: StoredSource) -> StoredSource:
        changed = replace(source, is_followed=False, problem=None, **changes)
        return changed if source.id in ids else source

    sources = {id_: unfollowed(source) for id_, source in stored.held.sources.items()}
    steps = [
        replace(step, sources={id_: one and unfollowed(one) for id_, one in step.sources.items()})
        for step in stored.steps
    ]
    with load_job(stored.story, no_progress) as job:
        commit(job, stored, replace(stored.held, sources=sources), steps)


def _gone(before: Holdings, after: Holdings) -> list[ArticleVersion]:
    """The articles of which no version stays."""
    marks = {mark for version in after.articles.values() for mark in version.marks[:2]}
    return [version for version in before.articles.values() if marks.isdisjoint(version.marks[:2])]


def _urls(articles: Iterable[GivenArticle]) -> set[str]:
    return {given.article.url for given in articles if given.article.url}


def _forget_pages(story: LockedStory, home: Path, urls: set[str]) -> None:
    if urls and PageCache(home).folder.exists():
        cache = PageCache(home)
        for url in urls - read_urls_elsewhere(story, urls):
            cache.forget(url)


def _purge_kept_files(
    stored: Stored, own: LocalSources, home: Path, deleted: Sequence[ArticleVersion]
) -> None:
    held, steps = stored.held, stored.steps
    versions = versions_of(held, steps, deleted)
    names = {version.name for version in versions}
    givers = {source for source, version in ever_given(held, steps) if version.name in names}
    fetched = stored.find(version for version in versions if version.is_fetched)
    unwanted = Unwanted({version.record for version in versions}, {*map(page_of, _urls(fetched))})
    for source in every_source(held, steps):
        # A file may also hold it among the records that did not match.
        may_hold_it = source.id in givers or "match" in source.options
        if may_hold_it and (path := own.kept.path_of(source)):
            purge(path, stored.story.name, ReadOptions(**source.options), home, unwanted)
