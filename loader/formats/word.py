"""Word files: a Nexis Uni export, or else one article."""

import io
from dataclasses import replace

import docx

from tlgraph.loader.formats import nexis, text
from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.record import Document, Record, parsing


def read(document: Document, columns: Columns) -> list[Record]:
    with parsing("Word file"):
        paragraphs = [part.text for part in docx.Document(io.BytesIO(document.data)).paragraphs]
    if nexis.is_uni(paragraphs):
        return list(nexis.uni_records(paragraphs, document.origin))
    return text.read(replace(document, data="\n".join(paragraphs).encode()), columns)
