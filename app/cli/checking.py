"""Commands about who is named, how figures changed, and what to check before printing."""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from tlgraph.cli.console import opened, tell
from tlgraph.cli.destination import Destination, Output
from tlgraph.cli.options import RowFormat, Story, TimelineName
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.findings import CHECK_LIMITS
from tlgraph.output.formats import SHEET_FORMATS
from tlgraph.output.safety import safe_text


def people(
    story: Story,
    words: Annotated[
        list[str] | None, Argument(help="A name. With --as, one or more, each in quotes.")
    ] = None,
    new_name: Annotated[
        str | None,
        Option("--as", metavar="NAME", help="Rename or merge them; '' takes that back."),
    ] = None,
    split: Annotated[
        str | None, Option(metavar="ALIAS", help="This alias of theirs means somebody else.")
    ] = None,
    limit: Annotated[int, Option(metavar="N", help="The most people.")] = 100,
    per_day: Annotated[
        int, Option(metavar="N", help="The most things done, and said, for a day.")
    ] = 3,
    format: RowFormat = "table",
) -> None:
    """List the people and organisations, or what one of them did and said.

    Example: tlgraph people --story egypt Mubarak
    """
    from tlgraph.output.reports import people_rows, person_lines
    from tlgraph.output.rows import print_rows
    from tlgraph.output.terminal import print_lines

    name = " ".join(words or ())
    if not name and (split is not None or new_name is not None):
        raise InputError("Name the person or organisation to change.")
    with opened() as graph:
        if split is not None:
            graph.split_person(story, name, split, new_name)
        elif new_name is not None:
            graph.rename_people(story, words or (), new_name)
        name = name if split is None and new_name is None else ""
        found = graph.people(story, name, limit=limit, per_day=per_day)
    if format == "table" and name:
        print_lines(person_lines(found[0]))
        if others := ", ".join(one.name for one in found[1:]):
            tell(f"Others of that name: {others}.")
    else:
        print_rows([*map(asdict, found)] if format == "json" else people_rows(found), format)
    if len(found) == limit:
        tell(f"Those are the first {limit:,}; --limit shows more.")


def figures(
    story: Story,
    words: Annotated[list[str] | None, Argument(help="What is counted, such as: killed")] = None,
    format: RowFormat = "table",
) -> None:
    """List the counts that a story follows, or plot one over time.

    Example: tlgraph figures --story ferry killed
    """
    from tlgraph.output.reports import point_rows, quantity_rows
    from tlgraph.output.rows import print_rows

    with opened() as graph:
        found = graph.figures(story, " ".join(words or ()))
    if format == "json":
        print_rows([*map(asdict, found)], format)
    elif format == "csv":
        print_rows([{"name": one.name} | asdict(p) for one in found for p in one.points], format)
    elif not found:
        tell(
            f"'{story}' follows no {'such ' * bool(words)}count. `tlgraph search` finds any words."
        )
    elif words:
        print(safe_text(found[0].name))
        print_rows(point_rows(found[0]))
        if found[1:]:
            print("\nOther matches")
            print_rows(quantity_rows(found[1:]))
    else:
        print_rows(quantity_rows(found))


def check(
    story: Story,
    name: TimelineName = "main",
    format: Annotated[str | None, Option(help=f"{', '.join(SHEET_FORMATS)}.")] = None,
    output: Output = None,
) -> None:
    """List what a fact-checker should look at in a timeline, or write the whole sheet.

    It compares wording with the archive, and cannot tell what is true.

    Example: tlgraph check --story egypt --output sheet.docx
    """
    destination = Destination(format, output, SHEET_FORMATS)
    with opened() as graph:
        sheet = graph.check_sheet(story, name)
    destination.send(sheet)
    if destination.format == "json":  # The others say it themselves.
        tell(CHECK_LIMITS)
