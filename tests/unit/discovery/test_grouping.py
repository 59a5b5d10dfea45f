"""Finding and naming the stories in an archive. All the text is model-written."""

from datetime import date
from itertools import groupby, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mixed_archive import first_two_weeks, mixed_records
from support import sample_records

from tlgraph.graph.discovery import grouping
from tlgraph.graph.discovery.grouping import find_groups
from tlgraph.graph.discovery.mixture import is_mixed_archive
from tlgraph.graph.discovery.naming import name_groups
from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.story import ArticleVersion, GivenArticle, StoredPicture
from tlgraph.graph.statistics.people import identify
from tlgraph.graph.statistics.story_text import DayText, StoryText
from tlgraph.loader.analysis.article import analyse
from tlgraph.text.names import read_names

NO_NAMES = np.empty((0, 3), np.int64)
SLUGS = ["ferry", "strike", "volcano", "theft"]


def story_text(records):
    """The records must be in order of time."""

    def given_article(number, record):
        day = date.fromisoformat(record.get("date", "2024-03-04")[:10])
        version = ArticleVersion(number << 32, str(number), "", "", day.toordinal(), 1, "", 0)
        pictures = [StoredPicture("", "", record["caption"], None)] if "caption" in record else []
        article = Article(
            day, title=record.get("title"), text=record.get("text"), language=record.get("language")
        )
        return GivenArticle(version, article, pictures)

    found = [one for one, _ in analyse([given_article(*pair) for pair in enumerate(records, 1)])]
    days = groupby(found, lambda one: one.version.published)
    text = StoryText([DayText.of(list(day), "en") for _, day in days], lambda keys: {})
    text.texts.known[:] = [sentence for one in found for sentence in one.sentences]
    return text


def names_in(text):
    found = [
        read_names(one.headline, text.texts.fetch(range(start, start + one.sentences)), language)
        for one, start, language in zip(text.articles, text.starts, text.languages, strict=True)
    ]
    return identify(found, {}).names[:, :3]


def found_ids(records, found):
    return [{records[row]["id"] for row in story.articles} for story in found.stories]


def true_ids(records):
    stories = ({one["id"] for one in records if one["id"].startswith(slug)} for slug in SLUGS)
    return [ids for ids in stories if ids]


@pytest.mark.parametrize("with_names", [True, False])
@pytest.mark.parametrize("records", [mixed_records(), first_two_weeks()])
def test_the_stories_are_found_and_the_strays_stay_out(records, with_names):
    text = story_text(records)
    found = find_groups(text, names_in(text) if with_names else NO_NAMES)
    assert found.is_mixed and is_mixed_archive(text)
    assert found_ids(records, found) == true_ids(records)


@pytest.mark.parametrize(
    ("field", "source"), [("title", "title"), ("text", "text"), ("caption", "text")]
)
def test_headlines_texts_or_captions_alone_are_enough(field, source):
    records = [
        {"id": one["id"], "date": one["date"], field: one[source]} for one in mixed_records()
    ]
    text = story_text(records)
    found = find_groups(text, NO_NAMES)
    assert found_ids(records, found) == true_ids(records)
    names = name_groups(text, [story.articles for story in found.stories])
    for name, word in zip(names, ["Aurora", "strike", "Mount Kerua", "Halden Museum"], strict=True):
        assert word in name


def test_a_story_that_is_cut_into_blocks_is_joined_again(monkeypatch):
    monkeypatch.setattr(grouping, "_MOST_UNCUT", 12)
    monkeypatch.setattr(grouping, "_BLOCK", 6)
    monkeypatch.setattr(grouping, "_GATHERERS", 0)
    records = mixed_records()
    found = found_ids(records, find_groups(story_text(records), NO_NAMES))
    assert [{id_.split("-")[0] for id_ in ids} for ids in found] == [{slug} for slug in SLUGS]


def test_a_single_story_is_one_story_with_named_threads():
    records = sorted((one for one in sample_records() if one.get("text")), key=lambda r: r["date"])
    text = story_text(records)
    found = find_groups(text, names_in(text))
    [story] = found.stories
    assert not found.is_mixed and len(story.articles) > 0.9 * len(records)
    names = name_groups(text, [thread.articles for thread in story.threads], story.articles)
    assert len(set(names)) == len(story.threads) > 1
    assert any("Morsi" in name for name in names)


@pytest.mark.parametrize(
    "records",
    [mixed_records()[:1], mixed_records()[:3], [{"title": "The"}] * 30, mixed_records()[:1] * 30],
)
def test_a_tiny_or_uniform_archive_has_no_stories(records):
    found = find_groups(story_text(records), NO_NAMES)
    assert not found.stories and not found.is_mixed


