"""Commands that follow a running story."""

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from tlgraph.cli.console import opened, tell
from tlgraph.cli.loading import print_report
from tlgraph.cli.options import RowFormat, Story, TimelineName, flag, format_option
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.problems import Problem, Remedy
from tlgraph.graph.model.serialize import plain
from tlgraph.output.safety import safe_json, safe_text

if TYPE_CHECKING:
    from tlgraph.graph.model.sources import Source
    from tlgraph.updating import UpdateReport


def update(
    story: Annotated[
        str | None, Option(metavar="NAME", help="Only this story.  [default: every story]")
    ] = None,
    list_them: Annotated[bool, Option("--list", help="List the sources.")] = False,
    every: Annotated[
        bool, Option("--all", help="With --list, also those that are not followed.")
    ] = False,
    forget: Annotated[
        list[str] | None, Option(metavar="SOURCE", help="Forget a path, address or listed id.")
    ] = None,
    format: RowFormat = "table",
) -> None:
    """Read a story's files and feeds again, and update its timelines. Quiet if nothing is new.

    Example: tlgraph update --story egypt
    """
    if forget and story is None:
        raise InputError("A source is forgotten by one story.", Remedy("Add {}.", "story", "NAME"))
    if every and not list_them:
        raise InputError("Only a listing takes every source.", Remedy("Add {}.", "list"))
    with opened(quiet=True) as graph:
        for source in forget or ():
            for gone in graph.forget(str(story), source):
                print(safe_text(f"Forgot {gone.location}"))
        if list_them:
            from tlgraph.output.rows import print_rows

            print_rows([*map(_listing, graph.sources(story, all=every))], format)
        reports = [] if forget or list_them else graph.update(story)
    for report in reports:
        _print_update(report, asked_for=story == report.story)
    if not all(report.succeeded for report in reports):
        raise Exit(1)


def outlets(
    story: Story,
    names: Annotated[list[str] | None, Argument(help="The outlets to rename or merge.")] = None,
    new_name: Annotated[
        str | None, Option("--as", metavar="NAME", help="Their new name; '' takes yours back.")
    ] = None,
    format: RowFormat = "table",
) -> None:
    """List a story's outlets, or rename and merge some.

    Example: tlgraph outlets --story egypt "Nile Post" nilepost.example --as "The Nile Post"
    """
    from tlgraph.output.rows import print_rows

    if names and new_name is None:
        raise InputError("Give those outlets a name with --as.")
    with opened() as graph:
        if new_name is not None:
            graph.rename_outlets(story, names or (), new_name)
        counts, spellings = graph.outlets(story), graph.outlet_spellings(story)
    rows = [
        {
            "name": name,
            "articles": count,
            "spellings": "; ".join(spellings[name]) if format != "json" else spellings[name],
        }
        for name, count in counts.items()
    ]
    print_rows(rows, format)


def off_topic(
    story: Story,
    take_back: Annotated[
        list[str] | None, Option(metavar="ARTICLE", help="Let this id or URL count in drafts.")
    ] = None,
    set_aside: Annotated[
        list[str] | None, Option(metavar="ARTICLE", help="Keep this id or URL out of drafts.")
    ] = None,
    format: RowFormat = "table",
) -> None:
    """List the articles that drafts pass over, take some back, or set others aside.

    Example: tlgraph off-topic --story egypt
    """
    from tlgraph.output.labels import counted
    from tlgraph.output.rows import print_rows

    if both := set(take_back or ()).intersection(set_aside or ()):
        raise InputError(f"{min(both)} is both taken back and set aside. Choose one.")
    with opened() as graph:
        # Each is said when it is done, since the other may yet be refused.
        if take_back:
            graph.take_back(story, take_back)
            tell(f"Took back {counted(len(take_back), 'article')}.")
        if set_aside:
            graph.set_aside(story, set_aside)
            tell(f"Set aside {counted(len(set_aside), 'article')}.")
        print_rows([*map(plain, graph.off_topic(story))], format)
    if take_back or set_aside:
        tell(Problem("Saved timelines stay as they are.", Remedy("{} drafts anew.", verb="rank")))


def _listing(one: "Source") -> dict[str, object]:
    options = " ".join(flag(name, value) for name, value in one.options.items())
    known = {"story": one.story, "id": one.id, "source": one.location}
    read_at = one.read_at and one.read_at.isoformat()
    state = {"followed": one.is_followed, "read": read_at, "problem": one.problem}
    return {
        **known,
        "options": options,
        "machine": one.machine,
        "kind": one.kind,
        "articles": one.articles,
        **state,
    }


def _print_update(report: "UpdateReport", asked_for: bool) -> None:
    from tlgraph.output.changes import summary

    for problem in report.problems:
        tell(f"{'warning' if report.succeeded else 'error'}: {report.story}: {problem}")
    if report.loaded.added or report.loaded.replaced:
        print_report(report.loaded, verbose=False)
    for one in report.new_stories:
        size = f"{len(one.articles):,} articles"
        print(safe_text(f"{report.story}, new story {one.id}: {one.name} ({size})"))
    for timeline in report.timelines:
        print(safe_text(f"{report.story}, timeline {timeline.name}: {summary(timeline)}"))
    if asked_for and not (report.sources_read or report.problems):
        others = f" Only another machine can read {', '.join(report.elsewhere)}." * bool(
            report.elsewhere
        )
        cause = f"warning: '{report.story}' has no source to read here.{others}"
        tell(Problem(cause, Remedy("{} adds one.", verb="load")))


def changes(
    story: Story,
    name: TimelineName = "main",
    accept: Annotated[
        list[str] | None, Option(metavar="ID", help="Keep this change, or take this offer.")
    ] = None,
    dismiss: Annotated[
        list[str] | None, Option(metavar="ID", help="Take this change back, or turn this down.")
    ] = None,
    overwrite: Annotated[
        bool, Option("--replace", help="Let an offer replace an editor's words.")
    ] = False,
    format: Annotated[str, format_option("table", "json", "markdown")] = "table",
) -> None:
    """Say what the latest rank or update changed, and list or settle what waits.

    Example: tlgraph changes --story egypt --format markdown
    """
    from tlgraph.output.changes import changes_markdown, changes_text

    writers = {"table": changes_text, "markdown": changes_markdown}
    with opened() as graph:
        found = graph.changes(
            story, name, accept=accept or (), dismiss=dismiss or (), replace=overwrite
        )
    sys.stdout.write(writers[format](found) if format in writers else safe_json(plain(found)))
