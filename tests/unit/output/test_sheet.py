"""The fact-check sheet, in each of its formats."""

import csv
import io
import json
from dataclasses import replace

import docx
import openpyxl
import pytest
from openpyxl.utils.escape import unescape
from timeline_builders import CITES, DAY, HOSTILE, URL, edited, flood, hostile, later, timeline

from tlgraph import InputError, render, write
from tlgraph.graph.model.findings import CHECK_LIMITS, CheckSheet, Finding
from tlgraph.graph.model.stored_item import SearchResult
from tlgraph.loader.formats.own_outputs import is_own_output, refuse_own_output
from tlgraph.loader.records.record import UnreadableError
from tlgraph.output.formats import SHEET_FORMATS, render_binary
from tlgraph.output.safety import safe_lines

NOTES = "Ring the council.\nAsk for Ana."
DENIAL = "https://daily.example/denial"
each_sheet = pytest.mark.parametrize("format", ["csv", "xlsx", "docx"])


def sheet_of(shown, notes=NOTES):
    """The first entry has a finding, and the last has desk notes."""
    entries = tuple(replace(one, id=f"e{n}") for n, one in enumerate(shown.entries))
    evidence = SearchResult("s9", "sentence", DAY, later(1), "It held.", "Sample Daily", DENIAL)
    about = {"date": DAY, "precision": "day", "entry": "e0", "approved": entries[0].approved}
    finding = Finding(**about, kind="disputed", message="It is denied.", evidence=(evidence,))
    return CheckSheet(replace(shown, entries=entries), [finding], {entries[-1].id: notes})


def workbook(sheet):
    return openpyxl.load_workbook(io.BytesIO(render_binary(sheet, "xlsx"))).active


def contents(sheet, format):
    """The text of every cell, and the address of every link."""
    if format == "csv":
        rows = list(csv.DictReader(io.StringIO(render(sheet, "csv"))))
        cells = [*rows[0], *(cell for row in rows for cell in row.values())]
        return "\n".join(cells), {row["url"] for row in rows} - {""}
    if format == "xlsx":
        cells = [cell for row in workbook(sheet) for cell in row if cell.value]
        links = {cell.hyperlink.target for cell in cells if cell.hyperlink}
        return "\n".join(unescape(cell.value) for cell in cells), links
    document = docx.Document(io.BytesIO(render_binary(sheet, "docx")))
    links = {one.target_ref for one in document.part.rels.values() if one.is_external}
    return "\n".join(one.text for one in document.element.xpath("//w:p")), links


@each_sheet
def test_it_has_every_entry_with_its_sources_findings_and_notes(tmp_path, format):
    text, links = contents(sheet_of(replace(edited(tmp_path), stale=True)), format)
    wanted = (
        *(CHECK_LIMITS, "have changed since", "Then the river rose.", "Three days under water"),
        *("The old town flooded.", CITES[0].text, "The mayor's stall", "A cited article is gone."),
        *("It is denied.", "It held.", "The school reopened.", "Our staff", NOTES),
    )
    assert [one for one in wanted if one not in text] == []
    assert [*map(text.index, wanted)] == sorted(map(text.index, wanted))
    assert links == {URL, CITES[2].url, DENIAL}
    assert "verdict" in text.lower()


def test_a_row_names_its_entry_and_its_source(tmp_path):
    rows = list(csv.DictReader(io.StringIO(render(sheet_of(flood(tmp_path)), "csv"))))
    assert [row["kind"] for row in rows] == [
        *("limits", "title", "headline", "sentence", "sentence", "original", "picture"),
        *("disputed", "evidence", "headline", "day", "desk notes"),
    ]
    assert [*rows[8].values()] == [
        *("2020-03-02", "no", "evidence", "It held.", "Sample Daily", "2020-03-03", DENIAL),
        *("e0", ""),
    ]


def test_the_workbook_and_the_csv_are_the_same_sheet(tmp_path):
    sheet = sheet_of(edited(tmp_path))
    rows = [[cell or "" for cell in row] for row in workbook(sheet).values]
    assert rows == list(csv.reader(io.StringIO(render(sheet, "csv"))))
    assert rows[5][:3] == ["2020-03-02 to 2020-03-04", "yes", "editor’s headline"]


def test_word_says_which_entries_are_approved(tmp_path):
    text, _ = contents(sheet_of(edited(tmp_path)), "docx")
    assert "2–4 March 2020 · approved" in text and "9 March 2020 · not approved" in text


def test_a_checker_sees_the_citations_that_readers_do_not(tmp_path):
    shown = edited(tmp_path)
    words = replace(shown.entries[0].sentences[0], unsupported=("9",))
    shown = timeline(replace(shown.entries[0], sentences=(words,)), hidden=("context",))
    assert CITES[0].text in render(sheet_of(shown), "csv")


def test_the_list_shows_desk_notes_and_the_json_only_findings(tmp_path):
    sheet = sheet_of(flood(tmp_path))
    notes = "\n2020-03-09\n  Desk notes: Ring the council.\n              Ask for Ana.\n"
    assert render(sheet, "table").endswith(notes)
    assert "2020-03-05" not in render(sheet, "table")
    [finding] = json.loads(render(sheet, "json"))
    assert (finding["date"], finding["evidence"][0]["url"]) == ("2020-03-02", DENIAL)
    assert "Ring" not in render(sheet, "json")


@pytest.mark.parametrize("text", [*HOSTILE, "a\uffffb", "#N/A", "_x0041_"], ids=lambda _: "")
def test_text_stays_text(tmp_path, text):
    sheet = sheet_of(hostile(tmp_path, text, edited=True), text)
    for format in ("xlsx", "docx"):
        shown, links = contents(sheet, format)
        assert safe_lines(text) in shown and links == {DENIAL}
    assert {cell.data_type for row in workbook(sheet) for cell in row if cell.value} == {"s"}
    assert "\n=" not in contents(sheet, "csv")[0]


@each_sheet
def test_addresses_lose_their_secrets(tmp_path, format):
    address = "https://ana:hunter2@quay.example/1?code=hunter2"
    text, links = contents(sheet_of(hostile(tmp_path, address), address), format)
    assert "hunter2" not in text and links == {"https://quay.example/1", DENIAL}


def test_a_format_of_the_other_kind_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"none of: \.csv, \.json, \.docx, \.xlsx"):
        write(CheckSheet(timeline(), [], {}), tmp_path / "sheet.html")
    with pytest.raises(InputError, match=r"no format 'xlsx'"):
        write(timeline(), tmp_path / "timeline.xlsx", "xlsx")
    assert not [*tmp_path.iterdir()]


@pytest.mark.parametrize("format", SHEET_FORMATS)
def test_the_loader_knows_a_sheet(tmp_path, format):
    write(sheet_of(flood(tmp_path)), tmp_path / "sheet", format)
    assert is_own_output(tmp_path / "sheet")


def test_the_loader_knows_an_edited_word_file_and_no_other(tmp_path):
    write(timeline(), file := tmp_path / "a.docx")
    document = docx.Document(file)
    document.add_paragraph("The copy desk's words.")
    document.save(file)
    with pytest.raises(UnreadableError, match="that tlgraph wrote"):
        refuse_own_output(file.read_bytes())
    document.core_properties.author, document.core_properties.title = "Ana", "tlgraph"
    document.save(file)
    assert not is_own_output(file)
    file.write_bytes(file.read_bytes()[:500])
    assert not is_own_output(file)
