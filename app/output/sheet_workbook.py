"""The fact-check sheet as an Excel workbook, with the columns of the CSV."""

import io
import re
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from rich.cells import cell_len

from tlgraph.graph.model.findings import CheckSheet
from tlgraph.loader.formats.own_outputs import AUTHOR
from tlgraph.output.safety import safe_lines
from tlgraph.output.sheet_rows import COLUMNS, WARNING_COLOUR, flat_rows

_WIDTHS = (13, 12, 18, 70, 22, 12, 24, 12, 30)
_LINE_LENGTH, _HIGHEST_ROW = 70, 409
_LONGEST_LINK = 2000
"""Excel takes a file with a much longer one for damaged."""
_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def render(sheet: CheckSheet) -> bytes:
    book = Workbook()
    page, book.properties.creator = book.active, AUTHOR
    page.title, page.freeze_panes, page.print_title_rows = "Fact-check sheet", "A2", "1:1"
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.sheet_properties.pageSetUpPr.fitToPage = True
    page.append(COLUMNS)
    for cell, width in zip(page[1], _WIDTHS, strict=True):
        cell.font, page.column_dimensions[cell.column_letter].width = (
            Font("Calibri", 11, bold=True),
            width,
        )
    date = None
    for number, row in enumerate(flat_rows(sheet), 2):
        for place, column in enumerate(COLUMNS, 1):
            _fill(cell := page.cell(number, place), column, str(row.get(column) or ""))
            if row["is_warning"]:
                cell.fill = PatternFill("solid", WARNING_COLOUR)
            if row.get("date") != date:
                cell.border = Border(top=Side("thin"))
        date = row.get("date")
        # Not every program makes a row as high as its wrapped text.
        lines = sum(1 + cell_len(line) // _LINE_LENGTH for line in row["text"].split("\n"))
        page.row_dimensions[number].height = min(3 + 15 * lines, _HIGHEST_ROW)
    page.auto_filter.ref = page.dimensions
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(cell: Any, column: str, text: str) -> None:
    cell.alignment = Alignment(vertical="top", wrap_text=column != "url")
    if text:
        # Excel would read _x0041_ as A, and openpyxl would take =A1 for a formula.
        cell.value = _ESCAPE.sub("_x005F_", safe_lines(text))
        cell.data_type, cell.quotePrefix = "s", True
    if column == "url" and 0 < len(text) <= _LONGEST_LINK:
        cell.hyperlink, cell.font = text, Font("Calibri", 11, color="0B5CAD", underline="single")
