"""People, figures, findings and discovered stories, as lines for a terminal or as flat rows."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from tlgraph.graph.model.figures import Quantity
from tlgraph.graph.model.findings import CHECK_LIMITS, CheckSheet
from tlgraph.graph.model.groups import FEWEST_TO_GROUP, Discovered
from tlgraph.graph.model.people import Person
from tlgraph.graph.model.stored_item import SearchResult
from tlgraph.graph.model.story_state import StorySummary
from tlgraph.output.figure_chart import FigureChart, sparkline
from tlgraph.output.labels import counted
from tlgraph.output.terminal import StyledLine

Row = dict[str, Any]

_SPARKLINE, _BAR = 16, 24


def people_rows(people: Sequence[Person]) -> list[Row]:
    """A row for each passage, or for each person if none has any."""
    if rows := [{"name": one.name} | asdict(p) for one in people for p in one.passages]:
        return rows
    fields = ("name", "kind", "role", "mentions", "quotes", "first", "last")
    return [
        {name: getattr(one, name) for name in fields} | {"aliases": "; ".join(one.aliases)}
        for one in people
    ]


def person_lines(person: Person) -> Iterator[StyledLine]:
    yield StyledLine(", ".join(filter(None, (person.name, person.role))), "bold")
    also = f". Also: {', '.join(person.aliases)}" * bool(person.aliases)
    yield StyledLine(
        f"{counted(person.mentions, 'mention')}, {counted(person.quotes, 'quotation')}{also}", "dim"
    )
    for day, passages in groupby(person.passages, lambda one: one.date):
        yield StyledLine()
        yield StyledLine(str(day), "bold cyan")
        for one in passages:
            yield from _passage(one, "  said " if one.said else "  -    ")


def quantity_rows(quantities: Sequence[Quantity]) -> list[Row]:
    """A row for each quantity, with a small plot."""
    return [
        {
            "name": one.name,
            "figures": len(one.points),
            "first": one.points[0].date,
            "last": one.points[-1].date,
            "plot": FigureChart(one).sparkline(_SPARKLINE),
            "latest": one.points[-1].words,
            "revised": ", ".join(dict.fromkeys(p.words for p in one.points if p.revised)),
        }
        for one in quantities
        if one.points
    ]


def point_rows(quantity: Quantity) -> list[Row]:
    """A row for each figure, with a bar."""
    return [
        {
            "date": point.date,
            "figure": point.words + " (revised later)" * point.revised,
            "plot": "█" * max(round(_BAR * (100 - y) / 100), 1),
            "given by": point.given_by,
            "source": point.source,
            "id": point.id,
        }
        for point, _, y in FigureChart(quantity).dots
    ]


def sheet_lines(sheet: CheckSheet) -> Iterator[StyledLine]:
    """The entries that have findings or desk notes."""
    yield StyledLine(f"{counted(len(sheet.findings), 'thing')} to look at. {CHECK_LIMITS}", "bold")
    for entry in sheet.timeline.entries:
        findings, notes = sheet.findings_of(entry), sheet.desk_notes.get(entry.id, "")
        if findings or notes:
            yield StyledLine()
            yield StyledLine(f"{entry.period}{' · approved' * entry.approved}", "bold cyan")
        for one in findings:
            yield StyledLine(f"{one.kind}: {one.message}", "yellow", "  ! ")
            yield from (line for result in one.evidence for line in _passage(result, "    - "))
        for number, line in enumerate(notes.splitlines()):
            yield StyledLine(line, "italic", ("" if number else "  Desk notes:").ljust(14))


def discovered_rows(stories: Sequence[Discovered], is_table: bool) -> list[Row]:
    """A row for each story, and under it one for each of its threads."""
    return [
        {"id": one.id, "name": "  › " * (is_table and one is not story) + one.name}
        | {"first": one.first, "last": one.last, "articles": len(one.articles)}
        | {"coverage": sparkline(one.coverage, max(one.coverage)), "headline": one.headline}
        | ({} if is_table else {"thread_of": one.thread_of})
        for story in stories
        for one in (story, *story.threads)
    ]


def no_groups(story: StorySummary) -> str:
    if story.articles < FEWEST_TO_GROUP:
        held = counted(story.articles, "article")
        return f"'{story.name}' has {held}, which is too few to group. It takes {FEWEST_TO_GROUP}."
    return f"No separate stories or threads stand out in '{story.name}'."


def _passage(result: SearchResult, margin: str) -> Iterator[StyledLine]:
    yield StyledLine(result.text, margin=margin)
    yield StyledLine(_origin(result), "dim", " " * len(margin))


def _origin(result: SearchResult) -> str:
    return " · ".join(filter(None, (result.source, str(result.published), f"id {result.id}")))
