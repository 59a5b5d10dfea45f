"""Stores of every released format still open; newer ones are refused.

scripts/dump_store.py makes the dumps. If a released one stops working, the change needs a new
format version and a migration, not a new dump.
"""

import gzip
import json
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from pathlib import Path

import pytest
from support import ROOT, SAMPLE, sample_files, sample_records, snapshot

from tlgraph import DatabaseError, RankOptions, TLGraph
from tlgraph.graph.store.schema import FORMAT_VERSION, create_schema

TAGS = {"$bytes": b64decode, "$date": date.fromisoformat, "$datetime": datetime.fromisoformat}
PINNED = date(2011, 1, 15)


def untagged(value):
    return next((parse(value[tag]) for tag, parse in TAGS.items() if tag in value), value)


def restore(graph, story):
    """Write the dump with plain Cypher, and return its timeline as it was shown."""
    text = gzip.decompress((ROOT / "tests" / "stores" / f"{story}.json.gz").read_bytes())
    dump = json.loads(text, object_hook=untagged)
    for cypher, rows in (
        ("MERGE (n:TLGraph {key: row.properties.key}) SET n:$(row.labels)", dump["nodes"]),
        (
            "MATCH (a:TLGraph {key: row.source}), (b:TLGraph {key: row.target}) "
            "CREATE (a)-[n:$(row.type)]->(b)",
            dump["relationships"],
        ),
    ):
        statement = f"UNWIND $rows AS row {cypher} SET n = row.properties"
        graph.query(statement, {"rows": rows}, write=True)
    return dump["timeline"]


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_released_format_still_works(graph, egypt, tmp_path, version):
    story = f"format-{version}"
    saved = restore(graph, story)
    with TLGraph() as later:
        shown = later.show(story)
        assert [[line.text for line in entry.sentences] for entry in shown.entries] == [
            [line["text"] for line in entry["sentences"]] for entry in saved["entries"]
        ]
        [image] = [image for entry in shown.entries for image in entry.images]
        assert Path(image.path).read_bytes() == (SAMPLE / "images/square.png").read_bytes()
        assert later.explain(story, "2011-01-25").entry
        assert later.rank(story, RankOptions(method="headlines"), name="brief").entries
        for method in ("learned", "paper"):
            entries = later.rank(story, RankOptions(dates=3, method=method)).entries
            assert [entry.date for entry in entries if entry.pinned] == [PINNED]

        [loaded] = later.load(sample_files(tmp_path / "more", sample_records()[:6]), story=story)
        assert (loaded.added, loaded.unchanged, loaded.totals["images"]) == (2, 4, 2)
        assert date(2011, 1, 28) in [entry.date for entry in later.rank(story).entries]
        assert later.export(story, tmp_path / "backup") == 6
        later.delete(story)
    assert not snapshot(graph, story)


def test_a_newer_format_is_refused_untouched(graph, flood, tmp_path):
    path = sample_files(tmp_path, sample_records()[:1])
    shift = "MATCH (format:TLGraphFormat) SET format.version = format.version + $by"
    unfinished = "MATCH (a:Article {story: $story}) SET a.pending = $story"
    graph.query(unfinished, {"story": flood}, write=True)
    before = snapshot(graph, flood, exact=True)
    graph.query(shift, {"by": 1}, write=True)
    try:
        with TLGraph() as older:
            for verb in (
                older.stories,
                lambda: older.load(path, story=flood, replace=True),
                lambda: older.rank(flood),
                lambda: older.delete(flood),
            ):
                with pytest.raises(DatabaseError, match="Upgrade tlgraph"):
                    verb()
    finally:
        graph.query(shift, {"by": -1}, write=True)
    assert snapshot(graph, flood, exact=True) == before
    graph.delete(flood)


def test_first_commands_may_create_the_schema_at_the_same_moment(graph, egypt):
    indexes = "SHOW INDEXES YIELD name, state WHERE name STARTS WITH 'tlgraph' RETURN *"
    before = graph.query(indexes)
    for _ in range(3):
        for name in ("tlgraph_pending", "tlgraph_subgraph"):
            graph.query(f"DROP INDEX {name}", write=True)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(create_schema, [graph._store.connection] * 4))
        assert graph.query(indexes) == before
