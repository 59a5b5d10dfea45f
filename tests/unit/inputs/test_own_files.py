"""tlgraph's own outputs and exports, where it meets them among articles."""

import json
import shutil
from dataclasses import asdict, replace
from datetime import date, datetime
from pathlib import Path

import pytest
from inputs_helpers import lines, page, read, write
from support import ROOT
from timeline_builders import flood

import tlgraph
from tlgraph import InputError, ReadOptions
from tlgraph.graph.model.changes import Changes
from tlgraph.graph.model.findings import CheckSheet
from tlgraph.graph.model.serialize import plain
from tlgraph.graph.model.stored_item import SearchResult
from tlgraph.loader.preview import preview
from tlgraph.loader.reading.articles import read_source
from tlgraph.loader.sources.seen import Seen, file_states
from tlgraph.loader.sources.stories import find_stories
from tlgraph.output.changes import changes_markdown, changes_text
from tlgraph.output.formats import SHEET_FORMATS, TIMELINE_FORMATS
from tlgraph.output.rows import print_rows

ROW = {"date": "2011-02-11", "title": "145 aboard"}
NAMES = {"html": "t.html", "markdown": "t.md", "csv": "t.csv", "json": "t.json"}


@pytest.fixture
def news(tmp_path):
    return write(tmp_path / "news/articles.jsonl", lines(ROW)).parent


def assert_passed_over(file):
    articles, report = read(file.parent, strict=True)
    assert [one.title for one in articles] == ["145 aboard"]
    assert (report.skipped_by_reason, report.warnings) == ({"written by tlgraph": 1}, [])
    with pytest.raises(InputError, match="that tlgraph wrote"):
        read(file)


@pytest.mark.parametrize("format", TIMELINE_FORMATS)
def test_an_output_is_no_article(news, tmp_path, format):
    before = file_states(news)
    file = news / f"2011-02-12-{NAMES.get(format, 't.txt')}"
    tlgraph.write(flood(tmp_path), file, format)
    assert_passed_over(file)
    assert before.still_read(file_states(news)) == before.documents


@pytest.mark.parametrize("format", sorted({*SHEET_FORMATS} - {"json"}))
def test_a_check_sheet_is_no_article(news, tmp_path, format):
    file = news / f"2011-02-12.{format.replace('table', 'txt')}"
    tlgraph.write(CheckSheet(flood(tmp_path), [], {}), file, format)
    assert_passed_over(file)


@pytest.mark.parametrize("language", ["en", "de", "ar", "zh"])
@pytest.mark.parametrize("format", ["html", "markdown"])
def test_an_output_from_before_they_were_marked(news, tmp_path, format, language):
    text = tlgraph.render(replace(flood(tmp_path), language=language), format, news / "t-images")
    for mark in ('<meta name="generator" content="tlgraph">', "<!-- Made with tlgraph -->"):
        text = text.replace(mark, "")
    assert_passed_over(write(news / NAMES[format], text))


@pytest.mark.parametrize(("format", "suffix"), [("table", "txt"), ("json", "json"), ("csv", "csv")])
def test_search_results_are_no_articles(news, capsys, format, suffix):
    day = date(2011, 2, 12)
    fields = {"id": "s1", "kind": "sentence", "date": day, "published": day, "text": "It sank."}
    print_rows([asdict(SearchResult(**fields, source="Quay", url=None))], format)
    assert_passed_over(write(news / f"found.{suffix}", capsys.readouterr().out))


def test_changes_and_models_are_no_articles(news, tmp_path):
    added = flood(tmp_path).entries
    changes = Changes(story="flood", name="main", created=datetime(2020, 4, 1), added=added)
    model = (ROOT / "tests/stores/format-1/model.json").read_text()
    for text in (
        changes_text(changes),
        changes_markdown(changes),
        json.dumps(plain(changes)),
        model,
    ):
        assert_passed_over(write(news / "2011-02-12.txt", text))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", page().replace("Copyright 2019", "Made with tlgraph.")),
        ("a.md", "# The strike\n\nIt took 1 key day in 2011\n\n## 11 February 2011\n\nAll out."),
        ("a.md", "# Tools\n\nOurs end with <!-- Made with tlgraph --> and no more.\n"),
        ("a.txt", "2011-02-11\nCrews walk out.\n" + "-" * 32 + "\nMore on page 2.\n"),
        ("a.txt", "Voting (new method)\n2011 was its first year.\n"),
        ("a.json", json.dumps({"story": "Out.", "method": "wire", "events": []} | ROW)),
        (
            "a.csv",
            "id,kind,date,published,text,source,url\n1,wire,2011-02-11,2011-02-11,Out.,Quay,\n",
        ),
    ],
)
def test_an_article_that_is_somewhat_like_an_output_is_read(tmp_path, name, text):
    assert len(read(write(tmp_path / f"2011-02-11-{name}", text))[0]) == 1


