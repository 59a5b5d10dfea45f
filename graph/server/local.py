"""Start, find and stop the Neo4j server that belongs to one TLGRAPH_HOME."""

import json
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import psutil

from tlgraph.graph.model.errors import DatabaseError
from tlgraph.graph.model.problems import Problem, Remedy
from tlgraph.graph.server.disk import check_room, is_full, naming_the_disk
from tlgraph.graph.server.process import ask_to_end, has_other_clients

_POLL_SECONDS = 0.1
_REASSURE_SECONDS = 20
_LAUNCH_SECONDS = 1
_STOP_SECONDS = 120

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

    def start_current(self) -> ServerState:
        """Like `start`, but restart an idle server that has an older release's settings."""
        from tlgraph.graph.server.launch import has_settings

        state = self.start()
        if has_settings(self.folder, state.bolt_port, state.http_port):
            return state
        if has_other_clients(state.pid, state.bolt_port):
            cause = (
                "Neo4j is in use and has an older release's settings, "
                "with which Browser may contact other hosts."
            )
            again = Remedy("Close the editor and Browser's tabs, and run {} again.", verb="browser")
            log.warning(Problem(cause, again))
            return state
        log.info("Restarting Neo4j, which has an older release's settings")
        self.stop()
        return self.start()

    def stop(self) -> bool:
        """Shut the server down cleanly. False if it was not running."""
        if not self.folder.is_dir():
            return False
        with self._turn():
            state = self.status()
            if state is None:
                return False
            with suppress(OSError):  # a full disk must not keep the server from stopping
                self._record(replace(state, ready=False))
            self._end(state.pid)
            return True

    def restart(self, failed: ServerState) -> ServerState:
        """Replace a server that a failed write has halted, unless another command already has."""
        with self._turn():
            if self.status() == failed:
                check_room(self.folder)
                log.info("Neo4j halted after a failed write to disk, and needs a restart")
                self._record(replace(failed, ready=False))
                self._kill(failed.pid)  # it can save nothing more, and a clean stop is slow
        return self.start()

    def _launch(self) -> ServerState:
        from tlgraph.graph.server import launch

        check_room(self.folder)
        self._end_unrecorded()
        jars = launch.class_path()
        log.info("Starting the local Neo4j server")
        last = self._recorded()
        ports = launch.free_ports((last.bolt_port, last.http_port) if last else (0, 0))
        launch.write_settings(self.folder, *ports)
        # Neo4j keeps its password with its data, and without any falls back on a well-known one.
        if not (self.password_file.exists() and (self.folder / "data").is_dir()):
            launch.set_first_password(self.folder, jars, self.password_file)
        state = ServerState(launch.spawn(self.folder, jars, self._console), ports[0], ports[1])
        self._record(state)
        return state

    def _await(self, state: ServerState) -> ServerState:
        """Wait on the process, not on a clock: recovery after a crash can take minutes."""
        reassured = time.monotonic()
        while self._is_server(state.pid) or self._becomes_server(state.pid):
            console = self._console.read_text(errors="replace")
            if " Started." in console and " shutdown initiated" not in console:
                log.info("Neo4j stays running and holds 1 GB or more; `tlgraph db stop` ends it")
                return self._record(replace(state, ready=True))
            if time.monotonic() - reassured > _REASSURE_SECONDS:
                log.info("Neo4j is still starting")
                reassured = time.monotonic()
            time.sleep(_POLL_SECONDS)
        if " Started." in self._console.read_text(errors="replace"):
            return self._await(self._launch())  # it was an earlier server, still shutting down
        check_room(self.folder)
        raise DatabaseError(f"The local Neo4j server did not start. {self._console} says why.")

    def _end_unrecorded(self) -> None:
        """A command killed just as it launched a server leaves one that holds the data's lock."""
        for pid in filter(self._is_server, psutil.pids()):
            self._end(pid)

    def _end(self, pid: int) -> None:
        """Stop a server, cleanly if it can. On a full disk Neo4j never finishes stopping."""
        ask_to_end(pid)
        deadline = time.monotonic() + _STOP_SECONDS
        while self._is_server(pid):
            if is_full(self.folder) or time.monotonic() > deadline:
                self._kill(pid)
            time.sleep(_POLL_SECONDS)

    def _kill(self, pid: int) -> None:
        """Nothing committed is lost: the next start replays it from the log."""
        with suppress(psutil.NoSuchProcess):
            psutil.Process(pid).kill()
        while self._is_server(pid):
            time.sleep(_POLL_SECONDS)

    def _becomes_server(self, pid: int) -> bool:
        """A process that has only just been launched shows no command line for a moment."""
        time.sleep(_LAUNCH_SECONDS)
        return self._is_server(pid)

    def _is_server(self, pid: int) -> bool:
        """A recorded process id may since belong to another program."""
        try:
            return f"@{self.folder / 'server.args'}" in psutil.Process(pid).cmdline()
        except psutil.Error:
            return False

    @contextmanager
    def _turn(self) -> Iterator[None]:
        from filelock import FileLock

        with naming_the_disk(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            with FileLock(self.folder / "start.lock"):
                yield

    def _recorded(self) -> ServerState | None:
        try:
            return ServerState(**json.loads(self._state_file.read_text()))
        except (FileNotFoundError, ValueError):
            return None

    def _record(self, state: ServerState) -> ServerState:
        from tlgraph.graph.files import write_private

        write_private(self._state_file, json.dumps(asdict(state)).encode())
        return state
