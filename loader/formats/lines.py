"""A document as lines, which is what text, HTML, RTF, Word and PDF have in common."""

from typing import Any, NamedTuple

from tlgraph.loader.formats.markup import BLOCK

HEADING = "heading"
"""The style of a line in bold or large type."""
CENTRED = "centred"
ARTICLE_START = "<article>"
"""The style of the first line in an HTML article element."""

_INDENT = (" " * 4, "\t")
_UNSEEN = frozenset({"script", "style", "head", "noscript", "template", "svg", "button"})
_PLAIN: frozenset[str] = frozenset()
_INDENTED = frozenset({CENTRED})


class TextLine(NamedTuple):
    text: str
    """Never blank, and without space at either end."""
    number: int | None = None
    """Its place in a text file."""
    continues: bool = False
    """Only a line break, and no paragraph break, comes before it."""
    styles: frozenset[str] = _PLAIN
    """In HTML, the lower-case classes and ids around its first word."""


def text_lines(text: str) -> list[TextLine]:
    lines, continues = [], False
    for number, raw in enumerate(text.split("\n"), start=1):
        # Files joined end to end keep their byte-order marks.
        if words := raw.strip().lstrip("\ufeff").lstrip():
            styles = _INDENTED if raw.startswith(_INDENT) else _PLAIN
            lines.append(TextLine(words, number, continues, styles))
        continues = bool(words)
    return lines


def paragraph_lines(paragraph: str, styles: frozenset[str] = _PLAIN) -> list[TextLine]:
    """Split a word processor's paragraph at its line breaks."""
    return [TextLine(line.text, None, line.continues, styles) for line in text_lines(paragraph)]


def html_lines(markup: str) -> list[TextLine]:
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    # A parser stops at the first </html>, and people join saved pages end to end.
    whole = markup.replace("</html>", "").replace("</HTML>", "").encode()
    if (root := etree.fromstring(whole, parser)) is None:
        return []
    collector = _Collector()
    walker = etree.iterwalk(root, events=("start", "end"))
    for event, element in walker:
        if event == "end":
            collector.leave(element)
        elif not collector.enter(element):
            walker.skip_subtree()
    return collector.lines


class _Collector:
    """Gathers lines during a walk through HTML."""

    def __init__(self) -> None:
        self.lines: list[TextLine] = []
        self._around = [_PLAIN]
        self._pieces: list[str] = []
        self._styles = _PLAIN
        self._continues = self._opens_article = False

    def enter(self, element: Any) -> bool:
        """Open an element, and return whether its content is shown."""
        if element.tag != "br":
            self._break_at(element.tag)
        names = f"{element.get('class', '')} {element.get('id', '')}".lower().split()
        self._around.append(self._around[-1].union(names[:8]) if names else self._around[-1])
        self._opens_article |= element.tag == "article"
        if shown := element.tag not in _UNSEEN:
            self._add(element.text)
        return shown

    def leave(self, element: Any) -> None:
        self._around.pop()
        self._break_at(element.tag)
        self._add(element.tail)

    def _add(self, text: str | None) -> None:
        if text and self._pieces:
            self._pieces.append(text)
        elif text and not text.isspace():
            self._pieces, self._styles = [text], self._around[-1]
            if self._opens_article:
                self._styles, self._opens_article = self._styles | {ARTICLE_START}, False

    def _break_at(self, tag: str) -> None:
        if tag in ("td", "th") or BLOCK.fullmatch(tag):
            if text := " ".join("".join(self._pieces).split()):
                self.lines.append(TextLine(text, None, self._continues, self._styles))
            self._pieces, self._continues = [], bool(text) and tag == "br"
