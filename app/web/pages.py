"""The editor's two pages: the list of stories, and the desk on which a timeline is edited."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from tlgraph.graph.editing.reviews import open_changes
from tlgraph.graph.model.printing import printed_timeline
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.timeline import Timeline
from tlgraph.graph.store.history import read_history
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.output.chart import Chart
from tlgraph.output.templating import timeline_values
from tlgraph.web.rendering import render
from tlgraph.web.workspace import Session


def page(session: Session) -> str:
    """The timeline's desk, or the list if the address names none that exists."""
    if any(
        s.name == session.story and session.name in s.timelines for s in session.store.stories()
    ):
        return render(session, "desk.html", **_desk(session))
    return render(session, "home.html", **_stories(session))


def stories(session: Session) -> str:
    return render(session, "stories.html", **_stories(session))


def timeline(session: Session) -> str:
    return render(session, "timeline.html", **_desk(session))


def _stories(session: Session) -> dict[str, Any]:
    timelines = defaultdict(list)
    for summary in session.store.timeline_summaries():
        timelines[summary["story"]].append(summary)
    return {"stories": [(one, timelines[one.name]) for one in session.store.stories()]}


def _desk(session: Session) -> dict[str, Any]:
    def read(story: StoredStory, saved: SavedTimeline) -> dict[str, Any]:
        state = state_of(story)
        printed = printed_timeline(saved, story.name, state.sample, state.revision)
        drawable = partial(session.workspace.pictures.without_missing, session.store, story.name)
        printed = replace(printed, entries=tuple(map(drawable, printed.entries)))
        return {
            "saved": saved,
            **timeline_values(printed),
            "history": read_history(story, saved.name),
            "changes": len(open_changes(story, saved)),
            "chart": _chart(session, printed) if printed.entries else "",
        }

    return session.read(read)


def _chart(session: Session, timeline: Timeline) -> Markup:
    """It is slow to draw, and most edits leave it as it is."""
    days = [(e.date, e.until, e.rank, e.headline and e.headline.text) for e in timeline.entries]
    shown = days, timeline.coverage, timeline.references, timeline.hidden
    last_shown, drawing = session.workspace.last_chart
    if shown != last_shown:
        drawing = render(session, "chart.html", chart=Chart(timeline), **timeline_values(timeline))
        session.workspace.last_chart = shown, drawing
    return Markup(drawing)
