"""Reports that correct each other's day. All the text is model-written."""

from datetime import date
from itertools import groupby

import pytest

from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.story import ArticleVersion, GivenArticle
from tlgraph.graph.statistics.story_text import DayText, StoryText
from tlgraph.loader.analysis.article import analyse

# 16 June 2021 is a Wednesday.
SINKING = [
    (16, "The island ferry Morning Star sank off Port Elder today, killing four passengers."),
    (17, "Four passengers died on Wednesday as the ferry Morning Star sank near Port Elder."),
    (17, "A storm sank the Morning Star ferry off Port Elder on Wednesday, and four are dead."),
]
OTHER_NEWS = [
    (10, "The council approved a budget for schools today. Libraries will get more money."),
    (12, "Farmers blocked the coast road with tractors. They want higher prices for milk."),
    (20, "A painter won the summer prize yesterday. Her canvas shows an orchard at dusk."),
]
WIRE = (
    "Divers raised the bell of a lost schooner from the harbour mouth today. A museum paid for "
    "the search, which took nine summers and three chartered trawlers."
)


def story(*articles):
    def given(number, day, text):
        published = date(2021, 6, day)
        version = ArticleVersion(number << 32, str(number), "", "", published.toordinal(), 1, "", 0)
        return GivenArticle(version, Article(published, text=text), ())

    batch = [given(n, *article) for n, article in enumerate([*OTHER_NEWS, *articles], 1)]
    found = sorted((analysed for analysed, _ in analyse(batch)), key=lambda one: one.version.order)
    days = groupby(found, key=lambda one: one.version.published)
    text = StoryText([DayText.of(list(day), "en") for _, day in days], lambda keys: {})
    text.texts.known = [sentence for one in found for sentence in one.sentences]
    return text


def days_of(text, sentence):
    rows = text.mentions[[text.texts[row] == sentence for row in text.mentions[:, 0]]]
    return [date.fromordinal(day).day for day in rows[:, 1]]


@pytest.mark.parametrize(
    ("stamp", "when"),
    [(16, "yesterday"), (18, "yesterday"), (17, "today"), (17, "on Thursday")],
    ids=["for the next day's paper", "after midnight", "another zone's today", "its weekday"],
)
def test_a_report_takes_the_day_that_most_others_give(stamp, when):
    odd = f"The ferry Morning Star sank {when} off Port Elder, and four passengers drowned."
    assert days_of(story((stamp, odd)), odd) != [16]
    assert days_of(story(*SINKING, (stamp, odd)), odd) == [16]


def test_the_rest_of_the_article_moves_too():
    more = "An inquiry opens tomorrow."
    text = f"The ferry Morning Star sank yesterday off Port Elder, killing four. {more}"
    assert days_of(story(*SINKING, (16, text)), more) == [18]


def test_one_report_does_not_outvote_another():
    odd = "Port Elder mourned four passengers after the ferry Morning Star sank yesterday."
    assert days_of(story(SINKING[0], (16, odd)), odd) == [15]


def test_copies_of_one_report_vote_once():
    wrong = (
        "The ferry Morning Star sank yesterday off Port Elder, and four passengers drowned. "
        "Lifeboat crews searched the reef until a thick fog came down."
    )
    text = story(*SINKING[:2], *[(16, wrong)] * 3)
    assert {day for _, one in SINKING[:2] for day in days_of(text, one)} == {16}
    assert days_of(text, wrong.partition(" Lifeboat")[0]) == [16] * 3


def test_another_event_keeps_its_day():
    other = "The owners of the Morning Star were fined today for late tax returns."
    assert days_of(story(*SINKING, (17, other)), other) == [17]


def test_a_late_copy_keeps_its_originals_day():
    assert days_of(story((14, WIRE), (19, WIRE)), WIRE.partition(" A museum")[0]) == [14, 14]


def test_an_undated_opening_tells_of_the_day_that_like_reports_give():
    undated = "The ferry Morning Star has sunk off Port Elder, killing four passengers."
    text = story(*SINKING, (17, undated), (17, "The owners have been arrested at an airport."))
    leads = zip(text.starts.tolist(), text.lead_days.tolist(), strict=True)
    told = {text.texts[row][:9]: date.fromordinal(day).day for row, day in leads if day}
    assert told == {"The ferry": 16, "The owner": 17, "Farmers b": 12}


@pytest.mark.parametrize(
    ("stamp", "when", "day"),
    [(15, "early on Wednesday", 16), (22, "on Wednesday", 16), (15, "last Wednesday", 9)],
    ids=["updated the next day", "six days late", "its words allow no doubt"],
)
def test_tomorrows_weekday_in_the_past_tense_is_the_day_that_like_reports_give(stamp, when, day):
    odd = f"Coastguards confirmed the loss of the ferry Morning Star {when}."
    other = (23, "The school choir sang at the town hall on Wednesday, to a full house.")
    assert days_of(story((stamp, odd)), odd) == [day if stamp > 16 else 9]
    assert days_of(story(*SINKING, other, (stamp, odd)), odd) == [day]


def test_a_sentence_that_is_printed_again_does_not_move_its_weekday():
    old = "The harbour master closed the northern quay on Wednesday, citing rotten timbers."
    assert days_of(story((15, old), (16, old)), old)[0] == 9
