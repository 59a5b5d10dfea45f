"""The New York Times APIs' `multimedia`, which lists one picture in many sizes."""

from typing import Any

from tlgraph.loader.records.record import PictureLink

_HOST = "https://static01.nyt.com/"


def widest_picture(given: object) -> tuple[PictureLink, ...]:
    # Newer replies have one object, with the sizes under names such as "default".
    shared = given if isinstance(given, dict) else {}
    offered = given if isinstance(given, list) else [shared, *shared.values()]
    sizes = [
        shared | size
        for size in offered
        if isinstance(size, dict) and _text(size, "url") and size.get("type") in (None, "image")
    ]
    if not sizes:
        return ()
    widest = max(sizes, key=lambda size: w if isinstance(w := size.get("width"), int) else 0)
    address = widest["url"] if "//" in widest["url"] else _HOST + widest["url"].lstrip("/")
    credit = _text(widest, "credit") or _text(widest, "copyright")
    return (PictureLink(address, _text(widest, "caption"), credit),)


def _text(size: dict[str, Any], key: str) -> str | None:
    return value if isinstance(value := size.get(key), str) and value else None
