"""Make the fact-checker's sheet: what to look at in each entry of a timeline, with the evidence."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from tlgraph.graph.checking.dispute_memory import DisputeMemory
from tlgraph.graph.checking.notes import numbers_in, printed_figures, prints_old_figure
from tlgraph.graph.model.findings import Finding, FindingKind
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.graph.model.stored_item import StoredItem
from tlgraph.graph.store.evidence import Evidence, StatedFigure, count_outlets, read_evidence
from tlgraph.graph.store.figures import Revision, read_revisions
from tlgraph.graph.store.items import as_result, read_items
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.support import typed_parts
from tlgraph.text.dates.period import Period
from tlgraph.text.denials import denials

_MOST_EVIDENCE = 3
_REPORTING_TIME = timedelta(3)
"""A count that is given so soon after a day may well be of that day."""
_MUCH_HIGHER = 2


class _Found(NamedTuple):
    kind: FindingKind
    message: str
    evidence: Sequence[StoredItem | int]
    """Items, or their keys."""
    noted: bool = False


def check_timeline(
    story: StoredStory, timeline: SavedTimeline, disputes: DisputeMemory
) -> list[Finding]:
    """In date order, and an entry's gravest first."""
    known = read_evidence(story, {x.item for e in timeline.entries for x in e.lines})
    revisions = read_revisions(story, RankOptions.from_json(timeline.options))
    denying = disputes.of(story, timeline, {item: one.key for item, one in known.items()})
    has_outlets, found = count_outlets(story) > 1, list[tuple[SavedEntry, _Found]]()
    for entry in timeline.entries:
        numbers = printed_figures(entry, timeline.language)
        stated = (one for x in entry.lines if x.item in known for one in known[x.item].figures)
        figures = {numbers[one.value]: one for one in stated if one.value in numbers}
        own = (
            *_unsupported(entry),
            *_superseded(entry, revisions, numbers, timeline.language),
            *_disputed(entry, denying[entry.id], timeline.language),
            *_conflicts(figures),
            *_wrong_day(entry, known),
            *_counted_later(entry, figures),
            *_one_source(entry, has_outlets),
        )
        found += ((entry, one._replace(evidence=one.evidence[:_MOST_EVIDENCE])) for one in own)
    items = read_items(story, {k for _, one in found for k in one.evidence if isinstance(k, int)})
    return [
        Finding(
            date=entry.date,
            precision=entry.precision,
            entry=entry.id,
            approved=entry.approved,
            kind=kind,
            message=public(message),
            evidence=tuple(as_result(items[x] if isinstance(x, int) else x) for x in evidence),
            noted=noted,
        )
        for entry, (kind, message, evidence, noted) in found
    ]


def _unsupported(entry: SavedEntry) -> Iterator[_Found]:
    for part, _, lines in typed_parts(entry):
        if missing := " or ".join(f"“{words}”" for words in entry.unsupported.get(part, ())):
            cited = [line.item for line in lines if line.item.article]
            message = f"No cited article has {'the headline’s ' * (part == 'headline')}{missing}."
            unread = " Outside addresses are not read." * bool(entry.links and part == "text")
            yield _Found("unsupported", message + unread, cited)


def _superseded(
    entry: SavedEntry, revisions: Sequence[Revision], numbers: Mapping[float, str], language: str
) -> Iterator[_Found]:
    for one in (r for r in revisions if prints_old_figure(entry, r, language, by_value=True)):
        was = "was later" if one.is_sure else "may have been"
        message = f"The figure of {numbers[one.old]} {one.quantity} {was} revised to {one.words}."
        is_noted = any(one.new in numbers_in(note.shown, language) for note in entry.notes)
        note = " The entry’s note says so." if is_noted else " No note says so."
        yield _Found("superseded", message + note, one.sources, is_noted)


def _disputed(entry: SavedEntry, denying: Sequence[int], language: str) -> Iterator[_Found]:
    """An entry that tells of a denial is taken to tell of this one."""
    printed = [entry.text or "", *(line.shown for line in entry.lines_as("sentence"))]
    if denying and not any(map(denials(language).tells_of_one, printed)):
        yield _Found("disputed", "Another report denies or corrects what this says.", denying)


def _conflicts(figures: Mapping[str, StatedFigure]) -> Iterator[_Found]:
    for words, one in figures.items():
        if conflicts := sorted(one.conflicts):
            others = " and ".join(dict.fromkeys(other for other, _ in conflicts))
            message = f"It says {words} {one.quantity}. For that day, other outlets say {others}."
            yield _Found("conflict", message, [key for _, key in conflicts])


def _wrong_day(entry: SavedEntry, known: Mapping[StoredItem, Evidence]) -> Iterator[_Found]:
    """Whether the sentence that it opens with, or rests on, tells of another day."""
    if not ((lead := entry.lead) and (facts := known.get(lead))) or lead.is_picture:
        return
    told = [*map(Period.of, facts.named), *facts.reported]
    # News that names no day is of its own day, or of the one before.
    likely = [*map(Period.of, (lead.published, lead.published - timedelta(1)))] * (not facts.named)
    if not any(one.first <= _last(entry) and entry.date <= one.last for one in (*told, *likely)):
        days = " and ".join(one.in_words for one in sorted({*told} or likely[:1]))
        yield _Found("wrong-day", f"Its source tells of {days}.", [lead])
    elif facts.recalled and not facts.named and facts.recalled[0] < entry.date:
        day, report = facts.recalled
        message = f"Its source names no day, and reads like reports of {Period.of(day).in_words}."
        yield _Found("wrong-day", message, [report])


def _counted_later(entry: SavedEntry, figures: Mapping[str, StatedFigure]) -> Iterator[_Found]:
    for words, one in figures.items():
        by_then = [other for other in one.earlier if other[0] <= _last(entry) + _REPORTING_TIME]
        if one.day > _last(entry) + _REPORTING_TIME and by_then:
            _, value, then, key = max(by_then, key=lambda other: other[1])
            if one.value >= _MUCH_HIGHER * value:
                message = (
                    f"The count of {words} {one.quantity} is of {Period.of(one.day).in_words}. "
                    f"At the time it was {then}."
                )
                yield _Found("wrong-day", message, [key])


def _one_source(entry: SavedEntry, has_outlets: bool) -> Iterator[_Found]:
    """In a story of one outlet, only a lone article is worth a word."""
    reports, lead = entry.reports, entry.lead
    cited = {line.item.article: line.item.source for line in entry.lines if line.cited_by}
    outlets = {source or article for article, source in cited.items()}
    if not (reports and lead) or len(outlets) + len(entry.links) > 1:
        return
    if reports.articles == 1 and len(cited) <= 1:
        yield _Found(
            "one-source", "Only one report of this was found, apart from any copies.", [lead]
        )
    elif reports.sources == 1 and has_outlets:
        yield _Found(
            "one-source",
            f"Reports of this were found only in {reports.first or 'one outlet'}.",
            [lead],
        )


def _last(entry: SavedEntry) -> date:
    return entry.until or entry.date
