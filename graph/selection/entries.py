"""Turn draft entries into a timeline, with their text, sources and surrounding passages."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime
from typing import Any

import numpy as np

from tlgraph.graph.arrays import Floats, scaled
from tlgraph.graph.model.choices import ItemKind, item_id
from tlgraph.graph.model.date_graph import DateGraph
from tlgraph.graph.model.day_nodes import Nodes
from tlgraph.graph.model.story import ARTICLE_ID_LENGTH
from tlgraph.graph.model.timeline import (
    Coverage,
    Entry,
    Headline,
    Image,
    Reference,
    Sentence,
    Timeline,
)
from tlgraph.graph.selection.days import DraftEntry, RankedDays
from tlgraph.graph.selection.reader import StoryReader
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.pulls import pull_details
from tlgraph.graph.text.english.relative_dates import under_date


def build_timeline(
    reader: StoryReader, ranked: RankedDays, drafts: Sequence[DraftEntry], name: str
) -> Timeline:
    graph = reader.date_task.graph
    details = pull_details(reader.story, [key for draft in drafts for key in shown_keys(draft)])
    entries = [
        EntryBuilder(reader, draft, details).entry(
            rank, float(ranked.scores[graph.days.searchsorted(draft.day.day)])
        )
        for rank, draft in enumerate(drafts, 1)
    ]
    return Timeline(
        story=reader.story.name,
        method=reader.options.method or "learned",
        entries=tuple(sorted(entries, key=lambda entry: entry.date)),
        name=name,
        created=datetime.now(UTC).replace(microsecond=0),
        options=reader.given_options.to_json(),
        coverage=_coverage(graph),
        references=_references(graph, [draft.day.day for draft in drafts]),
        picture_fit=_picture_fit(drafts),
        sample=reader.state.sample,
    )


def shown_keys(draft: DraftEntry) -> list[int]:
    """In the order they are read: headlines, sentences, pictures."""
    day = draft.day
    columns = (
        day.headlines.keys[draft.headlines],
        day.sentences.keys[draft.sentences],
        day.pictures.keys[draft.pictures],
    )
    return [key for column in columns for key in column.tolist()]


class EntryBuilder:
    def __init__(self, reader: StoryReader, draft: DraftEntry, details: Mapping[int, Row]) -> None:
        self._pick, self._day, self._details = draft, draft.day, details
        self._pinned = reader.choices.pinned

    def entry(self, rank: int, score: float) -> Entry:
        draft, day = self._pick, date.fromordinal(self._day.day)
        return Entry(
            date=day,
            score=score,
            rank=rank,
            headline=self.headline(draft.headlines[0]) if draft.headlines else None,
            sentences=(
                *map(self._further_headline, draft.headlines[1:]),
                *map(self.sentence, draft.sentences),
            ),
            images=tuple(map(self.image, draft.pictures)),
            pinned=day.isoformat() in self._pinned,
        )

    def headline(self, row: int) -> Headline:
        nodes = self._day.headlines
        text = nodes.texts[row]
        return Headline(text=text, **self._item("h", text, nodes, self._pick.headline_scores, row))

    def sentence(self, row: int) -> Sentence:
        nodes = self._day.sentences
        text, details = nodes.texts[row], self._details[nodes.keys[row]]
        return Sentence(
            text=under_date(text, int(nodes.published[row]), self._day.day),
            original=text,
            before=" ".join(details["before"]),
            after=" ".join(details["after"]),
            title=details["title"],
            **self._item("s", text, nodes, self._pick.scores.sentences, row),
        )

    def image(self, row: int) -> Image:
        nodes = self._day.pictures
        digest, details = nodes.digests[row], self._details[nodes.keys[row]]
        return Image(
            path=details["path"],
            digest=digest,
            caption=nodes.texts[row] or None,
            credit=details["credit"],
            **self._item("p", digest, nodes, self._pick.scores.pictures, row),
        )

    def _further_headline(self, row: int) -> Sentence:
        headline = self.headline(row)
        return Sentence(original=headline.text, **vars(headline))

    def _item(
        self, kind: ItemKind, content: str, nodes: Nodes, scores: Floats, row: int
    ) -> dict[str, Any]:
        details, id_ = self._details[nodes.keys[row]], item_id(kind, self._day.day, content)
        return {
            "id": id_,
            "score": float(scaled(scores)[row]),
            "published": date.fromordinal(nodes.published[row]),
            "article": details["identity"][:ARTICLE_ID_LENGTH],
            "source": details["source"],
            "url": details["url"],
            "pinned": id_ in self._pinned,
        }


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
