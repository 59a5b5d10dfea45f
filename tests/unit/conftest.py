"""These tests need no server, and fail if they try to start one."""

import pytest

from tlgraph.graph.server.local import LocalServer


@pytest.fixture(autouse=True)
def no_server(monkeypatch):
    monkeypatch.setattr(LocalServer, "start", lambda _: pytest.fail("Move this to tests/store."))
