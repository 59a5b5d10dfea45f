"""A stored sentence, headline or picture with its source."""

import datetime as dt
from dataclasses import dataclass

from tlgraph.graph.model.choices import ItemKind

KIND_NAMES: dict[ItemKind, str] = {"s": "sentence", "h": "headline", "p": "picture"}


@dataclass(frozen=True, kw_only=True)
class StoredItem:
    kind: ItemKind
    content: str
    """What its id is made from: the text, or a picture's digest."""
    original: str
    """The same, except where an entry keeps words that its source has since changed."""
    published: dt.date
    article: str
    """The article's short id. A photo that an editor uploaded has none."""
    source: str | None = None
    url: str | None = None
    title: str | None = None
    before: str = ""
    after: str = ""
    path: str = ""
    caption: str | None = None
    credit: str | None = None


@dataclass(frozen=True)
class SearchResult:
    id: str
    """`--pin` and `--cite` take it."""
    kind: str
    date: dt.date
    """The day that it tells of."""
    published: dt.date
    text: str
    source: str | None
    url: str | None
