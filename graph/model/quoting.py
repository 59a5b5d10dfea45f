"""Word an entry's quoted sentences so that they stand alone under its date."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tlgraph.graph.model.saved_entry import Line, SavedEntry
from tlgraph.text.languages import language_of
from tlgraph.text.names import Named, NameKind, with_full_name

_INTRODUCTIONS = 2
"""Once this many entries have given someone's full name, a surname will do."""


def quoted(
    entry: SavedEntry, language: str, but: Collection[Line] = (), known: Collection[str] = ()
) -> SavedEntry:
    """Word each line afresh, `but` those. Anyone not `known` gets a full name the first time."""
    rules, lines = language_of(language), []
    earlier = " | ".join([entry.headline or "", entry.text or "", *known])
    for line in entry.lines:
        if not (line.edited or line in but):
            text = line.item.as_printed(entry.period, rules) or line.item.original
            named = list[str]()
            for name, aliases in line.item.names.items() if line.role == "sentence" else ():
                person = Named(name, NameKind.PERSON, tuple(aliases))
                if name not in earlier and (fuller := with_full_name(text, person)) != text:
                    text, named = fuller, [*named, name]
            line = replace(line, text=None if text == line.item.original else text, named=(*named,))
        if line.role in ("headline", "sentence"):
            earlier += f" | {line.shown}"
        lines.append(line)
    return replace(entry, lines=tuple(lines))


def quoted_in_turn(entries: Sequence[SavedEntry], language: str) -> list[SavedEntry]:
    """Word the entries as a reader meets them, by date. They come back in the order given."""
    names = {name for entry in entries for line in entry.lines for name in line.item.names}
    unknown, done = dict.fromkeys(names, _INTRODUCTIONS), {}
    for entry in sorted(entries, key=lambda entry: entry.period):
        known = {name for line in entry.lines for name in line.item.names} - unknown.keys()
        done[entry.period] = entry = quoted(entry, language, known=known)
        words = " | ".join(line.shown for line in entry.lines)
        unknown = {name: n for name, left in unknown.items() if (n := left - (name in words))}
    return [done[entry.period] for entry in entries]
