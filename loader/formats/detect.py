"""Which reader a document needs: by its first bytes, then its name, then its first lines."""

import re
from pathlib import Path

from tlgraph.loader.formats.nexis import DOCUMENT_START
from tlgraph.loader.records.record import UNKNOWN, Document, UnreadableError
from tlgraph.loader.sources.layout import FORMATS, dated_folder, split_name

_PAGE = re.compile(r"<(!doctype html|html|head|body)[\s>]", re.IGNORECASE)
_FEED = re.compile(r"<(rss|feed|rdf:RDF)[\s>]")
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')
_ADDRESSES = re.compile(r"\s*+(?:#.*+\s*+)*+https?://", re.IGNORECASE)
_PROSE_LINE = re.compile(r"^[ \t]*+(?!#|\w+://\S+[ \t]*$)\S", re.MULTILINE)
_TABBED_DATE = re.compile(r"\s*+(?=.*\t).*(date|publish)", re.IGNORECASE)
_HEAD = 4096


def check_name(name: str, folder: Path, root: Path) -> None:
    """Refuse an unknown file in a folder before reading it: it may be a film."""
    suffix = split_name(name)[1]
    if suffix and suffix not in FORMATS and not dated_folder(folder, root):
        raise _unknown()


def detect_format(document: Document) -> str:
    by_name = FORMATS.get(split_name(document.name)[1])
    if packed := _packed_format(document.data, by_name):
        return packed
    if _is_binary(document):
        raise _unknown()
    if found := _text_format(document, by_name):
        return found
    # The Crisis corpus keeps text under date-named folders, with any suffix or none.
    dated = document.folder and document.root and dated_folder(document.folder, document.root)
    if dated or by_name in ("text", "page"):
        return "text"
    raise _unknown()


def _unknown() -> UnreadableError:
    message = "not a format that tlgraph reads. Save it as CSV, xlsx, JSON, HTML or text"
    return UnreadableError(message, UNKNOWN)


def _packed_format(data: bytes, by_name: str | None) -> str | None:
    if by_name in ("workbook", "word", "archive"):
        return by_name
    if data.startswith(b"PK\x03\x04"):
        # A zip file ends with its members' names. OpenDocument and EPUB start with "mimetype".
        names = data[-_HEAD * 16 :]
        if b"[Content_Types].xml" in names:
            return "word" if b"word/document" in names else "workbook"
        return None if data[30:38] == b"mimetype" else "archive"
    if data[257:262] == b"ustar" and b"\0" in data[:263]:
        return "archive"
    return "warc" if data.startswith(b"WARC/") else None


def _is_binary(document: Document) -> bool:
    return document.data.startswith((b"%PDF", b"{\\rtf")) or document.text.count("\0", 0, _HEAD) > 8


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
    if (" DOCUMENT" in text and DOCUMENT_START.search(text)) or (
        "\nEnd of Document" in text and "\nBody\n" in text
    ):
        return "nexis"
    if _ADDRESSES.match(head) and not _PROSE_LINE.search(text):
        return "addresses"
    if "\t" in head and _TABBED_DATE.match(head) and ":" not in head.partition("\n")[0]:
        return "table"
    return by_name if by_name in ("json", "table", "markdown") else None
