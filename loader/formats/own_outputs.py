"""Recognise what tlgraph itself wrote, in this release or an earlier one.

An output beside its story's articles must not become one of them. Each test here asks for a shape
that an article would not have by chance, and never for a mere mention of tlgraph.
"""

import io
import json
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tlgraph.graph.model.findings import CHECK_LIMITS
from tlgraph.loader.formats.characters import decode
from tlgraph.loader.records.record import UnreadableError, parsing
from tlgraph.loader.sources import limits

OWN_OUTPUT = "written by tlgraph"
AUTHOR = "tlgraph"
"""Of the Word files and workbooks that tlgraph writes. It stays when someone edits one."""

_HEAD = 16_384
_GENERATOR = re.compile(r'<meta name="generator" content="tlgraph[ "]')
_EARLIER_PAGE = ('<link rel="icon" href="data:,">', '<ol class="days" id="days"', "tlgraph")
_MARKDOWN_MARK = "<!-- Made with tlgraph -->"
_MARKDOWN_DAY = re.compile(r"^## .*\d{4}", re.MULTILINE)
_EMPTY_MARKDOWN = "\n\nThis timeline has no days.\n"
_COUNTS = r"(?i:no changes|\d+ (added|removed|changed|suggested|proposed)\b.*)"
_CHANGES = re.compile(
    rf"# Changes to .+\n\n{_COUNTS}\.\n|.+, as of \d{{4}}-\d\d-\d\d \d\d:\d\d UTC: {_COUNTS}\n"
)
_TERMINAL_TITLE = re.compile(r".+ \([\w+-]+ method\)\n")
_TERMINAL_DAY = re.compile(r"^\d{4}\b.* · rank \d+|^This timeline has no days\.$", re.MULTILINE)
_TERMINAL_SHEET = re.compile(rf"[\d,]+ things? to look at\. {re.escape(CHECK_LIMITS)}\n")
_OFFICE_AUTHOR = re.compile(rf"<dc:creator[^>]*>{AUTHOR}</dc:creator>".encode())
_TIMELINE17_DAY = re.compile(r"\d{4}(-\d\d){0,2}\n")
_TIMELINE17_END = f"\n{'-' * 32}\n"
_JSON_START = re.compile(r'\[\s*(?=\{)|(?=\{\s*"(story|title|format)":)')
_JSON_KEYS = {
    "a timeline": {"story", "method", "entries", "created"},
    "a list of changes": {"story", "name", "created", "added", "removed", "changed"},
    "a ranking model": {"format", "parts", "topics", "held_out"},
}
_CELL_BREAK = re.compile(r"[,;\t]| {2,}")
_TIMELINE_COLUMNS = "date rank day_score kind text source published url"
_SHEET_COLUMNS = (
    "date approved kind text source published url entry verdict",  # CSV
    "date precision entry approved kind message evidence",  # JSON
)
# The rows that could pass for articles: those of `search`, and of the named queries with text.
_SEARCH_COLUMNS = "id kind date published text source url"
_SEARCH_KINDS = ("sentence", "headline", "picture")
_QUERY_COLUMNS = (
    "article published title source id url",
    "day event source published first articles text",
    "day kind text source article",
    "day kind text source article precision",
    "day published text source article",
    "picture weight published text",
    "published headline probability source article",
    "published kind text score source article",
)


def refuse_own_output(content: str | bytes) -> None:
    """Refuse a text, or the bytes of a Word file or a workbook, that tlgraph wrote."""
    if what := _kind_of_output(content) if isinstance(content, str) else _office_file(content):
        raise UnreadableError(
            f"{what} that tlgraph wrote, not articles. Load the articles that it was made from",
            OWN_OUTPUT,
        )


def is_own_output(file: Path) -> bool:
    with suppress(OSError):
        if file.is_file() and file.stat().st_size <= limits.PAGE_BYTES:
            data = file.read_bytes()
            return bool(_office_file(data) or _kind_of_output(decode(data).text))
    return False


