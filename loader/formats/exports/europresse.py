"""Europresse: source, a line with the date, title, the text, and a certificate."""

import re
from dataclasses import replace

from tlgraph.loader.formats.exports.layout import COPYRIGHT, Layout
from tlgraph.loader.formats.lines import ARTICLE_START, HEADING, TextLine
from tlgraph.loader.records.printed_dates import printed_date
from tlgraph.loader.records.record import Record

_NUMBER = re.compile(r"\b[a-z]{2,12}·(\d{8})·\S+·\S+$")
# The certificate's date is the day of the download.
_CERTIFICATE = re.compile(
    r"Ce certificat est émis|Certificat émis le|Date d['’]émission|Le présent document est protégé"
    r"|This certificate is issued|Certificate issued on|Date of issue|This document is protected"
    r"|This material is protected"
)
_AFTER_TEXT = re.compile(r"(Aussi paru dans|Cet article est paru dans|This article appeared in)\b")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ISSUE = re.compile(r",\s*(no\b|n°|vol\b).*", re.IGNORECASE)
_NAME = re.compile(r"((Par|By) )?([A-ZÀ-Ý][\w'’-]+,? ){1,4}[A-ZÀ-Ý][\w'’-]+")
_TITLE_STYLES = frozenset({"titrearticlevisu", "titrearticle", "rdp__articletitle"})
_TEXT_STYLES = frozenset({"dococurrcontainer", "doctext"})
_SOURCE_STYLE = "docpublicationname"


def _prepare(lines: list[TextLine]) -> list[TextLine]:
    kept = [
        line
        for line in lines
        if not _CERTIFICATE.match(line.text) and "txtcertificat" not in line.styles
    ]
    # Older exports print each number twice.
    return [] if len(kept) == 1 and _number(kept[0]) else kept


def _read_head(lines: list[TextLine], record: Record) -> list[TextLine]:
    if number := next(filter(None, map(_number, lines)), None):
        record.id, record.date = number[0], number[1]
    lines = lines[_first(lines, frozenset({_SOURCE_STYLE})) or 0 :]
    titled = _first(lines, _TITLE_STYLES)
    # Only a certificate, in whatever language, writes its date as 2011-02-11.
    above = enumerate(_ISO_DATE.sub("", line.text) for line in lines[:titled])
    dates = ((index, printed_date(text)) for index, text in above)
    dated, printed = next((pair for pair in dates if pair[1]), (0, None))
    if printed and (number or titled):
        record.date = printed.day.isoformat()
    if not lines:
        return []
    is_marked = titled is not None or _SOURCE_STYLE in lines[0].styles
    record.source = _ISSUE.sub("", lines[0 if is_marked else max(dated - 1, 0)].text)
    if titled is None:
        # A short line may stand above the title, which is then the one in large type.
        titled = dated + 1 + (_first(lines[dated + 1 : dated + 3], frozenset({HEADING})) or 0)
    if titled < len(lines) and not lines[titled].styles & _TEXT_STYLES:
        record.title = lines[titled].text
    return _text(lines, titled + 1)


def _text(lines: list[TextLine], start: int) -> list[TextLine]:
    text = [line for line in lines if line.styles & _TEXT_STYLES]
    if not text:
        text = [line for line in lines[start:] if not _number(line)]
        if len(text) > 1 and _NAME.fullmatch(text[0].text):
            del text[0]
        if text and COPYRIGHT.match(text[-1].text):
            del text[-1]
    ends = (index for index, line in enumerate(text) if _AFTER_TEXT.match(line.text))
    return text[: next(ends, None)]


def _first(lines: list[TextLine], styles: frozenset[str]) -> int | None:
    return next((index for index, line in enumerate(lines) if line.styles & styles), None)


def _number(line: TextLine) -> re.Match[str] | None:
    return _NUMBER.search(line.text[-80:]) if "·" in line.text else None


_BY_CERTIFICATE = Layout(
    boundary=_number,
    boundary_closes=True,
    keeps_boundary=True,
    sign=_number,
    read_head=_read_head,
    prepare=_prepare,
)
_BY_ELEMENT = replace(
    _BY_CERTIFICATE,
    boundary=lambda line: ARTICLE_START in line.styles,
    boundary_closes=False,
    sign=lambda line: _SOURCE_STYLE in line.styles,
)
_BY_SOURCE = replace(_BY_ELEMENT, boundary=_BY_ELEMENT.sign)
LAYOUTS = [_BY_ELEMENT, _BY_SOURCE, _BY_CERTIFICATE]
