"""Every Cypher statement, one a file. Values reach them as parameters, never as spliced text."""

import json
import re
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent


@cache
def statement(name: str) -> str:
    """The text of a statement, such as "write/articles"."""
    return (_FOLDER / f"{name}.cypher").read_text(encoding="utf-8")


def named_queries() -> dict[str, str]:
    """The exploration queries, each with its opening comment."""
    names = sorted(path.stem for path in (_FOLDER / "explore").glob("*.cypher"))
    return {name: statement(f"explore/{name}") for name in names}


STYLE_FILE = _FOLDER / "style.grass"
"""Later rules win, so the label that every node has, TLGraph, comes before the others."""
RETURNED_EDGES_ONLY = "config autoComplete: false"
"""Otherwise Browser adds every edge among a result's nodes, and buries the ones asked for."""


def browser_commands() -> str:
    """What Neo4j Browser runs at sign-in: the GraSS style as JSON, then the edge setting."""
    rules = re.findall(r"([\w.]+)\s*\{\n(.*?)\n\}", STYLE_FILE.read_text("utf-8"), re.DOTALL)
    style = {selector: dict(re.findall(r"([\w-]+): '?(.*?)'?;", body)) for selector, body in rules}
    return f"style {json.dumps(style, separators=(',', ':'))}; {RETURNED_EDGES_ONLY}"
