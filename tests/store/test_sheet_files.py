"""Word files and fact-check sheets, from a stored timeline."""

import json
from types import SimpleNamespace

import docx
import openpyxl
import pytest
from ferry import RESIGNATION, load_ferry
from ranking_helpers import entry_on
from support import run

from tlgraph.web.downloads import write_download

NOTES = "Ring the harbour master.\nAsk for Ana."


@pytest.fixture
def ferry(graph, story, tmp_path):
    load_ferry(graph, tmp_path, story)
    graph.rank(story)
    graph.entry(story, RESIGNATION, text="Helen Marsh resigns after 999 days.", desk_notes=NOTES)
    return story


def words_in(file):
    if file.suffix == ".xlsx":
        return " ".join(str(c) for row in openpyxl.load_workbook(file).active.values for c in row)
    return " ".join(docx.Document(file).element.xpath("//w:t/text()"))


def test_the_sheet_has_the_timeline_its_findings_and_its_desk_notes(graph, ferry):
    sheet = graph.check_sheet(ferry)
    assert (sheet.timeline, sheet.findings) == (graph.show(ferry), graph.check(ferry))
    assert sheet.desk_notes == {entry_on(sheet.timeline, RESIGNATION).id: NOTES}


def test_the_commands_keep_desk_notes_to_the_sheet(ferry, tmp_path):
    for command, name in (("check", "a.docx"), ("check", "a.xlsx"), ("show", "b.docx")):
        assert run(command, "--story", ferry, "--output", str(tmp_path / name)).returncode == 0
        words = words_in(tmp_path / name)
        assert "999 days" in words and ("Ask for Ana" in words) == (command == "check")
    for format in ("table", "csv"):
        assert "Ask for Ana" in run("check", "--story", ferry, "--format", format).stdout
    listed = run("check", "--story", ferry, "--format", "json").stdout
    assert "unsupported" in {one["kind"] for one in json.loads(listed)}
    assert "Ask for Ana" not in listed


def test_the_downloads_keep_desk_notes_to_the_sheet(graph, ferry, tmp_path_factory):
    session = SimpleNamespace(graph=graph, story=ferry, name="main")
    for format in ("docx", "sheet-docx", "sheet-xlsx"):
        words = words_in(write_download(session, format, tmp_path_factory.mktemp("download")))
        assert "999 days" in words and ("Ask for Ana" in words) == (format != "docx")
