"""Short names for articles and pictures, which Neo4j Browser shows as their captions."""

from collections.abc import Sequence
from pathlib import PureWindowsPath

from tlgraph.graph.model.story import StoredPicture

_LONGEST = 80


def article_label(
    title: str | None, sentences: Sequence[str], pictures: Sequence[StoredPicture]
) -> str:
    """The start of its title, or else of its first sentence or its picture's label."""
    return next(filter(None, [title, *sentences, *map(picture_label, pictures)]), "")[:_LONGEST]


def picture_label(picture: StoredPicture) -> str:
    """The start of its caption, or else its file's name.

    >>> picture_label(StoredPicture("photos/2019/pier.jpg", "", None, None))
    'pier.jpg'
    """
    return (picture.caption or PureWindowsPath(picture.path).name)[:_LONGEST]
