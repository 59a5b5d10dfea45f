"""A timeline's changes as text for a terminal, or as Markdown for a message."""

from collections.abc import Iterator

from tlgraph.graph.model.changes import Changes
from tlgraph.graph.model.decisions import CHANGE_KINDS
from tlgraph.graph.model.timeline import Entry, texts_of
from tlgraph.output import labels
from tlgraph.output.markdown import citation, escaped
from tlgraph.output.safety import safe_text


def summary(changes: Changes) -> str:
    return ", ".join(f"{count} {kind}" for kind, count in changes.counts.items()) or "no changes"


def changes_text(changes: Changes) -> str:
    lines = [f"{_name(changes)}, as of {changes.created:%Y-%m-%d %H:%M} UTC: {summary(changes)}"]
    unsettled = {entry.id for entry in changes.waiting}
    for heading, entries in _sections(changes):
        lines += ["", heading]
        for entry, before in entries:
            lines.append(f"  {entry.period}" + f"  waiting as {entry.id}" * (entry.id in unsettled))
            lines += (f"    {line}" for line in _items(entry))
            lines += [f"    was: {line}" for line in _items(before)] if before else []
    return "".join(f"{safe_text(line)}\n" for line in lines)


def changes_markdown(changes: Changes) -> str:
    blocks = [f"# Changes to {escaped(_name(changes))}", f"{summary(changes).capitalize()}."]
    for heading, entries in _sections(changes):
        items = (
            f"- **{labels.when(entry)}**: {_cited(entry)}"
            + (f"\n  - Was: {_cited(before)}" if before else "")
            for entry, before in entries
        )
        blocks += [f"## {heading}", "\n".join(items)]
    return "\n\n".join(blocks) + "\n"


def _name(changes: Changes) -> str:
    return changes.story if changes.name == "main" else f"{changes.story}: {changes.name}"


def _sections(changes: Changes) -> Iterator[tuple[str, list[tuple[Entry, Entry | None]]]]:
    before = {entry.period: entry for entry in changes.before}
    for kind in CHANGE_KINDS:
        if entries := getattr(changes, kind):
            pairs = [(e, before[e.period] if kind == "changed" else None) for e in entries]
            yield "New notes" if kind == "noted" else kind.capitalize(), pairs
    for kind in CHANGE_KINDS:
        listed = {entry.id for entry in getattr(changes, kind)}
        if older := [e for e in changes.waiting if e.kind == kind and e.id not in listed]:
            yield f"{kind.capitalize()} earlier, and still waiting", [(e, e.before) for e in older]


def _items(entry: Entry) -> Iterator[str]:
    for item in texts_of(entry):
        is_named = item.source and not item.unsupported
        yield f"{item.id}  {item.text}" + (f" ({item.source})" if is_named else "")
    yield from (f"{image.id}  picture: {image.caption or ''}" for image in entry.images)


def _cited(entry: Entry) -> str:
    words = [escaped(item.text) + citation(item, entry) for item in texts_of(entry)]
    words += [f"Picture: {escaped(labels.alt_text(image, entry))}" for image in entry.images]
    return " · ".join(words)
