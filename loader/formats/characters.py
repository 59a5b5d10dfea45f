"""Bytes to text that Neo4j can store."""

from typing import NamedTuple

from bs4.dammit import UnicodeDammit


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, declared: str | None = None) -> Decoded:
    """Try the byte-order mark, UTF-8, then the declared encoding or else Windows-1252."""
    result = UnicodeDammit(data, user_encodings=["utf-8", declared or "windows-1252"])
    text = result.unicode_markup or ""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, result.original_encoding or "utf-8")


def scrub(text: str) -> str:
    """Drop NULs and lone surrogates."""
    text = text.replace("\0", "")
    return text if text.isascii() else text.encode("utf-8", "ignore").decode()


def tidy(text: str | None) -> str | None:
    """Make a short field storable, with None for a blank one."""
    return scrub(text or "").replace("\xa0", " ").strip() or None
