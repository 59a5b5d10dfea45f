"""Ranking under the editor's pins and drops: checking them, then saving them with the timeline."""

import logging
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from tlgraph.graph.checking.notes import with_notes
from tlgraph.graph.drafting.decided import Decided, decided
from tlgraph.graph.drafting.news import new_events
from tlgraph.graph.drafting.outlets import with_outlet_names
from tlgraph.graph.drafting.rank import Ranked, rank_story
from tlgraph.graph.drafting.reader import StoryReader, open_reader
from tlgraph.graph.drafting.steady import steadied
from tlgraph.graph.drafting.write_back import ranking_of
from tlgraph.graph.model import placing
from tlgraph.graph.model.choices import Choices, day_of, is_item_id, item_id, period_of
from tlgraph.graph.model.errors import InputError, NotFoundError
from tlgraph.graph.model.groups import mixed_archive
from tlgraph.graph.model.inbox import with_changes
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.printing import as_cut, printed_entry, printed_timeline
from tlgraph.graph.model.problems import Problem, Remedy, option
from tlgraph.graph.model.saved import RANKING_FIELDS, SavedTimeline
from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.graph.model.stored_item import ItemKind
from tlgraph.graph.model.timeline import Timeline, items_of
from tlgraph.graph.store.choices import read_choices
from tlgraph.graph.store.finding import find_items
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.rankings import save_ranking
from tlgraph.graph.store.saved_timeline import read_saved

log = logging.getLogger("tlgraph")


def rank_and_save(
    story: LockedStory,
    options: RankOptions,
    name: str,
    pin: Collection[str],
    drop: Collection[str],
    unpin: Collection[str],
    clear: bool,
    heading: Mapping[str, Any],
) -> Timeline:
    """Rank with the stored pins and drops and these new ones, and save the result.

    A new pin or drop must name something in the story; an older one only costs a warning.
    `heading` holds a new title or intro, if there is one.
    """
    if both := set(pin) & set(drop):
        raise InputError(f"{min(both)} is both pinned and dropped. Choose one.")
    if hidden := [c for c in pin if day_of(c) in Choices(dropped=tuple(drop)).dropped_days]:
        raise InputError(f"{min(hidden)} is pinned under a day that is dropped. Choose one.")
    before, new_choices = read_saved(story, name), {*pin, *drop}
    base = before or SavedTimeline.blank(name, read_choices(story, name))
    base = replace(_with_choices(story, base, pin, drop, unpin, clear), **heading)
    options = _with_outlets(story, options, base)
    fixed = decided(base, options, is_update=False)
    reader = open_reader(story, options, fixed.choices, fixed.entries)
    if (method := reader.method.name) != options.settled().method:
        log.warning(f"'{story.name}' has only headlines, so it gets the method '{method}'")
    reader.method.warn_of_ignored(options)
    if reader.state.is_mixed and not (options.focus or options.thread):
        log.warning(Problem(*mixed_archive(story.name)))
    if options.keywords and not reader.context.lexicon.ids(" ".join(options.keywords)):
        log.warning(f"Nothing in '{story.name}' holds any of the {option('keywords')}")
    _check_days_exist(reader, [choice for choice in drop if not is_item_id(choice)])
    _check_items_exist(reader, [c for c in new_choices - _shown(fixed.entries) if is_item_id(c)])
    ranked = rank_story(reader, name)
    for choice in sorted(set(base.choices.pinned) - _shown(ranked.saved.entries)):
        problem = f"Nothing in this timeline's articles can be shown for the pinned {choice}."
        if choice in new_choices:
            raise NotFoundError(problem, Remedy("{} shows what a day holds.", verb="explain"))
        if day_of(choice) not in reader.choices.dropped_days:
            log.warning(Problem(problem, Remedy("{} forgets it.", "unpin", choice)))
    after = _with_ranking(base, ranked.saved, fixed)
    saved = _save(story, reader, ranked, before, after, is_update=False)
    return printed_timeline(saved, story.name, reader.state.sample, reader.state.revision)


def update_and_save(story: LockedStory, before: SavedTimeline) -> SavedTimeline:
    """Rank with the timeline's own options, and change as little of it as the news allows."""
    options = RankOptions.from_json(before.options)
    fixed = decided(before, options, is_update=True)
    # The days that an editor added must not push others out.
    options = replace(options, dates=max(options.dates, len(before.entries)))
    reader = open_reader(story, options, fixed.choices, fixed.entries)
    ranked = rank_story(reader, before.name, [entry.period.number for entry in before.entries])
    steady = replace(
        steadied(ranked, _without_set_aside(before, reader), options.dates), options=before.options
    )
    after = _with_ranking(before, steady, fixed)
    return _save(story, reader, ranked, before, after, is_update=True)


def _without_set_aside(timeline: SavedTimeline, reader: StoryReader) -> SavedTimeline:
    """The timeline without the entries that quote an article which an editor has set aside."""
    aside = {id_ for id_, belongs in reader.state.rulings.on_topic.items() if not belongs}
    quoting = (e for e in timeline.entries if aside & {line.item.article for line in e.lines})
    return timeline.with_entries((), without=[entry.period for entry in quoting])


