"""Which reader a document needs: by its first bytes, then its name, then its first lines."""

import re
from pathlib import Path

from tlgraph.loader.formats.exports.reader import is_export
from tlgraph.loader.formats.lines import text_lines
from tlgraph.loader.formats.own_outputs import refuse_own_output
from tlgraph.loader.records.record import UNKNOWN, Document, UnreadableError
from tlgraph.loader.sources.layout import FORMATS, dated_folder, split_name

_PAGE = re.compile(r"<(!doctype html|html|head|body)[\s>]", re.IGNORECASE)
_FEED = re.compile(r"<(rss|feed|rdf:RDF)[\s>]")
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')
_ADDRESSES = re.compile(r"\s*+(?:#.*+\s*+)*+https?://", re.IGNORECASE)
_PROSE_LINE = re.compile(r"^[ \t]*+(?!#|\w+://\S+[ \t]*$)\S", re.MULTILINE)
_TABBED_DATE = re.compile(r"\s*+(?=.*\t).*(date|publish)", re.IGNORECASE)
_HEAD = 4096
_SIGNATURES = {b"WARC/": "warc", b"%PDF-": "pdf", b"{\\rtf": "rtf"}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OLD_WORKBOOK = re.compile(b"W\0o\0r\0k\0b\0o\0o\0k\0\0|B\0o\0o\0k\0\0")
_ODS = b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet"


def check_name(name: str, folder: Path, root: Path) -> None:
    """Refuse an unknown file in a folder before reading it: it may be a film."""
    suffix = split_name(name)[1]
    if suffix and suffix not in FORMATS and not dated_folder(folder, root):
        raise _unknown()


def detect_format(document: Document) -> str:
    by_name = FORMATS.get(split_name(document.name)[1])
    if packed := _packed_format(document.data, by_name):
        if packed in ("word", "workbook"):
            refuse_own_output(document.data)
        return packed
    refuse_own_output(document.text)
    if document.text.count("\0", 0, _HEAD) > 8:
        raise _unknown()
    if by_name == "xls":
        # Many sites' "Excel" downloads are text.
        if document.text.lstrip().startswith("<"):
            raise UnreadableError("HTML or XML under an Excel name. Open it and save it as xlsx")
        return "table"
    if found := _text_format(document, by_name):
        return found
    # The Crisis corpus keeps text under date-named folders, with any suffix or none.
    dated = document.folder and document.root and dated_folder(document.folder, document.root)
    if dated or by_name in ("text", "page") or is_export(text_lines(document.text)):
        return "text"
    raise _unknown()


def _unknown() -> UnreadableError:
    message = "not a format that tlgraph reads. Save it as CSV, xlsx, JSON, HTML or text"
    return UnreadableError(message, UNKNOWN)


def _packed_format(data: bytes, by_name: str | None) -> str | None:
    head = data[:_HEAD].removeprefix(b"\xef\xbb\xbf").lstrip()
    if signed := next((name for sign, name in _SIGNATURES.items() if head.startswith(sign)), None):
        return signed
    if data.startswith(_OLD_OFFICE) and _OLD_WORKBOOK.search(data):
        return "xls"
    if data.startswith(b"PAR1") and data.endswith(b"PAR1"):
        return "parquet"
    if data.startswith(_ODS, 30):
        return "ods"
    if by_name in ("workbook", "word", "archive", "ods", "parquet"):
        return by_name
    if data.startswith(b"PK\x03\x04"):
        # A zip file ends with its members' names. OpenDocument and EPUB start with "mimetype".
        names = data[-_HEAD * 16 :]
        if b"[Content_Types].xml" in names:
            return "word" if b"word/document" in names else "workbook"
        return None if data[30:38] == b"mimetype" else "archive"
    if data[257:262] == b"ustar" and b"\0" in data[:263]:
        return "archive"
    return "pdf" if by_name == "pdf" and b"%PDF-" in head else None


def _text_format(document: Document, by_name: str | None) -> str | None:
    text = document.text
    head = text[:_HEAD].lstrip()
    if by_name in ("json", "table", "markdown") and not document.address:
        return by_name
    if head.startswith("<") and _FEED.search(head):
        return "feed"
    if (head.startswith("<") and _PAGE.search(head)) or (by_name == "page" and "</" in text):
        return "page"
    if _JSON.match(head):
        return "json"
    if _ADDRESSES.match(head) and not _PROSE_LINE.search(text):
        return "addresses"
    if "\t" in head and _TABBED_DATE.match(head) and ":" not in head.partition("\n")[0]:
        return "text" if is_export(text_lines(text[: _HEAD * 64])) else "table"
    return by_name if by_name in ("json", "table", "markdown") else None
