"""A web page's lead picture, with its caption and credit."""

import re
from typing import Any
from urllib.parse import unquote

from tlgraph.loader.records.record import PictureLink
from tlgraph.loader.sources.layout import full_address, is_address

_CREDIT = ".//*[contains(translate(@class, 'C', 'c'), 'credit')]"
_ONLY_A_CREDIT = re.compile(r"\([^()]*\)|(image|photo) credit:.*", re.IGNORECASE)
_SIZE_IN_NAME = re.compile(r"(-\d+x\d+|-\d+-\d+|_w\d+.*)$")


def lead_picture(
    tree: Any, declared: str | None, url: str | None, is_saved: bool
) -> tuple[PictureLink, ...]:
    """Take the picture that the page declares, or else the article's first figure."""
    figures = tree.xpath("(//article|//main)//figure//img") or tree.xpath("//figure//img")
    if declared:
        image = _showing([*figures, *tree.xpath("//img")], declared)
    else:
        image = next(iter(figures), None)
    shown = "" if image is None else image.get("src", "")
    # A browser's "complete page" points at its own copy; a site's paths start with a slash.
    if is_saved and shown and not is_address(shown) and not shown.startswith(("/", "data:")):
        target = unquote(shown.partition("?")[0])
    elif declared or shown:
        target = full_address(url, declared or shown)
    else:
        return ()
    caption, credit = ("", "") if image is None else _caption_and_credit(image)
    caption = caption or str(tree.xpath("string(//meta[@property='og:image:alt']/@content)"))
    if _ONLY_A_CREDIT.fullmatch(caption):
        caption, credit = "", credit or caption
    return (PictureLink(target, caption, credit.strip("()")),)


def _showing(images: list[Any], address: str) -> Any:
    """Find the img of a declared picture, which is often another size of the same file."""
    name = unquote(address.partition("?")[0]).rpartition("/")[2].partition(".")[0]
    if not (name := _SIZE_IN_NAME.sub("", name)):
        return None
    return next((img for img in images if name in unquote(" ".join(img.attrib.values()))), None)


def _caption_and_credit(image: Any) -> tuple[str, str]:
    caption = credit = ""
    if (figure := next(image.iterancestors("figure"), None)) is not None:
        credit = _words(figure.xpath(_CREDIT)[-1:])
        caption = _words(figure.xpath(".//figcaption")[:1]).replace(credit, "").strip()
    return caption or image.get("alt", ""), credit


def _words(elements: list[Any]) -> str:
    return " ".join(" ".join(element.text_content() for element in elements).split())
