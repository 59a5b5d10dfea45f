"""Nexis exports: the classic text layout, and Nexis Uni's."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.record import Document, Record
from tlgraph.loader.records.typed_dates import day_in_name

DOCUMENT_START = re.compile(r"^[ \t\f]*\d+ of \d+ DOCUMENTS?[ \t]*$", re.MULTILINE)
_END = "End of Document"
_HEADER_FIELD = re.compile(r"(BYLINE|SECTION|LENGTH|DATELINE|HIGHLIGHT|SOURCE|SERIES|EDITION):")
_FOOTER_FIELD = re.compile(
    r"(LOAD-DATE|LANGUAGE|PUBLICATION-TYPE|DOCUMENT-TYPE|JOURNAL-CODE|GRAPHIC|URL|SUBJECT):"
)
_UNI_FOOTER = re.compile(r"Load-Date:|(Classification|Graphic)$")
_INDENT = " " * 4


def read(document: Document, columns: Columns) -> list[Record]:
    text = document.text
    if not (starts := list(DOCUMENT_START.finditer(text))):
        return list(uni_records(text.split("\n"), document.origin))
    records = []
    line, counted = 1, 0
    for start, body in zip(starts, DOCUMENT_START.split(text)[1:], strict=True):
        line += text.count("\n", counted, start.start())
        counted = start.start()
        records.append(_classic_record(body, f"{document.origin}:{line}"))
    return records


def is_uni(paragraphs: Sequence[str]) -> bool:
    return {"Body", _END} <= set(map(str.strip, paragraphs))


def uni_records(paragraphs: Sequence[str], origin: str) -> Iterator[Record]:
    documents: list[list[str]] = [[]]
    for paragraph in filter(None, map(str.strip, paragraphs)):
        if paragraph == _END:
            documents.append([])
        else:
            documents[-1].append(paragraph)
    for number, lines in enumerate(filter(None, documents), start=1):
        yield _uni_record(lines, f"{origin} (record {number})")


def _uni_record(lines: list[str], origin: str) -> Record:
    """Title, source and date, then fields, "Body", the text, and more fields."""
    split = lines.index("Body") if "Body" in lines else len(lines)
    dated = [index for index in range(1, split) if _date_line(lines[index])]
    if not dated:
        return Record(origin)
    # The first document follows a cover page, so count back from the date.
    *_, title, source, day = ["", *lines[: dated[-1] + 1]]
    body = takewhile(lambda line: not _UNI_FOOTER.match(line), lines[split + 1 :])
    return Record(origin, _date_line(day), title=title, text="\n".join(body), source=source)


def _classic_record(text: str, origin: str) -> Record:
    """Centred source and date, then the title, fields, the text, and more fields."""
    blocks = [block for block in re.split(r"\n\s*\n", text) if block.strip()]
    paragraphs = [" ".join(block.split()) for block in blocks]
    dated = next((index for index, line in enumerate(paragraphs[:4]) if _date_line(line)), None)
    if dated is None:
        return Record(origin)
    if blocks[-1].startswith(_INDENT) and paragraphs[-1].startswith("Copyright"):
        paragraphs.pop()
    rest = paragraphs[dated + 1 :]
    title = rest.pop(0) if rest and not _HEADER_FIELD.match(rest[0]) else None
    body = takewhile(
        lambda line: not _FOOTER_FIELD.match(line), dropwhile(_HEADER_FIELD.match, rest)
    )
    source = paragraphs[0] if dated else None
    return Record(
        origin, _date_line(paragraphs[dated]), title=title, text="\n".join(body), source=source
    )


def _date_line(line: str) -> str | None:
    """Return the date that opens a line such as "January 11, 2010 Monday Edition 1"."""
    line = re.sub(r"^[A-Z][a-z]+day,? ", "", " ".join(line.split()))
    day = day_in_name(line[:40])
    return day if day and line.startswith(day) else None
