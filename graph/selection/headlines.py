"""Choosing a day's headlines: ones that report an event, and that event the day's own."""

import numpy as np

from tlgraph.graph.arrays import Flags, Floats, Ints, has, ratio, scaled
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.stored_item import ItemKind
from tlgraph.graph.model.story import Role
from tlgraph.graph.ranking.grades import VERDICTS
from tlgraph.graph.ranking.headline_walk import headline_walk, influence, select_headlines
from tlgraph.graph.ranking.summaries.learned import ScoredDay
from tlgraph.graph.ranking.summaries.task import Day
from tlgraph.graph.selection.redundancy import RedundancyFilter
from tlgraph.text.printable import unprintable

_LEAST_FIT = 0.3
_SAME_ARTICLE_FIT = 0.15
_LEAST_COSINES = np.array([0.4, 0.26, 0.18, 0.09])
"""For a second choice, by how many it shares of the entry's day, its event and its article."""
_CLEAR_REPORT = 0.7
_DOUBTFUL = 0.5
"""A sentence with less chance of being printable gives way to a clear headline."""
_SHARED, _RISKY = np.isin(VERDICTS, ("otherday", "forecast", "offtopic")), 0.3
"""A headline would share these faults and hide the doubt, so this chance of them is too high."""


def choose_headlines(
    day: Day, sentences: list[int], events: Ints, choices: Choices, redundancy: RedundancyFilter
) -> tuple[list[int], Floats]:
    """The chosen headlines and the scores of all. Over sentences, only one that fits them.

    `events` has the place of the entry's event, if it keeps to one.
    """
    headlines, options, lexicon = day.headlines, day.context.options, day.context.lexicon
    if not headlines:
        return [], np.empty(0)
    counts, evidence = lexicon.counts(headlines.texts), day.evidence
    referring = has(evidence.roles, Role.NAMES_THE_DAY) & (evidence.published > day.day)
    influences = influence(counts, lexicon.counts(evidence.texts[referring]))
    scores = scaled(headline_walk(headlines.links, influences, options.headline_damping))
    vectors = day.headline_vectors

    allowed = (headlines.informing >= options.informing) & _printable(day)
    if sentences:
        allowed &= ~_looking_ahead(day)
        fit, allowed = _fit(day, sentences, events, allowed)
        scores = scaled(scores**0.25 * fit * headlines.informing)
    else:
        allowed &= _of_the_day(day)
    pinned = choices.pins(ItemKind.HEADLINE, day.day, headlines.texts)
    while True:
        chosen = select_headlines(scores, headlines.links, allowed, day.headline_quota, pinned)
        stale = [row for row in chosen[len(pinned) :] if _is_stale(day, row, choices, redundancy)]
        if not stale:
            break
        allowed[stale] = False
    for row in chosen:
        redundancy.add(headlines.texts[row], vectors, row)
    return chosen, scores


def lone_headline(
    day: ScoredDay,
    sentences: list[int],
    scores: Floats,
    chosen: list[int],
    choices: Choices,
    redundancy: RedundancyFilter,
) -> int | None:
    """A clear headline to print in place of a doubtful sentence, of its event if there is one."""
    headlines, events = day.headlines, day.sentence_events[sentences]
    pinned = choices.pins(ItemKind.SENTENCE, day.day, day.sentences.texts)
    if len(set(events.tolist())) != 1 or not (headlines and day.headline_quota) or pinned:
        return None
    [chances] = day.scorer.chances(np.array(sentences[:1]))
    if chances[0] >= _DOUBTFUL or chances[_SHARED].sum() >= _RISKY:
        return None
    same_event = day.reporting(headlines, events[:1])
    is_big = day.event_sizes[day.events.of(headlines.keys)] > 1
    clear = headlines.informing >= max(_CLEAR_REPORT, day.context.options.informing)
    clear &= _of_the_day(day) & (same_event | is_big) & _printable(day) & ~_looking_ahead(day)
    rows = choices.pins(ItemKind.HEADLINE, day.day, headlines.texts) or [
        row
        for row in np.lexsort((-headlines.informing, -scores, ~same_event)).tolist()
        if row in chosen or not _is_stale(day, row, choices, redundancy)
    ]
    return next((row for row in rows if clear[row]), None)


def _is_stale(day: Day, row: int, choices: Choices, redundancy: RedundancyFilter) -> bool:
    text = day.headlines.texts[row]
    barred = choices.bars(ItemKind.HEADLINE, text)
    return barred or redundancy.repeats(text, day.headline_vectors, row)


def _printable(day: Day) -> Flags:
    return np.array([not unprintable(text, day.context.script) for text in day.headlines.texts])


def _looking_ahead(day: Day) -> Flags:
    return np.array([*map(day.context.lexicon.language.looks_ahead, day.headlines.texts)])


def _of_the_day(day: Day) -> Flags:
    headlines = day.headlines
    same_day = (headlines.published == day.day) & ~day.reports_another_day(headlines.articles)
    # The next day's reaction names this day too, but its first sentence is placed on its own.
    firsts = day.evidence.only(day.evidence.positions == 0)
    reactions = firsts.articles[has(firsts.roles, Role.PLACED_ON_ANOTHER_DAY)]
    reported = day.reports_it(headlines.articles) & ~np.isin(headlines.articles, reactions)
    of_the_day: Flags = same_day | reported
    return of_the_day


def _fit(day: Day, sentences: list[int], events: Ints, allowed: Flags) -> tuple[Floats, Flags]:
    """How much each headline says what the entry's sentences say, and whether that is enough."""
    entry = (1 / np.arange(1, len(sentences) + 1)) @ day.vectors[sentences]
    cosines = ratio(day.headline_vectors @ entry, float(np.linalg.norm(entry)))
    same_article = np.isin(day.headlines.articles, day.sentences.articles[sentences])
    same_day, same_event = _of_the_day(day), day.reporting(day.headlines, events)
    fit = cosines + _SAME_ARTICLE_FIT * same_article * (cosines > 0)
    fitting = allowed & same_day & same_event & (fit >= _LEAST_FIT)
    if len(events) and not fitting.any():
        # A headline says it in other words, and its article may open with another day or event.
        ties = np.sum([same_day, same_event, same_article], axis=0)
        fitting = allowed & (cosines >= _LEAST_COSINES[ties])
    return fit, fitting
