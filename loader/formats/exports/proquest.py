"""ProQuest: a title, then "Label: value" fields in the language of the site, in any order."""

import re
from dataclasses import replace

from tlgraph.loader.formats.exports.layout import Layout, Meaning, labels, line_like
from tlgraph.loader.formats.lines import HEADING, TextLine
from tlgraph.loader.formats.markup import as_text
from tlgraph.loader.records.column_names import column_key
from tlgraph.loader.records.printed_dates import printed_date
from tlgraph.loader.records.record import Record

_DATABASE = "Database|Datenbank|Base de données|Base de datos|Base de dados|Banca dati"
_LABELS = labels(
    title="Title, Titel, Titre, Título, Titolo",
    text="Full text, Volltext, Texte intégral, Texto completo, Testo completo, Texto integral",
    summary="Abstract, Abstract (summary), Abstract (English), Kurzfassung, Zusammenfassung, "
    "Résumé, Resumen, Resumo",
    source="Publication title, Titel der Publikation, Publikationstitel, Titre de publication, "
    "Titre de la publication, Título de publicación, Título de la publicación, "
    "Titolo della pubblicazione, Titolo pubblicazione, Título da publicação",
    date="Publication date, Publikationsdatum, Veröffentlichungsdatum, Erscheinungsdatum, "
    "Date de publication, Fecha de publicación, Data di pubblicazione, Data de publicação",
    id="ProQuest document ID, ProQuest-Dokument-ID, ID de document ProQuest, "
    "ID du document ProQuest, Identifiant ProQuest du document, ID del documento de ProQuest, "
    "ID de documento de ProQuest, ID documento ProQuest, ID do documento ProQuest",
    url="Document URL, Dokument-URL, URL du document, URL del documento, URL do documento",
    note="Author, Links, Subject, Location, People, Company / organization, Caption, Credit, "
    "Business indexing term, Classification, Identifier / keyword, Illustration, Details, Pages, "
    "Volume, Issue, Section, Publisher, Publication year, Source type, Document type, Copyright, "
    "ISSN, Last updated, Autor, Thema, Ort, Personen, Auteur, Sujet, Lieu, Personnes, Liens, "
    "Materia, Lugar, Enlaces, Autore, Soggetto, Assunto, " + _DATABASE.replace("|", ","),
)
# A PDF has headings in capitals where the other formats have labels.
_LABEL = re.compile(
    r"(?P<label>(?:FULL TEXT|ABSTRACT(?: \(\w+\))?|DETAILS|LINKS|Illustration)$"
    r"|[^\W\d_][\w\s/&()'’.-]{1,45}?(?=\s?:(?:\s|$)))(?:\s?:)?\s*"
)
_MISSING = re.compile(
    r"(none|not|nicht|non|no|não) (available|verfügbar|disponible|disponibile|disponível)\.?",
    re.IGNORECASE,
)
_CITATION = re.compile(r"Publication info: ?(?P<source>[^;\[\d]*)")


def _read_head(lines: list[TextLine], record: Record) -> list[TextLine]:
    """Take the title, and the citation's date and source in case no field gives them."""
    heading = next((line for line in lines if HEADING in line.styles), lines[0] if lines else None)
    record.title = heading.text if heading else None
    for line in lines[1:]:
        if (cited := _CITATION.match(line.text)) and (printed := printed_date(line.text)):
            record.date = printed.day.isoformat()
            source = _CITATION.match(printed.before) or cited
            record.source = source["source"].strip(" .,(") or None
    return []


def _prepare(lines: list[TextLine]) -> list[TextLine]:
    """Drop fields that say "Not available", and put a table's values beside their labels."""
    if lines and lines[0].text == "LINKS":
        # In a PDF, these end the record before.
        titles = (index for index, line in enumerate(lines) if index and HEADING in line.styles)
        lines = lines[next(titles, len(lines) if not any(map(_is_own_field, lines)) else 0) :]
    kept: list[TextLine] = []
    for line in lines:
        if kept and kept[-1].text.endswith(":") and _role(kept[-1]) and not _role(line):
            label = kept.pop()
            line = label._replace(text=f"{label.text} {line.text}")
        if not (_role(line) and _MISSING.fullmatch(line.text.partition(":")[2].strip())):
            kept.append(line)
    return kept


def _finish(record: Record) -> None:
    # The place follows the name: "Elder Courier; Port Elder".
    record.source = record.source and as_text(record.source).partition(";")[0]
    record.title = record.title and as_text(record.title)
    record.text = record.text and as_text(record.text)
    record.url = record.url and record.url.replace("&amp;", "&").replace(" ", "")


def _role(line: TextLine) -> Meaning | None:
    found = _LABEL.match(line.text)
    return _LABELS.get(column_key(found["label"])) if found else None


def _is_own_field(line: TextLine) -> bool:
    return _role(line) in (Meaning.ID, Meaning.SOURCE) or bool(_CITATION.match(line.text))


_SEPARATED = Layout(
    boundary=line_like(r"_{40,}|Do[ck]umento? \d+ (of|von|de|sur|di) \d+"),
    boundary_closes=False,
    sign=_is_own_field,
    read_head=_read_head,
    labels=_LABELS,
    label_form=_LABEL,
    all_labelled=True,
    prepare=_prepare,
    finish=_finish,
)
LAYOUTS = [
    _SEPARATED,
    replace(_SEPARATED, boundary=line_like(rf"({_DATABASE})\s?:.*"), boundary_closes=True),
]
