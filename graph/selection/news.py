"""Suggest the events that new articles report and a timeline does not tell."""

from dataclasses import replace
from datetime import date

import numpy as np

from tlgraph.graph.model.saved import SavedEntry, SavedTimeline
from tlgraph.graph.selection.alternatives import showing
from tlgraph.graph.selection.days import RankedDays
from tlgraph.graph.selection.drafts import DraftEntry, draft_entries
from tlgraph.graph.selection.entries import build_entries
from tlgraph.graph.selection.reader import StoryReader
from tlgraph.graph.store.changes import read_new_reporting

_NEW_DAYS = 5
_OLDER_DAYS = 4


def new_events(
    reader: StoryReader, ranked: RankedDays, before: SavedTimeline, after: SavedTimeline
) -> list[SavedEntry]:
    """Drafts in the new articles' words, biggest day first. Older days have places of their own."""
    articles, reported = read_new_reporting(reader.story, before.name)
    graph, choices = reader.date_task.graph, after.choices
    fresh = {e.date for e in after.entries} - {e.date for e in before.entries}
    closed = choices.dropped_days | {day.toordinal() for day in fresh}
    days = [d for d in graph.days[ranked.order].tolist() if d in reported and d not in closed]
    newest = max((day.date for day in before.coverage), default=date.min).toordinal()
    wanted = {*[d for d in days if d > newest][:_NEW_DAYS]}
    wanted |= {*[d for d in days if d <= newest][:_OLDER_DAYS]}
    wholes = list(reader.days([day for day in days if day in wanted]))
    parts = [
        replace(
            day,
            sentences=day.sentences.only(np.isin(day.sentences.articles, articles)),
            headlines=day.headlines.only(np.isin(day.headlines.articles, articles)),
        )
        for day in wholes
    ]
    drafts = [
        draft
        for draft, whole in zip(draft_entries(reader, parts, ()), wholes, strict=True)
        if (draft.sentences or draft.headlines)
        and not _is_told(draft, replace(draft, day=whole), after)
    ]
    scores = ranked.scores[graph.days.searchsorted([draft.day.day for draft in drafts])]
    return build_entries(reader, drafts, scores.tolist())


def _is_told(draft: DraftEntry, on_the_whole_day: DraftEntry, timeline: SavedTimeline) -> bool:
    entry = timeline.entry_on(date.fromordinal(draft.day.day))
    if entry is None:
        return False
    return not draft.events or draft.events[0] in showing(on_the_whole_day, entry).events
