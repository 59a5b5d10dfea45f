"""Illustrated, sourced timelines from news articles, on Neo4j.

These names, and the result types that they return, are the public API. Submodules are internal.
"""

from tlgraph.facade import TLGraph
from tlgraph.graph.model.errors import DatabaseError, InputError, NotFoundError, TLGraphError
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.timeline import Timeline
from tlgraph.loader.options import ReadOptions
from tlgraph.output.formats import render, write
from tlgraph.output.notebook import framed_page, to_frame

# Jupyter looks for this method. It is added here, as the model lies beneath the outputs.
Timeline._repr_html_ = framed_page  # type: ignore[attr-defined]

__all__ = [
    "DatabaseError",
    "InputError",
    "NotFoundError",
    "RankOptions",
    "ReadOptions",
    "TLGraph",
    "TLGraphError",
    "Timeline",
    "render",
    "to_frame",
    "write",
]
