"""The real headlines that the models are fitted and scored on, and the labels kept for them.

The headlines belong to their publishers, so labels are stored against a hash of the text.
"""

import csv
import gzip
import hashlib
import json
import random
from datetime import date
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
TEST_STORIES = ("hongkong", "Jacob_Zuma", "Dominique_Strauss-Kahn")


class Headline(NamedTuple):
    story: str
    day: date
    text: str

    @property
    def key(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]


def read_headlines(data: Path) -> list[Headline]:
    """Each distinct headline of hongkong/, entities/ and inputs/mediacloud.csv."""
    with (data / "hongkong/articles.jsonl").open("rb") as lines:
        rows = [("hongkong", row["date"], row.get("title")) for row in map(json.loads, lines)]
    for path in sorted(data.glob("entities/*/articles.jsonl.gz")):
        with gzip.open(path) as lines:
            rows += [(path.parent.name, r["time"], r.get("title")) for r in map(json.loads, lines)]
    with (data / "inputs/mediacloud.csv").open(encoding="utf-8", newline="") as table:
        rows += [("mediacloud", row["publish_date"], row["title"]) for row in csv.DictReader(table)]
    distinct: dict[str, Headline] = {}
    for story, day, title in rows:
        if title and day[:4].isdigit():
            text = " ".join(title.split())
            distinct.setdefault(text, Headline(story, date.fromisoformat(day[:10]), text))
    return list(distinct.values())


def draw(headlines: list[Headline], story: str, count: int) -> list[Headline]:
    """The seeded sample of a story that was labelled."""
    return random.Random(0).sample([h for h in headlines if h.story == story], count)


def read_labels(name: str) -> dict[str, bool]:
    with (HERE / name).open(encoding="utf-8") as lines:
        rows = [line.split() for line in lines if not line.startswith("#")]
    return {key: label == "1" for key, label in rows}
