"""A web page: its article, its own publication date, and its lead picture."""

import json
import re
import warnings
from collections.abc import Iterator
from copy import deepcopy
from typing import Any
from urllib.parse import urlsplit

from tlgraph.loader.formats.characters import scrub
from tlgraph.loader.formats.figures import lead_picture
from tlgraph.loader.formats.markup import as_text
from tlgraph.loader.records.columns import Columns
from tlgraph.loader.records.record import Document, Record, parsing
from tlgraph.loader.records.typed_dates import parse_day
from tlgraph.loader.sources import limits
from tlgraph.loader.sources.archives import too_large

# These import urllib3's SOCKS support, which warns of a package that tlgraph has no use for.
with warnings.catch_warnings(record=True):
    import trafilatura
    from htmldate import find_date

_STATED_DATES = (
    "//meta[@property='article:published_time' or @name='article:published_time']/@content"
    "|//*[@itemprop='datePublished']/@content|//*[@itemprop='datePublished']/@datetime"
)


def read(document: Document, columns: Columns) -> list[Record]:
    if len(document.data) > limits.PAGE_BYTES:
        raise too_large(f"a page larger than {limits.megabytes(limits.PAGE_BYTES)}")
    html = re.sub(r"^\s*<\?xml[^>]*>", "", scrub(document.text))
    if "<html" not in html.lower():
        html = f"<html><body>{html}</body></html>"
    with parsing("web page"):
        tree = trafilatura.load_html(html)
        return [Record(document.origin, fault="empty") if tree is None else _record(tree, document)]


def _record(tree: Any, document: Document) -> Record:
    about = trafilatura.extract_metadata(deepcopy(tree), document.address, extensive=False)
    # Some sites give their home page as every article's address, which would merge them all.
    declared = urlsplit(about.url or "")
    url = about.url if declared.path.strip("/") or declared.query else document.address
    title = as_text(_stated(tree, "headline") or about.title or "").strip()
    return Record(
        document.origin,
        date=_published(tree, url),
        title=title,
        text=_body(tree, title),
        source=about.sitename,
        url=url,
        pictures=lead_picture(tree, about.image, url, is_saved=document.folder is not None),
    )


def _body(tree: Any, title: str) -> str:
    text = trafilatura.extract(
        deepcopy(tree), favor_precision=True, include_comments=False, include_tables=False
    )
    lines = (text or "").split("\n")
    # What comes above the headline is the name of a section.
    return "\n".join(lines[lines.index(title) + 1 :] if title in lines[:2] else lines)


def _published(tree: Any, address: str | None) -> str | None:
    for stated in (_stated(tree, "datePublished"), *tree.xpath(_STATED_DATES)):
        if stated and (day := parse_day(stated)):
            return day.isoformat()
    # The extensive search would make a day out of a copyright year.
    return find_date(
        deepcopy(tree),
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
