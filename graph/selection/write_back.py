"""What a ranking leaves in the graph: scores on nodes, and the edges of the timeline."""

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
from tlgraph.graph.selection.days import Pick, RankedDays
from tlgraph.graph.selection.entries import shown_keys
from tlgraph.graph.store.timelines import Ranking, Scores

_NEIGHBOURS = 5


def ranking_of(
    timeline: Timeline, task: DateTask, ranked: RankedDays, picks: Sequence[Pick]
) -> Ranking:
    first_date_key = keys.date_key(timeline.story)
    summaries = [
        (first_date_key + pick.day.day, key, position)
        for pick in picks
        for position, key in enumerate(shown_keys(pick))
    ]
    sentences = [(p.day.day, p.day.sentences.keys, p.day.vectors, p.sentences) for p in picks]
    pictures = [(p.day.day, p.day.pictures.keys, p.day.picture_vectors, p.pictures) for p in picks]
    return Ranking(
        timeline,
        _dates(task, ranked, [pick.day.day for pick in picks], first_date_key),
        _scores(picks, {key for _, key, _ in summaries}),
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


def _scores(picks: Sequence[Pick], selected: set[int]) -> Scores:
    """An item of several days keeps its score from the day that shows it, or the biggest."""
    rows: dict[int, tuple[float, float | None]] = {}
    for pick in picks:
        shown = set(shown_keys(pick))
        for node_keys, scores, coranked in _columns(pick):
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


def _columns(pick: Pick) -> Iterator[tuple[Ints, Floats, bool]]:
    yield pick.day.sentences.keys, pick.scores.sentences, pick.scores.coranked
    yield pick.day.pictures.keys, pick.scores.pictures, pick.scores.coranked
    yield pick.day.headlines.keys, pick.headline_scores, False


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
