"""Group the articles into stories and threads, and write a Group node for each.

Unlike all else that is derived, their ids depend on the groups that the story had before.
"""

from collections.abc import Iterator, Sequence
from datetime import date

import msgspec
import numpy as np

from tlgraph.graph.arrays import Floats, Ints
from tlgraph.graph.discovery.grouping import find_groups
from tlgraph.graph.discovery.identity import Settled, followed_articles, settle
from tlgraph.graph.discovery.naming import name_groups
from tlgraph.graph.model.groups import FEWEST_TO_GROUP
from tlgraph.graph.model.story import Edges, Subgraph, SubgraphKind
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.graph.store.groups import read_followed, read_members, read_ranked_groups
from tlgraph.loader.stages.derivation import Derivation


def derive(work: Derivation, text: StoryText, people: Ints) -> bool:
    """Return whether it is a mixed archive."""
    if len(text.articles) < FEWEST_TO_GROUP:
        return False
    work.job.progress("Finding stories and threads", 0, None)
    found, short_ids = find_groups(text, people), [one.version.short_id for one in text.articles]
    story, rulings = work.job.story, work.change.rulings
    members, followed = read_members(story), read_followed(story)
    # A group that has dissolved gets its id back if it forms again.
    stories = settle(found.stories, short_ids, {**followed, **members}, rulings)
    wanted = {*rulings.placed.values(), *rulings.in_threads.values(), *read_ranked_groups(story)}
    ids = sorted({rulings.joined.get(id_, id_) for id_ in wanted if id_})
    earlier = {id_: followed.get(id_) or members.get(id_, ()) for id_ in ids}
    if followed := followed_articles(found.stories, short_ids, stories, earlier, rulings.moved):
        packed, day = msgspec.json.encode(followed), int(text.article_days[0])
        nodes = np.empty(0, np.int64)
        work.write([Subgraph(work.key(packed), SubgraphKind.FOLLOWED, day, nodes, packed=packed)])
    writer = _GroupWriter(work, text, short_ids)
    work.write(writer.subgraphs(stories, None))
    work.write(writer.links(stories, *found.links))
    return found.is_mixed


class _GroupWriter:
    def __init__(self, work: Derivation, text: StoryText, short_ids: Sequence[str]) -> None:
        self._work, self._text = work, text
        self._places = {id_: place for place, id_ in enumerate(short_ids)}
        self._keys = text.article_keys

    def subgraphs(self, groups: Sequence[Settled], parent: Settled | None) -> Iterator[Subgraph]:
        """A subgraph for each group and each of its threads, a parent before its threads."""
        work, text = self._work, self._text
        members = [*map(self._members, groups)]
        names = (
            name_groups(text, members, self._members(parent) if parent else None) if groups else []
        )
        for group, own, name in zip(groups, members, names, strict=True):
            key, days, articles = self._key(group), text.article_days[own], np.sort(self._keys[own])
            node = {"key": key, "id": group.id}
            changing = {
                "name": work.change.rulings.story_names.get(group.id, name),
                "articles": len(own),
                "first": date.fromordinal(days.min()),
                "last": date.fromordinal(days.max()),
                "central": text.articles[own[0]].version.short_id,
            }
            work.publication.set_properties([node | changing])
            above = np.array([self._key(parent)] if parent else [], np.int64)
            yield Subgraph(
                work.key(group.id, articles, above),
                SubgraphKind.GROUP,
                int(days.min()),
                np.r_[articles, key],
                nodes={"Group": [node]},
                edges={
                    "BELONGS_TO": Edges(articles, np.full(len(own), key)),
                    "THREAD_OF": Edges(np.full(len(above), key), above),
                },
            )
            yield from self.subgraphs(group.threads, group)

    def links(
        self, stories: Sequence[Settled], first: Ints, second: Ints, weights: Floats
    ) -> Iterator[Subgraph]:
        """Sum the links between articles for each pair of stories."""
        story_of = np.full(len(self._keys), -1)
        for number, story in enumerate(stories):
            story_of[self._members(story)] = number
        ends = np.sort(np.c_[story_of[first], story_of[second]])
        crossing = (ends[:, 0] >= 0) & (ends[:, 0] != ends[:, 1])
        if crossing.any():
            pairs, places = np.unique(ends[crossing], axis=0, return_inverse=True)
            sources, targets = np.array([*map(self._key, stories)])[pairs.T]
            sums = np.bincount(places.ravel(), weights[crossing]).round(2)
            edges = {"RELATED_TO": Edges(sources, targets, {"weight": sums})}
            key, day = self._work.key(sources, targets, sums), int(self._text.article_days[0])
            yield Subgraph(key, SubgraphKind.GROUP, day, np.unique(sources), edges=edges)

    def _members(self, group: Settled) -> Ints:
        return np.array([self._places[id_] for id_ in group.members])

    def _key(self, group: Settled) -> int:
        return self._work.key(group.id)
