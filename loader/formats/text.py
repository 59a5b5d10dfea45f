"""A text file that is one article, dated by its front matter, its name or its folder."""

import re
from collections.abc import Mapping
from typing import Any

from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.record import Document, Record, parsing
from tlgraph.loader.records.typed_dates import is_day

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(.*?\n)\1[ \t]*(?:\n|\Z)", re.DOTALL)
_HEADER = re.compile(r"\s*((?:[A-Za-z][\w -]{0,30}:[ \t].*(?:\n|\Z))+)")


def read(document: Document, columns: Columns) -> list[Record]:
    record, body = split_front_matter(document, columns)
    record.text = body.replace("\xa0", " ").strip() or record.text
    return [record]


def split_front_matter(document: Document, columns: Columns) -> tuple[Record, str]:
    """Return the fields at the top of a file, and the text below them."""
    text = document.text
    if (found := _FRONT_MATTER.match(text)) and (fields := _fields(found[1], found[2])):
        return columns.record(fields, document.origin), text[found.end() :]
    # Without fences, only a date tells "Name: value" lines from a transcript's speakers.
    if (found := _HEADER.match(text)) and "date" in columns.fields(fields := _pairs(found[1])):
        record = columns.record(fields, document.origin)
        if record.date and is_day(record.date):
            return record, text[found.end() :]
    return Record(document.origin), text


def _fields(fence: str, block: str) -> Mapping[str, Any]:
    import tomllib

    import yaml

    with parsing("front matter"):
        if fence == "+++":
            return tomllib.loads(block)
        try:
            # The base loader keeps each value as typed, so a date keeps its own time zone.
            fields = yaml.load(block, yaml.BaseLoader)
        except yaml.YAMLError:
            # People leave colons in titles unquoted.
            return _pairs(block)
    if not isinstance(fields, dict):
        return {}
    return {name: value for name, value in fields.items() if not isinstance(value, dict)}


def _pairs(block: str) -> dict[str, str]:
    lines = (line.partition(":") for line in block.split("\n"))
    return {name: value.strip() for name, colon, value in lines if colon}
