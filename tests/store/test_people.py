"""Who is named and quoted, and what editors decide about them."""

import json

import pytest
from ferry import EARLY, LATER, RESIGNATION, load_ferry
from ranking_helpers import days, entry_on
from support import error_line, run, write_articles

from tlgraph import InputError, RankOptions, render


@pytest.fixture
def ferry(graph, story, tmp_path):
    return load_ferry(graph, tmp_path, story)


def names(graph, story):
    return {one.name: one for one in graph.people(story) if one.kind == "person"}


def opening(timeline):
    return entry_on(timeline, RESIGNATION).sentences[0]


def test_people_are_listed_with_what_they_did_and_said(graph, ferry):
    people = names(graph, ferry)
    assert {"Helen Marsh", "Thomas Marsh", "Daniel Okafor"} <= people.keys()
    assert people["Helen Marsh"].role == "Transport Minister"
    [helen] = graph.people(ferry, "helen  MARSH")
    said = [(str(one.date), one.source, one.text) for one in helen.passages if one.said]
    assert said == [
        ("2022-05-02", "Quay Post", '"We will find out why the ferry sank," Marsh said.')
    ]
    assert not any("bow door" in one.text for one in helen.passages)
    assert all(graph.article(ferry, one.id).quoted == one.text for one in helen.passages)

    done = run("people", "--story", ferry, "Marsh")
    assert "Marsh resigned" in done.stdout and "Thomas Marsh" in done.stderr
    assert "nobody called 'Ada'" in error_line(run("people", "--story", ferry, "Ada"))
    rows = graph.query("person-events", {"story": ferry, "words": "helen"})
    assert RESIGNATION in [str(row["day"]) for row in rows]


def test_a_focus_on_a_name_means_that_person(graph, ferry):
    assert days(graph.rank(ferry, RankOptions(focus="Thomas Marsh"))) == ["2022-05-03"]


def test_an_entry_gives_the_full_name_and_follows_a_renaming(graph, ferry):
    [found] = graph.search(ferry, "Marsh resigned")
    first = opening(graph.rank(ferry, RankOptions(headlines=0), pin=[found.id]))
    assert first.text.startswith("[Helen Marsh] resigned") and first.original == found.text
    graph.copy(ferry, "main", "approved")
    graph.entry(ferry, RESIGNATION, name="approved", approve=True)
    graph.entry(ferry, RESIGNATION, name="approved", remove=True)

    graph.rename_people(ferry, "Helen Marsh", "Helena Marsh")
    assert opening(graph.show(ferry)).text.startswith("[Helena Marsh] resigned")
    approved = graph.entry(ferry, RESIGNATION, name="approved")
    assert opening(approved).text == first.text
    assert "square brackets" in entry_on(approved, RESIGNATION).doubts[0]


def test_merging_splitting_and_renaming_last(graph, story, tmp_path):
    load_ferry(graph, tmp_path, story, EARLY)
    name = "Daniel <b>Okafor</b>"
    done = run(
        "people", "--story", story, "Daniel Okafor", "Dan Okafor", "--as", name, "--format", "json"
    )
    assert [one["mentions"] for one in json.loads(done.stdout) if one["name"] == name] == [2]

    write_articles(tmp_path / "articles.jsonl", [*EARLY, *LATER])
    graph.update(story)
    graph.export(story, tmp_path / "export")
    graph.delete(story)
    graph.load(tmp_path / "export", story=story)
    assert names(graph, story)[name].mentions == 3

    graph.split_person(story, name, "dan okafor")
    graph.rebuild(story)
    assert [names(graph, story)[one].mentions for one in (name, "Dan Okafor")] == [2, 1]
    graph.rename_people(story, [name, "Dan Okafor"], "")
    assert "Daniel Okafor" in names(graph, story)
    with pytest.raises(InputError, match="could be several: Helen Marsh, Thomas Marsh"):
        graph.rename_people(story, "Marsh", "Anyone")


def test_the_page_has_people_only_if_the_editor_chooses(graph, ferry):
    [found] = graph.search(ferry, "Marsh resigned")
    assert "whos-who" not in render(graph.rank(ferry, pin=[found.id]), "html")
    graph.describe(ferry, additions=["whos_who"])
    timeline = graph.rank(ferry)
    assert {one.name: one.days for one in timeline.people}["Helen Marsh"][-1] == RESIGNATION
    page = render(timeline, "html")
    assert 'id="whos-who"' in page and 'id="person"' not in page
