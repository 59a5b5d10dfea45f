"""The timeline as Markdown."""

import html
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tlgraph.graph.model.timeline import Entry, Item, Timeline
from tlgraph.output import labels, pictures
from tlgraph.output.attribution import Source, attribution, credit
from tlgraph.output.safety import safe_text
from tlgraph.output.translation import isolated, say

_SIGNATURE = "<!-- Made with tlgraph -->"
"""By this, the loader knows the file for an output and not an article."""
_MARKUP = re.compile(r"[\\`*_\[\]{}#|~$]|^[-+]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def render(timeline: Timeline, folder: Path | None) -> str:
    language = timeline.language
    blocks = [f"# {escaped(labels.title(timeline))}", *map(escaped, labels.intro(timeline))]
    blocks.append(labels.summary(timeline, language))
    if timeline.sample:
        blocks.append(f"> {say(labels.SAMPLE_NOTE, language)}")
    for entry in timeline.entries:
        blocks.extend(_entry_blocks(entry, folder, language))
        if entry.reports:
            before, first, after = labels.reported_parts(entry.reports, language)
            blocks.append(f"*{before}{isolated(escaped(first), language)}{after}.*")
    return "\n\n".join([*blocks, _SIGNATURE]) + "\n"


def _entry_blocks(entry: Entry, folder: Path | None, language: str) -> Iterator[str]:
    yield f"## {labels.when(entry, language)}"
    if entry.headline:
        yield f"**{escaped(entry.headline.text)}**{citation(entry.headline, entry, language)}"
    for image in entry.images:
        alt = escaped(labels.alt_text(image, entry, language))
        yield f"![{alt}]({pictures.linked(image, folder)})"
        parts = (escaped(part or "") for part in (image.caption, credit(image)))
        words = " — ".join(isolated(part, language) for part in parts if part)
        if caption := (f"*{words}*" if words else "") + citation(image, entry, language):
            yield caption.strip()
    if entry.body:
        yield "\n".join(f"- {escaped(s.text)}{citation(s, entry, language)}" for s in entry.body)
    for note in entry.notes:
        yield f"*{say('Note:', language)}* {escaped(note.text)}{citation(note, entry, language)}"


def citation(item: Item, entry: Entry, language: str = "en") -> str:
    sources = attribution(item, entry, language).text(partial(_link, language=language))
    return f" ({sources})" if sources else ""


def _link(source: Source, language: str) -> str:
    words = isolated(escaped(source.outlet), language) + source.detail
    return f"[{words}]({html.escape(source.url)})" if source.url else words


def escaped(text: str) -> str:
    # Entities, because not every Markdown reader honours a backslash before "<".
    line = html.escape(safe_text(text).strip(), quote=False)
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))
