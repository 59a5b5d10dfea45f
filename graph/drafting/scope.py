"""Decide what of a story counts in one ranking: its range, focus, thread, outlets and so on."""

from functools import cached_property
from typing import TypeVar

import numpy as np

from tlgraph.graph.arrays import Flags, Ints
from tlgraph.graph.drafting.focus import Focus
from tlgraph.graph.drafting.outlets import OutletFilter
from tlgraph.graph.model.date_graph import DateGraph, Keywords, within
from tlgraph.graph.model.day_nodes import Headlines, Pictures, Recalls, Sentences
from tlgraph.graph.model.errors import InputError, NothingToShowError
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.story_state import StoryState
from tlgraph.graph.ranking.textrank import story_keywords
from tlgraph.graph.statistics.date_signals import FocusMask, build_date_graph
from tlgraph.graph.statistics.relevance import naming
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.graph.store import pulls
from tlgraph.graph.store.contents import read_keys_in_language, read_outlines, read_versions
from tlgraph.graph.store.groups import read_following
from tlgraph.graph.store.people import read_aliases, read_naming
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.texts import read_story_text
from tlgraph.text.language import Language
from tlgraph.text.languages import language_name, language_of

N = TypeVar("N", Sentences, Headlines, Pictures, Recalls)
Words = TypeVar("Words", Sentences, Headlines)


class Scope:
    """The filters of one ranking. Each reads what it needs when it is first used."""

    def __init__(
        self, story: StoredStory, state: StoryState, options: RankOptions, any_topic: bool
    ) -> None:
        self._story, self._state, self._options = story, state, options
        self._any_topic = any_topic or options.focus or options.thread
        self.language = _language(story.name, state, options)
        given = options.keywords or (options.focus.split(",") if options.focus else state.keywords)
        found = state.textrank  # of the commonest language, and the articles that usually count
        if self.language.code != state.languages[0] or self._counts_others:
            found = story_keywords(self._text, self.language, self._counted)
        self.keywords = Keywords.choose(given, found)

    def in_focus(self, sentences: N) -> N:
        """Those that are in range, and about the focus if there is one."""
        if self.focus:
            sentences = sentences.only(np.isin(sentences.keys, self.focus.sentence_keys))
        return self.in_range(sentences)

    def in_language(self, nodes: Words) -> Words:
        if len(self._state.languages) == 1:
            return nodes
        return nodes.only(np.isin(nodes.articles, self._articles_in_language))

    @cached_property
    def _articles_in_language(self) -> Ints:
        return np.array(read_keys_in_language(self._story, self.language.code), np.int64)

    def in_range(self, nodes: N) -> N:
        """Those that the chosen outlets published in the range."""
        options = self._options
        counted = within(nodes.published, options.published_from, options.published_to)
        return nodes.only(counted & self.outlets.admits(nodes.keys) if self.outlets else counted)

    def date_graph(self) -> DateGraph:
        """The days' references to each other, from the articles that count."""
        stored = pulls.pull_date_graph(self._story)
        is_narrowed = self.focus or self.outlets or self._options.thread
        if not (self._options.keywords or is_narrowed or self._counts_others):
            return stored
        # The stored edges were weighed against the story's keywords, so weigh them again.
        text, admitted = self._text, self._counted
        if self.outlets:
            admitted = admitted & self.outlets.admits(text.article_keys)
        sentences, articles = self.focus.mask if self.focus else (True, True)
        mask = FocusMask(admitted[text.article] & sentences, admitted & articles)
        if not mask.articles.any():
            raise NothingToShowError(f"That leaves no article of '{self._story.name}'.")
        spread = stored.of_days("spread")[stored.days.searchsorted(text.article_days)]
        spread *= not is_narrowed
        graph = build_date_graph(text, self.keywords, stored.days, spread, mask)
        return (
            graph if is_narrowed or self._counts_others else stored.with_topical_weights_of(graph)
        )

    @cached_property
    def aside(self) -> Ints:
        """The sorted keys of the articles that this ranking passes over."""
        stored = np.array(self._state.off_topic, np.int64)
        if len(stored) and (self._any_topic or self._options.keywords):
            stored = np.setdiff1d(stored, self._taken_back())
        if thread := self._options.thread:
            inside, text = read_following(self._story, thread), self._text
            is_outside = [one.version.short_id not in inside for one in text.articles]
            return np.union1d(stored, text.article_keys[is_outside])
        return stored

    def _taken_back(self) -> Ints:
        text, verdicts = self._text, self._state.rulings.on_topic
        back = np.array([verdicts.get(one.version.short_id, True) for one in text.articles])
        if not self._any_topic:
            back &= naming(text, self._options.keywords)
        return np.compress(back, text.article_keys)

    @property
    def _counts_others(self) -> bool:
        """Whether it counts other articles than the stored date graph does."""
        return not np.array_equal(self.aside, self._state.off_topic)

    @property
    def _counted(self) -> Flags:
        return ~np.isin(self._text.article_keys, self.aside)

    @cached_property
    def focus(self) -> Focus | None:
        if not (words := self._options.focus):
            return None
        named = read_naming(self._story, words.split(","), read_aliases(self._story))
        return Focus(words, self._text, self.language, named)

    @cached_property
    def outlets(self) -> OutletFilter | None:
        is_limited = self._options.sources or self._options.without_sources
        return OutletFilter(self._options, read_outlines(self._story)) if is_limited else None

    @cached_property
    def _text(self) -> StoryText:
        return read_story_text(self._story, read_versions(self._story), language=self.language)


def _language(story: str, state: StoryState, options: RankOptions) -> Language:
    """The one that the user chose, or else the story's commonest."""
    code = options.language or state.languages[0]
    if code not in state.languages:
        held = ", ".join(f"{one} ({language_name(one)})" for one in state.languages)
        raise InputError(
            f"'{story}' has no article in {language_name(code)}, and tlgraph does not translate.",
            Remedy(f"Give {{}} one of: {held}.", "language"),
        )
    return language_of(code)
