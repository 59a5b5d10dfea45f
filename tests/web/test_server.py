"""Killing, stopping and halting the local server. These are the last tests that use it."""

import json
import logging
import os
import shutil
import socket
from contextlib import ExitStack

import psutil
import pytest
from commands import paused
from playwright.sync_api import expect
from support import FLOOD, report, run, snapshot, wait_until, write_articles

from tlgraph import DatabaseError, TLGraph
from tlgraph.graph.server import disk, local
from tlgraph.graph.server.local import LocalServer

STORIES = ("loading", "ranking", "deleting")


@pytest.fixture(scope="module", autouse=True)
def stories(graph, tmp_path_factory):
    path = write_articles(tmp_path_factory.mktemp("news") / "flood.jsonl", FLOOD)
    for story in STORIES:
        graph.load(path, story=story)
    graph.rank("ranking")


def test_neo4j_killed_in_a_load_a_ranking_and_a_delete(home, tmp_path):
    more = write_articles(tmp_path / "more.jsonl", [report(9, "The families went home.")])
    with TLGraph(home) as graph:
        timeline = graph.show("ranking")
        before = [snapshot(graph, story) for story in ("loading", "ranking")]
    server = LocalServer(home)
    with ExitStack() as stack:
        commands = [
            stack.enter_context(paused("write/story", "load", more, "--story", "loading")),
            stack.enter_context(
                paused("write/timeline", "rank", "--story", "ranking", "--dates", 1)
            ),
            stack.enter_context(paused("sweep/subgraphs", "delete", "--story", "deleting")),
        ]
        psutil.Process(server.status().pid).kill()
        wait_until(lambda: server.status() is None)
        # The others go on against a restarted server, which has forgotten their locks.
        results = [commands[0].finish()]
        left = run("query", "MATCH (n:TLGraph {story: 'deleting'}) RETURN count(n) AS nodes")
        results += [command.finish() for command in commands[1:]]
    assert left.stdout.split() == ["nodes", "0"]
    for done in results:
        assert done.returncode == 1 and "Traceback" not in done.stderr
        assert "Run the command again" in done.stderr.splitlines()[-1]
    with TLGraph(home) as graph:
        assert [snapshot(graph, story) for story in ("loading", "ranking")] == before
        assert graph.show("ranking") == timeline


def test_an_edit_outlasts_a_stop_a_stale_process_id_and_a_taken_port(home, tab):
    server = LocalServer(home)
    old = server.start()
    with TLGraph(home) as graph, graph.edit() as editor:
        page = tab({"story": "ranking"}, at=editor)
        assert "has stopped" in run("db", "stop").stdout
        state = server.folder / "server.json"
        stale = json.loads(state.read_text()) | {"pid": os.getpid(), "ready": True}
        state.write_text(json.dumps(stale))
        assert "is stopped" in run("db", "status").stdout
        assert "was not running" in run("db", "stop").stdout

        with socket.socket() as taken:  # It does not listen, so the editor is refused at once.
            taken.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            taken.bind(("127.0.0.1", old.bolt_port))
            taken.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
            page.locator("h1").fill("Typed in the dark")
            page.keyboard.press("Enter")
            expect(page.locator("#trouble")).to_contain_text("Neo4j is not answering")
            wait_until(server.status)
            assert "is running" in run("db", "start").stdout
        expect(page.locator("#saving")).to_have_text("Saved", timeout=180_000)
        expect(page.locator("#trouble")).to_be_hidden()
        page.reload()
        expect(page.locator("h1")).to_have_text("Typed in the dark")
        page.close()
    new = server.status()
    assert new.bolt_port != old.bolt_port and new.http_port == old.http_port


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_a_failed_disk_write_is_named_and_recovered_from(home, tmp_path, monkeypatch, caplog):
    server = LocalServer(home)
    halted = server.start()
    more = write_articles(tmp_path / "more.jsonl", [report(9, "The families went home.")])
    psutil.Process(halted.pid).rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))
    with TLGraph(home) as graph, pytest.raises(DatabaseError) as caught:
        graph.load(more, story="loading")
    [line] = str(caught.value).splitlines()
    assert f"cannot write to the disk that holds {server.folder}" in line
    status = run("db", "status").stdout.splitlines()[0]
    assert "has halted" in status and str(server.folder) in status
    with monkeypatch.context() as patch, TLGraph() as graph:
        patch.setenv("NEO4J_URI", halted.uri)
        patch.setenv("NEO4J_PASSWORD", server.password)
        with pytest.raises(DatabaseError, match="Make room there, restart that server"):
            graph.stories()

    with monkeypatch.context() as patch, TLGraph(home) as graph:
        patch.setattr(disk, "_LEAST_FREE_BYTES", 2 * shutil.disk_usage(home).total)
        with pytest.raises(DatabaseError, match="Make room there and run the command again"):
            graph.stories()
    assert server.status() == halted

    monkeypatch.setattr(local, "_REASSURE_SECONDS", 0.5)
    with caplog.at_level(logging.INFO, "tlgraph"), TLGraph(home) as graph:
        assert {story.name: story.articles for story in graph.stories()}["loading"] == 3
        assert graph.load(more, story="loading")[0].added == 1
    assert "Neo4j is still starting" in caplog.messages and "crash" not in caplog.text
    # A command that saw the same failure leaves the new server alone.
    restarted = server.status()
    assert server.restart(halted) == restarted != halted


def test_a_server_whose_data_was_deleted_gets_a_password_of_its_own_again(home):
    server = LocalServer(home)
    server.stop()
    shutil.rmtree(server.folder / "data")
    with TLGraph(home) as graph:
        assert graph.stories() == []
