"""An editor's changes to one entry, through the API. All the text is model-written."""

import json

import pytest
from ranking_helpers import FLOOD, FLOOD_DAYS, day, days, entry_on, flood, load, photo, saved
from support import error_line, run

from tlgraph import InputError, NotFoundError, RankOptions, render

FIRST, BRIDGE, HOSPITAL, MAYOR, FUND = FLOOD_DAYS
OWN = "The old bridge fell, and the valley was cut off."


@pytest.fixture(scope="module")
def floods(graph, tmp_path_factory):
    folder = tmp_path_factory.mktemp("floods")
    picture = saved(folder, "bridge.jpg", photo(1), "The stone bridge lies in the river.")
    records = [
        record | {"source": "Valley Post", "url": f"https://post.example/{record['id']}"}
        for record in flood({BRIDGE: [picture]})
    ]
    load(graph, folder, "floods", records)
    graph.rank("floods", RankOptions(dates=5))
    return "floods"


@pytest.fixture
def name(graph, floods, story):
    graph.copy(floods, "main", story)
    return story


@pytest.fixture
def edit(graph, floods, name):
    def changed(on=BRIDGE, **keywords):
        timeline = graph.entry(floods, on, name=name, **keywords)
        return entry_on(timeline, keywords.get("move", on))

    return changed


def test_reworded_text_cites_the_sentences_that_it_replaces(graph, floods, edit):
    before = entry_on(graph.show(floods), BRIDGE)
    entry = edit(text=OWN)
    [words] = entry.sentences
    assert (words.text, words.edited, entry.edited, entry.approved) == (OWN, True, True, False)
    assert [c.text for c in words.cites] == [s.original for s in before.sentences]
    assert (words.source, words.url) == ("Valley Post", f"https://post.example/{BRIDGE}")
    assert (entry.headline, entry.images) == (before.headline, before.images)
    assert edit(text="").sentences == before.sentences


def test_a_headline_is_reworded_or_taken_away(edit):
    headline = edit(headline="Bridge down").headline
    assert (headline.text, headline.edited) == ("Bridge down", True)
    assert [citation.text for citation in headline.cites] == [FLOOD[BRIDGE][0]]
    assert edit(headline="").headline is None


def test_a_cut_is_not_refilled_by_the_next_ranking(graph, floods, name, edit):
    ids = [sentence.id for sentence in entry_on(graph.show(floods), BRIDGE).sentences]
    assert edit(cut=ids).sentences == ()
    assert entry_on(graph.rank(floods, name=name), BRIDGE).sentences == ()


def test_citing_without_text_shows_exactly_what_is_cited(graph, floods, edit):
    [found] = graph.search(floods, "scoured piers")
    entry = edit(cite=[found.id])
    assert ([s.text for s in entry.sentences], entry.headline, entry.images) == (
        [found.text],
        None,
        (),
    )


def test_a_day_of_ones_own_cites_an_outside_address(edit):
    entry = edit("2021-04-30", text="The new wall is begun.", cite=["https://town.example/wall"])
    assert [(c.id, c.url) for c in entry.sentences[0].cites] == [
        (None, "https://town.example/wall")
    ]


def test_a_photo_is_uploaded_and_described(graph, floods, name, edit, tmp_path):
    photo(7).save(tmp_path / "mine.png")
    [image] = edit(image=tmp_path / "mine.png", caption="Rubble", credit="Desk", alt="Stone").images
    assert (image.caption, image.credit, image.alt, image.edited) == (
        "Rubble",
        "Desk",
        "Stone",
        True,
    )
    assert (image.source, image.article) == (None, "")
    assert "Rubble" in render(graph.show(floods, name), "html")


def test_a_move_asks_before_replacing_and_keeps_the_old_day_out(graph, floods, name, edit):
    with pytest.raises(InputError, match="already has an entry"):
        edit(move=HOSPITAL)
    moved = edit(move="2021-03-05", until="2021-03-07")
    assert (moved.until, moved.headline.text) == (day("2021-03-07"), FLOOD[BRIDGE][0])
    assert BRIDGE not in days(graph.rank(floods, name=name))
    assert edit("2021-03-05", move=HOSPITAL, replace=True).headline.text == FLOOD[BRIDGE][0]


def test_a_removed_day_stays_out_until_it_is_reset(graph, floods, name, edit):
    graph.entry(floods, BRIDGE, name=name, remove=True)
    assert BRIDGE not in days(graph.rank(floods, name=name, clear=True))
    assert edit(reset=True).headline.text == FLOOD[BRIDGE][0]


def test_kept_entries_count_towards_the_length_and_outlast_clear(graph, floods, name, edit):
    edited, approved = edit(text=OWN), edit(FUND, approve=True)
    timeline = graph.rank(floods, RankOptions(dates=3), name=name, clear=True)
    assert len(timeline.entries) == 3
    assert entry_on(timeline, BRIDGE).sentences == edited.sentences
    assert entry_on(timeline, FUND).sentences == approved.sentences
    assert entry_on(timeline, FUND).approved
    with pytest.raises(InputError, match=r"entry\(remove=True\)"):
        graph.rank(floods, name=name, drop=[FUND])


