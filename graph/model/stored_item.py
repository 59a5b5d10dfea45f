"""A stored sentence, headline or picture with its source, and how an entry shows it."""

import datetime as dt
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tlgraph.graph.model.choices import ItemKind, item_id
from tlgraph.graph.model.timeline import Entry, Headline, Image, Sentence


@dataclass(frozen=True, kw_only=True)
class StoredItem:
    kind: ItemKind
    content: str
    """What its id is made from: the text, or a picture's digest."""
    original: str
    """The same, except where an entry keeps words that its source has since changed."""
    published: dt.date
    article: str
    source: str | None = None
    url: str | None = None
    title: str | None = None
    before: str = ""
    after: str = ""
    path: str = ""
    caption: str | None = None
    credit: str | None = None


class Line(NamedTuple):
    """An item's place in an entry."""

    item: StoredItem
    score: float
    text: str | None = None
    """A sentence as shown, if that is not its original."""
    as_sentence: bool = False
    """A further headline, which stands where a sentence would."""


def entry_of(
    day: dt.date, rank: int, score: float, lines: Iterable[Line], pinned: Collection[str]
) -> Entry:
    """Build the entry that shows these lines. `pinned` holds item ids and days in ISO form."""
    headline, sentences, images = None, [], []
    for line in lines:
        item, id_ = line.item, item_id(line.item.kind, day.toordinal(), line.item.content)
        common: dict[str, Any] = {
            "id": id_,
            "score": line.score,
            "published": item.published,
            "article": item.article,
            "source": item.source,
            "url": item.url,
            "pinned": id_ in pinned,
        }
        text = line.text or item.original
        if item.kind == "p":
            common |= {"path": item.path, "caption": item.caption or None, "credit": item.credit}
            images.append(Image(digest=item.content, **common))
        elif item.kind == "h" and not (headline or line.as_sentence):
            headline = Headline(text=text, **common)
        else:
            common |= {"before": item.before, "after": item.after, "title": item.title}
            sentences.append(Sentence(text=text, original=item.original, **common))
    return Entry(
        date=day,
        score=score,
        rank=rank,
        headline=headline,
        sentences=tuple(sentences),
        images=tuple(images),
        pinned=day.isoformat() in pinned,
    )
