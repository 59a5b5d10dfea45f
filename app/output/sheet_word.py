"""The fact-check sheet as a Word file: a table for each entry, with room for a verdict."""

from collections.abc import Iterable

from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm

from tlgraph.graph.model.findings import CheckSheet
from tlgraph.output import labels
from tlgraph.output.attribution import Attribution, Source
from tlgraph.output.sheet_rows import WARNING_COLOUR, Row, entry_rows, top_rows
from tlgraph.output.word_file import WordFile

_WIDTHS = Cm(3), Cm(13)
_PICTURE_HEIGHT = Cm(3)
_VERDICT = Row("verdict", "\n\n")


def render(sheet: CheckSheet) -> bytes:
    file = WordFile("Fact-check sheet", sheet.timeline.language)
    _add_table(file, top_rows(sheet))
    for entry in sheet.timeline.entries:
        file.text(f"{labels.when(entry)} · {'not ' * (not entry.approved)}approved", "Heading 1")
        _add_table(file, [*entry_rows(sheet, entry), _VERDICT])
    return file.content()


def _add_table(file: WordFile, rows: Iterable[Row]) -> None:
    table = file.document.add_table(0, len(_WIDTHS), "Table Grid")
    table.autofit = False
    for column, width in zip(table.columns, _WIDTHS, strict=True):
        column.width = width
    for row in rows:
        added = table.add_row()
        added._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
        label, cell = added.cells
        label._tc.clear_content()
        cell._tc.clear_content()
        file.text(row.kind.capitalize(), "Caption", label)
        if row.is_warning:
            shade = {qn("w:val"): "clear", qn("w:fill"): WARNING_COLOUR}
            for one in (label, cell):
                one._tc.get_or_add_tcPr().append(OxmlElement("w:shd", shade))
        if row.image:
            file.picture(row.image, row.image.alt or row.text, _PICTURE_HEIGHT, cell)
        for line in row.text.splitlines() or [""]:
            file.text(line, inside=cell)
        name, day = row.source or "", labels.short_day(row.published) if row.published else ""
        if name or day:
            source = Source(name, row.url, f", {day}" if name and day else day)
            file.sources(Attribution((source,)), cell)
        if row is _VERDICT:  # It must not be alone on a page.
            for paragraph in (one for cell in table.rows[-2].cells for one in cell.paragraphs):
                paragraph.paragraph_format.keep_with_next = True
