"""The real MCP server, driven by the SDK's own client."""

import json
import os
import subprocess
from contextlib import contextmanager

import pytest
from anyio.from_thread import start_blocking_portal
from ferry import EARLY, LATER, RESIGNATION, SINKING, load_ferry
from mcp import Client, StdioServerParameters
from support import COMMAND

from tlgraph import RankOptions

STORY, OTHER = "assisted", "embargoed"
SECRET = "Ring the harbour master"
ODD = 'Divers found a <b>"bell"</b> marked {$story} on the ferry on Tuesday.'


class Assistant:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def ask(self, method, *arguments):
        return self.portal.call(getattr(self.client, method), *arguments)

    def call(self, tool, **arguments):
        result = self.ask("call_tool", tool, {"story": STORY} | arguments)
        assert not result.is_error, result.content
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    def error(self, tool, **arguments):
        result = self.ask("call_tool", tool, {"story": STORY} | arguments)
        assert result.is_error
        return result.content[0].text


@contextmanager
def connected(*options):
    arguments = [*COMMAND[1:], "mcp", *options]
    server = StdioServerParameters(command=COMMAND[0], args=arguments, env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as c:
        yield Assistant(portal, c)


@pytest.fixture(scope="module")
def assistant(graph, tmp_path_factory):
    records = [*EARLY, *LATER, {"date": "2022-05-03", "source": "Quay Post", "text": ODD}]
    records = [one | {"url": f"https://news.example/{n}"} for n, one in enumerate(records)]
    load_ferry(graph, tmp_path_factory.mktemp("news"), STORY, records)
    load_ferry(graph, tmp_path_factory.mktemp("news"), OTHER, EARLY[:1])
    graph.rank(STORY, RankOptions(dates=2), pin=[SINKING, RESIGNATION])
    graph.entry(STORY, SINKING, desk_notes=SECRET)
    with connected("--story", STORY) as assistant:
        yield assistant


def test_only_propose_writes_and_every_tool_is_typed(assistant):
    tools = assistant.ask("list_tools").tools
    assert [one.name for one in tools if not one.annotations.read_only_hint] == ["propose"]
    assert all(one.description and one.output_schema for one in tools)
    assert [one.name for one in tools if "story" not in one.input_schema["properties"]] == [
        "stories"
    ]


def test_search_is_the_librarys_and_is_paged(graph, assistant):
    ids, offset = [], 0
    while offset is not None:
        page = assistant.call("search", words="ferry", limit=7, offset=offset)
        assert all(one["source"] and one["published"] and one["url"] for one in page["results"])
        ids, offset = ids + [one["id"] for one in page["results"]], page.get("next_offset")
    assert len(ids) > 14 and ids == [one.id for one in graph.search(STORY, "ferry", limit=99)]
    assert assistant.call("search", words="bell")["results"][0]["text"] == ODD
    assert "Nothing has all the words" in assistant.call("search", words="bell arrested")["note"]
    chosen = assistant.call("search", person="Okafor", outlet="Quay Post", end="2022-05-05")
    assert [one["text"][:24] for one in chosen["results"]] == ["Prosecutor Daniel Okafor"]


def test_each_reading_tool_gives_passages_that_can_be_cited(graph, assistant):
    events = assistant.call("events")["results"]
    assert {SINKING, RESIGNATION} == {one["date"] for one in events if one.get("day_has_entry")}
    [main, *_] = assistant.call("events", day="2022-05-05")["results"]
    assert "arrest" in main["evidence"][0]["text"]
    article = assistant.call("article", id=main["evidence"][0]["id"])
    assert " ".join(one["text"] for one in article["results"][1:]) == EARLY[2]["text"]
    said = assistant.call("person", words="Helen Marsh", said=True)["results"]
    assert [one["text"][:8] for one in said] == ['"We will']
    tolls = assistant.call("figures", words="killed")["results"]
    assert [(one["value"], one.get("revises")) for one in tolls] == [(140, None), (120, 140)]
    assert [one["value"] for one in assistant.call("figures")["results"]] == [120]
    assert "Helen Marsh" in [one["name"] for one in assistant.call("people")["results"]]
    assert not assistant.ask("call_tool", "people", {}).is_error  # the server has one story
    assert assistant.call("discover")["results"] == []
    assert len(assistant.call("check")["results"]) == len(graph.check(STORY))
    printed = [w for entry in assistant.call("timeline")["results"] for w in entry["words"]]
    evidence = [passage for one in events for passage in one["evidence"]]
    for one in (*evidence, *article["results"], *said, *tolls, *printed):
        assert graph.article(STORY, one["id"], "main").quoted


def test_a_proposal_is_checked_and_waits(graph, assistant):
    before = graph.show(STORY)
    cites = [assistant.call("search", words="Marsh resigned")["results"][0]["id"]]
    made = assistant.call("propose", day=RESIGNATION, text="Marsh, 61, resigns.", cites=cites)
    assert made["findings"][0]["kind"] == "unsupported" and "61" in made["findings"][0]["message"]
    assert graph.show(STORY) == before
    assert assistant.call("timeline")["waiting_proposals"][0]["text"] == "Marsh, 61, resigns."
    assert not graph.changes(STORY, dismiss=[made["id"]]).proposed


def test_no_result_has_desk_notes_or_another_story(assistant):
    [query] = [one for one in assistant.ask("list_tools").tools if one.name == "query"]
    lines = query.input_schema["properties"]["query"]["description"].splitlines()
    results = [assistant.call("query", query=line.partition(":")[0]) for line in lines]
    assert sum(bool(one["results"]) for one in results) > 10
    results += [assistant.call(tool) for tool in ("timeline", "events", "check")]
    results.append(assistant.ask("call_tool", "stories", {}).structured_content["results"])
    assert SECRET not in str(results) and OTHER not in str(results)
    for tool, arguments in {"search": {}, "query": {"query": "timeline"}}.items():
        assert f"Use story='{STORY}'" in assistant.error(tool, story=OTHER, **arguments)
    assert "Use one of" in assistant.error("query", query="MATCH (n) RETURN n")


def test_errors_say_what_to_try(assistant):
    assert "Saved timelines: main" in assistant.error("timeline", name="draft")
    assert "has no `day`. It takes: story, words, start" in assistant.error("search", day=SINKING)
    assert "Write it as 2011-02-11" in assistant.error("search", start="last week")
    assert "`search` gives the ids" in assistant.error("propose", day=SINKING, text="It sank.")
    assert "`timeline` lists" in assistant.error("propose", day="1999", remove=True, reason="Old")


def test_the_prompts_name_only_tools_that_exist(assistant):
    tools = {one.name for one in assistant.ask("list_tools").tools}
    for prompt in assistant.ask("list_prompts").prompts:
        needed = {one.name: STORY for one in prompt.arguments if one.required}
        text = assistant.ask("get_prompt", prompt.name, needed).messages[0].content.text
        others = {"day", "date", "published", "unsupported", "superseded", "wrong-day"}
        assert STORY in text and set() < {*text.split("`")[1::2]} - others <= tools


def test_nothing_but_the_protocol_reaches_standard_output(assistant):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}}
    messages = [
        {
            "id": 1,
            "method": "initialize",
            "params": hello | {"clientInfo": {"name": "", "version": ""}},
        },
        {"method": "notifications/initialized"},
        {
            "id": 2,
            "method": "tools/call",
            "params": {"name": "events", "arguments": {"story": "x"}},
        },
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "mcp", "--story", "x"], **pipes) as server:
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0"} | message), file=server.stdin, flush=True)
        answers = [json.loads(server.stdout.readline()) for _ in range(2)]
        assert (server.communicate()[0], server.returncode) == ("", 0)
    refusal = answers[1]["result"]["content"][0]["text"]
    assert "Ask the user to load it" in refusal and OTHER not in refusal
