"""The verbs that look into a story or a timeline, and change nothing."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace as changed
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from tlgraph.api.base import Connected
from tlgraph.arguments import as_entry, as_name, as_period, as_range
from tlgraph.cypher import named_queries
from tlgraph.graph.model.choices import is_item_id
from tlgraph.graph.model.desk import (
    Alternatives,
    Desk,
    ShownPicture,
    SourceArticle,
    TimelineSummary,
)
from tlgraph.graph.model.errors import NotFoundError
from tlgraph.graph.model.option_values import as_number, refusal
from tlgraph.graph.model.printing import printed_entry
from tlgraph.graph.model.stored_item import ItemKind

if TYPE_CHECKING:
    from tlgraph.browser import BrowserVisit
    from tlgraph.graph.model.explanation import Explanation
    from tlgraph.graph.model.saved import SavedTimeline
    from tlgraph.graph.model.stored_item import SearchResult
    from tlgraph.graph.model.timeline import Entry
    from tlgraph.graph.store.stored_story import StoredStory

log = logging.getLogger("tlgraph")

Result = TypeVar("Result")

_LONGEST_SEARCH = 500


class ExploringVerbs(Connected):
    def explain(self, story: str, day: str | date, name: str = "main") -> Explanation:
        """Why the day is, or is not, in the timeline."""
        from tlgraph.graph.drafting.explain import explain_day
        from tlgraph.graph.store.state import state_of
        from tlgraph.local_pictures import localised

        asked = as_period(day)

        def explain(stored: StoredStory) -> tuple[Explanation, bool]:
            saved = self._saved_if_ranked(stored, name)
            stale = saved is not None and saved.revision != state_of(stored).revision
            found = explain_day(stored, saved, name, asked)
            entry = found.entry and localised(found.entry, story, self._store, self.home)
            return changed(found, entry=entry), stale

        explanation, stale = self._store.read(story, explain)
        if stale:
            log.warning("The articles have changed, so this explains the next ranking")
        return explanation

    def search(
        self,
        story: str,
        words: str = "",
        *,
        start: str | date | None = None,
        end: str | date | None = None,
        outlet: str | None = None,
        person: str | None = None,
        limit: int = 50,
        kind: str | None = None,
    ) -> list[SearchResult]:
        """The sentences, headlines and captions that best match some words or a question.

        For a question, or if none has every word, those that have some are given, as `partial`.
        Without words, the most reported come first. `kind` keeps to one of "sentence", "headline"
        and "picture".
        """
        from tlgraph.graph.store.search import search

        if not isinstance(words, str) or len(words) > _LONGEST_SEARCH:
            raise refusal("words", words, f"text of at most {_LONGEST_SEARCH} characters")
        first, last = as_range(start, end)
        kinds = [one for one in ItemKind if kind in (None, one.noun)]
        if not kinds:
            raise refusal("kind", kind, f"one of: {', '.join(one.noun for one in ItemKind)}")
        work = partial(
            search,
            words=words,
            start=first,
            end=last,
            outlet=as_name("outlet", "" if outlet is None else outlet),
            person=as_name("person", "" if person is None else person),
            kinds=kinds,
            limit=int(as_number("limit", limit, 1, 100_000, whole=True)),
        )
        return (self._read_derived if person else self._store.read)(story, work)

    def query(
        self, cypher: str, parameters: Mapping[str, Any] | None = None, *, write: bool = False
    ) -> list[dict[str, Any]]:
        """The rows of a Cypher statement, or of a named query. Read-only unless `write`."""
        from tlgraph.graph.store.named_queries import run_named

        if not isinstance(cypher, str):
            raise refusal("cypher", cypher, "text")
        if not isinstance(parameters or {}, Mapping):
            raise refusal("parameters", parameters, "a dict")
        named, name = named_queries(), cypher.strip().lower().replace("_", "-")
        if name in named:
            given = dict(parameters or {})
            if given.get("day"):
                given["day"] = str(as_period(str(given["day"])))
            return run_named(self._store, named[name], given, write)
        if name.replace("-", "").isalnum():
            raise NotFoundError(f"There is no query '{cypher}'. Named ones: {', '.join(named)}.")
        return self._store.query(cypher, parameters or {}, write)

    def browser(self, story: str | None = None, name: str | None = None) -> BrowserVisit:
        """Neo4j Browser's address, with a timeline's drawing ready to run, and how to sign in."""
        from tlgraph.browser import browser_visit
        from tlgraph.graph.store.named_queries import opening_query

        saved = self._check_timeline(story, name)
        is_mixed = story is not None and self._store.summary(story).is_mixed
        timeline = name or ("main" if "main" in saved else None)
        return browser_visit(self.home, opening_query(story, timeline, is_mixed))

    def timelines(self) -> list[TimelineSummary]:
        """Every story's saved timelines."""
        return [TimelineSummary(**row) for row in self._store.timeline_summaries()]

    def outlets(self, story: str) -> dict[str, int]:
        """How many articles each outlet has, the biggest first."""
        from tlgraph.graph.store.finding import read_outlets

        return self._store.read(story, read_outlets).counts

    def outlet_spellings(self, story: str) -> dict[str, list[str]]:
        """How the articles write each outlet."""
        from tlgraph.graph.store.finding import read_outlets

        return dict(self._store.read(story, read_outlets).spellings)

    def desk(self, story: str, name: str = "main") -> Desk:
        """The timeline, with its entries' versions, its history and what was taken out."""
        from tlgraph.graph.editing.desk import desk_of

        author = self._store.author.name
        return self._read(story, name, lambda stored, saved: desk_of(stored, saved, author))

    def alternatives(self, story: str, day: str | date, name: str = "main") -> Alternatives:
        """The other events, items and outlets' tellings that an entry could have."""
        from tlgraph.graph.editing.offers import alternatives_to

        which = as_entry(day)

        def read(stored: StoredStory, saved: SavedTimeline) -> Alternatives:
            if entry := saved.find(which):
                return alternatives_to(stored, saved, entry)
            raise NotFoundError(f"'{name}' no longer has that entry.")

        return self._read(story, name, read)

    def suggestions(self, story: str, name: str = "main", *, limit: int = 16) -> list[Entry]:
        """The entries that a longer timeline would add, biggest first."""
        from tlgraph.graph.editing.offers import further_entries

        most = int(as_number("limit", limit, 1, 1000, whole=True))
        found = self._read(story, name, lambda stored, saved: further_entries(stored, saved, most))
        return [*map(printed_entry, found)]

    def article(self, story: str, item: str, name: str | None = None) -> SourceArticle:
        """The whole article of a sentence, headline or picture, which timeline `name` may show."""
        from tlgraph.graph.editing.desk import article_of

        def read(stored: StoredStory) -> SourceArticle:
            return article_of(stored, self._store.saved(stored, name) if name else None, item)

        return self._store.read(story, read)

    def picture(self, story: str, picture: str, *, side: int = 960) -> ShownPicture:
        """A picture, by its id or digest, as an upright JPEG of at most that many pixels a side."""
        from tlgraph.graph.editing.desk import item_named
        from tlgraph.loader.analysis.pictures.decoding import as_jpeg

        most = int(as_number("side", side, 1, 10_000, whole=True))
        if is_item_id(picture):
            picture = self._store.read(story, lambda s: item_named(s, None, picture)).content
        if (data := self._store.picture(story, picture)) is None:
            raise NotFoundError(f"That picture is no longer in '{story}'.")
        return ShownPicture(*as_jpeg(data, most))

    def _read(
        self, story: str, name: str, work: Callable[[StoredStory, SavedTimeline], Result]
    ) -> Result:
        return self._store.read(story, lambda stored: work(stored, self._store.saved(stored, name)))
