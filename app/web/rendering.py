"""Fill the editor's templates, which draw the days with the published page's own."""

from functools import cache
from typing import Any
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, Environment, PackageLoader

from tlgraph.graph.model.printing import printed_entry
from tlgraph.graph.model.timeline import Headline, Image, Item
from tlgraph.loader.sources import limits
from tlgraph.output.templating import environment
from tlgraph.web.pictures import Shown, picture_address
from tlgraph.web.workspace import Session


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


@cache
def _environment() -> Environment:
    jinja = environment()
    jinja.loader = ChoiceLoader([PackageLoader("tlgraph.web"), PackageLoader("tlgraph.output")])
    jinja.auto_reload = False
    jinja.globals |= {
        "address": address,
        "picture_address": picture_address,
        "printed": printed_entry,
        "kind_of": _kind_of,
        "limits": limits,
    }
    return jinja
