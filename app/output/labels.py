"""The wording that the formats share."""

import datetime as dt
import re
from urllib.parse import unquote

from tlgraph.graph.model.timeline import Citation, Entry, Image, Item, Reports, Timeline, items_of
from tlgraph.output.safety import safe_url

SAMPLE_NOTE = "This story is a model-written sample, not real news."
EMPTY_NOTE = "This timeline has no days."
EMPTY_DAY_NOTE = "No details for this day."


def title(timeline: Timeline) -> str:
    """The editor's title, or one made of the dates. The story's name is not for readers."""
    if given := (timeline.title or "").strip():
        return given
    return f"Timeline: {_period(*_span(timeline))}" if timeline.entries else "Timeline"


def intro(timeline: Timeline) -> list[str]:
    """The paragraphs of the introduction."""
    return [line.strip() for line in (timeline.intro or "").splitlines() if line.strip()]


def summary(timeline: Timeline) -> str:
    if not timeline.entries:
        return EMPTY_NOTE
    first, last = map(long_day, _span(timeline))
    span = first if first == last else f"{first} to {last}"
    articles = sum(day.articles for day in timeline.coverage)
    drawn_from = f" from {counted(articles, 'article')}" if articles else ""
    return f"{counted(len(timeline.entries), 'key day')}{drawn_from}, {span}"


def authorship(timeline: Timeline) -> str:
    """Who chose and wrote what the reader sees."""
    items = [item for entry in timeline.entries for item in items_of(entry)]
    rewritten = any(item.edited for item in items)
    edited = rewritten or any(entry.edited for entry in timeline.entries)
    notes = [f"Drafted automatically from the articles{', then edited' if edited else ''}."]
    if rewritten:
        notes.append(
            "Some of the wording is the editors’ own. An outlet named after “Source”, "
            "“Sources” or “Picture from” is not being quoted."
        )
    return " ".join([*notes, "Quoted text and pictures belong to their owners."])


def alt_text(image: Image, entry: Entry) -> str:
    return image.alt or image.caption or f"Picture for {long_day(entry.date)}"


def source_name(item: Item | Citation) -> str | None:
    """The outlet, or failing that the site that its link leads to."""
    url = safe_url(item.url)
    site = url and unquote(re.split("[/?#]", url)[2]).rpartition("@")[2].removeprefix("www.")
    return item.source or site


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


def when(entry: Entry) -> str:
    """The entry's day or days, with the month and year said once if they are shared."""
    first, last = entry.date, entry.until or entry.date
    if first == last:
        return long_day(first)
    if first.year != last.year:
        return f"{long_day(first)} – {long_day(last)}"
    if first.month != last.month:
        return f"{first.day} {first:%B} – {long_day(last)}"
    return f"{first.day}–{long_day(last)}"


def weekdays(entry: Entry) -> str:
    """The day or days of the week, or the length of a range of over a week."""
    first, last = entry.date, entry.until or entry.date
    if first == last:
        return f"{first:%A}"
    length = (last - first).days + 1
    return f"{first:%A} to {last:%A}" if length <= 7 else f"{length:,} days"


def _period(first: dt.date, last: dt.date) -> str:
    """The months of a story, or the years of a long one."""
    if last.year - first.year > 1:
        return f"{first.year} to {last.year}"
    end = f"{last:%B} {last.year}"
    if first.year != last.year:
        return f"{first:%B} {first.year} to {end}"
    return end if first.month == last.month else f"{first:%B} to {end}"


def _span(timeline: Timeline) -> tuple[dt.date, dt.date]:
    return timeline.entries[0].date, max(entry.until or entry.date for entry in timeline.entries)
