"""What the templates of a timeline need, on the published page and in the editor."""

import datetime as dt
from collections import defaultdict
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from tlgraph.graph.model.timeline import Timeline
from tlgraph.output import labels, pictures
from tlgraph.output.attribution import attribution, credit, vouching
from tlgraph.output.chart import back_references
from tlgraph.output.figure_chart import FigureChart
from tlgraph.output.safety import safe_text, safe_url
from tlgraph.output.translation import direction, isolated, say
from tlgraph.text.dates.period import Period

BIGGEST_DAYS = 5
_MOST_LINKS_BACK = 4


def environment(language: str = "en") -> Environment:
    """A new Jinja environment, which the caller may add to. Its labels are in `language`."""
    jinja = Environment(
        loader=PackageLoader("tlgraph.output"),
        autoescape=True,
        finalize=_printable,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.globals |= {
        "labels": labels,
        "language": language,
        "direction": direction(language),
        "say": partial(say, language=language),
        "attribution": attribution,
        "safe_url": safe_url,
        "inlined": pictures.inlined,
        "credit": credit,
        "vouching": vouching,
        "FigureChart": FigureChart,
    }
    jinja.filters["isolated"] = lambda name: Markup(isolated(escape(safe_text(name)), language))
    return jinja


def timeline_values(timeline: Timeline) -> dict[str, object]:
    """What the templates of the chart and the days take."""
    biggest = len(timeline.entries) if "biggest" in timeline.hidden else BIGGEST_DAYS
    return {"timeline": timeline, "biggest": biggest, "earlier_days": _earlier_days(timeline)}


def _earlier_days(timeline: Timeline) -> dict[Period, list[dt.date]]:
    """For each day, the earlier days that its articles name most."""
    named = defaultdict(list)
    for reference in back_references(timeline):
        named[Period.of(reference.source)].append(reference.target)
    return {day: sorted(targets[:_MOST_LINKS_BACK]) for day, targets in named.items()}


def _printable(value: object) -> object:
    """Applied to everything that a template prints, so that no field can be forgotten."""
    if isinstance(value, float):
        return round(value, 2)
    if isinstance(value, str) and not isinstance(value, Markup):
        return safe_text(value)
    return value
