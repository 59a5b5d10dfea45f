"""Save a ranking: its timeline, and the scores and edges that it leaves in the graph."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from tlgraph.graph.model.changes import Change
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.store.changes import mark_articles_seen, write_changes
from tlgraph.graph.store.connection import Transaction
from tlgraph.graph.store.history import record_step
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.scores import DateScore, ItemScores, replace_scores
from tlgraph.graph.store.timelines import Target, find_targets, write_neighbours, write_timeline


@dataclass(frozen=True)
class Ranking:
    timeline: SavedTimeline
    shown: Mapping[date, Sequence[int]]
    """For each day that shows its draft, the keys of the items in the order they are read."""
    neighbours: Sequence[tuple[int, int, float, int]]
    """The NEIGHBOR_OF edges among the chosen items: two keys, their cosine and the days between."""
    dates: Sequence[DateScore]
    scores: ItemScores


def save_ranking(
    story: LockedStory,
    ranking: Ranking,
    before: SavedTimeline | None,
    changes: Sequence[Change],
    is_update: bool,
) -> None:
    timeline = ranking.timeline
    label, updated = ("Update", timeline.revision) if is_update else ("Rank again", None)
    targets = {day: [Target(key, {}) for key in keys] for day, keys in ranking.shown.items()}

    def write(transaction: Transaction) -> None:
        replace_scores(transaction, story.name, ranking.dates, ranking.scores)
        held = [e for e in timeline.entries if e.date not in targets and not e.is_kept]
        found = find_targets(transaction, story.name, held) if held else {}
        write_timeline(transaction, story.name, timeline, {**targets, **found})
        write_changes(transaction, story.name, timeline.name, changes)
        if not before or before.revision != timeline.revision:
            mark_articles_seen(transaction, story.name, timeline.name, updated)
        write_neighbours(transaction, timeline.name, ranking.neighbours)
        if before:
            record_step(transaction, story.name, before, timeline, label)

    story.change(write)
