import csv
import io
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from inputs_helpers import days, read, write

from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.errors import InputError

TEXT = 'It’s £5, they said; "too much".\nTalks go on.'
ROWS = [["Publish Date", " TITLE", "text", "id"], ["2011-02-11", "Café shuts", TEXT, "12.0"]]
EXPECTED = [Article(date(2011, 2, 11), "12", "Café shuts", TEXT)]


def as_csv(rows, separator=","):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_separators_encodings_titles_and_empty_rows(tmp_path, separator, encoding):
    rows = [["Cuttings, by date"], [], ROWS[0], ["", "", "", ""], ROWS[1], ROWS[0]]
    articles, report = read(write(tmp_path / "a.csv", as_csv(rows, separator).encode(encoding)))
    assert (articles, report.skipped) == (EXPECTED, [])
    assert articles[0].origin.endswith("a.csv:5")
    assert bool(report.warnings) == (encoding == "cp1252")


def test_a_spreadsheet_saved_as_unicode_text(tmp_path):
    assert read(write(tmp_path / "a.txt", as_csv(ROWS, "\t").encode("utf-16")))[0] == EXPECTED


@given(st.text(st.characters(categories=["L", "N", "S", "P"], exclude_characters="<&"), min_size=5))
def test_valid_utf8_is_never_misread(tmp_path_factory, title):
    path = tmp_path_factory.mktemp("table") / "a.csv"
    write(path, as_csv([["date", "title"], ["2011-02-11", title]]))
    assert read(path)[0][0].title == title


def test_a_bad_row_costs_only_itself(tmp_path):
    content = (
        'date,title\n2011-02-01,"No deal" says board\n2011-02-02,Strike, day two\n'
        '2011-02-03,"Never closed, sadly\n2011-02-04,Boats sail\nNaT,Undated\n'
    )
    articles, report = read(write(tmp_path / "a.csv", content))
    assert [article.title for article in articles] == ['"No deal" says board', "Boats sail"]
    assert report.skipped_by_reason == {"malformed record": 2, "no usable date": 1}


def test_unknown_columns_are_listed(tmp_path):
    path = write(tmp_path / "a.csv", "When;title\n2011-02-11;Strike\n")
    with pytest.raises(InputError, match=r"columns: When, title.*`columns={'date': 'COLUMN'}`"):
        read(path)
    assert days(read(path, columns={"date": "when"})[0]) == ["2011-02-11"]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes on the cuttings"])
    sheet = book.create_sheet("News")
    for row in (["Cuttings"], [], ROWS[0], [datetime(2011, 2, 11, 23), "Café shuts", TEXT, 12]):
        sheet.append(row)
    sheet.append([40586, 1984])
    book.save(tmp_path / "a.xlsx")
    articles, report = read(tmp_path / "a.xlsx")
    assert articles == [*EXPECTED, Article(date(2011, 2, 12), title="1984")]
    assert articles[0].origin.endswith("a.xlsx[News]:4")
    assert report.skipped_by_reason == {"sheet without article columns": 1}
