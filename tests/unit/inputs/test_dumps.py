"""With a match, a large file is read a line at a time, and gives what it would if read whole."""

import bz2
import gzip
import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st
from inputs_helpers import days, lines, read, write

from tlgraph import InputError
from tlgraph.loader import report as reports
from tlgraph.loader.sources import limits

OTHER = {"date": "2011-02-11", "title": "Whales return"}
FERRY = {"date": "2011-02-12", "title": "Ferry café closes"}
TABLE = "date,title\n" + "2011-02-11,Whales return\n" * 20
JSON_LINES = lines(OTHER) * 20


def outcome(path, whole_bytes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "WHOLE_BYTES", whole_bytes)
        try:
            articles, report = read(path, match="ferry")
        except InputError as error:
            return str(error)
    return articles, [one.origin for one in articles], report


def same_either_way(path):
    whole = outcome(path, limits.WHOLE_BYTES)
    assert outcome(path, 300) == whole
    return whole


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("dumps")


CELLS = ["2011-02-12,", "01/02/2011,", "25/02/2011,", "Ferry", '"', '""', ",", "\n", "\r\n", "é"]
VALUES = [json.dumps(FERRY), json.dumps([FERRY, OTHER]), '{"error": "Slow down"}', '{"da', "7", ""]


@given(st.lists(st.sampled_from(CELLS), max_size=30).map("".join))
def test_any_table(folder, tail):
    same_either_way(write(folder / "a.csv", TABLE + tail))


@given(st.lists(st.sampled_from([*VALUES, VALUES[0] * 2]), max_size=8).map("\n".join))
def test_any_json_lines(folder, tail):
    same_either_way(write(folder / "a.jsonl", JSON_LINES + tail))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(("a.csv", f"{TABLE}2011-02-12,Ferry café".encode(e)) for e in ("utf-16", "cp1252")),
        ("a.csv.gz", gzip.compress(f"{TABLE}2011-02-12,Ferry café".encode("utf-8-sig"))),
        ("a.jsonl.bz2", bz2.compress((JSON_LINES + lines(FERRY)).encode())),
        ("a.json", json.dumps([OTHER] * 20 + [FERRY], indent=1)),
        ("a.json", '{"articles": [\n' + JSON_LINES.replace("\n", ",\n") + lines(FERRY) + "]}"),
    ],
    ids=["utf-16", "cp1252", "gzip", "bzip2", "a list", "a wrapped list"],
)
def test_encodings_compression_and_lists(tmp_path, name, content):
    [article], _, _ = same_either_way(write(tmp_path / name, content))
    assert article.title.startswith("Ferry café")


def test_unmatched_rows_settle_the_order_of_day_and_month(tmp_path):
    rows = "01/02/2011,Ferry\n03/02/2011,Whales\n25/02/2011,Whales\n"
    assert days(same_either_way(write(tmp_path / "a.csv", TABLE + rows))[0]) == ["2011-02-01"]


def test_a_cut_off_dump_and_a_bomb_are_refused(tmp_path, monkeypatch):
    packed = gzip.compress(JSON_LINES.encode() * 2000)
    assert "not a readable" in outcome(write(tmp_path / "a.jsonl.gz", packed[:-20]), 300)
    monkeypatch.setattr(limits, "ARCHIVE_BYTES_AT_ANY_RATIO", limits.MB)
    assert "expands to more" in outcome(write(tmp_path / "a.jsonl.gz", packed), 300)


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv"])
def test_a_dump_is_never_held_even_after_a_stray_quotation_mark(tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "FILE_BYTES", limits.MB)
    monkeypatch.setattr(limits, "DUMP_CELL_CHARACTERS", 100_000)
    monkeypatch.setattr(reports, "MOST_LISTED", 10)
    long = "Whales return " * 1500
    content = JSON_LINES + lines(OTHER | {"text": long}) * 1000 + lines(FERRY)
    if name == "a.csv":
        content = f'{TABLE[:-14]}"Whales\n' + f"2011-02-11,{long}\n" * 1000 + "2011-02-12,Ferry"
    path = write(tmp_path / name, content)
    tracemalloc.start()
    try:
        articles, _, report = outcome(path, 300)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < len(content) / 2
    assert (len(articles), len(report.skipped)) == (1, 10)
    assert report.skipped_by_reason == {"not matching --match": 1020}
