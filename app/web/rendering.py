"""Fill the editor's templates, which draw the days with the published page's own."""

from collections import Counter
from datetime import date
from functools import cache
from typing import Any
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, Environment, PackageLoader

from tlgraph.graph.model.choices import day_of
from tlgraph.graph.model.printing import printed_entry
from tlgraph.graph.model.timeline import Headline, Image, Item, Timeline
from tlgraph.loader.sources import limits
from tlgraph.output.templating import environment
from tlgraph.web.pictures import Shown, picture_address
from tlgraph.web.workspace import Session

_FEW_ENTRIES = 3


def render(session: Session, template: str, **values: Any) -> str:
    def shown(image: Image) -> Shown:
        return session.workspace.pictures.shown(session.store, session.story, image.digest)

    known = {"story": session.story, "name": session.name, "inlined": shown}
    return _environment().get_template(template).render(known | values)


def render_failure(problem: str, retry: bool) -> str:
    return _environment().get_template("failure.html").render(problem=problem, retry=retry)


def address(route: str, **query: object) -> str:
    return f"{route}?{urlencode(query)}"


def _kind_of(item: Item) -> str:
    return "p" if isinstance(item, Image) else "h" if isinstance(item, Headline) else "s"


def _main_voice(timeline: Timeline) -> str:
    """A warning if one of several outlets speaks alone in most of the entries."""
    entries = timeline.entries
    quoted = ({item.source for item in entry.sentences if not item.edited} for entry in entries)
    alone = Counter(source for sources in quoted if len(sources) == 1 for source in sources)
    has_others = any(entry.reports and entry.reports.sources > 1 for entry in entries)
    for source, count in alone.most_common(1):
        if source and has_others and count > max(len(entries) / 2, _FEW_ENTRIES):
            return f"{count} of the {len(entries)} entries quote only {source}."
    return ""


@cache
def _environment() -> Environment:
    jinja = environment()
    jinja.loader = ChoiceLoader([PackageLoader("tlgraph.web"), PackageLoader("tlgraph.output")])
    jinja.auto_reload = False
    jinja.globals |= {
        "address": address,
        "picture_address": picture_address,
        "printed": printed_entry,
        "day_of": lambda id_: date.fromordinal(day_of(id_)),
        "main_voice": _main_voice,
        "kind_of": _kind_of,
        "limits": limits,
    }
    return jinja
