import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tlgraph.evaluation.references import find_references, read_timelines
from tlgraph.graph.model.errors import InputError

RULE = "-" * 32
FIRST, SECOND = date(2021, 3, 1), date(2021, 3, 2)
TEXT = f"2021-03-02\nThe dam holds . \nRoads -LRB- two -RRB- shut .\n{RULE}\n2021-03-01\nRain .\n"
DAYS = {FIRST: ["Rain ."], SECOND: ["The dam holds .", "Roads -LRB- two -RRB- shut ."]}
LINE = json.dumps([["2021-03-01T23:30:00-05:00", ["Rain."]], ["2021-03-02 00:00:00", ["Sun."]]])


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


@pytest.mark.parametrize(
    "text", [TEXT, TEXT + RULE, "\ufeff" + TEXT.replace("\n", "\r\n"), TEXT.replace(RULE, "")]
)
def test_text_format_is_read_as_given_in_date_order(tmp_path, text):
    (timeline,) = read_timelines(write(tmp_path / "a.txt", text))
    assert list(timeline.days.items()) == list(DAYS.items())
    assert timeline.pictures == {}


def test_repeated_dates_are_merged(tmp_path):
    (timeline,) = read_timelines(write(tmp_path / "a.txt", f"{TEXT}{RULE}\n2021-03-01\nHail ."))
    assert timeline.days[FIRST] == ["Rain .", "Hail ."]


@pytest.mark.parametrize("bad", ["2021-04-0", "2021-02-30", "Early April"])
def test_a_bad_date_costs_only_its_own_entry(tmp_path, caplog, bad):
    (timeline,) = read_timelines(write(tmp_path / "a.txt", f"{TEXT}{RULE}\n{bad}\nHail ."))
    assert timeline.days == DAYS
    assert [(record.name, bad in record.message) for record in caplog.records] == [
        ("tlgraph", True)
    ]


def test_news_tls_lines_are_numbered_and_empty_ones_passed_over(tmp_path, caplog):
    write(tmp_path / "flood/timelines.jsonl", f"{LINE}\n[]\n{LINE}\n")
    timelines = find_references(tmp_path / "flood", tmp_path)
    assert [t.path for t in timelines] == ["flood/timelines.jsonl", "flood/timelines.jsonl#3"]
    assert timelines[0].days == {FIRST: ["Rain."], SECOND: ["Sun."]}
    assert caplog.messages == ["flood/timelines.jsonl#2: passed over an empty timeline"]


def test_an_empty_file_is_a_warning(tmp_path, caplog):
    assert read_timelines(write(tmp_path / "a.txt", "\n")) == []
    assert "empty timeline" in caplog.text


def test_our_own_json_has_pictures_and_uses_a_headline_only_without_sentences(tmp_path):
    entries = [
        {"date": "2021-03-01", "headline": {"text": "Wet"}, "sentences": [{"text": "Rain."}]},
        {"date": "2021-03-02", "headline": {"text": "Dry"}, "images": [{"path": "pics/1.jpg"}]},
    ]
    (timeline,) = read_timelines(write(tmp_path / "a.json", json.dumps({"entries": entries})))
    assert timeline.days == {FIRST: ["Rain."], SECOND: ["Dry"]}
    assert timeline.pictures == {SECOND: [tmp_path / "pics/1.jpg"]}


def test_timeline17_and_crisis_layouts(tmp_path):
    wanted = ["flood/gazette/timelines/a.txt", "flood/public/timelines/b.txt"]
    for path in [*wanted, "flood/gazette/InputDocs/2021-03-01/c.txt"]:
        write(tmp_path / path, TEXT)
    for name in [".DS_Store", "README.txt", "1.jpg"]:
        write(tmp_path / "flood/public/timelines" / name, "something else")
    assert [t.path for t in find_references(tmp_path / "flood", tmp_path)] == wanted


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "An article about rain."),
        ("a.jsonl", '{"date": "2021-03-01", "text": "Rain."}'),
        ("a.jsonl", '[["2021-03-01", "Rain."]]'),
        ("a.jsonl", '[["2021-03-01", [7]]]'),
        ("a.jsonl", LINE[:-5]),
        ("a.json", '["rain"]'),
        ("a.json", '{"entries": ["rain"]}'),
        ("a.json", '{"entries": [{"sentences": []}]}'),
    ],
)
def test_other_files_are_refused(tmp_path, name, text):
    with pytest.raises(InputError, match="is not a timeline"):
        read_timelines(write(tmp_path / name, text))


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="Cannot read"):
        read_timelines(tmp_path / "a.txt")


@given(
    st.dictionaries(
        st.dates(), st.lists(st.text().map(lambda text: f"A{text}."), min_size=1), min_size=1
    )
)
def test_any_news_tls_timeline_comes_back_whole(tmp_path_factory, days):
    line = json.dumps([[day.isoformat(), text] for day, text in days.items()], ensure_ascii=False)
    (timeline,) = read_timelines(write(tmp_path_factory.getbasetemp() / "any.jsonl", line))
    assert timeline.days == days
