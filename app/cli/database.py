"""Commands for the local Neo4j server."""

import typer

from tlgraph.cli.console import opened, tell
from tlgraph.graph.server.home import default_home
from tlgraph.output.safety import safe_text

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
    from tlgraph.graph.server.local import LocalServer
    from tlgraph.graph.store.connection import configured_uri

    if configured_uri():
        tell("NEO4J_URI is set, so there is no local server to start")
    else:
        LocalServer(default_home()).start()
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
        print(f"The local Neo4j server is {'running' if state.ready else 'starting or stopping'}.")
        print(f"Address:   {state.uri}\nBrowser:   {state.browser_url}\nProcess:   {state.pid}")
        print(safe_text(f"Sign in:   as neo4j, with the password in {server.password_file}"))
    else:
        print("The local Neo4j server is stopped.")
    print(safe_text(f"Data:      {server.folder}"))
