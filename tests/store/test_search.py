"""Searching by words, questions, days, outlets and people. All the text is model-written."""

import json

import pytest
from ferry import RESIGNATION, load_ferry
from ranking_helpers import load
from support import error_line, run

from tlgraph import InputError, NotFoundError


@pytest.fixture(scope="module")
def ferry(graph, tmp_path_factory):
    return load_ferry(graph, tmp_path_factory.mktemp("searched"), "searched")


@pytest.fixture
def finder(graph, story, tmp_path):
    """Load an article a day, and return what gives the places of those that a search finds."""

    def loaded(*texts, **fields):
        records = [
            {"date": f"2021-03-{day:02}", "text": text} | fields
            for day, text in enumerate(texts, 1)
        ]
        load(graph, tmp_path, story, records)
        return lambda words: [texts.index(one.text) for one in graph.search(story, words)]

    return loaded


def test_words_are_found_by_their_stems_and_beginnings(finder):
    find = finder(
        "The mayor's resignation was a shock.",
        "Rescuers found the boys in the cave.",
        "Wałęsa evacuated the café.",
        "The cat was to be or not to be fed.",
    )
    assert find("resigned") == find("RESIGNS") == find("resignati") == [0]
    assert find("When did the rescuers find the boys?") == [1]
    assert find("walesa cafe evacuat") == find('"the cafe"') == [2]
    assert find('"to be or not"') == find("or not") == [3]
    assert find("catastrophe") == find('"boys found"') == []


@pytest.mark.parametrize(
    ("language", "texts", "searches"),
    [
        (
            "zh",
            ["渡轮今天全部停航。", "大桥已经倒塌。"],
            ["停航", "轮", '"全部停航"', "渡轮为什么停航？"],
        ),
        ("en", ["The ferry 天星小輪號 is back.", "The bridge is shut."], ["小輪", '"星小輪"']),
        (
            "fr",
            ["Le maire a été arrêté au port.", "Le pont est fermé."],
            ["arrete", '"a ete arrete"', "Pourquoi ont-ils arrêté les maires ?"],
        ),
    ],
)
def test_other_languages_and_scripts_are_searched(finder, language, texts, searches):
    find = finder(*texts, language=language)
    assert [find(words) for words in searches] == [[0]] * len(searches)


def test_without_a_full_match_the_rarest_words_come_first(graph, story, finder):
    find = finder("The ferry left.", "The ferry sank.", "A ferry came.", "An anchor was lost.")
    assert find("ferry anchor")[0] == 3 and len(find("ferry anchor")) == 4
    assert all(one.partial for one in graph.search(story, "ferry anchor"))
    assert [one.partial for one in graph.search(story, "ferry sank")] == [False]
    asked = graph.search(story, "Which ferry sank?", limit=2)
    assert [one.partial for one in asked] == [False, True]
    assert find('"ferry sank" anchor') == [1]

    done = run("search", "--story", story, "ferry", "anchor")
    assert "Nothing has all the words" in done.stderr
    assert "Nothing has all" not in run("search", "--story", story, "ferry").stderr


def test_near_copies_come_after_other_results(finder):
    copy = "The old ferry sank in a heavy storm off the northern cape, {} said."
    find = finder(*map(copy.format, ("police", "officials", "pilots")), "A new ferry is on order.")
    assert 3 in find("ferry")[:2] and len(find("ferry")) == 4


def test_a_search_follows_a_later_load(finder):
    assert finder("The ferry left.")("anchor") == []
    assert finder("The ferry left.", "An anchor was lost.")("anchor") == [1]


def test_a_name_finds_its_aliases(graph, ferry):
    [found] = graph.search(ferry, "Helen Marsh resigned")
    assert "Helen" not in found.text and not found.partial
    assert found in graph.search(ferry, person="helen marsh")
    assert found not in graph.search(ferry, person="Thomas Marsh")


def test_days_or_an_outlet_need_no_words(graph, ferry):
    found = graph.search(ferry, start=RESIGNATION, end=RESIGNATION)
    assert {str(one.date) for one in found} == {RESIGNATION} and "resign" in found[0].text
    assert {one.source for one in graph.search(ferry, outlet="quay post")} == {"Quay Post"}


def test_the_most_reported_event_comes_first(graph, story, tmp_path):
    texts = [
        "A baker won the village prize for her plum cake.",
        "The harbour bridge collapsed into the river during a storm, police said.",
        "Engineers were stunned when a storm collapsed the harbour bridge.",
        "Two lorries fell as the harbour bridge collapsed in the storm.",
    ]
    records = [
        {"date": "2021-03-01", "text": text, "source": f"Paper {number}"}
        for number, text in enumerate(texts)
    ]
    load(graph, tmp_path, story, records)
    first, second, *_ = graph.search(story, start="2021-03")
    assert "bridge" in first.text and "baker" in second.text


@pytest.mark.parametrize("asked", [{"words": "ferry"}, {"words": "ferry zebra"}, {"end": "2030"}])
def test_a_larger_limit_only_adds_results_whose_ids_work(graph, ferry, asked):
    everything = graph.search(ferry, **asked, limit=1000)
    assert len({one.id for one in everything}) == len(everything) > 5
    assert all(graph.search(ferry, **asked, limit=n) == everything[:n] for n in (1, 2, 5))
    assert all(graph.article(ferry, one.id).quoted == one.text for one in everything)


def test_the_command_gives_the_same_results(graph, ferry):
    flags = ("--outlet", "Quay Post", "--person", "Helen Marsh", "--format", "json")
    printed = json.loads(run("search", "--story", ferry, *flags).stdout)
    found = graph.search(ferry, outlet="Quay Post", person="Helen Marsh")
    assert found and [one["id"] for one in printed] == [one.id for one in found]
    assert "tlgraph people" in error_line(run("search", "--story", ferry, "--person", "Ada"))


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"words": " ?! "}, "Give words, days"),
        ({"words": "x" * 501}, "at most 500"),
        ({"outlet": "Daily Nowhere"}, "Its outlets: .*Quay Post"),
        ({"outlet": 3}, "must be text"),
        ({"person": "Ada"}, "nobody called 'Ada'"),
    ],
)
def test_a_bad_search_says_what_to_try(graph, ferry, asked, cause):
    with pytest.raises((InputError, NotFoundError), match=cause):
        graph.search(ferry, **asked)


def test_a_day_alone_gives_its_own_reports_before_later_mentions(graph, egypt):
    found = graph.search(egypt, start="2011-01-25", end="2011-01-25")
    late = [(one.published - one.date).days > 2 for one in found]
    assert late == sorted(late) and {*late} == {False, True}
