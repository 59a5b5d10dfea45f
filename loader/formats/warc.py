"""Web archives: each HTML page that a crawl received."""

import io
from typing import Any

import brotli
import zstandard
from w3lib.encoding import http_content_type_encoding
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
    address = (capture.rec_headers.get_header("WARC-Target-URI") or "").strip("<>")
    encoding = http_content_type_encoding(kind)
    try:
        document = Document("", origin, _content(capture), address=address, encoding=encoding)
        return page.read(document, columns)
    except UnreadableError as error:
        return [Record(origin, fault=MALFORMED, warning=str(error))]


def _content(capture: Any) -> bytes:
    """Return the page's bytes, or enough of them to show that it is too large."""
    http, limit = capture.http_headers, limits.PAGE_BYTES + 1
    coding = ((http and http.get_header("Content-Encoding")) or "").strip().lower()
    if coding in ("br", "zstd"):
        # warcio unpacks these only if an optional package is there, and then to any size.
        http.remove_header("Content-Encoding")
    data: bytes = capture.content_stream().read(limit)
    # Some crawlers store a page unpacked and keep its header.
    if coding not in ("br", "zstd") or data[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        return data
    with parsing("compressed page"):
        if coding == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(data).read(limit)
        return bytes(brotli.Decompressor().process(data, output_buffer_limit=limit))
