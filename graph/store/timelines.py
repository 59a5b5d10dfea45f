"""Saved timelines, the editor's choices, and the scores that the latest ranking left on nodes."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from tlgraph.graph.model import keys
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.serialize import plain, timeline_from
from tlgraph.graph.model.timeline import Timeline
from tlgraph.graph.store.connection import Transaction
from tlgraph.graph.store.lock import LockedStory


class Scores(NamedTuple):
    """Columns for sentences, images or headlines."""

    keys: Sequence[int]
    scores: Sequence[float]
    corank_scores: Sequence[float | None]
    selected: Sequence[bool]


@dataclass(frozen=True)
class Ranking:
    """A timeline, with all that ranking it writes into the graph."""

    timeline: Timeline
    dates: Sequence[Mapping[str, Any]]
    """Each ranked day's key and scores."""
    scores: Scores
    summaries: Sequence[tuple[int, int, int]]
    """SUMMARIZED_BY edges: a date's key, an item's key and its position."""
    neighbours: Sequence[tuple[int, int, float, int]]
    """The NEIGHBOR_OF edges among the chosen items: two keys, their cosine and the days between."""


def save(story: LockedStory, ranking: Ranking, choices: Choices, revision: str) -> None:
    name, timeline = story.name, ranking.timeline
    scored = [*ranking.scores.keys, *(row["key"] for row in ranking.dates)]

    def write(transaction: Transaction) -> None:
        all_choices = _all_choices(transaction, name) | {timeline.name: plain(choices)}
        _replace_scored(transaction, name, scored)
        _set_choices(transaction, name, all_choices)
        transaction.run("write/properties", rows=ranking.dates)
        transaction.run("write/scores", **ranking.scores._asdict())
        transaction.run("write/forget_timelines", story=name, name=timeline.name)
        transaction.run(
            "write/timeline",
            story=name,
            story_key=keys.key(name, "story"),
            timeline={
                "key": timeline_key(name, timeline.name),
                "name": timeline.name,
                "method": timeline.method,
                "options": json.dumps(timeline.options),
                "created": timeline.created,
                "revision": revision,
                "document": json.dumps(plain(timeline)),
            },
            summaries=ranking.summaries,
            neighbours=ranking.neighbours,
        )

    story.writing(write)


def read_timeline(transaction: Transaction, story: str, name: str) -> Timeline | None:
    rows = transaction.run(
        "read/timeline", key=timeline_key(story, name), story_key=keys.key(story, "story")
    )
    if not rows:
        return None
    return replace(timeline_from(json.loads(rows[0]["document"])), stale=rows[0]["stale"])


def read_choices(story: LockedStory, name: str) -> Choices:
    stored = story.writing(lambda transaction: _all_choices(transaction, story.name)).get(name, {})
    return Choices(**{side: tuple(ids) for side, ids in stored.items()})


def forget_all(transaction: Transaction, story: str) -> None:
    """Remove every timeline and score. The editor's choices stay."""
    transaction.run("write/forget_timelines", story=story, name=None)
    _replace_scored(transaction, story, [])


def forget(story: LockedStory, name: str) -> None:
    def write(transaction: Transaction) -> None:
        transaction.run("write/forget_timelines", story=story.name, name=name)
        others = {k: v for k, v in _all_choices(transaction, story.name).items() if k != name}
        _set_choices(transaction, story.name, others)

    story.writing(write)


def withdraw(transaction: Transaction, story: str, articles: Collection[str]) -> None:
    """Take the lines of these articles out of every saved timeline."""
    for row in transaction.run("read/timelines", story=story) if articles else []:
        document = json.loads(row["document"])
        for entry in document["entries"]:
            for items in ("sentences", "images"):
                entry[items] = [item for item in entry[items] if item["article"] not in articles]
            if entry["headline"] and entry["headline"]["article"] in articles:
                entry["headline"] = None
        changed = {"key": row["key"], "document": json.dumps(document)}
        transaction.run("write/properties", rows=[changed])


def timeline_key(story: str, name: str) -> int:
    return keys.key(story, "timeline", name)


def _replace_scored(transaction: Transaction, story: str, scored: Sequence[int]) -> None:
    """The Notes node lists the scored nodes, which saves searching the story for stale scores."""
    notes = keys.key(story, "notes")
    before = transaction.run("read/scored", key=notes)
    stale = set(before[0]["scored"] if before else ()).difference(scored)
    transaction.run("write/clear_scores", keys=list(stale))
    transaction.run("write/properties", rows=[{"key": notes, "scored": scored}])


def _all_choices(transaction: Transaction, story: str) -> dict[str, Any]:
    choices: dict[str, Any] = json.loads(
        transaction.run("read/choices", key=keys.key(story, "notes"))[0]["choices"]
    )
    return choices


def _set_choices(transaction: Transaction, story: str, choices: Mapping[str, Any]) -> None:
    notes = {"key": keys.key(story, "notes"), "choices": json.dumps(choices)}
    transaction.run("write/properties", rows=[notes])
