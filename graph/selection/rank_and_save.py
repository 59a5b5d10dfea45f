"""Ranking under the editor's pins and drops: checking them, then saving them with the timeline."""

import logging
from collections.abc import Collection

from tlgraph.graph.model.choices import Choices, day_of, is_item_id, item_id
from tlgraph.graph.model.errors import InputError, NotFoundError
from tlgraph.graph.model.option_names import option
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.timeline import Timeline, items_of
from tlgraph.graph.selection.rank import rank_story
from tlgraph.graph.selection.reader import StoryReader, open_reader
from tlgraph.graph.selection.write_back import ranking_of
from tlgraph.graph.store.choices import read_choices
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.timelines import save_ranking

log = logging.getLogger("tlgraph")


def rank_and_save(
    story: LockedStory,
    options: RankOptions,
    name: str,
    pin: Collection[str],
    drop: Collection[str],
    unpin: Collection[str],
    clear: bool,
) -> Timeline:
    """Rank with the stored pins and drops and these new ones, and save the result.

    A new pin or drop must name something in the story; an older one only costs a warning.
    """
    stored, new_choices = read_choices(story, name), {*pin, *drop}
    if both := set(pin) & set(drop):
        raise InputError(f"{min(both)} is both pinned and dropped. Choose one.")
    if hidden := [c for c in pin if day_of(c) in Choices(dropped=tuple(drop)).dropped_days]:
        raise InputError(f"{min(hidden)} is pinned under a day that is dropped. Choose one.")
    if unknown := set(unpin) - {*stored.pinned, *stored.dropped}:
        raise NotFoundError(f"{min(unknown)} is neither pinned nor dropped in '{name}'.")
    reader = open_reader(story, options, (Choices() if clear else stored).changed(pin, drop, unpin))
    if (method := reader.method.name) != options.settled().method:
        log.warning(f"'{story.name}' has only headlines, so it gets {option('method', method)}")
    reader.method.warn_of_ignored(options)
    if options.keywords and not reader.context.lexicon.ids(" ".join(options.keywords)):
        log.warning(f"Nothing in '{story.name}' holds any of the {option('keywords')}")
    _check_days_exist(reader, [choice for choice in drop if not is_item_id(choice)])
    _check_items_exist(reader, [choice for choice in new_choices if is_item_id(choice)])
    ranked = rank_story(reader, name)
    timeline = ranked.timeline
    for choice in sorted(set(reader.choices.pinned) - _shown(timeline)):
        problem = f"Nothing in this timeline's articles can be shown for the pinned {choice}"
        if choice in new_choices:
            raise NotFoundError(f"{problem}. `tlgraph explain` shows what a day holds.")
        if day_of(choice) not in reader.choices.dropped_days:
            log.warning(f"{problem}; {option('unpin', choice)} forgets it")
    save_ranking(story, ranking_of(reader, ranked), reader.choices, reader.state.revision)
    return timeline


def _check_days_exist(reader: StoryReader, days: Collection[str]) -> None:
    for day in days:
        if day_of(day) not in reader.date_task.graph.days:
            raise NotFoundError(
                f"No article in range was published on {day} or refers to it. Check the day."
            )


def _check_items_exist(reader: StoryReader, ids: Collection[str]) -> None:
    for day in reader.days(sorted({day_of(id_) for id_ in ids})):
        known = {
            *(item_id("s", day.day, text) for text in (*day.sentences.texts, *day.evidence.texts)),
            *(item_id("h", day.day, text) for text in day.headlines.texts),
            *(item_id("p", day.day, digest) for digest in day.pictures.digests),
        }
        for id_ in ids:
            if day_of(id_) == day.day and id_ not in known:
                raise NotFoundError(
                    f"No sentence, headline or picture has the id {id_} under these options. "
                    "`tlgraph show` and `tlgraph explain` print the ids."
                )


def _shown(timeline: Timeline) -> set[str]:
    ids = {item.id for entry in timeline.entries for item in items_of(entry)}
    return ids | {entry.date.isoformat() for entry in timeline.entries}
