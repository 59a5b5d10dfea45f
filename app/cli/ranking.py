"""Commands that make, show and explain timelines."""

import sys
from typing import Annotated

from typer import Argument, Option

from tlgraph.cli.console import opened
from tlgraph.cli.destination import Destination, Output
from tlgraph.cli.options import (
    MODEL,
    SCOPE,
    Story,
    TableOrJson,
    TimelineName,
    takes_rank_options,
)
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.serialize import plain
from tlgraph.output.formats import TIMELINE_FORMATS
from tlgraph.output.safety import safe_json

Format = Annotated[str | None, Option(help=f"{', '.join(TIMELINE_FORMATS)}.")]
Open = Annotated[bool, Option("--open", help="Open the output; without one, timeline.html.")]


@takes_rank_options([*SCOPE, *MODEL])
def rank(
    story: Story,
    options: RankOptions,
    name: TimelineName = "main",
    format: Format = None,
    output: Output = None,
    open_it: Open = False,
    pin: Annotated[
        list[str] | None, Option(metavar="DAY|ID", help="Force a day or an item in.")
    ] = None,
    drop: Annotated[
        list[str] | None, Option(metavar="DAY|ID", help="Force a day or an item out.")
    ] = None,
    unpin: Annotated[
        list[str] | None, Option(metavar="DAY|ID", help="Forget one pin or drop.")
    ] = None,
    clear: Annotated[bool, Option("--clear", help="Forget every pin and drop.")] = False,
    title: Annotated[str | None, Option(help="The timeline's title. It stays.")] = None,
    intro: Annotated[str | None, Option(help="Its introduction. It stays.")] = None,
) -> None:
    """Rank a story, save its timeline and show it.

    Example: tlgraph rank --story egypt --dates 10 --output timeline.html
    """
    destination = Destination(format, output, TIMELINE_FORMATS, open_it)
    with opened() as graph:
        timeline = graph.rank(
            story,
            options,
            name=name,
            pin=pin or (),
            drop=drop or (),
            unpin=unpin or (),
            clear=clear,
            title=title,
            intro=intro,
        )
    destination.send(timeline)


def show(
    story: Story,
    name: TimelineName = "main",
    format: Format = None,
    output: Output = None,
    open_it: Open = False,
) -> None:
    """Show a saved timeline without ranking again.

    Example: tlgraph show --story egypt --output timeline.csv
    """
    destination = Destination(format, output, TIMELINE_FORMATS, open_it)
    with opened() as graph:
        timeline = graph.show(story, name)
    destination.send(timeline)


def explain(
    story: Story,
    day: Annotated[str, Argument(help="Any day, chosen or not.")],
    name: TimelineName = "main",
    format: TableOrJson = "table",
) -> None:
    """Say why a day is, or is not, in a timeline.

    Example: tlgraph explain --story egypt 2011-02-11
    """
    from tlgraph.output.explanation import explanation_text

    with opened() as graph:
        explanation = graph.explain(story, day, name)
    sys.stdout.write(
        safe_json(plain(explanation)) if format == "json" else explanation_text(explanation)
    )
