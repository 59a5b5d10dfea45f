"""Reference timelines: the Timeline17 and Crisis text format, news-tls lines and our own JSON."""

import json
import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from tlgraph.graph.model.errors import InputError
from tlgraph.loader.formats.characters import decode

logger = logging.getLogger("tlgraph")

_DATE_LINE = re.compile(r"\d{4}-\d{0,2}-\d{0,2}")
_RULE = re.compile(r"-{5,}")
_SUFFIXES = {"", ".txt", ".json", ".jsonl"}


@dataclass(frozen=True)
class ReferenceTimeline:
    path: str
    """The file, then ``#2``, ``#3`` and so on for the later timelines of a JSON Lines file."""
    days: dict[date, list[str]]
    """In date order, with the text as given."""
    pictures: dict[date, list[Path]] = field(default_factory=dict)


class _Entry(NamedTuple):
    date: str
    sentences: list[str]
    pictures: list[Path]


def read_timelines(file: Path) -> list[ReferenceTimeline]:
    """The timelines in a file, merging repeated dates and warning of bad dates and empty ones."""
    return _read(file, file.as_posix())


def find_references(topic_folder: Path, dataset: Path) -> list[ReferenceTimeline]:
    """A topic's timelines in the Timeline17, Crisis or news-tls layout, in order of path."""
    patterns = ("timelines.jsonl", "timelines/*", "*/timelines/*")
    files = sorted(file for pattern in patterns for file in topic_folder.glob(pattern))
    return [
        timeline
        for file in files
        if file.is_file()
        and file.suffix.lower() in _SUFFIXES
        and not file.name.upper().startswith((".", "README", "LICENSE"))
        for timeline in _read(file, file.relative_to(dataset).as_posix())
    ]


def _read(file: Path, name: str) -> list[ReferenceTimeline]:
    try:
        timelines = [
            _merged(name if number == 1 else f"{name}#{number}", entries)
            for number, entries in enumerate(_parse(file), 1)
        ]
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}. Check the path.") from error
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise InputError(
            f"{file} is not a timeline. Give a text file with a YYYY-MM-DD line above each day's "
            "sentences, a news-tls timelines.jsonl, or tlgraph's own JSON as .json."
        ) from error
    for timeline in timelines:
        if not timeline.days:
            logger.warning("%s: passed over an empty timeline", timeline.path)
    return [timeline for timeline in timelines if timeline.days]


def _parse(file: Path) -> list[list[_Entry]]:
    text = decode(file.read_bytes()).text
    # Not splitlines(), which also breaks at characters that JSON strings may hold.
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if not lines:
        return [[]]
    match file.suffix.lower():
        case ".jsonl":
            return [[_news_tls_entry(pair) for pair in _list(json.loads(line))] for line in lines]
        case ".json":
            return [[_own_entry(item, file.parent) for item in _list(json.loads(text)["entries"])]]
        case _:
            return [_text_entries(lines)]


def _text_entries(lines: list[str]) -> list[_Entry]:
    if not any(map(_DATE_LINE.fullmatch, lines)):
        raise ValueError("no date line")
    blocks: list[list[str]] = [[]]
    for line in lines:
        if _RULE.fullmatch(line):
            blocks.append([])
        elif _DATE_LINE.fullmatch(line):
            blocks.append([line])
        else:
            blocks[-1].append(line)
    return [_Entry(block[0], block[1:], []) for block in blocks if block]


def _news_tls_entry(pair: Any) -> _Entry:
    timestamp, sentences = _list(pair)
    return _Entry(timestamp, _list(sentences), [])


def _own_entry(entry: Any, folder: Path) -> _Entry:
    """A day's text is its sentences, or its headline where it has none."""
    texts = entry.get("sentences") or ([entry["headline"]] if entry.get("headline") else [])
    pictures = [folder / image["path"] for image in entry.get("images") or []]
    return _Entry(entry["date"], [item["text"] for item in texts], pictures)


def _list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError("not a list")
    return value


def _merged(name: str, entries: Iterable[_Entry]) -> ReferenceTimeline:
    days: dict[date, list[str]] = {}
    pictures: dict[date, list[Path]] = {}
    for entry in entries:
        try:
            day = datetime.strptime(re.split("[T ]", str(entry.date))[0], "%Y-%m-%d").date()
        except ValueError:
            logger.warning("%s: passed over the entry with the bad date %.40r", name, entry.date)
            continue
        sentences = [sentence for sentence in entry.sentences if sentence.strip()]
        if sentences or entry.pictures:
            days.setdefault(day, []).extend(sentences)
        if entry.pictures:
            pictures.setdefault(day, []).extend(entry.pictures)
    return ReferenceTimeline(name, dict(sorted(days.items())), dict(sorted(pictures.items())))
