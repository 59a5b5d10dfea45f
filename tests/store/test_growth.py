"""However a story came to hold its articles, it is the same story."""

import random
import re
import sys
from textwrap import dedent
from types import ModuleType

import pytest
from support import FLOOD, ROOT, report, sample_files, sample_records, snapshot, write_articles

from tlgraph import RankOptions
from tlgraph.graph.store.connection import Transaction
from tlgraph.loader.stages import STAGES, Stage

RECORDS = sample_records()[:16]


def result(graph, story):
    stored = snapshot(graph, story)
    methods = ("learned", "paper", "headlines")
    return stored, [graph.rank(story, RankOptions(method=one)).entries for one in methods]


@pytest.fixture(scope="module")
def at_once(graph, tmp_path_factory):
    graph.load(sample_files(tmp_path_factory.mktemp("whole"), RECORDS), story="at-once")
    return result(graph, "at-once")


@pytest.mark.parametrize(
    "order", [RECORDS, RECORDS[::-1], random.Random(1).sample(RECORDS, len(RECORDS))]
)
def test_parts_in_any_order(graph, story, tmp_path, at_once, order):
    for part in (order[:6], order[4:15], order[15:]):
        graph.load(sample_files(tmp_path, part), story=story)
    assert result(graph, story) == at_once


def test_corrections_and_deletions_leave_no_trace(graph, story, tmp_path, at_once):
    picture = {"path": "images/scales.png", "caption": "A court sits on March 9, 2011."}
    draft = RECORDS[1] | {"text": "A march was held on January 3, 2011.", "images": [picture]}
    stray = draft | {"id": "stray", "date": "2011-01-26", "title": "Protesters march in Cairo"}
    graph.load(sample_files(tmp_path, [RECORDS[0], draft, stray, *RECORDS[2:]]), story=story)
    graph.load(sample_files(tmp_path, RECORDS[1:2]), story=story)
    graph.delete(story, articles=["stray"])
    assert result(graph, story) == at_once


LONG = " ".join(record["text"] for record in FLOOD)
URL = "https://example.org/flood"


@pytest.mark.parametrize(
    "pair",
    [
        [report(7, "The river is rising.", url=URL), report(8, "The river has fallen.", url=URL)],
        [report(7, "", title="River rises", url=URL), report(7, "The river is rising.", url=URL)],
        [report(7, LONG, source="Wire"), report(8, LONG, source="Daily")],
    ],
    ids=["two versions", "a headline and its article", "two copies"],
)
def test_the_same_version_wins_whichever_comes_first(graph, story, tmp_path, pair):
    graph.load(write_articles(tmp_path / "both.jsonl", pair), story=story)
    for name, order in ((f"{story}-forwards", pair), (f"{story}-backwards", pair[::-1])):
        for number, record in enumerate(order):
            graph.load(write_articles(tmp_path / f"{number}.jsonl", [record]), story=name)
        assert snapshot(graph, name) == snapshot(graph, story)


def test_a_date_that_names_an_event_follows_the_story_as_it_grows(graph, story, tmp_path):
    def load(name, records):
        graph.load(write_articles(tmp_path / "news.jsonl", records), story=name)
        mentions = (
            "MATCH (s:Sentence {story: $story})-->(d:Date) WHERE s.text = $text RETURN d.date"
        )
        return [str(row["d.date"]) for row in graph.query(mentions, {"story": name, "text": text})]

    text = "The mayor honoured the victims of the March 2 disaster."
    later = {"date": "2022-06-01", "text": text}
    assert load(story, [later]) == ["2022-03-02"]
    assert load(story, FLOOD) == load(f"{story}-whole", [*FLOOD, later]) == ["2020-03-02"]
    assert snapshot(graph, story) == snapshot(graph, f"{story}-whole")
    graph.delete(story, articles=["a", "b"])
    assert load(story, [later]) == ["2022-03-02"]


@pytest.fixture
def add_rivers(monkeypatch):
    """Install the stage that the guide for contributors gives as its example."""
    guide = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")
    stage = ModuleType("rivers")
    exec(dedent(re.search(r"(?s)```python\n(.*?)```", guide)[1]), vars(stage))
    monkeypatch.setitem(sys.modules, "tlgraph.loader.stages.rivers", stage)
    released = list(STAGES)
    yield lambda: STAGES.append(eval(re.search(r"`(Stage\(.*?)`", guide)[1], {"Stage": Stage}))
    STAGES[:] = released


def test_a_new_stage_follows_its_story_through_every_command(graph, story, tmp_path, add_rivers):
    def named():
        cypher = "MATCH (p:River {story: $story}) RETURN p.name AS name, COUNT {()-->(p)} AS count"
        return sorted((row["name"], row["count"]) for row in graph.query(cypher, {"story": story}))

    first = report(2, "The River Oke rose. The River Lind burst its banks.", id="a")
    graph.load(write_articles(tmp_path / "a.jsonl", [first]), story=story)
    add_rivers()
    graph.rank(story)
    assert named() == [("Lind", 1), ("Oke", 1)]
    second = report(5, "The River Oke fell again.", id="b")
    graph.load(write_articles(tmp_path / "b.jsonl", [second]), story=story)
    assert named() == [("Lind", 1), ("Oke", 2)]
    graph.rebuild(story)
    assert named() == [("Lind", 1), ("Oke", 2)]
    graph.delete(story, articles=["a"])
    assert named() == [("Oke", 1)]
    graph.delete(story)
    assert not snapshot(graph, story)


def test_a_new_day_and_a_focus_read_back_no_other_day(graph, story, tmp_path, monkeypatch):
    graph.load(write_articles(tmp_path / "a.jsonl", FLOOD), story=story)
    run, read = Transaction.run, []

    def noted(transaction, name, /, **parameters):
        read.extend(parameters["keys"] if name == "read/analysed" else ())
        return run(transaction, name, **parameters)

    monkeypatch.setattr(Transaction, "run", noted)
    graph.load(write_articles(tmp_path / "b.jsonl", [report(9, "The bridge held.")]), story=story)
    assert graph.rank(story, RankOptions(focus="bridge")).entries and not read
    graph.load(write_articles(tmp_path / "c.jsonl", [report(3, "The rain ended.")]), story=story)
    assert len(read) == 1
