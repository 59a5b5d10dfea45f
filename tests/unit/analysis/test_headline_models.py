"""The informing and duplicate models. All the headlines are model-written."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tlgraph.loader.analysis.headlines.duplicates import WINDOW_DAYS, duplicate_pairs
from tlgraph.loader.analysis.headlines.informing import informing_probabilities

REPORTS = [
    "Egyptians vote in first free presidential election",
    "Transport minister resigns over bridge collapse",
    "Nine arrested after raid on harbour warehouse",
    "Council must pay for flood damage, court says",
]
OTHERS = [
    "Why Libya is not another Suez",
    "Can the harbour be saved?",
    "The council must pay for this flood",
    "What you need to know about the bridge",
    "Opinion: our ferries deserve better",
    "A long winter",
]


def test_reports_are_informing_and_the_rest_are_not():
    assert (informing_probabilities(REPORTS) > 0.5).all()
    assert (informing_probabilities(OTHERS) < 0.5).all()


@pytest.mark.parametrize("restyle", [str.title, str.upper, "{} | The Daily Example".format])
def test_house_style_changes_nothing(restyle):
    titles = REPORTS + OTHERS
    restyled = informing_probabilities([restyle(title) for title in titles])
    assert restyled.tolist() == informing_probabilities(titles).tolist()


@given(st.lists(st.text()))
def test_every_title_gets_a_probability(titles):
    probabilities = informing_probabilities(titles)
    assert probabilities.shape == (len(titles),)
    assert ((probabilities >= 0) & (probabilities <= 1)).all()


def pairs(titles, days):
    first, second, probability = duplicate_pairs(titles, np.array(days, dtype=np.int64))
    return {(int(i), int(j)): p for i, j, p in zip(first, second, probability, strict=True)}


def test_one_event_told_twice_is_paired():
    titles = [*REPORTS, "Bridge collapse: transport minister quits", "Minister opens new school"]
    found = pairs(titles, [10] * 6)
    assert list(found) == [(1, 4)]
    assert found[1, 4] > 0.5


def test_the_probability_falls_with_the_gap_and_ends_with_the_window():
    titles = ["Transport minister resigns over bridge", "Transport minister resigns over bridge"]
    by_gap = [pairs(titles, [gap, 0]).get((0, 1), 0) for gap in range(WINDOW_DAYS + 2)]
    assert by_gap == sorted(set(by_gap), reverse=True)
    assert by_gap[-1] == 0


def test_an_outlets_name_makes_no_pair():
    titles = [f"{title} | The Daily Example Evening Post" for title in REPORTS]
    assert pairs(titles, [1] * 4) == {}


def test_a_flood_of_copies_keeps_a_few_pairs_each():
    first, second, _ = duplicate_pairs([REPORTS[1]] * 3000, np.zeros(3000, dtype=np.int64))
    assert len(first) <= 8 * 3000
    assert len(np.union1d(first, second)) == 3000


WORDS = ["dam", "bursts", "mayor", "quits", "port", "strike", "ends", "the", "?"]
HEADLINES = st.lists(
    st.tuples(st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join), st.integers(0, 6))
)


@given(HEADLINES, HEADLINES)
def test_distant_days_change_no_pair(near, far):
    titles, days = [title for title, _ in near], [day for _, day in near]
    alone = pairs(titles, days)
    together = pairs(titles + [title for title, _ in far], days + [day + 20 for _, day in far])
    assert alone == {pair: p for pair, p in together.items() if pair[0] < len(near)}
    assert all(i < j and 0 < p <= 1 for (i, j), p in alone.items())


def test_short_reports_in_the_present_tense_inform():
    titles = ["Ferry sinks off the coast", "Train derails near the capital"]
    assert informing_probabilities(titles).min() >= 0.5
