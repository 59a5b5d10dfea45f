"""A file that would be misread says so, and names the fix."""

from datetime import date

import pytest

from tlgraph import InputError, ReadOptions
from tlgraph.loader.pipeline.read import read_articles
from tlgraph.loader.records.typed_dates import record_day
from tlgraph.loader.report import LoadReport
from tlgraph.loader.sources.stories import find_stories


def read(file, text, **options):
    file.write_text(text)
    report = LoadReport("ferry")
    (source,) = find_stories([file], "ferry")
    return list(read_articles(source, ReadOptions(**options), report)), report.warnings


def test_text_in_an_unknown_column_is_pointed_out(tmp_path):
    table = f"Date,Headline,Story\n2024-03-04,Ferry sinks,{'The ferry sank at dawn. ' * 4}\n"
    _, (warning,) = read(tmp_path / "news.csv", table)
    assert "`columns={'text': 'Story'}`" in warning
    assert read(tmp_path / "news.csv", table, columns={"text": "Story"})[1] == []


def test_a_flag_that_the_dates_disprove_is_refused(tmp_path):
    table = "date,title\n04/03/2024,Ferry sinks\n14/03/2024,Captain held\n"
    with pytest.raises(InputError, match=r"14/03/2024 .* Use `day_first=True`"):
        read(tmp_path / "news.csv", table, day_first=False)


def test_an_undated_file_says_how_to_date_it(tmp_path):
    articles, (warning,) = read(tmp_path / "note.md", "# Ferry sinks\n\nIt sank at dawn.\n")
    assert not articles
    assert "front matter" in warning


def test_a_date_with_an_hour_is_no_unix_time():
    assert record_day("2011021112", None) == record_day("1297425600", None) == date(2011, 2, 11)


def test_a_title_in_an_unknown_column_is_not_taken_for_text(tmp_path):
    table = f"date,Main Head,text\n2024-03-04,{'Ferry sinks at dawn ' * 5},It sank.\n"
    _, (warning,) = read(tmp_path / "news.csv", table)
    assert "`columns={'title': 'Main Head'}`" in warning


def test_a_longer_text_than_the_summary_is_pointed_out(tmp_path):
    table = f"date,summary,Whole Story\n2024-03-04,It sank.,{'The ferry sank at dawn. ' * 4}\n"
    _, (warning,) = read(tmp_path / "news.csv", table)
    assert "`columns={'text': 'Whole Story'}`" in warning
