"""The timeline as Markdown."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from tlgraph.graph.model.timeline import Entry, Item, Timeline
from tlgraph.output import labels, pictures
from tlgraph.output.attribution import Source, attribution, credit
from tlgraph.output.safety import safe_text
from tlgraph.output.translation import say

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
        if entry.reports and "counts" not in timeline.hidden:
            blocks.append(f"*{escaped(labels.reported(entry.reports, language))}.*")
    return "\n\n".join(blocks) + "\n"


def _entry_blocks(entry: Entry, folder: Path | None, language: str) -> Iterator[str]:
    yield f"## {labels.when(entry, language)}"
    if entry.headline:
        yield f"**{escaped(entry.headline.text)}**{citation(entry.headline, entry, language)}"
    for image in entry.images:
        alt = escaped(labels.alt_text(image, entry, language))
        yield f"![{alt}]({pictures.linked(image, folder)})"
        words = escaped(" — ".join(filter(None, (image.caption, credit(image)))))
        if caption := (f"*{words}*" if words else "") + citation(image, entry, language):
            yield caption.strip()
    if entry.sentences:
        yield "\n".join(
            f"- {escaped(s.text)}{citation(s, entry, language)}" for s in entry.sentences
        )


def citation(item: Item, entry: Entry, language: str = "en") -> str:
    sources = attribution(item, entry, language).text(_link)
    return f" ({sources})" if sources else ""


def _link(source: Source) -> str:
    words = escaped(source.words)
    return f"[{words}]({html.escape(source.url)})" if source.url else words


def escaped(text: str) -> str:
    # Entities, because not every Markdown reader honours a backslash before "<".
    line = html.escape(safe_text(text).strip(), quote=False)
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))
