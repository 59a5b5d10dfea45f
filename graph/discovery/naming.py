"""Name groups of articles."""

from collections.abc import Sequence

from tlgraph.graph.arrays import Ints
from tlgraph.graph.statistics.story_text import StoryText


def name_groups(text: StoryText, groups: Sequence[Ints], within: Ints | None = None) -> list[str]:
    return [text.articles[own[0]].headline or f"Story {n}" for n, own in enumerate(groups, 1)]
