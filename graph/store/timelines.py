"""Save and delete timelines: a Timeline node, its Entry nodes, and their edges to items."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from tlgraph.graph.model import keys
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.model.timeline import Entry, Item, Reference, Sentence, Timeline, items_of
from tlgraph.graph.store.choices import choices_in, entry_key, write_choices
from tlgraph.graph.store.connection import Transaction
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.scores import DateScore, ItemScores, replace_scores


@dataclass(frozen=True)
class Ranking:
    """A timeline, with all that ranking it writes into the graph."""

    timeline: Timeline
    shown: Mapping[int, Sequence[int]]
    """For each day, the keys of its items in the order they are read."""
    neighbours: Sequence[tuple[int, int, float, int]]
    """The NEIGHBOR_OF edges among the chosen items: two keys, their cosine and the days between."""
    dates: Sequence[DateScore]
    scores: ItemScores


def timeline_key(story: str, name: str) -> int:
    return keys.key(story, "timeline", name)


def save_ranking(story: LockedStory, ranking: Ranking, choices: Choices, revision: str) -> None:
    timeline = ranking.timeline

    def write(transaction: Transaction) -> None:
        replace_scores(transaction, story.name, ranking.dates, ranking.scores)
        transaction.run("write/forget_timelines", story=story.name, name=timeline.name)
        write_timeline(transaction, timeline, ranking.shown, revision, ranking.neighbours)
        transaction.run("write/tells", story=story.name, name=timeline.name)
        write_choices(transaction, story.name, timeline.name, choices)

    story.change(write)


def write_timeline(
    transaction: Transaction,
    timeline: Timeline,
    shown: Mapping[int, Sequence[int]],
    revision: str,
    neighbours: Sequence[tuple[int, int, float, int]],
) -> None:
    """Create a timeline's nodes and edges, once any older one of its name is forgotten."""
    story, references = timeline.story, defaultdict(list)
    for reference in timeline.references:
        references[reference.source].append(reference)
    transaction.run(
        "write/timeline",
        story=story,
        story_key=keys.key(story, "story"),
        timeline={
            "key": timeline_key(story, timeline.name),
            "name": timeline.name,
            "method": timeline.method,
            "options": json.dumps(timeline.options),
            "created": timeline.created,
            "revision": revision,
            "picture_fit": timeline.picture_fit,
            "coverage_dates": [day.date for day in timeline.coverage],
            "coverage_articles": [day.articles for day in timeline.coverage],
        },
        entries=[
            _entry_row(timeline, entry, shown[entry.date.toordinal()], references[entry.date])
            for entry in timeline.entries
        ],
        neighbours=neighbours,
    )


def write_excerpts(transaction: Transaction, story: str, items: Mapping[int, StoredItem]) -> None:
    """Keep copies, under these keys, of items that entries show though their article is gone."""
    rows = [asdict(item) | {"key": key} for key, item in items.items()]
    transaction.run("write/excerpts", story=story, rows=rows)


def forget_all(transaction: Transaction, story: str) -> None:
    """Remove every timeline and score. The editor's choices stay."""
    choices = choices_in(transaction.run("read/choices", story=story))
    transaction.run("write/forget_timelines", story=story, name=None)
    for timeline, chosen in choices.items():
        write_choices(transaction, story, timeline, chosen)
    replace_scores(transaction, story, [], ItemScores())


def forget(story: LockedStory, name: str) -> None:
    """Remove a timeline and its choices."""
    story.change(lambda tx: tx.run("write/forget_timelines", story=story.name, name=name))


def _entry_row(
    timeline: Timeline, entry: Entry, shown: Sequence[int], references: Sequence[Reference]
) -> dict[str, Any]:
    day = entry.date.toordinal()
    return {
        "day": keys.date_key(timeline.story, day),
        "entry": {
            "key": entry_key(timeline.story, timeline.name, day),
            "date": entry.date,
            "rank": entry.rank,
            "score": entry.score,
            "doubts": entry.doubts,
            **(asdict(entry.reports) if entry.reports else {}),
            "reference_dates": [reference.target for reference in references],
            "reference_counts": [reference.frequency for reference in references],
        },
        "items": shown,
        "lines": [_line(item) for item in items_of(entry)],
    }


def _line(item: Item) -> dict[str, Any]:
    """The properties of a SHOWS edge, besides its position."""
    line: dict[str, Any] = {"score": item.score}
    if isinstance(item, Sentence):
        line["text"] = item.text if item.text != item.original else None
        line["as_sentence"] = item.id.startswith("h") or None
    return line
