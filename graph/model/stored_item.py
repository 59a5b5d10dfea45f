"""A stored sentence, headline or picture with its source."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import Any

from tlgraph.text.dates.period import Period, Precision
from tlgraph.text.language import Language
from tlgraph.text.languages import language_of


class ItemKind(StrEnum):
    """What an entry can show. The value is stored, and is the first letter of an item's id."""

    SENTENCE = "s"
    HEADLINE = "h"
    PICTURE = "p"

    @property
    def noun(self) -> str:
        return self.name.lower()

    @property
    def label(self) -> str:
        """The label of its nodes."""
        return "Image" if self is ItemKind.PICTURE else self.name.capitalize()

    @classmethod
    def of_label(cls, label: str) -> "ItemKind":
        return next(kind for kind in cls if kind.label == label)

    @classmethod
    def of_id(cls, item_id: str) -> "ItemKind":
        return cls(item_id[0])


ITEM_LABELS = [kind.label for kind in ItemKind]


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
    shift: int | None = None
    """The days by which other reports move its "today" from the day of publication."""
    names: Mapping[str, Sequence[str]] = field(default_factory=dict, compare=False)
    """The people whom it surely means, with their aliases, as the story has them now."""

    @property
    def lasting(self) -> dict[str, Any]:
        """The fields that a copy of it keeps."""
        return {name: value for name, value in vars(self).items() if name != "names"}

    @property
    def is_picture(self) -> bool:
        return self.kind is ItemKind.PICTURE

    @property
    def is_headline(self) -> bool:
        return self.kind is ItemKind.HEADLINE

    def as_printed(self, period: Period, language: Language) -> str | None:
        """Its words under a day, month or year, if they are not its original ones."""
        if self.kind is not ItemKind.SENTENCE:
            return None
        written = self.published.toordinal() + (self.shift or 0)
        text = language.standing_alone(self.original, self.before)
        text = language.under_date(text, written, period.number)
        if not (period.day or str(period.year) in text):
            text = language.with_years(text, self.published)
        return None if text == self.original else text

    def loses_a_name_in(self, new: "StoredItem") -> bool:
        """Whether the text before it gave it a name in brackets, and a new version's does not."""
        edited = partial(language_of("en").standing_alone, self.original)  # no other gives names
        return edited(self.before) not in (edited(""), edited(new.before))


def no_source(day: dt.date) -> StoredItem:
    """The item of a note that rests on no article."""
    return StoredItem(kind=ItemKind.SENTENCE, content="", original="", published=day, article="")


@dataclass(frozen=True)
class SearchResult:
    id: str
    """`--pin` and `--cite` take it."""
    kind: str
    date: dt.date
    """The day that it tells of, or the first of that month or year."""
    published: dt.date
    text: str
    source: str | None
    url: str | None
    precision: Precision = "day"
    partial: bool = False
    """It lacks some of the words that were searched for."""

    @property
    def period(self) -> Period:
        return Period.of(self.date, self.precision)
