"""Tell a mixed archive from a single story, by how many articles share its leading subject."""

import numpy as np

from tlgraph.graph.arrays import Flags, Matrix
from tlgraph.graph.discovery.vectors import is_terse, likeness, subject_vectors, term_weights
from tlgraph.graph.statistics.story_text import StoryText

FEWEST_ARTICLES = 20
_SAMPLE, _NEARLY_ALL, _MOST, _MOST_OF_REST, _FEWEST_IN_REST = 1000, 0.8, 0.47, 0.6, 8


def is_mixed_archive(text: StoryText) -> bool:
    """Whether no one story dominates. Only the commonest language is judged."""
    own = np.flatnonzero([language.code == text.main_language for language in text.languages])
    weights, _ = term_weights(text, np.sort(np.random.default_rng(0).permutation(own)[:_SAMPLE]))
    vectors = subject_vectors(text, weights[np.diff(weights.indptr) > 0])
    if vectors.shape[0] < FEWEST_ARTICLES or (near := _leading(vectors, 2)).mean() >= _NEARLY_ALL:
        return False
    # Long texts are a little alike by chance, so they are tried on fewer of the subject's words.
    power, rest = 2 if is_terse(vectors) else 3, vectors[~near]
    has_rival = rest.shape[0] >= _FEWEST_IN_REST and _leading(rest, power).mean() >= _MOST_OF_REST
    return bool(has_rival or _leading(vectors, power).mean() < _MOST)


def _leading(vectors: Matrix, power: int) -> Flags:
    """Which rows are like the core, the third of them that are most like each other."""
    core = np.ones(vectors.shape[0], bool)
    for _ in range(4):
        found = likeness(vectors, (core @ vectors) ** power)
        core = found >= np.quantile(found, 2 / 3)
    return found > (0.02 if is_terse(vectors) else 0.05)
