"""The timeline as a list to read: wrapped and coloured in a terminal, plain when piped."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass

from tlgraph.graph.model.timeline import Entry, Image, Item, Timeline
from tlgraph.output import labels
from tlgraph.output.safety import safe_text

_WIDEST = 100
_STALE_NOTE = "The story's articles have changed since this was ranked. Run `tlgraph rank` again."


@dataclass(frozen=True)
class Line:
    text: str = ""
    style: str = ""
    margin: str = ""
    wraps: bool = True


def render(timeline: Timeline) -> str:
    return "".join(f"{line.margin}{safe_text(line.text)}\n" for line in _lines(timeline))


def print_timeline(timeline: Timeline) -> None:
    if not sys.stdout.isatty():
        sys.stdout.write(render(timeline))
        return
    from rich.console import Console
    from rich.text import Text

    console = Console()
    for line in _lines(timeline):
        text, margin = Text(safe_text(line.text), line.style), line.margin
        width = max(min(console.width, _WIDEST) - len(margin), 10)
        for part in text.wrap(console, width) if line.wraps else [text]:
            console.print(Text.assemble(margin, part), soft_wrap=True)
            margin = " " * len(margin)


def _lines(timeline: Timeline) -> Iterator[Line]:
    yield Line(f"{labels.title(timeline)} ({timeline.method} method)", "bold")
    yield Line(labels.summary(timeline), "dim")
    if timeline.sample:
        yield Line(labels.SAMPLE_NOTE, "yellow")
    if timeline.stale:
        yield Line(_STALE_NOTE, "yellow")
    for entry in timeline.entries:
        yield Line()
        yield from _entry_lines(entry)


def _entry_lines(entry: Entry) -> Iterator[Line]:
    day = _joined(f"{entry.date} {entry.date:%A}", f"rank {entry.rank}", _pin(entry))
    yield Line(day, "bold cyan")
    if entry.headline:
        yield Line(entry.headline.text, "bold", "  ")
        yield Line(_origin(entry.headline, entry), "dim", "  ")
    for sentence in entry.sentences:
        yield Line(sentence.text, margin="  - ")
        yield Line(_origin(sentence, entry), "dim", "    ")
    for image in entry.images:
        yield from _image_lines(image, entry)
    if entry.reports:
        yield Line(labels.reported(entry.reports), "dim", "  ")
    for doubt in entry.doubts:
        yield Line(f"Check: {doubt}", "yellow", "  ! ")


def _image_lines(image: Image, entry: Entry) -> Iterator[Line]:
    yield Line(f"Picture: {image.caption}" if image.caption else "Picture", "italic", "  * ")
    yield Line(_joined(image.credit, _origin(image, entry)), "dim", "    ")
    yield Line(image.path, "dim", "    ", wraps=False)  # Unbroken, so that it can be copied.


def _origin(item: Item, entry: Entry) -> str:
    return _joined(labels.attribution(item, entry.date), f"id {item.id}", _pin(item))


def _pin(chosen: Entry | Item) -> str | None:
    return "pinned" if chosen.pinned else None


def _joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
