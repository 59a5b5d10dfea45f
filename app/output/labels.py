"""The wording that the formats share."""

import datetime as dt
import re
from urllib.parse import unquote

from tlgraph.graph.model.timeline import Item, Reports, Timeline
from tlgraph.output.safety import safe_url

SAMPLE_NOTE = "This story is a model-written sample, not real news."
EMPTY_NOTE = "This timeline has no days."


def title(timeline: Timeline) -> str:
    """The story's name, with a folder-style name such as `hong-kong` set as `Hong Kong`."""
    story = timeline.story
    if re.fullmatch(r"[a-z0-9]+([_-][a-z0-9]+)*", story):
        story = " ".join(word.capitalize() for word in re.split("[_-]", story))
    return story if timeline.name == "main" else f"{story}: {timeline.name}"


def summary(timeline: Timeline) -> str:
    if not timeline.entries:
        return EMPTY_NOTE
    first, last = long_day(timeline.entries[0].date), long_day(timeline.entries[-1].date)
    span = first if first == last else f"{first} to {last}"
    articles = sum(day.articles for day in timeline.coverage)
    drawn_from = f" from {counted(articles, 'article')}" if articles else ""
    return f"{counted(len(timeline.entries), 'key day')}{drawn_from}, {span}"


def source_name(item: Item) -> str | None:
    """The outlet, or failing that the site that its link leads to."""
    url = safe_url(item.url)
    site = url and unquote(re.split("[/?#]", url)[2]).rpartition("@")[2].removeprefix("www.")
    return item.source or site


def attribution(item: Item, day: dt.date) -> str:
    """The outlet, and when it published if that was not on the entry's own day."""
    published = short_day(item.published) if item.published != day else None
    return ", ".join(filter(None, (source_name(item), published)))


def reported(reports: Reports) -> str:
    """How widely an event was reported, and by whom first."""
    outlets = f" from {counted(reports.sources, 'outlet')}" if reports.sources > 1 else ""
    first = (
        f"{', first' if reports.sources > 1 else ''} by {reports.first}" if reports.first else ""
    )
    return f"Reported in {counted(reports.articles, 'article')}{outlets}{first}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def long_day(day: dt.date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def short_day(day: dt.date) -> str:
    return f"{day.day} {day:%b} {day.year}"
