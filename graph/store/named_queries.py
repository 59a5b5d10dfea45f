"""Run the named exploration queries, and write out the one that Neo4j Browser opens with."""

import json
import re
from collections.abc import Mapping
from datetime import date
from typing import Any

from tlgraph.cypher import statement
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.redaction import public
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.store import Store

_DAY_COLUMNS = ("day", "published", "first_day", "last_day", "other_day", "referred_to_on")
"""The queries return these as text, because Browser's tables wrap a date and cover part of it."""


def run_named(store: Store, cypher: str, given: Mapping[str, Any], write: bool) -> list[Row]:
    taken = dict.fromkeys(re.findall(r"\$(\w+)", cypher))
    if unknown := given.keys() - taken:
        raise InputError(f"That query has no '{min(unknown)}'. It takes: {', '.join(taken)}.")
    if "story" not in given:
        raise InputError(
            "That query needs a story.", Remedy("Add {}.", "parameters", {"story": "NAME"})
        )
    store.summary(given["story"])
    rows: list[Row] = public(_without_private(store.query(cypher, {**taken, **given}, write)))
    for row in rows:
        for name in _DAY_COLUMNS:
            if isinstance(row.get(name), str):
                row[name] = date.fromisoformat(row[name])
    return rows


def _without_private(value: Any) -> Any:
    """A drawing's nodes without desk notes, private links, or pictures' addresses, which may be."""
    if isinstance(value, list):
        return [_without_private(held) for held in value]
    if not isinstance(value, dict):
        return value
    private = {"desk_notes", "url"} if value.get("private_url") else {"desk_notes"}
    if "://" in str(value.get("path")):
        private.add("path")
    return {name: _without_private(held) for name, held in value.items() if name not in private}


def opening_query(story: str | None, timeline: str | None, is_mixed: bool = False) -> str:
    """A query that draws the timeline, or else the story's groups or days, or else all stories."""
    if story is None:
        return statement("read/browser_stories").strip()
    name = "timeline-entries" if timeline else "group-graph" if is_mixed else "reference-graph"
    text = statement(f"explore/{name}")
    # The first comment says what is drawn and what is left out. The others are examples.
    about, *lines = text.splitlines()
    code = "\n".join([about, *(line for line in lines if not line.startswith("//"))])
    # An address cannot carry parameters, so the names go in as fully escaped literals.
    values = {"story": story, "name": timeline}
    return re.sub(r"\$(\w+)", lambda found: _literal(values.get(found[1])), code)


def _literal(text: str | None) -> str:
    # Browser decodes its address twice, so characters with a meaning there must not appear in it.
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub("[%&#+]", lambda found: f"\\u{ord(found[0]):04x}", quoted)
