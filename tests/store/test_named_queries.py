"""The named queries, on a copy of the sample story."""

import json
import re
import shlex
from collections import Counter
from datetime import date
from itertools import pairwise

import neo4j
import pytest
from ferry import load_ferry
from ranking_helpers import photo, saved
from support import ROOT, SAMPLE, run, sample_records, write_articles

from tlgraph import RankOptions, render
from tlgraph.cypher import named_queries
from tlgraph.graph.server.local import LocalServer

STORY = "queried"
QUERIES = named_queries()
DRAWINGS = ("timeline-graph", "timeline-entries", "reference-graph", "day-subgraph")
DRAWINGS += ("people-graph", "figure-graph", "group-graph")
UPRISING, CAMELS, RESIGNATION = date(2011, 1, 25), date(2011, 2, 2), date(2011, 2, 11)
RESIGNED = "President Hosni Mubarak resigned on Friday"


@pytest.fixture(scope="module")
def timeline(graph):
    graph.load(SAMPLE, story=STORY)
    graph.rank(STORY, RankOptions(dates=3), name="short")
    yield graph.rank(STORY, RankOptions(dates=10))
    graph.delete(STORY)


@pytest.fixture(scope="module")
def ferry(graph, tmp_path_factory):
    """The sample follows no count, and this story does."""
    yield load_ferry(graph, tmp_path_factory.mktemp("ferry"), "queried ferry")
    graph.delete("queried ferry")


@pytest.fixture
def ask(graph, timeline, ferry):
    def rows(query, **parameters):
        return graph.query(query, {"story": ferry if "figure" in query else STORY} | parameters)

    return rows


@pytest.fixture
def draw(home, timeline, ferry):
    """The nodes and relationships that a query gives Browser."""
    server = LocalServer(home)

    def drawn(query, **given):
        parameters = dict.fromkeys(("name", "day", "words", "limit"))
        parameters |= {"story": ferry if "figure" in query else STORY} | given
        return driver.execute_query(
            QUERIES[query], parameters, result_transformer_=neo4j.Result.graph
        )

    with neo4j.GraphDatabase.driver(server.start().uri, auth=("neo4j", server.password)) as driver:
        yield drawn


def column(rows, name):
    return [row[name] for row in rows]


def items_of(entry):
    return [*filter(None, [entry.headline]), *entry.sentences, *entry.images]


def days_of(drawing):
    return {node["date"].to_native() for node in drawing.nodes if "Date" in node.labels}


@pytest.mark.parametrize("name", QUERIES)
def test_the_story_alone_gives_plain_rows(ask, name):
    rows = ask(name)
    assert rows
    if name not in DRAWINGS:
        assert not [v for row in rows for v in row.values() if isinstance(v, bytes | dict)]


@pytest.mark.parametrize("name", QUERIES)
def test_the_examples_work_and_the_docs_list_the_query(ask, name):
    _, command, browser, *code = QUERIES[name].splitlines()
    words = shlex.split(command)
    assert words[:4] == ["//", "tlgraph", "query", name]
    example = dict(word.split("=") for word in words[5::2] if not word.startswith("story="))
    # Browser sends every number as a float.
    assert ask(name, **{key: float(v) if v.isdigit() else v for key, v in example.items()})
    assert browser.startswith("// :param {")
    assert set(re.findall(r"(\w+): ", browser)) == set(re.findall(r"\$(\w+)", "\n".join(code)))
    assert f"`{name}`" in (ROOT / "docs/graph.md").read_text(encoding="utf-8")


def test_the_command_line_lists_and_runs_them(timeline):
    assert column(json.loads(run("query", "--list", "--format", "json").stdout), "name") == [
        *QUERIES
    ]
    done = run("query", "search", "--param", f"story={STORY}", "--param", "words=846")
    assert "846 people" in done.stdout


def test_timeline(ask, timeline):
    assert [(row["day"], row["text"], row["article"]) for row in ask("timeline")] == [
        (entry.date, text, item.article)
        for entry in timeline.entries
        for item in items_of(entry)
        for text in [vars(item).get("original") or vars(item).get("text") or item.caption]
    ]
    assert len(set(column(ask("timeline", name="short"), "day"))) == 3


def test_saved_timelines(ask):
    rows = ask("saved-timelines")
    assert [(row["name"], row["days"]) for row in rows] == [("main", 10), ("short", 3)]


def test_top_days(ask, timeline):
    best = min(timeline.entries, key=lambda entry: entry.rank)
    rows = ask("top-days", limit=30)
    assert column(rows, "rank") == list(range(1, 31))
    assert (rows[0]["day"], rows[0]["score"]) == (best.date, 1)
    assert {row["day"] for row in rows if row["selected"]} == {e.date for e in timeline.entries}
    (resignation,) = (row for row in rows if row["day"] == RESIGNATION)
    assert (resignation["articles"], resignation["references"]) == (2, 20)
    assert ask("referring-days")[0]["day"] == best.date


