"""The fact-check sheet as CSV, and its findings as JSON or as a list to read."""

from tlgraph.graph.model.findings import CheckSheet
from tlgraph.graph.model.serialize import plain
from tlgraph.output.reports import sheet_lines
from tlgraph.output.rows import csv_text
from tlgraph.output.safety import safe_json
from tlgraph.output.sheet_rows import COLUMNS, flat_rows
from tlgraph.output.terminal import plain_text


def render(sheet: CheckSheet, format: str) -> str:
    if format == "csv":
        return csv_text(COLUMNS, list(flat_rows(sheet)))
    if format == "json":
        return safe_json([*map(plain, sheet.findings)])
    return plain_text(sheet_lines(sheet))
