"""Finding the stories in a mixed archive, taking one out, and following it."""

import json
import shutil

import pytest
from mixed_archive import first_two_weeks, mixed_records
from support import SAMPLE, error_line, run, write_articles

from tlgraph import InputError, NotFoundError, RankOptions, render


@pytest.fixture
def inbox(graph, story, tmp_path):
    graph.load(write_articles(tmp_path / "news.jsonl", first_two_weeks()), story=story)
    return story


def grow(graph, story, tmp_path, records=None):
    write_articles(tmp_path / "news.jsonl", records or mixed_records())
    return graph.update(story)


def by_slug(graph, story):
    """Each story under the start of its first article's id."""
    return {one.articles[0].partition("-")[0]: one for one in graph.discover(story)}


def ids(graph, story):
    return {row["id"] for row in graph.query("articles", {"story": story})}


def of(slug):
    return {record["id"] for record in mixed_records(slug)}


def test_stories_keep_their_ids_and_new_ones_are_told(graph, inbox, tmp_path):
    before = {slug: one.id for slug, one in by_slug(graph, inbox).items()}
    assert before.keys() == {"ferry", "strike", "volcano"}
    write_articles(tmp_path / "news.jsonl", mixed_records())
    done = run("update", "--story", inbox)
    found = by_slug(graph, inbox)
    assert {slug: {*one.articles} for slug, one in found.items()} == {s: of(s) for s in found}
    assert {slug: one.id for slug, one in found.items()} == before | {"theft": found["theft"].id}
    assert done.stdout.count("new story") == 1 and found["theft"].id in done.stdout

    listed = json.loads(run("discover", "--story", inbox, "--format", "json").stdout)
    assert [sum(one["coverage"]) for one in listed] == [len(one["articles"]) for one in listed]
    assert "tlgraph discover" in run("rank", "--story", inbox).stderr

    timeline = graph.rank(inbox, RankOptions(thread=found["theft"].id), name="theft")
    own = graph.query("group-articles", {"story": inbox, "name": found["theft"].id})
    quoted = {sentence.article for entry in timeline.entries for sentence in entry.sentences}
    assert quoted and quoted <= {row["article"] for row in own}
    with pytest.raises(NotFoundError, match="no story or thread"):
        graph.rank(inbox, RankOptions(thread="g0000000"))


def test_a_taken_story_follows_its_archive_and_outlasts_it(graph, story, tmp_path):
    photo = shutil.copy(next((SAMPLE / "images").iterdir()), tmp_path / "pier.png").name
    records = [one | {"image": photo} if one["id"] == "ferry-1" else one for one in mixed_records()]
    early, taken = records[: len(first_two_weeks())], f"{story} ferry"
    graph.load(write_articles(tmp_path / "news.jsonl", early), story=story)
    ferry = by_slug(graph, story)["ferry"].id
    assert run("discover", "--story", story, "--take", ferry, "--as", taken).returncode == 0
    assert "already a story" in error_line(
        run("discover", "--story", story, "--take", ferry, "--as", story)
    )
    graph.rank(taken)

    records = [
        one | {"title": "Ferry aground"} if one["id"] == "ferry-2" else one for one in records
    ]
    report, _ = grow(graph, taken, tmp_path, records)
    assert (
        ids(graph, taken) == of("ferry") and len(report.loaded.replaced) == 1 and report.timelines
    )
    assert not graph.update(story)[1].loaded.added

    [row] = graph.query("articles", {"story": taken, "words": "ferry-3"})
    [cited, *_] = graph.search(taken, f'"{row["title"]}"')
    graph.entry(taken, cited.date, text="Our words.", cite=[cited.id])
    graph.move_articles(story, ["ferry-2", "ferry-3"], None)
    graph.delete(story, articles=["ferry-3"])
    assert row["title"] not in render(graph.show(taken), "json")
    graph.update(story)
    assert ids(graph, taken) == of("ferry") - {"ferry-2", "ferry-3"}
    graph.move_articles(story, "ferry-2", ferry)
    graph.delete(story)
    [report] = graph.update(taken)
    assert ids(graph, taken) == of("ferry") - {"ferry-3"} and not report.problems
    graph.export(taken, tmp_path / "export")
    assert (tmp_path / "export" / photo).read_bytes() == (tmp_path / photo).read_bytes()


def test_a_timeline_outlasts_the_story_that_it_was_ranked_on(graph, inbox, tmp_path):
    grow(graph, inbox, tmp_path)
    theft = by_slug(graph, inbox)["theft"].id
    before = graph.rank(inbox, RankOptions(thread=theft), name="theft")
    graph.delete(inbox, articles=["theft-3", "theft-4"])
    assert "theft" not in by_slug(graph, inbox)

    late = {
        "id": "late",
        "date": "2024-03-25",
        "title": "Bees swarm",
        "text": "Bees swarmed today.",
    }
    [report] = grow(graph, inbox, tmp_path, [*mixed_records(), late])
    assert report.succeeded and not report.problems
    for timeline in (graph.show(inbox, "theft"), graph.rank(inbox, RankOptions(thread=theft))):
        assert [one.date for one in timeline.entries] == [one.date for one in before.entries[:2]]


def test_an_editors_decisions_last(graph, inbox, tmp_path):
    found = by_slug(graph, inbox)
    ferry, strike, volcano = (found[slug].id for slug in ("ferry", "strike", "volcano"))
    graph.take(inbox, strike, f"{inbox} strike")
    graph.join_discovered(inbox, [ferry, strike])
    graph.rename_discovered(inbox, ferry, "=Transport")
    graph.move_articles(inbox, "stray-1", volcano)
    graph.move_articles(inbox, "volcano-2", None)
    with pytest.raises(InputError, match="at least two"):
        graph.join_discovered(inbox, [ferry, strike])

    grow(graph, inbox, tmp_path)
    assert ids(graph, f"{inbox} strike") == of("ferry") | of("strike")
    graph.export(inbox, tmp_path / "export")
    graph.load(tmp_path / "export", story=f"{inbox} again")
    for story in (inbox, f"{inbox} again"):
        now = {one.id: one for one in graph.discover(story)}
        assert strike not in [thread.id for thread in now[ferry].threads]
        assert (now[ferry].name, {*now[ferry].articles}) == (
            "=Transport",
            of("ferry") | of("strike"),
        )
        assert {*now[volcano].articles} == of("volcano") - {"volcano-2"} | {"stray-1"}
    assert ",'=Transport," in run("discover", "--story", inbox, "--format", "csv").stdout


def test_a_single_story_has_threads_and_a_tiny_one_a_plain_answer(graph, egypt, flood):
    threads = graph.discover(egypt)
    assert len(threads) > 1 and len({one.thread_of for one in threads} - {None}) == 1
    done = run("discover", "--story", flood, "--format", "json")
    assert (done.returncode, json.loads(done.stdout)) == (0, []) and "too few" in done.stderr
