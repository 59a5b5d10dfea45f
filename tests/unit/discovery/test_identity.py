"""Ids that last, and editors' decisions, whatever a later load would group."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tlgraph.graph.discovery.grouping import Group
from tlgraph.graph.discovery.identity import followed_articles, settle
from tlgraph.graph.model.story_state import Rulings

ARTICLES = "abcdefghijkl"


def settled(clusters, earlier, placed=None):
    found = [Group(np.array([*map(ARTICLES.index, one)])) for one in clusters]
    stories = settle(found, ARTICLES, earlier, Rulings(placed=placed or {}))
    return {one.id: "".join(one.members) for one in stories}


def test_the_bigger_part_of_a_story_that_splits_keeps_its_id():
    found = settled(["abcg", "deh"], {"war": "abcde"})
    assert found.pop("war") == "abcg" and [*found.values()] == ["deh"]


def test_an_editors_story_keeps_its_parts_and_gains_their_new_articles():
    assert settled(["abcg", "deh"], {}, dict.fromkeys("abcde", "war")) == {"war": "abcgdeh"}


def followed(cluster, threads, placed, moved=None):
    """What each editor's story has after a load that finds only this cluster."""

    def rows(articles):
        return np.array([*map(ARTICLES.index, articles)])

    found = [Group(rows(cluster), [Group(rows(one)) for one in threads])]
    held = {a: id_ for id_, own in placed.items() for a in own} | (moved or {})
    stories = settle(found, ARTICLES, {}, Rulings(placed=held))
    grown = followed_articles(found, ARTICLES, stories, placed, moved or {})
    return {id_: "".join(own) for id_, own in grown.items()}


def test_taken_stories_that_run_together_both_go_on_growing():
    assert followed("abcdefg", [], {"x": "abc", "y": "de"}) == {"x": "abcdefg", "y": "abcdefg"}


def test_a_taken_story_that_becomes_a_thread_follows_that_thread():
    found = followed(ARTICLES, ["abcd", "ijkl"], {"war": "abcde", "oil": "ij"})
    assert found == {"war": ARTICLES, "oil": "ijkl"}


def test_an_article_that_was_moved_is_only_in_the_story_that_it_was_moved_to():
    found = followed("abcdefg", [], {"x": "abc", "y": "de"}, {"a": "y", "g": ""})
    assert found == {"x": "bcdef", "y": "abcdef"}


@given(
    st.lists(st.integers(0, 3), min_size=12, max_size=12),
    st.dictionaries(st.sampled_from("xyz"), st.text(ARTICLES)),
    st.dictionaries(st.sampled_from(ARTICLES), st.sampled_from(["", "x", "w"])),
)
def test_no_decision_is_undone_and_no_article_is_in_two_stories(labels, earlier, placed):
    clusters = [[a for a, own in zip(ARTICLES, labels, strict=True) if own == n] for n in (1, 2, 3)]
    found = settled([*filter(None, clusters)], earlier, placed)
    story_of = {article: id_ for id_, members in found.items() for article in members}
    assert len(story_of) == sum(map(len, found.values()))
    assert {article: story_of.get(article, "") for article in placed} == placed
