"""VTS (Yan et al. 2012): co-ranking as printed, with equation 11 between sentences and pictures."""

from collections.abc import Sequence

from tlgraph.graph.ranking.corank import DayGraph, Side, corank
from tlgraph.graph.ranking.summaries.task import Day, DayScores


def vts(days: Sequence[Day]) -> list[DayScores]:
    graphs = [
        DayGraph(
            day.day,
            Side(day.sentences.links, day.vectors, day.sentence_quota),
            Side(day.pictures.links, day.picture_vectors, day.picture_quota),
            day.depicts(paper=True),
        )
        for day in days
    ]
    return [DayScores(s, m, coranked=True) for s, m in corank(graphs, days[0].context.options)]
