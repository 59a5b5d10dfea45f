"""Loading frames and rows, and getting frames back. All the text is model-written."""

import datetime as dt
import sys

import nbformat
import numpy as np
import pandas as pd
import polars as pl
import pytest
from ferry import load_ferry
from nbclient import NotebookClient
from support import ROOT

from tlgraph import InputError, ReadOptions, to_frame

DAYS = [dt.date(2021, 3, 1), dt.date(2021, 3, 4)]
TEXTS = [
    "The harbour ferry sank in a storm with 120 passengers on board, the coastguard said.",
    "Divers raised the wreck and found that its bow door had been left open.",
]
PLAIN = {"date": DAYS, "text": TEXTS}
LATE = pd.to_datetime(DAYS).tz_localize("America/Lima") + pd.Timedelta(hours=23)

TABLES = {
    "pandas": lambda: pd.DataFrame(PLAIN | {"title": [np.nan, None], "source": [pd.NA, pd.NaT]}),
    "zoned": lambda: pd.DataFrame({"Published": LATE, "Body": TEXTS}, index=[40000, 40001]),
    "dated index": lambda: pd.DataFrame({"text": TEXTS}, index=pd.to_datetime(DAYS)),
    "two indexes": lambda: pd.DataFrame(PLAIN | {"id": [1, 2]}).set_index(["id", "date"]),
    "numbered columns": lambda: pd.DataFrame(zip(DAYS, TEXTS, strict=True)),
    "twin columns": lambda: pd.DataFrame(PLAIN | {"x": None}).rename(columns={"x": "text"}),
    "polars": lambda: pl.DataFrame(PLAIN | {"title": [float("nan"), None]}),
    "lazy": lambda: pl.LazyFrame(PLAIN).with_columns(pl.col("date").cast(pl.Datetime)),
    "generator": lambda: (
        {"date": np.datetime64(day, "ns"), "text": np.str_(text), "id": np.int64(day.day)}
        | {"title": np.float32("nan"), "source": np.datetime64("NaT", "s"), 7: np.ones(3)}
        for day, text in zip(DAYS, TEXTS, strict=True)
    ),
}


@pytest.mark.parametrize("kind", TABLES)
def test_any_table_is_read_as_a_file_is(graph, kind):
    [file] = graph.preview(TABLES[kind]())
    read = [(row.date, row.text, row.title, row.source) for row in file.rows]
    assert read == [(*pair, None, None) for pair in zip(DAYS, TEXTS, strict=True)]


def test_a_frame_is_loaded_once_corrected_and_taken_back(graph, story):
    frame = pd.DataFrame({"date": [*pd.to_datetime(DAYS), pd.NaT], "text": [*TEXTS, "Undated."]})
    [first] = graph.load(frame, story=story)
    assert first.added == 2 and [skip.origin for skip in first.skipped] == ["rows.jsonl:3"]
    [again] = graph.load(frame, story=story)
    assert (again.added, again.replaced, again.unchanged) == (0, [], 2)

    frame.loc[0, "text"] = TEXTS[0].replace("120", "145")
    [corrected] = graph.load(frame, story=story)
    assert (corrected.added, corrected.replaced) == (0, ["rows.jsonl:1"])
    assert [one.location for one in graph.sources(story)] == ["rows.jsonl"]
    assert graph.update(story)[0].succeeded and graph.search(story, "145")
    graph.undo(story, load=True)
    assert graph.search(story, "120") and not graph.search(story, "145")


def test_rows_take_the_options_of_a_file(graph, story):
    rows = [{"When": "01/02/2021", "Words": text} for text in TEXTS]
    with pytest.raises(InputError, match=r"^rows\.jsonl:1: 01/02/2021 could be.*day_first"):
        graph.load(rows, story=story)
    options = ReadOptions(columns={"text": "Words"}, day_first=True, match="ferry")
    assert graph.load(rows, story=story, options=options)[0].added == 1
    assert graph.search(story, "ferry")[0].published == dt.date(2021, 2, 1)


