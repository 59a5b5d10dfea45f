"""Dump a small store of the current format to tests/stores/, for later releases to open.

Run it once for each new format version. A released format's dump is never made again.
"""

import gzip
import json
import os
import shutil
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from neo4j.time import Date, DateTime

from tlgraph import RankOptions, TLGraph, render
from tlgraph.graph.server.local import LocalServer
from tlgraph.graph.store.connection import connect
from tlgraph.graph.store.schema import FORMAT_VERSION

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "corpus" / "egypt"
STORY = f"format-{FORMAT_VERSION}"
PINNED = "2011-01-15"
NODES = "MATCH (n) RETURN labels(n) AS labels, properties(n) AS properties ORDER BY n.key"
RELATIONSHIPS = """MATCH (a)-[r]->(b)
RETURN a.key AS source, type(r) AS type, b.key AS target, properties(r) AS properties
ORDER BY source, type, target"""


def tagged(value: Date | DateTime | bytes) -> dict[str, str]:
    """The values that JSON has no type for."""
    if isinstance(value, bytes):
        return {"$bytes": b64encode(value).decode()}
    return {"$date" if isinstance(value, Date) else "$datetime": value.to_native().isoformat()}


def fill(home: Path) -> dict[str, Any]:
    """Load and rank the sample's first four articles, one with a picture. Return the timeline."""
    corpus = shutil.copytree(SAMPLE, home / "corpus")
    lines = (SAMPLE / "articles.jsonl").read_bytes().splitlines(keepends=True)
    (corpus / "articles.jsonl").write_bytes(b"".join(lines[:4]))
    with TLGraph(home) as graph:
        graph.load(corpus, story=STORY)
        timeline = graph.rank(STORY, RankOptions(dates=3), pin=[PINNED])
    return {"timeline": json.loads(render(timeline, "json").replace(str(home), "HOME"))}


def contents(home: Path) -> dict[str, Any]:
    with connect(home).driver as driver, driver.session() as session:
        return {
            "nodes": session.run(NODES).data(),
            "relationships": session.run(RELATIONSHIPS).data(),
        }


def main() -> None:
    os.environ.pop("NEO4J_URI", None)
    with TemporaryDirectory() as folder:
        home = Path(folder).resolve()
        try:
            dump = fill(home) | contents(home)
        finally:
            LocalServer(home).stop()
    target = ROOT / "tests" / "stores" / f"{STORY}.json.gz"
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(gzip.compress(json.dumps(dump, default=tagged).encode(), mtime=0))
    print(f"Wrote {target} ({target.stat().st_size:,} bytes)")


if __name__ == "__main__":
    main()
