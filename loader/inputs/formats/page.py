"""A web page: its article, its own publication date, and its lead picture."""

import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

import trafilatura
from htmldate import find_date

from tlgraph.loader.inputs import limits
from tlgraph.loader.inputs.characters import scrub
from tlgraph.loader.inputs.columns import Columns
from tlgraph.loader.inputs.days import parse_day
from tlgraph.loader.inputs.layout import is_address
from tlgraph.loader.inputs.markup import as_text
from tlgraph.loader.inputs.records import Document, PictureLink, Record, parsing
from tlgraph.loader.inputs.unpack import too_large

_STATED_DATES = (
    "//meta[@property='article:published_time' or @name='article:published_time']/@content"
    "|//*[@itemprop='datePublished']/@content|//*[@itemprop='datePublished']/@datetime"
)
_CREDIT = ".//*[contains(translate(@class, 'C', 'c'), 'credit')]"


def read(document: Document, columns: Columns) -> list[Record]:
    if len(document.data) > limits.PAGE_BYTES:
        raise too_large(f"a page larger than {limits.megabytes(limits.PAGE_BYTES)}")
    with parsing("web page"):
        html = re.sub(r"^\s*<\?xml[^>]*>", "", scrub(document.text))
        if "<html" not in html[:4096].lower():
            html = f"<html>{html}</html>"
        if (tree := trafilatura.load_html(html)) is None:
            return [Record(document.origin, fault="empty")]
        day = _published(tree, document.address)
        about = trafilatura.extract_metadata(html, document.address, extensive=False)
        url = about.url or document.address
        pictures = _lead_picture(tree, about.image, url, is_saved=document.folder is not None)
        title = _stated(tree, "headline") or about.title
        text = trafilatura.extract(tree, include_comments=False, include_tables=False) or ""
    title = title and as_text(title).strip()
    text = text.removeprefix(f"{title}\n")
    return [
        Record(
            document.origin,
            date=day,
            title=title,
            text=text,
            source=about.sitename,
            url=url,
            pictures=pictures,
        )
    ]


def _published(tree: Any, address: str | None) -> str | None:
    for stated in (_stated(tree, "datePublished"), *tree.xpath(_STATED_DATES)):
        if stated and (day := parse_day(stated)):
            return day.isoformat()
    # The extensive search would make a day out of a copyright year.
    return find_date(
        tree,
        extensive_search=False,
        original_date=True,
        url=address,
        min_date=f"{limits.FIRST_YEAR}-01-01",
        max_date=f"{limits.LAST_YEAR}-12-31",
    )


def _stated(tree: Any, key: str) -> str | None:
    """Return a property of the page's schema.org article."""
    values = (item.get(key) for item in _linked_data(tree) if "headline" in item)
    return next((value for value in values if isinstance(value, str)), None)


def _linked_data(tree: Any) -> Iterator[dict[str, Any]]:
    for script in tree.xpath("//script[@type='application/ld+json']/text()"):
        try:
            data = json.loads(script, strict=False)
        except ValueError:
            continue
        items = data.get("@graph", data) if isinstance(data, dict) else data
        listed = items if isinstance(items, list) else [items]
        yield from (item for item in listed if isinstance(item, dict))


def _lead_picture(
    tree: Any, declared: str | None, url: str | None, is_saved: bool
) -> tuple[PictureLink, ...]:
    """Take the picture that the page declares, or else the article's first figure."""
    image = _showing(tree, declared) if declared else None
    if image is None and not declared:
        image = next(
            iter(tree.xpath("(//article|//main)//figure//img") or tree.xpath("//figure//img")), None
        )
    shown = "" if image is None else image.get("src", "")
    # A browser's "complete page" points at its own copy; a site's paths start with a slash.
    if is_saved and shown and not is_address(shown) and not shown.startswith(("/", "data:")):
        target = unquote(shown.partition("?")[0])
    else:
        target = urljoin(url or "", declared or shown) if declared or shown else ""
    if not target:
        return ()
    caption, credit = _caption(image)
    described = tree.xpath("string(//meta[@property='og:image:alt']/@content)")
    return (PictureLink(target, caption or str(described) or None, credit),)


def _showing(tree: Any, address: str) -> Any:
    """Find the img of a declared picture, which is often another size of the same file."""
    name = unquote(urlsplit(address).path).rpartition("/")[2].partition(".")[0]
    name = re.sub(r"(-\d+x\d+|-\d+-\d+|_w\d+.*)$", "", name)
    images = [*tree.xpath("//figure//img"), *tree.xpath("//img")] if name else []
    return next((img for img in images if name in unquote(" ".join(img.attrib.values()))), None)


def _caption(image: Any) -> tuple[str | None, str | None]:
    if image is None:
        return None, None
    figure = next(image.iterancestors("figure"), None)
    caption = credit = ""
    if figure is not None:
        credit = _words(figure.xpath(_CREDIT)[-1:])
        caption = _words(figure.xpath(".//figcaption")[:1]).replace(credit, "").strip()
    return caption or image.get("alt") or None, credit or None


def _words(elements: list[Any]) -> str:
    return " ".join(" ".join(element.text_content() for element in elements).split())
