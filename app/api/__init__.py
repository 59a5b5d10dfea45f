"""The library's verbs. The command line, the editor and the MCP server use these, and no others.

Each verb imports what it needs, so that `show` never waits for scipy. The other names here are the
types that a skin needs in order to call the verbs, and to word what they return.
"""

from tlgraph.api.assisting import AssistingVerbs
from tlgraph.api.checking import CheckingVerbs
from tlgraph.api.discovering import DiscoveringVerbs
from tlgraph.api.editing import EditingVerbs
from tlgraph.api.evaluating import EvaluatingVerbs
from tlgraph.api.exploring import ExploringVerbs
from tlgraph.api.loading import LoadingVerbs
from tlgraph.cypher import named_queries
from tlgraph.graph.model.changes import Proposed
from tlgraph.graph.model.desk import Desk, EntryState, ShownPicture
from tlgraph.graph.model.errors import (
    ConflictError,
    DatabaseError,
    InputError,
    NotFoundError,
    RefusalError,
    StaleError,
    TLGraphError,
)
from tlgraph.graph.model.figures import Point
from tlgraph.graph.model.findings import CHECK_LIMITS, Finding
from tlgraph.graph.model.groups import Discovered, with_threads
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.problems import Problem, Remedy, Wording, worded_by
from tlgraph.graph.model.stored_item import SearchResult
from tlgraph.graph.model.timeline import Entry, Headline, Image, Item, Note, Timeline, Words
from tlgraph.loader.options import ReadOptions
from tlgraph.loader.sources import limits

__all__ = [
    "CHECK_LIMITS",
    "ConflictError",
    "DatabaseError",
    "Desk",
    "Discovered",
    "Entry",
    "EntryState",
    "Finding",
    "Headline",
    "Image",
    "InputError",
    "Item",
    "NotFoundError",
    "Note",
    "Point",
    "Problem",
    "Proposed",
    "RankOptions",
    "ReadOptions",
    "RefusalError",
    "Remedy",
    "SearchResult",
    "ShownPicture",
    "StaleError",
    "TLGraphError",
    "Timeline",
    "Verbs",
    "Wording",
    "Words",
    "limits",
    "named_queries",
    "with_threads",
    "worded_by",
]


class Verbs(
    LoadingVerbs,
    EditingVerbs,
    ExploringVerbs,
    CheckingVerbs,
    DiscoveringVerbs,
    AssistingVerbs,
    EvaluatingVerbs,
):
    """All of `TLGraph` but for starting the web editor, which is itself built on these."""

    def undo(
        self,
        story: str,
        name: str = "main",
        *,
        redo: bool = False,
        load: bool = False,
        step: int | None = None,
    ) -> str:
        """Undo the timeline's latest change, or redo the latest undone. Return what it was.

        `step` names another, by its number in `desk`. With `load`, it is the story's latest change
        of articles that is undone or redone, and with it what an update made of those articles.
        """
        from tlgraph.graph.store.history import follow_articles, take_step

        if not load:
            with self._store.existing(story) as locked:
                return take_step(locked, self._store.saved(locked, name), redo, step).label
        label = self._undo_load(story, redo)
        with self._store.existing(story) as locked:
            follow_articles(locked, redo)
        return label
