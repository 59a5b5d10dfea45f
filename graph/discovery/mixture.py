"""Tell a mixed archive from a single story, by how many articles share its leading subject."""

import numpy as np

from tlgraph.graph.arrays import Flags, Matrix
from tlgraph.graph.discovery.vectors import is_terse, likeness, subject_vectors, term_weights
from tlgraph.graph.statistics.story_text import StoryText

FEWEST_TO_JUDGE = 20
"""Fewer articles are never called mixed."""
_SAMPLE, _MOST = 1000, 0.47
_FAINTEST, _BY_CHANCE = 0.075, 0.8
_RIVAL_SHARE, _RIVAL_LIKENESS, _RIVAL_APART = 0.2, 0.055, 1.5


def is_mixed_archive(text: StoryText) -> bool:
    """Whether no one story dominates. Only the commonest language is judged."""
    own = np.flatnonzero([language.code == text.main_language for language in text.languages])
    weights, _ = term_weights(text, np.sort(np.random.default_rng(0).permutation(own)[:_SAMPLE]))
    vectors = subject_vectors(text, weights[np.diff(weights.indptr) > 0])
    if vectors.shape[0] < FEWEST_TO_JUDGE:
        return False
    # Among a few articles, the core is much of them all. So the subject must also stand out.
    strongest = np.sort(vectors.mean(axis=0))[-3:]
    if np.linalg.norm(strongest) < _FAINTEST + _BY_CHANCE / vectors.shape[0]:
        return True
    leading = _on_leading_subject(vectors)
    if (rest := (~leading).sum()) < _RIVAL_SHARE * len(leading) or leading.mean() < _MOST:
        return bool(leading.mean() < _MOST)
    # The rest are a second story, and not strays, if they are like each other more than like it.
    others = ~leading @ vectors
    among = (np.square(others).sum() - rest) / (rest * (rest - 1))
    across = (vectors @ others)[leading].mean() / rest
    return bool(among > max(_RIVAL_LIKENESS, _RIVAL_APART * across))


def _on_leading_subject(vectors: Matrix) -> Flags:
    """Which rows are like the core, the third of them that are most like each other."""
    # Long texts are a little alike by chance, so they need more of the subject's first few words.
    power, least = (2, 0.02) if is_terse(vectors) else (3, 0.05)
    # Starting from one term, and not from all, keeps equal stories from sharing the core.
    found = vectors[:, [vectors.sum(axis=0).argmax()]].sum(axis=1)
    for _ in range(4):
        core = (found >= np.quantile(found, 2 / 3)) & (found > np.median(found[found > 0]) / 3)
        found = likeness(vectors, (core @ vectors) ** power)
    is_near: Flags = found > least
    return is_near
