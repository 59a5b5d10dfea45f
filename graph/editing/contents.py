"""Change what one entry says and shows. Nothing here reads or writes the store."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tlgraph.graph.model.choices import is_item_id
from tlgraph.graph.model.edit import Edit
from tlgraph.graph.model.errors import InputError, NotFoundError
from tlgraph.graph.model.printing import printed_entry, words_id
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.quoting import quoted
from tlgraph.graph.model.redaction import public_url
from tlgraph.graph.model.saved_entry import Line, SavedEntry, in_reading_order
from tlgraph.graph.model.stored_item import ItemKind, StoredItem, no_source
from tlgraph.graph.model.timeline import Author
from tlgraph.text.dates.period import Period


def with_contents(
    entry: SavedEntry, edit: Edit, items: Mapping[str, StoredItem], language: str
) -> SavedEntry:
    """Apply the edit's words, citations and pictures. `items` holds all that it adds or cites."""
    old, before = entry, entry.lines
    if edit.note is not None:
        entry = _with_note(entry, next(iter(entry.notes), None), edit.note)
    if (note := entry.line_named(edit.sentence)) and note.is_note and edit.text is not None:
        entry, edit = _with_note(entry, note, edit.text), replace(edit, sentence=None, text=None)
    if edit.sentence and (edit.cite or edit.add or edit.cut):
        entry = entry.as_one_text()  # only a text of the editor's own has a list of sources
    line = entry.line_named(edit.sentence)
    if edit.text is not None and line and line.role == "sentence":
        entry = _reworded(entry, line, edit.text, language)
    elif edit.text is not None:
        entry = _with_text(entry, edit.text, is_own=bool(edit.cite))
    if edit.cite:
        cited = [items[source] for source in edit.cite if is_item_id(source)]
        links = tuple(source for source in edit.cite if not is_item_id(source))
        if edit.text or not cited:
            entry = _citing(entry, cited, links)
        else:
            entry = _showing_only(entry, cited, links)
    entry = _swapped(entry, edit.cut, edit.add, items)
    if edit.headline is not None:
        entry = _with_headline(entry, edit.headline)
    if entry.picture_words and (edit.image or entry.lines_as("picture")):
        waiting: Any = {k: v for k, v in entry.picture_words.items() if getattr(edit, k) is None}
        entry, edit = replace(entry, picture_words={}), replace(edit, **waiting)
    entry = _with_picture(entry, edit)
    if entry.links and not entry.text:
        raise InputError(
            "Only an editor's own words can cite an outside address.", Remedy("Add {}.", "text")
        )
    # A sentence that now comes first may need the full name that another gave.
    is_shorter = not entry.contents >= {line.item.content for line in before}
    staying = [line for line in before if not (is_shorter and line.item.names)]
    entry = replace(entry, lines=in_reading_order(entry.lines), written_by=_authors(old, entry))
    return quoted(entry, language, but=staying)


def under_day(entry: SavedEntry, day: Period, language: str) -> SavedEntry:
    """Move the entry to another day, where its "yesterday" may need spelling out."""
    return quoted(replace(entry, date=day.first, precision=day.precision), language)


def _authors(old: SavedEntry, new: SavedEntry) -> dict[str, Author]:
    """An assistant's words stay partly its own when an editor rewords them."""
    return {
        part: author if getattr(new, part) == getattr(old, part) else "assistant and editor"
        for part, author in old.written_by.items()
        if getattr(new, part) and getattr(old, part)
    }


def _with_note(entry: SavedEntry, note: Line | None, text: str) -> SavedEntry:
    """Reword the note, or cut it with "". With no note, write one."""
    if note is None:
        own = Line(no_source(entry.date), 1.0, text, edited=True, is_note=True)
        return replace(entry, notes=(own,)) if text else entry
    if not text:
        return entry.declining([note])
    reworded = replace(note, text=text, edited=note.edited or text != note.text)
    return replace(entry, notes=tuple(reworded if one is note else one for one in entry.notes))


def _reworded(entry: SavedEntry, line: Line, text: str, language: str) -> SavedEntry:
    """Put one sentence in the editor's words, which cite it. The others stay quotations."""
    if text == line.shown:
        return entry
    place = entry.lines.index(line)
    alone = replace(entry, lines=(replace(line, edited=False),))
    quotations = (quoted(alone, language, known=known).lines[0] for known in ((), line.item.names))
    own = replace(line, text=text, edited=True, named=())
    new = [next((one for one in quotations if one.shown == text), own)] if text else []
    return replace(entry, lines=(*entry.lines[:place], *new, *entry.lines[place + 1 :]))


def _with_text(entry: SavedEntry, text: str, is_own: bool) -> SavedEntry:
    """Set the editor's text, which cites the sentences. With "", print the sentences again."""
    if not is_own and text == " ".join(s.text for s in printed_entry(entry).sentences):
        return entry
    lines = []
    for line in entry.lines:
        if line.role == "sentence" and text:
            lines.append(replace(line, cited_by="text", edited=False))
        elif line.cited_by != "text" or text:
            lines.append(line)
        elif not line.item.is_picture:
            lines.append(replace(line, cited_by=None, as_sentence=line.item.is_headline))
    return replace(entry, text=text or None, lines=tuple(lines), links=entry.links if text else ())


