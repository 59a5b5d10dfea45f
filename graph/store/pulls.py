"""Pulling the date reference graph and days' subgraphs, a row a day, with columns as lists."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from typing import Any, TypeAlias, TypeVar

import numpy as np

from tlgraph.graph.arrays import Ints, Matrix, find
from tlgraph.graph.batches import batches
from tlgraph.graph.model import keys
from tlgraph.graph.model.date_graph import DAY_SIGNALS, EDGE_SIGNALS, DateGraph
from tlgraph.graph.model.day_nodes import Headlines, Nodes, Objects, Pictures, Sentences
from tlgraph.graph.model.story import SubgraphKind
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.vocabularies import unpack_ints

Columns: TypeAlias = defaultdict[str, list[Any]]
N = TypeVar("N", bound=Nodes)

_DAYS_A_READ = 100


def pull_date_graph(story: LockedStory) -> DateGraph:
    row = story.read("read/date_graph")[0]
    date_keys = _ints(row["keys"])
    order = np.argsort(date_keys)
    date_keys = date_keys[order]
    sources, targets = np.searchsorted(date_keys, _ints([row["sources"], row["targets"]]))
    edges = np.lexsort((targets, sources))
    return DateGraph(
        date_keys - keys.date_key(story.name),
        np.reshape(row["day_signals"], (-1, len(DAY_SIGNALS)))[order],
        sources[edges],
        targets[edges],
        np.reshape(row["edge_signals"], (-1, len(EDGE_SIGNALS)))[edges],
    )


def pull_sentences(
    story: LockedStory, kind: SubgraphKind, days: Collection[int]
) -> Mapping[int, Sentences]:
    """Like the other pulls, it gives an empty subgraph for a day that has none."""

    def build(columns: Columns) -> Sentences:
        positions, traits = _ints(columns["positions"]), _ints(columns["traits"])
        return Sentences(**_common(columns), positions=positions, traits=traits)

    return _built(build, _subgraphs(story, "sentences", kind, days))


def pull_headlines(story: LockedStory, days: Collection[int]) -> Mapping[int, Headlines]:
    """The headlines of each day and the next, when the morning papers report it."""

    def build(columns: Columns) -> Headlines:
        return Headlines(**_common(columns), informing=np.array(columns["informing"], float))

    found = _subgraphs(
        story, "headlines", SubgraphKind.HEADLINES, {*days, *(day + 1 for day in days)}
    )
    return _built(build, {day: found[day] + found[day + 1] for day in days})


def pull_pictures(story: LockedStory, days: Collection[int]) -> Mapping[int, Pictures]:
    def build(columns: Columns) -> Pictures:
        return Pictures(
            **_common(columns),
            articles=_ints(columns["keys"]) - keys.image_key(0, 0) + _ints(columns["positions"]),
            digests=_objects(columns["digests"]),
            photos=_ints(columns["photos"]),
            words=_objects([unpack_ints(words) for words in columns["words"]]),
            depicts=_objects(columns["depicts"]),
        )

    return _built(build, _subgraphs(story, "pictures", SubgraphKind.PICTURES, days))


def pull_photos(story: LockedStory) -> dict[str, int]:
    """Which photo each of the story's picture files is a copy of."""
    return dict(story.read("read/photos")[0]["photos"])


def pull_details(story: LockedStory, item_keys: Sequence[int]) -> dict[int, Row]:
    """What a timeline shows beside each chosen item: its source, passage or credit."""
    return {row["key"]: row for row in story.read("read/details", keys=item_keys)}


def _subgraphs(
    story: LockedStory, statement: str, kind: SubgraphKind, days: Collection[int]
) -> defaultdict[int, list[Row]]:
    found = defaultdict(list)
    for batch in batches(sorted(days), _DAYS_A_READ):
        wanted = [date.fromordinal(day) for day in batch]
        for row in story.read(f"read/day_{statement}", kind=kind.value, days=wanted):
            day = row.pop("day").to_ordinal()
            row["published"] = [day + delay for delay in row.pop("delays")]
            found[day].append(row)
    return found


def _built(build: Callable[[Columns], N], rows: Mapping[int, Sequence[Row]]) -> Mapping[int, N]:
    empty = build(defaultdict(list))
    built: defaultdict[int, N] = defaultdict(lambda: empty)
    for day, day_rows in rows.items():
        columns: Columns = defaultdict(list)
        for row in day_rows:
            for name, values in row.items():
                columns[name].extend(values)
        built[day] = build(columns)
    return built


def _common(columns: Columns) -> dict[str, Any]:
    node_keys = _ints(columns["keys"])
    members = find(_ints(columns["members"]), node_keys)
    sources, targets = (find(node_keys, _ints(columns[end])) for end in ("sources", "targets"))
    inside = targets >= 0
    weights = np.array(columns["weights"], float)[inside]
    links = Matrix((weights, (sources[inside], targets[inside])), shape=(len(node_keys),) * 2)
    return {
        "keys": node_keys,
        "roles": _ints(columns["roles"])[members],
        "published": _ints(columns["published"])[members],
        "texts": _objects(columns["texts"]),
        "links": links + links.T,
    }


def _ints(values: Sequence[Any]) -> Ints:
    return np.array(values, np.int64)


def _objects(values: Sequence[Any]) -> Objects:
    return np.fromiter(values, object, len(values))
