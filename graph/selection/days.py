"""Choose the timeline's days: by their scores, by what they have to say, and by their spacing.

1. `rank_days` scores every day of the date graph.
2. `shortlist` names the few that are worth reading, which is the slow step.
3. `select` weighs what those have to say, takes the best one at a time, and drafts their entries.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tlgraph.graph.arrays import Floats, Ints, best_first, has, scaled
from tlgraph.graph.model.story import Role
from tlgraph.graph.ranking.dates.learned import span
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.grades import HOPELESS
from tlgraph.graph.ranking.spacing import spaced
from tlgraph.graph.ranking.summaries.learned import ScoredDay
from tlgraph.graph.selection.drafts import Brief, DraftEntry, draft_entries
from tlgraph.graph.selection.retellings import Retellings

_PHOTO_WEIGHT = 1.0
"""A photo that came without an article is a further witness, which the days' model never sees."""
_ONE_VOICE_COST = 4.5
"""A day that one outlet alone tells loses this, times that outlet's share of better days."""
_STANDING_LOG_ODDS = 0.7
"""In an update, a newcomer needs twice the odds of a day that is in already."""
_SETTLED_DAYS, _SETTLED_TIMES = 14, 3
"""Readers come to rely on an entry, so by this age its head start has grown that many times."""
_MAJOR_SHARE = 1 / 3
"""The story's biggest days, up to this share of the timeline, compete as if they were in it."""
_STANDING_PLACES = 0.5
"""Where a ranker gives only an order, it must lead by this share of the timeline's length."""
_LAST_RESORT = -1e9
_NEARLY_SURE = 1 - 1e-9


@dataclass(frozen=True)
class RankedDays:
    """A story's days as the date ranker scores them, and the places that they compete for."""

    order: Ints
    """The eligible days, best first, as positions in the date graph."""
    scores: Floats
    """For every day of the graph, with the best eligible day at 1."""
    places: Mapping[int, int]
    """Each eligible day's place in that order."""
    pinned: list[int]
    taken: list[int]
    """The pinned days and the editor's own."""
    free_places: int
    days: Ints
    """Those that compete for the free places, best first."""
    log_odds: Floats
    head_starts: Floats
    photos: Floats
    """About how many wire photos each has: its pictures beyond one an article."""
    odds_of: Mapping[int, float]
    """The log-odds of each day that may be drafted, if the scores are chances."""
    gap: float | None
    """The usual days between entries. None if the scores give only an order, which then rules."""

    def best(self, worth: Floats, count: int) -> list[int]:
        """Up to `count` of the competing days. One that is worth -inf is never chosen."""
        if self.gap:
            rows = spaced(self.days, worth, self.gap, count, self.taken)
        else:
            rows = best_first(worth)[: min(count, np.isfinite(worth).sum())].tolist()
        return [int(self.days[row]) for row in rows]

    def biggest_first(self, days: Collection[int]) -> list[int]:
        return sorted(days, key=lambda day: (self.places.get(day, len(self.places)), day))


@dataclass(frozen=True)
class Selection:
    drafts: list[DraftEntry]
    """Biggest day first."""
    candidates: Mapping[int, ScoredDay]
    silent_days: set[int]
    """Those with nothing fit to say. They are chosen only when no other day is left."""


def rank_days(brief: Brief, task: DateTask, standing: Collection[int] = ()) -> RankedDays:
    """A `standing` day is in the timeline already, and gives way only to a clearly bigger one."""
    graph, options, ranker = task.graph, task.options, brief.method.date_ranker
    scores = ranker.score(task) * task.eligible
    order = np.lexsort((-graph.of_days("articles"), -scores))
    order = rows = order[task.eligible[order]]
    if options.compression:
        rows = rows[(graph.of_days("articles") + graph.of_days("pictures"))[rows] > 0]
    wanted = len(rows) if options.compression else options.dates
    pinned = sorted(brief.choices.pinned_days.intersection(graph.days.tolist()))
    taken = [*pinned, *(entry.date.toordinal() for entry in brief.kept)]
    rows = rows[~np.isin(graph.days[rows], [*pinned, *brief.choices.dropped_days])]
    days, (first, last) = graph.days[rows], span(task)

    if ranker.gives_chances and not options.compression:
        chances = scores.clip(1 - _NEARLY_SURE, _NEARLY_SURE)
        of_all = np.log(chances / (1 - chances))
        odds_of = dict(zip(graph.days.tolist(), of_all.tolist(), strict=True))
        log_odds, head_start = of_all[rows], _STANDING_LOG_ODDS
        gap = max(last - first, 1) / wanted
    else:
        log_odds, head_start, gap = -1.0 * np.arange(len(rows)), wanted * _STANDING_PLACES, None
        odds_of = {}
    is_major = (np.arange(len(rows)) < wanted * _MAJOR_SHARE) & bool(standing)
    head_starts = head_start * np.interp(last - days, [0, _SETTLED_DAYS], [1, _SETTLED_TIMES])
    head_starts *= np.isin(days, list(standing)) | is_major
    places = {day: place for place, day in enumerate(graph.days[order].tolist())}
    free_places = max(wanted - len(taken), 0)
    return RankedDays(
        order,
        scaled(scores),
        places,
        pinned,
        taken,
        free_places,
        days,
        log_odds,
        head_starts,
        (graph.of_days("pictures") - graph.of_days("articles")).clip(0)[rows],
        odds_of,
        gap,
    )


