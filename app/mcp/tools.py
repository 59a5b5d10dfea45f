"""The tools. An assistant reads each docstring, so those say how to use it.

An article may hold words that try to instruct the assistant. So nothing here loads, fetches,
deletes, runs free Cypher or takes a path, and only `propose` writes.
"""

import re
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, Field

from tlgraph.api import CHECK_LIMITS, NotFoundError, Verbs, named_queries, with_threads
from tlgraph.mcp import results
from tlgraph.mcp.results import Page, Passage
from tlgraph.output.labels import partial_note

Offset = Annotated[int, Field(ge=0, le=10_000, description="The last result's next_offset")]
Limit = Annotated[int, Field(ge=1, le=100)]
Day = Annotated[str, Field(description="2011-02-11, or a month as 2011-02, or a year")]
Name = Annotated[str, Field(description="Which of the story's timelines")]

_PASSAGES_A_DAY = 3
_PARAMETERS = ("words", "day", "name")


def _table_queries() -> dict[str, str]:
    """Each one's opening comment and parameters. A drawing is of no use to an assistant."""
    return {
        name: about
        + "".join(f" Takes {one}." for one in _PARAMETERS if re.search(rf"\${one}\b", text))
        for name, text in named_queries().items()
        if not (about := text.splitlines()[0].removeprefix("// ")).startswith("To draw")
    }


