"""Rows, such as a Cypher result, as a table, JSON or CSV. No value is ever cut short."""

import csv
import datetime as dt
import io
import json
import math
import sys
from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from tlgraph.graph.model.errors import InputError
from tlgraph.output.formats import ROW_FORMATS
from tlgraph.output.safety import safe_cell, safe_json, safe_text

_GAP = "  "
_NARROWEST_COLUMN = 13  # Room for a date and the gap after it.


def print_rows(rows: list[dict[str, Any]], format: str = "table") -> None:
    if format not in ROW_FORMATS:
        raise InputError(f"There is no format {format!r}. Use one of: {', '.join(ROW_FORMATS)}.")
    columns = list(dict.fromkeys(column for row in rows for column in row))
    if format == "json":
        sys.stdout.write(safe_json(_json_value(rows)))
    elif not columns:
        print("No rows.", file=sys.stderr)
    elif format == "csv":
        sys.stdout.write(csv_text(columns, rows))
    else:
        cells = [[safe_text(_shown(row.get(column))) for column in columns] for row in rows]
        _print_table([safe_text(column) for column in columns], cells)


def csv_text(columns: Sequence[str], rows: list[dict[str, Any]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(safe_cell(column) for column in columns)
    writer.writerows([safe_cell(_shown(row.get(column))) for column in columns] for row in rows)
    return text.getvalue()


def _json_value(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _json_value(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_json_value(item) for item in value]
    if isinstance(value, dt.date | dt.time):
        return value.isoformat()
    if isinstance(value, float) and not math.isfinite(value):
        return None  # JSON has no NaN or infinity.
    return value if isinstance(value, str | int | float | None) else str(value)


def _shown(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return str(value)
    value = _json_value(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _print_table(header: list[str], cells: list[list[str]]) -> None:
    console = Console()
    widths = [max(map(cell_len, column)) for column in zip(header, *cells, strict=True)]
    if not sys.stdout.isatty() or sum(widths) + len(_GAP) * (len(widths) - 1) <= console.width:
        console.out(_aligned(header, widths), style="bold", highlight=False)
        print("\n".join(_aligned(row, widths) for row in cells))
    elif len(header) * _NARROWEST_COLUMN <= console.width:
        console.print(_wrapped(header, cells))
    else:
        print("\n\n".join(_record(header, row) for row in cells))


def _aligned(row: list[str], widths: list[int]) -> str:
    padded = (
        cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)
    )
    return _GAP.join(padded).rstrip()


def _wrapped(header: list[str], cells: list[list[str]]) -> Table:
    columns = (Column(Text(name), overflow="fold") for name in header)
    table = Table(*columns, box=None, pad_edge=False)
    for row in cells:
        table.add_row(*map(Text, row))
    return table


def _record(header: list[str], row: list[str]) -> str:
    """One value a line, for more columns than the terminal can hold."""
    widths = [max(map(cell_len, header)), 0]
    return "\n".join(_aligned(list(pair), widths) for pair in zip(header, row, strict=True))
