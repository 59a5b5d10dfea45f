"""Read the days and periods of a stored story for one ranking, within its scope."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from functools import cached_property, reduce
from itertools import chain

import numpy as np

from tlgraph.graph.batches import batches
from tlgraph.graph.drafting.off_topic import on_topic
from tlgraph.graph.drafting.outlets import with_outlet_names
from tlgraph.graph.drafting.scope import Scope
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.date_graph import DateGraph, within
from tlgraph.graph.model.day_nodes import Events, Neighbours, Nodes, Sentences
from tlgraph.graph.model.errors import InputError, NothingToShowError
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.saved import around
from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.graph.model.stored_item import ItemKind
from tlgraph.graph.model.story import SubgraphKind
from tlgraph.graph.model.story_state import StoryState
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.dates.walks import coverage
from tlgraph.graph.ranking.grades import GradeModel
from tlgraph.graph.ranking.method import Method
from tlgraph.graph.ranking.model import Weights, grades_of, load_model
from tlgraph.graph.ranking.periods import ScoredPeriod
from tlgraph.graph.ranking.summaries.learned import ScoredDay
from tlgraph.graph.ranking.summaries.task import Coverage, RankingContext
from tlgraph.graph.selection.drafts import Brief
from tlgraph.graph.store import pulls
from tlgraph.graph.store.events import pull_events, pull_outlets
from tlgraph.graph.store.figures import read_revised_sentences
from tlgraph.graph.store.periods import PeriodEvent, pull_most_recalled, pull_period
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.vocabularies import read_vocabularies
from tlgraph.text.dates.period import Period, is_a_day

_DAYS_A_READ = 8


class StoryReader:
    """Turn a stored story into the plain data that selection works on."""

    def __init__(
        self,
        story: StoredStory,
        state: StoryState,
        options: RankOptions,
        weights: Mapping[str, Weights],
        grades: GradeModel,
        choices: Choices,
        kept: Sequence[SavedEntry] = (),
        any_topic: bool = False,
    ) -> None:
        """With `any_topic`, only the articles that an editor set aside are passed over."""
        self.story, self.state, self.choices = story, state, around(choices, kept)
        self.options, self.method = options, Method.of(options, state.headlines_only)
        if self.method.summarizer.headlines_only and not state.headlines:
            raise InputError(f"'{story.name}' has no headlines. Rank it with the default method.")
        self.vocabularies = vocabularies = read_vocabularies(story)
        any_topic = any_topic or not self.method.date_ranker.keeps_to_topic
        self._scope = scope = Scope(story, state, options, any_topic)
        self.language = scope.language
        lexicon = replace(vocabularies.lexicon, language=self.language)
        figures = read_revised_sentences(story)
        self.context = RankingContext(
            options, weights, lexicon, vocabularies.translation, scope.keywords, grades, *figures
        )
        self.brief = Brief(self.method, self.choices, kept, self._barred_photos())

    @cached_property
    def date_task(self) -> DateTask:
        graph, options = self._graph_in_range, self.options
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

    def days(self, ordinals: Sequence[int]) -> Iterator[ScoredDay]:
        """Read these days' subgraphs. Neo4j works on the next few while the caller uses these."""
        first, *rest = list(batches(ordinals, max(_DAYS_A_READ, len(ordinals) // 4))) or [[]]
        with ThreadPoolExecutor(1) as thread:
            days, ahead = self._days(first), thread.map(self._days, rest)
            yield from chain(days, chain.from_iterable(ahead))

    def period(self, period: Period) -> ScoredPeriod:
        """A month or a year, with the sentences of all its events."""
        whole = self._scored_period(period, pull_period(self.story, period))
        pool = self._with_pins(period.number, whole.sentences, whole.evidence)
        return replace(whole, sentences=pool)

    def period_events(self) -> list[ScoredPeriod]:
        """The most recalled events of the months and years that may compete with the days."""
        options = self.options
        if not (self.method.has_periods and options.sentences) or options.compression:
            return []
        found = pull_most_recalled(self.story, options.start or date.min, options.end or date.max)
        events = (
            self._scored_period(one.period, [one]) for one in found if options.spans(one.period)
        )
        return [event for event in events if event.sentences]

    def _scored_period(self, period: Period, events: Sequence[PeriodEvent]) -> ScoredPeriod:
        story, told = self.story, Events([one.event for one in events])
        parts = [one.sentences for one in events] or [
            pulls.pull_sentences(story, SubgraphKind.PERIOD, ())[0]
        ]
        evidence = self._scope.in_focus(reduce(Sentences.joined, parts))
        whole = ScoredPeriod(
            self.context,
            period.number,
            self._scope.in_language(evidence),
            evidence,
            pulls.pull_headlines(story, ())[0],
            pulls.pull_pictures(story, ())[0],
            pulls.pull_neighbours(story, ()),
            self._scope.outlets.recounted(told) if self._scope.outlets else told,
            sentence_quota=min(self.options.sentences, 1),
            spans={key: span for one in events for key, span in one.spans.items()},
            known_day=events[0].day if events else None,
        )
        return on_topic(whole, self._scope.aside, self.choices)

    def _days(self, numbers: Sequence[int]) -> list[ScoredDay]:
        ordinals = [*filter(is_a_day, numbers)]
        story, summarizer = self.story, self.method.summarizer
        by_publication = summarizer.pool is SubgraphKind.PUBLISHED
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
        illustrated = self.state.images and (
            self.state.headlines_only or not summarizer.headlines_only
        )
        pictures = pulls.pull_pictures(story, ordinals if illustrated else ())
        neighbours = self._neighbours(
            [*published.values(), *candidates.values()], pictures.values()
        )
        events = pull_events(story, ordinals)
        pools = (*published.values(), *candidates.values())
        outlets = pull_outlets(story, {key for pool in pools for key in pool.articles.tolist()})

        def assemble(day: int) -> ScoredDay:
            own, evidence = (
                self._scope.in_focus(published[day]),
                self._scope.in_focus(candidates[day]),
            )
            own, said = self._scope.in_language(own), self._scope.in_language(evidence)
            # A day with no article of its own is told by the sentences that mention it.
            pool, other = (own, evidence) if by_publication and own else (said, own)
            if summarizer.headlines_only:
                pool = pool.only(np.zeros(len(pool), bool))
            else:
                pool = self._with_pins(day, pool, other)
            titles = self._scope.in_language(self._scope.in_range(headlines[day]))
            photos = self._scope.in_range(pictures[day])
            if self._scope.focus:
                titles = titles.only(np.isin(titles.articles, self._scope.focus.article_keys))
            told, recalls = events[day]
            told = self._scope.outlets.recounted(told) if self._scope.outlets else told
            near = neighbours.only(np.isin(neighbours.keys, np.r_[pool.keys, photos.keys]))
            whole = ScoredDay(self.context, day, pool, evidence, titles, photos, near, told)
            whole = replace(
                whole,
                recalls=self._scope.in_focus(recalls),
                coverage=self._coverage,
                outlets=outlets,
            )
            whole = on_topic(whole, self._scope.aside, self.choices)
            return self._with_quotas(self._with_fitting_pictures(whole))

        return [assemble(n) if is_a_day(n) else self.period(Period.numbered(n)) for n in numbers]

    def _barred_photos(self) -> set[int]:
        if not self.state.images or self.choices == Choices():
            return set()
        photos = pulls.pull_photos(self.story)
        return {
            photo for digest, photo in photos.items() if self.choices.bars(ItemKind.PICTURE, digest)
        }

    def candidates(self, day: int) -> Sentences:
        found = pulls.pull_sentences(self.story, SubgraphKind.CANDIDATES, [day])[day]
        return self._scope.in_focus(found.only(~np.isin(found.articles, self._scope.aside)))

    def _with_fitting_pictures(self, day: ScoredDay) -> ScoredDay:
        pictures, fitting = day.pictures, self.method.summarizer.pictures(day)
        if self._scope.focus:
            in_focus = np.isin(pictures.articles, self._scope.focus.article_keys)
            fitting &= in_focus | self._scope.focus.matches(pictures.texts)
        fitting[self.choices.pins(ItemKind.PICTURE, day.day, pictures.digests)] = True
        return replace(day, pictures=pictures.only(fitting))

    def _with_quotas(self, day: ScoredDay) -> ScoredDay:
        options = self.options
        sentences, images, headlines = options.sentences, options.images, options.headlines
        if options.compression:
            sentences = max(1, round(options.compression * len(day.sentences)))
            images = images and max(1, round(options.compression * len(day.pictures)))
        if not self.method.summarizer.headlines_only:
            headlines = min(headlines, 1)
        return replace(
            day, sentence_quota=sentences, picture_quota=images, headline_quota=headlines
        )

    def _with_pins(self, day: int, pool: Sentences, other: Sentences) -> Sentences:
        """Add the pinned sentences that the pool lacks.

        One may have been pinned under another method, or have lost its date in a new split.
        """

        def with_those_of(more: Sentences) -> Sentences:
            pinned = np.isin(
                np.arange(len(more)), self.choices.pins(ItemKind.SENTENCE, day, more.texts)
            )
            missing = pinned & ~np.isin(more.texts, pool.texts)
            return pool.joined(more.only(missing)) if missing.any() else pool

        if day in self.choices.pinned_days:
            pool = with_those_of(other)
            pool = with_those_of(self._scope.in_focus(pulls.pull_shown_sentences(self.story, day)))
        return pool

    def _neighbours(self, sentences: Iterable[Sentences], pictures: Iterable[Nodes]) -> Neighbours:
        """The stored NEIGHBOR_OF edges that lead to something in range and in focus."""
        options, leads = self.options, dict[int, int]()
        for day in sentences:
            first = day.positions == 0
            leads.update(zip(day.keys[first].tolist(), day.published[first].tolist(), strict=True))
        published = leads.copy()
        for nodes in pictures:
            published.update(zip(nodes.keys.tolist(), nodes.published.tolist(), strict=True))
        wanted = sorted(published) if self.method.summarizer.reads_neighbours else []
        edges = pulls.pull_neighbours(self.story, wanted)
        other_days = np.array([*map(published.get, edges.keys.tolist())]) + edges.days.astype(int)
        counted = within(other_days, options.published_from, options.published_to)
        if self._scope.focus:
            of_pictures = ~np.isin(edges.keys, list(leads))
            counted &= np.isin(edges.others, self._scope.focus.sentence_keys) | of_pictures
        if self._scope.outlets:
            counted &= self._scope.outlets.admits(edges.others)
        return edges.only(counted)

    @cached_property
    def _coverage(self) -> Coverage:
        return coverage(self._graph_in_range)

    @cached_property
    def _graph_in_range(self) -> DateGraph:
        graph, period = (
            self._scope.date_graph(),
            (self.options.published_from, self.options.published_to),
        )
        # This also drops the days that only a caption names, which a story of photos needs.
        if not (self.state.sentences or any(period)):
            return graph
        return graph.published_between(
            *period, self.choices.pinned_days if len(self._scope.aside) else ()
        )


def open_reader(
    story: StoredStory,
    options: RankOptions,
    choices: Choices,
    kept: Sequence[SavedEntry] = (),
    any_topic: bool = False,
) -> StoryReader:
    model, state = load_model(options.model), state_of(story)
    options = with_outlet_names(story, options)
    return StoryReader(
        story, state, options, model.parts, grades_of(model), choices, kept, any_topic
    )
