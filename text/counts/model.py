"""A count as one sentence gives it. These are stored, so add fields and members at the end."""

from enum import IntEnum

from msgspec import Struct

CONTEXT_SIZE = 1 << 13


class Bound(IntEnum):
    EXACT = 0
    ABOUT = 1
    AT_LEAST = 2
    AT_MOST = 3


class Cue:
    """The bits of `Count.cues`."""

    TOTAL = 1
    """It is worded as a running total: "so far", "since", "the toll"."""
    ONE_DAY = 2
    """Its clause names a day, so it may be one incident's."""
    ASIDE = 4
    """A forecast, a part or an increase: it may repeat a figure, but does not set one."""
    LOWERED = 8
    """The sentence says that a count was corrected to this."""
    PERFECT = 16
    """Its tense reaches to the present: "have died"."""


class Count(Struct, array_like=True, frozen=True, gc=False):
    position: int
    """Of its sentence in the article."""
    value: float
    words: str
    """The number as it is written."""
    text: str
    """The same with its qualifier."""
    bound: Bound
    state: str
    """What befell them, such as "killed", in English whatever the language; or ""."""
    noun: str
    """What is counted, or "" for people in general."""
    place: str
    given_by: str
    cues: int
    year: int
    """One that the sentence places it in, or 0."""
    weekday: int
    """On which it was given, from 1 for Monday, or 0."""
    replaces: float
    """The higher value that the sentence withdraws, or 0."""
    context: bytes
    """The terms around it, each hashed to two little-endian bytes below `CONTEXT_SIZE`."""
    happened: int = 0
    """The weekday that its clause names, if that is not when it was given; or 0."""


class ArticleCounts(Struct, array_like=True, frozen=True):
    counts: tuple[Count, ...] = ()
