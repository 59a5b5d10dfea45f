"""Turn draft entries into a timeline, with their text, sources and surrounding passages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime

import numpy as np

from tlgraph.graph.arrays import Floats, scaled
from tlgraph.graph.model.date_graph import DateGraph
from tlgraph.graph.model.day_nodes import Nodes
from tlgraph.graph.model.stored_item import Line, StoredItem, entry_of
from tlgraph.graph.model.timeline import (
    Coverage,
    Entry,
    Reference,
    Timeline,
)
from tlgraph.graph.selection.days import RankedDays
from tlgraph.graph.selection.doubts import doubts_about
from tlgraph.graph.selection.drafts import DraftEntry
from tlgraph.graph.selection.reader import StoryReader
from tlgraph.graph.store.items import read_items
from tlgraph.graph.text.english.relative_dates import under_date


def build_timeline(
    reader: StoryReader, ranked: RankedDays, drafts: Sequence[DraftEntry], name: str
) -> Timeline:
    graph = reader.date_task.graph
    items = read_items(reader.story, [key for draft in drafts for key in shown_keys(draft)])
    scores = ranked.scores[graph.days.searchsorted([draft.day.day for draft in drafts])].tolist()
    entries = [
        build_entry(reader, draft, items, rank, score)
        for rank, (draft, score) in enumerate(zip(drafts, scores, strict=True), 1)
    ]
    return Timeline(
        story=reader.story.name,
        method=reader.method.name,
        entries=tuple(sorted(entries, key=lambda entry: entry.date)),
        name=name,
        created=datetime.now(UTC).replace(microsecond=0),
        options=reader.options.to_json(),
        coverage=_coverage(graph),
        references=_references(graph, [draft.day.day for draft in drafts]),
        picture_fit=_picture_fit(drafts),
        sample=reader.state.sample,
    )


def build_entry(
    reader: StoryReader, draft: DraftEntry, items: Mapping[int, StoredItem], rank: int, score: float
) -> Entry:
    day, lines = draft.day, []
    for nodes, rows, scores in _columns(draft):
        for place, row in enumerate(rows):
            item, text = items[nodes.keys[row]], None
            if item.kind == "s":
                text = under_date(item.original, item.published.toordinal(), day.day)
            lines.append(Line(item, float(scores[row]), text, as_sentence=place > 0))
    entry = entry_of(date.fromordinal(day.day), rank, score, lines, reader.choices.pinned)
    if reader.method.summarizer.tells_events:
        pinned = any(sentence.pinned for sentence in entry.sentences[:1])
        entry = replace(entry, doubts=doubts_about(draft, pinned))
    return replace(entry, reports=day.events[draft.events[0]].reports) if draft.events else entry


def shown_keys(draft: DraftEntry) -> list[int]:
    """The keys of a draft's items, in the order they are read."""
    return [key for nodes, rows, _ in _columns(draft) for key in nodes.keys[rows].tolist()]


def _columns(draft: DraftEntry) -> Iterator[tuple[Nodes, list[int], Floats]]:
    yield draft.day.headlines, draft.headlines, scaled(draft.headline_scores)
    yield draft.day.sentences, draft.sentences, scaled(draft.scores.sentences)
    yield draft.day.pictures, draft.pictures, scaled(draft.scores.pictures)


def _coverage(graph: DateGraph) -> tuple[Coverage, ...]:
    days = zip(graph.days.tolist(), graph.of_days("articles").tolist(), strict=True)
    return tuple(Coverage(date.fromordinal(day), int(count)) for day, count in days if count)


def _references(graph: DateGraph, days: Sequence[int]) -> tuple[Reference, ...]:
    chosen, frequency = np.isin(graph.days, days), graph.of_edges("frequency")
    edges = np.flatnonzero(chosen[graph.sources] & chosen[graph.targets] & (graph.delays != 0))
    return tuple(
        Reference(
            date.fromordinal(graph.days[graph.sources[edge]]),
            date.fromordinal(graph.days[graph.targets[edge]]),
            int(frequency[edge]),
        )
        for edge in edges
    )


def _picture_fit(drafts: Sequence[DraftEntry]) -> float | None:
    affinities = [
        context.translation.affinity(
            draft.day.counts[draft.sentences],
            draft.day.picture_counts[draft.pictures],
            context.lexicon.idf,
        ).ravel()
        for draft in drafts
        if draft.sentences and draft.pictures
        for context in [draft.day.context]
    ]
    return float(np.concatenate(affinities).mean()) if affinities else None
