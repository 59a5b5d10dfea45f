"""The public class: the library's verbs, and the web editor on top of them."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from tlgraph.api import Verbs
from tlgraph.graph.model.option_values import as_number

if TYPE_CHECKING:
    from tlgraph.web.server import Editor

_SLOW_TO_IMPORT = ("tlgraph.graph.editing.offers", "tlgraph.graph.drafting.rank_and_save")


class TLGraph(Verbs):
    """The stories in one Neo4j database: the driver's, else NEO4J_URI's, else the home's own.

    It connects on first use. Close it, or use it in a `with` statement; a driver that was passed in
    stays open.
    """

    def edit(self, story: str | None = None, name: str | None = None, *, port: int = 0) -> Editor:
        """Start the web editor on this machine. Open its `url`, and `close` it when done."""
        from tlgraph.web.server import Editor

        number = int(as_number("port", port, 0, 65_535, whole=True))
        self._check_timeline(story, name)
        self.stories()  # so that the address works once it is known, or the fault is told here
        own = partial(Verbs, self.home, driver=self._driver, database=self._database)
        editor = Editor(own, self.home, number, story, name)
        for module in _SLOW_TO_IMPORT:  # now, rather than at the first click that needs them
            import_module(module)
        return editor
