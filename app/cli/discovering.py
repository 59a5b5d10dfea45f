"""The command that finds the stories in a mixed archive."""

from dataclasses import asdict
from typing import Annotated

from typer import Option

from tlgraph.cli.console import opened, tell
from tlgraph.cli.loading import print_report
from tlgraph.cli.options import RowFormat, Story
from tlgraph.graph.model.errors import InputError


def discover(
    story: Story,
    take: Annotated[
        str | None, Option(metavar="ID", help="Make this a story of its own, named by --as.")
    ] = None,
    rename: Annotated[
        str | None, Option(metavar="ID", help="Give this the name in --as; '' takes it back.")
    ] = None,
    name: Annotated[
        str | None, Option("--as", metavar="NAME", help="The name for --take or --rename.")
    ] = None,
    join: Annotated[
        list[str] | None, Option(metavar="ID", help="Make these stories one; give two or more.")
    ] = None,
    move: Annotated[
        list[str] | None, Option(metavar="ARTICLE", help="Move this id or URL, as --into says.")
    ] = None,
    into: Annotated[
        str | None, Option(metavar="ID", help="The story for --move, or '' for none.")
    ] = None,
    format: RowFormat = "table",
) -> None:
    """List the stories in a mixed archive, or a story's threads, or take one out.

    Example: tlgraph discover --story egypt
    """
    from tlgraph.output.reports import discovered_rows, no_groups
    from tlgraph.output.rows import print_rows

    if sum(map(bool, (take, rename, join, move))) > 1:
        raise InputError("Give only one of --take, --rename, --join and --move.")
    if bool(take or rename) != (name is not None):
        raise InputError("--as goes with --take or --rename, and each of those needs it.")
    if bool(move) != (into is not None):
        raise InputError("--move and --into go together.")
    with opened() as graph:
        if take:
            print_report(graph.take(story, take, name or ""), verbose=False)
            return
        if rename:
            graph.rename_discovered(story, rename, name or "")
        elif join:
            graph.join_discovered(story, join)
        elif move:
            graph.move_articles(story, move, into)
        found = graph.discover(story)
        if not found:
            tell(no_groups(next(one for one in graph.stories() if one.name == story)))
    if format == "json":
        print_rows([*map(asdict, found)], format)
    elif found:
        print_rows(discovered_rows(found, is_table=format == "table"), format)
