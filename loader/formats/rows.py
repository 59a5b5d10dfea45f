"""Rows under a header, as CSV files and worksheets both have."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tlgraph.graph.model.option_names import option
from tlgraph.loader.records.columns import Columns, cell_value
from tlgraph.loader.records.record import MALFORMED, Record, UnreadableError

ROWS_ABOVE_HEADER = 50

Row = tuple[int, Sequence[object] | None]
"""A row's first line and its cells, or None where they cannot be told apart."""


@dataclass(frozen=True)
class Header:
    line: int
    names: list[str]
    fields: set[str]

    @property
    def is_usable(self) -> bool:
        return "date" in self.fields and bool(self.fields & {"title", "text", "image"})

    @property
    def likelihood(self) -> tuple[bool, int, int]:
        return self.is_usable, len(self.fields), sum(map(bool, self.names))

    def refusal(self) -> UnreadableError:
        missing = "text" if "date" in self.fields else "date"
        names = ", ".join(name[:30] for name in self.names if name)[:200] or "none"
        return UnreadableError(
            f"found no {missing} column (columns: {names}). "
            f"Name it with {option('columns', {missing: 'COLUMN'})}"
        )


def find_header(rows: Iterable[Row], columns: Columns) -> Header:
    """Pick the row that names the most fields, which passes over titles and notes above it."""
    headers = [Header(0, [], set())]
    for line, cells in rows:
        if line > ROWS_ABOVE_HEADER:
            break
        names = _names(cells or ())
        headers.append(Header(line, names, columns.fields(name[:100] for name in names)))
        if headers[-1].is_usable:
            break
    return max(headers, key=lambda header: header.likelihood)


def row_records(
    rows: Iterable[Row], header: Header, origin: str, columns: Columns
) -> Iterator[Record]:
    for line, cells in rows:
        if line <= header.line:
            continue
        if cells is None:
            yield Record(f"{origin}:{line}", fault=MALFORMED)
        elif any(values := [cell_value(cell) for cell in cells]) and _names(cells) != header.names:
            # Reversed, so that the first of two columns with one name wins.
            named = dict(reversed(list(zip(header.names, values, strict=False))))
            record = columns.record(named, f"{origin}:{line}")
            # pandas writes whole numbers as 12.0 once a column has a gap.
            record.id = record.id and re.sub(r"^(\d+)\.0+$", r"\1", record.id)
            yield record


def _names(cells: Sequence[object]) -> list[str]:
    return [cell_value(cell) or "" for cell in cells]
