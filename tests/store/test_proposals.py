"""An assistant's proposals wait until a person settles them, and desk notes stay private."""

import json

import pytest
from ferry import RESIGNATION, SINKING, load_ferry, passage
from ranking_helpers import days, entry_on, photo
from support import run, write_articles

from tlgraph import InputError, NotFoundError, RankOptions, TLGraphError, render
from tlgraph.cypher import named_queries

WORDS = "Transport Minister Helen Marsh resigns over the sinking of the night ferry."
ARRESTS = "2022-05-05"
SECRET = "Ring the harbour master"


@pytest.fixture
def ferry(graph, story, tmp_path):
    load_ferry(graph, tmp_path, story)
    graph.rank(story, RankOptions(dates=2), pin=[SINKING, RESIGNATION])
    return story


@pytest.fixture
def propose(graph, ferry):
    def made(day=RESIGNATION, text=WORDS, cited="Marsh resigned", **rest):
        return graph.propose(ferry, day, text, [passage(graph, ferry, cited)], **rest)

    return made


def words(graph, story, day=RESIGNATION):
    return entry_on(graph.show(story), day).sentences[0]


def test_a_proposal_prints_only_once_it_is_accepted_and_says_who_wrote_it(graph, ferry, propose):
    before, history = graph.show(ferry), graph.desk(ferry).history
    made = propose(headline="Minister quits", reason="It lacked her role")
    assert (graph.show(ferry), graph.desk(ferry).history) == (before, history)
    listed = run("changes", "--story", ferry).stdout.partition("Proposed by an assistant")[2]
    for part in (made.id, f"new: {WORDS}", "now: ", "why: It lacked", "cites: Marsh resigned"):
        assert part in listed
    [waiting] = json.loads(run("changes", "--story", ferry, "--format", "json").stdout)["proposed"]
    assert (waiting["id"], waiting["before"]["id"]) == (made.id, before.entries[1].id)

    run("changes", "--story", ferry, "--accept", made.id)
    entry = json.loads(render(graph.show(ferry), "json"))["entries"][1]
    assert (entry["id"], entry["approved"]) == (before.entries[1].id, False)
    assert [
        (one["text"], one["written_by"]) for one in (entry["headline"], *entry["sentences"])
    ] == [
        ("Minister quits", "assistant"),
        (WORDS, "assistant"),
    ]
    assert words(graph, ferry, SINKING).written_by is None

    assert "assistant's words" in run("show", "--story", ferry).stdout
    page = render(graph.show(ferry), "html")
    assert "An AI assistant wrote some" in page and "the editors’ own" not in page
    assert "assistant’s sentence" in render(graph.check_sheet(ferry), "csv")

    graph.entry(ferry, RESIGNATION, text="Helen Marsh resigns.")
    assert words(graph, ferry).written_by == "assistant and editor"
    graph.undo(ferry)
    graph.undo(ferry)
    assert graph.show(ferry) == before
    assert [one.id for one in graph.changes(ferry).proposed] == [made.id]


def test_the_check_lets_an_assistant_mend_its_words(graph, ferry, propose):
    first = propose(text="Helen Marsh resigns after 17 days.")
    assert "“17”" in next(one.message for one in first.findings if one.kind == "unsupported")
    assert "“17”" in graph.changes(ferry).proposed[0].findings[0]
    assert "unsupported" not in [one.kind for one in propose().findings]
    assert [one.sentences[0].text for one in graph.changes(ferry).proposed] == [WORDS]
    with pytest.raises(NotFoundError, match="is waiting"):
        graph.changes(ferry, accept=[first.id])


def test_words_that_cite_two_articles_do_not_rest_on_one(graph, ferry):
    cites = [passage(graph, ferry, cited) for cited in ("Marsh resigned", "counted twice")]
    assert entry_on(graph.show(ferry), RESIGNATION).reports.articles == 1
    made = graph.propose(ferry, RESIGNATION, WORDS, cites)
    assert [one.message for one in made.findings] == [
        "Reports of this were found only in Island Wire."
    ]
    graph.changes(ferry, accept=[made.id])
    assert entry_on(graph.show(ferry), RESIGNATION).reports is None


def test_evidence_from_another_day_can_be_read_and_cited_again(graph, ferry, propose):
    propose(cited="inquiry into")
    [cited] = graph.changes(ferry).proposed[0].evidence
    assert graph.article(ferry, cited.id, "main").quoted == cited.text
    graph.propose(ferry, RESIGNATION, "An inquiry follows.", [cited.id])
    assert graph.changes(ferry).proposed[0].evidence == (cited,)


def test_a_new_entry_and_a_removal_outlast_updates_and_exports(graph, ferry, propose, tmp_path):
    new = propose(ARRESTS, "Police arrest three managers.", "Police arrested")
    removal = graph.propose(ferry, SINKING, remove=True, reason="A repeat")
    dismissed = propose()
    more = [{"date": "2022-05-20", "text": "The ferry inquiry heard the captain on Friday."}]
    graph.load(write_articles(tmp_path / "more.jsonl", more), story=ferry)
    graph.update(ferry)
    graph.export(ferry, tmp_path / "export")
    graph.load(tmp_path / "export", story=(copy := f"{ferry}-copy"))
    before = words(graph, copy)
    left = graph.changes(copy, accept=[new.id, removal.id], dismiss=[dismissed.id])
    assert not left.proposed and words(graph, copy) == before
    assert days(graph.rank(copy, RankOptions(dates=2))) == [ARRESTS, RESIGNATION]
    assert [str(one.period) for one in graph.desk(copy).taken_out] == [SINKING]