@pytest.mark.parametrize(
    ("given", "is_named", "cause"),
    [
        ([pd.DataFrame(PLAIN)], False, "Rows name no story. Add `story="),
        ([pd.DataFrame(PLAIN)[:0]], True, "no rows"),
        ([pd.DataFrame({"text": TEXTS})], True, "no usable date"),
        ([pl.DataFrame(PLAIN), "news.csv"], True, "separate calls"),
        ([[{"date": DAYS[0]}, "news.csv"]], True, "must be a mapping"),
        ([pd.DataFrame(PLAIN).to_dict("list")], True, "holds columns"),
        ([[(DAYS[0], TEXTS[0])]], True, "must be a path"),
    ],
)
def test_bad_rows_get_a_clear_error(graph, story, given, is_named, cause):
    with pytest.raises(InputError, match=cause):
        graph.load(*given, story=story if is_named else None)


@pytest.fixture(scope="module")
def lists(graph, egypt, tmp_path_factory):
    """What the verbs return, by a column that its frame must have."""
    ferry = load_ferry(graph, tmp_path_factory.mktemp("framed"), "framed")
    timeline = graph.rank(ferry)
    graph.entry(ferry, timeline.entries[0].date, text="Ada Lind counted 999 survivors.")
    return {
        "headline": graph.show(ferry),
        "partial": graph.search(ferry, "ferry"),
        "aliases": graph.people(ferry),
        "said": graph.people(ferry, "Helen Marsh"),
        "revised": graph.figures(ferry),
        "evidence": graph.check(ferry),
        "thread_of": graph.discover(egypt),
        "keywords": graph.stories(),
        "location": graph.sources(ferry, all=True),
        "value": graph.outlets(ferry),
        "node_name": graph.query("UNWIND [1, 'a'] AS x RETURN x, {name: [x]} AS node"),
    }


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_every_list_turns_into_a_flat_frame(lists, library):
    for column, results in lists.items():
        frame = to_frame(results, library)
        assert type(frame).__module__.startswith(library) and len(frame) and column in frame.columns
        cells = [cell for name in frame.columns for cell in frame[name].to_list()]
        assert all(isinstance(one, str | int | float | dt.date | None) for one in cells), column
    assert len(to_frame([], library)) == 0


def test_a_frame_holds_what_its_list_does(lists):
    entries, frame = lists["headline"].entries, to_frame(lists["headline"])
    assert [*frame["date"]] == [entry.date for entry in entries]
    assert frame["text"][0] == "Ada Lind counted 999 survivors." and frame["edited"][0]
    assert entries[1].sentences[0].source in frame["sources"][1]
    values = [point.value for one in lists["revised"] for point in one.points]
    assert [*to_frame(lists["revised"])["value"]] == values
    for make in (to_frame, pd.DataFrame, pl.DataFrame):
        assert [*make(lists["partial"])["text"]] == [one.text for one in lists["partial"]]


def test_what_cannot_be_a_frame_is_refused(monkeypatch):
    with pytest.raises(InputError, match="pandas or polars"):
        to_frame([], "excel")
    with pytest.raises(InputError, match="a list that tlgraph returned"):
        to_frame("ferry")
    monkeypatch.setitem(sys.modules, "polars", None)
    with pytest.raises(InputError, match="pip install polars"):
        to_frame([], "polars")


def test_the_example_notebook_runs(graph, tmp_path, monkeypatch):
    notebook = nbformat.read(ROOT / "examples/notebook.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))  # whose kernels may be another Python's
    NotebookClient(notebook, resources={"metadata": {"path": ROOT / "examples"}}).execute()
    shown = {
        cell.id: cell.outputs[-1].get("data") for cell in notebook.cells if cell.get("outputs")
    }
    assert (
        shown["page"]["text/html"].startswith("<iframe") and "Mubarak" in shown["page"]["text/html"]
    )
    assert "Mubarak" in shown["search"]["text/html"]