def test_any_groups_get_different_names():
    text = story_text([*mixed_records()[:1] * 3, {"title": "The"}])
    groups = [np.array(rows, np.int64) for rows in ([0], [1], [2], [3], [])]
    names = name_groups(text, groups)
    assert len(set(names)) == 5 and all(names)
    assert name_groups(text, []) == []


def made_up_news(days, shared):
    """An article for each day, of 40 made-up words. The first few have `shared` in common."""
    words = map("".join, product("bdfgklmnprtvz", "aiou", "bdfgklmnprtvz", "aiou", "kmptx"))
    for number, day in enumerate(days):
        own = shared if number < 6 else []
        text = " ".join([*own, *(next(words) for _ in range(40 - len(own)))]).capitalize()
        yield {"id": number, "date": f"2024-03-{day:02}", "text": f"{text}.", "language": "en"}


@pytest.mark.parametrize(
    ("days", "shared", "is_story"),
    [(range(1, 7), 8, False), ([3] * 6, 8, True), (range(1, 7), 24, True)],
    ids=["a beat", "a burst", "much in common"],
)
def test_a_loose_group_is_a_beat_unless_it_comes_in_a_burst(days, shared, is_story):
    common = [f"aero{letter}on" for letter in "abcdefghijklmnopqrstuvwx"[:shared]]
    records = made_up_news([*days, *list(range(1, 11)) * 13], common)
    records = sorted(records, key=lambda record: record["date"])
    found = find_groups(story_text(records), NO_NAMES)
    assert found_ids(records, found) == ([set(range(6))] if is_story else [])


def test_a_few_articles_with_only_everyday_words_in_common_are_mixed():
    everyday = ["officials", "people", "week", "government", "year", "country"]
    records = [
        one | {"text": f"{' '.join(everyday[one['id'] % 2 :: 2])} {one['text']}"}
        for one in made_up_news([1] * 20, [])
    ]
    assert is_mixed_archive(story_text(records))


@pytest.mark.parametrize(
    ("language", "phrase", "headlines"),
    [
        ("en", "ferry disaster", "Arrest after #|The # in pictures|Mourning for #|Inquiry into #"),
        ("es", "naufragio del ferry", "Arresto tras el #|El # en fotos|Luto por el #|Causas del #"),
        ("de", "Untergang der Fähre", "Haft nach #|Der # in Bildern|Trauer nach #|Prozess zum #"),
        ("fr", "naufrage du ferry", "Enquête sur le #|Le # en images|Deuil après le #|Procès du #"),
        ("it", "rogo del traghetto", "Arresto per il #|Il # in foto|Lutto per il #|Video del #"),
    ],
)  # fmt: skip
def test_a_name_is_the_phrase_that_headlines_share(language, phrase, headlines):
    titles = headlines.replace("#", phrase).split("|")
    text = story_text([{"title": one, "language": language} for one in titles])
    assert name_groups(text, [np.arange(4)]) == [phrase[0].upper() + phrase[1:]]


def test_a_name_is_no_bare_date():
    scenes = ["Police close a bridge", "A shop burns in Norvik", "Students block the tunnel"]
    text = story_text([{"title": f"{scene} on October 27"} for scene in scenes])
    [name] = name_groups(text, [np.arange(3)])
    assert name.startswith(tuple(scenes))


def test_a_name_is_not_cut_from_the_middle_of_one_headline():
    titles = ["Analysis: Owner denies that captain fled ferry", "Ferry", "Captain", "Fled"]
    names = name_groups(story_text([{"title": one} for one in titles]), [np.arange(4)])
    assert names == ["Owner denies that captain fled ferry"]


WORDS = st.sampled_from(
    ["ferry", "Aurora", "strike", "pay", "ash", "the", "7", "渡轮", "l'île", "."]
)
LINES = st.lists(WORDS, max_size=4).map(" ".join)
FIELDS = dict.fromkeys(["title", "text", "caption"], LINES)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.fixed_dictionaries({}, optional=FIELDS), min_size=25, max_size=60))
def test_groups_never_overlap_and_are_the_same_each_time(records):
    text = story_text(records)
    found, again = find_groups(text, NO_NAMES), find_groups(text, NO_NAMES)
    groups = [story.articles.tolist() for story in found.stories]
    assert groups == [story.articles.tolist() for story in again.stories]
    assert groups == sorted(groups, key=len, reverse=True)
    assert sum(map(len, groups)) == len(set().union(*groups))
    for story in found.stories:
        rows = [row for thread in story.threads for row in thread.articles]
        assert len(story.threads) != 1 and len(rows) == len(set(rows) & set(story.articles))
    low, high, cosines = found.links
    assert len(set(zip(low, high, strict=True))) == len(low)
    assert (low < high).all() and ((cosines > 0) & (cosines <= 1)).all()
    names = name_groups(text, [story.articles for story in found.stories])
    assert all(names) and len(set(names)) == len(groups)
