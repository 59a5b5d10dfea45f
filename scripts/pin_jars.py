"""Rebuild graph/server/jars.txt, the pinned class path of the local server. Needs Maven.

Run it after changing a version in graph/server/jars.py, and change docker-compose.yml to match.
"""

import hashlib
import re
import subprocess
import tempfile
from pathlib import Path

from tlgraph.graph.server.jars import BROWSER_VERSION, NEO4J_VERSION

POM = f"""<project><modelVersion>4.0.0</modelVersion>
<groupId>tlgraph</groupId><artifactId>jars</artifactId><version>1</version><dependencies>
<dependency><groupId>org.neo4j</groupId><artifactId>neo4j</artifactId>
<version>{NEO4J_VERSION}</version></dependency>
<dependency><groupId>org.neo4j.client</groupId><artifactId>neo4j-browser</artifactId>
<version>{BROWSER_VERSION}</version></dependency>
</dependencies></project>"""
LISTED = re.compile(r"^\s+([^:]+):([^:]+):jar:(?:([^:]+):)?([^:]+):(?:compile|runtime):(.+?\.jar)")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pom.xml").write_text(POM)
        options = ["-DincludeScope=runtime", "-DoutputAbsoluteArtifactFilename=true"]
        command = ["mvn", "-B", "-q", "dependency:list", *options, "-DoutputFile=list.txt"]
        subprocess.run(command, cwd=folder, check=True)
        listing = Path(folder, "list.txt").read_text()
    lines = []
    for match in filter(None, map(LISTED.match, listing.splitlines())):
        group, name, classifier, version, path = match.groups(default="")
        digest = hashlib.sha256(Path(path).read_bytes()).hexdigest()
        lines.append(f"{group}:{name}:{version}:{classifier} {digest}\n")
    (Path(__file__).parents[1] / "graph/server/jars.txt").write_text("".join(sorted(lines)))


if __name__ == "__main__":
    main()
