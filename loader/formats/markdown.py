"""Markdown: front matter, a heading for the title, and pictures."""

from urllib.parse import unquote

from markdown_it import MarkdownIt

from tlgraph.loader.formats.lines import text_lines
from tlgraph.loader.formats.markup import html_to_text, is_markup
from tlgraph.loader.formats.text import refuse_many, split_front_matter
from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.record import Document, PictureLink, Record
from tlgraph.loader.sources import limits
from tlgraph.loader.sources.layout import is_address


def read(document: Document, columns: Columns) -> list[Record]:
    refuse_many(document, text_lines(document.text))
    record, body = split_front_matter(document, columns)
    if len(body) > limits.ARTICLE_CHARACTERS:
        record.text = body
        return [record]
    parser = MarkdownIt("commonmark", {"html": is_markup(body)}).enable("table")
    tokens = parser.parse(body)
    record.pictures += tuple(
        PictureLink(_target(str(part.attrs["src"])), str(part.attrs.get("title") or part.content))
        for token in tokens
        for part in token.children or ()
        if part.type == "image"
    )
    if tokens and tokens[0].tag == "h1":
        heading = html_to_text(parser.renderer.render(tokens[:3], parser.options, {}))
        if record.title in (None, heading):
            record.title, tokens = heading, tokens[3:]
    record.text = html_to_text(parser.renderer.render(tokens, parser.options, {})) or record.text
    return [record]


def _target(link: str) -> str:
    return link if is_address(link) else unquote(link)
