"""The date reference graph: which days' articles refer to which days, how often and how."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Flags, Floats, Ints, find, greatest
from tlgraph.graph.model.story import OPENING_SENTENCES, Wording
from tlgraph.graph.text.story_text import StoryText
from tlgraph.graph.text.traits import EVENT, has

DAY_SIGNALS = (
    "articles",
    "sentences",
    "longest_article",
    "headlines",
    "pictures",
    "on_topic",  # articles, each counted by the share of its sentences that hold a keyword
    "keyword_leads",  # articles with a keyword in the headline or the first two sentences
    "best_relevance",  # the highest BM25 of an article's sentences
    "spread",  # how many duplicates the day's most repeated headline has
)
EDGE_SIGNALS = (
    "frequency",
    "max_topical",
    "sum_topical",
    "explicit",
    "first",  # from an article's first sentence
    "lead",  # from its first three
    "keyword",
    "keyword_lead",
    "keyword_explicit",
    "on_topic",
    "keyword_article_lead",
    "articles",
    "keyword_articles",
    "shared",  # from a sentence that names several days
    "diluted",  # counted less, the more days their article names
    "event",
    "keyword_event",
    "event_lead",
    "days",  # how far apart the two days are
)
"""These are the properties of Date nodes and REFERS_TO edges."""
FRACTIONAL_SIGNALS = (
    "on_topic",
    "best_relevance",
    "spread",
    "max_topical",
    "sum_topical",
    "diluted",
)
"""The others are counts."""
_TOPICAL = re.compile("topic|keyword|relevance")

_SHORTEST_ARTICLE = 5


@dataclass(frozen=True)
class Keywords:
    query: Sequence[str]
    """What topical influence is measured against."""
    core: Sequence[str]
    """The few that name the story."""
    textrank: Sequence[str] = ()

    @classmethod
    def choose(cls, given: Sequence[str], textrank: Sequence[str]) -> "Keywords":
        return cls(given or textrank, given or textrank[:2], textrank)


class FocusMask(NamedTuple):
    """Which of a story's sentences and articles count."""

    sentences: Flags
    articles: Flags


@dataclass(frozen=True)
class DateGraph:
    days: Ints
    """Ordinals, rising."""
    day_signals: Floats
    sources: Ints
    """Each edge's referring day, as a position in `days`."""
    targets: Ints
    edge_signals: Floats

    def of_days(self, signal: str) -> Floats:
        return self.day_signals[:, DAY_SIGNALS.index(signal)]

    def of_edges(self, signal: str) -> Floats:
        return self.edge_signals[:, EDGE_SIGNALS.index(signal)]

    @property
    def delays(self) -> Ints:
        """How many days after its target each reference was published. Forecasts are negative."""
        return self.days[self.sources] - self.days[self.targets]

    def incoming(self, values: Floats | Flags) -> Floats:
        """For each day, the sum of `values` over the edges that refer to it."""
        return np.bincount(self.targets, values, len(self.days)).astype(float)

    def with_topical_weights_of(self, other: "DateGraph") -> "DateGraph":
        """Take the signals that depend on keywords from a graph of the same days."""
        size = len(self.days)
        edges = find(other.sources * size + other.targets, self.sources * size + self.targets)
        # The row of zeros serves the edges that the other lacks, which `find` gives as -1.
        theirs = np.vstack([other.edge_signals, np.zeros(len(EDGE_SIGNALS))])[edges]
        of_days, of_edges = (
            [bool(_TOPICAL.search(n)) for n in s] for s in (DAY_SIGNALS, EDGE_SIGNALS)
        )
        return replace(
            self,
            day_signals=np.where(of_days, other.day_signals, self.day_signals),
            edge_signals=np.where(of_edges, theirs, self.edge_signals),
        )

    def published_between(self, first: date | None, last: date | None) -> "DateGraph":
        """The graph of the articles of that period alone."""
        inside = within(self.days, first, last)
        edges = inside[self.sources]
        signals = self.day_signals * inside[:, None]
        kept = np.abs(signals).sum(axis=1) > 0
        kept[self.targets[edges]] = True
        position = np.cumsum(kept) - 1
        return replace(
            self,
            days=self.days[kept],
            day_signals=signals[kept],
            sources=position[self.sources[edges]],
            targets=position[self.targets[edges]],
            edge_signals=self.edge_signals[edges],
        )


def within(days: Ints, first: date | None, last: date | None) -> Flags:
    return (days >= (first or date.min).toordinal()) & (days <= (last or date.max).toordinal())


