"""Gather the sentences, headlines and pictures that may report each day's events."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Flags, Ints
from tlgraph.graph.model import keys
from tlgraph.graph.model.story import (
    LEAD_SENTENCES,
    OPENING_SENTENCES,
    Role,
    Subgraph,
    SubgraphKind,
)
from tlgraph.graph.statistics.lexicon import Lexicon
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.loader.analysis.pictures.gallery import Gallery
from tlgraph.loader.stages.sentence_links import SubgraphPlan

_EVERYDAY_SHARE = 0.15
_FEWEST_EVERYDAY_USES = 50
_NAMES = Role.NAMES_THE_DAY.value
_PLACED_ELSEWHERE = Role.PLACED_ON_ANOTHER_DAY.value


class Part(Enum):
    """How an item bears on the day's events."""

    REPORT = auto()
    """It names the day, or opens one of the day's own articles."""
    UNDATED = auto()
    """It opens an article of the next day that names no day, so it may only join an event."""
    DETAIL = auto()
    """It goes with its article's report before it."""
    HEADLINE = auto()
    """It goes with its article's first report."""
    PICTURE = auto()


class Passage(NamedTuple):
    key: int
    part: Part
    text: str
    in_lead: bool = True


class Account(NamedTuple):
    """What one article has on a day."""

    published: int
    source: str | None
    items: Sequence[Passage]
    language: str = "en"
    is_on_topic: bool = True


@dataclass(frozen=True)
class DayPlan:
    """A day's events before they are found."""

    day: int
    inputs: Sequence[object]
    """All that they depend on."""
    sentences: SubgraphPlan | None
    headlines: Ints
    """Articles, as rows of the story."""
    pictures: Subgraph | None
    everyday_terms: Sequence[str]
    """Those that the whole story is full of, such as its city's name. They tell no event apart."""


def plan_days(
    text: StoryText, on_topic: Flags, plans: Sequence[SubgraphPlan], others: Sequence[Subgraph]
) -> Iterator[DayPlan]:
    candidates = {p.subgraph.day: p for p in plans if p.subgraph.kind is SubgraphKind.CANDIDATES}
    pictures = {one.day: one for one in others if one.kind is SubgraphKind.PICTURES}
    headline_days = text.article_days[text.headlined]
    everyday = everyday_terms(text.lexicon)
    aside = np.sort(text.article_keys[~on_topic])
    for day in sorted({*candidates, *pictures, *headline_days.tolist()}):
        titled = text.headlined[slice(*np.searchsorted(headline_days, [day, day + 2]))]
        plan, photos = candidates.get(day), pictures.get(day)
        recent = slice(*np.searchsorted(text.article_days, [day, day + 2]))
        lead_days = text.lead_days[recent]
        parts = (one.members for one in (plan and plan.subgraph, photos) if one)
        items = np.concatenate([text.article_keys[recent], *parts])
        inputs = (
            plan and plan.subgraph.key,
            text.article_keys[recent],
            (lead_days == 0) | (lead_days == day),
            text.misdated[recent],
            *((photos.members, photos.roles) if photos else ()),
            everyday,
            items[keys.belong_to(aside, items)] if len(aside) else aside,
        )
        yield DayPlan(day, inputs, plan, titled, photos, everyday)


def everyday_terms(lexicon: Lexicon) -> list[str]:
    least = max(_EVERYDAY_SHARE * lexicon.sentences, _FEWEST_EVERYDAY_USES)
    return [lexicon.vocabulary[term] for term in np.flatnonzero(lexicon.frequencies >= least)]


def accounts(
    plan: DayPlan, text: StoryText, on_topic: Flags, gallery: Gallery | None
) -> list[Account]:
    """The day's items, article by article in the story's order."""
    items = _sentences(plan, text)
    for row in plan.headlines.tolist():
        article = text.articles[row]
        headline = Passage(
            keys.headline_key(article.version.key), Part.HEADLINE, article.headline or ""
        )
        if any(item.in_lead for item in items.get(row, ())):
            items[row].append(headline)
        elif not article.sentences and article.version.published == plan.day:
            items[row].append(headline._replace(part=Part.REPORT))
    if plan.pictures and gallery:
        columns = (plan.pictures.members.tolist(), plan.pictures.roles.tolist())
        for key, role in zip(*columns, strict=True):
            place = gallery.rows[key]
            row = int(gallery.article[place])
            with_report = any(item.in_lead for item in items.get(row, ()))
            undated = not role & Role.NAMES_ANOTHER_DAY
            if role & _NAMES or (undated and (with_report or role & Role.WIRE_PHOTO)):
                items[row].append(Passage(key, Part.PICTURE, gallery.captions[place], with_report))
    return [
        Account(
            text.articles[row].version.published,
            text.articles[row].source,
            items[row],
            text.languages[row].code,
            bool(on_topic[row]),
        )
        for row in sorted(items)
        if items[row] and not text.misdated[row]
    ]


def _sentences(plan: DayPlan, text: StoryText) -> defaultdict[int, list[Passage]]:
    found: defaultdict[int, list[Passage]] = defaultdict(list)
    if plan.sentences is None:
        return found
    rows, roles = plan.sentences.rows, plan.sentences.subgraph.roles
    columns = (rows, roles, text.article[rows], text.position[rows], text.published[rows])
    by_article: defaultdict[tuple[int, int], dict[int, tuple[int, int]]] = defaultdict(dict)
    for row, role, article, position, published in zip(*(c.tolist() for c in columns), strict=True):
        if published >= plan.day:  # a forecast reports nothing
            by_article[article, published - plan.day][position] = row, role
    for (article, delay), sentences in by_article.items():
        refers_back = text.languages[article].only_refers_back
        for position, (row, role) in sentences.items():
            if delay and role & _NAMES and refers_back(text.texts[row], plan.day + delay, plan.day):
                sentences[position] = row, _PLACED_ELSEWHERE
        lead = _lead_part(delay, {position: role for position, (_, role) in sentences.items()})
        if text.lead_days[article] not in (0, plan.day):
            lead = None
        for position, (row, role) in sentences.items():
            in_lead = lead is not None and position < LEAD_SENTENCES
            if role & _NAMES:
                part = Part.REPORT
            elif lead and in_lead and not role & _PLACED_ELSEWHERE:
                part = Part.DETAIL if found[article] else lead
            else:
                continue
            found[article].append(Passage(int(text.keys[row]), part, text.texts[row], in_lead))
    return found


def _lead_part(delay: int, roles: Mapping[int, int]) -> Part | None:
    """What an article's lead is to the day, by the first day that its opening names."""
    if delay > 1:
        return Part.REPORT if roles.get(0, 0) & _NAMES else None
    for position in range(OPENING_SENTENCES):
        if roles.get(position, 0) & _NAMES:
            return Part.REPORT
        if roles.get(position, 0) & _PLACED_ELSEWHERE:
            return None
    return Part.UNDATED if delay else Part.REPORT
