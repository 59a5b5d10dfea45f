"""Starting, finding and stopping the Neo4j server that belongs to one TLGRAPH_HOME."""

import json
import logging
import time
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import psutil

from tlgraph.graph.model.errors import DatabaseError

_POLL_SECONDS = 0.1
_REASSURE_SECONDS = 20

log = logging.getLogger("tlgraph")


@dataclass(frozen=True)
class ServerState:
    pid: int
    bolt_port: int
    http_port: int
    ready: bool = False

    @property
    def uri(self) -> str:
        return f"bolt://127.0.0.1:{self.bolt_port}"

    @property
    def browser_url(self) -> str:
        return f"http://127.0.0.1:{self.http_port}/browser/"


class LocalServer:
    def __init__(self, home: Path) -> None:
        self.folder = home / "neo4j"
        self.password_file = self.folder / "password"
        self._state_file = self.folder / "server.json"
        self._console = self.folder / "console.log"

    @property
    def password(self) -> str:
        return self.password_file.read_text().strip()

    def status(self) -> ServerState | None:
        """The running server, if there is one."""
        state = self._recorded()
        return state if state and self._is_server(state.pid) else None

    def start(self) -> ServerState:
        """The running server, started first if need be."""
        state = self.status()
        if state and state.ready:
            return state
        with self._turn():
            state = self.status() or self._launch()
            return state if state.ready else self._await(state)

    def stop(self) -> bool:
        """Shut the server down cleanly. False if it was not running."""
        if not self.folder.is_dir():
            return False
        with self._turn():
            state = self.status()
            if state is None:
                return False
            self._record(replace(state, ready=False))
            with suppress(psutil.NoSuchProcess):
                psutil.Process(state.pid).terminate()
            while self._is_server(state.pid):
                time.sleep(_POLL_SECONDS)
            return True

    def _launch(self) -> ServerState:
        from tlgraph.graph.server import launch

        self._end_unrecorded()
        jars = launch.class_path()
        log.info("Starting the local Neo4j server")
        last = self._recorded()
        ports = launch.free_ports((last.bolt_port, last.http_port) if last else (0, 0))
        launch.write_settings(self.folder, *ports)
        if not self.password_file.exists():
            launch.set_first_password(self.folder, jars, self.password_file)
        state = ServerState(launch.spawn(self.folder, jars, self._console), ports[0], ports[1])
        self._record(state)
        return state

    def _await(self, state: ServerState) -> ServerState:
        """Wait on the process, not on a clock: recovery after a crash can take minutes."""
        reassured = time.monotonic()
        while self._is_server(state.pid):
            console = self._console.read_text(errors="replace")
            if " Started." in console and " shutdown initiated" not in console:
                log.info("Neo4j stays running and holds 1 GB or more; `tlgraph db stop` ends it")
                return self._record(replace(state, ready=True))
            if time.monotonic() - reassured > _REASSURE_SECONDS:
                log.info("Neo4j is still starting; after a crash it first replays its log")
                reassured = time.monotonic()
            time.sleep(_POLL_SECONDS)
        if " Started." in self._console.read_text(errors="replace"):
            return self._await(self._launch())  # it was an earlier server, still shutting down
        raise DatabaseError(f"The local Neo4j server did not start. {self._console} says why.")

    def _end_unrecorded(self) -> None:
        """A command killed just as it launched a server leaves one that holds the data's lock."""
        for pid in filter(self._is_server, psutil.pids()):
            with suppress(psutil.NoSuchProcess):
                psutil.Process(pid).terminate()
            while self._is_server(pid):
                time.sleep(_POLL_SECONDS)

    def _is_server(self, pid: int) -> bool:
        """A recorded process id may since belong to another program."""
        try:
            return f"@{self.folder / 'server.args'}" in psutil.Process(pid).cmdline()
        except psutil.Error:
            return False

    def _turn(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        return FileLock(self.folder / "start.lock")

    def _recorded(self) -> ServerState | None:
        try:
            return ServerState(**json.loads(self._state_file.read_text()))
        except (FileNotFoundError, ValueError):
            return None

    def _record(self, state: ServerState) -> ServerState:
        from tlgraph.graph.server.launch import write_private

        write_private(self._state_file, json.dumps(asdict(state)))
        return state
