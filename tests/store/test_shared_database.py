"""A server that the user names, and shares with other people's data."""

import socket

import pytest
from support import FLOOD, closed_port, report, snapshot, write_articles

from tlgraph import DatabaseError, TLGraph
from tlgraph.graph.server.local import LocalServer

FOREIGN = (
    "MATCH (n:Foreign) RETURN labels(n), n, [(n)-[r]->(m:Foreign) | [type(r), r]] ORDER BY n.n"
)


@pytest.fixture
def configured(graph, home, monkeypatch):
    """The tests' own server, reached as any other would be, with routing."""
    server = LocalServer(home)
    monkeypatch.setenv("NEO4J_URI", f"neo4j://127.0.0.1:{server.status().bolt_port}")
    monkeypatch.setenv("NEO4J_PASSWORD", server.password)


def refusal():
    with TLGraph() as graph, pytest.raises(DatabaseError) as caught:
        graph.stories()
    [line] = str(caught.value).splitlines()
    return line


def test_every_verb_works_through_routing(configured, graph, story, tmp_path):
    with TLGraph(tmp_path / "elsewhere") as routed:
        routed.load(write_articles(tmp_path / "news.jsonl", FLOOD), story=story)
        assert routed.rank(story) == routed.show(story) == graph.show(story)
        assert routed.explain(story, "2020-03-02").entry
        assert routed.export(story, tmp_path / "backup") == 3
        with pytest.raises(DatabaseError, match="`write=True`"):
            routed.query("CREATE (:Foreign)")
        routed.delete(story)
    assert not snapshot(graph, story) and not (tmp_path / "elsewhere/neo4j").exists()


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("NEO4J_PASSWORD", "not-the-password", "refused the user name or password"),
        ("NEO4J_DATABASE", "missing", "NEO4J_DATABASE"),
        ("NEO4J_URI", "127.0.0.1:{port}", "not a Neo4j address"),
        ("NEO4J_URI", "http://127.0.0.1:{port}", "not a Neo4j address"),
        ("NEO4J_URI", "neo4j://me:secret@127.0.0.1:{port}", "NEO4J_PASSWORD"),
        ("NEO4J_URI", "bolt://127.0.0.1:{port}", "Cannot reach"),
        ("NEO4J_URI", "neo4j://127.0.0.1:{port}", "Cannot reach"),
    ],
)
def test_a_wrong_setting_is_named(configured, monkeypatch, name, value, words):
    monkeypatch.setenv(name, value.format(port=closed_port()))
    line = refusal()
    assert words in line and "secret" not in line


def test_a_server_that_never_answers_is_given_up(monkeypatch):
    monkeypatch.setattr("tlgraph.graph.store.connection._ANSWER_SECONDS", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("NEO4J_URI", f"neo4j://127.0.0.1:{silent.getsockname()[1]}")
        assert "Cannot reach" in refusal()


@pytest.fixture
def foreign(graph, flood):
    """Nodes with our labels and copies of our properties, linked to ours in every way we link."""
    graph.rank(flood)
    labels = ["Date", "Article", "Story", "Sentence", "Timeline", "Subgraph"]
    types = ["CONTAINS", "PUBLISHED_ON", "MENTIONS", "REFERS_TO", "SIMILAR_TO", "NEIGHBOR_OF"]
    links = " ".join(
        f"CREATE (ours)-[:{type_}]->(n), (n)-[:{type_}]->(ours), (n)-[:{type_} {{mine: 1}}]->(n)"
        for type_ in [*types, "SUMMARIZED_BY"]
    )
    for label in labels:
        graph.query(
            f"MATCH (ours:TLGraph:{label} {{story: $story}}) CREATE (n:Foreign:{label}) "
            f"SET n = properties(ours), n.n = randomUUID(), n.pending = $story {links}",
            {"story": flood},
            write=True,
        )
    yield graph.query(FOREIGN)
    graph.query("MATCH (n:Foreign) DETACH DELETE n", write=True)


def test_other_peoples_nodes_are_neither_read_nor_changed(graph, flood, foreign, tmp_path):
    more = write_articles(tmp_path / "more.jsonl", [report(9, "The families left on March 2.")])
    assert graph.show(flood).entries == graph.rank(flood).entries
    assert [story.name for story in graph.stories()].count(flood) == 1
    assert graph.export(flood, tmp_path / "backup") == 3
    assert graph.load(more, story=flood)[0].totals["articles"] == 4
    graph.delete(flood, articles=["a"], name="main")
    graph.load(more, story=flood, replace=True)
    graph.delete(flood)
    assert graph.query(FOREIGN) == foreign and not snapshot(graph, flood)
