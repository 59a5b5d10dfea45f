"""Explaining one day, by ranking again with the timeline's options and saving nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

import numpy as np

from tlgraph.graph.arrays import Floats, Ints, best_first, has
from tlgraph.graph.drafting.decided import Decided, decided
from tlgraph.graph.drafting.entries import build_entries, tellings
from tlgraph.graph.drafting.explain_period import explain_period
from tlgraph.graph.drafting.rank import choose_days
from tlgraph.graph.drafting.reader import StoryReader, open_reader
from tlgraph.graph.model.date_graph import DateGraph
from tlgraph.graph.model.day_nodes import Recalls, Sentences
from tlgraph.graph.model.explanation import (
    Explanation,
    RankedDay,
    Reason,
    ReferringDay,
    ReferringSentence,
)
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.printing import printed_entry
from tlgraph.graph.model.problems import option
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import SavedEntry
from tlgraph.graph.model.story import Role
from tlgraph.graph.selection.alternatives import other_events, runners_up, showing
from tlgraph.graph.selection.days import RankedDays, Selection
from tlgraph.graph.selection.drafts import DraftEntry, draft_entries
from tlgraph.graph.store.choices import read_choices
from tlgraph.graph.store.items import read_items
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.text.dates.period import Period

_LISTED = 5


def explain_day(
    story: StoredStory, saved: SavedTimeline | None, name: str, asked: Period
) -> Explanation:
    """Why the day is, or is not, in the timeline."""
    return public(_explain_with_edits(story, saved, name, asked))


def _explain_with_edits(
    story: StoredStory, saved: SavedTimeline | None, name: str, asked: Period
) -> Explanation:
    """An editor's entry stays as it is, so its day is weighed as if it were pinned."""
    options = RankOptions.from_json(saved.options if saved else {})
    fixed = decided(saved, options, is_update=True) if saved else Decided(read_choices(story, name))
    choices, kept = fixed.choices, fixed.entries
    own = next((entry for entry in kept if entry.period == asked), None)
    if own is None:
        found = _explain(open_reader(story, options, choices, kept), asked, None)
        shown = saved and saved.entry_on(asked)
        return (
            replace(found, entry=replace(found.entry, id=shown.id))
            if shown and found.entry
            else found
        )
    others = [entry for entry in kept if entry is not own]
    reader = open_reader(story, options, choices.changed([str(asked)], (), ()), others)
    return replace(
        _explain(reader, asked, own),
        selected=True,
        verdict=f"Chosen, and kept because the editor {own.editors_work} it.",
        entry=printed_entry(own, choices.pinned),
    )


def _explain(reader: StoryReader, asked: Period, own: SavedEntry | None) -> Explanation:
    (ranked, selection), day = choose_days(reader), asked.number
    graph, drafts = reader.date_task.graph, selection.drafts
    chosen = [draft.day.day for draft in drafts]
    next_days = tuple(_left_out(graph, ranked, chosen))
    if not asked.day:
        found = explain_period(reader, asked, selection, own)
        return replace(found, ranked_days=len(ranked.order), next_days=next_days)
    if day not in graph.days:
        return Explanation(
            story=reader.story.name,
            date=asked.first,
            precision=asked.precision,
            verdict="Not chosen: no article in range was published on this day or refers to it"
            + (", unless it is set aside as off topic." if reader.state.off_topic else "."),
            ranked_days=len(ranked.order),
            next_days=next_days,
        )

    place = int(graph.days.searchsorted(day))
    rank = ranked.places[day] + 1 if day in ranked.places else None
    if day not in chosen:
        read = {one.day: one for one in (*(draft.day for draft in drafts), *reader.days([day]))}
        days = [read[number] for number in ranked.biggest_first(read)]
        drafts = draft_entries(reader.brief, days, {*ranked.pinned, *selection.silent_days, day})
    position, draft = next((i, p) for i, p in enumerate(drafts, 1) if p.day.day == day)
    score = float(ranked.scores[place])
    [built] = build_entries(reader, [draft], [score])
    entry = printed_entry(replace(built, rank=position), reader.choices.pinned)
    draft = showing(draft, own) if own else draft
    referring, recalls = _referring(reader, reader.candidates(day)), _recalls_of(draft)
    further = recalls.only(~np.isin(recalls.keys, referring))
    return Explanation(
        story=reader.story.name,
        date=asked.first,
        precision=asked.precision,
        selected=day in chosen,
        verdict=_verdict(reader, day, ranked, selection),
        rank=rank,
        ranked_days=len(ranked.order),
        score=score,
        articles=int(graph.of_days("articles")[place]),
        reasons=_reasons(reader, place),
        referring_days=_referring_days(graph, place),
        referring_sentences=_quoted(reader, referring),
        recalled_by=len(recalls.keys),
        recollections=_quoted(reader, _best_of_each_day(further, further.weights)),
        entry=None if draft.is_empty else entry,
        outlets=tellings(reader, draft),
        other_events=tuple(other_events(draft)),
        runners_up=tuple(runners_up(reader.brief, draft)),
        next_days=next_days,
    )


