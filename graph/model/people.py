"""The people and organisations of a story, as callers get them."""

import datetime as dt
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tlgraph.graph.model.stored_item import SearchResult
from tlgraph.text.terms import words_of_any_script

_ACCENTS = dict.fromkeys(range(0x300, 0x370))


@dataclass(frozen=True, kw_only=True)
class Passage(SearchResult):
    said: bool
    """It gives their words or their claim. Otherwise it only names them."""


@dataclass(frozen=True, kw_only=True)
class Person:
    """A person or an organisation."""

    name: str
    kind: Literal["person", "organization"]
    role: str | None
    """How the story most often describes them."""
    aliases: Sequence[str]
    mentions: int
    """How many sentences and headlines name them."""
    quotes: int
    first: dt.date
    """When the first article that names them was published."""
    last: dt.date
    passages: Sequence[Passage] = ()
    """What they did and said, in date order. Only those who were asked for by name have any."""


def folded(name: str) -> str:
    """A name without its capitals, accents or punctuation.

    >>> folded("Jean-Luc  Mélenchon")
    'jean luc melenchon'
    """
    return " ".join(words_of_any_script(unicodedata.normalize("NFKD", name).translate(_ACCENTS)))


def best_matches(people: Iterable[Person], words: str) -> list[Person]:
    """Those with that very name, or else those words in a name or alias, or else their starts."""
    people, wanted = list(people), folded(words)
    forms = [[*map(folded, (one.name, *one.aliases))] for one in people]
    for matches in (
        lambda own: own[0] == wanted,
        lambda own: any(f" {wanted} " in f" {form} " for form in own),
        lambda own: all(f" {word}" in f" {' '.join(own)}" for word in wanted.split()),
    ):
        if wanted and (found := [p for p, own in zip(people, forms, strict=True) if matches(own)]):
            return found
    return []
