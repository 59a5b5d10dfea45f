"""Results in a notebook: a timeline as its page, and any list as a pandas or Polars frame."""

import datetime as dt
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import is_dataclass
from html import escape
from importlib import import_module
from typing import Any, Literal

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.figures import Quantity
from tlgraph.graph.model.groups import Discovered, with_threads
from tlgraph.graph.model.option_values import refusal
from tlgraph.graph.model.people import Person
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.timeline import Citation, Entry, Timeline, Words, texts_of
from tlgraph.output.formats import render


def framed_page(timeline: Timeline) -> str:
    """The timeline's page, in a frame that can reach neither the notebook nor its styles."""
    # Here a bare fragment leads to the notebook. The page's script follows the links to days.
    page = render(timeline, "html").replace('href="#days"', 'href="about:srcdoc#days"')
    return (
        '<iframe title="Timeline" style="width: 100%; height: 40rem; border: 0" '
        'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" '
        f'srcdoc="{escape(page)}"></iframe>'
    )


def to_frame(
    results: Timeline | Iterable[Any], library: Literal["pandas", "polars"] = "pandas"
) -> Any:
    """A timeline's entries, or any list that `TLGraph` returns, as a frame with flat columns."""
    if library not in ("pandas", "polars"):
        raise refusal("library", library, "pandas or polars")
    try:
        module = import_module(library)
    except ImportError as error:
        raise InputError(f"That needs {library}. Run: pip install {library}") from error
    if isinstance(results, Timeline):
        results = results.entries
    elif isinstance(results, Mapping):
        results = [{"name": name, "value": value} for name, value in results.items()]
    things = results if isinstance(results, Iterable) else [results]
    rows = [dict(_cells(row)) for thing in things for row in _rows(thing)]
    names = dict.fromkeys(name for row in rows for name in row)
    columns = {name: [row.get(name) for row in rows] for name in names}
    # A query's column may mix types, which Polars refuses unless told.
    return module.DataFrame(columns, **({"strict": False} if library == "polars" else {}))


def _rows(thing: Any) -> list[Mapping[str, Any]]:
    match thing:
        case Entry():
            return [_entry_row(public(thing))]
        case Quantity():
            return [{"name": thing.name} | vars(point) for point in thing.points]
        case Person():
            own = _without(thing, "passages")
            return [own | _without(one, "kind", "partial") for one in thing.passages] or [own]
        case Discovered():
            return [
                _without(one, "threads", "coverage") | {"articles": len(one.articles)}
                for one in with_threads([thing])
            ]
        case Mapping():
            return [thing]
    if not is_dataclass(thing):
        raise refusal("results", thing, "a timeline, or a list that tlgraph returned")
    return [vars(thing)]


def _without(thing: object, *names: str) -> dict[str, Any]:
    return {name: value for name, value in vars(thing).items() if name not in names}


def _entry_row(entry: Entry) -> dict[str, Any]:
    origins: list[Words | Citation] = []
    for item in texts_of(entry):
        origins += [] if item.unsupported else item.cites if item.edited else [item]
    plain = ("id", "date", "precision", "until", "rank", "score")
    return {name: getattr(entry, name) for name in plain} | {
        "headline": entry.headline and entry.headline.text,
        "text": " ".join(one.text for one in entry.body) or None,
        "sources": dict.fromkeys(one.source for one in origins if one.source).keys(),
        "urls": dict.fromkeys(one.url for one in origins if one.url).keys(),
        "articles": entry.reports and entry.reports.articles,
        "pictures": [one.path for one in entry.images],
        **{name: getattr(entry, name) for name in ("notes", "doubts", "edited", "approved")},
    }


def _cells(row: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    """A nested record gives a column for each field, and a list is joined into one text."""
    for name, value in row.items():
        if isinstance(value, Mapping) or is_dataclass(value):
            yield from _cells(
                value if isinstance(value, Mapping) else vars(value), f"{prefix}{name}_"
            )
        elif isinstance(value, int | float | dt.date | None):
            yield f"{prefix}{name}", value
        elif isinstance(value, Iterable) and not isinstance(value, str | bytes):
            yield (
                f"{prefix}{name}",
                "; ".join(str(getattr(one, "text", one)) for one in value) or None,
            )
        else:
            yield f"{prefix}{name}", str(value)