def _office_file(data: bytes) -> str | None:
    # A broken file is for its reader to report.
    with (
        suppress(UnreadableError),
        parsing("Office file"),
        zipfile.ZipFile(io.BytesIO(data)) as archive,
        archive.open("docProps/core.xml") as properties,
    ):
        if _OFFICE_AUTHOR.search(properties.read(_HEAD)):
            return "a timeline or a fact-check sheet"
    return None


def _kind_of_output(text: str) -> str | None:
    head = text[:_HEAD]
    if head[:15].lower() == "<!doctype html>":
        is_ours = _GENERATOR.search(head) or (
            _EARLIER_PAGE[0] in head and all(sign in text for sign in _EARLIER_PAGE)
        )
        return "a timeline" if is_ours else None
    if start := _JSON_START.match(head):
        with suppress(ValueError, RecursionError):
            return _json(json.JSONDecoder().raw_decode(text, start.end())[0], start.end() > 0)
    if _CHANGES.match(head):
        return "a list of changes"
    if _TERMINAL_SHEET.match(head):
        return "a fact-check sheet"
    if _is_markdown(text) or _is_terminal(head) or _is_timeline17(text):
        return "a timeline"
    header, first_row, *_ = (_cells(line) for line in f"{head}\n".split("\n", 2))
    return _rows(header, first_row)


def _cells(line: str) -> list[str]:
    return [cell.strip('"') for cell in _CELL_BREAK.split(line.strip())]


def _json(value: dict[str, Any], is_row: bool) -> str | None:
    if is_row:
        return _rows(list(value), list(value.values()))
    if what := next((what for what, keys in _JSON_KEYS.items() if keys <= value.keys()), None):
        return what
    title = value.get("title")
    is_timelinejs = "events" in value and isinstance(title, dict) and "autolink" in title
    return "a timeline" if is_timelinejs else None


def _rows(columns: list[str], first_row: list[Any]) -> str | None:
    header = " ".join(columns)
    if header.startswith(_TIMELINE_COLUMNS):
        return "a timeline"
    if header.startswith(_SHEET_COLUMNS):
        return "a fact-check sheet"
    is_search = header.startswith(_SEARCH_COLUMNS) and any(
        kind in first_row[1:2] for kind in _SEARCH_KINDS
    )
    return "a list of results" if is_search or header in _QUERY_COLUMNS else None


def _is_terminal(head: str) -> bool:
    return bool(_TERMINAL_TITLE.match(head) and _TERMINAL_DAY.search(head))


def _is_timeline17(text: str) -> bool:
    if not (text.endswith(_TIMELINE17_END) and _TIMELINE17_DAY.match(text)):
        return False
    return all(_TIMELINE17_DAY.match(f"{day}\n") for day in text.split(_TIMELINE17_END)[:-1])


def _is_markdown(text: str) -> bool:
    if not text.startswith("# "):
        return False
    if text.rstrip().endswith(_MARKDOWN_MARK):
        return True
    # Earlier releases left no mark, but count their days in the line above the first.
    top, _, days = text.partition("\n## ")
    if not days:
        return _EMPTY_MARKDOWN in top
    summary = next(line for line in reversed(top.split("\n")) if line and line[0] != ">")
    count = len(_MARKDOWN_DAY.findall(text))
    if not count or count != text.count("\n## ") or summary.endswith(("!", "?", ":")):
        return False
    digits = re.sub(r"(?<=\d)[\s.,](?=\d{3}\b)", "", summary)
    has_year = re.search(r"\d{4}.{0,8}$", digits) is not None
    return has_year and any(digits.startswith(f.replace("#", str(count))) for f in _key_days())


def _key_days() -> Iterator[str]:
    """Each language's ways to write "# key days"."""
    yield from ("# key day,", "# key days,", "# key day from", "# key days from")
    from tlgraph.text.languages import LABELLED, language_of

    for code in LABELLED:
        yield from filter(None, language_of(code).phrases.get("# key day", "").split("|"))
