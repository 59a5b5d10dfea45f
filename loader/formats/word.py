"""Word files: an archive's export, or else one article."""

import io
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import docx
from docx.oxml.ns import qn

from tlgraph.loader.formats import text
from tlgraph.loader.formats.exports import read_export
from tlgraph.loader.formats.lines import TextLine
from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.record import Document, Record, parsing


def read(document: Document, columns: Columns) -> list[Record]:
    with parsing("Word file"):
        content = docx.Document(io.BytesIO(document.data))
        lines = list(_lines(content.element.body))
        if records := read_export(lines, document.origin):
            return records
        words = "\n".join(paragraph.text for paragraph in content.paragraphs)
    record = text.one_article(replace(document, data=words.encode()), lines, columns)
    record.printed_date = text.date_at_top(lines)
    return [record]


def _lines(body: Any) -> Iterator[TextLine]:
    """Include the paragraphs in tables, where some archives put their fields."""
    for paragraph in body.iter(qn("w:p")):
        if words := paragraph.text.strip():
            yield TextLine(words)
