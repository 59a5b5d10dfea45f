"""The real headlines that the models are fitted and scored on, and the labels kept for them.

The headlines belong to their publishers, so labels are stored against a hash of the text.
"""

import csv
import gzip
import hashlib
import html
import json
from datetime import date
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
MODELS = HERE.parents[1] / "loader/analysis/headlines"
TEST_STORIES = ("hongkong", "Jacob_Zuma", "Dominique_Strauss-Kahn")


class Headline(NamedTuple):
    story: str
    day: date
    text: str
    key: str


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
            key = hashlib.sha256(text.encode()).hexdigest()[:12]
            headline = Headline(story, date.fromisoformat(day[:10]), html.unescape(text), key)
            distinct.setdefault(key, headline)
    return list(distinct.values())


def read_labels(name: str) -> dict[str, bool]:
    with (HERE / name).open(encoding="utf-8") as lines:
        rows = [line.split() for line in lines if not line.startswith("#")]
    return {key: label == "1" for key, label in rows}
