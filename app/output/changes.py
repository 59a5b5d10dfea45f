"""A timeline's changes as text for a terminal, or as Markdown for a message."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from tlgraph.graph.model.changes import Changes, Proposed
from tlgraph.graph.model.decisions import CHANGE_KINDS
from tlgraph.graph.model.timeline import Entry, texts_of
from tlgraph.output import labels
from tlgraph.output.markdown import citation, escaped
from tlgraph.output.safety import safe_text

_BY_RANKING = [kind for kind in CHANGE_KINDS if kind != "proposed"]
_PROPOSED = "Proposed by an assistant"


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
    lines += ["", _PROPOSED] * bool(changes.proposed)
    for one in changes.proposed:
        lines.append(f"  {one.period}  waiting as {one.id}")
        lines += (f"    {line}" for line in _proposal(one))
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
    blocks += [f"## {_PROPOSED}"] * bool(changes.proposed)
    for one in changes.proposed:
        details = (f"\n  - {escaped(line)}" for line in _proposal(one))
        blocks.append(f"- **{labels.when(one)}**{''.join(details)}")
    return "\n\n".join(blocks) + "\n"


def marked(words: str, other: str) -> list[tuple[str, bool]]:
    """The words in runs, each with whether it differs from the other's.

    >>> marked("He was not charged.", "He was charged.")
    [('He was ', False), ('not ', True), ('charged.', False)]
    """
    own, theirs = (re.findall(r"(?:\w+|\S)\s*", text) for text in (words, other))
    matcher = SequenceMatcher(None, [*map(str.strip, own)], [*map(str.strip, theirs)], False)
    runs = matcher.get_opcodes()
    return [("".join(own[i:j]), tag != "equal") for tag, i, j, _, _ in runs if i < j]


def side_effects(one: Proposed) -> list[str]:
    """What accepting would do besides changing the words, and what `check` found."""
    now = None if one.remove else one.before
    effects = {
        "An editor has worked on this entry since it was proposed.": one.overwrites and one.before,
        "An editor has taken this day out of the timeline.": one.overwrites and not one.before,
        "The entry is approved as it stands.": one.before and one.before.approved,
        "It takes the photo out.": now and len(one.images) < len(now.images),
        "It drops an outside address that is cited now.": now and _links(now) - _links(one),
    }
    return [*(effect for effect, holds in effects.items() if holds), *one.findings]


def _links(entry: Entry) -> set[str | None]:
    return {cited.url for words in entry.sentences for cited in words.cites if not cited.id}


def _proposal(one: Proposed) -> Iterator[str]:
    yield from ["remove the entry"] * one.remove
    yield from (f"new: {item.text}" for item in texts_of(one))
    yield from (f"now: {item.text}" for item in (texts_of(one.before) if one.before else ()))
    yield from [f"why: {one.reason}"] * bool(one.reason)
    yield from (f"check: {effect}" for effect in side_effects(one))
    for cited in one.evidence:
        origin = ", ".join(str(part) for part in (cited.source, cited.published) if part)
        yield f"cites: {cited.text} ({origin})"


def _name(changes: Changes) -> str:
    return changes.story if changes.name == "main" else f"{changes.story}: {changes.name}"


def _sections(changes: Changes) -> Iterator[tuple[str, list[tuple[Entry, Entry | None]]]]:
    before = {entry.period: entry for entry in changes.before}
    for kind in _BY_RANKING:
        if entries := getattr(changes, kind):
            pairs = [(e, before[e.period] if kind == "changed" else None) for e in entries]
            yield "New notes" if kind == "noted" else kind.capitalize(), pairs
    for kind in _BY_RANKING:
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
