"""Load each story that a command's paths hold, and remember where it came from."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tlgraph.graph.model.errors import TLGraphError
from tlgraph.graph.store.store import Store
from tlgraph.loader import remembering
from tlgraph.loader.options import ReadOptions
from tlgraph.loader.pipeline.load import load_source
from tlgraph.loader.pipeline.read import read_source
from tlgraph.loader.pipeline.workers import Workers, workers
from tlgraph.loader.progress import Progress
from tlgraph.loader.report import LoadReport
from tlgraph.loader.sources.stories import StorySource

log = logging.getLogger("tlgraph")


@dataclass(frozen=True, kw_only=True)
class StoryLoader:
    connect: Callable[[], Store]
    home: Path
    progress: Progress
    options: ReadOptions
    afresh: bool
    remember: bool

    def load(self, sources: Sequence[StorySource], scheduler: str | None) -> list[LoadReport]:
        reports: list[LoadReport] = []
        try:
            with workers(scheduler) as pool:
                for source in sources:
                    reports.append(self._load_one(source, pool))
        except TLGraphError:
            if reports:
                log.warning(f"Loaded before the error: {', '.join(r.story for r in reports)}")
            raise
        return reports

    def _load_one(self, source: StorySource, pool: Workers) -> LoadReport:
        store = self.connect()  # a database that is down should fail before any fetching
        places = source.locations if self.remember else ()
        given = [remembering.own_input(place, self.options) for place in places]
        with (
            read_source(source, self.options, self.home, self.progress) as reading,
            store.writing(source.name) as locked,
        ):
            report = load_source(locked, reading, self.afresh, pool, self.progress)
            read = [remembering.as_read(own, reading) for own in given]
            remembering.remember(locked, self.home, read, self.afresh)
        return report
