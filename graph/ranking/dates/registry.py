"""The date rankers by name."""

from collections.abc import Callable
from functools import partial

from tlgraph.graph.arrays import Floats
from tlgraph.graph.ranking.dates import counts
from tlgraph.graph.ranking.dates.kessler import kessler
from tlgraph.graph.ranking.dates.learned import learned
from tlgraph.graph.ranking.dates.spread import spread
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.dates.tran import tran
from tlgraph.graph.ranking.dates.walks import (
    INFLUENCES,
    TEMPORAL_PARTNER,
    multiplex_walk,
    single_walk,
)

DATE_RANKERS: dict[str, Callable[[DateTask], Floats]] = {
    "learned": learned,
    "document-frequency": counts.document_frequency,
    "max-length": counts.max_length,
    "date-frequency": counts.date_frequency,
    "kessler": kessler,
    "kessler-pub": lambda task: task.published_only(kessler(task)),
    "tran": tran,
    "tran-pub": lambda task: task.published_only(tran(task)),
    **{f"irw-{name}": partial(single_walk, influence=name) for name in INFLUENCES},
    **{f"multiplex-{name}": partial(multiplex_walk, topical=name) for name in TEMPORAL_PARTNER},
    "spread": spread,
}
