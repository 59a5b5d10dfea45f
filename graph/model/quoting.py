"""Word an entry's quoted sentences so that they stand alone under its date."""

from collections.abc import Collection
from dataclasses import replace

from tlgraph.graph.model.saved_entry import Line, SavedEntry
from tlgraph.text.languages import language_of
from tlgraph.text.names import Named, NameKind, with_full_name


def quoted(entry: SavedEntry, language: str, but: Collection[Line] = ()) -> SavedEntry:
    """Word each line afresh, `but` those. A person's first mention gets the full name."""
    rules, lines = language_of(language), []
    earlier = f"{entry.headline or ''} {entry.text or ''}"
    for line in entry.lines:
        if not (line.edited or line in but):
            text, named = (
                line.item.as_printed(entry.period, rules) or line.item.original,
                list[str](),
            )
            for name, aliases in line.item.names.items() if line.role == "sentence" else ():
                person = Named(name, NameKind.PERSON, tuple(aliases))
                if name not in earlier and (fuller := with_full_name(text, person)) != text:
                    text, named = fuller, [*named, name]
            line = replace(line, text=None if text == line.item.original else text, named=(*named,))
        if line.role in ("headline", "sentence"):
            earlier += " ".join(["", line.shown, *line.named])
        lines.append(line)
    return replace(entry, lines=tuple(lines))