def _with_headline(entry: SavedEntry, headline: str) -> SavedEntry:
    shown = printed_entry(entry).headline
    if headline == (shown.text if shown else ""):
        return entry
    # A headline that stands alone is also a sentence, which goes with it.
    heading = [line.item for line in entry.lines if _heads(line)]
    others = [
        line
        for line in entry.lines
        if not (_heads(line) or (line.role == "sentence" and line.item in heading))
    ]
    cited = [
        replace(line, cited_by="headline") for line in entry.lines if _heads(line) and headline
    ]
    return replace(entry, headline=headline or None, lines=(*cited, *others))


def _citing(entry: SavedEntry, cited: Iterable[StoredItem], links: tuple[str, ...]) -> SavedEntry:
    lines = [line for line in entry.lines if line.cited_by != "text"]
    if entry.text:
        lines += [replace(_line(entry, item), cited_by="text") for item in cited]
    return replace(entry, lines=tuple(lines), links=links)


def _showing_only(
    entry: SavedEntry, cited: Iterable[StoredItem], links: tuple[str, ...]
) -> SavedEntry:
    lines: list[Line] = []
    for item in cited:
        further = item.is_headline and any(map(_heads, lines))
        lines.append(replace(_line(entry, item), cited_by=None, as_sentence=further))
    return replace(entry, text=None, headline=None, lines=tuple(lines), links=links)


def _swapped(
    entry: SavedEntry, cut: Sequence[str], add: Sequence[str], items: Mapping[str, StoredItem]
) -> SavedEntry:
    """Cut and add items. The added take the place of the first one cut, or else come last."""
    ids = [line.id_on(entry.period) for line in entry.lines]
    gone = next((line for line in entry.lines if line.id_on(entry.period) in cut), None)
    place = entry.lines.index(gone) if gone else len(ids)
    for name in cut:
        entry = _without(entry, name)
    for name in reversed(add):
        if is_item_id(name):
            entry = _with_item(entry, items[name], place, bool(gone and gone.role == "sentence"))
    links = (*entry.links, *(name for name in add if not is_item_id(name)))
    return replace(entry, links=tuple(dict.fromkeys(links)))


def _without(entry: SavedEntry, name: str) -> SavedEntry:
    # An output gives an address without its secrets.
    links = tuple(link for link in entry.links if name not in (link, public_url(link)))
    if links != entry.links:
        return replace(entry, links=links)
    if name == "headline" or (entry.headline and name == words_id(entry, "headline")):
        return _with_headline(entry, "")
    if entry.text and name in ("text", words_id(entry, "text")):
        return replace(_citing(entry, (), ()), text=None)
    if (note := entry.line_named(name)) and note.is_note:
        return entry.declining([note])
    lines = tuple(line for line in entry.lines if line.id_on(entry.period) != name)
    if lines == entry.lines:
        raise NotFoundError(f"The entry for {entry.period} does not show or cite {name}.")
    return replace(entry, lines=lines)


def _with_item(entry: SavedEntry, item: StoredItem, place: int, for_a_sentence: bool) -> SavedEntry:
    """Add an item. A headline replaces a source's; under an editor's words, either is cited."""
    line = replace(
        _line(entry, item), cited_by=None, as_sentence=item.is_headline and for_a_sentence
    )
    if line.role == "headline" and entry.headline:
        line = replace(line, cited_by="headline")
    elif line.role == "headline":
        entry = _with_headline(entry, "")
    elif line.role == "sentence" and entry.text:
        line = replace(line, cited_by="text")
    if any((old.role, old.item.content) == (line.role, item.content) for old in entry.lines):
        return entry
    return replace(entry, lines=(*entry.lines[:place], line, *entry.lines[place:]))


def _with_picture(entry: SavedEntry, edit: Edit) -> SavedEntry:
    words = {"caption": edit.caption, "credit": edit.credit}
    if not edit.image and edit.alt is None and all(value is None for value in words.values()):
        return entry
    pictures = entry.lines_as("picture")
    old = next((p for p in pictures if edit.picture in (None, p.id_on(entry.period))), None)
    if edit.image and (old or not edit.picture):
        digest, path = edit.image.digest, edit.image.name
        item = StoredItem(
            kind=ItemKind.PICTURE,
            content=digest,
            original=digest,
            published=entry.date,
            article="",
            path=path,
        )
        new = Line(item, 1.0, edited=True)
    elif old:
        new = old
    else:
        raise InputError(
            f"The entry for {entry.period} has no such picture.", Remedy("Add {}.", "image")
        )
    for field, value in words.items():
        if value is not None and value != (getattr(new.item, field) or ""):
            item = replace(new.item, **{field: value})  # type: ignore[arg-type]
            new = replace(new, item=item, edited=True, typed=tuple(sorted({*new.typed, field})))
    if edit.alt is not None:
        new = replace(new, alt=edit.alt or None)
    lines = [new if line is old else line for line in entry.lines]
    return replace(entry, lines=tuple(lines if old else [*lines, new]))


def _line(entry: SavedEntry, item: StoredItem) -> Line:
    """The entry's own line for the item, with any caption that it was given, or else a new one."""
    own = (line for line in entry.lines if line.item.content == item.content)
    return next((line for line in own if line.item.kind == item.kind), None) or Line(item, 1.0)


def _heads(line: Line) -> bool:
    return line.role == "headline" or line.cited_by == "headline"