def test_what_refers_to_a_day(ask):
    days = ask("referring-days", day="2011-02-02")
    assert column(days, "days_later") == [1, 5, 9, 76, 365]
    sentences = ask("referring-sentences", day="2011-02-02")
    assert column(sentences, "published") == [*column(days, "referred_to_on")[::-1], CAMELS]
    assert sentences[0]["text"].endswith("the camel battle of February 2, 2011.")
    assert ask("referring-days", day="1999-01-01") == []


def test_reference_chains(ask):
    stored = ask(
        "MATCH (a:Date {story: $story})-[r:REFERS_TO]->(b) RETURN b.date, a.date, r.frequency"
    )
    frequency = {(row["b.date"], row["a.date"]): row["r.frequency"] for row in stored}
    rows = ask("reference-chains", days=1000)
    for row in rows:
        assert row["chain"] == sorted(set(row["chain"]))
        assert row["days"] == len(row["chain"])
        assert row["references"] == sum(frequency[link] for link in pairwise(row["chain"]))
    assert len({row["chain"][-1] for row in rows}) == len(rows)
    weakest_first = sorted(frequency, key=lambda link: (frequency[link], link[0]))
    strongest = {later: earlier for earlier, later in weakest_first if earlier < later}
    links = {link for row in rows for link in pairwise(row["chain"])}
    assert links == {(earlier, later) for later, earlier in strongest.items()}
    assert (UPRISING, date(2011, 1, 26)) in links


def test_timeline_graph(draw, timeline):
    drawing = draw("timeline-graph")
    assert days_of(drawing) == {entry.date for entry in timeline.entries}
    types = Counter(edge.type for edge in drawing.relationships)
    assert types["SUMMARIZED_BY"] == sum(len(items_of(entry)) for entry in timeline.entries)
    assert 0 < types["REFERS_TO"] <= 2 * len(timeline.entries)


@pytest.mark.parametrize("query", ["timeline-graph", "timeline-entries"])
def test_a_drawing_has_its_own_timelines_ranks_and_order(graph, draw, query):
    short, drawing = graph.show(STORY, "short").entries, draw(query, name="short")
    entries = [node for node in drawing.nodes if "Entry" in node.labels]
    assert {e["date"].to_native(): e["rank"] for e in entries} == {e.date: e.rank for e in short}
    links = [edge.nodes for edge in drawing.relationships if edge.type == "NEXT"]
    assert sorted(tuple(end["date"].to_native() for end in link) for link in links) == list(
        pairwise(entry.date for entry in short)
    )


def test_a_drawing_shows_all_or_says_how_much(graph, ask):
    graph.rank(STORY, RankOptions(dates=30), name="long")
    assert column(ask("timeline-entries", name="long"), "shown") == ["30 of 30 entries"] * 30
    assert column(ask("timeline-entries", name="long", limit=2), "shown") == ["2 of 30 entries"] * 2
    graph.delete(STORY, name="long")
    assert ask("reference-graph")[0]["shown"] == f"25 of {len(ask('top-days', limit=1000))} days"
    few, every = (ask("day-subgraph", day="2011-02-02", limit=limit) for limit in (1, 1000))
    assert column(few, "shown") == [f"2 of {len(every)} items"] * 2


def test_reference_graph(draw):
    drawing = draw("reference-graph")
    assert len(days_of(drawing)) == 25
    assert {UPRISING, CAMELS, RESIGNATION} <= days_of(drawing)


def test_day_subgraph(draw):
    drawing = draw("day-subgraph", day="2011-02-02", limit=100)
    assert days_of(drawing) == {CAMELS}
    assert [node["caption"][:21] for node in drawing.nodes if "Image" in node.labels] == [
        "Illustration: a camel"
    ]
    types = Counter(edge.type for edge in drawing.relationships)
    assert types.keys() == {"MENTIONS", "SIMILAR_TO", "DEPICTS"}
    assert types["MENTIONS"] == 6
    pairs = [frozenset(edge.nodes) for edge in drawing.relationships]
    assert len(pairs) == len(set(pairs))


@pytest.mark.parametrize("name", DRAWINGS)
def test_drawings_return_both_ends_of_every_edge(draw, name):
    drawing = draw(name)
    assert all("TLGraph" in node.labels for node in drawing.nodes)
    assert all(edge.start_node != edge.end_node for edge in drawing.relationships)


def test_similar_leads(ask):
    rows = ask("similar-leads", day="2011-02-11")
    assert rows[0]["lead"].startswith(RESIGNED)
    assert rows[0]["other_day"] == UPRISING
    assert len({(row["lead"], row["other_lead"]) for row in rows}) == len(rows)


def test_picture_sentences(ask):
    rows = ask("picture-sentences", words="cairo FIREWORKS")
    assert rows[0]["picture"].startswith("Illustration: fireworks over Cairo")
    assert rows[0]["text"].startswith(RESIGNED)
    assert len(set(column(rows, "text"))) == len(rows)


def test_headline_spread(ask):
    first, *duplicates = ask("headline-spread", words="horses camels")
    assert (first["published"], first["probability"]) == (CAMELS, None)
    assert column(duplicates, "headline") == [
        "Protesters hold Tahrir Square after camel charge and night of fighting"
    ]


