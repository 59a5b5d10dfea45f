"""CSV and TSV, with any usual separator."""

import csv
from collections.abc import Iterator, Sequence

from tlgraph.loader.formats.rows import ROWS_ABOVE_HEADER, Row, find_header, row_records
from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.record import Document, Record
from tlgraph.loader.sources import limits

_SEPARATORS = ",;\t|"


def read(document: Document, columns: Columns) -> list[Record]:
    csv.field_size_limit(limits.FILE_BYTES)
    lines = document.text.split("\n")
    top = lines[:ROWS_ABOVE_HEADER]
    headers = {mark: find_header(_rows(top, mark, None), columns) for mark in _SEPARATORS}
    separator, header = max(headers.items(), key=lambda choice: choice[1].likelihood)
    if not header.is_usable:
        raise header.refusal()
    rows = _rows(lines, separator, len(header.names))
    return list(row_records(rows, header, document.origin, columns))


def _rows(lines: Sequence[str], separator: str, width: int | None) -> Iterator[Row]:
    """Parse strictly, so that a stray quote costs its own line and not those after it."""
    start = 0
    while start < len(lines):
        rest = (lines[index] + "\n" for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells: list[str] | None = next(reader)
            length = reader.line_num
        except csv.Error:
            cells, length = _without_quoting(lines[start], separator, width), 1
        # A spare cell means an unquoted separator, which has moved the cells after it.
        is_shifted = cells and width and any(map(str.strip, cells[width:]))
        yield start + 1, None if is_shifted else cells
        start += length


def _without_quoting(line: str, separator: str, width: int | None) -> list[str] | None:
    """Read a line whose writer took quotes for ordinary characters."""
    cells = line.split(separator)
    return cells if width in (None, len(cells)) else None
