"""Bytes to text that Neo4j can store."""

from bs4.dammit import UnicodeDammit


def decode(data: bytes, declared: str | None = None) -> str:
    """Try the byte-order mark, UTF-8, the declared encoding and Windows-1252, in that order."""
    encodings = ["utf-8", declared or "windows-1252"]
    text = UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def scrub(text: str) -> str:
    """Drop NULs and lone surrogates."""
    text = text.replace("\0", "")
    return text if text.isascii() else text.encode("utf-8", "ignore").decode()


def tidy(text: str | None) -> str | None:
    """Make a short field storable, with None for a blank one."""
    return scrub(text or "").strip() or None
