"""Time whole commands, with the server running, and print the tables of docs/performance.md.

    python benchmarks/speed.py DATA_FOLDER [text] [desk] [photos] [one-day] [more-days] [same-days]

Every part runs in a temporary home with a server of its own.
"""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import corpora
import editor_requests
import floors
import neo4j
import psutil

from tlgraph.graph.server.local import LocalServer
from tlgraph.loader.analysis.detection import detect_language

DATA = Path(sys.argv[1])
BARE = (
    "import neo4j, sys; "
    "neo4j.GraphDatabase.driver(sys.argv[1], auth=('neo4j', open(sys.argv[2]).read()))"
    ".execute_query('RETURN 1')"
)
QUICK_RUNS = 9
LOAD_RUNS = 3
_SAMPLED = 5
"""OpenCV alone is timed on every fifth photo; its cost is the same for each."""


class Run(NamedTuple):
    seconds: float
    gigabytes: float = 0
    """The peak resident memory of the command and its worker processes together."""


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder, self.server = folder, LocalServer(folder / "home")
        self.uri = self.server.start().uri
        self._environment = os.environ | {"TLGRAPH_HOME": str(folder / "home"), "NEO4J_URI": ""}
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy is compiled

    def driver(self) -> neo4j.Driver:
        return neo4j.GraphDatabase.driver(self.uri, auth=("neo4j", self.server.password))

    def timed(self, *arguments: object, runs: int = QUICK_RUNS) -> float:
        """The median, in seconds, of a `python` command."""
        seconds = []
        for _ in range(runs):
            began = time.perf_counter()
            self._wait(self._start(*arguments))
            seconds.append(time.perf_counter() - began)
        return median(seconds)

    def tlgraph(self, command: str, runs: int = QUICK_RUNS) -> float:
        return self.timed("-m", "tlgraph", *command.split(), runs=runs)

    def watched(self, *arguments: object) -> Run:
        began, process, peak = time.perf_counter(), self._start("-m", "tlgraph", *arguments), 0
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)
        self._wait(process)
        return Run(time.perf_counter() - began, peak / 1e9)

    def load(self, file: Path, story: str = "big") -> Run:
        return self.watched("load", file, "--story", story)

    def stored_gigabytes(self) -> float:
        """After a clean stop, which writes everything out."""
        self.server.stop()
        files = (self.server.folder / "data/databases/neo4j").rglob("*")
        return sum(file.stat().st_size for file in files) / 1e9

    def _start(self, *arguments: object) -> psutil.Popen:
        command = [sys.executable, *map(str, arguments)]
        quiet = subprocess.DEVNULL
        return psutil.Popen(command, env=self._environment, stdout=quiet, stderr=quiet)

    def _wait(self, process: psutil.Popen) -> None:
        if process.wait():
            sys.exit(f"Failed: {process.args}")


@contextmanager
def fresh_server() -> Iterator[Bench]:
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        try:
            yield bench
        finally:
            bench.server.stop()


def report(work: str, seconds: float, against: str, floor: float, gigabytes: float = 0) -> None:
    memory = f", {gigabytes:.2f} GB" if gigabytes else ""
    print(
        f"| {work} | {seconds:.2f} s{memory} | {seconds / floor:.2f} × {against} ({floor:.2f} s) |",
        flush=True,
    )


def text() -> None:
    records = corpora.story_records(DATA)
    sentences = [line for record in records for line in corpora.sentences(record)]
    alone, loads = [], []
    for _ in range(LOAD_RUNS):
        with fresh_server() as bench, bench.driver() as driver:
            alone.append(floors.neo4j_alone(driver, sentences))
        with fresh_server() as bench:
            loads.append(bench.load(corpora.write(records, bench.folder / "story.jsonl")))
            if len(loads) == LOAD_RUNS:
                load = median(run.seconds for run in loads)
                report("load", load, "Neo4j alone", median(alone), max(r.gigabytes for r in loads))
                _on_a_loaded_story(bench, records, load)


def _on_a_loaded_story(bench: Bench, records: list[corpora.Record], load: float) -> None:
    again = median(bench.load(bench.folder / "story.jsonl").seconds for _ in range(LOAD_RUNS))
    report("load, unchanged", again, "the load", load)
    report("detecting languages", _detecting(records), "the load", load)
    for command in (
        "rank --story big --dates 30",
        "check --story big",
        "people --story big Mubarak",
        "figures --story big",
        "discover --story big",
        "show --story big",
        "query top-days --param story=big",
        "stories",
        "--help",
    ):
        # In turns, so that the machine's noise falls on both alike.
        bare = ("-c", BARE, bench.uri, bench.server.password_file)
        turns = [(bench.tlgraph(command, 1), bench.timed(*bare, runs=1)) for _ in range(QUICK_RUNS)]
        ours, floor = map(median, zip(*turns, strict=True))
        report(command, ours, "the bare process", floor)
    every_day = bench.watched("rank", "--story", "big", "--method", "paper", "--compression", 0.05)
    report("rank --compression 0.05", every_day.seconds, "the load", load, every_day.gigabytes)
    more = bench.load(corpora.write(corpora.one_more_day(records), bench.folder / "more.jsonl"))
    report("load, one more day", more.seconds, "the load", load, more.gigabytes)
    report("delete", bench.tlgraph("delete --story big", runs=1), "the load", load)


