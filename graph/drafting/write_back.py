"""Collect the scores and edges that a ranking writes back to the graph."""

from collections.abc import Iterator, Sequence

import numpy as np

from tlgraph.graph.arrays import Floats, Ints, Matrix, scaled, stacked_rows
from tlgraph.graph.drafting.entries import shown_keys
from tlgraph.graph.drafting.rank import Ranked
from tlgraph.graph.drafting.reader import StoryReader
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.ranking.dates.walks import multiplex_walk
from tlgraph.graph.ranking.nearest import similar_pairs
from tlgraph.graph.selection.alternatives import showing
from tlgraph.graph.selection.days import RankedDays
from tlgraph.graph.selection.drafts import DraftEntry
from tlgraph.graph.store.rankings import Ranking
from tlgraph.graph.store.scores import DateScore, ItemScores
from tlgraph.text.dates.period import is_a_day

_NEIGHBOURS = 5


def ranking_of(reader: StoryReader, ranked: Ranked, saved: SavedTimeline) -> Ranking:
    """The scores and links that a ranking writes back to the graph.

    `saved` has the ranking's days, but an update may have held on to their earlier items.
    """
    own, held = ({e.period.number: e for e in t.entries} for t in (ranked.saved, saved))
    drafts, shown = [], {}
    for draft in ranked.drafts:
        entry = held[draft.day.day]
        if entry.lines != own[draft.day.day].lines:
            draft = showing(draft, entry)
        elif not entry.notes:
            shown[entry.period] = shown_keys(draft)
        drafts.append(draft)
    of_days = [draft for draft in drafts if is_a_day(draft.day.day)]
    sentences = [(d.day.day, d.day.sentences.keys, d.day.vectors, d.sentences) for d in of_days]
    pictures = [(d.day.day, d.day.pictures.keys, d.day.picture_vectors, d.pictures) for d in drafts]
    return Ranking(
        saved,
        shown,
        [*_neighbours(sentences), *_neighbours(pictures)],
        _dates(reader, ranked.days, [entry.period.number for entry in saved.entries]),
        _scores(drafts, {key for draft in drafts for key in shown_keys(draft)}),
    )


def _dates(reader: StoryReader, ranked: RankedDays, chosen: Sequence[int]) -> list[DateScore]:
    task, by_walk = reader.date_task, reader.method.date_ranker.is_walk
    walk = ranked.scores if by_walk else multiplex_walk(task, "max-topical")
    days = task.graph.days
    selected = np.isin(days, chosen)
    pinned_from_outside = np.flatnonzero(selected & ~task.eligible)
    return [
        DateScore(
            int(days[at]), float(ranked.scores[at]), float(walk[at]), rank, bool(selected[at])
        )
        for rank, at in enumerate([*ranked.order, *pinned_from_outside], 1)
    ]


def _scores(drafts: Sequence[DraftEntry], selected: set[int]) -> ItemScores:
    """Each candidate's score: from the day that shows it, or else from its biggest day."""
    rows: dict[int, tuple[float, float | None]] = {}
    for draft in drafts:
        shown = set(shown_keys(draft))
        for node_keys, scores, coranked in _columns(draft):
            raw = [None] * len(scores) if coranked is None else coranked.tolist()
            for key, score, share in zip(
                node_keys.tolist(), scaled(scores).tolist(), raw, strict=True
            ):
                if key in shown or key not in rows:
                    rows[key] = score, share
    return ItemScores(
        list(rows),
        [score for score, _ in rows.values()],
        [raw for _, raw in rows.values()],
        [key in selected for key in rows],
    )


def _columns(draft: DraftEntry) -> Iterator[tuple[Ints, Floats, Floats | None]]:
    of_sentences, of_pictures = draft.scores.coranked or (None, None)
    yield draft.day.sentences.keys, draft.scores.sentences, of_sentences
    yield draft.day.pictures.keys, draft.scores.pictures, of_pictures
    yield draft.day.headlines.keys, draft.headline_scores, None


def _neighbours(
    chosen: Sequence[tuple[int, Ints, Matrix, list[int]]],
) -> Iterator[tuple[int, int, float, int]]:
    """The strongest entries of N among the final selection."""
    if not chosen:
        return
    days = np.concatenate([np.full(len(rows), day) for day, _, _, rows in chosen])
    node_keys = np.concatenate([day_keys[rows] for _, day_keys, _, rows in chosen])
    vectors = stacked_rows([one[2] for one in chosen], [one[3] for one in chosen])
    for first, second, cosine in zip(*similar_pairs(vectors, _NEIGHBOURS), strict=True):
        if apart := abs(int(days[first] - days[second])):
            yield int(node_keys[first]), int(node_keys[second]), float(cosine), apart