def test_outputs_neither_make_a_story_nor_join_two(tmp_path):
    for name in ("ferry", "flood"):
        write(tmp_path / "all" / name / "a.jsonl", lines(ROW))
    for name in ("all/t.csv", "all/out/t.csv"):
        write(tmp_path / name, tlgraph.render(flood(tmp_path), "csv"))
    assert [one.name for one in find_stories([tmp_path / "all"], None)] == ["ferry", "flood"]


def export(folder):
    write(folder / "articles.jsonl", lines(ROW | {"title": "120 aboard", "image": "images/1.jpg"}))
    write(folder / "images/1.jpg", b"picture")
    write(folder / "keywords.json", '["river"]')
    return write(folder / "tlgraph-timelines.json", "{}").parent


def packed(path, *formats):
    """What the folder holds, in an archive of each format in turn."""
    folder = path
    for number, format in enumerate(formats):
        path = Path(shutil.make_archive(folder.parent / f"packed{number}/backup", format, folder))
        folder = path.parent
    return path


def reading(path, seen=None):
    [source] = find_stories([path], "ferry")
    with read_source(source, ReadOptions(), path / "home", seen=seen) as found:
        has_timelines = [(one / "tlgraph-timelines.json").is_file() for one in found.exports()]
        keywords = found.source.keywords
        titles = [(one.title, len(one.pictures)) for one in found.articles]
        return titles, keywords, has_timelines, found.report.skipped_by_reason


@pytest.mark.parametrize("inside", ["", "S", "home/backup/S"])
@pytest.mark.parametrize("formats", [(), ("zip",), ("tar",), ("gztar",), ("gztar", "zip")])
def test_what_holds_only_an_export_is_that_export(tmp_path, inside, formats):
    export(tmp_path / "all" / inside)
    path = packed(tmp_path / "all", *formats)
    assert reading(path) == ([("120 aboard", 1)], ("river",), [True], {})
    [shown] = preview([path], ReadOptions(), tmp_path)
    assert (shown.is_export, shown.records, shown.questions) == (True, 1, [])


def test_an_export_without_timelines_keeps_its_keywords_in_an_archive(tmp_path):
    (export(tmp_path / "all/a/b/S") / "tlgraph-timelines.json").unlink()
    assert reading(packed(tmp_path / "all", "gztar")) == ([("120 aboard", 1)], ("river",), [], {})


@pytest.mark.parametrize("name", ["a-backup", "z/backup", "zipped"])
@pytest.mark.parametrize("formats", [(), ("zip",)])
def test_an_export_among_other_articles_is_passed_over(news, tmp_path, name, formats):
    if name == "zipped":
        shutil.move(packed(export(tmp_path / "elsewhere/S"), "zip"), news)
    else:
        export(news / name)
    skipped = {"export among other articles": 1}
    assert reading(packed(news, *formats)) == ([("145 aboard", 0)], (), [], skipped)


def test_an_export_that_appears_in_a_followed_folder_is_passed_over(news):
    before = file_states(news)
    export(news / "backup")
    assert (files := before.still_read(file_states(news)))
    assert reading(news, Seen(files=files)) == ([], (), [], {"export among other articles": 1})


def test_a_backup_does_not_stand_in_for_an_emptied_file(news):
    export(news / "backup")
    write(news / "articles.jsonl", "")
    assert reading(news) == ([], (), [], {"empty": 1, "export among other articles": 1})


def test_an_archives_keywords_may_lie_beside_its_only_folder(tmp_path):
    write(tmp_path / "all/keywords.json", '["river"]')
    write(tmp_path / "all/2011/a.jsonl", lines(ROW))
    assert reading(packed(tmp_path / "all", "zip"))[1] == ("river",)


def test_each_export_in_a_folder_of_them_is_a_story(tmp_path):
    folders = [export(tmp_path / name) for name in ("ferry", "flood")]
    sources = find_stories([tmp_path], None)
    assert [one.locations for one in sources] == [(folder,) for folder in folders]
    assert reading(tmp_path)[2] == [True, True]
