"""Counts, and the quantities that a story follows. The sentences are model-written."""

import math
from datetime import date
from itertools import groupby

import msgspec
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tlgraph.graph.model.story import AnalysedArticle, ArticleVersion
from tlgraph.graph.statistics.figures import follow_quantities
from tlgraph.graph.statistics.story_text import DayText, StoryText
from tlgraph.text.counts import ArticleCounts, read_counts
from tlgraph.text.languages import language_of

START = date(2021, 5, 31).toordinal()  # a Monday


def follow(*articles, code="en"):
    """Each article is its day, its sentences joined by "|", and perhaps its outlet."""
    analysed = []
    for number, (day, text, *outlet) in enumerate(sorted(articles, key=lambda one: one[0])):
        version = ArticleVersion(number << 32, str(number), "", "", START + day, True, "", 0)
        # A sentence that is printed day after day would count for less, as boilerplate.
        lines, source = (text + " " * number).split("|"), next(iter(outlet), None)
        analysed.append(
            AnalysedArticle(version, source, None, lines, [0] * len(lines), [], [], code)
        )
    days = groupby(analysed, lambda article: article.version.published)
    text = StoryText([DayText.of(list(day), code) for _, day in days], dict)
    counts = [read_counts(article.sentences, language_of(code)) for article in analysed]
    sentences = [sentence for article in analysed for sentence in article.sentences]
    return {one.name: one.figures for one in follow_quantities(text, counts)}, sentences


def values(figures):
    return [figure.value for figure in figures]


def toll(day, value, *outlet):
    return day, f"The death toll from the ferry sinking has reached {value}, police said.", *outlet


def doubts(quantities):
    figures = [figure for own in quantities.values() for figure in own]
    return [figure for figure in figures if figure.revises or figure.may_revise or figure.conflicts]


@pytest.mark.parametrize(
    ("code", "sentence", "expected"),
    [
        ("en", "The storm hit Norvik, killing about 40.", ("about 40", "killed", "", "")),
        ("en", "The toll in Norvik rose to 1,200 people.", ("1,200", "killed", "", "Norvik")),
        ("en", "Twelve nurses, all young, were arrested.", ("twelve", "arrested", "nurses", "")),
        ("en", "It leaks 5,000 barrels of oil per day.", ("5,000", "", "barrels a day", "")),
        ("en", "The number of graves has risen to 310.", ("310", "", "graves", "")),
        ("en", "Peru has recorded 800 cases.", ("800", "cases", "", "Peru")),
        ("es", "Hay al menos 1.400 muertos en Norvik.", ("al menos 1.400", "killed", "", "Norvik")),
        ("de", "Rund 300 Menschen wurden verletzt.", ("rund 300", "injured", "", "")),
        ("fr", "Le séisme a fait plus de 2 000 morts.", ("plus de 2 000", "killed", "", "")),
        ("it", "Almeno 90 persone sono morte a Norvik.", ("almeno 90", "killed", "", "Norvik")),
    ],
)
def test_a_count_is_read_with_its_state_noun_and_place(code, sentence, expected):
    counts = read_counts(["Nothing here.", sentence], language_of(code))
    [count] = counts.counts
    assert (count.position, (count.text, count.state, count.noun, count.place)) == (1, expected)
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(counts), type=ArticleCounts) == counts


def test_dates_prices_and_other_languages_give_no_counts():
    sentence = "On 12 May 2021 at 10:30 the 45-year-old paid $300 for 20 miles, up 15%."
    assert read_counts([sentence], language_of("en")) == ArticleCounts()
    assert read_counts(["Погибли 40 человек."], language_of("ru")) == ArticleCounts()


@pytest.mark.parametrize("age", [", 20, a student,", " (20)", ", 20,"])
def test_an_age_is_no_count(age):
    sentence = f"On Friday, 14 people were injured and Anna Chung-yin{age} was arrested."
    assert [one.value for one in read_counts([sentence], language_of("en")).counts] == [14]


