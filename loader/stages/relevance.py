"""Give each article its relevance. An editor's verdict overrules the score."""

import numpy as np

from tlgraph.graph.arrays import Flags
from tlgraph.graph.statistics.relevance import ON_TOPIC, relevance
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.loader.stages.derivation import Derivation


def derive(work: Derivation, text: StoryText) -> Flags:
    """Return which articles count in drafting. Some always do."""
    scores = relevance(text, sorted(work.change.holdings.after.keywords))
    versions, verdicts = [one.version for one in text.articles], work.change.rulings.on_topic
    scores[:] = [verdicts.get(v.short_id, s) for v, s in zip(versions, scores, strict=True)]
    work.publication.set_properties(
        {"key": version.key, "relevance": score}
        for version, score in zip(versions, scores.tolist(), strict=True)
    )
    return scores >= ON_TOPIC if scores.max() >= ON_TOPIC else np.ones(len(scores), bool)
