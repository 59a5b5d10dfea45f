"""Excel workbooks: each sheet that has a header is a table."""

import io
import warnings
from contextlib import closing
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from tlgraph.loader.formats.rows import Row, find_header, row_records
from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.record import Document, Record, parsing


def read(document: Document, columns: Columns) -> list[Record]:
    sheets = _sheets(document.data)
    headers = {name: find_header(rows, columns) for name, rows in sheets.items()}
    if headers and not any(header.is_usable for header in headers.values()):
        raise max(headers.values(), key=lambda header: header.likelihood).refusal()
    records: list[Record] = []
    for name, rows in sheets.items():
        origin = f"{document.origin}[{name}]" if len(sheets) > 1 else document.origin
        if headers[name].is_usable:
            records += row_records(rows, headers[name], origin, columns)
        else:
            records.append(Record(origin, fault="sheet without article columns"))
    return records


def _sheets(data: bytes) -> dict[str, list[Row]]:
    # openpyxl warns of styles and extensions that it would lose on saving.
    with (
        parsing("Excel workbook"),
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book,
    ):
        sheets = {sheet.title: _rows(sheet) for sheet in book.worksheets}
    return {name: rows for name, rows in sheets.items() if rows}


def _rows(sheet: Any) -> list[Row]:
    # Some writers declare a sheet smaller than it is.
    sheet.reset_dimensions()
    return [
        (number, [_cell(cell) for cell in cells])
        for number, cells in enumerate(sheet.iter_rows(values_only=True), start=1)
        if any(cell is not None for cell in cells)
    ]


def _cell(cell: object) -> object:
    return unescape(cell).replace("\r\n", "\n") if isinstance(cell, str) else cell
