import pytest
from inputs_helpers import days, lines, read, write

from tlgraph.graph.model.errors import InputError
from tlgraph.loader.sources.stories import find_stories

RECORD = lines({"date": "2011-02-11", "title": "Strike"})


def names(*paths, story=None):
    return [source.name for source in find_stories(paths, story)]


@pytest.fixture
def topics(tmp_path):
    root = tmp_path / "topics"
    for name in ("ferry/ferry_one", "ferry/ferry_two", "flood/flood_one"):
        write(root / name / "InputDocs/2011-02-11/1.htm.txt", f"News -LRB- {name} -RRB- . \nMore .")
        write(root / name / "timelines/editor.txt", "2011-02-11\nA reference.")
        write((root / name).parent / "keywords.json", '["boat", " quay "]')
    write(root / "README.md", "About 2011-02-11.")
    return root


def test_each_child_folder_is_a_story(topics):
    assert names(topics) == ["ferry", "flood"]
    assert names(f"{topics}/flood/", topics / "ferry", topics) == ["ferry", "flood"]
    assert names(topics, story="all") == ["all"]
    assert find_stories([topics], None)[0].keywords == ("boat", "quay")


def test_a_shell_pattern_passes_over_the_readme(topics):
    assert names(*topics.iterdir()) == ["ferry", "flood"]


def test_the_current_folder_has_its_own_name(topics, monkeypatch):
    monkeypatch.chdir(topics / "ferry")
    assert names(".") == names("ferry_one/..") == ["ferry"]


def test_collections_are_sources_whole_or_in_parts(topics):
    articles, report = read(topics / "ferry", story=None)
    assert [(one.source, one.id, one.title) for one in articles] == [
        ("ferry_one", "1.htm.txt", None),
        ("ferry_two", "1.htm.txt", None),
    ]
    assert articles[0].text == "News -LRB- ferry/ferry_one -RRB- . \nMore ."
    assert articles[0].origin == f"{topics}/ferry/ferry_one/InputDocs/2011-02-11/1.htm.txt"
    assert not report.skipped
    assert read(topics / "ferry/ferry_one", topics / "ferry/ferry_two")[0] == articles


@pytest.mark.parametrize("given", ["", "ferry", "ferry/public", "ferry/public/content"])
def test_the_crisis_layout(tmp_path, given):
    for name in ("1", "2.cont", "3.html", "20100101"):
        write(tmp_path / "ferry/public/content/2011-02-11" / name, "Crews walk out.")
    write(tmp_path / "ferry/public/timelines/a.txt", "2011-02-11\nA reference.")
    articles, report = read(tmp_path / given, story=None)
    assert (report.story, report.skipped) == ("ferry", [])
    assert days(articles) == ["2011-02-11"] * 4
    assert {(one.source, one.text) for one in articles} == {(None, "Crews walk out.")}


def test_year_month_and_day_folders(tmp_path):
    write(tmp_path / "ferry/2011/02/11/a.txt", "Crews walk out.")
    articles, report = read(tmp_path / "ferry", story=None)
    assert (report.story, days(articles)) == ("ferry", ["2011-02-11"])


@pytest.mark.parametrize("name", ["ferry.jsonl", "ferry.jsonl.gz", "ferry.tar.gz", "ferry.CSV"])
def test_a_file_is_named_by_its_stem(tmp_path, name):
    assert names(write(tmp_path / name, RECORD)) == ["ferry"]


def test_mistakes_get_one_clear_line(tmp_path):
    with pytest.raises(InputError, match="no file or folder"):
        names(tmp_path / "absent")
    with pytest.raises(InputError, match="`story='NAME'`"):
        names("https://example.org/feed")
    write(tmp_path / "child/README", "Nothing.")
    with pytest.raises(InputError, match="holds no articles"):
        names(tmp_path)
    write(tmp_path / "a.jsonl", RECORD)
    write(tmp_path / "keywords.json", "{")
    with pytest.raises(InputError, match="not a list of words"):
        names(tmp_path)


def test_other_files_are_counted_or_ignored(tmp_path):
    write(tmp_path / "license-plates.jsonl", RECORD)
    for name in ("LICENSE", ".DS_Store", "timelines.jsonl", "images/1.jpg", "a.pdf", "b.xlsx"):
        write(tmp_path / name, "x")
    write(tmp_path / "empty.txt", "")
    articles, report = read(tmp_path)
    assert len(articles) == 1
    assert report.skipped_by_reason == {"unknown kind of file": 1, "unreadable file": 1, "empty": 1}
    for name in ("a.pdf", "b.xlsx"):
        with pytest.raises(InputError, match=name):
            read(tmp_path / name)
