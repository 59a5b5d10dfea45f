"""Influence-based ranking of headlines (Tran, Alrifai and Herder, ECIR 2015)."""

import numpy as np

from tlgraph.graph.arrays import Flags, Floats, Matrix, scaled, shares, stochastic_rows
from tlgraph.graph.ranking.pagerank import pagerank


def influence(headlines: Matrix, referring: Matrix) -> Floats:
    """I(h) = Σ_w p(w|h) p(w|the later sentences that refer to h's day), from term counts.

    It is uniform where nothing refers to the day.
    """
    found: Floats = stochastic_rows(headlines) @ shares(referring.sum(axis=0).astype(float))
    return found if found.any() else np.ones(len(found))


def headline_walk(duplicates: Matrix, influences: Floats, damping: float) -> Floats:
    """R(j) = d Σ_i (p_ij / Σ_k p_ik) R(i) + (1 - d) I(j) / max I."""
    return pagerank(duplicates, damping, scaled(influences))


def select_headlines(
    scores: Floats, duplicates: Matrix, allowed: Flags, budget: int, first: list[int]
) -> list[int]:
    """Greedy and submodular: a headline is worth its score times the chance that it is news.

    One that more likely than not repeats a chosen headline waits until no other is left.

    >>> twins = Matrix([[0, 0.9, 0], [0.9, 0, 0], [0, 0, 0]])
    >>> select_headlines(np.array([1, 0.9, 0.5]), twins, np.ones(3, bool), 2, [])
    [0, 2]
    """
    chosen: list[int] = []
    untold, waiting = np.ones(len(scores)), allowed.copy()
    while len(chosen) < len(first) or (len(chosen) < budget and waiting.any()):
        news = waiting & (untold >= 0.5)
        gains = np.where(news if news.any() else waiting, scores * untold, -1)
        best = first[len(chosen)] if len(chosen) < len(first) else int(gains.argmax())
        chosen.append(best)
        waiting[best] = False
        untold *= 1 - duplicates[[best]].toarray()[0]
    return chosen
