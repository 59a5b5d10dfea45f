"""A Word file to add paragraphs, links and pictures to. The timeline and the sheet share it."""

import datetime as dt
import io
import re
from collections.abc import Iterator
from typing import Any
from unicodedata import bidirectional

import docx
from babel.core import get_global
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import RELATIONSHIP_TYPE as RELATION
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from tlgraph.graph.model.timeline import Image
from tlgraph.loader.formats.own_outputs import AUTHOR
from tlgraph.output import pictures
from tlgraph.output.attribution import Attribution
from tlgraph.output.safety import safe_text
from tlgraph.output.translation import direction

_LONGEST_PROPERTY = 255
_SIDES = {"L": "L", "R": "R", "AL": "R"}
# The size, the space above and below in points, and the colour.
_STYLES = {
    "Normal": (11, 3, 3, "000000"),
    "Title": (24, 0, 10, "17365D"),
    "Heading 1": (14, 20, 4, "17365D"),
    "Heading 2": (12, 0, 2, "000000"),
    "Caption": (9, 3, 2, "333333"),
    "Source": (9, 0, 6, "595959"),
}


class WordFile:
    def __init__(self, title: str, language: str) -> None:
        """`language` is the one that Word checks the spelling in."""
        self.document, self._is_rtl = docx.Document(), direction(language) == "rtl"
        tag = f"{language}-{get_global('likely_subtags').get(language, '')[-2:]}".rstrip("-")
        self._set_properties(safe_text(title), tag)
        self._set_styles(tag)
        page = self.document.sections[0]
        page.page_width, page.page_height = Cm(21), Cm(29.7)
        page.left_margin = page.right_margin = Cm(2.5)
        page.footer.paragraphs[0]._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))
        self.text(title, "Title")

    def text(self, text: str, style: str = "Normal", inside: Any = None) -> Paragraph:
        """Add a paragraph, which runs the way that its first letter does. `inside` is a cell."""
        is_rtl = _sides(text).lstrip().startswith("R")
        paragraph = self._paragraph(style, inside, is_rtl)
        _add_runs(paragraph, text, is_rtl)
        return paragraph

    def sources(self, named: Attribution, inside: Any = None) -> None:
        """Add a line of linked sources, and keep it with the paragraph before."""
        if not named.sources:
            return
        (inside or self.document).paragraphs[-1].paragraph_format.keep_with_next = True
        is_rtl = self._is_rtl and not inside  # The sheet's cells give English dates.
        paragraph = self._paragraph("Source", inside, is_rtl)
        # Word has no isolates. A mark keeps a name from changing places with the day after it.
        other, mark = ("L", "\u200f") if is_rtl else ("R", "\u200e")
        for number, source in enumerate(named.sources):
            _add_runs(paragraph, ", " if number else f"{named.lead} ".lstrip(), is_rtl)
            words = source.outlet + mark * (other in _sides(source.outlet)) + source.detail
            _add_runs(paragraph, words, is_rtl, source.url)

    def picture(self, image: Image, alt: str, height: Cm, inside: Any = None) -> None:
        """Add a picture that is no higher than this, and no wider than twice this."""
        jpeg, across, down = pictures.for_print(image)
        scale = min(2 * height / across, height / down, Cm(2.54) / 96)  # Never under 96 dpi.
        paragraph = self._paragraph("Normal", inside, self._is_rtl)
        shape = paragraph.add_run().add_picture(io.BytesIO(jpeg), round(across * scale))
        shape._inline.docPr.set("descr", safe_text(alt))
        shape._inline.attrib.update({"distL": "0", "distR": "0"})  # Or LibreOffice indents it.
        paragraph.paragraph_format.keep_with_next = True

    def content(self) -> bytes:
        file = io.BytesIO()
        self.document.save(file)
        return file.getvalue()

    def _paragraph(self, style: str, inside: Any, is_rtl: bool) -> Paragraph:
        paragraph: Paragraph = (inside or self.document).add_paragraph(style=style)
        if is_rtl:
            paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
        return paragraph

    def _set_properties(self, title: str, tag: str) -> None:
        """Replace all that python-docx's template says of itself."""
        about = self.document.core_properties
        about.title, about.language = title[:_LONGEST_PROPERTY], tag
        about.author, about.comments = AUTHOR, ""
        about.created = about.modified = dt.datetime.now(dt.UTC)
        parts = self.document.part.package.rels
        for key in [key for key in parts if parts[key].reltype == RELATION.THUMBNAIL]:
            del parts[key]
        settings = self.document.settings.element
        settings.remove(settings.find(qn("w:proofState")))  # It says the spelling is checked.

    def _set_styles(self, tag: str) -> None:
        styles = self.document.styles
        [proofing] = styles.element.xpath("w:docDefaults//w:lang")
        proofing.attrib.update({qn(f"w:{script}"): tag for script in ("val", "eastAsia", "bidi")})
        styles.add_style("Source", WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        link = styles.add_style("Hyperlink", WD_STYLE_TYPE.CHARACTER, builtin=True).font
        link.underline, link.color.rgb = True, RGBColor.from_string("0B5CAD")
        for name, (size, above, below, colour) in _STYLES.items():
            font, spacing = styles[name].font, styles[name].paragraph_format
            font.size, font.color.rgb = Pt(size), RGBColor.from_string(colour)
            spacing.space_before, spacing.space_after = Pt(above), Pt(below)
            # Arabic has a size of its own, and letter spacing breaks its joins.
            letters = styles[name].element.rPr
            letters.remove_all("w:szCs", "w:spacing")
            letters.sz.addnext(OxmlElement("w:szCs", {qn("w:val"): str(2 * size)}))
        styles["Caption"].font.bold = styles["Caption"].font.cs_bold = False


def _add_runs(paragraph: Paragraph, text: str, is_rtl: bool, url: str | None = None) -> None:
    parent: Any = paragraph._p
    if url:
        target = paragraph.part.relate_to(url, RELATION.HYPERLINK, is_external=True)
        parent.append(parent := OxmlElement("w:hyperlink", {qn("r:id"): target}))
    for words, runs_leftwards in _by_direction(safe_text(text), is_rtl):
        run = paragraph.add_run(words, "Hyperlink" if url else None)
        run.font.rtl = runs_leftwards or None
        parent.append(run._r)


def _by_direction(text: str, is_rtl: bool) -> Iterator[tuple[str, bool]]:
    """Cut text where it turns, since Word must be told which stretches run right to left.

    >>> [(len(words), is_rtl) for words, is_rtl in _by_direction("قالت BBC News ذلك.", True)]
    [(5, True), (8, False), (5, True)]
    """
    own, other = "RL" if is_rtl else "LR"
    for found in re.finditer(f"({other}(?:[^{own}]*{other})?)|[^{other}]+", _sides(text)):
        yield text[found.start() : found.end()], is_rtl != bool(found[1])


def _sides(text: str) -> str:
    """For each character, L or R if it has a direction of its own, or else a space."""
    return "".join(_SIDES.get(bidirectional(one), " ") for one in text)
