"""Commands for the local Neo4j server."""

from typing import TYPE_CHECKING

import typer

from tlgraph.cli.console import opened, tell
from tlgraph.graph.model.errors import DatabaseError
from tlgraph.graph.server.home import default_home
from tlgraph.output.safety import safe_text

if TYPE_CHECKING:
    from tlgraph.graph.server.local import LocalServer, ServerState

app = typer.Typer(
    help="Start, stop or check the local Neo4j server.",
    epilog="Example: tlgraph db status",
    no_args_is_help=True,
)


@app.command()
def start() -> None:
    """Start the local server. Other commands do so when they need it.

    Example: tlgraph db start
    """
    from tlgraph.graph.store.connection import configured_uri, connect

    if configured_uri():
        tell("NEO4J_URI is set, so there is no local server to start")
    else:
        connect(default_home()).driver.close()
    status()


@app.command()
def stop() -> None:
    """Stop the local server. Its data stays.

    Example: tlgraph db stop
    """
    from tlgraph.graph.server.local import LocalServer

    stopped = LocalServer(default_home()).stop()
    print("The local Neo4j server " + ("has stopped." if stopped else "was not running."))


@app.command()
def status() -> None:
    """Say which server is in use, and whether it runs.

    Example: tlgraph db status
    """
    from tlgraph.graph.server.local import LocalServer
    from tlgraph.graph.store.connection import configured_uri

    if uri := configured_uri():
        with opened() as graph:
            count = len(graph.stories())
        print(f"Neo4j at {uri} (from NEO4J_URI) is running, with {count} stories.")
        return
    server = LocalServer(default_home())
    if state := server.status():
        print(safe_text(f"The local Neo4j server {_condition(server, state)}"))
        print(f"Address:   {state.uri}\nBrowser:   {state.browser_url}\nProcess:   {state.pid}")
        print(safe_text(f"Sign in:   as neo4j, with the password in {server.password_file}"))
    else:
        print("The local Neo4j server is stopped.")
    print(safe_text(f"Data:      {server.folder}"))


def _condition(server: "LocalServer", state: "ServerState") -> str:
    """Say whether a server whose process is alive can be used."""
    from tlgraph.graph.server.disk import DiskError
    from tlgraph.graph.store.connection import connect_to_local

    if not state.ready:
        return "is starting or stopping."
    try:
        connect_to_local(server, state).driver.close()
    except DiskError:
        return (
            f"has halted: it could not write to the disk that holds {server.folder}. "
            "Once there is room, the next command restarts it."
        )
    except DatabaseError as error:
        return f"is up, but cannot be used. {error}"
    return "is running."
