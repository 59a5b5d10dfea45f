"""VTS (Yan et al. 2012): co-ranking on all pairs, with equation 11 from sentences to pictures."""

from collections.abc import Sequence

from tlgraph.graph.ranking.all_pairs import all_pairs
from tlgraph.graph.ranking.corank import DayGraph, Side, corank
from tlgraph.graph.ranking.summaries.task import Day, DayScores


def vts(days: Sequence[Day]) -> list[DayScores]:
    scores = corank([_graph(day) for day in days], days[0].context.options)
    return [DayScores(s, m, (s, m)) for s, m in scores]


def _graph(day: Day) -> DayGraph:
    sentences = Side(
        day.sentence_pairs, day.vectors, day.sentence_quota, day.neighbour_weights(day.sentences)
    )
    pictures = Side(
        all_pairs(day.pictures.links, day.picture_vectors),
        day.picture_vectors,
        day.picture_quota,
        day.neighbour_weights(day.pictures),
    )
    return DayGraph(day.day, sentences, pictures, day.depicts(paper=True))
