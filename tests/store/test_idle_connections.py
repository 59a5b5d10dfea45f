"""A load outlasts a relay that drops idle connections, as hosted servers and proxies do."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

import neo4j
from support import FLOOD, wait_until, write_articles

from tlgraph import TLGraph
from tlgraph.graph.server.local import LocalServer
from tlgraph.graph.store import lock

IDLE_SECONDS = 2


class Relay(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.target) as database:
            other = {self.request: database, database: self.request}
            while ready := select.select(list(other), [], [], IDLE_SECONDS)[0]:
                if not (data := ready[0].recv(65536)):
                    return
                other[ready[0]].sendall(data)
            self.server.dropped.append(self.client_address)


def test_a_slow_load_keeps_its_lock(graph, story, home, tmp_path, monkeypatch):
    def stall(step, done, total):
        if step == "Publishing":
            with socket.create_connection(relay.server_address) as idle:
                wait_until(lambda: idle.getsockname() in relay.dropped)

    monkeypatch.setattr(lock, "_HEARTBEAT_SECONDS", 0.05)
    local = LocalServer(home)
    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.target, relay.dropped = ("127.0.0.1", local.start().bolt_port), []
        threading.Thread(target=relay.serve_forever, args=(0.01,), daemon=True).start()
        uri, auth = f"bolt://127.0.0.1:{relay.server_address[1]}", ("neo4j", local.password)
        try:
            with neo4j.GraphDatabase.driver(uri, auth=auth) as driver:
                relayed = TLGraph(home, driver=driver, progress=stall)
                relayed.load(write_articles(tmp_path / "flood.jsonl", FLOOD), story=story)
        finally:
            relay.shutdown()
    assert [one.articles for one in graph.stories() if one.name == story] == [3]
