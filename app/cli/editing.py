"""Commands for an editor's own work on a timeline."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tlgraph.arguments import as_entry
from tlgraph.cli import console
from tlgraph.cli.console import open_in_browser, opened
from tlgraph.cli.options import Story, TableOrJson, TimelineName
from tlgraph.output import formats
from tlgraph.output.safety import safe_text


def edit(
    story: Annotated[str | None, Option(metavar="NAME", help="Open this story.")] = None,
    name: Annotated[
        str | None, Option(metavar="TIMELINE", help="Which of its timelines.  [default: main]")
    ] = None,
    port: Annotated[
        int, Option(metavar="N", help="Listen here.  [default: its usual port]", show_default=False)
    ] = 0,
    open_it: Annotated[bool, Option("--open/--no-open", help="Open a web browser.")] = True,
) -> None:
    """Load, edit and publish timelines in a web browser.

    Example: tlgraph edit --story egypt
    """
    with opened() as graph, graph.edit(story, name, port=port) as editor:
        print(editor.url, flush=True)
        console.tell("The editor is at that address, for this machine only. Ctrl+C stops it.")
        if open_it:
            open_in_browser(editor.url)
        with suppress(KeyboardInterrupt):
            editor.wait()


def entry(
    story: Story,
    day: Annotated[
        str,
        Argument(help="The entry's day, month, year or id. It is added or put back if need be."),
    ],
    name: TimelineName = "main",
    text: Annotated[
        str | None, Option(help="Your own words; the sentences stay as citations.")
    ] = None,
    sentence: Annotated[
        str | None, Option(metavar="ID", help="Let --text reword this sentence alone.")
    ] = None,
    headline: Annotated[str | None, Option(help="Your own headline, or '' for none.")] = None,
    note: Annotated[
        str | None, Option(help="Reword or write its note for readers, or '' for none.")
    ] = None,
    desk_notes: Annotated[
        str | None, Option(help="Private notes, for the fact-check sheet; '' for none.")
    ] = None,
    cite: Annotated[
        list[str] | None,
        Option(metavar="ID|URL", help="What --text rests on; without it, all that is shown."),
    ] = None,
    add: Annotated[
        list[str] | None, Option(metavar="ID|URL", help="Show or cite this as well.")
    ] = None,
    cut: Annotated[
        list[str] | None, Option(metavar="ID|URL", help="Take this out, with no filler.")
    ] = None,
    tell: Annotated[
        str | None, Option(metavar="ID", help="Draft it again, on this item's event.")
    ] = None,
    until: Annotated[
        str | None, Option(metavar="DAY", help="Its last day, or '' for a single day.")
    ] = None,
    move: Annotated[
        str | None, Option(metavar="DAY", help="Move it to this day, month or year.")
    ] = None,
    replace: Annotated[
        bool, Option("--replace", help="Let --move replace that day's entry.")
    ] = False,
    image: Annotated[Path | None, Option(metavar="FILE", help="Your own photo.")] = None,
    caption: Annotated[str | None, Option(help="The photo's caption.")] = None,
    credit: Annotated[str | None, Option(help="The photo's credit.")] = None,
    alt: Annotated[str | None, Option(help="The photo's description for screen readers.")] = None,
    approve: Annotated[
        bool | None, Option("--approve/--unapprove", help="Mark it as checked, and keep it.")
    ] = None,
    remove: Annotated[bool, Option("--remove", help="Take it out, and keep it out.")] = False,
    reset: Annotated[bool, Option("--reset", help="Go back to ranking's draft.")] = False,
    format: TableOrJson = "table",
) -> None:
    """Reword, add, move, approve or remove one entry. Ranking then leaves it alone.

    Example: tlgraph entry --story egypt 2011-02-11 --text 'Mubarak resigns.' --approve
    """
    edit = {key: value for key, value in locals().items() if value is not None and key != "format"}
    with opened() as graph:
        timeline = graph.entry(**edit)
    which = as_entry(move or day)
    own = next((entry for entry in timeline.entries if which in (entry.period, entry.id)), None)
    if format == "json":
        print(formats.render(timeline, format), end="")
    elif own:
        from tlgraph.output.terminal import print_entry

        print_entry(own, timeline)
    else:
        print(safe_text(f"'{name}' now has no entry for {which}"))


def undo(
    story: Story,
    name: TimelineName = "main",
    redo: Annotated[bool, Option("--redo", help="Make an undone change again.")] = False,
    load: Annotated[
        bool, Option("--load", help="Take back the story's latest load, --replace or update.")
    ] = False,
) -> None:
    """Undo a timeline's latest edit or ranking, or the story's latest load.

    Example: tlgraph undo --story egypt
    """
    with opened() as graph:
        label = graph.undo(story, name, redo=redo, load=load)
    print(safe_text(f"{'Redid' if redo else 'Undid'}: {label}"))