def test_search_needs_every_word_in_any_case_and_order(ask):
    rows = ask("search", words=" CAMELS  horses ")
    assert sorted(column(rows, "kind")) == ["headline", "sentence", "sentence"]
    assert column(ask("search", words="barricade camel"), "kind") == ["picture"]


@pytest.mark.parametrize("words", ["camels OR morsi", "cam*", ".*", "') RETURN 1 //", "$story"])
def test_search_words_are_never_syntax(ask, words):
    assert ask("search", words=words) == []


def test_articles(ask):
    assert column(ask("articles", words="RETRIAL appeals orders"), "id") == ["egypt-47"]
    rows = ask("articles", day="2011-02-11")
    assert sorted(column(rows, "id")) == ["egypt-13", "egypt-14"]
    assert ask("articles", words=rows[0]["article"]) == rows[:1]


def test_coverage(ask, timeline):
    records, rows = sample_records(), ask("coverage-by-source")
    assert {row["source"]: row["articles"] for row in rows} == Counter(column(records, "source"))
    shown = Counter(item.source for entry in timeline.entries for item in items_of(entry))
    assert Counter({row["source"]: row["in_timeline"] for row in rows}) == shown
    months = ask("coverage-by-month")
    assert {m["month"]: m["articles"] for m in months} == Counter(r["date"][:7] for r in records)
    assert sum(column(months, "pictures")) == sum(len(r.get("images", [])) for r in records)


@pytest.fixture
def flood(graph, story, tmp_path):
    """Never ranked, with no titles."""
    records = [
        {"date": "2020-03-02", "text": "The river flooded the old town on Monday."},
        {"date": "2020-03-09", "text": "Crews cleared the mud left by the flood of March 2."},
    ]
    graph.load(write_articles(tmp_path / "flood.jsonl", records), story=story)
    yield lambda query, **parameters: graph.query(query, {"story": story} | parameters)
    graph.delete(story)


def test_an_unranked_story_has_answers(flood):
    assert column(flood("top-days"), "references") == [1, 0]
    assert column(flood("referring-days"), "days_later") == [7]
    assert column(flood("reference-chains"), "chain") == [[date(2020, 3, 2), date(2020, 3, 9)]]
    assert flood("timeline") == []


def test_the_short_id_deletes_the_article(graph, story, flood):
    (found,) = flood("articles", words="mud")
    assert found["title"].startswith("Crews cleared")
    graph.delete(story, articles=[found["article"]])
    assert column(flood("articles"), "published") == [date(2020, 3, 2)]


def test_no_result_holds_a_secret_or_a_private_link(graph, story, tmp_path):
    link = "https://ana:SECRET@quay.example/news/1?id=7&code=SECRET"
    inherited = "https://quay.example/private/SECRET/"
    records = [
        {
            "date": "2020-03-02",
            "title": f"River floods the old town, says {link}",
            "text": f"The river flooded the old town on Monday, as {link} shows. Go to {link}",
            **dict.fromkeys(["url", "id", "source"], link),
        },
        {
            "date": "2020-03-03",
            "text": "The river flooded the old town on March 2, and crews cleared the mud.",
            "images": [saved(tmp_path, "mud.jpg", photo(1), None)],
            **dict.fromkeys(["url", "id"], f"{inherited}news-2"),
        },
    ]
    graph.load(write_articles(tmp_path / "flood.jsonl", records), story=story)
    graph.query(
        "MATCH (a:Article {story: $story})-->(i:Image) SET a.private_url = true, i.path = $path",
        {"story": story, "path": f"{inherited}mud.jpg"},
        write=True,
    )
    results = {
        "timeline": render(graph.rank(story), "json"),
        "search": graph.search(story, "river"),
    }
    for day in ("2020-03-02", "2020-03-03"):
        results[day] = graph.explain(story, day)
        results[f"drawing of {day}"] = graph.query("day-subgraph", {"story": story, "day": day})
    results |= {f"query {name}": graph.query(name, {"story": story}) for name in QUERIES}

    assert {name: found for name, found in results.items() if "SECRET" in repr(found)} == {}
    assert column(results["query articles"], "url") == ["https://quay.example/news/1?id=7", None]
    stored = graph.query("MATCH (a:Article {story: $story}) RETURN a.url AS url", {"story": story})
    assert set(column(stored, "url")) == set(column(records, "url"))
    graph.delete(story)


def test_pending_nodes_are_left_out(graph, ask):
    mark = (
        "MATCH (node:Article|Date|Subgraph|Timeline|Person|Organization|Quantity|Group) "
        "WHERE node.story STARTS WITH $story "
        "SET node.pending = CASE WHEN $pending THEN node.story END"
    )
    graph.query(mark, {"story": STORY, "pending": True}, write=True)
    try:
        assert [name for name in QUERIES if ask(name)] == []
    finally:
        graph.query(mark, {"story": STORY, "pending": False}, write=True)
