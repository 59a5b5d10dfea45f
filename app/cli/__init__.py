"""The command line: a thin skin on `TLGraph`."""

import atexit
import gc
import os
import sys

import typer

from tlgraph.cli import (
    checking,
    console,
    database,
    discovering,
    editing,
    evaluating,
    exploring,
    following,
    loading,
    ranking,
)
from tlgraph.cli.options import CommandWording
from tlgraph.graph.model.errors import TLGraphError
from tlgraph.graph.model.problems import use_wording

_OBJECTS_BETWEEN_COLLECTIONS = 200_000

app = typer.Typer(
    help="Illustrated, sourced timelines from thousands of news articles, on Neo4j.",
    epilog="Example: tlgraph load corpus/ && tlgraph rank --story egypt",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    editing.edit,
    loading.load,
    discovering.discover,
    ranking.rank,
    ranking.show,
    ranking.explain,
    editing.entry,
    editing.undo,
    exploring.search,
    checking.people,
    checking.figures,
    checking.check,
    following.update,
    following.changes,
    following.outlets,
    following.off_topic,
    exploring.query,
    exploring.browser,
    exploring.mcp,
    exploring.stories,
    loading.export,
    loading.rebuild,
    loading.delete,
    evaluating.evaluate,
    evaluating.train,
):
    app.command()(command)
app.add_typer(database.app, name="db")


def _tune_for_one_command() -> None:
    """Collect garbage less often, which otherwise takes a quarter of a quick command's time."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # The matrices are small or sparse; idle BLAS threads would only spin on Neo4j's core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main() -> None:
    _tune_for_one_command()
    console.set_up()
    use_wording(CommandWording())
    try:
        try:
            sys.exit(app(prog_name="tlgraph", standalone_mode=False))
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would try once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except typer.TyperException as error:
        message = error.format_message()
        if message.startswith("Usage:"):  # no command was given, and this is the help
            print(message, file=sys.stderr)
        else:
            console.tell(f"error: {message.rstrip('.')} (see --help)")
        sys.exit(2)
    except TLGraphError as error:
        console.tell(f"error: {error}")
        sys.exit(1)
    except OSError as error:
        console.tell(f"error: {error.strerror or error}: {error.filename or ''}".rstrip(": "))
        sys.exit(1)