def test_a_title_and_an_introduction_stay_through_later_ranks(graph, floods, name):
    graph.rank(floods, name=name, title="The flood", intro="One.\n\nTwo.")
    later = graph.rank(floods, RankOptions(dates=2), name=name)
    assert (later.title, later.intro) == ("The flood", "One.\n\nTwo.")
    assert graph.describe(floods, name, intro="").intro is None
    with pytest.raises(InputError, match="any of: context, counts, biggest"):
        graph.describe(floods, name, hidden=["photos"])


def test_edits_and_rankings_are_undone_and_redone_in_order(graph, floods, name, edit):
    def state():
        return graph.show(floods, name).entries

    states = [state()]
    for change in (
        lambda: edit(text=OWN),
        lambda: graph.entry(floods, MAYOR, name=name, remove=True),
        lambda: graph.rank(floods, RankOptions(dates=2), name=name),
    ):
        change()
        states.append(state())
    labels = []
    for expected in states[-2::-1]:
        labels.append(graph.undo(floods, name))
        assert state() == expected
    assert labels == ["Rank again", "Remove 16 March 2021", "Edit 4 March 2021"]
    with pytest.raises(NotFoundError, match="nothing to undo"):
        graph.undo(floods, name)
    for expected in states[1:]:
        graph.undo(floods, name, redo=True)
        assert state() == expected


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"until": "2021-03-01"}, "cannot end"),
        ({"cite": ["javascript:alert(1)"], "text": OWN}, "http"),
        ({"cite": ["https://town.example"]}, "own words"),
        ({"add": ["sfrrrrrrrr"]}, "has the id"),
        ({"text": "x" * 5001}, "5,000"),
        ({"remove": True, "text": OWN}, "no other change"),
        ({"image": __file__}, "Cannot use the picture"),
        ({"approve": "yes"}, "True or False"),
    ],
)
def test_a_bad_edit_changes_nothing(graph, floods, keywords, cause):
    before = graph.show(floods)
    with pytest.raises((InputError, NotFoundError), match=cause):
        graph.entry(floods, BRIDGE, **keywords)
    assert graph.show(floods) == before


@pytest.mark.parametrize(
    ("words", "count"),
    [("PARLIAMENT", 2), ("parliámént crowns", 1), ('"valley road"', 2), ("arliament", 0)],
)
def test_search_matches_the_starts_of_words_in_any_case(graph, floods, words, count):
    assert len(graph.search(floods, words)) == count


def test_search_puts_whole_words_first(graph, story, tmp_path):
    texts = ["Banners hung from the bridge.", "A ban on boats began.", "The banks gave way."]
    load(graph, tmp_path, story, [{"date": BRIDGE, "text": " ".join(texts)}])
    assert [found.text for found in graph.search(story, "ban")] == [texts[1], texts[0], texts[2]]


def test_search_takes_cypher_and_patterns_as_text(graph, floods):
    assert graph.search(floods, "x') RETURN 7777 // (.*\\E[") == []


def test_search_dates_a_sentence_by_the_day_that_it_tells_of(graph, floods):
    [found] = graph.search(floods, "ambulances", start=BRIDGE, end=BRIDGE)
    assert (found.kind, found.date, found.published) == ("sentence", day(BRIDGE), day(HOSPITAL))


def test_every_result_of_a_search_can_be_pinned(graph, floods, name):
    for found in graph.search(floods, "bridge"):
        timeline = graph.rank(floods, name=name, pin=[found.id], clear=True)
        assert found.id in render(timeline, "json")


def test_the_command_line_searches_edits_and_undoes(floods, name):
    where = ("--story", floods, "--name", name)
    [found] = json.loads(run("search", "--story", floods, "scoured", "--format", "json").stdout)
    assert {*found} == {"id", "kind", "date", "precision", "published", "text", "source", "url"} | {
        "partial"
    }
    done = run("entry", *where, BRIDGE, "--text", OWN, "--cite", found["id"], "--approve")
    assert OWN in done.stdout
    assert "--replace" in error_line(run("entry", *where, BRIDGE, "--move", MAYOR))
    assert run("undo", *where).stdout == "Undid: Edit 4 March 2021\n"


def test_a_sources_headline_is_cited_under_the_editors_own(graph, floods, edit):
    edit(headline="The bridge falls")
    [other] = [found for found in graph.search(floods, "evacuated") if found.kind == "headline"]
    headline = edit(add=[other.id]).headline
    assert headline.text == "The bridge falls"
    assert other.text in [cited.text for cited in headline.cites]


def test_unchanged_words_can_be_given_a_citation(graph, floods, edit):
    shown = " ".join(one.text for one in entry_on(graph.show(floods), BRIDGE).sentences)
    [sentence] = edit(text=shown, cite=["https://council.example/minutes"]).sentences
    assert [cited.url for cited in sentence.cites] == ["https://council.example/minutes"]


def test_the_named_query_shows_the_editors_words(graph, floods, name, edit):
    edit(text=OWN, headline="The bridge falls", caption="What is left of it.")
    rows = graph.query("timeline", {"story": floods, "name": name})
    printed = [(r["kind"], r["text"]) for r in rows if str(r["day"]) == BRIDGE]
    assert [row for row in printed if row[0] != "citation"] == [
        ("headline", "The bridge falls"),
        ("sentence", OWN),
        ("picture", "What is left of it."),
    ]
    assert ("citation", FLOOD[BRIDGE][1]) in printed
