"""Draw the desk on which a timeline is edited."""

from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from tlgraph.api import Desk, RankOptions, Timeline
from tlgraph.output.chart import Chart
from tlgraph.output.templating import timeline_values
from tlgraph.web.rendering import is_open, render
from tlgraph.web.workspace import Session


def desk_values(session: Session, desk: Desk | None = None) -> dict[str, Any]:
    desk = desk or session.desk()
    drawable = partial(session.workspace.pictures.without_missing, session.graph, session.story)
    timeline = replace(desk.timeline, entries=tuple(map(drawable, desk.timeline.entries)))
    return {
        **timeline_values(timeline),
        "desk": desk,
        "findings": [
            *filter(is_open, session.graph.check(session.story, session.name, rebuild=False))
        ],
        "options": RankOptions(**timeline.options),
        "is_followed": any(source.is_followed for source in session.graph.sources(session.story)),
        "chart": _chart(session, timeline) if timeline.entries else "",
    }


def timeline(session: Session, desk: Desk | None = None) -> str:
    return render(session, "timeline.html", **desk_values(session, desk))


def _chart(session: Session, timeline: Timeline) -> Markup:
    """Draw the chart, or reuse the last one, since it is slow and seldom changes."""
    days = [(e.period, e.until, e.rank, e.headline and e.headline.text) for e in timeline.entries]
    shown = days, timeline.coverage, timeline.references, timeline.hidden
    last_shown, drawing = session.workspace.last_chart
    if shown != last_shown:
        drawing = render(session, "chart.html", chart=Chart(timeline), **timeline_values(timeline))
        session.workspace.last_chart = shown, drawing
    return Markup(drawing)
