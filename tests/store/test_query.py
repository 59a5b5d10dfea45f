"""`query`: what it may do, and how each Cypher type comes out."""

import csv
import json
from decimal import Decimal
from uuid import UUID

import pytest
from neo4j.types import UnsupportedType
from neo4j.vector import Vector

from tlgraph import DatabaseError, InputError
from tlgraph.graph.store.values import plain_value
from tlgraph.output.rows import print_rows

VALUES = {
    "null": None,
    "true": True,
    "9223372036854775807": 9223372036854775807,
    "0.25": 0.25,
    "'Café'": "Café",
    "[1, {day: date('2011-02-11')}]": [1, {"day": "2011-02-11"}],
    "localtime('18:00')": "18:00:00",
    "time('18:00+02:00')": "18:00:00+02:00",
    "localdatetime('2011-02-11T18:00')": "2011-02-11T18:00:00",
    "datetime('2011-02-11T18:00[Africa/Cairo]')": "2011-02-11T18:00:00+02:00",
    "duration('P18DT2.5S')": "P18DT2.5S",
    "point({longitude: 31.2, latitude: 30})": {"srid": 4326, "x": 31.2, "y": 30.0},
    "point({x: 1, y: 2, z: 3})": {"srid": 9157, "x": 1.0, "y": 2.0, "z": 3.0},
    "[1.0 / 0.0, duration('-P1M'), $bytes]": [None, "P-1M", "AP8="],
    "datetime('0001-01-02T00:00:00.5+14:00')": "0001-01-02T00:00:00.500000+14:00",
    "$bytes": "AP8=",
}


def test_every_type_in_every_format(graph, capsys):
    columns = ", ".join(f"{value} AS `{number}`" for number, value in enumerate(VALUES))
    rows = graph.query(f"RETURN {columns}", {"bytes": b"\x00\xff"})
    assert_printed(rows, list(VALUES.values()), capsys)


def test_types_that_only_later_servers_send(capsys):
    row = {
        "floats": Vector([0.5, float("nan")], "f32"),
        "nested": {"whole": [Vector([1, -2], "i8")]},
        "id": UUID(int=1),
        "unsupported": UnsupportedType._new("QUATERNION", (9, 0), None),
        "unforeseen": Decimal("1.5"),
    }
    values = [[0.5, None], {"whole": [[1, -2]]}, str(UUID(int=1)), "UnsupportedType<QUATERNION>"]
    assert_printed([plain_value(row)], [*values, "1.5"], capsys)


def assert_printed(rows, values, capsys):
    cells = [
        one if isinstance(one, str) else "" if one is None else json.dumps(one) for one in values
    ]
    print_rows(rows, "json")
    assert list(json.loads(capsys.readouterr().out)[0].values()) == values
    print_rows(rows, "csv")
    assert list(csv.reader(capsys.readouterr().out.splitlines()))[1] == cells
    print_rows(rows, "table")
    assert capsys.readouterr().out.splitlines()[1].split() == " ".join(cells).split()


def test_nodes_relationships_and_paths_are_their_properties(graph, egypt):
    [row] = graph.query(
        "MATCH path = (s:Sentence {story: 'egypt'})-[m:MENTIONS]->(d) RETURN * LIMIT 1"
    )
    assert (
        row["path"] == [row["s"], row["m"], row["d"]] and row["s"]["text"] and row["m"]["wording"]
    )


@pytest.mark.parametrize("format", ["table", "json", "csv"])
def test_every_stored_node_can_be_printed(graph, egypt, capsys, format):
    cypher = "MATCH (n:TLGraph {story: 'egypt'}) RETURN labels(n) AS kind, collect(n)[0] AS node"
    print_rows(graph.query(cypher), format)
    assert "ImageFile" in capsys.readouterr().out


@pytest.mark.parametrize(
    "cypher",
    [
        "CREATE (:Note)",
        "MATCH (n:Story {name: 'egypt'}) DETACH DELETE n",
        "UNWIND [1] AS x CALL (x) { CREATE (:Note) } IN TRANSACTIONS",
        "CALL db.createLabel('Note')",
        "DROP INDEX tlgraph_pending",
        "CREATE USER guest SET PASSWORD 'long-enough'",
        "ALTER CURRENT USER SET PASSWORD FROM 'the-old-one' TO 'the-new-one'",
    ],
)
def test_writes_are_refused(graph, egypt, cypher):
    with pytest.raises(DatabaseError, match="Add `write=True`"):
        graph.query(cypher)


def test_write_allows_them(graph):
    graph.query("CREATE (:Note {text: 'kept'})", write=True)
    cypher = "MATCH (n:Note) WITH n, n.text AS text DELETE n RETURN text"
    assert graph.query(cypher, write=True) == [{"text": "kept"}]


@pytest.mark.parametrize("write", [False, True])
def test_local_files_cannot_be_read(graph, tmp_path, write):
    (tmp_path / "private.csv").write_text("a,b\n")
    address = {"file": (tmp_path / "private.csv").as_uri()}
    with pytest.raises(DatabaseError, match="Cannot load from URL"):
        graph.query("LOAD CSV FROM $file AS row RETURN row", address, write=write)


@pytest.mark.parametrize(
    ("cypher", "parameters", "error", "words"),
    [
        ("MATCH (n RETURN n", {}, DatabaseError, "Invalid input"),
        ("RETURN $x", {}, DatabaseError, "`parameters="),
        ("RETURN date('+10000-01-01')", {}, DatabaseError, "toString"),
        ("RETURN date('0000-01-01')", {}, DatabaseError, "toString"),
        ("RETURN datetime('0000-12-31T23:00Z')", {}, DatabaseError, "toString"),
        ("RETURN `No space left on device`", {}, DatabaseError, "not defined"),
        ("RETURN $x", {"x": 2**70}, InputError, "parameter"),
        ("RETURN '\udcff'", {}, InputError, "query"),
    ],
)
def test_a_mistake_is_one_line(graph, cypher, parameters, error, words):
    with pytest.raises(error, match=words) as caught:
        graph.query(cypher, parameters)
    assert "\n" not in str(caught.value)
    assert graph.query("RETURN 1 AS one") == [{"one": 1}]
