"""Turn draft entries into a timeline, with their text, sources and surrounding passages."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime

import numpy as np

from tlgraph.graph.arrays import Floats, scaled
from tlgraph.graph.drafting.reader import StoryReader
from tlgraph.graph.model.date_graph import DateGraph
from tlgraph.graph.model.day_nodes import Nodes
from tlgraph.graph.model.explanation import Telling
from tlgraph.graph.model.quoting import quoted_in_turn
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import Line, SavedEntry
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.model.timeline import Coverage
from tlgraph.graph.ranking.periods import ScoredPeriod
from tlgraph.graph.selection.days import RankedDays
from tlgraph.graph.selection.doubts import doubts_about
from tlgraph.graph.selection.drafts import DraftEntry
from tlgraph.graph.store.finding import read_tellings
from tlgraph.graph.store.items import read_items
from tlgraph.text.dates.period import Period


def build_timeline(
    reader: StoryReader, ranked: RankedDays, drafts: Sequence[DraftEntry], name: str
) -> SavedTimeline:
    graph = reader.date_task.graph
    of_days = dict(zip(graph.days.tolist(), ranked.scores.tolist(), strict=True))
    days = [draft.day for draft in drafts]
    scores = [day.score if isinstance(day, ScoredPeriod) else of_days[day.day] for day in days]
    entries = [*build_entries(reader, drafts, scores), *reader.brief.kept]
    references = _references(graph, [entry.period.number for entry in entries])
    return SavedTimeline(
        name=name,
        method=reader.method.name,
        created=datetime.now(UTC).replace(microsecond=0),
        options=reader.options.to_json(),
        language=reader.language.code,
        revision=reader.state.revision,
        coverage=_coverage(graph),
        picture_fit=_picture_fit(drafts),
        choices=reader.choices,
    ).with_entries(replace(entry, references=tuple(references[entry.period])) for entry in entries)


def build_entries(
    reader: StoryReader, drafts: Sequence[DraftEntry], scores: Sequence[float]
) -> list[SavedEntry]:
    """The drafts' entries, ranked in the order given."""
    items = read_items(reader.story, [key for draft in drafts for key in shown_keys(draft)])
    entries = [
        replace(_entry(reader, draft, items), rank=rank, score=score)
        for rank, (draft, score) in enumerate(zip(drafts, scores, strict=True), 1)
    ]
    return quoted_in_turn(entries, reader.language.code)


def _entry(reader: StoryReader, draft: DraftEntry, items: Mapping[int, StoredItem]) -> SavedEntry:
    day, lines = Period.numbered(draft.day.day), []
    for nodes, rows, scores in _columns(draft):
        for place, row in enumerate(rows):
            item = items[nodes.keys[row]]
            lines.append(Line(item, float(scores[row]), as_sentence=place > 0 and item.is_headline))
    entry = replace(SavedEntry.blank(day), lines=tuple(lines))
    if reader.method.summarizer.tells_events:
        first = entry.lines_as("sentence")[:1]
        pinned = any(line.id_on(day) in reader.choices.pinned for line in first)
        entry = replace(entry, doubts=doubts_about(draft, pinned))
    return (
        replace(entry, reports=draft.day.events[draft.events[0]].reports) if draft.events else entry
    )


def tellings(reader: StoryReader, draft: DraftEntry) -> tuple[Telling, ...]:
    """Each outlet's telling of the draft's own event."""
    if not draft.events:
        return ()
    event, day = draft.day.events[draft.events[0]], Period.numbered(draft.day.day)
    return read_tellings(reader.story, event.key, day, reader.options.admits)


def shown_keys(draft: DraftEntry) -> list[int]:
    """The keys of a draft's items, in the order they are read."""
    return [key for nodes, rows, _ in _columns(draft) for key in nodes.keys[rows].tolist()]


def _columns(draft: DraftEntry) -> Iterator[tuple[Nodes, list[int], Floats]]:
    headlines = draft.headlines * (2 if draft.headline_is_alone else 1)  # again, as a sentence
    yield draft.day.headlines, headlines, scaled(draft.headline_scores)
    yield draft.day.sentences, draft.sentences, scaled(draft.scores.sentences)
    yield draft.day.pictures, draft.pictures, scaled(draft.scores.pictures)


def _coverage(graph: DateGraph) -> tuple[Coverage, ...]:
    days = zip(graph.days.tolist(), graph.of_days("articles").tolist(), strict=True)
    return tuple(Coverage(date.fromordinal(day), int(count)) for day, count in days if count)


def _references(graph: DateGraph, days: Sequence[int]) -> Mapping[Period, list[tuple[date, int]]]:
    chosen, frequency = np.isin(graph.days, days), graph.of_edges("frequency")
    found = defaultdict(list)
    for edge in np.flatnonzero(chosen[graph.sources] & chosen[graph.targets] & (graph.delays != 0)):
        source, target = map(
            date.fromordinal, graph.days[[graph.sources[edge], graph.targets[edge]]]
        )
        found[Period.of(source)].append((target, int(frequency[edge])))
    return found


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