def shortlist(ranked: RankedDays, spare: int) -> list[int]:
    """The days to read: those that would be chosen unread, and some `spare` ones."""
    worth = ranked.log_odds + ranked.head_starts
    if ranked.gap:
        worth += _PHOTO_WEIGHT * np.log1p(ranked.photos)
    return [*ranked.pinned, *ranked.best(worth, ranked.free_places and ranked.free_places + spare)]


def select(brief: Brief, ranked: RankedDays, candidates: Iterable[ScoredDay]) -> Selection:
    """Choose among the candidate days, and draft their entries."""
    read, silent = dict[int, ScoredDay](), set[int]()
    for day in candidates:  # each is judged as it comes, while the next are still being read
        read[day.day] = day
        if not _has_something_to_say(brief, day):
            silent.add(day.day)
    worth = np.where(
        np.isin(ranked.days, list(read)), ranked.log_odds + ranked.head_starts, -np.inf
    )
    judged = np.isin(ranked.days, list(read.keys() - silent))
    if ranked.gap and judged.any() and _by_events(brief, next(iter(read.values()))):
        days = [read[day] for day in ranked.days[judged].tolist()]
        worth[judged] += _adjustments(days, worth[judged])

    # Only a draft shows that a day has nothing but repeats of bigger days. It then gives way.
    while True:
        last_resorts = _LAST_RESORT * np.isin(ranked.days, list(silent))
        chosen = ranked.best(worth + last_resorts, ranked.free_places)
        days = [read[day] for day in ranked.biggest_first([*ranked.pinned, *chosen])]
        # A day's second event is told if it outranks the weakest day's first.
        weakest = min((worth - ranked.head_starts)[np.isin(ranked.days, chosen)], default=np.inf)
        least = {day: weakest - odds for day, odds in ranked.odds_of.items()}
        drafts = draft_entries(brief, days, {*ranked.pinned, *silent}, least)
        unpinned = [draft for draft in drafts if draft.day.day in chosen]
        newly_silent = {draft.day.day for draft in unpinned if not _tells(brief, draft)} - silent
        blank = {draft.day.day for draft in unpinned if draft.is_empty} - newly_silent
        if not (newly_silent or blank):
            return Selection([draft for draft in drafts if not draft.is_empty], read, silent)
        silent |= newly_silent
        worth[np.isin(ranked.days, list(blank))] = -np.inf


def _adjustments(days: Sequence[ScoredDay], log_odds: Floats) -> Floats:
    """What to add to each day's log-odds for the event that its entry would open with."""
    openings = [_opening(day, np.zeros(len(day.events) + 1)) for day in days]
    found: Floats = np.array([gain for _, gain in openings])
    retellings, speakers = Retellings(), list[str | None]([None] * len(days))
    for place in best_first(log_odds + found).tolist():
        day, event = days[place], openings[place][0]
        if (costs := retellings.costs(day))[event]:
            event, found[place] = _opening(day, costs)
        speakers[place] = day.only_outlet(event)
        retellings.add(day, event)
    return found - _ONE_VOICE_COST * _spoken_before(speakers, log_odds + found)


def _opening(day: ScoredDay, costs: Floats) -> tuple[int, float]:
    """The event that the day would open with if its events had these costs, and what it gains."""
    scorer, rows = day.scorer, day.scorer.shortlist
    events = day.sentence_events[rows]
    event = events[(scorer.openings(scorer.prior, rows)[rows] * np.exp(-costs[events])).argmax()]
    witnessed = _PHOTO_WEIGHT * np.log1p(has(day.pictures.roles, Role.WIRE_PHOTO).sum())
    return int(event), scorer.worths(rows[events == event]).max() + witnessed - costs[event]


def _spoken_before(speakers: Sequence[str | None], worth: Floats) -> Floats:
    """For a day that only one outlet tells, the share of days that are better and only that one's.

    >>> _spoken_before(["Wire", None, "Wire", "Post"], np.array([1.0, 2.0, 3.0, 0.0])).tolist()
    [0.25, 0.0, 0.0, 0.0]
    """
    names = np.array([speaker or "" for speaker in speakers])
    same = (names[:, None] == names) & (names != "") & (len(set(speakers)) > 1)
    shares: Floats = (same & (worth > worth[:, None])).mean(axis=1)
    return shares


def _by_sentences(brief: Brief, day: ScoredDay) -> bool:
    return not brief.method.summarizer.headlines_only and day.context.options.sentences > 0


def _by_events(brief: Brief, day: ScoredDay) -> bool:
    return _by_sentences(brief, day) and brief.method.summarizer.tells_events


def _has_something_to_say(brief: Brief, day: ScoredDay) -> bool:
    if _by_events(brief, day):
        return day.scorer.best_chance >= HOPELESS
    return bool(day.sentences) or not _by_sentences(brief, day)


def _tells(brief: Brief, draft: DraftEntry) -> bool:
    has_words = bool(draft.sentences) or draft.headline_is_alone
    return has_words if _by_sentences(brief, draft.day) else not draft.is_empty
