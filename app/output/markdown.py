"""The timeline as Markdown."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from tlgraph.graph.model.timeline import Entry, Item, Timeline
from tlgraph.output import labels, pictures
from tlgraph.output.safety import safe_text, safe_url

_MARKUP = re.compile(r"[\\`*_\[\]{}#|~$]|^[-+]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def render(timeline: Timeline, folder: Path | None) -> str:
    blocks = [f"# {_escaped(labels.title(timeline))}", labels.summary(timeline)]
    if timeline.sample:
        blocks.append(f"> {labels.SAMPLE_NOTE}")
    for entry in timeline.entries:
        blocks.extend(_entry_blocks(entry, folder))
    return "\n\n".join(blocks) + "\n"


def _entry_blocks(entry: Entry, folder: Path | None) -> Iterator[str]:
    yield f"## {labels.long_day(entry.date)}"
    if entry.headline:
        yield f"**{_escaped(entry.headline.text)}**{_citation(entry.headline, entry)}"
    for image in entry.images:
        yield f"![{_escaped(image.caption or 'Picture')}]({pictures.linked(image, folder)})"
        words = _escaped(" — ".join(filter(None, (image.caption, image.credit))))
        if caption := (f"*{words}*" if words else "") + _citation(image, entry):
            yield caption.strip()
    if entry.sentences:
        yield "\n".join(f"- {_escaped(s.text)}{_citation(s, entry)}" for s in entry.sentences)
    if entry.reports:
        yield f"*{_escaped(labels.reported(entry.reports))}.*"


def _citation(item: Item, entry: Entry) -> str:
    words, url = _escaped(labels.attribution(item, entry.date)), safe_url(item.url)
    if not words:
        return ""
    return f" ([{words}]({html.escape(url)}))" if url else f" ({words})"


def _escaped(text: str) -> str:
    # Entities, because not every Markdown reader honours a backslash before "<".
    line = html.escape(safe_text(text).strip(), quote=False)
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))
