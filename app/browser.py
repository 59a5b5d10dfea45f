"""The way into Neo4j Browser: its address, with a query ready, and how to sign in."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlencode

from tlgraph.cypher import STYLE_FILE, browser_settings
from tlgraph.graph.model.errors import DatabaseError
from tlgraph.graph.server.local import LocalServer
from tlgraph.graph.store.connection import configured_uri

_HOSTED_BROWSER = "https://browser.neo4j.io/"
_ADDRESS = re.compile(
    r"(?P<scheme>(?:bolt|neo4j)(?:\+s|\+ssc)?)://"
    r"(?P<host>\[[\w:.]+\]|[\w.-]+)(?P<port>:\d+)?/?(?:\?.*)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class BrowserVisit:
    url: str
    user: str
    password: str | None = field(repr=False)
    """The local server's. A configured server's is the user's own, and is never shown."""

    def directions(self) -> Iterator[str]:
        yield self.url
        if self.password:
            yield f"Sign in as {self.user} with the password {self.password}"
        else:
            yield f"Sign in as {self.user} with the password in NEO4J_PASSWORD."
            yield f"For the colours and captions, drag {STYLE_FILE} into Browser."
            yield "For the settings that the named queries expect, run these there:"
            yield from (f"  :{command}" for command in browser_settings())


def browser_visit(home: Path, query: str) -> BrowserVisit:
    arguments = {"cmd": "edit", "arg": query}
    if configured := configured_uri():
        user, password = os.environ.get("NEO4J_USERNAME") or "neo4j", None
        uri, page = _configured_addresses(configured)
        if database := os.environ.get("NEO4J_DATABASE"):
            arguments["db"] = database
    else:
        server = LocalServer(home)
        state, user, password = server.start_current(), "neo4j", server.password
        uri, page = state.uri, state.browser_url
    arguments = {"dbms": uri.replace("://", f"://{user}@", 1)} | arguments
    return BrowserVisit(f"{page}?{urlencode(arguments, quote_via=quote)}", user, password)


def _configured_addresses(uri: str) -> tuple[str, str]:
    """The server's address, and its Browser's."""
    parts = _ADDRESS.fullmatch(uri)
    if not parts:
        raise DatabaseError(
            "NEO4J_URI is not a Neo4j address. Use the form neo4j://HOST:7687, "
            "with the password in NEO4J_PASSWORD."
        )
    scheme, host, port = parts.groups("")
    # Encrypted servers, such as Aura, may serve no Browser of their own.
    page = _HOSTED_BROWSER if "+" in scheme else f"http://{host}:7474/browser/"
    return f"{scheme}://{host}{port}", page
