"""Web archives: each HTML page that a crawl received."""

import io
from typing import Any

from warcio.archiveiterator import ArchiveIterator

from tlgraph.loader.formats import page
from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.record import MALFORMED, Document, Record, UnreadableError, parsing
from tlgraph.loader.sources import limits
from tlgraph.loader.sources.archives import Allowance, decompressing


def read(document: Document, columns: Columns) -> list[Record]:
    stream = decompressing(document.data) or io.BytesIO(document.data)
    allowance = Allowance(len(document.data))
    records: list[Record] = []
    with parsing("WARC file"):
        try:
            for number, capture in enumerate(ArchiveIterator(stream), start=1):
                allowance.spend(capture.length or 0)
                found = _records(capture, f"{document.origin} (record {number})", columns)
                _check_whole(capture)
                records += found
            # warcio takes a cut-off gzip stream for a finished one.
            stream.read(1)
        except EOFError:
            records.append(Record(f"{document.origin} (cut off)", fault=MALFORMED))
    return records


def _check_whole(capture: Any) -> None:
    while capture.raw_stream.read(limits.MB):
        pass
    if capture.raw_stream.limit:
        raise EOFError


def _records(capture: Any, origin: str, columns: Columns) -> list[Record]:
    if capture.rec_type not in ("response", "resource"):
        return []
    http = capture.http_headers
    kind = (http.get_header("Content-Type") if http else capture.content_type) or ""
    if "html" not in kind.lower() or (http and http.get_statuscode() != "200"):
        return [Record(origin, fault="not a page")]
    data = capture.content_stream().read(limits.PAGE_BYTES + 1)
    address = (capture.rec_headers.get_header("WARC-Target-URI") or "").strip("<>")
    encoding = kind.lower().partition("charset=")[2].strip("\"' ;") or None
    try:
        return page.read(Document("", origin, data, address=address, encoding=encoding), columns)
    except UnreadableError:
        return [Record(origin, fault=MALFORMED)]
