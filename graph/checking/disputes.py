"""Find the later sentences that deny or correct what an entry says."""

from collections.abc import Sequence
from typing import NamedTuple

from tlgraph.graph.statistics.story_text import StoryText


class Claim(NamedTuple):
    words: str
    day: int
    rows: Sequence[int]


def find_disputes(text: StoryText, claims: Sequence[Claim]) -> list[list[int]]:
    return [[] for _ in claims]