def _with_outlets(story: LockedStory, options: RankOptions, timeline: SavedTimeline) -> RankOptions:
    """The options with the outlets that they choose, or else with the timeline's own."""
    if options.chooses_outlets:
        return with_outlet_names(story, options, check=True)
    own = with_outlet_names(story, RankOptions.from_json(timeline.options))
    return replace(options, sources=own.sources, without_sources=own.without_sources)


def _with_choices(
    story: LockedStory,
    timeline: SavedTimeline,
    pin: Collection[str],
    drop: Collection[str],
    unpin: Collection[str],
    clear: bool,
) -> SavedTimeline:
    """Apply new pins and drops. They overrule decisions, and put a removed day's entry back."""
    stored, closed = timeline.choices, {str(d.period) for d in timeline.decisions if d.closes_day}
    if unknown := set(unpin) - {*stored.pinned, *stored.dropped, *closed}:
        raise NotFoundError(f"{min(unknown)} is neither pinned nor dropped in '{timeline.name}'.")
    for choice in (*pin, *closed.intersection(unpin)):
        day = period_of(choice)
        entry = placing.taken_out_on(timeline, day) if str(day) in closed else None
        if entry and entry.is_kept:
            timeline = placing.placed(timeline, entry)
        timeline = placing.reopened(timeline, day)
    _check_not_the_editors(timeline.kept, pin, drop)
    for choice in (*drop, *filter(is_item_id, pin)):
        timeline = placing.released(timeline, period_of(choice))
    dropped = find_items(story, [c for c in drop if is_item_id(c)]).values()
    timeline = timeline.with_cuts(as_cut(item) for item in dropped if not item.is_picture)
    return replace(timeline, choices=(Choices() if clear else stored).changed(pin, drop, unpin))


def _with_ranking(base: SavedTimeline, new: SavedTimeline, fixed: Decided) -> SavedTimeline:
    """The editors' timeline with a ranking's entries, each under the id that its day had."""
    own = {entry.period for entry in fixed.entries}
    entries = (entry if entry.period in own else replace(entry, id="") for entry in new.entries)
    after = replace(base, **{field: getattr(new, field) for field in RANKING_FIELDS})
    after = after.with_entries(entries, without={entry.period for entry in base.entries})
    for day in fixed.redrafted:
        entry = after.entry_on(day)
        after = placing.kept(after, entry) if entry else placing.released(after, day)
    return after


def _save(
    story: LockedStory,
    reader: StoryReader,
    ranked: Ranked,
    before: SavedTimeline | None,
    after: SavedTimeline,
    is_update: bool,
) -> SavedTimeline:
    suggested = []
    if before and before.revision != after.revision:
        suggested = new_events(reader, ranked.days, before, after)
    after = with_changes(before, with_notes(story, before, after, everywhere=True), suggested)
    return save_ranking(story, ranking_of(reader, ranked, after), before, is_update)


def _check_not_the_editors(
    kept: Iterable[SavedEntry], pin: Collection[str], drop: Collection[str]
) -> None:
    for entry in kept:
        day, shown = str(entry.period), _shown([entry])
        whose = f"An editor has {entry.editors_work} {day}, so ranking leaves it."
        if shown.intersection(drop):
            raise InputError(
                whose,
                Remedy("Take it out with {}.", "remove", True, verb="entry"),
                Remedy("{} takes out a part.", "cut", verb="entry"),
            )
        if any(day_of(c) == day_of(day) and c not in shown for c in pin):
            raise InputError(whose, Remedy("Add to it with {}.", "add", verb="entry"))


def _check_days_exist(reader: StoryReader, days: Collection[str]) -> None:
    for day in days:
        if not (period := period_of(day)).day and not reader.period(period).evidence:
            raise NotFoundError(f"No article in range places anything in {day}. Check the date.")
        if period.day and period.number not in reader.date_task.graph.days:
            raise NotFoundError(
                f"No article in range was published on {day} or refers to it. Check the day."
            )


def _check_items_exist(reader: StoryReader, ids: Collection[str]) -> None:
    for day in reader.days(sorted({day_of(id_) for id_ in ids})):
        known = {
            *(
                item_id(ItemKind.SENTENCE, day.day, text)
                for text in (*day.sentences.texts, *day.evidence.texts)
            ),
            *(item_id(ItemKind.HEADLINE, day.day, text) for text in day.headlines.texts),
            *(item_id(ItemKind.PICTURE, day.day, digest) for digest in day.pictures.digests),
        }
        for id_ in ids:
            if day_of(id_) == day.day and id_ not in known:
                raise NotFoundError(
                    f"No sentence, headline or picture has the id {id_} under these options.",
                    Remedy("{} gives the ids.", verb="explain"),
                )


def _shown(entries: Iterable[SavedEntry]) -> set[str]:
    """The entries' days, and the ids of what they print."""
    printed = map(printed_entry, entries)
    return {name for e in printed for name in (str(e.period), *(item.id for item in items_of(e)))}
