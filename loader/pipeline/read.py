"""Read a story's articles. Every record is either yielded or counted as skipped."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.option_names import option
from tlgraph.loader.formats.characters import is_utf8, scrub, tidy
from tlgraph.loader.options import ReadOptions
from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.matching import Match
from tlgraph.loader.records.placeholders import as_url
from tlgraph.loader.records.placement import fill_from_place
from tlgraph.loader.records.record import MALFORMED, Document, Record, UnreadableError
from tlgraph.loader.records.typed_dates import has_two_orders, record_day, settle_day_first
from tlgraph.loader.report import LoadReport
from tlgraph.loader.sources import limits
from tlgraph.loader.sources.attachments import Attachments
from tlgraph.loader.sources.documents import Opener
from tlgraph.loader.sources.stories import StorySource

_UNDATED = "no usable date"
_TEXT_FILES = frozenset({"text", "markdown", "page", "feed", "json", "table"})
_ONE_ARTICLE_A_FILE = frozenset({"text", "markdown", "page", "word", "rtf", "pdf"})


def read_articles(
    source: StorySource, options: ReadOptions, report: LoadReport
) -> Iterator[Article]:
    """Read in the order of paths, names and lines. An InputError may come after some articles."""
    with ExitStack() as cleanup:
        reading = _Reading(source.name, options, report, Opener(options, report, cleanup))
        for location in source.locations:
            yield from reading.articles(location)
        yield from reading.finish()


class _Reading:
    def __init__(self, story: str, options: ReadOptions, report: LoadReport, opener: Opener):
        self._story = story
        self._options = options
        self._report = report
        self._opener = opener
        self._columns = Columns(options.columns)
        self._match = None if options.match is None else Match(options.match)
        self._attachments = Attachments(opener, report, options.fetch_images)
        # One file's 01/02/2011 settles nothing, so all such files make one column.
        self._waiting: list[tuple[Record, Document]] = []
        self._undated_files = 0

    def articles(self, location: Path | str) -> Iterator[Article]:
        for kind, document in self._opener.open(location):
            column = [(record, document) for record in self._records(kind, document)]
            if len(column) == 1 and has_two_orders(column[0][0].date or ""):
                self._waiting += column
            else:
                yield from self._column(column)

    def finish(self) -> Iterator[Article]:
        yield from self._column(self._waiting)
        self._columns.check_all_found()
        self._attachments.report_unfetched()
        if self._undated_files:
            self._report.warn(
                f"Files without a date were left out ({self._undated_files:,}). Put a date such as "
                "2011-02-11 in each one's name, its folder's name or its front matter."
            )

    def _records(self, kind: str, document: Document) -> list[Record]:
        with self._opener.skipping_failure(document.origin, document.named):
            # A format's libraries are imported only when a file needs them.
            reader = import_module(f"tlgraph.loader.formats.{kind}")
            records: list[Record] = reader.read(document, self._columns)
            if document.named and records and all(one.fault == MALFORMED for one in records):
                raise UnreadableError(f"no record is well formed. See {records[0].origin}")
            if kind in _ONE_ARTICLE_A_FILE and records and records[0].origin == document.origin:
                fill_from_place(records[0], document, self._story)
                records[0].date = records[0].date or records[0].printed_date
                self._undated_files += not records[0].date
            self._warn_of_doubts(kind, records, document)
            return records
        # What was seen of a refused file says nothing about the next.
        self._columns.unread.take_advice([])
        return []

    def _warn_of_doubts(self, kind: str, records: Sequence[Record], document: Document) -> None:
        for record in records:
            if record.warning:
                self._report.warn(scrub(f"{record.origin}: {record.warning}."))
        doubts = self._columns.unread.take_advice(() if kind in _ONE_ARTICLE_A_FILE else records)
        if kind in ("json", "table") and not document.decoded.encoding.startswith("utf"):
            doubts.append(
                f"not UTF-8, so read as {document.decoded.encoding}. "
                "If its accents look wrong, save it as UTF-8"
            )
        elif kind in _TEXT_FILES and "\ufffd" in document.text and not is_utf8(document.data):
            doubts.append(
                f"some bytes are not {document.decoded.encoding}, and were read as \ufffd. "
                "Save it as UTF-8"
            )
        for doubt in doubts:
            self._report.warn(scrub(f"{document.origin}: {doubt}."))

    def _column(self, column: Sequence[tuple[Record, Document]]) -> Iterator[Article]:
        dates = ((one.date, one.origin) for one, _ in column if one.date)
        day_first = settle_day_first(dates, self._options.day_first)
        for record, document in column:
            outcome = self._article(record, document, day_first)
            if isinstance(outcome, Article):
                yield outcome
            else:
                self._skip(outcome, record)

    def _article(self, record: Record, document: Document, day_first: bool | None) -> Article | str:
        """Return the article, or the reason to skip the record."""
        if record.fault:
            return record.fault
        if len(record.text or "") + len(record.title or "") > limits.ARTICLE_CHARACTERS:
            return f"longer than {limits.ARTICLE_CHARACTERS:,} characters"
        if self._match and not self._match(record):
            return "not matching --match"
        if (day := record_day(record.date or "", day_first)) is None:
            return _UNDATED
        title, text = tidy(record.title), scrub(record.text or "")
        pictures, missing = self._attachments.pictures(record, document)
        if not (title or text.strip() or pictures):
            return "empty"
        return Article(
            day,
            id=tidy(record.id),
            title=title,
            text=text if text.strip() else None,
            source=tidy(record.source),
            url=as_url(tidy(record.url)),
            pictures=tuple(pictures),
            missing=tuple(missing),
            sample=record.sample,
            language=self._options.language or record.language,
            origin=record.origin,
        )

    def _skip(self, reason: str, record: Record) -> None:
        if self._options.strict and reason in (_UNDATED, MALFORMED):
            value = f" in {record.date[:60]!r}" if record.date else ""
            raise InputError(
                f"{record.origin}: {reason}{value}. Mend it, or drop {option('strict')}."
            )
        self._report.skip(reason, record.origin)
