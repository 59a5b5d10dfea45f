"""What ranking can offer an editor: a draft of one day, its alternatives, and further days."""

from dataclasses import replace
from datetime import date

from tlgraph.graph.drafting.decided import decided
from tlgraph.graph.drafting.entries import build_entries, tellings
from tlgraph.graph.drafting.rank import rank_story
from tlgraph.graph.drafting.reader import StoryReader, open_reader
from tlgraph.graph.model.assisting import LikelyEvent
from tlgraph.graph.model.choices import Choices, day_of
from tlgraph.graph.model.desk import Alternatives, Offer, OfferedEvent
from tlgraph.graph.model.errors import NotFoundError, NothingToShowError
from tlgraph.graph.model.explanation import Telling
from tlgraph.graph.model.options import DAY_OPTIONS, RankOptions
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import Line, SavedEntry
from tlgraph.graph.selection.alternatives import other_events, runners_up, showing, widely_graded
from tlgraph.graph.selection.drafts import DraftEntry, draft_entries
from tlgraph.graph.store.finding import find_items
from tlgraph.graph.store.items import as_result
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.text.dates.period import Period

_ALTERNATIVES = 12
# An editor who asks for a day wants it whatever the timeline's range or focus.
_WHOLE_STORY = dict.fromkeys((*DAY_OPTIONS, "focus"))


def draft_of(
    story: StoredStory, others: SavedTimeline, day: Period, lead: str | None
) -> SavedEntry:
    """The day's entry, about the event of the item `lead`. It is empty if nothing tells of it."""
    pins = [lead] if lead else [c for c in others.choices.pinned if day_of(c) == day.number]
    reader, draft = _draft(story, others, day, pins)
    [entry] = build_entries(reader, [draft], [0.0])
    if lead and lead not in (line.id_on(day) for line in entry.lines):
        raise NotFoundError(
            f"{lead} is not among the items of {day}.", Remedy("{} lists some.", verb="explain")
        )
    return entry


def alternatives_to(story: StoredStory, timeline: SavedTimeline, entry: SavedEntry) -> Alternatives:
    """A moved entry is offered what its new day has, and then what its old one has."""
    others = timeline.with_entries((), without=[entry.period])
    events, items = list[OfferedEvent](), list[Offer]()
    told: tuple[Telling, ...] = ()
    for day in dict.fromkeys((entry.period, entry.source_period)):
        reader, draft = _draft(story, others, day, [])
        draft = showing(
            widely_graded(draft) if reader.method.summarizer.tells_events else draft, entry
        )
        events += (OfferedEvent(**vars(event), period=day) for event in other_events(draft))
        offered = list(runners_up(reader.brief, draft, _ALTERNATIVES))
        found = find_items(story, [one.id for one in offered])
        items += (
            Offer(**vars(one), period=day, published=item.published, source=item.source)
            for one in offered
            if (item := found.get(one.id))
        )
        told = told or tellings(reader, draft)
    return public(Alternatives(events, items, told))


def further_entries(story: StoredStory, timeline: SavedTimeline, count: int) -> list[SavedEntry]:
    """The entries that a longer timeline would add, biggest first."""
    options = RankOptions.from_json(timeline.options)
    choices = decided(timeline, options, is_update=True).choices
    options = replace(options, dates=len(timeline.entries) + count)
    reader = open_reader(story, options, choices, timeline.entries)
    try:
        entries = rank_story(reader, timeline.name).saved.entries
    except NothingToShowError:
        return []
    new = (entry for entry in entries if not timeline.entry_on(entry.period))
    return sorted(new, key=lambda entry: entry.rank)


def likely_events(story: StoredStory, timeline: SavedTimeline, count: int) -> list[LikelyEvent]:
    """The main event of each of the story's biggest days, as a first ranking would have them."""
    options = replace(RankOptions.from_json(timeline.options), dates=count)
    entries = rank_story(open_reader(story, options, Choices(), ()), timeline.name).saved.entries
    return [_as_event(timeline, entry) for entry in sorted(entries, key=lambda one: one.rank)]


def events_of(story: StoredStory, timeline: SavedTimeline, day: Period) -> list[LikelyEvent]:
    """Every event of one day, month or year, the likeliest first."""
    reader, draft = _draft(story, timeline.with_entries((), without=[day]), day, [])
    [main] = build_entries(reader, [draft], [0.0])
    graded = widely_graded(draft) if reader.method.summarizer.tells_events else draft
    others = list(other_events(showing(graded, main)))
    items = find_items(story, [one.id for one in others])
    lesser = (
        replace(main, lines=(Line(items[one.id]),), reports=one.reports)
        for one in others
        if one.id in items
    )
    events = (_as_event(timeline, entry) for entry in (main, *lesser))
    return [event for event in events if event.evidence]


def _as_event(timeline: SavedTimeline, draft: SavedEntry) -> LikelyEvent:
    day, shown = draft.period, timeline.entry_on(draft.period)
    items = dict.fromkeys(line.item for line in draft.lines if not line.item.is_picture)
    evidence = [as_result(item, day) for item in items]
    return LikelyEvent(day, shown.id if shown else None, draft.reports, evidence)


def _draft(
    story: StoredStory, others: SavedTimeline, day: Period, pins: list[str]
) -> tuple[StoryReader, DraftEntry]:
    options = RankOptions.from_json(others.options | _WHOLE_STORY)
    choices = Choices(dropped=others.choices.dropped).changed([str(day), *pins], (), ())
    # Only the others' items matter here. Their days may include this one, if it was moved from.
    told = [replace(entry, date=date.min, precision="day", until=None) for entry in others.entries]
    reader = open_reader(story, options, choices, told, any_topic=bool(others.options.get("focus")))
    [draft] = draft_entries(reader.brief, list(reader.days([day.number])), [day.number])
    return reader, draft
