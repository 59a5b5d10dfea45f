"""The editor's addresses.

A mistake that the user can put right is an ordinary answer, `{"problem": ...}`. It has `conflict`
if the page was out of date, and `retry` if Neo4j was out of reach.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from tlgraph.graph.model.choices import is_item_id
from tlgraph.graph.model.errors import (
    ConflictError,
    DatabaseError,
    InputError,
    RefusalError,
    TLGraphError,
)
from tlgraph.graph.store.connection import Result
from tlgraph.output.safety import safe_json
from tlgraph.web import pages
from tlgraph.web.actions import Answer, action_named
from tlgraph.web.downloads import write_download
from tlgraph.web.panels import PANELS, item_named
from tlgraph.web.rendering import render_failure
from tlgraph.web.uploads import Batch
from tlgraph.web.workspace import Session, Workspace

_LONGEST_JSON = 1_000_000
_TYPES = {".css": "text/css", ".js": "text/javascript"}
_PAGE_PARTS = {"timeline": pages.timeline, "stories": pages.stories}

log = logging.getLogger("tlgraph")


def application(workspace: Workspace) -> Starlette:
    app = Starlette(
        routes=[
            Route("/", _as_page(page)),
            Route("/download", _as_page(download)),
            Route("/picture", picture),
            Route("/static/{name}", static),
            Route("/view/{part}", _as_json(view)),
            Route("/do/{action}", _as_json(do), methods=["POST"]),
            Route("/upload", _as_json(upload), methods=["PUT"]),
        ]
    )
    app.state.workspace = workspace
    return app


def page(session: Session, request: Request) -> Response:
    return HTMLResponse(pages.page(session))


def download(session: Session, request: Request) -> Response:
    scratch = TemporaryDirectory(prefix="tlgraph-")
    file = write_download(session, request.query_params.get("format", "html"), Path(scratch.name))
    return FileResponse(
        file,
        filename=file.name,
        content_disposition_type="inline" if "preview" in request.query_params else "attachment",
        # The published page brings a stricter policy of its own.
        headers={"Content-Security-Policy": "frame-ancestors 'none'"},
        background=BackgroundTask(scratch.cleanup),
    )


def picture(request: Request) -> Response:
    def jpeg(session: Session) -> bytes:
        digest = request.query_params.get("picture", "")
        if is_item_id(digest):
            digest = session.store.read(
                session.story, lambda s: item_named(s, None, digest)
            ).content
        return session.workspace.pictures.shown(session.store, session.story, digest).jpeg

    try:
        data = _in_session(request, jpeg)
    except TLGraphError as error:
        return PlainTextResponse(str(error), 404)
    return Response(data, 200, {"Cache-Control": "private, max-age=86400"}, "image/jpeg")


def static(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _static_files():
        return PlainTextResponse("There is no such file.", 404)
    return Response(_static_files()[name], media_type=_TYPES[Path(name).suffix])


async def view(request: Request) -> Answer:
    part, query = request.path_params["part"], request.query_params
    if part == "progress":
        step, done, total = _batch(request).progress
        return {"step": step, "done": done, "total": total}

    def draw(session: Session) -> Answer:
        if part in _PAGE_PARTS:
            return {"html": _PAGE_PARTS[part](session)}
        if part in PANELS:
            return {"html": PANELS[part](session, query)}
        raise InputError(f"There is no view '{part}'.")

    return await run_in_threadpool(_in_session, request, draw)


async def do(request: Request) -> Answer:
    """Make a change. The answer holds the `view` of the page that the query asks for."""
    fields, action = action_named(request.path_params["action"])
    if int(request.headers.get("content-length", _LONGEST_JSON)) >= _LONGEST_JSON:
        raise InputError("That is too long to save. Shorten it.")
    try:
        asked = msgspec.json.decode(await request.body(), type=fields, strict=False)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The editor cannot read that request: {error}.") from error

    def act(session: Session) -> Answer:
        answer = action(session, asked) | {"warnings": session.messages.warnings}
        if draw := _PAGE_PARTS.get(request.query_params.get("view", "")):
            answer["view"] = draw(session)
        return answer

    return await run_in_threadpool(_in_session, request, act)


async def upload(request: Request) -> Answer:
    query, declared = request.query_params, int(request.headers.get("content-length", 0))
    try:
        await _batch(request).receive(query.get("path", ""), declared, request.stream())
    except ClientDisconnect as error:
        raise InputError("The upload was cut off.") from error
    return {}


def _batch(request: Request) -> Batch:
    workspace: Workspace = request.app.state.workspace
    return workspace.uploads.batch(request.query_params.get("batch", ""))


def _in_session(request: Request, work: Callable[[Session], Result]) -> Result:
    query = request.query_params
    story, name = query.get("story", ""), query.get("name") or "main"
    with request.app.state.workspace.session(story, name) as session:
        return work(session)


def _as_page(handler: Callable[[Session, Request], Response]) -> Callable[[Request], Any]:
    def endpoint(request: Request) -> Any:
        try:
            return _in_session(request, lambda session: handler(session, request))
        except TLGraphError as error:
            return HTMLResponse(render_failure(str(error), _may_pass(error)))

    return endpoint


def _as_json(handler: Callable[[Request], Awaitable[Answer]]) -> Callable[[Request], Any]:
    async def endpoint(request: Request) -> Response:
        try:
            answer = await handler(request)
        except TLGraphError as error:
            answer = {
                "problem": str(error),
                "conflict": isinstance(error, ConflictError),
                "retry": _may_pass(error),
            }
        except Exception as error:
            log.error(f"The editor failed on {request.url.path}: {error!r}", exc_info=True)
            raise
        return Response(safe_json(answer), media_type="application/json")

    return endpoint


def _may_pass(error: TLGraphError) -> bool:
    return isinstance(error, DatabaseError) and not isinstance(error, RefusalError)


@cache
def _static_files() -> dict[str, bytes]:
    folders = files("tlgraph.web") / "static", files("tlgraph.output") / "templates"
    found = (file for folder in folders for file in folder.iterdir())
    return {file.name: file.read_bytes() for file in found if Path(file.name).suffix in _TYPES}
