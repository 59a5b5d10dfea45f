"""The timeline as one HTML file that needs nothing else, not even a network."""

import datetime as dt
from base64 import b64encode
from collections import defaultdict
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tlgraph.graph.model.timeline import Timeline
from tlgraph.output import labels, pictures
from tlgraph.output.chart import Chart, back_references
from tlgraph.output.safety import safe_text, safe_url

BIGGEST_DAYS = 5
_MOST_LINKS_BACK = 4


def render(timeline: Timeline) -> str:
    style, script = _asset("page.css") + _asset("chart.css"), _asset("page.js")
    page = _environment().get_template("page.html")
    return page.render(
        timeline=timeline,
        chart=Chart(timeline) if timeline.entries else None,
        earlier_days=_earlier_days(timeline),
        style=style,
        script=script,
        policy=(
            f"default-src 'none'; img-src data:; style-src {_allowed(style)}; "
            f"script-src {_allowed(script)}; base-uri 'none'; form-action 'none'"
        ),
    )


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("tlgraph.output"),
        autoescape=True,
        finalize=_printable,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {
        "labels": labels,
        "safe_url": safe_url,
        "inlined": pictures.inlined,
        "biggest": BIGGEST_DAYS,
    }
    return environment


def _printable(value: object) -> object:
    """Applied to everything that a template prints, so that no field can be forgotten."""
    if isinstance(value, float):
        return round(value, 2)
    if isinstance(value, str) and not isinstance(value, Markup):
        return safe_text(value)
    return value


def _earlier_days(timeline: Timeline) -> dict[dt.date, list[dt.date]]:
    """For each day, the earlier days that its articles name most."""
    named = defaultdict(list)
    for reference in back_references(timeline):
        named[reference.source].append(reference.target)
    return {day: sorted(targets[:_MOST_LINKS_BACK]) for day, targets in named.items()}


def _asset(name: str) -> Markup:
    return Markup((files("tlgraph.output") / "templates" / name).read_text(encoding="utf-8"))


def _allowed(inline: str) -> str:
    """The Content-Security-Policy source that allows exactly this text."""
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"
