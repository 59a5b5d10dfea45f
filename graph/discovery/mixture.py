"""Tell a mixed archive from a single story, by how many articles share its leading subject."""

import numpy as np

from tlgraph.graph.arrays import Flags, Matrix
from tlgraph.graph.discovery.vectors import is_terse, likeness, subject_vectors, term_weights
from tlgraph.graph.statistics.story_text import StoryText

FEWEST_ARTICLES = 20
_SAMPLE, _ROUNDS, _ALIKE = 1000, 4, 0.05
_MOST, _NEARLY_ALL, _MOST_OF_REST = 0.47, 0.8, 0.6


def is_mixed_archive(text: StoryText) -> bool:
    """Whether no one story dominates. Only the commonest language is judged."""
    own = np.flatnonzero([language.code == text.main_language for language in text.languages])
    weights, _ = term_weights(text, np.sort(np.random.default_rng(0).permutation(own)[:_SAMPLE]))
    vectors = subject_vectors(text, weights[np.diff(weights.indptr) > 0])
    if vectors.shape[0] < FEWEST_ARTICLES:
        return False
    near = _on_leading_subject(vectors, 2)
    if near.mean() >= _NEARLY_ALL:
        return False
    # Long texts are a little alike by chance, so they are tried on fewer of the subject's words.
    power = 2 if is_terse(vectors) else 3
    if _on_leading_subject(vectors, power).mean() < _MOST:
        return True
    # The rest are either strays or a second story.
    rest = vectors[~near]
    return rest.shape[0] >= 8 and bool(_on_leading_subject(rest, power).mean() >= _MOST_OF_REST)


def _on_leading_subject(vectors: Matrix, power: int) -> Flags:
    """Which rows are like the core, the third of them that are most like each other."""
    core = np.ones(vectors.shape[0], bool)
    for _ in range(_ROUNDS):
        found = likeness(vectors, (core @ vectors) ** power)
        core = found >= np.quantile(found, 2 / 3)
    return found > _ALIKE
