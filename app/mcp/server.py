"""Serve the tools and prompts over standard input and output."""

import json
import logging
from collections.abc import Callable
from functools import wraps
from importlib.metadata import version
from inspect import getdoc
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import BaseModel

from tlgraph.api import DatabaseError, Remedy, TLGraphError, Verbs, Wording, worded_by
from tlgraph.mcp import prompts
from tlgraph.mcp.tools import Tools

_TOOLS_FOR_VERBS = {verb: verb for verb in ("search", "people", "figures", "discover", "stories")}
_TOOLS_FOR_VERBS |= {"show": "timeline", "explain": "events"}


class _ToolWording(Wording):
    def option(self, name: str, value: object = None) -> str:
        return "`cites`" if name == "cite" else f"`{name}`"

    def control(self, remedy: Remedy) -> str | None:
        if remedy.verb in ("load", "rank"):
            return f"`tlgraph {remedy.verb}`, which only the user can run"
        tool = _TOOLS_FOR_VERBS.get(remedy.verb or "")
        return tool and f"`{tool}`"


class _Server(MCPServer):
    only: str | None = None

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        """Keep to the `only` story, and refuse an unknown argument, which the SDK passes over."""
        for tool in (one for one in await self.list_tools() if one.name == name):
            known = tool.input_schema["properties"]
            if unknown := arguments.keys() - known.keys():
                raise ToolError(f"`{name}` has no `{min(unknown)}`. It takes: {', '.join(known)}.")
            if self.only is not None and "story" in known:
                arguments = {"story": self.only} | arguments
                if arguments["story"] != self.only:
                    raise ToolError(f"This server has one story. Use story={self.only!r}.")
        return await super().call_tool(name, arguments, context)


def serve(graph: Verbs, only: str | None) -> None:
    """Serve until the client leaves. With `only`, no other story can be read or even named."""
    limit = f"\nThis server has one story, {only!r}." * bool(only)
    server = _Server(
        "tlgraph",
        instructions=prompts.INSTRUCTIONS + limit,
        version=version("tlgraph"),
        log_level=None,
    )
    server.only, tools = only, Tools(graph, only)
    for tool in tools.all():
        hints = ToolAnnotations(
            read_only_hint=tool != tools.propose, destructive_hint=False, open_world_hint=False
        )
        server.add_tool(_guarded(tool, graph, only), description=getdoc(tool), annotations=hints)
    for prompt in (prompts.polish, prompts.find_missing, prompts.answer):
        server.prompt()(prompt)
    logging.getLogger("mcp").addHandler(logging.StreamHandler())  # clients keep stderr as a log
    server.run()


def _guarded(tool: Callable[..., BaseModel], graph: Verbs, only: str | None) -> Callable[..., Any]:
    def connected(arguments: dict[str, Any]) -> BaseModel:
        try:
            return tool(**arguments)
        except DatabaseError:  # Neo4j may have been stopped since the last call
            graph.close()
            return tool(**arguments)

    @wraps(tool)
    def call(**arguments: Any) -> CallToolResult:
        with worded_by(_ToolWording()):
            try:
                result = connected(arguments).model_dump(mode="json", exclude_defaults=True)
            except TLGraphError as error:
                raise ToolError(_worded(error, graph, only)) from error
        text = json.dumps(result, ensure_ascii=False, separators=(",", ":"))
        return CallToolResult(content=[TextContent(text=text)], structured_content=result)

    return call


def _worded(error: TLGraphError, graph: Verbs, only: str | None) -> str:
    """The library answers an unknown story with the names of the others."""
    if only is None or isinstance(error, DatabaseError):
        return str(error)
    is_loaded = any(one.name == only for one in graph.stories())
    return str(error) if is_loaded else f"There is no story {only!r}. Ask the user to load it."
