"""A story's counts, keywords and dates, as listed and as stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple


@dataclass(frozen=True)
class StorySummary:
    name: str
    articles: int
    sentences: int
    headlines: int
    images: int
    first_day: date
    """When its first article was published."""
    last_day: date
    keywords: Sequence[str]
    """The user's, or else TextRank's."""
    timelines: Sequence[str]
    sample: bool
    languages: Sequence[str] = ("en",)
    """The codes of its articles' languages, the commonest first."""
    is_mixed: bool = False
    """It is an archive of several stories, which `discover` lists."""


@dataclass(frozen=True)
class OffTopicArticle:
    id: str
    """Its short id."""
    published: date
    source: str | None
    title: str
    """Or else its first words."""
    relevance: float
    by_editor: bool
    url: str | None


class Deletion(NamedTuple):
    """The hashes and the day of a deleted article."""

    content: str
    identity: str
    fingerprint: str
    published: int


@dataclass(frozen=True)
class Rulings:
    """What editors have decided about a story as a whole. Every load and rebuild obeys it."""

    outlets: Mapping[str, str] = field(default_factory=dict)
    """The names that they gave outlets."""
    on_topic: Mapping[str, bool] = field(default_factory=dict)
    """By short id, whether they find an article on topic."""
    people: Mapping[str, str] = field(default_factory=dict)
    """By a spelling, the name of the person or organisation that it means."""
    placed: Mapping[str, str] = field(default_factory=dict)
    """By short id, the discovered story that an article stays in, or "" for none."""
    moved: Mapping[str, str] = field(default_factory=dict)
    """Those of them that an editor chose one by one."""
    in_threads: Mapping[str, str] = field(default_factory=dict)
    """By short id, the thread that an article was in when that was taken or renamed."""
    story_names: Mapping[str, str] = field(default_factory=dict)
    """By id, the names that they gave discovered stories and threads."""
    joined: Mapping[str, str] = field(default_factory=dict)
    """By its old id, the discovered story that another was joined to."""

    def over(self, other: "Rulings") -> "Rulings":
        """Both, with these winning where they differ."""
        return Rulings(**{name: {**held, **vars(self)[name]} for name, held in vars(other).items()})


@dataclass(frozen=True)
class StoryState:
    """The properties of a Story node."""

    sample: bool
    keywords: Sequence[str]
    textrank: Sequence[str]
    epoch: int
    """Part of every article's key, so that a fresh start or a rebuild reuses nothing."""
    deleted: Sequence[Deletion]
    """The articles that later loads pass over."""
    revision: str
    """Changes when the articles do."""
    articles: int
    sentences: int
    headlines: int
    images: int
    days: int
    first_day: date
    last_day: date
    languages: Sequence[str]
    """The codes of its articles' languages, the commonest first."""
    language_articles: Sequence[int]
    """How many articles are in each."""
    stages: Sequence[str] = ()
    """The name and version of each stage that derived it."""
    rulings: Rulings = field(default_factory=Rulings)
    off_topic: Sequence[int] = ()
    """The keys of the articles that are set aside, sorted."""
    is_mixed: bool = False

    @property
    def headlines_only(self) -> bool:
        """Whether it is a list of headlines, give or take a stray description."""
        return self.sentences * 10 < self.headlines

    @property
    def totals(self) -> dict[str, int]:
        names = ("articles", "sentences", "headlines", "images", "days")
        return {name: getattr(self, name) for name in names}
