"""The editor's addresses.

A mistake that the user can put right is an ordinary answer, `{"problem": ...}`. It has `stale`
if the page was out of date, `retry` if Neo4j was out of reach, and the options of its `remedies`.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar, get_type_hints

import msgspec
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from tlgraph.api import DatabaseError, InputError, RefusalError, StaleError, TLGraphError
from tlgraph.output.safety import safe_json
from tlgraph.web import actions, desk, discovering, loading, stories
from tlgraph.web.actions import Answer
from tlgraph.web.downloads import write_download
from tlgraph.web.messages import worded
from tlgraph.web.panels import PANELS
from tlgraph.web.rendering import render, render_failure
from tlgraph.web.uploads import Batch
from tlgraph.web.workspace import Session, Workspace

Result = TypeVar("Result")

_LONGEST_JSON = 1_000_000
_TYPES = {".css": "text/css", ".js": "text/javascript"}
_PAGE_PARTS: dict[str, Callable[[Session], str]] = {
    "timeline": desk.timeline,
    "stories": stories.stories,
    "sources": stories.sources,
}
_ACTIONS: dict[str, Callable[[Session, Any], Answer]] = {
    action.__name__: action
    for action in (
        *(actions.change_entry, actions.change_heading, actions.choose_extras, actions.undo),
        *(actions.rank, actions.update, actions.review, actions.judge, actions.name_people),
        *(stories.create, stories.copy, stories.delete, loading.preview, loading.load),
        *(discovering.draft_story, discovering.draft_thread, discovering.update_archive),
        *(discovering.rename_group, discovering.join_groups, discovering.move_article),
        *(stories.forget, stories.delete_source, stories.undo_load, stories.rename_outlets),
    )
}
"""Each is called with the request's JSON, as the type of its `asked`."""

log = logging.getLogger("tlgraph")


def application(workspace: Workspace) -> Starlette:
    app = Starlette(
        routes=[
            Route("/", _as_page(page)),
            Route("/sources", _as_page(sources_page)),
            Route("/discover", _as_page(discover_page)),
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
    """The timeline's desk, or the list if the address names none that exists.

    A mixed archive opens on its stories, unless the address names a timeline.
    """
    mixed = (one.name for one in session.graph.stories() if one.is_mixed)
    if not request.query_params.get("name") and session.story in mixed:
        return discover_page(session, request)
    if stories.has_timeline(session):
        return HTMLResponse(render(session, "desk.html", **desk.desk_values(session)))
    return HTMLResponse(render(session, "home.html", **stories.stories_values(session)))


def sources_page(session: Session, request: Request) -> Response:
    return HTMLResponse(render(session, "sources_page.html", **stories.sources_values(session)))


def discover_page(session: Session, request: Request) -> Response:
    values = discovering.values(session, request.query_params)
    return HTMLResponse(render(session, "discover_page.html", **values))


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
        name = request.query_params.get("picture", "")
        return session.workspace.pictures.shown(session.graph, session.story, name).jpeg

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
        if part == "discovered":
            return {"html": discovering.discovered(session, query)}
        if part in PANELS:
            return {"html": PANELS[part](session, query)}
        raise InputError(f"There is no view '{part}'.")

    return await run_in_threadpool(_in_session, request, draw)


async def do(request: Request) -> Answer:
    """Make a change. The answer holds a new `view` of the desk, if the query asks for one."""
    if (action := _ACTIONS.get(request.path_params["action"])) is None:
        raise InputError(f"There is no such action. Use one of: {', '.join(_ACTIONS)}.")
    fields = get_type_hints(action)["asked"]
    if int(request.headers.get("content-length", _LONGEST_JSON)) >= _LONGEST_JSON:
        raise InputError("That is too long to save. Shorten it.")
    try:
        asked = msgspec.json.decode(await request.body(), type=fields, strict=False)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The editor cannot read that request: {error}.") from error

    def act(session: Session) -> Answer:
        answer: Answer = action(session, asked) | {"warnings": session.warnings}
        read_already = answer.pop("desk", None)
        if "view" in request.query_params:
            answer["view"] = desk.timeline(session, read_already)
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
    with request.app.state.workspace.session(request.query_params) as session:
        return work(session)


def _as_page(handler: Callable[[Session, Request], Response]) -> Callable[[Request], Any]:
    def endpoint(request: Request) -> Any:
        try:
            return _in_session(request, lambda session: handler(session, request))
        except TLGraphError as error:
            return HTMLResponse(render_failure(worded(error.problem), _may_pass(error)))

    return endpoint


def _as_json(handler: Callable[[Request], Awaitable[Answer]]) -> Callable[[Request], Any]:
    async def endpoint(request: Request) -> Response:
        try:
            answer = await handler(request)
        except TLGraphError as error:
            answer = {
                "problem": worded(error.problem),
                "remedies": [remedy.option for remedy in error.problem.remedies],
                "stale": isinstance(error, StaleError),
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
