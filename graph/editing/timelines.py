"""Give a saved timeline a title or an introduction, or copy it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tlgraph.graph.model.errors import ConflictError, NotFoundError, StaleError
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.store.anchoring import restore_timeline
from tlgraph.graph.store.figures import read_quantities
from tlgraph.graph.store.history import save_change
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.saved_timeline import read_saved

_NAMES = {"title": "title", "intro": "introduction"}


def set_heading(
    story: LockedStory,
    timeline: SavedTimeline,
    heading: Mapping[str, Any],
    seen: str | None = None,
) -> None:
    """Save a timeline's title, introduction or extras.

    `seen` is the title, or the intro, as the editor last saw it.
    """
    names = " and ".join(dict.fromkeys(_NAMES.get(field, "page's extras") for field in heading))
    if any(seen not in (None, public(getattr(timeline, field)) or "") for field in heading):
        raise StaleError(f"The {names} was changed elsewhere meanwhile, so yours was not saved.")
    if (charted := heading.get("charted")) and not read_quantities(story, charted):
        raise NotFoundError(
            f"'{story.name}' follows no figure '{charted}'.",
            Remedy("{} lists all.", verb="figures"),
        )
    save_change(story, timeline, replace(timeline, **heading), f"Edit the {names}")


def copy_timeline(story: LockedStory, timeline: SavedTimeline, name: str) -> None:
    if read_saved(story, name):
        raise ConflictError(f"'{story.name}' already has a timeline '{name}'. Choose another name.")
    story.change(lambda tx: restore_timeline(tx, story.name, replace(timeline, name=name)))
