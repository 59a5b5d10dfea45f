"""The influence-based random walk, against worked examples and a dense solution."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tlgraph.graph.model.date_graph import DAY_SIGNALS, EDGE_SIGNALS, DateGraph
from tlgraph.graph.model.options import TRANSITIONS, RankOptions
from tlgraph.graph.ranking.dates.registry import DATE_RANKERS
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.irw import irw

INFLUENCES = {
    "freq": lambda bm25, apart: len(bm25),
    "max-topical": lambda bm25, apart: max(bm25),
    "freq-topical": lambda bm25, apart: sum(bm25),
    "temporal": lambda bm25, apart: apart,
    "freq-temporal": lambda bm25, apart: len(bm25) * apart,
}
MIXES = {"max-topical": "freq-temporal", "freq-topical": "temporal"}
DAYS = [1, 2, 5, 11, 40, 300]
# For each (referring day, day referred to), the BM25 of each referring sentence.
references = st.dictionaries(
    st.tuples(st.sampled_from(DAYS), st.sampled_from(DAYS)),
    st.lists(st.integers(0, 40).map(lambda n: n / 4), min_size=1, max_size=4),
)
walks = st.fixed_dictionaries(
    {
        "damping": st.sampled_from([0.1, 0.5, 0.85, 0.99]),
        "transition": st.sampled_from(TRANSITIONS),
        "future_references": st.booleans(),
        "self_references": st.booleans(),
    }
)


def ranked(ranker, days, edges, weights=None, **options):
    signals = np.zeros((len(edges), len(EDGE_SIGNALS)))
    for name, summary in {"frequency": len, "max_topical": max, "sum_topical": sum}.items():
        signals[:, EDGE_SIGNALS.index(name)] = [summary(bm25) for bm25 in edges.values()]
    sources, targets = np.searchsorted(days, np.array(list(edges), int).reshape(-1, 2).T)
    signals[:, EDGE_SIGNALS.index("days")] = [abs(source - target) for source, target in edges]
    day_signals = np.ones((len(days), len(DAY_SIGNALS)))
    graph = DateGraph(np.array(days), day_signals, sources, targets, signals)
    task = DateTask(graph, np.ones(len(days), bool), RankOptions(**options), weights or {})
    return DATE_RANKERS[ranker].score(task)


def solved(edges, mix, damping, transition, future_references, self_references):
    """x = α (W∘M)ᵀ x + (1 - α) v as a linear system, shown as what references add."""
    size = len(DAYS)
    edges = {
        (i, j): bm25
        for (i, j), bm25 in edges.items()
        if i > j or (self_references if i == j else future_references)
    }
    w, m = np.zeros((size, size)), np.zeros((size, size))
    for name, share in mix.items():
        layer = np.zeros((size, size))
        for (i, j), bm25 in edges.items():
            layer[DAYS.index(i), DAYS.index(j)] = INFLUENCES[name](bm25, abs(i - j))
        w += share * layer / (layer.max() or 1)
    for i, j in edges:
        degree = sum(source == i for source, _ in edges)
        m[DAYS.index(i), DAYS.index(j)] = 1 / (size if transition == "uniform" else degree)
    teleport = np.full(size, (1 - damping) / size)
    added = np.linalg.solve(np.eye(size) - damping * (w * m).T, teleport) - teleport
    return added / added.max() if w.any() else np.zeros(size)


@pytest.mark.parametrize(
    ("by_degree", "expected"),
    [(False, [1 / 6, 13 / 72, 97 / 432]), (True, [1 / 6, 3 / 16, 29 / 96])],
)
def test_a_walk_worked_out_from_the_equation(by_degree, expected):
    # 0 → 1 has influence ½, and 0 → 2 and 1 → 2 have 1. α is ½, so each day starts from 1/6.
    sources, targets, weights = np.array([0, 0, 1]), np.array([1, 2, 2]), np.array([0.5, 1, 1])
    assert irw(sources, targets, weights, 3, 0.5, by_degree) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("ranker", "omega", "expected"),
    [
        ("irw-freq", None, [1 / 3, 1]),
        ("irw-max-topical", None, [1, 1 / 2]),
        ("irw-freq-topical", None, [4 / 5, 1]),
        ("irw-temporal", None, [1, 1 / 5]),
        ("irw-freq-temporal", None, [1, 3 / 5]),
        ("multiplex-max-topical", 0.25, [1, 0.25 * 1 / 2 + 0.75 * 3 / 5]),
        ("multiplex-freq-topical", 0.25, [1, (0.25 + 0.75 / 5) / (0.25 * 4 / 5 + 0.75)]),
    ],
)
def test_each_influence_on_one_day_that_refers_to_two(ranker, omega, expected):
    edges = {(11, 1): [4], (11, 9): [2, 2, 1]}
    assert ranked(ranker, [1, 9, 11], edges, omega=omega) == pytest.approx([*expected, 0])


def test_a_weak_reference_stays_weak_when_it_is_its_days_only_one():
    """Weighted PageRank would make the two equal."""
    found = ranked("irw-freq", [1, 2, 3, 4], {(3, 1): [1] * 4, (4, 2): [1]})
    assert found == pytest.approx([1, 0.25, 0, 0])


def test_omega_comes_from_the_model_unless_it_is_given():
    edges, model = {(11, 1): [4], (11, 9): [2, 2, 1]}, {"omega": {"max-topical": 1.0}}
    assert ranked("multiplex-max-topical", [1, 9, 11], edges, model)[1] == pytest.approx(0.5)
    found = ranked("multiplex-max-topical", [1, 9, 11], edges, model, omega=0)
    assert found[1] == pytest.approx(0.6)


@pytest.mark.parametrize("influence", INFLUENCES)
@given(references, walks)
def test_single_walks_match_the_dense_solution(influence, edges, walk):
    found = ranked(f"irw-{influence}", DAYS, edges, **walk)
    assert found == pytest.approx(solved(edges, {influence: 1}, **walk), abs=1e-7)


@pytest.mark.parametrize("topical", MIXES)
@given(references, walks, st.sampled_from([0, 0.2, 0.5, 1]))
def test_multiplex_walks_match_the_dense_solution(topical, edges, walk, omega):
    found = ranked(f"multiplex-{topical}", DAYS, edges, omega=omega, **walk)
    mix = {topical: omega, MIXES[topical]: 1 - omega}
    assert found == pytest.approx(solved(edges, mix, **walk), abs=1e-7)
