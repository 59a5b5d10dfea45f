"""Nexis Uni: title, source, date, fields, "Body", the text, more fields, "End of Document"."""

import re

from tlgraph.loader.formats.exports.layout import COPYRIGHT, Layout, labels, line_like
from tlgraph.loader.formats.exports.nexis import opening_date
from tlgraph.loader.formats.lines import TextLine
from tlgraph.loader.records.record import Record

_END = (
    "End of Document|Ende des Dokuments|Fin du document|Einde van (het )?document"
    "|Fin del documento|Fine del documento|Fim do documento"
)
_BODY = "Body|Haupttext|Textkörper|Corps|Hoofdtekst|Cuerpo|Corpo"
_AFTER_BODY = "Classification|Graphic|Klassifizierung|Grafik|Graphique|Classificatie|Clasificación"
_LOAD_DATE = "Load-Date|Ladedatum|Date de chargement|Laaddatum|Fecha de carga"
_LABEL = re.compile(rf"(?P<label>(?:{_BODY}|{_AFTER_BODY})$|(?:{_LOAD_DATE})(?=\s?:))(?:\s?:)?\s*")
_FIELD = re.compile(r"(Length|Section|Byline|Highlight|Dateline|Länge|Rubrik|Longueur)\s?:\s")
_COVER = re.compile(
    r"(Date and Time|Job Number|Client/Matter|Search Terms|Search Type|Narrowed by|User Name"
    r"|Datum und Uhrzeit|Auftragsnummer|Date et heure|Numéro de tâche)\b|(Do[ck]ument\w*) \(\d+\)$"
)
_IS_BODY = line_like(_BODY)
_MOST_LINES_ABOVE_DATE = 4


def _read_head(lines: list[TextLine], record: Record) -> list[TextLine]:
    lines = _without_cover(lines)
    dated = None
    for index, line in enumerate(lines):
        if dated and (COPYRIGHT.match(line.text) or _FIELD.match(line.text)):
            break
        # A title may start with a date too, so the last one counts.
        if index and (day := opening_date(line)):
            dated, record.date = index, day
    if dated is None:
        return []
    record.source = lines[dated - 1].text
    above = lines[: dated - 1]
    if len(above) >= _MOST_LINES_ABOVE_DATE or any(_COVER.match(line.text) for line in above):
        above = above[-1:]
    # A syndicator's name may stand between the title and the source.
    record.title = above[0].text if above else None
    return []


def _with_body_marked(lines: list[TextLine]) -> list[TextLine]:
    """Supply a heading "Body" that is missing, or in a language that is not listed here."""
    if any(map(_IS_BODY, lines)):
        return lines
    start = next((index for index, line in enumerate(lines) if _FIELD.match(line.text)), len(lines))
    while start < len(lines) and (_FIELD.match(lines[start].text) or lines[start].text.isalpha()):
        start += 1
    return [*lines[:start], TextLine("Body"), *lines[start:]]


def _without_cover(lines: list[TextLine]) -> list[TextLine]:
    """Start at the title that the cover page lists first."""
    listed = next((line.text[2:].strip() for line in lines if line.text.startswith("1. ")), None)
    starts = (index for index, line in enumerate(lines) if line.text == listed)
    return lines[next(starts, 0) :]


LAYOUTS = [
    Layout(
        boundary=line_like(_END),
        boundary_closes=True,
        sign=line_like(rf"{_BODY}|({_LOAD_DATE})\s?:.*"),
        read_head=_read_head,
        labels=labels(
            text=_BODY.replace("|", ","), footer=f"{_AFTER_BODY}|{_LOAD_DATE}".replace("|", ",")
        ),
        label_form=_LABEL,
        keeps_spaces=True,
        prepare=_with_body_marked,
    )
]
