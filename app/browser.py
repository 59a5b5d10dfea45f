"""The way into Neo4j Browser: its address, with a query ready, and how to sign in."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

from tlgraph.cypher import STYLE_FILE, statement
from tlgraph.graph.server.local import LocalServer
from tlgraph.graph.store.connection import configured_uri

_STORIES = "MATCH (story:TLGraph:Story) RETURN story"
_HOSTED_BROWSER = "https://browser.neo4j.io/"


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


def browser_visit(home: Path, story: str | None, ranked: bool) -> BrowserVisit:
    query = _STORIES
    if story is not None:
        # An address cannot carry parameters, so the name goes in as a fully escaped literal.
        text = statement("explore/timeline-graph" if ranked else "explore/reference-graph")
        code = "\n".join(line for line in text.splitlines() if not line.startswith("//"))
        query = code.replace("$story", _literal(story))
    if uri := configured_uri():
        user, password = os.environ.get("NEO4J_USERNAME") or "neo4j", None
        parts = urlsplit(uri)
        host = parts.netloc.rpartition(":")[0] if parts.port else parts.netloc
        # Encrypted servers, such as Aura, serve no Browser of their own.
        page = _HOSTED_BROWSER if "+s" in parts.scheme else f"http://{host}:7474/browser/"
    else:
        server = LocalServer(home)
        state, user, password = server.start(), "neo4j", server.password
        uri, page = state.uri, state.browser_url
    arguments = {"connectURL": uri.replace("://", f"://{user}@", 1), "cmd": "edit", "arg": query}
    return BrowserVisit(f"{page}?{urlencode(arguments, quote_via=quote)}", user, password)


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
