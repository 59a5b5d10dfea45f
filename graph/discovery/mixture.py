"""Tell a mixed archive from a single story."""

from tlgraph.graph.statistics.story_text import StoryText


def is_mixed_archive(text: StoryText) -> bool:
    return len(text.articles) >= 20
