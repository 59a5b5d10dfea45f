"""Pictures fit to publish: upright, of modest size, and without the camera's metadata."""

import io
from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from PIL import Image as Pillow

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.redaction import public_url
from tlgraph.graph.model.timeline import Image, Timeline
from tlgraph.loader.analysis.pictures.decoding import decode_picture
from tlgraph.output.files import replace_file

_INLINE_SIDE = 960
_LINKED_SIDE = 2000
_DIGEST_LENGTH = 16
_ANY_COPY = "[0-9a-f]" * _DIGEST_LENGTH + ".jpg"


@dataclass(frozen=True)
class Inlined:
    uri: str
    width: int
    height: int


def inlined(image: Image) -> Inlined:
    picture = _upright(image, _INLINE_SIDE)
    return Inlined(f"data:image/jpeg;base64,{b64encode(_jpeg(picture)).decode()}", *picture.size)


def for_print(image: Image) -> tuple[bytes, int, int]:
    """A large JPEG, with its width and height."""
    picture = _upright(image, _LINKED_SIDE)
    return _jpeg(picture), *picture.size


def linked(image: Image, folder: Path | None) -> str:
    """A link to the copy in `folder`, relative to the folder's parent."""
    name = _copy_name(image)
    return quote(f"{folder.name}/{name}" if folder else name, errors="surrogateescape")


def copy_to(folder: Path, image: Image, like: Path | None) -> None:
    """Make the copy that `linked` leads to. A new one is as private as the file `like`."""
    content, *_ = for_print(image)
    folder.mkdir(exist_ok=True)
    replace_file(folder / _copy_name(image), content, like)


def remove_unused(timeline: Timeline, folder: Path) -> None:
    """Delete the copies of pictures that the timeline no longer has. Other files stay."""
    used = {_copy_name(image) for entry in timeline.entries for image in entry.images}
    if unused := [copy for copy in folder.glob(_ANY_COPY) if copy.name not in used]:
        for copy in unused:
            copy.unlink()
        with suppress(OSError):  # It goes only if it is empty.
            folder.rmdir()


def _copy_name(image: Image) -> str:
    return f"{image.digest[:_DIGEST_LENGTH]}.jpg"


def _upright(image: Image, longest_side: int) -> Pillow.Image:
    try:
        picture = decode_picture(Path(image.path).read_bytes(), longest_side)
    except (OSError, InputError) as error:
        raise InputError(
            f"Cannot read the picture {public_url(image.path)}.",
            Remedy("Fetch it again with {}.", verb="show"),
            Remedy("To leave it out, rank with {}.", "drop", image.id),
        ) from error
    picture.thumbnail((longest_side, longest_side))
    picture.info.clear()  # Or Pillow would carry the file's comment over.
    return picture


def _jpeg(picture: Pillow.Image) -> bytes:
    file = io.BytesIO()
    # Full colour resolution keeps the edges in charts and illustrations clean.
    picture.save(file, "JPEG", quality=80, subsampling="4:4:4", optimize=True)
    return file.getvalue()