def _detecting(records: list[corpora.Record]) -> float:
    began = time.perf_counter()
    for record in records:
        detect_language(str(record["text"]))
    return time.perf_counter() - began


def desk() -> None:
    """What an editor waits for, on a story that is loaded and ranked."""
    records = corpora.story_records(DATA)
    with fresh_server() as bench:
        folder = bench.folder / "news"
        folder.mkdir()
        corpora.write(records, folder / "story.jsonl")
        load = bench.load(folder).seconds
        rank = "rank --story big --dates 30"
        for focus in ("relief,well", "Mubarak"):
            focused = f"{rank} --name thread --focus {focus}"
            turns = [(bench.tlgraph(focused, 1), bench.tlgraph(rank, 1)) for _ in range(5)]
            ours, plain = map(median, zip(*turns, strict=True))
            report(f"rank --focus {focus}", ours, "a plain rank", plain)
        bare = bench.timed("-c", BARE, bench.uri, bench.server.password_file)
        for work, seconds in editor_requests.timings(bench.folder / "home", "big", QUICK_RUNS):
            report(f"the editor: {work}", seconds, "the bare process", bare)
        searches = editor_requests.assistant_timings(bench.folder / "home", "big", QUICK_RUNS)
        for work, seconds in asyncio.run(searches).items():
            report(f"an assistant: {work}", seconds, "the bare process", bare)
        bench.tlgraph("delete --story big --name thread", runs=1)
        updates = []
        for day in range(1, LOAD_RUNS + 1):
            corpora.write(corpora.one_more_day(records, day), folder / f"day-{day}.jsonl")
            updates.append(bench.tlgraph("update --story big", runs=1))
        report("update, 20 new articles", median(updates), "the load", load)


def photos() -> None:
    with fresh_server() as bench:
        file = corpora.write(corpora.thousand_photos(DATA, bench.folder), bench.folder / "p.jsonl")
        files = sorted(bench.folder.glob("*.jpg"))
        loads = [bench.load(file, f"photos-{run}") for run in range(LOAD_RUNS)]
        seconds, fit = median(run.seconds for run in loads), floors.vocabulary_fit(files)
        for label, side in (("full size", None), ("512 pixels", 512)):
            floor = floors.opencv_alone(files[::_SAMPLED], side) * _SAMPLED + fit
            report("load, 1,000 photos", seconds, f"OpenCV at {label}", floor, loads[0].gigabytes)
        print(f"The vocabulary fit is {fit:.2f} s of each floor.")


def one_day() -> None:
    records = corpora.story_records(DATA)
    for sentences in (10_000, 20_000, 40_000):
        with fresh_server() as bench:
            file = corpora.write(corpora.one_day(records, sentences), bench.folder / "day.jsonl")
            runs = bench.load(file), bench.watched("rank", "--story", "big", "--method", "paper")
        cells = " | ".join(f"{run.seconds:.1f} s, {run.gigabytes:.2f} GB" for run in runs)
        print(f"| {sentences:,} | {cells} |", flush=True)


def ten_times(same_days: bool) -> None:
    records, measured = corpora.story_records(DATA), []
    for corpus in (records, corpora.ten_times(records, same_days)):
        with fresh_server() as bench:
            load = bench.load(corpora.write(corpus, bench.folder / "story.jsonl"))
            rank = bench.tlgraph("rank --story big --dates 30", runs=5)
            measured.append((load, rank, bench.stored_gigabytes()))
    (small_load, small_rank, small_size), (load, rank, size) = measured
    label = "the same days" if same_days else "ten times the days"
    report(f"load, {label}", load.seconds, "the story", small_load.seconds, load.gigabytes)
    report(f"rank, {label}", rank, "the story", small_rank)
    print(f"On disk: {size:.2f} GB, against {small_size:.2f} GB.")


def headlines() -> None:
    for size in (10_000, 100_000):
        with fresh_server() as bench:
            file = corpora.write(corpora.headlines(DATA, size), bench.folder / "story.jsonl")
            load, run = bench.load(file), bench.watched("discover", "--story", "big")
        print(f"Loading {size:,} headlines takes {load.gigabytes:.2f} GB.")
        report(
            f"discover, {size:,} headlines", run.seconds, "the load", load.seconds, run.gigabytes
        )


PARTS = {
    "text": text,
    "desk": desk,
    "photos": photos,
    "headlines": headlines,
    "one-day": one_day,
    "more-days": lambda: ten_times(same_days=False),
    "same-days": lambda: ten_times(same_days=True),
}

if __name__ == "__main__":
    for name in sys.argv[2:] or PARTS:
        PARTS[name]()
