import datetime as dt
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from timeline_builders import DAY, entry, later, timeline

from tlgraph.graph.model.timeline import Coverage, Reference
from tlgraph.output.axis import Axis
from tlgraph.output.chart import Chart


def chart_of(days):
    return Chart(timeline(entry(days[0]), coverage=tuple(Coverage(day, 1) for day in days)))


@pytest.mark.parametrize("strays", [[-2000], [-9000, -2000, 4000], [-700_000]])
def test_stray_articles_leave_the_story_most_of_the_width(strays):
    chart = chart_of([later(offset) for offset in [*range(100), *strays]])
    assert chart.axis.position(later(99)) - chart.axis.position(DAY) > 75
    assert len(chart.axis.breaks()) == len(strays)
    assert chart.period == "day"
    assert str(later(strays[0]).year) in chart.ticks[0].label


def test_a_quiet_spell_within_a_story_is_kept():
    assert Axis(later(offset) for offset in [*range(200), *range(300, 500)]).breaks() == []


def test_one_day_is_a_slim_bar_in_the_middle():
    chart = chart_of([DAY])
    assert chart.marks[0].x == pytest.approx(50)
    assert chart.axis.bar_width < 10
    assert [tick.label for tick in chart.ticks] == ["2 Mar 2020"]


def test_twenty_years_are_labelled_in_years():
    chart = chart_of([later(offset) for offset in range(0, 7300, 3)])
    assert [tick.label for tick in chart.ticks] == ["2025", "2030", "2035", "2040"]
    assert chart.period == "5 weeks"


def test_only_references_back_to_a_shown_day_are_arcs():
    pairs = [(later(5), DAY), (DAY, later(5)), (DAY, DAY), (later(5), later(-9))]
    references = tuple(Reference(source, target, 1) for source, target in pairs)
    chart = Chart(timeline(entry(), entry(later(5), 2), references=references))
    assert [(arc.start, arc.end) for arc in chart.arcs] == [tuple(mark.x for mark in chart.marks)]


def test_close_days_do_not_cover_each_other():
    coverage = tuple(Coverage(later(offset), 1) for offset in range(1000))
    smaller, bigger = Chart(timeline(entry(DAY, 2), entry(later(1), 1), coverage=coverage)).marks
    assert smaller.y - bigger.y >= 10


@given(
    st.sets(st.dates(dt.date(1900, 1, 1), dt.date(2100, 1, 1)), max_size=5),
    st.sets(st.integers(0, 600).map(later), min_size=1),
)
def test_any_days_keep_their_order_and_their_articles(strays, story):
    days = sorted(strays | story)
    chart = chart_of(days)
    positions = [0, *map(chart.axis.position, days), 100]
    assert all(left < right for left, right in pairwise(positions))
    assert sum(bar.articles for bar in chart.bars) == len(days)
    assert chart.ticks
