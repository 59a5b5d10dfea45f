"""A summarizer's input, one day, and its output, that day's scores."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Flags, Floats, Ints, Matrix, find, has
from tlgraph.graph.model.date_graph import Keywords
from tlgraph.graph.model.day_nodes import (
    Events,
    Headlines,
    Neighbours,
    Nodes,
    Pictures,
    Recalls,
    Sentences,
)
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.story import OPENING_SENTENCES, Role
from tlgraph.graph.ranking.all_pairs import Similarity, all_pairs
from tlgraph.graph.ranking.grades import GradeModel
from tlgraph.graph.ranking.kernels import kernel_weights
from tlgraph.graph.ranking.model import Weights
from tlgraph.graph.statistics.lexicon import Lexicon, stacked_counts, tfidf
from tlgraph.graph.statistics.visual_translation import Translation
from tlgraph.text.printable import main_script


@dataclass(frozen=True)
class RankingContext:
    options: RankOptions
    weights: Mapping[str, Weights]
    lexicon: Lexicon
    translation: Translation
    keywords: Keywords
    grades: GradeModel
    revised: Sequence[int] = ()
    """The keys of the sentences that state a figure which was later lowered."""
    settled: Sequence[int] = ()
    """Those of the sentences that state what it was lowered to."""

    @cached_property
    def script(self) -> str | None:
        """The script that the story is written in."""
        return main_script(self.keywords.textrank)

    @cached_property
    def core_terms(self) -> Ints:
        """The terms of the few keywords that name the story."""
        return np.array(self.lexicon.ids(" ".join(self.keywords.core)), np.int64)

    @cached_property
    def is_keyword(self) -> Flags:
        """For each term, whether it is one of the story's keywords."""
        found = np.zeros(len(self.lexicon.vocabulary), bool)
        found[self.lexicon.ids(" ".join([*self.keywords.query, *self.keywords.textrank]))] = True
        return found


class Coverage(NamedTuple):
    """The story's days, by which a recollection is weighed."""

    days: Ints = np.empty(0, np.int64)
    articles: Floats = np.empty(0)
    walk: Floats = np.empty(0)
    """Each day's score in the influence-based random walk."""


@dataclass(frozen=True)
class Day:
    context: RankingContext
    day: int
    sentences: Sentences
    """Those to choose from."""
    evidence: Sentences
    """The day's candidates, which show what later articles say of it."""
    headlines: Headlines
    pictures: Pictures
    neighbours: Neighbours
    """The stored NEIGHBOR_OF edges of its sentences and pictures."""
    events: Events
    sentence_quota: int = 0
    picture_quota: int = 0
    headline_quota: int = 0
    recalls: Recalls = field(default_factory=Recalls)
    coverage: Coverage = field(default_factory=Coverage)
    outlets: Mapping[int, str] = field(default_factory=dict)
    """By article, where it is known."""

    @cached_property
    def sentence_events(self) -> Ints:
        """The place of each sentence's event, or -1."""
        return self.events.of(self.sentences.keys)

    @cached_property
    def event_sizes(self) -> Floats:
        """How many independent reports each event has, and a last 0 for no event.

        Wire copies count once, and an outlet counts as the square root of its articles.
        """
        sizes = [sum(map(sqrt, outlets.values())) for outlets in self.event_outlets]
        found: Floats = np.r_[
            np.minimum(sizes, [e.reports.articles for e in self.events.events]), 0.0
        ]
        return found

    def only_outlet(self, event: int) -> str | None:
        """The outlet that reports the event, if no other does."""
        [outlet, *others] = self.event_outlets[event] if event >= 0 else [None]
        return outlet if isinstance(outlet, str) and not others else None

    @cached_property
    def event_outlets(self) -> list[Counter[str | int]]:
        """Each event's articles in range, by outlet. An article of no known outlet is its own."""
        found = [Counter[str | int]() for _ in self.events.events]
        pairs = zip(self.sentence_events.tolist(), self.sentences.articles.tolist(), strict=True)
        for event, article in dict.fromkeys(pairs):
            if event >= 0:
                found[event][self.outlets.get(article, article)] += 1
        return found

    @cached_property
    def headline_vectors(self) -> Matrix:
        return self.context.lexicon.vectors(self.headlines.texts)

    @cached_property
    def counts(self) -> Matrix:
        return self.context.lexicon.counts(self.sentences.texts)

    @cached_property
    def vectors(self) -> Matrix:
        return tfidf(self.counts, self.context.lexicon.idf)

    @cached_property
    def picture_counts(self) -> Matrix:
        return stacked_counts(list(self.pictures.words), len(self.context.translation.to_term))

    @cached_property
    def picture_vectors(self) -> Matrix:
        return tfidf(self.picture_counts, self.context.translation.visual_idf)

    @cached_property
    def sentence_pairs(self) -> Similarity:
        """The similarity of all its sentences, by the day's own idf as in the stored edges."""
        return all_pairs(self.sentences.links, tfidf(self.counts))

    def depicts(self, paper: bool) -> Matrix:
        """The DEPICTS weights, a row for each sentence and a column for each picture."""
        edges = [edge for picture in self.pictures.depicts for edge in picture]
        columns = np.repeat(np.arange(len(self.pictures)), [*map(len, self.pictures.depicts)])
        rows = find(self.sentences.keys, np.array([edge[0] for edge in edges], np.int64))
        weights, inside = np.array([edge[2 if paper else 1] for edge in edges]), rows >= 0
        shape = len(self.sentences), len(self.pictures)
        return Matrix((weights[inside], (rows[inside], columns[inside])), shape=shape)

    def neighbour_weights(self, nodes: Nodes) -> Floats:
        """For each node, the sum of its NEIGHBOR_OF weights, each faded by the temporal kernel."""
        edges, options = self.neighbours, self.context.options
        rows = find(nodes.keys, edges.keys)
        faded = edges.weights * kernel_weights(options.kernel, edges.days, options.sigma)
        return np.bincount(rows[rows >= 0], faded[rows >= 0], len(nodes)).astype(float)

    def reporting(self, nodes: Nodes, events: Ints | Sequence[int]) -> Flags:
        """Which items report one of these events. With no event to keep to, all do."""
        places = self.events.of(nodes.keys)
        found: Flags = (np.isin(places, events) & (places >= 0)) | (not len(events))
        return found

    def reports_it(self, articles: Ints) -> Flags:
        """Whether each article's opening names this day."""
        return self._opens_with(Role.NAMES_THE_DAY, articles)

    def reports_another_day(self, articles: Ints) -> Flags:
        return self._opens_with(Role.PLACED_ON_ANOTHER_DAY, articles) & ~self.reports_it(articles)

    def _opens_with(self, role: Role, articles: Ints) -> Flags:
        opening = has(self.evidence.roles, role) & (self.evidence.positions < OPENING_SENTENCES)
        return find(self.evidence.articles[opening], articles) >= 0


@dataclass(frozen=True)
class DayScores:
    sentences: Floats
    pictures: Floats
    coranked: tuple[Floats, Floats] | None = None
    """The co-ranking's own scores for both, if the summarizer co-ranks."""
