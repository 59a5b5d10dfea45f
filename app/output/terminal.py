"""The timeline as a list to read: wrapped and coloured in a terminal, plain when piped."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tlgraph.graph.model.problems import Problem, Remedy
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.timeline import Entry, Image, Item, Timeline, author_of, texts_of
from tlgraph.output import labels
from tlgraph.output.attribution import attribution
from tlgraph.output.safety import safe_text

_WIDEST = 100


@dataclass(frozen=True)
class StyledLine:
    text: str = ""
    style: str = ""
    margin: str = ""
    wraps: bool = True


def render(timeline: Timeline) -> str:
    return plain_text(_lines(timeline))


def print_timeline(timeline: Timeline) -> None:
    print_lines(_lines(public(timeline)))


def print_entry(entry: Entry, timeline: Timeline) -> None:
    print_lines([*_notes(timeline), *_entry_lines(public(entry))])


def plain_text(lines: Iterable[StyledLine]) -> str:
    return "".join(f"{line.margin}{safe_text(line.text)}\n" for line in lines)


def print_lines(lines: Iterable[StyledLine]) -> None:
    if not sys.stdout.isatty():
        sys.stdout.write(plain_text(lines))
        return
    from rich.console import Console
    from rich.text import Text

    console = Console()
    for line in lines:
        text, margin = Text(safe_text(line.text), line.style), line.margin
        width = max(min(console.width, _WIDEST) - len(margin), 10)
        for part in text.wrap(console, width) if line.wraps else [text]:
            console.print(Text.assemble(margin, part), soft_wrap=True)
            margin = " " * len(margin)


def _lines(timeline: Timeline) -> Iterator[StyledLine]:
    name = timeline.story if timeline.name == "main" else f"{timeline.story}: {timeline.name}"
    yield StyledLine(f"{name} ({timeline.method} method)", "bold")
    if timeline.title:
        yield StyledLine(timeline.title, "bold")
    yield from map(StyledLine, labels.intro(timeline))
    yield StyledLine(labels.summary(timeline), "dim")
    yield from _notes(timeline)
    for entry in timeline.entries:
        yield StyledLine()
        yield from _entry_lines(entry)


def _notes(timeline: Timeline) -> Iterator[StyledLine]:
    if timeline.sample:
        yield StyledLine(labels.SAMPLE_NOTE, "yellow")
    if timeline.stale:
        yield StyledLine(Problem(labels.STALE_NOTE, Remedy("Run {} again.", verb="rank")), "yellow")


def _entry_lines(entry: Entry) -> Iterator[StyledLine]:
    first, last, weekdays = entry.period, labels.last_period(entry), labels.weekdays(entry)
    days = f"{first} to {last}{',' * bool(weekdays)}" if last != first else first
    marks = (
        _pin(entry),
        "edited" if entry.edited else None,
        "approved" if entry.approved else None,
    )
    yield StyledLine(
        _joined(f"{days} {weekdays}".strip(), f"rank {entry.rank}", *marks), "bold cyan"
    )
    if entry.headline:
        yield StyledLine(entry.headline.text, "bold", "  ")
        yield StyledLine(_origin(entry.headline, entry), "dim", "  ")
    for sentence in entry.body:
        yield StyledLine(sentence.text, margin="  - ")
        yield StyledLine(_origin(sentence, entry), "dim", "    ")
    for note in entry.notes:
        yield StyledLine(f"Note: {note.text}", "italic", "  + ")
        yield StyledLine(_origin(note, entry), "dim", "    ")
    for image in entry.images:
        yield from _image_lines(image, entry)
    if entry.reports:
        yield StyledLine(labels.reported(entry.reports), "dim", "  ")
    for doubt in entry.doubts:
        yield StyledLine(f"Check: {doubt}", "yellow", "  ! ")
    typed = texts_of(entry)
    if missing := " or ".join(f"“{words}”" for item in typed for words in item.unsupported):
        yield StyledLine(f"Check: No cited article has {missing}.", "yellow", "  ! ")


def _image_lines(image: Image, entry: Entry) -> Iterator[StyledLine]:
    yield StyledLine(f"Picture: {image.caption}" if image.caption else "Picture", "italic", "  * ")
    if image.alt:
        yield StyledLine(f"Alt text: {image.alt}", "dim", "    ")
    yield StyledLine(_joined(image.credit, _origin(image, entry)), "dim", "    ")
    yield StyledLine(image.path, "dim", "    ", wraps=False)  # Unbroken, so that it can be copied.


def _origin(item: Item, entry: Entry) -> str:
    sources = attribution(item, entry).text()
    return _joined(_edit(item), sources, item.id and f"id {item.id}", _pin(item))


def _edit(item: Item) -> str | None:
    if not item.edited:
        return None
    if isinstance(item, Image):
        return "edited" if item.article else "uploaded"
    return f"{author_of(item)}'s words"


def _pin(chosen: Entry | Item) -> str | None:
    return "pinned" if chosen.pinned else None


def _joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
