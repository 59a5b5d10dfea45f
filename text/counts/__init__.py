"""Read the counts in an article: how many of what, where, and who says so."""

from tlgraph.text.counts.model import ArticleCounts, Bound, Count, Cue
from tlgraph.text.counts.reading import read_counts

__all__ = ["ArticleCounts", "Bound", "Count", "Cue", "read_counts"]
