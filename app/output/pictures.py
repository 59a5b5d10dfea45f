"""Pictures fit to publish: upright, of modest size, and without the camera's metadata."""

import io
from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from PIL import Image as Pillow
from PIL import ImageOps

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.option_names import option
from tlgraph.graph.model.timeline import Image

_INLINE_SIDE = 960
_LINKED_SIDE = 2000


@dataclass(frozen=True)
class Inlined:
    uri: str
    width: int
    height: int


def inlined(image: Image) -> Inlined:
    picture = _upright(image, _INLINE_SIDE)
    return Inlined(f"data:image/jpeg;base64,{b64encode(_jpeg(picture)).decode()}", *picture.size)


def linked(image: Image, folder: Path | None) -> str:
    """A link to a copy made in `folder`, relative to the folder's parent."""
    if folder is None:
        return quote(Path(image.path).as_posix(), errors="surrogateescape")
    name = f"{image.digest[:16]}.jpg"
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(_jpeg(_upright(image, _LINKED_SIDE)))
    return quote(f"{folder.name}/{name}", errors="surrogateescape")


def _upright(image: Image, longest_side: int) -> Pillow.Image:
    size = (longest_side, longest_side)
    try:
        with Pillow.open(image.path) as file:
            file.draft("RGB", size)  # Lets a large JPEG decode at a fraction of its size.
            picture = ImageOps.exif_transpose(file).convert("RGBA")
    except OSError as error:
        raise InputError(
            f"Cannot read the picture {image.path}. "
            f"Show the timeline again to fetch it, or rank with {option('drop', image.id)}."
        ) from error
    picture.thumbnail(size)
    on_white = Pillow.new("RGB", picture.size, "white")
    on_white.paste(picture, mask=picture)
    return on_white


def _jpeg(picture: Pillow.Image) -> bytes:
    file = io.BytesIO()
    # Full colour resolution keeps the edges in charts and illustrations clean.
    picture.save(file, "JPEG", quality=80, subsampling="4:4:4", optimize=True)
    return file.getvalue()
