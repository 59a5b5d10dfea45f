"""Collect the scores and edges that a ranking writes back to the graph."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from tlgraph.graph.arrays import Floats, Ints, Matrix, scaled
from tlgraph.graph.model import keys
from tlgraph.graph.model.timeline import Timeline
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.dates.walks import multiplex_walk
from tlgraph.graph.ranking.nearest import similar_pairs
from tlgraph.graph.selection.days import DraftEntry, RankedDays
from tlgraph.graph.selection.entries import shown_keys
from tlgraph.graph.store.timelines import Ranking, Scores

_NEIGHBOURS = 5


def ranking_of(
    timeline: Timeline, task: DateTask, ranked: RankedDays, drafts: Sequence[DraftEntry]
) -> Ranking:
    first_date_key = keys.date_key(timeline.story)
    summaries = [
        (first_date_key + draft.day.day, key, position)
        for draft in drafts
        for position, key in enumerate(shown_keys(draft))
    ]
    sentences = [(p.day.day, p.day.sentences.keys, p.day.vectors, p.sentences) for p in drafts]
    pictures = [(p.day.day, p.day.pictures.keys, p.day.picture_vectors, p.pictures) for p in drafts]
    return Ranking(
        timeline,
        _dates(task, ranked, [draft.day.day for draft in drafts], first_date_key),
        _scores(drafts, {key for _, key, _ in summaries}),
        summaries,
        [*_neighbours(sentences), *_neighbours(pictures)],
    )


def _dates(
    task: DateTask, ranked: RankedDays, chosen: Sequence[int], first_key: int
) -> list[dict[str, Any]]:
    by_walk = (task.options.date_ranker or "").startswith(("irw", "multiplex"))
    walk = ranked.scores if by_walk else multiplex_walk(task, "max-topical")
    days = task.graph.days
    selected = np.isin(days, chosen)
    pinned_from_outside = np.flatnonzero(selected & ~task.eligible)
    return [
        {
            "key": first_key + int(days[place]),
            "score": float(ranked.scores[place]),
            "irw_score": float(walk[place]),
            "rank": rank,
            "selected": bool(selected[place]),
        }
        for rank, place in enumerate([*ranked.order, *pinned_from_outside], 1)
    ]


def _scores(drafts: Sequence[DraftEntry], selected: set[int]) -> Scores:
    """An item of several days keeps its score from the day that shows it, or the biggest."""
    rows: dict[int, tuple[float, float | None]] = {}
    for draft in drafts:
        shown = set(shown_keys(draft))
        for node_keys, scores, coranked in _columns(draft):
            raw = scores.tolist() if coranked else [None] * len(scores)
            for key, score, share in zip(
                node_keys.tolist(), scaled(scores).tolist(), raw, strict=True
            ):
                if key in shown or key not in rows:
                    rows[key] = score, share
    return Scores(
        list(rows),
        [score for score, _ in rows.values()],
        [raw for _, raw in rows.values()],
        [key in selected for key in rows],
    )


def _columns(draft: DraftEntry) -> Iterator[tuple[Ints, Floats, bool]]:
    yield draft.day.sentences.keys, draft.scores.sentences, draft.scores.coranked
    yield draft.day.pictures.keys, draft.scores.pictures, draft.scores.coranked
    yield draft.day.headlines.keys, draft.headline_scores, False


def _neighbours(
    chosen: Sequence[tuple[int, Ints, Matrix, list[int]]],
) -> Iterator[tuple[int, int, float, int]]:
    """The strongest entries of N among the final selection."""
    days = np.concatenate([np.full(len(rows), day) for day, _, _, rows in chosen])
    node_keys = np.concatenate([day_keys[rows] for _, day_keys, _, rows in chosen])
    vectors = sparse.vstack([day_vectors[rows] for _, _, day_vectors, rows in chosen])
    for first, second, cosine in zip(*similar_pairs(vectors, _NEIGHBOURS), strict=True):
        if apart := abs(int(days[first] - days[second])):
            yield int(node_keys[first]), int(node_keys[second]), float(cosine), apart
