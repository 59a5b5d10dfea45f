"""What the editors' work and decisions ask of a ranking."""

import json
from dataclasses import dataclass, replace

from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.decisions import Decision, options_text
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.text.dates.period import Period


@dataclass(frozen=True)
class Decided:
    choices: Choices
    """The pins and drops, with the days that decisions close or hold open."""
    entries: tuple[SavedEntry, ...] = ()
    """Those that stay word for word: edited, approved or accepted."""
    redrafted: tuple[Period, ...] = ()
    """The accepted days whose source was since corrected, and so need other words."""


def decided(timeline: SavedTimeline, options: RankOptions, is_update: bool) -> Decided:
    """An update obeys every decision. A ranking with other options has those that fit them."""
    same = options_text(options.to_json())
    closed = (d.period for d in timeline.decisions if d.closes_day and d.options in (None, same))
    firm, fitting, redrafted = timeline.kept, list[SavedEntry](), []
    for decision in timeline.decisions:
        now, then = timeline.entry_on(decision.period), decision.entry
        if decision.verdict != "kept" or not then or (now and now.is_kept):
            continue
        entry = now if now and _originals(now) == _originals(then) else then
        is_firm = decision.options == same or (is_update and entry is now)
        if not (is_firm or (not is_update and _fits(decision, entry, options))):
            continue
        if entry.is_empty or (_outdated(entry) and _outdated(entry) != _outdated(then)):
            redrafted.append(entry.period)
        else:
            (firm if is_firm else fitting).append(entry)
    room = max(options.dates - len(firm) - len(timeline.choices.pinned_days), 0)
    entries = [*firm, *sorted(fitting, key=lambda entry: -entry.score)[:room]]
    choices = replace(timeline.choices, removed=tuple(map(str, closed)))
    return Decided(choices.changed(map(str, redrafted), (), ()), tuple(entries), tuple(redrafted))


def _fits(decision: Decision, entry: SavedEntry, options: RankOptions) -> bool:
    then = json.loads(decision.options or "{}")
    return (
        all(getattr(options, name) in (None, then.get(name)) for name in ("focus", "thread"))
        and (options.start or entry.date) <= entry.date <= (options.end or entry.date)
        and all(options.counts(line.item.source, line.item.published) for line in entry.lines)
    )


def _originals(entry: SavedEntry) -> list[str]:
    return [line.item.original for line in entry.lines]


def _outdated(entry: SavedEntry) -> list[str]:
    return [line.item.content for line in entry.lines if line.is_outdated]
