"""The panels that open beside a timeline. Each takes the query of its address."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

from tlgraph.arguments import as_day, as_range
from tlgraph.graph.batches import batches
from tlgraph.graph.editing.proposals import alternatives_to, further_entries
from tlgraph.graph.model.choices import is_item_id
from tlgraph.graph.model.errors import NotFoundError
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.printing import printed_entry
from tlgraph.graph.model.saved import SavedEntry, SavedTimeline
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.model.timeline import items_of
from tlgraph.graph.store.finding import find_items, read_article
from tlgraph.graph.store.outlets import read_outlets
from tlgraph.graph.store.search import search
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.text.language import Language
from tlgraph.graph.text.languages import language_of
from tlgraph.web.downloads import file_stem
from tlgraph.web.following import changes
from tlgraph.web.rendering import render
from tlgraph.web.workspace import Session

Query: TypeAlias = Mapping[str, str]

_SUGGESTIONS = 16
_RESULTS = 40
_USUAL_PARAGRAPH, _LONGEST_PARAGRAPH = 400, 1200


def swap(session: Session, query: Query) -> str:
    """What could stand in for an entry's `item`, or be added to it, of one `kind`."""

    def read(story: StoredStory, saved: SavedTimeline) -> dict[str, Any]:
        entry, kind = _entry(saved, query), query.get("kind", "s")
        found, printed = alternatives_to(story, saved, entry), printed_entry(entry)
        offered = [other for other in found.items if other.id[0] == kind]
        return {
            "entry": printed,
            "kind": kind,
            "item": next((one for one in items_of(printed) if one.id == query.get("item")), None),
            "offered": offered,
            "items": find_items(story, [other.id for other in offered]),
        }

    return render(session, "panels/swap.html", **session.read(read))


def events(session: Session, query: Query) -> str:
    def read(story: StoredStory, saved: SavedTimeline) -> dict[str, Any]:
        entry = _entry(saved, query)
        return {"entry": entry, "events": alternatives_to(story, saved, entry).events}

    return render(session, "panels/events.html", **session.read(read))


def tellings(session: Session, query: Query) -> str:
    def read(story: StoredStory, saved: SavedTimeline) -> dict[str, Any]:
        entry = _entry(saved, query)
        return {"entry": entry, "tellings": alternatives_to(story, saved, entry).tellings}

    return render(session, "panels/tellings.html", **session.read(read))


def outlets(session: Session, query: Query) -> str:
    def read(story: StoredStory, saved: SavedTimeline) -> dict[str, Any]:
        return {"outlets": read_outlets(story), "options": RankOptions.from_json(saved.options)}

    return render(session, "panels/outlets.html", **session.read(read))


def dates(session: Session, query: Query) -> str:
    return render(session, "panels/dates.html", entry=session.read(lambda _, t: _entry(t, query)))


def citations(session: Session, query: Query) -> str:
    entry = session.read(lambda _, saved: _entry(saved, query))
    return render(session, "panels/citations.html", entry=printed_entry(entry))


def why(session: Session, query: Query) -> str:
    explanation = session.graph.explain(session.story, query.get("day", ""), session.name)
    return render(session, "panels/why.html", why=explanation)


def article(session: Session, query: Query) -> str:
    """The whole article that `item` comes from, with its words marked."""

    def read(story: StoredStory, saved: SavedTimeline) -> dict[str, Any]:
        item = item_named(story, saved, query.get("item", ""))
        found = read_article(story, item.article)
        paragraphs = [*_paragraphs(found.text or "", language_of(saved.language))]
        return {"article": found, "paragraphs": paragraphs, "item": item}

    return render(session, "panels/article.html", **session.read(read))


def add(session: Session, query: Query) -> str:
    return render(session, "panels/add.html")


def suggestions(session: Session, query: Query) -> str:
    def read(story: StoredStory, saved: SavedTimeline) -> dict[str, Any]:
        entries = further_entries(story, saved, _SUGGESTIONS)
        moved = {str(entry.moved_from) for entry in saved.entries}
        removed = [as_day(day) for day in saved.choices.removed if day not in moved]
        return {"entries": [*map(printed_entry, entries)], "removed": removed}

    return render(session, "panels/suggestions.html", **session.read(read))


def results(session: Session, query: Query) -> str:
    """Search results, to add under their own days or else to the entry for `day`."""
    start, end = as_range(query.get("start"), query.get("end"))
    words, kinds = query.get("words", ""), query.get("kind", "shp")
    found, saved = session.read(lambda s, t: (search(s, words, start, end, _RESULTS, kinds), t))
    return render(
        session,
        "panels/results.html",
        results=found,
        is_cut_short=len(found) == _RESULTS,
        saved=saved,
        target=_entry(saved, query) if query.get("day") else None,
        instead_of=query.get("item"),
    )


def publish(session: Session, query: Query) -> str:
    timeline = session.graph.show(session.story, session.name)
    stem = file_stem(session.story, session.name)
    return render(session, "panels/publish.html", timeline=timeline, stem=stem)


PANELS: dict[str, Callable[[Session, Query], str]] = {
    panel.__name__: panel
    for panel in (
        *(swap, events, tellings, dates, citations, why, article),
        *(add, suggestions, results, outlets, changes, publish),
    )
}


def item_named(story: StoredStory, saved: SavedTimeline | None, id_: str) -> StoredItem:
    """An entry's own item comes first, since the entry may have been moved to another day."""
    entries = saved.entries if saved else ()
    own = {line.id_on(entry.date): line.item for entry in entries for line in entry.lines}
    if item := own.get(id_) or (is_item_id(id_) and find_items(story, [id_]).get(id_)):
        return item
    raise NotFoundError(f"That passage or picture is no longer in '{story.name}'.")


def _paragraphs(text: str, language: Language) -> Iterator[str]:
    """An article that has lost its line breaks gets one every few sentences."""
    for line in filter(None, (" ".join(line.split()) for line in text.splitlines())):
        if len(line) <= _LONGEST_PARAGRAPH:
            yield line
        else:
            yield from map(" ".join, batches(language.sentences(line), _USUAL_PARAGRAPH, len))


def _entry(saved: SavedTimeline, query: Query) -> SavedEntry:
    day = as_day(query.get("day", ""))
    if entry := saved.entry_on(day):
        return entry
    raise NotFoundError(f"The timeline no longer has an entry for {day}.")
