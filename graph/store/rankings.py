"""Save a ranking: its timeline, and the scores and edges that it leaves in the graph."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tlgraph.graph.model.patches import changed_entries
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.store.anchoring import against_articles
from tlgraph.graph.store.changes import mark_articles_seen
from tlgraph.graph.store.connection import Transaction
from tlgraph.graph.store.history import UPDATE, record_step
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.scores import DateScore, ItemScores, replace_scores
from tlgraph.graph.store.timelines import Target, find_targets, write_neighbours, write_timeline
from tlgraph.text.dates.period import Period


@dataclass(frozen=True)
class Ranking:
    timeline: SavedTimeline
    shown: Mapping[Period, Sequence[int]]
    """For each day that shows its draft, the keys of the items in the order they are read."""
    neighbours: Sequence[tuple[int, int, float, int]]
    """The NEIGHBOR_OF edges among the chosen items: two keys, their cosine and the days between."""
    dates: Sequence[DateScore]
    scores: ItemScores


def save_ranking(
    story: LockedStory, ranking: Ranking, before: SavedTimeline | None, is_update: bool
) -> SavedTimeline:
    """Return the timeline as it was written."""
    timeline = ranking.timeline
    label, updated = (UPDATE, timeline.revision) if is_update else ("Rank again", None)
    targets = {day: [Target(key, {}) for key in keys] for day, keys in ranking.shown.items()}
    changed = changed_entries(before, timeline) if before else timeline.entries
    held = [entry for entry in changed if entry.period not in targets]

    def write(transaction: Transaction) -> SavedTimeline:
        replace_scores(transaction, story.name, ranking.dates, ranking.scores)
        checked = against_articles(transaction, story.name, held, timeline.language)
        found = find_targets(transaction, story.name, checked) if held else {}
        after = timeline.with_entries(checked)
        write_timeline(transaction, story.name, after, {**targets, **found})
        if not before or before.revision != after.revision:
            mark_articles_seen(transaction, story.name, after.name, updated)
        write_neighbours(transaction, after.name, ranking.neighbours)
        if before:
            record_step(transaction, story.name, before, after, label, story.author)
        return after

    return story.change(write)
