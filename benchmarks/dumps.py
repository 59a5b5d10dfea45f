"""Time `load --match` on generated dumps, and print its peak memory.

    python benchmarks/dumps.py [--megabytes 1900] [NAME...]

Each dump hides three matches among made-up words, and is deleted once it is measured.
"""

import argparse
import csv
import gzip
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tlgraph.graph.server.local import LocalServer

NAMES = ("articles.jsonl", "articles.csv", "articles.jsonl.gz", "headlines.csv")
FIELDS = ("date", "title", "text", "url")
MATCHES = 3


def records(size: int, paragraphs: int) -> Iterator[dict[str, str]]:
    chance = random.Random(0)
    words = ["".join(chance.choices("abcdeéghilmnoprstu", k=6)) for _ in range(5000)]
    pool = [f'"{" ".join(chance.choices(words, k=70))}," she said.' for _ in range(5000)]
    written = found = 0
    for number in count():
        record = {
            "date": f"2020-03-{1 + number % 28:02}",
            "title": " ".join(chance.choices(words, k=12)),
            "text": "\n".join(chance.choices(pool, k=paragraphs)),
            "url": f"https://news.example/world/2020/{number}",
        }
        if written >= size * (found + 1) // MATCHES:
            found += 1
            record["title"] = f"Ferry crews walk out for day {found}"
        yield record
        if found == MATCHES:
            return
        written += sum(len(value.encode()) for value in record.values())


def write(file: Path, size: int) -> None:
    rows = records(size, 0 if file.name.startswith("headlines") else 8)
    text = {"encoding": "utf-8", "newline": ""}
    is_packed = file.suffix == ".gz"
    with gzip.open(file, "wt", 1, **text) if is_packed else file.open("w", **text) as output:
        if file.suffix == ".csv":
            writer = csv.DictWriter(output, FIELDS)
            writer.writeheader()
            writer.writerows(rows)
        else:
            output.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def measure(file: Path, home: Path) -> str:
    command = [sys.executable, "-m", "tlgraph", "load", str(file), "--story", file.name]
    environment = os.environ | {"TLGRAPH_HOME": str(home), "NEO4J_URI": ""}
    began, peak = time.perf_counter(), 0
    process = psutil.Popen([*command, "--match", "ferry"], env=environment, stdout=subprocess.PIPE)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.05)
    seconds, outcome = time.perf_counter() - began, process.stdout.readline().decode().strip()
    size = file.stat().st_size
    return f"| {outcome} | {size / 1e6:,.0f} MB | {seconds:.0f} s | {peak / 1e6:.0f} MB |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=NAMES)
    parser.add_argument("--megabytes", type=int, default=1900)
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        server = LocalServer(home := Path(folder) / "home")
        server.start()
        try:
            print("| Dump | On disk | Time | Peak memory |\n|---|---|---|---|")
            for name in given.names:
                write(file := Path(folder) / name, given.megabytes * 1_000_000)
                print(measure(file, home), flush=True)
                file.unlink()
        finally:
            server.stop()


if __name__ == "__main__":
    main()
