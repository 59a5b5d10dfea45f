"""Loads that fetch, from servers on loopback."""

import shutil
import subprocess

import pytest
from inputs_helpers import PARAGRAPHS, feed, page
from support import COMMAND, snapshot, wait_until
from web_servers import web_servers

from tlgraph import ReadOptions
from tlgraph.graph.store.lock import locked_stories
from tlgraph.loader.pipeline.load import load_source
from tlgraph.loader.pipeline.read import read_source
from tlgraph.loader.pipeline.workers import Workers
from tlgraph.loader.progress import no_progress
from tlgraph.loader.sources.documents import Seen
from tlgraph.loader.sources.stories import StorySource
from tlgraph.loader.sources.validators import Validators

FETCH = ReadOptions(fetch_articles=True, allow_private=True)


@pytest.fixture
def server(monkeypatch, home):
    with web_servers(monkeypatch) as started:
        yield started[0]
    shutil.rmtree(home / "pages", ignore_errors=True)


def item(url, title="Crews walk out", summary="No boats will sail to the islands today."):
    return (
        f"<title>{title}</title><link>{url}</link><description>{summary}</description>"
        "<pubDate>11 Feb 2011</pubDate>"
    )


def texts(graph, story):
    rows = graph.query("MATCH (a:Article {story: $story}) RETURN a.text AS text", {"story": story})
    return [row["text"] for row in rows]


def test_a_page_replaces_its_summary_and_never_the_reverse(graph, story, server, home):
    url = server.serve("/1", status=500)
    address = server.serve("/feed", feed(item(url)))
    assert graph.load(address, story=story, options=FETCH)[0].added == 1
    server.replies["/1"] = [(200, {}, page())]
    assert len(graph.load(address, story=story, options=FETCH)[0].replaced) == 1
    assert texts(graph, story) == ["\n".join(PARAGRAPHS)]
    before = snapshot(graph, story, exact=True)

    server.replies["/1"] = [(404, {}, "")]
    assert graph.load(address, story=story, options=FETCH)[0].unchanged == 1
    shutil.rmtree(home / "pages")
    graph.load(address, story=story, options=FETCH)
    graph.load(address, story=story)
    graph.load(
        server.serve("/edited", feed(item(url, "Islands cut off", "Talks fail."))), story=story
    )
    assert snapshot(graph, story, exact=True) == before
    graph.rebuild(story)
    graph.load(address, story=story)
    assert texts(graph, story) == ["\n".join(PARAGRAPHS)]


def test_a_killed_load_resumes_and_held_no_lock(graph, story, server):
    items = [item(server.serve("/1", page())), item(server.serve("/2", status=None), "Talks fail")]
    server.serve("/2", page().replace("Tuesday", "Monday"))
    address = server.serve("/feed", feed(*items))
    flags = ["--story", story, "--fetch-articles", "--allow-private"]
    with subprocess.Popen([*COMMAND, "load", address, *flags]) as process:
        try:
            wait_until(lambda: "/2" in server.paths or process.poll() is not None)
            assert story not in locked_stories(graph._store.connection)
        finally:
            process.kill()
    graph.load(address, story=story, options=FETCH)
    assert [len(text.splitlines()) for text in texts(graph, story)] == [2, 2]
    assert server.paths.count("/1") == 1


def test_an_unmodified_feed_changes_nothing(graph, flood, server, home):
    address = server.serve("/feed", status=304)
    source, seen = StorySource(flood, (address,)), Seen({address: Validators("1")})
    with (
        read_source(source, FETCH, home, seen=seen) as reading,
        graph._store.writing(flood) as held,
    ):
        report = load_source(held, reading, False, Workers(), no_progress)
    assert (report.added, report.skipped, report.totals["articles"]) == (0, [], 3)


def test_a_feeds_key_reaches_neither_the_graph_nor_an_export(graph, story, server, tmp_path):
    address = server.serve(
        "/feed?token=hunter2hunter2", feed(item(server.serve("/1?t=hunter2hunter2", page())))
    )
    graph.load(address, story=story, options=FETCH)
    graph.export(story, tmp_path / "export")
    nodes = graph.query("MATCH (n:TLGraph {story: $story}) RETURN n {.*}", {"story": story})
    for kept in (repr(nodes), (tmp_path / "export/articles.jsonl").read_text()):
        assert "t=REDACTED" in kept and "hunter2" not in kept
