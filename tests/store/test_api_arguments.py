"""The Python API takes what is natural, and refuses the rest with an error of its own."""

from datetime import date, datetime

import pytest
from support import FLOOD, write_articles

import tlgraph
from tlgraph import TLGraphError


def test_single_values_and_lists_are_both_taken(graph, story, tmp_path):
    paths = [write_articles(tmp_path / f"{n}.jsonl", [one]) for n, one in enumerate(FLOOD)]
    assert graph.load(paths, story=story)[0].added == 3
    timeline = graph.rank(story, pin=date(2020, 3, 6), drop=datetime(2020, 3, 2, 9), unpin=None)
    assert [(e.date.day, e.pinned) for e in timeline.entries] == [(3, False), (6, True)]
    tlgraph.write(timeline, str(tmp_path / "flood.md"))
    assert "bridge" in (tmp_path / "flood.md").read_text()


def test_anything_else_is_refused_by_name(graph, flood):
    for named, call in [
        ("`paths`", lambda: graph.load(None)),
        ("story's name", lambda: graph.load("news.csv", story=2011)),
        ("ReadOptions", lambda: graph.load(__file__, options={"strict": True})),
        ("RankOptions", lambda: graph.rank(flood, {"dates": 3})),
        ("timeline's name", lambda: graph.rank(flood, name=None)),
        ("neither a day", lambda: graph.rank(flood, pin=[20200302])),
        ("no story", lambda: graph.rank([flood])),
        ("one day", lambda: graph.explain(flood, 5)),
        ("`folder`", lambda: graph.export(flood, None)),
        ("`parameters`", lambda: graph.query("top-days", flood)),
        ("`cypher`", lambda: graph.query(None)),
        ("no article", lambda: graph.delete(flood, articles=7)),
    ]:
        with pytest.raises(TLGraphError, match=named):
            call()
