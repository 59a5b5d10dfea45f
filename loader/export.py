"""Writes the native corpus, which reads back as the same articles."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from tlgraph.graph.model.articles import Article, Picture
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.store.contents import read_originals, read_picture, read_versions
from tlgraph.graph.store.pulls import pull_photos
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.store import Store
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.loader.records.columns import as_plain
from tlgraph.loader.records.record import PictureLink, Record
from tlgraph.loader.sources.layout import (
    ARTICLES_FILE,
    KEYWORDS_FILE,
    PICTURE_SUFFIXES,
    TIMELINES_FILE,
)
from tlgraph.loader.timelines_file import write_timelines

_SUFFIXES = {b"\x89PNG": ".png", b"GIF8": ".gif", b"RIFF": ".webp"}


def export_story(store: Store, name: str, folder: Path) -> int:
    """Write one state of a stored story, even while a load changes it. Return how many articles."""

    def write(story: StoredStory) -> int:
        state = state_of(story)
        articles = (
            replace(given.article, pictures=tuple(read_picture(story, p) for p in given.pictures))
            for given in read_originals(story, read_versions(story), state.sample)
        )
        shutil.rmtree(draft, ignore_errors=True)  # of an attempt that a load overtook
        count = write_corpus(articles, draft, state.keywords)
        write_timelines(story, draft, pull_photos(story))
        return count

    with drafting(folder) as draft:
        return store.read(name, write)


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """Give a scratch path, whose contents fill the new or empty folder if all goes well."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError(f"{folder} is already in use. Export to a new or empty folder.")
        target = folder.resolve()
        # An existing folder is filled in place: it may be a mount point or someone's shell's.
        beside = target if target.exists() else target.parent
        beside.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".tlgraph-", dir=beside) as scratch:
            draft = Path(scratch) / "corpus"
            yield draft
            _publish(draft, target)
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror}. Choose another.") from error


def write_corpus(articles: Iterable[Article], folder: Path, keywords: Sequence[str]) -> int:
    folder.mkdir()
    (folder / KEYWORDS_FILE).write_text(_line(list(keywords)), encoding="utf-8")
    count = 0
    with (folder / ARTICLES_FILE).open("w", encoding="utf-8", newline="\n") as file:
        for article in articles:
            file.write(_line(_record(article, folder)))
            count += 1
    return count


def _publish(draft: Path, target: Path) -> None:
    if not target.exists():
        draft.rename(target)
        return
    # The articles go last, so that an interrupted export never loads as a smaller story.
    for path in sorted(draft.iterdir(), key=lambda path: path.name == ARTICLES_FILE):
        shutil.move(path, target / path.name)


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) + "\n"


def _record(article: Article, folder: Path) -> dict[str, Any]:
    images = [
        _present(path=_save(picture, folder), caption=picture.caption, credit=picture.credit)
        for picture in article.pictures
    ]
    return _present(
        id=article.id,
        date=article.published.isoformat(),
        title=article.title,
        text=article.text,
        source=article.source,
        url=article.url,
        images=images,
        sample=article.sample,
        verbatim=_would_change(article),
    )


def _present(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _would_change(article: Article) -> bool:
    """Whether reading would take the article's own words for HTML."""
    links = tuple(PictureLink("", picture.caption, picture.credit) for picture in article.pictures)
    record = Record("", title=article.title, text=article.text, pictures=links)
    return as_plain(replace(record)) != record


def _save(picture: Picture, folder: Path) -> str:
    if _is_safe(picture.path) and _put(picture.data, folder / picture.path):
        return picture.path
    name = f"{picture.digest}{_SUFFIXES.get(picture.data[:4], '.jpg')}"
    if not _put(picture.data, folder / "images" / name):
        raise InputError(f"Cannot write the picture images/{name}. Check the disk's free space.")
    return f"images/{name}"


def _is_safe(path: str) -> bool:
    """Whether a path stays inside the folder, and will not be read back as an article."""
    parts = PureWindowsPath(path).parts
    return (
        PurePosixPath(path).suffix.lower() in PICTURE_SUFFIXES
        and not path.startswith("/")
        and not any(character in path for character in ":\\\0")
        and ".." not in parts
        and parts[0].lower() not in (ARTICLES_FILE, KEYWORDS_FILE, TIMELINES_FILE)
    )


def _put(data: bytes, path: Path) -> bool:
    """Write the file, unless other bytes have its name or the file system refuses the name."""
    try:
        if path.exists():
            return path.read_bytes() == data
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError:
        return False
    return True
