"""What the tools return. A field that has its default is left out, so results stay short."""

import datetime as dt
from collections.abc import Callable, Sequence
from typing import Any, Generic, Self, TypeVar

from pydantic import BaseModel

from tlgraph.api import Entry, Finding, Point, Proposed, SearchResult, Words

Listed = TypeVar("Listed")

_LONGEST_TEXT = 1000
"""A transcript without full stops is one sentence. The tool `article` gives all of it."""


class Page(BaseModel, Generic[Listed]):
    results: list[Listed]
    next_offset: int | None = None
    note: str | None = None

    @classmethod
    def of(
        cls,
        found: Sequence[Any],
        offset: int,
        limit: int,
        shown: Callable[[Any], Listed],
        **rest: Any,
    ) -> Self:
        end = offset + limit
        results = [*map(shown, found[offset:end])]
        return cls(results=results, next_offset=end if len(found) > end else None, **rest)


class Passage(BaseModel):
    """A source's own words. `date` is the day that they seem to tell of."""

    id: str
    text: str
    source: str | None
    published: dt.date
    url: str | None
    date: str | None = None
    kind: str = "sentence"
    is_cut_short: bool = False

    @classmethod
    def of(cls, found: SearchResult | Point, **rest: Any) -> Self:
        own = {name: getattr(found, name) for name in ("id", "source", "published", "url")}
        own |= {"text": found.text[:_LONGEST_TEXT], "is_cut_short": len(found.text) > _LONGEST_TEXT}
        return cls(**own, date=str(found.period), kind=getattr(found, "kind", "sentence"), **rest)


class Printed(Passage):
    """Words that a timeline prints. Those `written_by` someone are no quotation."""

    written_by: str | None = None
    cites: list[str] = []

    @classmethod
    def of_words(cls, words: Words) -> Self:
        own = {name: getattr(words, name) for name in cls.model_fields if hasattr(words, name)}
        cites = [cited.id for cited in words.cites if cited.id]
        return cls.model_validate(own | {"cites": cites, "kind": type(words).__name__.lower()})


class TimelineEntry(BaseModel):
    date: str
    until: dt.date | None = None
    words: list[Printed]
    photo_captions: list[str] = []
    doubts: list[str] = []
    approved: bool = False

    @classmethod
    def of(cls, entry: Entry) -> Self:
        words = filter(None, (entry.headline, *entry.body, *entry.notes))
        return cls(
            date=str(entry.period),
            until=entry.until,
            words=[*map(Printed.of_words, words)],
            photo_captions=[image.caption or "(none)" for image in entry.images],
            doubts=list(entry.doubts),
            approved=entry.approved,
        )


class Waiting(BaseModel):
    date: str
    headline: str | None = None
    text: str = ""
    cites: list[str] = []
    remove: bool = False
    findings: Sequence[str] = ()

    @classmethod
    def of(cls, proposed: Proposed) -> Self:
        return cls(
            date=str(proposed.period),
            headline=proposed.headline.text if proposed.headline else None,
            text=" ".join(sentence.text for sentence in proposed.body),
            cites=[cited.id for cited in proposed.evidence if cited.id],
            remove=proposed.remove,
            findings=proposed.findings,
        )


class Timeline(Page[TimelineEntry]):
    title: str | None = None
    waiting_proposals: list[Waiting] = []


class Story(BaseModel):
    name: str
    articles: int
    first_day: dt.date
    last_day: dt.date
    languages: Sequence[str]
    timelines: Sequence[str]
    is_mixed: bool = False
    sample: bool = False


class Event(BaseModel):
    date: str
    day_has_entry: bool = False
    articles: int | None = None
    evidence: list[Passage]


class Sentence(BaseModel):
    id: str
    text: str
    kind: str = "sentence"


class Article(Page[Sentence]):
    source: str | None
    published: dt.date
    url: str | None


class Person(BaseModel):
    name: str
    kind: str
    role: str | None = None
    aliases: Sequence[str] = ()
    mentions: int
    quotes: int


class Figure(Passage):
    """A count on one `date`, with the sentence that gives it."""

    quantity: str
    value: float
    given_by: str | None = None
    revises: float | None = None
    revised_later: bool = False

    @classmethod
    def of_point(cls, quantity: str, point: Point) -> Self:
        own = {"value": point.value, "given_by": point.given_by, "revises": point.revises}
        return cls.of(point, quantity=quantity, revised_later=point.revised, **own)


class Group(BaseModel):
    """A discovered story, or a thread of one."""

    id: str
    name: str
    first: dt.date
    last: dt.date
    headline: str
    articles: int
    thread_of: str | None = None


class Found(BaseModel):
    date: str
    kind: str
    message: str
    evidence: list[Passage] = []

    @classmethod
    def of(cls, finding: Finding) -> Self:
        day, evidence = str(finding.period), [*map(Passage.of, finding.evidence)]
        return cls(date=day, kind=finding.kind, message=finding.message, evidence=evidence)


class Receipt(BaseModel):
    id: str
    status: str
    findings: list[Found]
