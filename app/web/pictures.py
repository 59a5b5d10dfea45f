"""Pictures at the size that the editor shows them."""

import io
import threading
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from tlgraph.graph.model.errors import NotFoundError
from tlgraph.graph.model.timeline import Entry
from tlgraph.graph.store.store import Store
from tlgraph.loader.analysis.pictures.decoding import decode_picture

_SIDE = 960
_MOST_KEPT = 500


class Shown(NamedTuple):
    uri: str
    width: int
    height: int
    jpeg: bytes


def picture_address(story: str, name: str) -> str:
    """Where the page gets a picture from.

    `name` is a picture's digest or its id.
    """
    return f"/picture?{urlencode({'story': story, 'picture': name})}"


class Pictures:
    """A cache of decoded pictures, since each edit draws the whole timeline again."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], Shown] = {}
        self._keeping = threading.Lock()

    def without_missing(self, store: Store, story: str, entry: Entry) -> Entry:
        """The entry without the pictures whose files left the story with their articles."""
        found = []
        for image in entry.images:
            with suppress(NotFoundError):
                self.shown(store, story, image.digest)
                found.append(image)
        return replace(entry, images=tuple(found))

    def shown(self, store: Store, story: str, digest: str) -> Shown:
        if found := self._kept.get((story, digest)):
            return found
        data = store.picture(story, digest)
        if data is None:
            raise NotFoundError(f"That picture is no longer in '{story}'.")
        picture, file = decode_picture(data, _SIDE), io.BytesIO()
        picture.thumbnail((_SIDE, _SIDE))
        picture.save(file, "JPEG", quality=85)
        found = Shown(picture_address(story, digest), *picture.size, file.getvalue())
        with self._keeping:
            if len(self._kept) >= _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[story, digest] = found
        return found