def test_a_toll_grows_and_is_dated_by_its_first_report():
    quantities, _ = follow(
        toll(0, 12),
        toll(1, 30),
        toll(2, 30),
        (2, "In 1987 a ferry sinking killed 190 people.|The toll could reach 300."),
        (4, "Police said on Thursday that 45 people have died since the ferry sinking on 31 May."),
        toll(5, 61),
    )
    assert [(one.value, one.day - START) for one in quantities["killed"]] == [
        (12, 0),
        (30, 1),
        (45, 3),
        (61, 5),
    ]
    assert quantities["killed"][1].given_by.lower() == "police"
    assert not doubts(quantities)


def test_places_and_parts_stay_apart():
    text = (
        "Floods have killed {} people in Norvik so far, including {} children."
        "|The landslide toll in Ostmark has risen to {}."
    )
    rows = [(200, 40, 110), (320, 65, 150), (450, 90, 200), (600, 110, 210)]
    quantities, _ = follow(*((day, text.format(*row)) for day, row in enumerate(rows)))
    assert {name: values(figures) for name, figures in quantities.items()} == {
        "killed in Norvik": [200, 320, 450, 600],
        "children killed": [40, 65, 90, 110],
        "killed in Ostmark": [110, 150, 200, 210],
    }


def test_a_revision_gathers_every_statement_of_the_withdrawn_figure():
    quantities, sentences = follow(
        toll(0, 90),
        toll(1, 140),
        (2, "The ferry sinking killed 140 people.|A petition has 140 signatures."),
        (3, "Mourners remembered the 140 victims of the ferry sinking."),
        (5, "Police revised the death toll from the ferry sinking down to about 120, from 140."),
        toll(6, 120),
        (8, "The ferry sinking, in which 140 people died, is under investigation."),
    )
    first, old, new = quantities["killed"]
    assert (new.text, new.day, new.revises, first.revises) == ("about 120", START + 5, [1], [])
    stated = {sentences[row] for row, _ in old.statements}
    assert stated == {one for one in sentences if "140" in one and "ferry" in one} - {sentences[5]}


@pytest.mark.parametrize(
    "correction",
    [
        "Police revised the number of arrests from 500 to 320.",
        "The number of people arrested was revised down to 320 from 500.",
        "Police corrected their count on Tuesday: 320 people were arrested, not 500.",
    ],
)
@pytest.mark.parametrize("day", [0, 1])
def test_a_claim_that_was_reported_once_can_be_withdrawn(correction, day):
    quantities, _ = follow((0, "Police arrested 500 people at the march."), (day, correction))
    assert [(one.value, one.revises) for one in quantities["arrested"]] == [(500, []), (320, [0])]


@pytest.mark.parametrize(("days", "field"), [(3, "may_revise"), (5, "revises")])
def test_an_unannounced_fall_is_sure_only_if_both_figures_stood_for_long(days, field):
    quantities, _ = follow(*(toll(day, 145 if day < days else 118) for day in range(2 * days)))
    [new] = doubts(quantities)
    assert (getattr(new, field), len(new.revises) + len(new.may_revise)) == ([0], 1)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("The flood has killed {} people so far.", ["215"] * 6 + ["about 200"] * 6),
        ("The flood has killed {} people so far.", ["170"] * 6 + ["more than 140"] * 6),
        ("The flood has killed {} people so far.", ["120"] * 5 + ["150"] * 5 + ["120"]),
        ("The gang is still holding {} hostages.", ["240"] * 6 + ["170"] * 6),
        ("After the flood {} people are still missing.", ["900"] * 6 + ["650"] * 6),
    ],
)
def test_rounding_bounds_stale_repeats_and_true_falls_are_no_revisions(text, numbers):
    quantities, _ = follow(*enumerate(map(text.format, numbers)))
    assert quantities
    assert not doubts(quantities)