def build_date_graph(
    text: StoryText, keywords: Keywords, days: Ints, spread: Floats, mask: FocusMask | None = None
) -> DateGraph:
    """`spread` has a value an article."""
    counted, articles = mask or (np.ones(len(text.texts), bool), np.ones(len(spread), bool))
    counted, articles = counted & ~text.misdated[text.article], articles & ~text.misdated
    topic = _Topic(text, keywords, counted)
    pairs, edge_signals = _edges(text, topic, text.mentions[counted[text.mentions[:, 0]]])
    sources, targets = np.searchsorted(days, pairs.T)
    day_signals = _day_signals(text, topic, days, spread, articles)
    return DateGraph(days, day_signals, sources, targets, edge_signals)


class _Topic:
    """How much each sentence and article is about the story."""

    def __init__(self, text: StoryText, keywords: Keywords, counted: Flags) -> None:
        def by_article(values: Flags) -> Floats:
            return np.bincount(text.article, values, len(text.articles)).astype(float)

        lexicon = text.lexicon
        self.relevance = lexicon.bm25(text.counts, keywords.query) * counted
        self.keyword = (lexicon.bm25(text.counts, keywords.core) > 0) & counted
        self.sentences = by_article(counted)
        self.share = by_article(self.keyword) / np.maximum(text.lengths, _SHORTEST_ARTICLE)
        self.leads = by_article(self.keyword & (text.position < 2)) > 0
        self.leads[text.headlined] |= (
            lexicon.bm25(lexicon.counts(text.headlines, text.headline_languages), keywords.core) > 0
        )


def _edges(text: StoryText, topic: _Topic, mentions: Ints) -> tuple[Ints, Floats]:
    sentence, target, wording = mentions.T
    article = text.article[sentence]
    pairs, edge = np.unique(np.c_[text.published[sentence], target], axis=0, return_inverse=True)

    def articles_among(chosen: Flags) -> Flags:
        """One of the chosen mentions from each article to each day."""
        rows = np.flatnonzero(chosen)
        _, firsts = np.unique(article[rows] * len(pairs) + edge[rows], return_index=True)
        return np.isin(np.arange(len(chosen)), rows[firsts])

    every = np.ones(len(mentions), bool)
    keyword, explicit = topic.keyword[sentence], wording == Wording.EXPLICIT
    lead = text.position[sentence] < OPENING_SENTENCES
    event = has(text.traits[sentence], EVENT)
    reported_event = event & (text.published[sentence] >= target)
    summed: dict[str, Floats | Flags] = {
        "frequency": every,
        "sum_topical": topic.relevance[sentence],
        "explicit": explicit,
        "first": text.position[sentence] == 0,
        "lead": lead,
        "keyword": keyword,
        "keyword_lead": keyword & lead,
        "keyword_explicit": keyword & explicit,
        "on_topic": topic.share[article],
        "keyword_article_lead": topic.leads[article] & lead,
        "articles": articles_among(every),
        "keyword_articles": articles_among(keyword),
        "shared": np.bincount(sentence)[sentence] > 1,
        "diluted": np.bincount(article)[article] ** -0.5,
        "event": event,
        "keyword_event": reported_event & keyword,
        "event_lead": reported_event & lead,
    }
    columns = {name: np.bincount(edge, values, len(pairs)) * 1.0 for name, values in summed.items()}
    columns["max_topical"] = greatest(edge, topic.relevance[sentence], len(pairs))
    columns["days"] = np.abs(pairs[:, 0] - pairs[:, 1]) * 1.0
    return pairs, np.column_stack([columns[name] for name in EDGE_SIGNALS])


def _day_signals(
    text: StoryText, topic: _Topic, days: Ints, spread: Floats, counted: Flags
) -> Floats:
    day = np.searchsorted(days, text.article_days)
    headlined = np.isin(np.arange(len(day)), text.headlined)
    pictures = np.array([len(article.pictures) for article in text.articles], float)
    summed: dict[str, Floats | Flags] = {
        "articles": counted & (headlined | (text.lengths > 0)),
        "sentences": topic.sentences,
        "headlines": headlined & counted,
        "pictures": pictures * counted,
        "on_topic": topic.share,
        "keyword_leads": topic.leads & counted,
    }
    columns = {name: np.bincount(day, values, len(days)) * 1.0 for name, values in summed.items()}
    columns["longest_article"] = greatest(day, topic.sentences, len(days))
    columns["best_relevance"] = greatest(day[text.article], topic.relevance, len(days))
    columns["spread"] = greatest(day, spread * counted, len(days))
    return np.column_stack([columns[name] for name in DAY_SIGNALS])
