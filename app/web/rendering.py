"""Fill the editor's templates, which draw the days with the published page's own."""

from collections import Counter
from functools import cache
from typing import Any
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, Environment, PackageLoader

from tlgraph.api import (
    CHECK_LIMITS,
    EntryState,
    Finding,
    Headline,
    Image,
    Item,
    Note,
    Timeline,
    limits,
)
from tlgraph.output.templating import environment
from tlgraph.web.messages import skip_reason, worded
from tlgraph.web.workspace import Session

_FEW_ENTRIES = 3


def render(session: Session, template: str, **values: Any) -> str:
    def shown(image: Image) -> dict[str, object]:
        picture = session.workspace.pictures.shown(session.graph, session.story, image.digest)
        uri = _picture_address(session.story, image.digest)
        return {"uri": uri, "width": picture.width, "height": picture.height}

    known = {"story": session.story, "name": session.name, "inlined": shown}
    return _environment().get_template(template).render(known | values)


def render_failure(problem: str, retry: bool) -> str:
    return _environment().get_template("failure.html").render(problem=problem, retry=retry)


def address(route: str, **query: object) -> str:
    return f"{route}?{urlencode(query)}"


def slot_of(item: Item, state: EntryState) -> str:
    """The name of an item's place in its entry, which rewording leaves as it is."""
    if isinstance(item, Headline):
        return "headline"
    return "text" if state.has_own_text and not isinstance(item, Image | Note) else item.id


def is_open(finding: Finding) -> bool:
    """Approval answers a finding, unless later reports may have brought it."""
    return not finding.approved or finding.kind in ("superseded", "disputed")


def _picture_address(story: str, digest_or_id: str) -> str:
    return address("/picture", story=story, picture=digest_or_id)


def _kind_of(item: Item) -> str:
    return {Image: "picture", Headline: "headline", Note: "note"}.get(type(item), "sentence")


def _one_outlet_warning(timeline: Timeline) -> str:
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
        "picture_address": _picture_address,
        "slot_of": slot_of,
        "skip_reason": skip_reason,
        "worded": worded,
        "one_outlet_warning": _one_outlet_warning,
        "kind_of": _kind_of,
        "limits": limits,
        "CHECK_LIMITS": CHECK_LIMITS,
    }
    return jinja
