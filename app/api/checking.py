"""The verbs about who is named, how figures changed, and what a fact-checker should look at."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from tlgraph.api.base import Connected
from tlgraph.arguments import as_name
from tlgraph.graph.model.errors import NotFoundError
from tlgraph.graph.model.option_values import as_list, as_number
from tlgraph.graph.model.problems import Remedy

if TYPE_CHECKING:
    from tlgraph.graph.model.figures import Quantity
    from tlgraph.graph.model.findings import CheckSheet, Finding
    from tlgraph.graph.model.people import Person
    from tlgraph.graph.store.stored_story import StoredStory

_MOST_TOLD = 5


class CheckingVerbs(Connected):
    def people(
        self, story: str, words: str | None = None, *, limit: int = 100, per_day: int = 3
    ) -> list[Person]:
        """The people and organisations, the most named first.

        With `words`, those of that name. The first five have what they did and said, with up to
        `per_day` passages of each kind for a day.
        """
        from tlgraph.graph.model.people import best_matches
        from tlgraph.graph.model.redaction import public
        from tlgraph.graph.store.people import read_people, with_passages

        name = as_name("words", words or "")
        most = int(as_number("limit", limit, 1, 1_000_000, whole=True))
        daily = int(as_number("per_day", per_day, 0, 100_000, whole=True))

        def read(stored: StoredStory) -> list[Person]:
            if not name:
                return public(read_people(stored)[:most])
            if not (found := best_matches(read_people(stored), name)[:most]):
                missing = f"'{story}' names nobody called '{name}'."
                raise NotFoundError(missing, Remedy("{} finds any words.", verb="search"))
            told = [with_passages(stored, one, daily) for one in found[:_MOST_TOLD] if daily]
            return [*told, *found[len(told) :]]

        return self._read_derived(story, read)

    def rename_people(self, story: str, people: str | Iterable[str], name: str) -> None:
        """Give these people or organisations one name, which merges them. "" takes that back."""
        from tlgraph.loader.pipeline.naming import rename_people

        typed, new = [as_name("people", one) for one in as_list(people)], as_name("name", name)
        with self._lock_derived(story) as locked:
            rename_people(locked, typed, new, self._progress)

    def split_person(self, story: str, person: str, alias: str, name: str | None = None) -> None:
        """Make one of someone's aliases mean somebody else, called `name` or else the alias."""
        from tlgraph.loader.pipeline.naming import split_person

        typed = as_name("person", person), as_name("alias", alias), as_name("name", name or "")
        with self._lock_derived(story) as locked:
            split_person(locked, *typed, self._progress)

    def figures(self, story: str, words: str | None = None) -> list[Quantity]:
        """The counts that the story follows: the most reported first, or the best for `words`."""
        from tlgraph.graph.model.figures import best_for
        from tlgraph.graph.store.figures import read_quantities

        found = self._read_derived(story, read_quantities)
        if wanted := as_name("words", words or ""):
            return best_for(found, wanted, self._store.summary(story).languages[0])
        return found

    def check(self, story: str, name: str = "main", *, rebuild: bool = True) -> list[Finding]:
        """What a fact-checker should look at, entry by entry.

        It compares wording with the archive, and cannot tell what is true. Without `rebuild`, a
        story that an older version loaded is checked at once, as far as it can be.
        """
        from tlgraph.graph.checking.sheet import check_timeline

        def read(stored: StoredStory) -> list[Finding]:
            return check_timeline(stored, self._store.saved(stored, name), self._disputes)

        return (self._read_derived if rebuild else self._store.read)(story, read)

    def check_sheet(self, story: str, name: str = "main") -> CheckSheet:
        """The timeline with what `check` finds and its private desk notes, for `write`."""
        from tlgraph.graph.checking.sheet import check_timeline
        from tlgraph.graph.model.findings import CheckSheet
        from tlgraph.graph.model.printing import printed_timeline
        from tlgraph.graph.model.redaction import public
        from tlgraph.graph.store.state import state_of

        def read(stored: StoredStory) -> CheckSheet:
            saved, state = self._store.saved(stored, name), state_of(stored)
            timeline = printed_timeline(saved, stored.name, state.sample, state.revision)
            notes = {entry.id: entry.desk_notes for entry in saved.entries if entry.desk_notes}
            findings = check_timeline(stored, saved, self._disputes)
            return CheckSheet(timeline, findings, public(notes))

        sheet = self._read_derived(story, read)
        return replace(sheet, timeline=self._finished(sheet.timeline))
