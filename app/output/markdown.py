"""The timeline as Markdown."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from tlgraph.graph.model.timeline import Entry, Item, Timeline
from tlgraph.output import labels, pictures
from tlgraph.output.attribution import Source, attribution
from tlgraph.output.safety import safe_text

_MARKUP = re.compile(r"[\\`*_\[\]{}#|~$]|^[-+]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def render(timeline: Timeline, folder: Path | None) -> str:
    blocks = [f"# {escaped(labels.title(timeline))}", *map(escaped, labels.intro(timeline))]
    blocks.append(labels.summary(timeline))
    if timeline.sample:
        blocks.append(f"> {labels.SAMPLE_NOTE}")
    for entry in timeline.entries:
        blocks.extend(_entry_blocks(entry, folder))
    return "\n\n".join(blocks) + "\n"


def _entry_blocks(entry: Entry, folder: Path | None) -> Iterator[str]:
    yield f"## {labels.when(entry)}"
    if entry.headline:
        yield f"**{escaped(entry.headline.text)}**{citation(entry.headline, entry)}"
    for image in entry.images:
        yield f"![{escaped(labels.alt_text(image, entry))}]({pictures.linked(image, folder)})"
        words = escaped(" — ".join(filter(None, (image.caption, image.credit))))
        if caption := (f"*{words}*" if words else "") + citation(image, entry):
            yield caption.strip()
    if entry.sentences:
        yield "\n".join(f"- {escaped(s.text)}{citation(s, entry)}" for s in entry.sentences)
    if entry.reports:
        yield f"*{escaped(labels.reported(entry.reports))}.*"


def citation(item: Item, entry: Entry) -> str:
    sources = attribution(item, entry).text(_link)
    return f" ({sources})" if sources else ""


def _link(source: Source) -> str:
    words = escaped(source.words)
    return f"[{words}]({html.escape(source.url)})" if source.url else words


def escaped(text: str) -> str:
    # Entities, because not every Markdown reader honours a backslash before "<".
    line = html.escape(safe_text(text).strip(), quote=False)
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))
