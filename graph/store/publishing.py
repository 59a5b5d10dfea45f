"""Switch a story to its staged articles and edges, in one transaction."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from tlgraph.graph.arrays import Floats, Ints
from tlgraph.graph.batches import batches
from tlgraph.graph.model import keys
from tlgraph.graph.model.choices import Succession
from tlgraph.graph.model.date_graph import DAY_SIGNALS, EDGE_SIGNALS, FRACTIONAL_SIGNALS, DateGraph
from tlgraph.graph.model.stored_item import ITEM_LABELS
from tlgraph.graph.model.story_state import StoryState
from tlgraph.graph.model.withdrawal import Withdrawal
from tlgraph.graph.store.citations import follow_successions, reattach_timelines
from tlgraph.graph.store.connection import Row, Transaction
from tlgraph.graph.store.holdings import HoldingsUpdate
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.state import state_properties
from tlgraph.graph.store.sweep import sweep
from tlgraph.graph.store.vocabularies import Vocabularies, packed

_ROWS_A_BATCH = 4000


class Publication:
    """All that changes in the one transaction which switches a story to its staged nodes."""

    def __init__(self, story: str) -> None:
        self._story = story
        self.live: set[int] = set()
        """The keys of the derived nodes that the story will have. Any other is retired."""
        self.successions: dict[int, Succession] = {}
        """What became of the replaced articles' items, by their keys."""
        self.properties: list[Row] = []
        self.statements: list[tuple[str, Row]] = []

    def set_properties(self, rows: Iterable[Row]) -> None:
        """Give each row's properties to the node with its `key`."""
        self.properties += rows

    def set_vocabularies(self, vocabularies: Vocabularies) -> None:
        row = packed(vocabularies) | {"key": keys.key(self._story, "lexicon")}
        self._run("write/nodes", blanks={"label": "Lexicon"}, rows=[row])

    def set_date_graph(self, graph: DateGraph) -> None:
        date_keys = keys.date_key(self._story, graph.days)
        dates = list(zip(date_keys.tolist(), _named(DAY_SIGNALS, graph.day_signals), strict=True))
        ends = (date_keys[graph.sources].tolist(), date_keys[graph.targets].tolist())
        references = list(zip(*ends, _named(EDGE_SIGNALS, graph.edge_signals), strict=True))
        pairs = [f"{source} {target}" for source, target, _ in references]
        self._run("write/date_graph", dates=dates, references=references, pairs=pairs)

    def move_mentions(self, moves: Ints) -> None:
        """Each row has a sentence's key, the day that its article guessed, and the settled day."""
        rows = np.column_stack([moves[:, :2], keys.date_key(self._story, moves[:, 1:])])
        self._run("write/settled_mentions", rows=rows.tolist())

    def _run(self, statement: str, **parameters: Any) -> None:
        self.statements.append((statement, parameters))


def publish(
    story: LockedStory,
    publication: Publication,
    labels: Iterable[str],
    state: StoryState,
    holdings: HoldingsUpdate,
    withdrawn: Withdrawal,
) -> None:
    """Show the live nodes, retire all others that have these labels, and sweep those away."""
    name, live = story.name, publication.live | holdings.files
    is_new = not holdings.before.articles
    # An item is never pending itself, but is shown and hidden with its article.
    switched = {"labels": "|".join(sorted({"Subgraph", *labels} - {*ITEM_LABELS}))}
    # A transaction holds the text of each article that gains a property, which would overfill the
    # switch of a large load. New articles are still hidden, so theirs need not wait for it.
    new, rows = holdings.new_articles, publication.properties
    for batch in batches((row for row in rows if row["key"] in new), _ROWS_A_BATCH):
        story.write("write/properties", rows=batch)

    def switch(transaction: Transaction) -> None:
        files: set[int] = set()
        if not is_new:
            files = follow_successions(transaction, name, live, publication.successions, withdrawn)
        transaction.run("write/switch", blanks=switched, story=name, live=list(live | files))
        holdings.write(transaction)
        transaction.run("write/properties", rows=[row for row in rows if row["key"] not in new])
        if not is_new:
            reattach_timelines(transaction, name)
        for statement, parameters in publication.statements:
            transaction.run(statement, story=name, **parameters)
        transaction.run(
            "write/story",
            story=name,
            scratch=story.scratch,
            keys={part: keys.key(name, part) for part in ("story", "notes")},
            state=state_properties(state),
        )

    story.change(switch)
    sweep(story)


def _named(signals: Sequence[str], table: Floats) -> list[Row]:
    columns = [
        (column if name in FRACTIONAL_SIGNALS else column.astype(int)).tolist()
        for name, column in zip(signals, table.T, strict=True)
    ]
    return [dict(zip(signals, row, strict=True)) for row in zip(*columns, strict=True)]
