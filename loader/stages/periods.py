"""Group the sentences that place something in a past month or year into Event nodes.

A sentence is compared by the clause around its date, since the rest is mostly the news of its own
day. Its words weigh alike: those that are common in a period are the ones that tell its events.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import date
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Flags, Floats, Ints, Matrix, unit_rows, with_values
from tlgraph.graph.model import keys
from tlgraph.graph.model.story import Edges, Subgraph, SubgraphKind
from tlgraph.graph.model.timeline import Reports
from tlgraph.graph.ranking.clusters import clusters
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.loader.stages.derivation import Derivation
from tlgraph.loader.stages.events.reports import everyday_terms
from tlgraph.text.clauses import clause_around
from tlgraph.text.dates.period import Period

_SAME_EVENT = 0.13
"""The least mean cosine between two groups of clauses."""
_SAME_WORDS = 0.6
"""A sentence that holds this share of an event's usual words, and has a day, gives its day."""
_LABEL_LENGTH = 80


class _Job(NamedTuple):
    """A period's sentences, and the story's sentences that tell of one of its days."""

    key: int
    period: Period
    sentences: Ints
    spans: Ints
    clauses: Sequence[str]
    counts: Matrix
    articles: Sequence[tuple[int, date, str | None]]
    on_topic: Flags
    dated: Matrix
    days: Ints


def derive(work: Derivation, text: StoryText, relevance: Flags) -> None:
    everyday, dated = everyday_terms(text.lexicon), _dated(text)
    new = {}
    for number, own, inside in _periods(text, dated):
        on_topic = relevance[text.article[own[:, 0]]]
        inputs = text.keys[own[:, 0]], on_topic, text.keys[inside[:, 0]], inside[:, 1]
        if not work.reuse(key := work.key(number, *inputs, everyday)):
            new[key] = own, on_topic, inside
    text.texts.fetch(row for own, _, _ in new.values() for row in own[:, 0].tolist())
    jobs = (_job(key, text, *plan, everyday) for key, plan in new.items())
    work.compute("Finding months and years", _find, jobs, lambda job: len(job.clauses), len(new))


def _dated(text: StoryText) -> Ints:
    """Rows of sentence and day, by day: those that name a past day, and other articles' leads."""
    named = text.mentions[text.mentions[:, 1] <= text.published[text.mentions[:, 0]], :2]
    leads = np.setdiff1d(np.flatnonzero(text.position == 0), np.r_[named[:, 0], text.periods[:, 0]])
    rows = np.r_[named, np.c_[leads, text.published[leads]]]
    by_day: Ints = rows[np.argsort(rows[:, 1], kind="stable")]
    return by_day


def _periods(text: StoryText, dated: Ints) -> Iterator[tuple[int, Ints, Ints]]:
    """Each period's number, its rows of `text.periods`, and the rows of `dated` that are in it."""
    for number in np.unique(text.periods[:, 1]).tolist():
        period = Period.numbered(number)
        bounds = dated[:, 1].searchsorted([period.first.toordinal(), period.last.toordinal() + 1])
        yield number, text.periods[text.periods[:, 1] == number], dated[slice(*bounds)]


def _job(
    key: int, text: StoryText, own: Ints, on_topic: Flags, inside: Ints, everyday: Sequence[str]
) -> _Job:
    rows, articles = own[:, 0], text.article[own[:, 0]].tolist()
    clauses = [clause_around(text.texts[row], start, end) for row, _, start, end in own.tolist()]
    counts = text.lexicon.counts(clauses, [text.languages[article] for article in articles])
    terms = np.setdiff1d(counts.indices, [text.lexicon.positions[term] for term in everyday])
    return _Job(
        key,
        Period.numbered(int(own[0, 1])),
        text.keys[rows],
        own[:, 2:],
        clauses,
        counts[:, terms],
        [(a, date.fromordinal(text.article_days[a]), text.articles[a].source) for a in articles],
        on_topic,
        text.counts(inside[:, 0])[:, terms],
        inside[:, 1],
    )


def _find(jobs: Sequence[_Job]) -> list[Subgraph]:
    return [_subgraph(job) for job in jobs]


def _subgraph(job: _Job) -> Subgraph:
    vectors = unit_rows(with_values(job.counts, np.ones(job.counts.nnz)))
    groups = np.unique(clusters(vectors, _SAME_EVENT), return_inverse=True)[1]
    events = np.array([keys.node_key(job.key, number) for number in range(groups.max() + 1)])
    nodes = []
    for number, key in enumerate(events.tolist()):
        rows = np.flatnonzero(groups == number)
        counted = rows[job.on_topic[rows]].tolist() or rows.tolist()
        reports = Reports.of([one[1:] for one in sorted({job.articles[row] for row in counted})])
        centre = vectors[rows].sum(axis=0) if len(rows) > 1 else None
        label = job.clauses[rows[0 if centre is None else (vectors[rows] @ centre).argmax()]]
        nodes.append(
            asdict(reports)
            | {"key": key, "date": job.period.first, "precision": job.period.precision}
            | {"label": label[:_LABEL_LENGTH], "day": None if centre is None else _day(job, centre)}
        )
    spans = {"start": job.spans[:, 0], "end": job.spans[:, 1]}
    return Subgraph(
        job.key,
        SubgraphKind.PERIOD,
        job.period.first.toordinal(),
        job.sentences,
        nodes={"Event": nodes},
        edges={"REPORTS": Edges(job.sentences, events[groups], spans)},
    )


def _day(job: _Job, centre: Floats) -> date | None:
    """The day that most sentences with the event's words have. Of equals, the first."""
    shares = with_values(job.dated, np.ones(job.dated.nnz)) @ (centre**2 / (centre @ centre))
    days, counts = np.unique(job.days[shares >= _SAME_WORDS], return_counts=True)
    return date.fromordinal(days[counts.argmax()]) if len(days) else None
