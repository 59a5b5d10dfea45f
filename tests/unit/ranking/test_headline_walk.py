"""The influence of headlines, their walk and their selection (Tran et al., ECIR 2015)."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tlgraph.graph.arrays import Matrix
from tlgraph.graph.ranking.headline_walk import headline_walk, influence, select_headlines

TWINS = Matrix([[0, 0.9, 0], [0.9, 0, 0], [0, 0, 0]])


def test_influence_is_the_chance_of_sharing_a_word_with_later_references():
    headlines, later = Matrix([[1.0, 1, 0], [0, 0, 2], [0, 0, 0]]), Matrix([[2.0, 1, 0], [3, 1, 1]])
    assert influence(headlines, later) == pytest.approx([(5 / 8 + 2 / 8) / 2, 1 / 8, 0])


def test_influence_is_uniform_where_nothing_refers_to_the_day():
    assert influence(Matrix([[1.0, 0], [0, 1]]), Matrix((0, 2))).tolist() == [1, 1]


def test_a_duplicated_headline_outranks_a_lone_one_of_more_influence():
    # R₀ = R₁ / 2 + ¼ and R₁ = R₀ / 2 + ½; the third has only its own ½.
    found = headline_walk(TWINS, np.array([1.0, 2, 2]), 0.5)
    assert found == pytest.approx([2 / 3, 5 / 6, 1 / 2], abs=1e-5)


@given(st.integers(0, 10**6), st.integers(1, 8), st.sampled_from([0, 0.5, 0.85, 0.99]))
def test_the_walk_matches_the_dense_solution(seed, size, damping):
    rng = np.random.default_rng(seed)
    upper = np.triu(rng.random((size, size)) * (rng.random((size, size)) < 0.5), 1)
    p, influences = upper + upper.T, rng.random(size)
    steps = p / np.where(p.any(axis=1), p.sum(axis=1), 1)[:, None]
    bias = (1 - damping) * influences / influences.max()
    expected = np.linalg.solve(np.eye(size) - damping * steps.T, bias)
    assert headline_walk(Matrix(p), influences, damping) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("allowed", "budget", "pinned", "expected"),
    [
        ([1, 1, 1], 2, [], [0, 2]),
        ([1, 1, 1], 9, [], [0, 2, 1]),
        ([1, 1, 1], 0, [], []),
        ([0, 1, 1], 1, [], [1]),
        ([0, 0, 0], 2, [], []),
        ([1, 0, 1], 2, [1], [1, 2]),
        ([1, 1, 1], 1, [2, 1], [2, 1]),
    ],
)
def test_selection_keeps_to_the_budget_and_avoids_duplicates(allowed, budget, pinned, expected):
    scores = np.array([1, 0.9, 0.5])
    assert select_headlines(scores, TWINS, np.array(allowed, bool), budget, pinned) == expected
