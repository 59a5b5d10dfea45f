"""Time the web editor's answers, as its page asks for them, and an assistant's searches."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import httpx
from mcp import Client, StdioServerParameters

from tlgraph import TLGraph

SEARCHES = {"a rare phrase": '"relief well" cement', "a common word": "official"}


def timings(home: Path, story: str, runs: int) -> Iterator[tuple[str, float]]:
    """Each request's median in seconds. A change's answer includes the redrawn timeline."""
    with TLGraph(home) as graph, graph.edit() as editor:
        origin, day = editor.url.partition("/?")[0], str(graph.show(story).entries[3].date)
        with httpx.Client(base_url=origin, headers={"Origin": origin}, trust_env=False) as browser:
            browser.get(editor.url)

            def do(action: str, **fields: object) -> httpx.Response:
                query = {"story": story, "view": "timeline"}
                return browser.post(f"/do/{action}", params=query, json=fields)

            def search(words: str) -> httpx.Response:
                return browser.get("/view/results", params={"story": story, "words": words})

            requests: dict[str, Callable[[int], httpx.Response]] = {
                "an edit": lambda run: do("change_entry", entry=day, edit={"text": f"Take {run}."}),
                "a search for a rare phrase": lambda run: search(SEARCHES["a rare phrase"]),
                "a search for a common word": lambda run: search(SEARCHES["a common word"]),
                "a further ranking": lambda run: do("rank", dates=30 - run % 2),
            }
            yield "a first ranking of 30 days", _seconds(lambda run: do("rank", dates=30), 0)
            for work, request in requests.items():
                yield work, median(_seconds(request, run) for run in range(runs))


async def assistant_timings(home: Path, story: str, runs: int) -> dict[str, float]:
    """Each search's median in seconds through `tlgraph mcp`, for 40 results as in the editor."""
    settings = os.environ | {"TLGRAPH_HOME": str(home)}
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "tlgraph", "mcp"], env=settings
    )
    async with Client(server) as client:

        async def seconds(words: str) -> float:
            began = time.perf_counter()
            found = await client.call_tool("search", {"story": story, "words": words, "limit": 40})
            if found.is_error:
                raise SystemExit(found.content)
            return time.perf_counter() - began

        return {
            f"a search for {what}": median([await seconds(words) for _ in range(runs)])
            for what, words in SEARCHES.items()
        }


def _seconds(request: Callable[[int], httpx.Response], run: int) -> float:
    began = time.perf_counter()
    answer = request(run).raise_for_status().json()
    if "problem" in answer:
        raise SystemExit(answer["problem"])
    return time.perf_counter() - began
