"""Figures over time, the notes on revised ones, and the fact-checker's sheet."""

import json

import pytest
from ferry import EARLY, LATER, RESIGNATION, SINKING, load_ferry
from ranking_helpers import entry_on
from support import run, write_articles

from tlgraph import NotFoundError, RankOptions, render
from tlgraph.output.formats import FORMATS

NOTE = "The count given here as 140 was later revised to 120."


@pytest.fixture
def ferry(graph, story, tmp_path):
    load_ferry(graph, tmp_path, story)
    graph.rank(story, pin=[toll(graph, story)])
    return story


def toll(graph, story):
    return graph.search(story, "killing 140")[0].id


def notes(timeline):
    return [note.text for note in entry_on(timeline, SINKING).notes]


def found(graph, story, kind):
    return {str(one.date): one for one in graph.check(story) if one.kind == kind}


def test_figures_tell_a_revision_and_every_output_notes_it(graph, ferry):
    [killed, *_] = json.loads(run("figures", "--story", ferry, "killed", "--format", "json").stdout)
    assert [(one["value"], one["revises"]) for one in killed["points"]] == [(140, None), (120, 140)]
    assert all(graph.article(ferry, one["id"]).quoted == one["text"] for one in killed["points"])
    assert "140 (revised later)" in run("figures", "--story", ferry, "killed").stdout

    timeline = graph.show(ferry)
    assert [one for one in FORMATS if NOTE not in render(timeline, one)] == []
    assert "Source: Island Wire, 12 May 2022" in render(timeline, "markdown")
    assert not any("140" in s.before + s.after for e in timeline.entries for s in e.sentences)
    assert "down to 120" in found(graph, ferry, "superseded")[SINKING].evidence[0].text
    assert notes(graph.rank(ferry, RankOptions(published_to="2022-05-10"))) == []

    assert (
        "<circle"
        in render(graph.describe(ferry, charted=killed["name"]), "html").partition('id="figure"')[2]
    )
    with pytest.raises(NotFoundError, match="follows no figure"):
        graph.describe(ferry, charted="unicorns")


def test_a_draft_prefers_the_settled_figure(graph, story, tmp_path):
    again = "A night ferry sank off Skerry Point on 2 May, killing 120 people, officials said."
    more = {"date": "2022-05-17", "source": "Quay Post", "text": again}
    load_ferry(graph, tmp_path, story, [*EARLY, *LATER, more])
    entry = entry_on(graph.rank(story, RankOptions(sentences=1)), SINKING)
    assert "120" in entry.sentences[0].text and not entry.notes


def test_a_note_is_reworded_or_cut_for_good_and_goes_with_its_figure(graph, ferry, tmp_path):
    assert notes(graph.entry(ferry, SINKING, text="A ferry sinks, killing 140.")) == [NOTE]
    assert notes(graph.entry(ferry, SINKING, text="A ferry sinks.")) == []
    assert notes(graph.entry(ferry, SINKING, text="A ferry sinks, and 140 die.")) == [NOTE]
    assert notes(graph.entry(ferry, SINKING, note="")) == notes(graph.rank(ferry)) == []
    assert not graph.changes(ferry).noted
    assert "No note says so" in found(graph, ferry, "superseded")[SINKING].message
    graph.undo(ferry)

    assert notes(graph.entry(ferry, SINKING, reset=True)) == [NOTE]
    graph.entry(ferry, SINKING, note="Police dispute this.")
    assert not found(graph, ferry, "superseded")[SINKING].noted
    assert (
        "no longer prints"
        in entry_on(graph.entry(ferry, SINKING, text="It sinks."), SINKING).doubts[0]
    )
    graph.entry(ferry, SINKING, text="", note="The toll was 120.")
    graph.export(ferry, tmp_path / "export")
    graph.load(tmp_path / "export", story=f"{ferry} again")
    assert notes(graph.rank(f"{ferry} again")) == ["The toll was 120."]
    graph.delete(ferry, articles=["I12"])
    [note] = entry_on(graph.rank(ferry), SINKING).notes
    assert (note.text, note.cites) == ("The toll was 120.", ())


@pytest.mark.parametrize("verdict", ["accept", "dismiss"])
def test_a_new_note_for_an_editors_entry_waits(graph, story, tmp_path, verdict):
    load_ferry(graph, tmp_path, story, EARLY)
    assert notes(graph.rank(story, pin=[toll(graph, story)])) == []
    graph.copy(story, "main", "draft")
    graph.entry(story, SINKING, approve=True)
    write_articles(tmp_path / "articles.jsonl", [*EARLY, *LATER])
    graph.update(story)
    assert notes(graph.show(story, "draft")) == [NOTE]
    graph.entry(story, SINKING, remove=True)
    assert notes(graph.entry(story, SINKING)) == []
    assert notes(graph.entry(story, SINKING, headline="A ferry sinks", approve=True)) == []

    [waiting] = [one for one in graph.changes(story).waiting if one.kind == "noted"]
    assert waiting.notes[0].text == NOTE
    assert not graph.changes(story, **{verdict: waiting.id}).noted
    timeline = graph.rank(story)
    assert notes(timeline) == [NOTE] * (verdict == "accept") and not graph.changes(story).noted
    assert entry_on(timeline, SINKING).approved == (verdict == "dismiss")


def test_invented_words_get_no_source_until_cited_or_approved(graph, ferry):
    def is_sourced(timeline):
        own = type(timeline)(**vars(timeline) | {"entries": (entry_on(timeline, RESIGNATION),)})
        pages = [render(own, one) for one in ("html", "markdown", "timelinejs", "csv", "table")]
        [verdict] = {"Source:" in page or "Sources:" in page for page in pages}
        return verdict

    cite = [graph.search(ferry, "Marsh resigned")[0].id]
    assert is_sourced(graph.entry(ferry, RESIGNATION, text="Helen Marsh resigns.", cite=cite))
    typed = graph.entry(ferry, RESIGNATION, text="Helen Marsh resigns after 120 deaths.")
    assert not is_sourced(typed) and entry_on(typed, RESIGNATION).sentences[0].unsupported == (
        "120",
    )
    done = run("check", "--story", ferry)
    assert done.returncode == 0 and "unsupported: No cited article has “120”" in done.stdout
    assert "cannot tell what is true" in done.stdout

    assert is_sourced(graph.entry(ferry, RESIGNATION, approve=True))
    assert not is_sourced(graph.entry(ferry, RESIGNATION, approve=False))
    assert is_sourced(
        graph.entry(ferry, RESIGNATION, add=[graph.search(ferry, "In all 120")[0].id])
    )
    assert found(graph, ferry, "unsupported") == {}


def test_the_sheet_finds_a_wrong_day_a_lone_source_and_a_denial(graph, ferry, tmp_path):
    assert found(graph, ferry, "wrong-day") == found(graph, ferry, "disputed") == {}
    assert "Only one report" in found(graph, ferry, "one-source")["2022-05-05"].message
    graph.entry(ferry, "2022-05-05", move="2022-05-20")
    assert "5 May 2022" in found(graph, ferry, "wrong-day")["2022-05-20"].message

    denial = "The coastguard denied reports that divers had reached the wreck of the night ferry."
    more = {"date": "2022-05-04", "source": "Quay Post", "text": denial}
    load_ferry(graph, tmp_path, ferry, [*EARLY, *LATER, more])
    assert [one.text for one in found(graph, ferry, "disputed")["2022-05-03"].evidence] == [denial]
