"""GBS, after Wan and Yang 2008: eigenvector centrality in the day's similarity graph."""

from collections.abc import Sequence

from tlgraph.graph.arrays import Floats
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.ranking.pagerank import pagerank
from tlgraph.graph.ranking.summaries.baseline import Texts


def gbs(days: Sequence[Texts], options: RankOptions) -> list[Floats]:
    return [pagerank(texts.similarity) for texts in days]
