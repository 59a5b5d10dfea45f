"""The wording that the formats share, in English unless a language is given."""

import datetime as dt
import re
from collections.abc import Sequence
from urllib.parse import unquote

from tlgraph.graph.model.figures import Point
from tlgraph.graph.model.stored_item import SearchResult
from tlgraph.graph.model.timeline import (
    Citation,
    Entry,
    Image,
    Item,
    Reports,
    Timeline,
    author_of,
    items_of,
)
from tlgraph.output.safety import safe_url
from tlgraph.output.translation import counted as counted
from tlgraph.output.translation import dated, say
from tlgraph.text.dates.period import Period

SAMPLE_NOTE = "This story is a model-written sample, not real news."
STALE_NOTE = "The story's articles have changed since this was ranked."
EMPTY_NOTE = "This timeline has no days."
EMPTY_DAY_NOTE = "No details for this day."


def title(timeline: Timeline) -> str:
    """The editor's title, or one made of the dates. The story's name is not for readers."""
    if given := (timeline.title or "").strip():
        return given
    language = timeline.language
    if not timeline.entries:
        return say("Timeline", language)
    return say("Timeline: {period}", language, period=_period(*_span(timeline), language))


def intro(timeline: Timeline) -> list[str]:
    """The paragraphs of the introduction."""
    return [line.strip() for line in (timeline.intro or "").splitlines() if line.strip()]


def summary(timeline: Timeline, language: str = "en") -> str:
    if not timeline.entries:
        return say(EMPTY_NOTE, language)
    first, last = (long_period(period, language) for period in _span(timeline))
    days = counted(len(timeline.entries), "key day", language)
    if articles := sum(day.articles for day in timeline.coverage):
        drawn_from = counted(articles, "article", language)
        days = say("{days} from {articles}", language, days=days, articles=drawn_from)
    return days + say(", ", language) + (first if first == last else _range(first, last, language))


def authorship(timeline: Timeline, language: str = "en") -> str:
    """Who chose and wrote what the reader sees."""
    items = [item for entry in timeline.entries for item in items_of(entry)]
    authors = {author_of(item) for item in items if item.edited}
    edited = authors or any(entry.edited for entry in timeline.entries)
    notes = [f"Drafted automatically from the articles{', then edited' if edited else ''}."]
    if authors - {"assistant"}:
        notes.append("Some of the wording is the editors’ own.")
    if authors - {"editor"}:
        notes.append("An AI assistant wrote some of the wording, which an editor accepted.")
    if authors:
        notes.append(
            "An outlet named after “Source”, “Sources” or “Picture from” is not being quoted."
        )
    notes.append("Quoted text and pictures belong to their owners.")
    return " ".join(say(note, language) for note in notes)


def partial_note(are_partial: Sequence[bool]) -> str:
    """What to say of search results, if some lack some of the words.

    >>> partial_note([False, True, True])
    'Only the first 1 had all the words. The rest have some of them.'
    """
    if not any(are_partial):
        return ""
    if whole := are_partial.count(False):
        return f"Only the first {whole} had all the words. The rest have some of them."
    return "Nothing has all the words. These results have some of them."


def alt_text(image: Image, entry: Entry, language: str = "en") -> str:
    day = long_period(entry.period, language)
    return image.alt or image.caption or say("Picture for {day}", language, day=day)


def source_name(item: Item | Citation | Point | SearchResult) -> str | None:
    """The outlet, or failing that the site that its link leads to."""
    url = safe_url(item.url)
    site = url and unquote(re.split("[/?#]", url)[2]).rpartition("@")[2].removeprefix("www.")
    return item.source or site


def reported(reports: Reports, language: str = "en") -> str:
    """How widely an event was reported, and by whom first."""
    return "".join(reported_parts(reports, language))


def reported_parts(reports: Reports, language: str = "en") -> tuple[str, str, str]:
    """The words of `reported` before the first outlet's name, that name, and the words after."""
    several = reports.sources > 1
    parts = ["Reported in {articles}", " from {outlets}" * several]
    if reports.first:
        parts.append(", first by {first}" if several else " by {first}")
    values = {
        "articles": counted(reports.articles, "article", language),
        "outlets": counted(reports.sources, "outlet", language),
        "first": "{first}",
    }
    before, _, after = "".join(say(part, language, **values) for part in parts).partition("{first}")
    return before, reports.first or "", after


def long_day(day: dt.date, language: str = "en") -> str:
    return dated(day, "yMMMMd", language)


def short_day(day: dt.date, language: str = "en") -> str:
    return dated(day, "yMMMd", language)


def long_period(period: Period, language: str = "en") -> str:
    return dated(period.first, "y" + "MMMM" * bool(period.month) + "d" * bool(period.day), language)


def short_period(period: Period, language: str = "en") -> str:
    return dated(period.first, "y" + "MMM" * bool(period.month) + "d" * bool(period.day), language)


def last_period(entry: Entry) -> Period:
    """The day, month or year with which the entry ends."""
    return Period.of(entry.until or entry.date, entry.precision)


def when(entry: Entry, language: str = "en") -> str:
    """The entry's period or periods. In English, a month and year that days share are said once."""
    first, last = entry.period, last_period(entry)
    if first == last:
        return long_period(first, language)
    if first.year != last.year or language != "en" or not first.day:
        return f"{long_period(first, language)} – {long_period(last, language)}"
    if first.month != last.month:
        return f"{first.day} {entry.date:%B} – {long_period(last)}"
    return f"{first.day}–{long_period(last)}"


def weekdays(entry: Entry, language: str = "en") -> str:
    """The day or days of the week, or the length of a range of over a week. Months have none."""
    if entry.precision != "day":
        return ""
    until = entry.until or entry.date
    first, last = (dated(day, "EEEE", language) for day in (entry.date, until))
    length = (until - entry.date).days + 1
    if length > 7:
        return counted(length, "day", language)
    return first if length == 1 else _range(first, last, language)


def _period(first: Period, last: Period, language: str) -> str:
    """The months of a story, or the years of a long one."""
    if last.year - first.year > 1 or not (first.month and last.month):
        return _range(first.year, last.year, language) if first.year < last.year else str(last.year)
    end = dated(last.first, "yMMMM", language)
    if (first.year, first.month) == (last.year, last.month):
        return end
    year_comes_last = first.year == last.year and not end.startswith(str(last.year))
    return _range(
        dated(first.first, "MMMM" if year_comes_last else "yMMMM", language), end, language
    )


def _range(first: object, last: object, language: str) -> str:
    return say("{first} to {last}", language, first=first, last=last)


def _span(timeline: Timeline) -> tuple[Period, Period]:
    return timeline.entries[0].period, max(map(last_period, timeline.entries))
