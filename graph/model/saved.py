"""A timeline as it is saved: its entries, and the editors' choices, decisions and inbox."""

import datetime as dt
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.decisions import Change, Cut, Decision
from tlgraph.graph.model.saved_entry import Line, SavedEntry, entry_id
from tlgraph.graph.model.timeline import Addition, Coverage, Extra
from tlgraph.text.dates.period import Period

RANKING_FIELDS = ("method", "created", "options", "revision", "language", "coverage", "picture_fit")
"""What each ranking sets afresh, besides the entries."""
HEADING_FIELDS = ("title", "intro", "hidden", "additions", "charted")
"""What the editor sets for the timeline as a whole, which every ranking keeps."""


@dataclass(frozen=True, kw_only=True)
class SavedTimeline:
    name: str
    method: str
    created: dt.datetime
    options: dict[str, Any] = field(default_factory=dict)
    revision: str = ""
    """The story's revision when it was ranked."""
    language: str = "en"
    title: str | None = None
    intro: str | None = None
    hidden: tuple[Extra, ...] = ()
    additions: tuple[Addition, ...] = ()
    charted: str | None = None
    coverage: tuple[Coverage, ...] = ()
    picture_fit: float | None = None
    entries: tuple[SavedEntry, ...] = ()
    """In date order."""
    choices: Choices = field(default_factory=Choices)
    decisions: tuple[Decision, ...] = ()
    """In date order, and a day's in the order they were made."""
    cuts: tuple[Cut, ...] = ()
    inbox: tuple[Change, ...] = ()
    """The changes and suggestions that nobody has settled."""
    latest: tuple[Change, ...] = ()
    """What the latest ranking or update did, settled or not."""

    @classmethod
    def blank(cls, name: str, choices: Choices) -> "SavedTimeline":
        return cls(name=name, method="", created=dt.datetime.min, choices=choices)

    @property
    def kept(self) -> list[SavedEntry]:
        return [entry for entry in self.entries if entry.is_kept]

    @property
    def citing(self) -> list[SavedEntry]:
        """Its entries and proposals. Their items have ids under days where the story has none."""
        return [*self.entries, *(change.entry for change in self.inbox if change.proposal)]

    @property
    def heading(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in HEADING_FIELDS}

    @property
    def taken_out(self) -> list[SavedEntry]:
        """The entries that an editor removed or dismissed, each whole."""
        return [one.entry for one in self.decisions if one.entry and one.verdict != "kept"]

    @property
    def worked_on(self) -> set[str]:
        """The ids of the entries that an editor changed, approved or decided on."""
        return {entry.id for entry in self.kept} | {d.entry.id for d in self.decisions if d.entry}

    def entry_on(self, period: Period) -> SavedEntry | None:
        return next((entry for entry in self.entries if entry.period == period), None)

    def find(self, which: Period | str) -> SavedEntry | None:
        return next((entry for entry in self.entries if which in (entry.period, entry.id)), None)

    def every_entry(self) -> Iterator[SavedEntry]:
        """Its entries, and those that its decisions and changes hold."""
        yield from self.entries
        yield from (one.entry for one in self.decisions if one.entry)
        yield from (e for c in (*self.inbox, *self.latest) for e in (c.old, c.new) if e)

    def every_line(self) -> Iterator[Line]:
        return (line for entry in self.every_entry() for line in entry.every_line)

    def with_every_entry(self, changed: Callable[[SavedEntry], SavedEntry]) -> "SavedTimeline":
        def in_change(one: Change) -> Change:
            return replace(one, old=one.old and changed(one.old), new=one.new and changed(one.new))

        return replace(
            self,
            entries=tuple(map(changed, self.entries)),
            decisions=tuple(replace(d, entry=d.entry and changed(d.entry)) for d in self.decisions),
            inbox=tuple(map(in_change, self.inbox)),
            latest=tuple(map(in_change, self.latest)),
        )

    def with_entries(
        self, entries: Iterable[SavedEntry], without: Collection[Period] = ()
    ) -> "SavedTimeline":
        """Put these in place of their days' entries, and number them all by their scores.

        A draft takes over the id of the entry that it replaces.
        """
        by_day = {entry.period: entry for entry in self.entries if entry.period not in without}
        by_day |= {entry.period: entry for entry in entries}
        taken = {entry.id for entry in by_day.values()}
        earlier = {entry.period: entry.id for entry in self.entries if entry.id not in taken}
        taken |= {entry.id for entry in (*self.entries, *self.taken_out)}
        for day in [day for day, entry in by_day.items() if not entry.id]:
            id_ = earlier.get(day) or entry_id(taken, by_day[day].source_period)
            by_day[day] = replace(by_day[day], id=id_)
            taken.add(id_)
        last = len(by_day) + 1
        biggest = sorted(by_day.values(), key=lambda e: (-e.score, e.rank or last, e.period))
        numbered = (replace(entry, rank=rank) for rank, entry in enumerate(biggest, 1))
        return replace(self, entries=tuple(sorted(numbered, key=lambda entry: entry.period)))

    def with_decisions(
        self, *new: Decision, without: Callable[[Decision], object] = lambda _: False
    ) -> "SavedTimeline":
        decisions = [*(one for one in self.decisions if not without(one)), *new]
        return replace(self, decisions=tuple(sorted(decisions, key=lambda one: one.period)))

    def with_cuts(self, cuts: Iterable[Cut]) -> "SavedTimeline":
        return replace(self, cuts=tuple(sorted({*self.cuts, *cuts}, key=str)))


def around(choices: Choices, kept: Iterable[SavedEntry]) -> Choices:
    """The choices under which ranking leaves these entries' days and items alone."""
    taken = []
    for entry in kept:
        # The days of a month or a year keep entries of their own.
        last = entry.until if entry.until and entry.precision == "day" else entry.date
        covered = range(entry.date.toordinal() + 1, last.toordinal() + 1)
        days = [entry.period, *map(Period.numbered, {*covered} - choices.pinned_days)]
        taken += [*map(str, days), *(line.id_on(entry.period) for line in entry.lines)]
    return replace(choices, dropped=(*choices.dropped, *taken))
