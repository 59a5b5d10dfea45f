"""Write the story's people and organisations, and the edges that name and quote them."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import Any

import numpy as np

from tlgraph.graph.arrays import Ints
from tlgraph.graph.model import keys
from tlgraph.graph.model.story import Edges, Subgraph, SubgraphKind
from tlgraph.graph.statistics.people import Cast, identify
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.loader.stages.derivation import Derivation
from tlgraph.loader.stages.each_article import read_each_article
from tlgraph.text.names import ArticleNames, read_names


def derive(work: Derivation, text: StoryText) -> Ints:
    """Return a row for each naming: the article's place, the sentence's, and a number for whom."""
    found = read_each_article(work, text, SubgraphKind.NAMES, read_names, ArticleNames)
    cast = _without_boilerplate(text, identify(found, work.change.rulings.people))
    # Only the name is in the key, so that a new alias or role rewrites no edge.
    node_keys = np.array([work.key(one.kind, one.name) for one in cast.named], np.int64)
    nodes, rows = defaultdict(list), list(_properties(text, cast, node_keys))
    for one, key in zip(cast.named, node_keys.tolist(), strict=True):
        nodes[one.kind.value].append({"key": key, "name": one.name})
    day, members = int(text.article_days[0]), np.empty(0, np.int64)
    if not work.reuse(key := work.key(day, rows)):
        work.write([Subgraph(key, SubgraphKind.PEOPLE, day, members, nodes=dict(nodes))])
        work.publication.set_properties(rows)
    work.write(_namings(work, text, cast, node_keys))
    return cast.names[:, :3]


def _without_boilerplate(text: StoryText, cast: Cast) -> Cast:
    """A line such as "Follow us on Twitter" would put a firm among a story's most named."""

    def counted(rows: Ints) -> Ints:
        sentences = np.where(rows[:, 1] < 0, -1, text.starts[rows[:, 0]] + rows[:, 1])
        return np.compress(~np.append(text.boilerplate, False)[sentences], rows, axis=0)

    names, quotes = counted(cast.names), counted(cast.quotes)
    left = np.union1d(names[:, 2], quotes[:, 2])
    for rows in (names, quotes):
        rows[:, 2] = left.searchsorted(rows[:, 2])
    return Cast([cast.named[place] for place in left.tolist()], names, quotes)


def _properties(text: StoryText, cast: Cast, node_keys: Ints) -> Iterator[dict[str, Any]]:
    size, both = len(node_keys), np.r_[cast.names[:, :3], cast.quotes]
    first, last = np.full(size, date.max.toordinal()), np.ones(size, np.int64)
    np.minimum.at(first, both[:, 2], text.article_days[both[:, 0]])
    np.maximum.at(last, both[:, 2], text.article_days[both[:, 0]])
    mentions, quotes = (
        np.bincount(rows[:, 2], minlength=size) for rows in (cast.names, cast.quotes)
    )
    for place, one in enumerate(cast.named):
        yield {
            "key": int(node_keys[place]),
            "aliases": list(one.aliases),
            "role": one.role,
            "mentions": int(mentions[place]),
            "quotes": int(quotes[place]),
            "first": date.fromordinal(first[place]),
            "last": date.fromordinal(last[place]),
        }


def _namings(work: Derivation, text: StoryText, cast: Cast, node_keys: Ints) -> Iterator[Subgraph]:

    def by_day(rows: Ints) -> dict[int, Ints]:
        """Each day's rows, as an item's key, a node's key and any further columns."""
        articles, positions = text.article_keys[rows[:, 0]], rows[:, 1]
        in_text, on_top = keys.sentence_key(articles, positions), keys.headline_key(articles)
        edges = np.c_[np.where(positions < 0, on_top, in_text), node_keys[rows[:, 2]], rows[:, 3:]]
        order = np.argsort(rows[:, 0], kind="stable")
        days, starts = np.unique(text.article_days[rows[order, 0]], return_index=True)
        return dict(zip(days.tolist(), np.split(edges[order], starts[1:]), strict=False))

    naming, quoting, none = by_day(cast.names), by_day(cast.quotes), np.empty((0, 3), np.int64)
    for day in sorted(naming.keys() | quoting.keys()):
        names, quotes = naming.get(day, none), quoting.get(day, none)
        edges = {
            "NAMES": Edges(names[:, 0], names[:, 1], {"sure": names[:, 2] > 0}),
            "QUOTES": Edges(quotes[:, 0], quotes[:, 1]),
        }
        members = np.union1d(names[:, 0], quotes[:, 0])
        yield Subgraph(work.key(names, quotes), SubgraphKind.NAMINGS, day, members, edges=edges)
