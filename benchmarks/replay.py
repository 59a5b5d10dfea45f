"""Load a story week by week, update its timeline, and count the older entries that change.

    python benchmarks/replay.py DATA_FOLDER/hongkong [--dates 15]

An entry is older if its day lies before the newest two weeks. The replay runs as a
scratch story in the usual database.
"""

import argparse
import json
import shutil
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from tlgraph import RankOptions, Timeline, TLGraph

STORY = "replay-benchmark"


def weeks_of(corpus: Path) -> dict[date, list[str]]:
    """The corpus's JSON lines, under the Sunday that ends their week."""
    weeks = defaultdict(list)
    for file in sorted(corpus.glob("*.jsonl")):
        for line in file.read_text(encoding="utf-8").splitlines():
            day = date.fromisoformat(json.loads(line)["date"][:10])
            weeks[day + timedelta(6 - day.weekday())].append(line)
    return dict(sorted(weeks.items()))


def days_of(timeline: Timeline) -> set[date]:
    return {entry.date for entry in timeline.entries}


def replay(graph: TLGraph, corpus: Path, folder: Path, options: RankOptions) -> None:
    shutil.copytree(corpus, folder, ignore=shutil.ignore_patterns("*.jsonl"))
    counts = []
    for number, (sunday, lines) in enumerate(weeks_of(corpus).items()):
        (folder / f"week-{number}.jsonl").write_text("\n".join(lines), encoding="utf-8")
        if number == 0:
            graph.load(folder, story=STORY, replace=True)
            graph.rank(STORY, options)
            continue
        graph.update(STORY)
        changes = graph.changes(STORY)
        older = {
            kind: [str(e.date) for e in getattr(changes, kind) if (sunday - e.date).days >= 14]
            for kind in ("added", "removed", "changed")
        }
        counts.append(sum(map(len, older.values())))
        print(sunday, len(lines), changes.counts, {k: v for k, v in older.items() if v}, flush=True)
    last, fresh = graph.show(STORY), graph.rank(STORY, options, name="fresh")
    print(f"{len(counts)} updates changed {fmean(counts):.2f} older entries on average.")
    print(f"The last shares {len(days_of(last) & days_of(fresh))} days with a fresh ranking.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Replay a story week by week.")
    parser.add_argument("corpus", type=Path, help="a folder of JSON Lines, with their pictures")
    parser.add_argument("--dates", type=int, default=15)
    arguments = parser.parse_args()
    with TLGraph() as graph, TemporaryDirectory() as folder:
        replay(graph, arguments.corpus, Path(folder) / "story", RankOptions(dates=arguments.dates))
        graph.delete(STORY)


if __name__ == "__main__":
    main()
