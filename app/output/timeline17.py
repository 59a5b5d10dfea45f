"""The text format of the Timeline17 and Crisis reference timelines."""

import re

from tlgraph.graph.model.timeline import Entry, Timeline
from tlgraph.output.attribution import attribution
from tlgraph.output.labels import when
from tlgraph.output.safety import safe_text
from tlgraph.output.translation import say

SEPARATOR = "-" * 32
_LOOKS_LIKE_STRUCTURE = re.compile(r"\d{4}-\d*-|---|-+$")


def render(timeline: Timeline) -> str:
    return "".join(
        f"{line}\n"
        for entry in timeline.entries
        for line in (entry.date.isoformat(), *_summary(entry, timeline.language), SEPARATOR)
    )


def _summary(entry: Entry, language: str) -> list[str]:
    items = entry.sentences or filter(None, [entry.headline])
    lines = [safe_text(item.text).strip() for item in items]
    for note in entry.notes:
        source = attribution(note, entry, language).text()
        lines.append(safe_text(f"{say('Note:', language)} {note.text} {source}").strip())
    if lines and entry.precision != "day":  # The format's dates are whole days.
        lines[0] = f"{when(entry, language)}: {lines[0]}"
    # The format has no escapes, so brackets keep text from passing for a date or a separator.
    return [f"({line})" if _LOOKS_LIKE_STRUCTURE.match(line) else line for line in lines if line]
