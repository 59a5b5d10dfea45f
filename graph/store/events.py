"""Write and read Event nodes, and the REPORTS edges that lead to them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from datetime import date

from tlgraph.graph.model import keys
from tlgraph.graph.model.event import Event, Events, EventsOfDay
from tlgraph.graph.model.story import SubgraphKind
from tlgraph.graph.model.timeline import Reports
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.staging import write_once
from tlgraph.graph.store.stored_story import StoredStory


def stage_events(story: LockedStory, days: Sequence[EventsOfDay]) -> None:
    """Write days' events, unseen until the load is published.

    Each day also gets a Subgraph node, by whose key its events are kept or retired.
    """
    first_key = keys.date_key(story.name)
    subgraphs = [
        {"key": day.key, "kind": SubgraphKind.EVENTS.value, "day": date.fromordinal(day.day)}
        for day in days
    ]
    events = [
        {
            "day": first_key + day.day,
            "members": event.members,
            "event": asdict(event.reports)
            | {"key": event.key, "subgraph": day.key, "label": event.label},
        }
        for day in days
        for event in day.events
    ]
    write_once(story, days[0].key, {"subgraphs": subgraphs, "events": events})


def pull_events(story: StoredStory, days: Collection[int]) -> Mapping[int, Events]:
    """Each day's events. A day with none has an empty list."""
    first_key, found = keys.date_key(story.name), defaultdict(list)
    for row in story.read("read/day_events", keys=[first_key + day for day in days]):
        day = row["key"] - first_key
        for key, members, articles, sources, first, delay in row["events"]:
            reports = Reports(articles, sources, first, date.fromordinal(day + delay))
            found[day].append(Event(key, members, reports))
    for events in found.values():
        events.sort(key=lambda event: (-event.reports.articles, event.key))
    return defaultdict(Events, {day: Events(events) for day, events in found.items()})