def test_accepting_loses_nothing_that_an_editor_did_meanwhile(graph, ferry, propose, tmp_path):
    made = propose()
    photo(1).save(tmp_path / "own.png")
    graph.entry(ferry, RESIGNATION, image=tmp_path / "own.png", note="Ours.", desk_notes=SECRET)
    graph.entry(ferry, RESIGNATION, text="She went.", approve=True)
    with pytest.raises(TLGraphError, match="since this was proposed"):
        graph.changes(ferry, accept=[made.id])
    graph.changes(ferry, accept=[made.id], replace=True)
    entry = entry_on(graph.show(ferry), RESIGNATION)
    assert (entry.sentences[0].text, entry.notes[0].text, entry.approved) == (WORDS, "Ours.", False)
    assert len(entry.images) == 1 and graph.desk(ferry).states[entry.id].desk_notes == SECRET

    graph.changes(ferry, accept=[graph.propose(ferry, entry.id, keep_photo=False).id])
    assert entry_on(graph.show(ferry), RESIGNATION).images == ()


def test_a_proposal_brings_back_nothing_that_an_editor_took_away(graph, ferry, propose, tmp_path):
    photo(1).save(tmp_path / "own.png")
    draft = entry_on(graph.show(ferry), RESIGNATION)
    graph.entry(ferry, RESIGNATION, headline="A libel", image=tmp_path / "own.png", note="Ours.")
    made = propose()
    graph.undo(ferry)
    [shown] = graph.changes(ferry).proposed
    graph.changes(ferry, accept=[made.id])
    for entry in (shown, entry_on(graph.show(ferry), RESIGNATION)):
        assert (entry.headline, entry.images, entry.notes) == (draft.headline, (), ())
        assert [one.text for one in entry.sentences] == [WORDS]


@pytest.mark.parametrize(
    ("edit", "warning"),
    [
        ({"move": "2022-05-10"}, "has taken this day out"),
        ({"remove": True}, "has taken this day out"),
        ({"approve": True}, "is approved as it stands"),
        ({"add": ["https://example.org/proof"]}, "drops an outside address"),
    ],
)
def test_a_proposal_overrules_no_editor_unasked(graph, ferry, propose, edit, warning):
    graph.entry(ferry, RESIGNATION, text="She went.")
    made = propose()
    graph.entry(ferry, RESIGNATION, **edit)
    assert warning in run("changes", "--story", ferry).stdout
    with pytest.raises(TLGraphError, match="since this was proposed"):
        graph.changes(ferry, accept=[made.id])


def test_a_removal_is_of_one_entry_and_a_citation_of_a_chosen_outlet(graph, ferry, propose):
    graph.propose(ferry, SINKING, remove=True, reason="Minor")
    graph.entry(ferry, SINKING, remove=True)
    graph.entry(ferry, SINKING, text="Another event.")
    assert graph.changes(ferry).proposed == ()
    graph.set_aside(ferry, "Q5")
    graph.rank(ferry, RankOptions(without_sources=["Island Wire"]), clear=True)
    for cited in ("Marsh resigned", "Police arrested"):
        with pytest.raises(InputError, match="Cite another"):
            propose(cited=cited)


def test_a_deleted_article_leaves_a_waiting_proposal(graph, ferry, propose):
    propose(ARRESTS, "Three managers are held.", "Police arrested")
    graph.delete(ferry, articles=["Q5"])
    [waiting] = graph.changes(ferry).proposed
    assert waiting.evidence == () and "Police arrested" not in repr(waiting)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"text": WORDS}, "New words need"),
        ({"headline": "Minister quits"}, "New words need"),
        ({"text": WORDS, "cites": ["https://example.org/"]}, "ids of passages"),
        ({"remove": True}, "takes a `reason`"),
        ({}, "like that already"),
    ],
)
def test_a_faulty_proposal_is_refused(graph, egypt, asked, message):
    timeline = graph.rank(egypt, RankOptions(dates=2), name="proposals")
    with pytest.raises(InputError, match=message):
        graph.propose(egypt, timeline.entries[0].date, name="proposals", **asked)
    assert graph.changes(egypt, "proposals").proposed == ()
    graph.delete(egypt, name="proposals")


def test_desk_notes_last_and_stay_private(graph, ferry, tmp_path):
    graph.entry(ferry, SINKING, approve=True)
    with pytest.raises(NotFoundError, match="to keep notes on"):
        graph.entry(ferry, ARRESTS, desk_notes=SECRET)
    graph.entry(ferry, ARRESTS)
    for day in (SINKING, ARRESTS):
        run("entry", "--story", ferry, day, "--desk-notes", f"{SECRET}\n\nand the police")
    graph.entry(ferry, ARRESTS, reset=True)
    timeline = graph.rank(ferry, RankOptions(dates=1), clear=True)
    assert [(str(e.period), e.approved, e.edited) for e in timeline.entries] == [
        (SINKING, True, False),
        (ARRESTS, False, False),
    ]
    public = [timeline, graph.changes(ferry), graph.check(ferry), graph.explain(ferry, ARRESTS)]
    public += [graph.query(name, {"story": ferry}) for name in named_queries()]
    assert SECRET not in repr(public)

    graph.export(ferry, tmp_path / "export")
    graph.load(tmp_path / "export", story=f"{ferry}-copy")
    states = graph.desk(f"{ferry}-copy").states.values()
    assert [one.desk_notes for one in states] == [f"{SECRET}\nand the police"] * 2
