"""The panels that open beside a timeline. Each takes the query of its address."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from tlgraph.api import Entry, NotFoundError, RankOptions
from tlgraph.output.changes import marked, side_effects
from tlgraph.web.downloads import file_stem
from tlgraph.web.rendering import is_open, render, slot_of
from tlgraph.web.workspace import Session, entry_named

Query: TypeAlias = Mapping[str, str]

_RESULTS = 40
_PEOPLE = 60


def swap(session: Session, query: Query) -> str:
    """What could stand in an entry's `slot`, or be added to it, of one `kind`."""
    values, kind = _with_alternatives(session, query), query.get("kind", "sentence")
    entry, state = values["entry"], values["state"]
    items = (item for item in (entry.headline, *entry.sentences, *entry.images) if item)
    item = next((one for one in items if slot_of(one, state) == query.get("slot")), None)
    return render(session, "panels/swap.html", kind=kind, item=item, **values)


def events(session: Session, query: Query) -> str:
    return render(session, "panels/events.html", **_with_alternatives(session, query))


def tellings(session: Session, query: Query) -> str:
    return render(session, "panels/tellings.html", **_with_alternatives(session, query))


def outlets(session: Session, query: Query) -> str:
    options = RankOptions(**session.desk().timeline.options)
    counts, spellings = (
        session.graph.outlets(session.story),
        session.graph.outlet_spellings(session.story),
    )
    # A later load may have given a chosen outlet another name.
    chosen = {name.casefold() for name in options.sources or options.without_sources}
    ticked = {n for n in counts if chosen & {one.casefold() for one in (n, *spellings[n])}}
    return render(session, "panels/outlets.html", outlets=counts, ticked=ticked, options=options)


def off_topic(session: Session, query: Query) -> str:
    return render(session, "panels/off_topic.html", articles=session.graph.off_topic(session.story))


def dates(session: Session, query: Query) -> str:
    return render(session, "panels/dates.html", **_entry(session, query))


def desk_notes(session: Session, query: Query) -> str:
    return render(session, "panels/desk_notes.html", **_entry(session, query))


def citations(session: Session, query: Query) -> str:
    return render(session, "panels/citations.html", **_entry(session, query))


def why(session: Session, query: Query) -> str:
    explanation = session.graph.explain(session.story, query.get("day", ""), session.name)
    return render(session, "panels/why.html", why=explanation)


def article(session: Session, query: Query) -> str:
    found = session.graph.article(session.story, query.get("item", ""), session.name)
    return render(session, "panels/article.html", article=found)


def add(session: Session, query: Query) -> str:
    return render(session, "panels/add.html")


def suggestions(session: Session, query: Query) -> str:
    entries = session.graph.suggestions(session.story, session.name)
    return render(session, "panels/suggestions.html", entries=entries)


def taken_out(session: Session, query: Query) -> str:
    return render(session, "panels/taken_out.html", entries=session.desk().taken_out)


def results(session: Session, query: Query) -> str:
    """Search results, to add under their own days, or else to one `entry`."""
    names = ("start", "end", "outlet", "person", "kind")
    bounds: dict[str, Any] = {name: query.get(name) or None for name in names}
    found = session.graph.search(session.story, query.get("words", ""), limit=_RESULTS, **bounds)
    desk = session.desk()
    return render(
        session,
        "panels/results.html",
        results=found,
        is_cut_short=len(found) == _RESULTS,
        desk=desk,
        target=entry_named(desk, query["entry"]) if query.get("entry") else None,
        instead_of=query.get("slot"),
        cited_by=query.get("cited_by"),
    )


def people(session: Session, query: Query) -> str:
    return render(session, "panels/people.html")


def people_found(session: Session, query: Query) -> str:
    found = session.graph.people(session.story, query.get("words"), limit=_PEOPLE, per_day=0)
    return render(session, "panels/people_found.html", people=found, most=_PEOPLE)


def person(session: Session, query: Query) -> str:
    [found, *_] = session.graph.people(session.story, query.get("words"), limit=1, per_day=2)
    return render(session, "panels/person.html", person=found, desk=session.desk())


def figures(session: Session, query: Query) -> str:
    return render(session, "panels/figures.html", quantities=session.graph.figures(session.story))


def figure(session: Session, query: Query) -> str:
    found = [one for one in session.graph.figures(session.story) if one.name == query.get("words")]
    if not found:
        raise NotFoundError("The story no longer follows that figure.")
    return render(session, "panels/figure.html", quantity=found[0], desk=session.desk())


def changes(session: Session, query: Query) -> str:
    waiting = session.graph.changes(session.story, session.name).waiting
    return render(
        session, "panels/changes.html", waiting=[w for w in waiting if w.kind != "proposed"]
    )


def proposals(session: Session, query: Query) -> str:
    proposed = session.graph.changes(session.story, session.name).proposed
    helpers = {"marked": marked, "side_effects": side_effects, "words_of": _words_of}
    return render(session, "panels/proposals.html", proposed=proposed, **helpers)


def publish(session: Session, query: Query) -> str:
    stem = file_stem(session.story, session.name)
    aside = {one.id for one in session.graph.off_topic(session.story) if one.by_editor}
    return render(
        session,
        "panels/publish.html",
        timeline=session.graph.show(session.story, session.name),
        stem=stem,
        aside=aside,
        findings=[*filter(is_open, session.graph.check(session.story, session.name))],
        quantities=session.graph.figures(session.story),
    )


PANELS: dict[str, Callable[[Session, Query], str]] = {
    panel.__name__: panel
    for panel in (
        *(swap, events, tellings, dates, desk_notes, citations, why, article),
        *(add, suggestions, taken_out, results, outlets, off_topic, changes, proposals, publish),
        *(people, people_found, person, figures, figure),
    )
}


def _words_of(entry: Entry | None, part: str) -> str:
    items = () if entry is None else entry.body if part == "body" else [entry.headline]
    return " ".join(item.text for item in items if item)


def _entry(session: Session, query: Query) -> dict[str, Any]:
    desk = session.desk()
    entry = entry_named(desk, query.get("entry", ""))
    return {"entry": entry, "state": desk.states[entry.id], "slot": query.get("slot", "")}


def _with_alternatives(session: Session, query: Query) -> dict[str, Any]:
    values = _entry(session, query)
    found = session.graph.alternatives(session.story, values["entry"].id, session.name)
    return values | {"alternatives": found}
