"""Other people's text, made harmless for terminals, links, spreadsheets and JSON."""

import json
import re
from typing import Any
from urllib.parse import quote

_LINE_BREAKS_AND_TABS = re.compile(r"[\t-\r\x85\u2028\u2029]+")
# XML forbids the last two as well.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BIDI_OVERRIDES = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
_LEFT_RAW_BY_JSON = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WEB_ADDRESS = re.compile(r"https?://[^\s/?#\\]", re.IGNORECASE | re.ASCII)
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?")


def safe_text(text: str) -> str:
    """One line that cannot drive a terminal or reorder the text around it."""
    if text.isprintable():  # nearly all, and far quicker to tell
        return text
    line = _LINE_BREAKS_AND_TABS.sub(" ", text)
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", _BIDI_OVERRIDES.sub("", line))


def safe_lines(text: str) -> str:
    return "\n".join(map(safe_text, text.splitlines()))


def safe_json(value: Any) -> str:
    """JSON that parses back exactly, and shows non-English text without showing controls."""
    text = json.dumps(value, indent=2, ensure_ascii=False)
    return _LEFT_RAW_BY_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"


def safe_url(url: str | None) -> str | None:
    """An http(s) address with nothing in it that could end a link; None for anything else."""
    address = safe_text(url or "").strip()
    return quote(address, safe="%/:?#@!$&*+,;=") if _WEB_ADDRESS.match(address) else None


def safe_cell(text: str) -> str:
    """Text that a spreadsheet will not run as a formula. Line breaks are kept."""
    cell = safe_lines(text)
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
