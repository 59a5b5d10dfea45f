"""Load the stream week by week, take its biggest stories early, and see what they end with.

    python benchmarks/replay_stream.py DATA

Each is compared with the story or thread of a single load that is most like it, by F1. The
replay runs as scratch stories in the usual database.
"""

import gzip
import json
import sys
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import corpora

from tlgraph import TLGraph
from tlgraph.api import with_threads

ARCHIVE, WHOLE = "replay-archive", "replay-whole"
FIRST_WEEK_ENDS = date(2026, 2, 21)
TAKEN_A_WEEK = 4


def replay(graph: TLGraph, records: list[corpora.Record], file: Path) -> dict[str, str]:
    """Return the name that each taken story had in the archive."""
    taken: dict[str, str] = {}
    for week in range(5):
        end = str(FIRST_WEEK_ENDS + timedelta(weeks=week))
        corpora.write((one for one in records if str(one["date"])[:10] <= end), file)
        graph.update(ARCHIVE) if week else graph.load(file, story=ARCHIVE)
        untaken = [one for one in graph.discover(ARCHIVE) if not one.taken_as]
        for one in untaken[: TAKEN_A_WEEK if week < 3 else 0]:
            taken[graph.take(ARCHIVE, one.id, f"replay-{one.id}").story] = one.name
    return taken


def main() -> None:
    with gzip.open(Path(sys.argv[1]) / "stream/articles.jsonl.gz") as lines:
        records = [*map(json.loads, lines)]
    with TLGraph() as graph, TemporaryDirectory() as folder:
        taken = replay(graph, records, Path(folder) / "stream.jsonl")
        graph.load(Path(folder) / "stream.jsonl", story=WHOLE)
        wholes = [*with_threads(graph.discover(WHOLE))]
        for story, name in taken.items():
            own = {row["id"] for row in graph.query("articles", {"story": story, "limit": 10_000})}
            shared = {one.id: len(own.intersection(one.articles)) for one in wholes}
            like = max(wholes, key=lambda one: shared[one.id] / (len(own) + len(one.articles)))
            kind = "thread" if like.thread_of else "story"
            print(
                f"{name}: has {len(own)}, with {shared[like.id]} of a {kind}'s {len(like.articles)}"
            )
        for story in (*taken, ARCHIVE, WHOLE):
            graph.delete(story)


if __name__ == "__main__":
    main()
