"""What many test files need."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from commands import run as run

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "corpus" / "egypt"
COMMAND = [sys.executable, "-m", "tlgraph"]
# The tests' few nodes come and go so fast that every statement would be planned again and again.
SERVER_SETTINGS = {"dbms.cypher.min_replan_interval": "1h"}
HISTORY = """n:Source OR n:Records OR n:Load OR n:Version OR n:Changes OR n:Step
OR n:Group OR n:Subgraph AND n.kind = 'group'
OR n:ImageFile AND EXISTS { (v:Version {story: $story}) WHERE n.digest IN v.pictures }
  AND NOT EXISTS { (:Image {story: $story, digest: n.digest}) }"""
"""The nodes that say how a story came to be, or depend on that, and not what it is."""


def run_afresh(*arguments, **environment):
    """Like `run`, but in a new Python, which has imported nothing yet."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=180,
    )


def write_articles(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def sample_records():
    lines = (SAMPLE / "articles.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def sample_files(folder, records):
    """A corpus of some of the sample's records, with their pictures."""
    shutil.copytree(SAMPLE / "images", folder / "images", dirs_exist_ok=True)
    return write_articles(folder / "articles.jsonl", records)


def report(day, text, **fields):
    """A short record of March 2020."""
    return {"date": f"2020-03-{day:02}", "text": text, **fields}


FLOOD = [
    report(2, "The river burst its banks on Monday. Crews moved families from the valley.", id="a"),
    report(3, "The river flooded the valley on March 2. The town closed its old bridge.", id="b"),
    report(6, "Engineers reopened the old bridge on Friday. It was closed on March 3.", id="c"),
]


def snapshot(graph, story, exact=False):
    """Every node and edge of a story. Unless `exact`, without what depends on its name."""
    nodes = graph.query(
        f"MATCH (n:TLGraph {{story: $story}}) WHERE NOT ({HISTORY}) "
        "RETURN elementId(n) AS id, labels(n) AS labels, n",
        {"story": story},
    )
    edges = graph.query(
        "MATCH (a:TLGraph {story: $story})-[edge:!GAVE]->(b:TLGraph&!Group) "
        "RETURN elementId(a) AS a, type(edge) AS type, edge, elementId(b) AS b",
        {"story": story},
    )
    named = {"key", "story", "name", "members", "nodes", "subgraph", "revision", "epoch", "scored"}
    named |= {"changes", "created"}
    named |= {"deleted"}  # the one trace that a deletion is meant to leave

    def shown(*parts):
        *head, properties = parts
        kept = {name: value for name, value in properties.items() if exact or name not in named}
        return json.dumps([*head, kept], sort_keys=True, default=str)

    for node in nodes:
        if node["n"].get("kind") == "events" and not exact:
            del node["n"]["packed"]  # it holds keys
    names = {n["id"]: shown(n["id"] * exact, sorted(n["labels"]), n["n"]) for n in nodes}
    return Counter(names.values()) + Counter(
        shown(names[e["a"]], e["type"], names.get(e["b"]), e["edge"]) for e in edges
    )


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def error_line(done):
    """The one line with which a command refused."""
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    [line] = done.stderr.splitlines()
    assert line.startswith("error: ")
    return line


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
