"""Excel workbooks in the xlsx format."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from tlgraph.loader.formats.rows import Row
from tlgraph.loader.formats.sheets import sheet_records
from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.record import Document, Record, parsing


def read(document: Document, columns: Columns) -> list[Record]:
    # openpyxl warns of styles and extensions that it would lose on saving.
    with (
        parsing("Excel workbook"),
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(io.BytesIO(document.data), read_only=True, data_only=True)) as book,
    ):
        sheets = {sheet.title: list(_rows(book, sheet)) for sheet in book.worksheets}
    return sheet_records(sheets, book.epoch.date(), document, columns)


def _rows(book: Any, sheet: Any) -> Iterator[Row]:
    """Yield only the cells that are stored. openpyxl's public iterators fill in every gap."""
    with sheet._get_source() as source:
        parser = WorkSheetParser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
        )
        for number, cells in parser.parse():
            filled = {
                one["column"]: _cell(one["value"]) for one in cells if one["value"] is not None
            }
            if filled:
                yield number, filled


def _cell(cell: object) -> object:
    return unescape(cell).replace("\r\n", "\n") if isinstance(cell, str) else cell
