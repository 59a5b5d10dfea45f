"""The corpora that the speed benchmark loads, built from the shared datasets."""

import gzip
import io
import json
import random
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path

from PIL import Image, ImageOps

TOPICS = ("bpoil", "libya", "egypt", "syria")
_FOUR_YEARS = timedelta(weeks=208)

Record = dict[str, object]


def story_records(data: Path) -> list[Record]:
    """Four Timeline17 topics as one story of about 153,000 sentences."""
    return [
        {"date": file.parent.name, "text": text, "source": file.parents[2].name, "id": file.name}
        for topic in TOPICS
        for file in sorted((data / "timeline17" / topic).glob("*/InputDocs/*/*"))
        if (text := file.read_text(encoding="utf-8")).strip()
    ]


def sentences(record: Record) -> list[str]:
    """Timeline17 has one on each line."""
    return str(record["text"]).splitlines()


def one_more_day(records: list[Record], later: int = 1) -> list[Record]:
    """A busy day's worth of new articles, that many days after the story's last."""
    day = date.fromisoformat(max(str(record["date"]) for record in records)) + timedelta(later)
    chosen = random.Random(later - 1).sample(records, 20)
    return [_distinct(record, 98 + later) | {"date": day.isoformat()} for record in chosen]


def one_day(records: list[Record], wanted: int) -> Iterator[Record]:
    """The first articles, all moved to one day, until they hold that many sentences."""
    for record in records:
        if wanted <= 0:
            return
        wanted -= len(sentences(record))
        yield record | {"date": records[0]["date"]}


def ten_times(records: list[Record], same_days: bool) -> Iterator[Record]:
    for copy in range(10):
        for record in records:
            day = date.fromisoformat(str(record["date"])) - (0 if same_days else copy) * _FOUR_YEARS
            yield _distinct(record, copy) | {"date": day.isoformat()}


def headlines(data: Path, wanted: int) -> list[Record]:
    """The latest one-line events, as a feed of headlines on everything."""
    with gzip.open(data / "current-events/events.jsonl.gz") as lines:
        events = [*map(json.loads, lines)][-wanted:]
    return [{"date": event["date"], "title": event["text"]} for event in events]


def thousand_photos(data: Path, folder: Path) -> list[Record]:
    """Hong Kong's photos, each turned and mirrored in turn so that no two are the same photo."""
    lines = (data / "hongkong/photos.jsonl").read_text(encoding="utf-8").splitlines()
    originals, records = [json.loads(line) for line in lines], []
    for number in range(1000):
        variant, record = number // len(originals), originals[number % len(originals)]
        with Image.open(data / "hongkong" / record["images"][0]["path"]) as photo:
            turned = photo.convert("RGB").rotate(90 * (variant // 2), expand=True)
        encoded = io.BytesIO()
        (ImageOps.mirror(turned) if variant % 2 else turned).save(encoded, "JPEG", quality=85)
        (folder / f"{number}.jpg").write_bytes(encoded.getvalue())
        image = record["images"][0] | {"path": f"{number}.jpg"}
        records.append(record | {"id": str(number), "images": [image]})
    return records


def write(records: Iterable[Record], file: Path) -> Path:
    with file.open("w", encoding="utf-8") as output:
        output.writelines(json.dumps(record) + "\n" for record in records)
    return file


def _distinct(record: Record, copy: int) -> Record:
    """A made-up word before each full stop, so that no sentence repeats another copy's."""
    text = "\n".join(
        f"{line.rstrip().removesuffix('.').rstrip()} q{copy}x{number % 500} ."
        for number, line in enumerate(sentences(record))
    )
    return record | {"text": text, "id": f"{copy}-{record['id']}"}
