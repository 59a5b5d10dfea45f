"""Read a stored story for one ranking, limited to its range and focus."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import TypeVar

import numpy as np

from tlgraph.graph.arrays import Flags
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.date_graph import (
    DAY_SIGNALS,
    DateGraph,
    Keywords,
    build_date_graph,
    within,
)
from tlgraph.graph.model.day_nodes import Nodes, Sentences
from tlgraph.graph.model.errors import InputError, NothingToShowError
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.story import SubgraphKind
from tlgraph.graph.model.story_state import StoryState
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.model import Weights, load_model
from tlgraph.graph.ranking.summaries.learned import day_affinity
from tlgraph.graph.ranking.summaries.task import Day, RankingContext
from tlgraph.graph.selection.focus import Focus
from tlgraph.graph.store import pulls
from tlgraph.graph.store.contents import read_analysed, read_versions
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.vocabularies import read_vocabularies
from tlgraph.graph.text.story_text import StoryText

N = TypeVar("N", bound=Nodes)


class StoryReader:
    def __init__(
        self,
        story: LockedStory,
        state: StoryState,
        options: RankOptions,
        weights: Mapping[str, Weights],
        choices: Choices,
    ) -> None:
        self.story, self.state, self.choices = story, state, choices
        self.given_options = options
        self.options = options = options.settled(state.headlines_only)
        if options.summarizer == "headlines" and not state.headlines:
            raise InputError(f"'{story.name}' has no headlines. Rank it with the default method.")
        self.vocabularies = vocabularies = read_vocabularies(story)
        given = options.keywords or (options.focus.split(",") if options.focus else state.keywords)
        keywords = Keywords.choose(given, state.textrank)
        lexicon, translation = vocabularies.lexicon, vocabularies.translation
        self.context = RankingContext(options, weights, lexicon, translation, keywords)

    @cached_property
    def date_task(self) -> DateTask:
        options = self.options
        graph = self._date_graph().published_between(options.published_from, options.published_to)
        published = graph.days[graph.of_days("articles") + graph.of_days("pictures") > 0]
        if len(published):
            # Days after the last article are known only from forecasts.
            end = options.end or date.fromordinal(published[-1])
            if (eligible := within(graph.days, options.start, end)).any():
                return DateTask(graph, eligible, options, self.context.weights)
        raise NothingToShowError(
            f"'{self.story.name}' has no day in that range. Its articles run from "
            f"{self.state.first_day} to {self.state.last_day}."
        )

    def days(self, ordinals: Sequence[int]) -> list[Day]:
        story, summarizer = self.story, self.options.summarizer
        by_publication = summarizer not in ("learned", "headlines")
        pinned = self.choices.pinned_days.intersection(ordinals)
        published = pulls.pull_sentences(
            story, SubgraphKind.PUBLISHED, ordinals if by_publication else pinned
        )
        needed = [
            day
            for day in ordinals
            if not by_publication or self.state.headlines or day in pinned or not published[day]
        ]
        candidates = pulls.pull_sentences(story, SubgraphKind.CANDIDATES, needed)
        headlines = pulls.pull_headlines(story, ordinals if self.state.headlines else ())
        illustrated = self.state.images and summarizer != "headlines"
        pictures = pulls.pull_pictures(story, ordinals if illustrated else ())

        def assemble(day: int) -> Day:
            own, evidence = self._sentences(published[day]), self._sentences(candidates[day])
            # A day with no article of its own is told by the sentences that mention it.
            pool, other = (own, evidence) if by_publication and own else (evidence, own)
            pool = self._with_pins(day, pool, other)
            if summarizer == "headlines":
                pool = pool.only(np.zeros(len(pool), bool))
            titles = self._in_range(headlines[day])
            if self._focus:
                titles = titles.only(np.isin(titles.articles, self._focus.article_keys))
            return self._with_pictures(
                Day(self.context, day, pool, evidence, titles, self._in_range(pictures[day]), 0, 0)
            )

        return [assemble(day) for day in ordinals]

    @cached_property
    def barred_photos(self) -> set[int]:
        """Dropping or pinning one copy of a photo speaks for all its copies, on every day."""
        if not self.state.images or self.choices == Choices():
            return set()
        photos = pulls.pull_photos(self.story)
        return {photo for digest, photo in photos.items() if self.choices.bars("p", digest)}

    def candidates(self, day: int) -> Sentences:
        return self._sentences(
            pulls.pull_sentences(self.story, SubgraphKind.CANDIDATES, [day])[day]
        )

    def _with_pictures(self, day: Day) -> Day:
        """The day with only the pictures that may show it, and with its quotas."""
        options, pictures = self.options, day.pictures
        fitting: Flags = pictures.published == day.day
        if options.summarizer == "learned":
            fitting = day_affinity(day) > 0
        if self._focus:
            in_focus = np.isin(pictures.articles, self._focus.article_keys)
            fitting &= in_focus | self._focus.matches(pictures.texts)
        fitting[self.choices.pins("p", day.day, pictures.digests)] = True
        pictures = pictures.only(fitting)
        sentences, images = options.sentences, options.images
        if options.compression:
            sentences = max(1, round(options.compression * len(day.sentences)))
            images = images and max(1, round(options.compression * len(pictures)))
        return replace(day, pictures=pictures, sentence_quota=sentences, picture_quota=images)

    def _with_pins(self, day: int, pool: Sentences, other: Sentences) -> Sentences:
        """A sentence pinned under one method may lie outside what another chooses from."""
        pinned = np.isin(np.arange(len(other)), self.choices.pins("s", day, other.texts))
        missing = pinned & ~np.isin(other.keys, pool.keys)
        return pool.joined(other.only(missing)) if missing.any() else pool

    def _sentences(self, sentences: Sentences) -> Sentences:
        if self._focus:
            sentences = sentences.only(np.isin(sentences.keys, self._focus.sentence_keys))
        return self._in_range(sentences)

    def _in_range(self, nodes: N) -> N:
        options = self.options
        return nodes.only(within(nodes.published, options.published_from, options.published_to))

    def _date_graph(self) -> DateGraph:
        stored = pulls.pull_date_graph(self.story)
        if not (self.options.keywords or self._focus):
            return stored
        # The stored edges were weighed against the story's keywords, so weigh them again.
        text, mask = self._text, self._focus.mask if self._focus else None
        spread = np.zeros(len(text.articles))
        graph = build_date_graph(text, self.context.keywords, stored.days, spread, mask)
        if not mask:
            graph.day_signals[:, DAY_SIGNALS.index("spread")] = stored.of_days("spread")
        return graph

    @cached_property
    def _focus(self) -> Focus | None:
        return Focus(self.options.focus, self._text) if self.options.focus else None

    @cached_property
    def _text(self) -> StoryText:
        return StoryText(read_analysed(self.story, read_versions(self.story)))


def open_reader(story: LockedStory, options: RankOptions, choices: Choices) -> StoryReader:
    return StoryReader(story, state_of(story), options, load_model(options.model).parts, choices)