def test_stale_repeats_do_not_hide_a_correction():
    lowered = (4, "Officials revised the toll from 150 to 120, as some were counted twice.")
    quantities, _ = follow(lowered, *(toll(day // 2, 150) for day in range(24)))
    old, new = quantities["killed"]
    assert (len(old.statements), new.value, new.revises) == (24, 120, [0])


def test_a_correction_that_growth_overtakes_is_not_for_good():
    lowered = (2, "Police revised the death toll from the ferry sinking from 50 to 44.")
    quantities, _ = follow(toll(0, 50), toll(1, 50), lowered, toll(4, 58), toll(5, 63))
    assert not doubts(quantities)


@pytest.mark.parametrize(
    ("value", "outlet", "expected"),
    [(95, "Post", [40, 95]), (95, "Wire", []), (42, "Post", [])],
)
def test_a_conflict_needs_another_outlet_and_a_real_difference(value, outlet, expected):
    wire = [toll(day, count, "Wire") for day, count in enumerate([25, 40, 44, 47, 52])]
    quantities, _ = follow(*wire, toll(1, value, outlet))
    assert sorted(values(doubts(quantities))) == expected


SMALL_STORIES = """\
en revises 140 112
0 A A fire at a warehouse in Norby killed 140 people on Monday, the interior ministry said.
1 B The fire killed 140 people.
11 A Police lowered the warehouse fire toll to 112, saying some victims had been counted twice.
16 B The owner was charged on Wednesday over the fire, which killed 112 people.

en grows 3 5 8
0 A A bridge collapsed in Norby on Monday, killing three people.
1 B The death toll in the Norby bridge collapse rose to five on Tuesday.
3 A Eight people are now known to have died in the bridge collapse, police said.

en conflicts 200 650
0 A Police arrested 200 protesters outside parliament on Monday, the interior ministry said.
0 B Police arrested 650 protesters outside parliament on Monday, according to lawyers.
0 C About 200 protesters were arrested outside parliament on Monday.

en conflicts 20 45
0 A A landslide in Norby killed 20 people on Monday, police said.
0 B A landslide in Norby killed 45 people on Monday, the Red Cross said.

en may_revise 300 210
0 A A storm killed 300 people in Norby on Monday.
1 B The storm killed 300 people, officials said on Tuesday.
4 A Aid reached Norby on Friday after the storm that killed 300 people.
11 A The storm killed 210 people.
16 B A memorial was held on Wednesday for the 210 people killed in the storm.
21 B An inquiry opened on Monday into the storm, which killed 210 people.

es revises 140 112
0 A Un incendio en un almacén de Sevilla causó el lunes 140 muertos, según la policía.
2 B El incendio del almacén de Sevilla dejó 140 muertos, dijo el miércoles el alcalde Pablo Ortega.
11 A Las autoridades rebajaron el viernes a 112 el número de muertos en el incendio de Sevilla.

en revises 90 64
0 A A gas blast at a Tarvik market injured 90 people on Monday.
1 A Doctors said 64 people were injured in the market blast, not 90 as first reported.

en revises 36 29
0 A A bus plunged into a ravine near Olmen, killing 36 passengers.
1 B Police said 29 people died in the Olmen bus crash.|They had earlier said 36 were killed.

en revises 75 58
0 A Floods in Brenna have killed 75 people, the governor said.
3 B The death toll from the Brenna floods is now put at 58; police earlier said 75 died.

en revises 12000 8000
0 A About 12,000 people were evacuated as a wildfire neared Corran.
2 A Officials lowered the number of people evacuated from Corran to 8,000.

en revises 50 32
0 A An air strike on Dorin killed 50 people, the health ministry said.
2 B The ministry withdrew its figure of 50 dead in the air strike and said 32 people were killed.

en grows 18 26
0 A A hotel fire in Lunde killed 18 people on Monday.
1 B Officials raised the death toll from the Lunde hotel fire to 26.

en grows 40 55
0 A The earthquake killed 40 people in Ardal.
2 B The death toll from the Ardal earthquake was revised up to 55 from 40.

en nothing
0 A A school roof collapse in Melby killed 30 people.
0 B Twelve children were killed in the Melby school roof collapse.
1 A The collapse killed 30 people, including 12 children.

en nothing
0 A The gunmen are holding 80 hostages at the Belmar hotel.
2 B The gunmen still hold 55 hostages at the Belmar hotel.
4 A Talks have reduced the number of hostages at the Belmar hotel to 30.

en nothing
0 A A bus crash killed 25 people on Monday, police said.
0 B A factory fire killed 60 people on Monday, police said.

en nothing
0 A A suicide bomber killed 44 people at a market in Dorin on Monday.
7 B A suicide bomber killed 31 people at a mosque in Dorin on Monday.
8 A The mosque bombing killed 31 people.

fr revises 80 63
0 A L'incendie d'un hôtel à Lunde a fait 80 morts lundi.
3 B Le bilan de l'incendie de Lunde a été revu à la baisse, à 63 morts.

it revises 45 38
0 A Il crollo del ponte di Norby ha causato 45 morti.
2 B Il bilancio del crollo del ponte è stato rivisto al ribasso: i morti sono 38, non 45.

en nothing
0 A Shelling killed 30 people in Dorin on Sunday.
0 B Shelling killed 12 people in Dorin on Monday.

en nothing
0 A The storm killed 90 people, officials said.
1 B Officials said the storm killed 90 people and denied that the toll had been lowered to 70.

en nothing
0 A A ferry sank off Ellen, killing 70 people.
1 C The ferry sinking killed 70 people.
3 B Officials revised the death toll from a factory fire to 52.

en may_revise 44 33
0 A A bomb killed 44 people at a market in Dorin.
0 B A bomb killed 25 people at a mosque in Dorin.
2 A The death toll from the mosque bomb in Dorin was revised to 33.

en nothing
0 A Maru has 900 cases of cholera.
9 B Clean water has reduced the number of cholera cases in Maru to 600.

en nothing
0 A The field pumps 9,000 barrels a day.
3 B The company lowered output at the field to 6,000 barrels a day from 9,000.

en nothing
0 A The Ardal earthquake killed 500 people.
2 B The death toll from the 1999 Ardal earthquake was later revised to 400.

en nothing
0 A An earthquake killed 20 people in Ardal on Monday morning.
0 B The death toll from the Ardal earthquake rose to 45 on Monday.

de revises 35 28
0 A Bei der Explosion in Lindau wurden 35 Menschen getötet.
1 B Die Zahl der Todesopfer der Explosion in Lindau wurde auf 28 nach unten korrigiert."""
"""Each has its language and what to find, then each article's day, outlet and text."""


@pytest.mark.parametrize("story", SMALL_STORIES.split("\n\n"), ids=lambda story: story[:50])
def test_a_few_short_articles_are_enough(story):
    (code, kind, *numbers), *rows = (line.split(" ") for line in story.splitlines())
    articles = [(int(day), " ".join(words), outlet) for day, outlet, *words in rows]
    quantities, expected = follow(*articles, code=code)[0], [*map(int, numbers)]
    found = [
        (field, [figures[other].value, figure.value])
        for figures in quantities.values()
        for index, figure in enumerate(figures)
        for field in ("revises", "may_revise", "conflicts")
        for other in getattr(figure, field)
        if other < index
    ]
    assert found == ([] if kind in ("grows", "nothing") else [(kind, expected)])
    assert kind != "grows" or expected in map(values, quantities.values())


PIECES = (
    "40|1,400|two million|120|2011|killed|people|children|barrels a day|in Norvik|in Ostmark|toll|"
    "revised|from|to|at least|including|and|,|said on Monday|according to|so far|İ|(|-|#"
)
SENTENCES = st.lists(st.sampled_from(PIECES.split("|")), min_size=1, max_size=10).map(" ".join)


@seed(1)
@settings(max_examples=60, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 9), SENTENCES, st.sampled_from("AB")), min_size=1))
def test_any_story_gives_consistent_figures(articles):
    articles = [*articles, *articles, toll(3, 40, "A"), toll(4, 120, "B"), toll(6, "1,400", "A")]
    quantities, sentences = follow(*articles)
    assert quantities == follow(*articles)[0]
    for figures in quantities.values():
        assert [one.day for one in figures] == sorted(one.day for one in figures)
        for index, figure in enumerate(figures):
            assert math.isfinite(figure.value) and figure.statements
            assert all(words in sentences[row] for row, words in figure.statements)
            for old in [*figure.revises, *figure.may_revise]:
                assert old < index and figures[old].value > figure.value
            assert all(index in figures[other].conflicts for other in figure.conflicts)


def test_huge_and_empty_input():
    huge = ["9" * 900 + " people died.", "40 dead, " * 130, "40 dead " * 50_000, "", "12 died"]
    follow(*((day, "|".join(huge)) for day in range(3)))
    assert follow((0, ""))[0] == {}
