"""Write the counts that the story follows: a subgraph for each Quantity, with its Figure nodes."""

from collections.abc import Sequence
from datetime import date

import numpy as np

from tlgraph.graph.arrays import Ints
from tlgraph.graph.model import keys
from tlgraph.graph.model.story import Edges, Subgraph, SubgraphKind
from tlgraph.graph.statistics.figures import Quantity, follow_quantities
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.loader.stages.derivation import Derivation
from tlgraph.loader.stages.each_article import read_each_article
from tlgraph.text.counts import ArticleCounts, read_counts
from tlgraph.text.language import Language


def derive(work: Derivation, text: StoryText) -> None:
    found = read_each_article(work, text, SubgraphKind.COUNTS, _read, ArticleCounts)
    work.write(_subgraph(work, text, quantity) for quantity in follow_quantities(text, found))


def _read(headline: str | None, sentences: Sequence[str], language: Language) -> ArticleCounts:
    return read_counts(sentences, language)


def _subgraph(work: Derivation, text: StoryText, quantity: Quantity) -> Subgraph:
    figures = quantity.figures
    facts = [
        {"value": one.value, "date": date.fromordinal(one.day), "text": one.text}
        | {"given_by": one.given_by}
        for one in figures
    ]
    stated = [(n, at, one) for n, f in enumerate(figures) for at, one in enumerate(f.statements)]
    stating = text.keys[[one.row for _, _, one in stated]]
    of_figures, positions = np.array([row[:2] for row in stated]).T
    revisions = _pairs([one.revises for one in figures])
    doubtful = _pairs([one.may_revise for one in figures])
    conflicts = np.unique(np.sort(_pairs([one.conflicts for one in figures])), axis=0)
    key = work.key(quantity.name, facts, stating, of_figures, revisions, doubtful, conflicts)
    # Its nodes are its own, so the edges among them go when it does.
    own, *others = (keys.node_key(key, number) for number in range(len(figures) + 1))
    nodes, either = np.array(others), np.r_[revisions, doubtful]
    is_sure = np.arange(len(either)) < len(revisions)
    return Subgraph(
        key,
        SubgraphKind.QUANTITY,
        figures[0].day,
        np.unique(stating),
        nodes={
            "Quantity": [{"key": own, "name": quantity.name, "reports": len(stated)}],
            "Figure": [one | {"key": node} for one, node in zip(facts, others, strict=True)],
        },
        edges={
            "OF": Edges(nodes, np.full(len(nodes), own)),
            "STATES": Edges(stating, nodes[of_figures], {"position": positions}),
            "REVISES": Edges(nodes[either[:, 0]], nodes[either[:, 1]], {"sure": is_sure}),
            "CONFLICTS_WITH": Edges(*nodes[conflicts.T]),
        },
    )


def _pairs(targets: Sequence[Sequence[int]]) -> Ints:
    pairs = [(source, target) for source, some in enumerate(targets) for target in some]
    return np.array(pairs, np.int64).reshape(-1, 2)
