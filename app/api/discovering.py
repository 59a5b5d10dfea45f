"""The verbs about the stories in a mixed archive, and the threads in a story."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from tlgraph.api.base import Connected
from tlgraph.arguments import as_name
from tlgraph.graph.model.option_values import as_list, as_words

if TYPE_CHECKING:
    from tlgraph.graph.model.groups import Discovered
    from tlgraph.graph.store.lock import LockedStory
    from tlgraph.loader.report import LoadReport

_ONE_STORY = 0.8
"""Unless an archive is mixed, a story with this share of the grouped articles is all there is."""


class DiscoveringVerbs(Connected):
    def discover(self, story: str) -> list[Discovered]:
        """The running stories in an archive, biggest first. Of a single story, its threads."""
        from tlgraph.graph.store.groups import read_discovered

        found = self._read_derived(story, read_discovered)
        sizes = [len(one.articles) for one in found]
        is_single = found and sizes[0] >= _ONE_STORY * sum(sizes)
        return (
            list(found[0].threads)
            if is_single and not self._store.summary(story).is_mixed
            else found
        )

    def take(self, story: str, id: str, name: str) -> LoadReport:
        """Make a discovered story or thread one of its own, which follows the archive."""
        from tlgraph.loader.pipeline.taking import take

        self._bring_up_to_date(story)
        return take(self._store, story, _as_id(id), name, self._progress)

    def rename_discovered(self, story: str, id: str, name: str) -> None:
        """Give a discovered story or thread a name that lasts. "" takes that back."""
        from tlgraph.loader.pipeline.regrouping import rename

        id_, new = _as_id(id), as_name("name", name)
        self._regroup(story, lambda locked: rename(locked, id_, new, self._progress))

    def join_discovered(self, story: str, ids: Iterable[str]) -> None:
        """Make these discovered stories one for good, under the first one's id."""
        from tlgraph.loader.pipeline.regrouping import join

        wanted = [*map(_as_id, as_words("ids", ids))]
        self._regroup(story, lambda locked: join(locked, wanted, self._progress))

    def move_articles(self, story: str, articles: str | Iterable[str], to: str | None) -> None:
        """Put these articles (by short id, id or URL) into a discovered story, or into none."""
        from tlgraph.loader.pipeline.regrouping import move

        names, id_ = [*map(str, as_list(articles))], _as_id(to or "")
        self._regroup(story, lambda locked: move(locked, names, id_, self._progress))

    def _regroup(self, story: str, change: Callable[[LockedStory], None]) -> None:
        """Make the change, and pass it on to the stories that were taken from this one."""
        from tlgraph.graph.store.groups import read_taken_from
        from tlgraph.loader.pipeline.taking import follow
        from tlgraph.loader.report import LoadReport

        with self._lock_derived(story) as locked:
            change(locked)
        for one in read_taken_from(self._store.connection, story):
            if one.source.is_followed:
                follow(self._store, one, LoadReport(one.story), self._progress)


def _as_id(given: str) -> str:
    return as_name("id", given).lower()
