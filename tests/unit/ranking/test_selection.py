"""Selection, from plain candidates to drafts, with no database."""

from dataclasses import replace
from datetime import date

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from ranking_helpers import FLOOD

from tlgraph import RankOptions
from tlgraph.graph.arrays import Matrix
from tlgraph.graph.model.choices import Choices, item_id
from tlgraph.graph.model.date_graph import DAY_SIGNALS, EDGE_SIGNALS, DateGraph, Keywords
from tlgraph.graph.model.day_nodes import Event, Events, Headlines, Neighbours, Pictures, Sentences
from tlgraph.graph.model.stored_item import ItemKind
from tlgraph.graph.model.story import Role
from tlgraph.graph.model.timeline import Reports
from tlgraph.graph.ranking.dates.learned import reasons
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.method import Method
from tlgraph.graph.ranking.model import load_model
from tlgraph.graph.ranking.summaries.learned import ScoredDay
from tlgraph.graph.ranking.summaries.task import RankingContext
from tlgraph.graph.selection.days import rank_days, select, shortlist
from tlgraph.graph.selection.doubts import doubts_about
from tlgraph.graph.selection.drafts import Brief, draft_entries
from tlgraph.graph.selection.retellings import Retellings
from tlgraph.graph.statistics.lexicon import Lexicon, TermSequences, row_frequencies
from tlgraph.graph.statistics.visual_translation import Translation
from tlgraph.text.languages import language_of

MODEL = load_model(None)
TEXTS = {date.fromisoformat(day).toordinal(): texts[1:3] for day, texts in FLOOD.items()}
RIVER, BRIDGE, HOSPITAL, MAYOR, MONEY = TEXTS
NOTHING = np.empty(0, np.int64)


def candidate(context, day, texts):
    """A day of one article, whose first sentence names it."""
    places, empty = np.arange(len(texts)), (NOTHING, NOTHING, NOTHING, NOTHING, Matrix((0, 0)))
    sentences = Sentences(
        keys=100 * day + places,
        roles=Role.WEEKDAY.value * (places == 0),
        published=day + 0 * places,
        texts=np.array(texts, object),
        links=Matrix((len(texts),) * 2),
        positions=places,
        traits=np.array([language_of("en").traits(text) for text in texts], np.int64),
    )
    event = Event(day, sentences.keys.tolist(), Reports.of([(date.fromordinal(day), None)]))
    parts = Headlines(*empty, NOTHING), Pictures(*empty, *[NOTHING] * 5), Neighbours(*[NOTHING] * 4)
    quota = context.options.sentences
    return ScoredDay(context, day, sentences, sentences, *parts, Events([event]), quota)


def ranked_story(texts=TEXTS, choices=None, standing=(), **options):
    """The days, of which each has more articles than the next, ranked and ready to be read."""
    options = RankOptions(**{"date_ranker": "document-frequency", "sentences": 1} | options)
    terms = TermSequences.of(text for day in texts.values() for text in day)
    lexicon = Lexicon(terms.vocabulary, row_frequencies(terms.counts()), len(terms.starts) - 1)
    translation = Translation.without_pictures(len(terms.vocabulary))
    keywords = Keywords.choose([], ["flood"])
    context = RankingContext(options, MODEL.parts, lexicon, translation, keywords, MODEL.grades)
    signals = np.outer(np.arange(len(texts), 0, -1.0), np.ones(len(DAY_SIGNALS)))
    edges = NOTHING, NOTHING, np.empty((0, len(EDGE_SIGNALS)))
    graph = DateGraph(np.array(list(texts)), signals, *edges)
    task = DateTask(graph, np.ones(len(texts), bool), options, MODEL.parts)
    brief = Brief(Method.of(options), choices or Choices())
    days = [candidate(context, day, own) for day, own in texts.items()]
    return brief, rank_days(brief, task, standing), days


def told(*story):
    drafts = select(*story).drafts
    return {draft.day.day: list(draft.day.sentences.texts[draft.sentences]) for draft in drafts}


def iso(*days):
    return tuple(str(date.fromordinal(day)) for day in days)


def test_the_biggest_days_open_with_what_happened():
    assert told(*ranked_story(dates=2)) == {RIVER: [TEXTS[RIVER][0]], BRIDGE: [TEXTS[BRIDGE][0]]}


def test_only_the_likeliest_days_need_reading():
    _, ranked, _ = ranked_story(dates=2, choices=Choices(pinned=iso(MONEY)))
    assert shortlist(ranked, spare=1) == [MONEY, RIVER, BRIDGE]


def test_a_day_that_was_not_read_is_not_chosen():
    brief, ranked, days = ranked_story(dates=2)
    assert list(told(brief, ranked, days[1:])) == [BRIDGE, HOSPITAL]


def test_a_day_that_only_repeats_a_bigger_one_gives_way():
    story = ranked_story(TEXTS | {RIVER: TEXTS[RIVER][:1], BRIDGE: TEXTS[RIVER][:1]}, dates=2)
    assert list(told(*story)) == [RIVER, HOSPITAL]
    assert select(*story).silent_days == {BRIDGE}


