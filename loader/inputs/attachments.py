"""The bytes of the pictures that records point to."""

import base64
import os
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

from tlgraph.graph.articles import Picture
from tlgraph.loader.inputs import limits
from tlgraph.loader.inputs.characters import scrub, tidy
from tlgraph.loader.inputs.documents import Opener
from tlgraph.loader.inputs.layout import is_address
from tlgraph.loader.inputs.records import Document, PictureLink, Record, UnreadableError
from tlgraph.loader.report import LoadReport


class Attachments:
    def __init__(self, opener: Opener, report: LoadReport, fetch: bool) -> None:
        self._report = report
        self._fetch = fetch
        self._unfetched = 0
        # Many records may share one picture.
        self._read = cache(_local_bytes)
        self._download = cache(lambda address: opener.fetcher.get(address).data)

    def pictures(self, record: Record, document: Document) -> tuple[Picture, ...]:
        pictures = []
        for link in record.pictures:
            try:
                if picture := self._picture(link, document):
                    pictures.append(picture)
            except (UnreadableError, ValueError) as error:
                target = scrub(link.target[:200])
                self._report.warn(f"{record.origin}: left out the picture {target!r}: {error}.")
        return tuple(pictures)

    def report_unfetched(self) -> None:
        if self._unfetched:
            self._report.warn(
                f"Pictures that are only links were left out ({self._unfetched:,}). "
                "Pass --fetch-images to download them."
            )

    def _picture(self, link: PictureLink, document: Document) -> Picture | None:
        path = scrub(link.target)
        if path.startswith("data:"):
            path, data = "embedded", base64.b64decode(path.partition(";base64,")[2])
        elif document.folder and document.root and not (is_address(path) or path[:2] == "//"):
            data = self._read(_confined(document.folder / path.replace("\\", "/"), document.root))
        elif self._fetch:
            path = urljoin(document.address or "https:", path)
            data = self._download(path)
        else:
            self._unfetched += 1
            return None
        _check_size(len(data))
        return Picture(path, data, tidy(link.caption), tidy(link.credit))


def _confined(path: Path, root: Path) -> Path:
    try:
        resolved = Path(os.path.realpath(path, strict=True))
    except OSError as error:
        raise UnreadableError("there is no such file") from error
    if not resolved.is_relative_to(root):
        raise UnreadableError("it is outside the corpus")
    return resolved


def _local_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise UnreadableError("it is not a file")
        _check_size(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"it cannot be opened ({error.strerror})") from error


def _check_size(size: int) -> None:
    if size > limits.PICTURE_BYTES:
        raise UnreadableError(f"it is larger than {limits.megabytes(limits.PICTURE_BYTES)}")
    if not size:
        raise UnreadableError("it is empty")