def _verdict(reader: StoryReader, day: int, ranked: RankedDays, selection: Selection) -> str:
    options, graph = reader.options, reader.date_task.graph
    chosen = [draft.day.day for draft in selection.drafts]
    if day in chosen:
        pinned = day in reader.choices.pinned_days
        return "Chosen: the editor pinned it." if pinned else "Chosen on its score."
    if str(Period.numbered(day)) in reader.choices.removed:
        return "Not chosen: the editor removed, moved or dismissed its entry."
    if wider := [
        e
        for e in reader.brief.kept
        if e.precision == "day" and e.until and e.date < date.fromordinal(day) <= e.until
    ]:
        return f"Not chosen: the editor's entry for {wider[0].date} covers it."
    if day in reader.choices.dropped_days:
        return "Not chosen: the editor dropped it."
    if (place := ranked.places.get(day)) is None:
        return "Not chosen: it lies outside the timeline's range."
    published = graph.of_days("articles") + graph.of_days("pictures")
    if options.compression and not published[ranked.order[place]]:
        return (
            f"Not chosen: {option('compression')} keeps to days on which something was published."
        )
    if day in selection.silent_days and reader.method.summarizer.headlines_only:
        return "Not chosen: no headline reports an event of that day without repeating another."
    if day in selection.silent_days:
        return "Not chosen: nothing said of it stands alone without repeating another day."
    lower = set(graph.days[ranked.order[place + 1 :]].tolist()) - reader.choices.pinned_days
    if lower.intersection(chosen):
        nearest = Period.numbered(min(chosen, key=lambda other: abs(other - day)))
        return (
            "Not chosen: lesser days cover other parts of the story, or have clearer reports. "
            f"The nearest chosen day is {nearest}."
        )
    return f"Not chosen: the timeline's {len(chosen) + len(reader.brief.kept)} days came before it."


def _reasons(reader: StoryReader, place: int) -> tuple[Reason, ...]:
    parts = reader.method.date_ranker.reasons(reader.date_task)
    reasons = (Reason(name, float(values[place])) for name, values in parts.items())
    return tuple(sorted((r for r in reasons if r.weight), key=lambda reason: -reason.weight))


def _referring_days(graph: DateGraph, place: int) -> tuple[ReferringDay, ...]:
    edges = np.flatnonzero(graph.targets == place)
    frequency, topical = graph.of_edges("frequency"), graph.of_edges("max_topical")
    return tuple(
        ReferringDay(
            date.fromordinal(graph.days[graph.sources[edge]]),
            int(frequency[edge]),
            float(topical[edge]),
        )
        for edge in edges[best_first(frequency[edges])]
    )


def _referring(reader: StoryReader, sentences: Sentences) -> Ints:
    """The most topical sentence from each of the days that say most about it."""
    naming = sentences.only(has(sentences.roles, Role.NAMES_THE_DAY))
    lexicon = reader.context.lexicon
    topical = lexicon.bm25(lexicon.counts(naming.texts), reader.context.keywords.query)
    return _best_of_each_day(naming, topical)


def _recalls_of(draft: DraftEntry) -> Recalls:
    day = draft.day
    return day.recalls.only(
        np.isin(day.recalls.events, [day.events[n].key for n in draft.events[:1]])
    )


def _best_of_each_day(sentences: Sentences | Recalls, scores: Floats) -> Ints:
    order = best_first(scores)
    firsts = np.sort(np.unique(sentences.published[order], return_index=True)[1])
    return sentences.keys[np.sort(order[firsts[:_LISTED]])]


def _quoted(reader: StoryReader, sentences: Ints) -> tuple[ReferringSentence, ...]:
    items = read_items(reader.story, sentences.tolist())
    found = (items[key] for key in sentences.tolist() if key in items)
    return tuple(
        ReferringSentence(one.published, one.original, one.source, one.url) for one in found
    )


def _left_out(graph: DateGraph, ranked: RankedDays, chosen: Sequence[int]) -> Iterator[RankedDay]:
    days = graph.days[ranked.order]
    for rank in np.flatnonzero(~np.isin(days, chosen))[:_LISTED].tolist():
        yield RankedDay(
            date.fromordinal(days[rank]), rank + 1, float(ranked.scores[ranked.order[rank]])
        )
