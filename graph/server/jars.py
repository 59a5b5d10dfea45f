"""Neo4j's jars: downloaded once from Maven Central and checked against pinned SHA-256 sums."""

import hashlib
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from tlgraph.graph.model.errors import DatabaseError

NEO4J_VERSION = "5.26.30"
BROWSER_VERSION = "5.24.0"
_DOWNLOAD_THREADS = 8
_ATTEMPTS = 3

log = logging.getLogger("tlgraph")


@dataclass(frozen=True)
class Jar:
    group: str
    name: str
    version: str
    classifier: str
    sha256: str

    def path_in(self, folder: Path) -> Path:
        parts = (self.group, self.name, self.version, self.classifier)
        return folder / f"{'-'.join(filter(None, parts))}.jar"

    def matches(self, path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256


def pinned_jars() -> list[Jar]:
    version = (files("tlgraph.graph.server") / "jars.txt").read_text()
    return [Jar(*line.replace(" ", ":").split(":")) for line in version.splitlines()]


def fetch_jars(jars: list[Jar], folder: Path) -> list[Path]:
    """The jars' paths, after downloading any that are missing or broken."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "download.lock"):
        missing = [jar for jar in jars if not jar.matches(jar.path_in(folder))]
        if missing:
            log.info(f"Downloading Neo4j {NEO4J_VERSION} ({len(missing)} files, needed once)")
            with ThreadPoolExecutor(_DOWNLOAD_THREADS) as pool:
                list(pool.map(lambda jar: _download(jar, folder), missing))
    return [jar.path_in(folder) for jar in jars]


def _download(jar: Jar, folder: Path) -> None:
    from jgo.maven import MavenContext

    mirror = os.environ.get("TLGRAPH_MAVEN_MIRROR")
    repositories = {"mirror": mirror.rstrip("/")} if mirror else None
    for _ in range(_ATTEMPTS):
        # jgo trusts any file that it finds, so each try gets an empty folder.
        with TemporaryDirectory(dir=folder) as scratch:
            maven = MavenContext(repo_cache=Path(scratch), remote_repos=repositories, timeout=60)
            component = maven.project(jar.group, jar.name).at_version(jar.version)
            try:
                fetched = component.artifact(classifier=jar.classifier).resolve()
            except (OSError, RuntimeError) as error:
                problem = type(error).__name__
                continue
            if jar.matches(fetched):
                fetched.replace(jar.path_in(folder))
                return
            problem = "wrong checksum"
    raise DatabaseError(
        f"Cannot download Neo4j ({jar.name}: {problem}). Check the network, set "
        "TLGRAPH_MAVEN_MIRROR to a Maven mirror, or set NEO4J_URI to use a server of your own."
    )