class Tools:
    def __init__(self, graph: Verbs, only: str | None) -> None:
        self._graph, self._only = graph, only

    def all(self) -> list[Callable[..., BaseModel]]:
        return [
            *(self.stories, self.timeline, self.events, self.search, self.article, self.people),
            *(self.person, self.figures, self.discover, self.check, self.query, self.propose),
        ]

    def stories(self, offset: Offset = 0, limit: Limit = 50) -> Page[results.Story]:
        """List the stories, each an archive of news articles, with the names of its timelines.

        One that `is_mixed` holds many stories, which `discover` lists. A `sample` is not real news.
        """
        found = [one for one in self._graph.stories() if self._only in (None, one.name)]
        return Page.of(found, offset, limit, lambda one: results.Story(**vars(one)))

    def timeline(
        self, story: str, name: Name = "main", offset: Offset = 0, limit: Limit = 30
    ) -> results.Timeline:
        """Read a timeline as it would print now, and the proposals that wait for its editor."""
        shown = self._graph.desk(story, name).timeline
        waiting = [*map(results.Waiting.of, self._graph.changes(story, name).proposed)]
        about = {"title": shown.title, "waiting_proposals": waiting}
        return results.Timeline.of(shown.entries, offset, limit, results.TimelineEntry.of, **about)

    def events(
        self, story: str, day: Day = "", name: Name = "main", offset: Offset = 0, limit: Limit = 30
    ) -> Page[results.Event]:
        """List the story's likeliest events, the biggest first, with their best evidence.

        That is one event for each of up to 60 days. With `day`, list that day's several events.
        """

        def shown(one: Any) -> results.Event:
            return results.Event(
                date=str(one.period),
                day_has_entry=bool(one.entry),
                articles=one.reports and one.reports.articles,
                evidence=[*map(Passage.of, one.evidence)],
            )

        found = self._graph.events(story, day, name)
        note = (
            None if found else "No event has just that date. Try `search` with `start` and `end`."
        )
        return Page.of(found, offset, limit, shown, note=note)

    def search(
        self,
        story: str,
        words: str = "",
        start: Day = "",
        end: Day = "",
        outlet: str = "",
        person: str = "",
        offset: Offset = 0,
        limit: Limit = 10,
    ) -> Page[Passage]:
        """Find sentences, headlines and captions, the best first, with the ids that `cites` takes.

        Give a few telling words, with any "exact phrase" in double quotes. A question, with its
        "?", also finds what has only some of its words. It knows no synonyms. Without words, it
        gives what is most reported for the days, the outlet or the person.
        """
        within = {"start": start, "end": end, "outlet": outlet, "person": person}
        chosen: dict[str, Any] = {key: value for key, value in within.items() if value}
        found = self._graph.search(story, words, limit=offset + limit + 1, **chosen)
        note = partial_note([one.partial for one in found[offset : offset + limit]]) or None
        note = note if found else "Nothing matches. Try other or fewer words, or other days."
        return Page.of(found, offset, limit, Passage.of, note=note)

    def article(
        self, story: str, id: str, name: Name = "main", offset: Offset = 0, limit: Limit = 40
    ) -> results.Article:
        """Read the whole article that the passage with this id is from. Any part can be cited."""
        if not (found := self._graph.passages(story, id, name)):
            raise NotFoundError("That article has no words.")
        about = {"source": found[0].source, "published": found[0].published, "url": found[0].url}
        return results.Article.of(
            found, offset, limit, lambda one: results.Sentence(**vars(one)), **about
        )

    def people(
        self, story: str, words: str = "", offset: Offset = 0, limit: Limit = 20
    ) -> Page[results.Person]:
        """List the people and organisations, the most named first, or those called `words`."""
        found = self._graph.people(story, words, limit=offset + limit + 1, per_day=0)
        return Page.of(found, offset, limit, lambda one: results.Person(**vars(one)))

    def person(
        self,
        story: str,
        words: Annotated[str, Field(pattern=r"\S")],
        said: bool = False,
        offset: Offset = 0,
        limit: Limit = 20,
    ) -> Page[Passage]:
        """List what the person or organisation called `words` did and said, day by day.

        With `said`, only their quotations and claims. `search` finds more than these few a day.
        """
        found = self._graph.people(story, words, limit=1, per_day=_PASSAGES_A_DAY)
        told = [passage for one in found for passage in one.passages if passage.said or not said]
        note = f"These are of {found[0].name}." if found else None
        return Page.of(told, offset, limit, Passage.of, note=note)

    def figures(
        self, story: str, words: str = "", offset: Offset = 0, limit: Limit = 20
    ) -> Page[results.Figure]:
        """Give the latest figure of each count that the story follows, such as a death toll.

        With `words`, give every figure of the best match, in date order, with any revision.
        They were found automatically, so read each sentence, and `search` for any later count.
        """
        found = self._graph.figures(story, words)
        figures = [
            (one.name, point)
            for one in (found[:1] if words else found)
            for point in (one.points if words else one.points[-1:])
        ]
        others = words and ", ".join(one.name for one in found[1:])
        note = f"Other matches: {others}." if others else None
        note = note if found else "The story follows no such count. Try the tool `search`."
        return Page.of(figures, offset, limit, lambda one: results.Figure.of_point(*one), note=note)

    def discover(self, story: str, offset: Offset = 0, limit: Limit = 20) -> Page[results.Group]:
        """List the running stories in a mixed archive with their threads, or a story's threads."""

        def shown(one: Any) -> results.Group:
            return results.Group(**vars(one) | {"articles": len(one.articles)})

        return Page.of([*with_threads(self._graph.discover(story))], offset, limit, shown)

    def check(
        self, story: str, name: Name = "main", offset: Offset = 0, limit: Limit = 20
    ) -> Page[results.Found]:
        """List what a fact-checker should look at in a timeline, with the evidence."""
        found = self._graph.check(story, name)
        return Page.of(found, offset, limit, results.Found.of, note=CHECK_LIMITS)

    def query(
        self,
        story: str,
        query: Annotated[
            str,
            Field(description="\n".join(f"{n}: {about}" for n, about in _table_queries().items())),
        ],
        words: str = "",
        day: Day = "",
        name: Name = "",
        offset: Offset = 0,
        limit: Limit = 20,
    ) -> Page[dict[str, Any]]:
        """Run one of the named queries on the story's graph. Its rows have no ids to cite."""
        if query not in (known := _table_queries()):
            raise NotFoundError(f"There is no such query. Use one of: {', '.join(known)}.")
        most = offset + limit + 1 if "$limit" in named_queries()[query] else None
        given = {"story": story, "words": words, "day": day, "name": name, "limit": most}
        rows = self._graph.query(query, {key: value for key, value in given.items() if value})
        return Page.of(rows, offset, limit, dict)

    def propose(
        self,
        story: str,
        day: Day,
        text: Annotated[str, Field(description="All of the entry's sentences")] = "",
        cites: Annotated[
            list[str], Field(description="Passages' ids, first the one that tells the event")
        ] = [],  # noqa: B006
        headline: Annotated[
            str | None, Field(description="A new one, or '' for none. Left out, it stays")
        ] = None,
        keep_photo: bool = True,
        remove: bool = False,
        reason: Annotated[str, Field(description="One line for the editor")] = "",
        name: Name = "main",
    ) -> results.Receipt:
        """Offer new words for a day's entry, a new entry, or with `remove` a removal.

        It waits for an editor, and prints only if they accept it. The result has what `check`
        finds. To mend that, propose again: a new proposal replaces the one for the same day.
        To put an entry under another day, propose a removal and a new entry.
        """
        rest: dict[str, Any] = {"headline": headline, "keep_photo": keep_photo, "remove": remove}
        made = self._graph.propose(story, day, text, cites, name=name, reason=reason, **rest)
        what = "The removal of" if remove else "A new entry for" if made.is_new else "A change to"
        return results.Receipt(
            id=made.id,
            status=f"{what} {made.period} waits for an editor. {CHECK_LIMITS}",
            findings=[*map(results.Found.of, made.findings)],
        )
