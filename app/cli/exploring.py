"""Commands that look into the graph."""

import json
import re
from contextlib import suppress
from dataclasses import asdict
from importlib.util import find_spec
from typing import Annotated, Any

from typer import Argument, Option

from tlgraph.cli.console import open_in_browser, opened, tell
from tlgraph.cli.options import RowFormat, Story, pairs
from tlgraph.cypher import named_queries
from tlgraph.graph.model.errors import InputError
from tlgraph.output.safety import safe_text

_ALWAYS_TEXT = ("story", "name", "words", "id")
_LISTED_KEYWORDS = 5


def search(
    story: Story,
    words: Annotated[
        list[str] | None, Argument(help='Words, a question, or "a phrase" in double quotes.')
    ] = None,
    start: Annotated[
        str | None, Option("--from", metavar="DAY", help="Only what tells of this day or later.")
    ] = None,
    end: Annotated[
        str | None, Option("--to", metavar="DAY", help="Only what tells of this day or earlier.")
    ] = None,
    outlet: Annotated[str | None, Option(metavar="NAME", help="Only from this outlet.")] = None,
    person: Annotated[
        str | None, Option(metavar="NAME", help="Only what names this person or organisation.")
    ] = None,
    limit: Annotated[int, Option(metavar="N", help="The most results.")] = 50,
    format: RowFormat = "table",
) -> None:
    """Find sentences, headlines and captions, with ids for --pin and --cite.

    Example: tlgraph search --story egypt port said --from 2012-01-01
    """
    from tlgraph.output.labels import partial_note
    from tlgraph.output.rows import print_rows

    typed = " ".join(words or ())
    with opened() as graph:
        results = graph.search(
            story, typed, start=start, end=end, outlet=outlet, person=person, limit=limit
        )
    rows = [asdict(result) for result in results]
    if format == "table":
        rows = [
            {"id": r.id, "date": str(r.period), "source": r.source, "text": r.text} for r in results
        ]
    print_rows(rows, format)
    if note := partial_note([result.partial for result in results]):
        tell(note)
    if len(rows) == limit:
        tell(f"Those are the first {limit:,}; --limit shows more.")


def query(
    cypher: Annotated[str | None, Argument(help="Cypher, or the name of a query.")] = None,
    param: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE", help="A parameter: JSON, or else text.")
    ] = None,
    story: Annotated[
        str | None, Option(metavar="NAME", help="The same as --param story=NAME.")
    ] = None,
    format: RowFormat = "table",
    write: Annotated[bool, Option("--write", help="Allow the query to write.")] = False,
    list_them: Annotated[
        bool, Option("--list", help="List the named queries, or print the one named.")
    ] = False,
) -> None:
    """Run Cypher, read-only unless --write.

    Example: tlgraph query top-days --param story=egypt
    """
    from tlgraph.output.rows import print_rows

    named = named_queries()
    if list_them and cypher in named:
        print(named[cypher], end="")
    elif list_them:
        print_rows([_listing(name, text) for name, text in named.items()], format)
    elif not cypher or not cypher.strip():
        raise InputError("Give a Cypher statement or a query's name; --list shows the names.")
    else:
        parameters = {key: _value(key, text) for key, text in pairs(param, "--param").items()}
        parameters |= {"story": story} if story else {}
        with opened() as graph:
            rows = graph.query(cypher, parameters, write=write)
        if rows or format == "json" or not write:  # a write has told its counts instead
            print_rows(rows, format)


def stories(format: RowFormat = "table") -> None:
    """List the stories.

    Example: tlgraph stories --format json
    """
    from tlgraph.output.rows import print_rows

    with opened() as graph:
        rows = [asdict(story) for story in graph.stories()]
    if format == "table":
        for row in rows:
            row["keywords"] = ", ".join(row["keywords"][:_LISTED_KEYWORDS])
            row["timelines"] = ", ".join(row["timelines"])
    print_rows(rows, format)


def mcp(
    story: Annotated[
        str | None, Option(metavar="NAME", help="Let the assistant see only this story.")
    ] = None,
) -> None:
    """Serve an assistant over the Model Context Protocol, on standard input and output.

    The passages that it reads go to its provider.

    Example: tlgraph mcp --story egypt
    """
    if find_spec("mcp") is None:
        raise InputError("This needs the mcp extra: pip install 'PATH_TO_THE_CLONE[mcp]'")
    from tlgraph.mcp.server import serve

    with opened(quiet=True) as graph, suppress(KeyboardInterrupt):
        serve(graph, story)


def browser(
    story: Annotated[
        str | None, Option(metavar="NAME", help="Have this story's timeline ready to run.")
    ] = None,
    name: Annotated[
        str | None, Option(metavar="TIMELINE", help="Which of its timelines.  [default: main]")
    ] = None,
    open_it: Annotated[bool, Option("--open/--no-open", help="Open a web browser.")] = True,
) -> None:
    """Open Neo4j Browser on the graph.

    Example: tlgraph browser --story egypt
    """
    with opened() as graph:
        visit = graph.browser(story, name)
    for line in visit.directions():
        print(safe_text(line))
    if open_it and visit.password:
        open_in_browser(visit.url)


def _listing(name: str, text: str) -> dict[str, str]:
    parameters = dict.fromkeys(re.findall(r"\$(\w+)", text))
    summary = text.splitlines()[0].removeprefix("// ")
    return {"name": name, "parameters": ", ".join(parameters), "shows": summary}


def _value(key: str, text: str) -> Any:
    """Read a parameter as JSON, unless it is a name: a story may well be called 2011."""
    try:
        return text if key in _ALWAYS_TEXT else json.loads(text, parse_constant=str)
    except ValueError:
        return text