def test_a_standing_day_gives_way_only_to_a_clearly_bigger_one():
    assert list(told(*ranked_story(dates=3, standing=[MAYOR]))) == [RIVER, BRIDGE, MAYOR]
    assert list(told(*ranked_story(dates=1, standing=[MONEY]))) == [RIVER]


def test_a_pinned_sentence_brings_its_day_and_a_dropped_one_stays_out():
    pinned = item_id(ItemKind.SENTENCE, MONEY, TEXTS[MONEY][1])
    choices = Choices((pinned,), (item_id(ItemKind.SENTENCE, RIVER, TEXTS[RIVER][0]),))
    found = told(*ranked_story(dates=2, choices=choices, summarizer="centroid"))
    assert found == {RIVER: [TEXTS[RIVER][1]], MONEY: [TEXTS[MONEY][1]]}


def of_separate_articles(day, events):
    """The day with each sentence as an article's lead, and these rows as its events."""
    size = len(day.sentences)
    leads = replace(
        day.sentences, positions=np.zeros(size, int), roles=day.sentences.roles[[0] * size]
    )
    reports = [Reports.of([(date.fromordinal(day.day), None)] * len(rows)) for rows in events]
    found = [Event(n, leads.keys[rows].tolist(), reports[n]) for n, rows in enumerate(events)]
    return replace(day, sentences=leads, evidence=leads, events=Events(found))


def test_a_day_tells_a_second_event_only_if_that_is_big_enough_and_there_is_room():
    texts = TEXTS | {MAYOR: [TEXTS[MAYOR][0], TEXTS[HOSPITAL][0]] * 2}
    for sentences, least, count in [(2, -np.inf, 2), (2, np.inf, 1), (1, -np.inf, 1)]:
        brief, _, days = ranked_story(texts, sentences=sentences)
        day = of_separate_articles(days[3], [[0, 2], [1, 3]])
        [draft] = draft_entries(brief, [day], [], {MAYOR: least})
        assert len(draft.sentences) == len(draft.events) == count


RETOLD = "Floods swept away the old stone bridge at Millford on Tuesday, cutting off the town."
AGAIN = "Millford was cut off on Wednesday after floods swept away the old stone bridge."


def test_an_event_told_again_costs_and_is_doubted_only_on_a_day_nearby():
    for apart, is_near in [(1, True), (9, False)]:
        texts = {RIVER: TEXTS[RIVER], BRIDGE: [RETOLD], BRIDGE + apart: [AGAIN]}
        brief, _, [_, first, second] = ranked_story(texts, redundancy=1)
        retellings = Retellings()
        retellings.add(first, 0)
        assert (retellings.costs(second)[0] > 0) == is_near
        drafts = draft_entries(brief, [first, second], [first.day, second.day])
        doubted = [any("same event" in one for one in doubts_about(d, False)) for d in drafts]
        assert doubted == [False, is_near]


def test_with_no_range_only_the_newest_days_gain_by_their_place():
    days = np.arange(RIVER, RIVER + 100, 10)
    edges = NOTHING, NOTHING, np.empty((0, len(EDGE_SIGNALS)))
    graph = DateGraph(days, np.ones((len(days), len(DAY_SIGNALS))), *edges)
    for start, count in [(None, 1), (date.fromordinal(RIVER), len(days))]:
        task = DateTask(graph, days > 0, RankOptions(start=start), MODEL.parts)
        place = reasons(task)["its place in the story"]
        assert np.count_nonzero(place) == count and place[-1] > 0


def test_an_outlets_many_articles_count_for_less_than_as_many_outlets():
    _, _, [day] = ranked_story({MAYOR: [TEXTS[MAYOR][0]] * 8})
    day = of_separate_articles(day, [[0, 1, 2, 3], [4, 5, 6, 7]])
    outlets = dict(zip(day.sentences.articles.tolist(), "AAAABCDE", strict=True))
    assert replace(day, outlets=outlets).event_sizes.tolist() == [2, 4, 0]


def test_an_outlet_that_has_spoken_gives_way_to_another_that_says_the_same():
    texts = {day: [own[0]] * 2 for day, own in TEXTS.items()}
    brief, _, days = ranked_story(texts)
    days = [of_separate_articles(day, [[0, 1]]) for day in days]
    named = [
        replace(d, outlets=dict(zip(d.sentences.articles.tolist(), "AB", strict=True)))
        for d in days
    ]
    assert {draft.sentences[0] for draft in draft_entries(brief, named, [])} == {0, 1}


@settings(max_examples=20)
@given(st.permutations(list(TEXTS)), st.integers(0, 2), st.integers(0, 2), st.integers(1, 6))
def test_pins_drops_and_the_length_hold_in_whatever_order_days_are_read(order, pins, drops, dates):
    pinned, dropped = order[:pins], order[pins : pins + drops]
    choices = Choices(iso(*pinned), iso(*dropped))
    brief, ranked, days = ranked_story(choices=choices, dates=dates, date_ranker="learned")
    found = told(brief, ranked, days)
    assert set(pinned) <= found.keys() and found.keys().isdisjoint(dropped)
    assert len(found) == min(max(dates, pins), len(TEXTS) - drops)
    shuffled = sorted(map(replace, days), key=lambda day: order.index(day.day))
    assert told(brief, ranked, shuffled) == found
