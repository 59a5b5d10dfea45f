"""Preview the files that were dropped, or an address, or a stored source, and then load them."""

import mimetypes
import os
from pathlib import Path
from typing import Any

from msgspec import Struct

from tlgraph.api import InputError, ReadOptions
from tlgraph.web.actions import Answer
from tlgraph.web.messages import worded
from tlgraph.web.rendering import render
from tlgraph.web.uploads import Batch
from tlgraph.web.workspace import Session

_FIELDS = ("date", "title", "text", "source", "url")
_SHOWN_OPTIONS = ("match", "language", "fetch_images", "fetch_articles")


class Load(Struct):
    """What to read: a stored `source`, or else an `address`, or else the batch's files."""

    batch: str
    source: str = ""
    address: str = ""
    options: dict[str, Any] | None = None
    """The `ReadOptions` that the form shows. None until it has shown a stored source's."""
    unusable: list[str] = []
    """The dropped files in which the preview found nothing."""


def preview(session: Session, asked: Load) -> Answer:
    batch, options = session.workspace.uploads.batch(asked.batch), _options(session, asked)
    if asked.source:
        files = session.graph.preview(story=session.story, source=asked.source, options=options)
    else:
        files = session.graph.preview(_places(asked, batch), options=options)
    usable = {file.name.split("/")[0] for file in files if file.records or file.questions}
    return {
        "html": _drawn(session, batch, "preview.html", files=files, options=options),
        "is_ready": bool(usable) and not any(file.questions for file in files),
        "unusable": [path.name for path in _dropped(batch) if path.name not in usable],
        "options": {name: getattr(options, name) for name in _SHOWN_OPTIONS},
    }


def load(session: Session, asked: Load) -> Answer:
    uploads, options = session.workspace.uploads, _options(session, asked)
    batch = uploads.batch(asked.batch)
    graph = session.graph.acting_as(session.tab, progress=batch.report)
    if asked.source:
        report = graph.reread(session.story, asked.source, options)
    else:
        places, is_dropped = _places(asked, batch), not asked.address
        [report] = graph.load(places, story=session.story, options=options, keep=is_dropped)
    uploads.discard(asked.batch)
    timelines = [one.name for one in graph.timelines() if one.story == session.story]
    can_undo = (report.added or report.replaced) and graph.loads(session.story).undo
    values = {"report": report, "timelines": timelines, "can_undo": can_undo}
    values["is_mixed"] = any(one.is_mixed for one in graph.stories() if one.name == session.story)
    return {"html": _drawn(session, batch, "loaded.html", **values)}


def _options(session: Session, asked: Load) -> ReadOptions:
    """Combine the form's options with those of a stored source that it has no control for."""
    own = session.graph.sources(session.story, all=True) if asked.source else ()
    stored: dict[str, Any] = next((one.options for one in own if one.id == asked.source), {})
    given: dict[str, Any] = {
        name: (asked.options or {}).get(name) or None for name in (*_SHOWN_OPTIONS, "files")
    }
    return ReadOptions(**stored | (given if asked.options is not None else {}))


def _places(asked: Load, batch: Batch) -> list[str | Path]:
    if address := asked.address.strip():
        if not address.lower().startswith(("http://", "https://")):  # or it would name a file here
            raise InputError("Give an address that starts with https://.")
        return [address]
    if paths := [path for path in _dropped(batch) if path.name not in asked.unusable]:
        return [*paths]
    raise InputError(
        "Drop some articles, or give an address. Photos need a table that lists them, with dates."
    )


def _dropped(batch: Batch) -> list[Path]:
    """List the dropped sources. A picture is none, but belongs to the table beside it."""
    kinds = {path: mimetypes.guess_type(path.name)[0] or "" for path in batch.folder.glob("*")}
    return sorted(path for path, kind in kinds.items() if not kind.startswith("image/"))


def _drawn(session: Session, batch: Batch, template: str, **values: object) -> str:
    def own_words(message: str) -> str:
        return worded(message).replace(f"{batch.folder}{os.sep}", "")

    return render(session, template, fields=_FIELDS, own_words=own_words, **values)
