"""Look up a story's items by their ids, their articles and events, and its outlets."""

from collections.abc import Callable, Collection

from tlgraph.graph.model import keys
from tlgraph.graph.model.choices import day_of, item_id
from tlgraph.graph.model.errors import NotFoundError
from tlgraph.graph.model.explanation import Telling
from tlgraph.graph.model.outlets import Outlets
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.stored_item import ItemKind, StoredItem
from tlgraph.graph.model.timeline import Reports
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.contents import read_outlines
from tlgraph.graph.store.items import read_items
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.values import plain_value
from tlgraph.text.dates.period import Period, is_a_day


def find_items(story: StoredStory, ids: Collection[str]) -> dict[str, StoredItem]:
    """Of identical items, the one that was published first. Unknown ids are left out."""
    found: dict[str, int] = {}
    for day in {day_of(id_) for id_ in ids}:
        labels = list({ItemKind.of_id(id_).label for id_ in ids if day_of(id_) == day})
        if is_a_day(day):
            rows = story.read(
                "read/items_of_day", key=keys.date_key(story.name, day), labels=labels
            )
        else:
            rows = story.read("read/items_of_period", day=Period.numbered(day).first)
        for label, content, key in rows[0]["items"]:
            if (id_ := item_id(ItemKind.of_label(label), day, content)) in ids:
                found.setdefault(id_, key)
    items = read_items(story, found.values())
    return {id_: items[key] for id_, key in found.items()}


def reports_of(story: StoredStory, item: StoredItem, day: Period) -> Reports | None:
    """How widely the item's event is reported: its event on this day, if it has several."""
    period = [day.first, day.precision]
    rows = story.read("read/item_event", article=item.article, content=item.content, period=period)
    return Reports(**plain_value(rows[0])) if rows else None


def day_score(story: StoredStory, day: Period) -> float:
    """Its score in the story's latest ranking."""
    rows = story.read("read/properties", key=keys.date_key(story.name, day.number))
    return float(rows[0]["properties"].get("score", 0)) if rows else 0.0


def read_article(story: StoredStory, short_id: str) -> Row:
    """Its `title`, `text`, `source`, `url`, `published` and `key`."""
    rows = story.read("read/article", article=short_id)
    if not rows:
        raise NotFoundError(f"That article is no longer in '{story.name}'.")
    return dict(plain_value(rows[0]))


def read_outlets(story: StoredStory) -> Outlets:
    articles = [given.article for given in read_outlines(story)]
    return Outlets(articles, state_of(story).rulings.outlets)


def read_tellings(
    story: StoredStory, event_key: int, day: Period, admits: Callable[[str | None], bool]
) -> tuple[Telling, ...]:
    """The tellings of the outlets that `admits` accepts, the earliest first."""
    rows = plain_value(story.read("read/tellings", key=event_key))
    rows = [row for row in rows if admits(row["source"])]
    return tuple(
        Telling(
            id=item_id(
                ItemKind.SENTENCE if row["text"] else ItemKind.HEADLINE,
                day.number,
                row["text"] or row["headline"],
            ),
            first=row["published"] == rows[0]["published"],
            **public(row),
        )
        for row in rows
    )
