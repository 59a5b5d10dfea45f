"""The default date ranker: logistic regression over counts and the five IRW walks.

A signal's name starts with its family, which is how `explain` groups what raised a day.
"""

from dataclasses import replace
from datetime import date

import numpy as np

from tlgraph.graph.arrays import Floats, Ints, find, ratio
from tlgraph.graph.model.date_graph import DateGraph
from tlgraph.graph.ranking.dates.task import DateTask
from tlgraph.graph.ranking.dates.walks import INFLUENCES, single_walk
from tlgraph.graph.ranking.model import Signals, linear, sigmoid

_FAMILIES = {
    "named": "sentences that name it",
    "recalled": "later articles that refer back to it",
    "awaited": "earlier articles that look ahead to it",
    "event": "reports of a death, attack, verdict, decision or change of office",
    "published": "articles published on it and the next day",
    "walk": "the influence-based random walk",
    "calendar": "its place in the story",
}
_BACKGROUND = "lying long before the coverage began"
_COUNTED = (
    "frequency",
    "explicit",
    "first",
    "lead",
    "keyword",
    "keyword_lead",
    "keyword_explicit",
    "on_topic",
    "keyword_article_lead",
    "articles",
    "keyword_articles",
    "shared",
    "diluted",
)
_NEWEST_DAYS = 2
_BACKGROUND_COST = 4
_SHORTEST_PRELUDE = 180
_SHARE_SCALE = 3
"""About a third of an article on the story holds a keyword, so this makes it count as one."""


def learned(task: DateTask) -> Floats:
    return sigmoid(linear(task.weights["dates"], signals(task)) + background(task))


def reasons(task: DateTask) -> dict[str, Floats]:
    """Each family's log-odds against an average day. With the bias, they sum to the score's."""
    found: dict[str, Floats] = {}
    for name, values in signals(task).items():
        family = _FAMILIES[name.partition(".")[0]]
        found[family] = found.get(family, 0) + task.weights["dates"][name] * values
    return found | {_BACKGROUND: background(task)}


def signals(task: DateTask) -> Signals:
    counts = _references(task.graph) | _publications(task.graph)
    transition = task.options.transition or "out-degree"
    walking = replace(task, options=replace(task.options, transition=transition))
    found = task.standardised(
        {name: np.log1p(values) for name, values in counts.items()}
        | {f"walk.{i}": np.log1p(100 * single_walk(walking, i)) / 2 for i in INFLUENCES}
    )
    # An archive's thin ends are no editor's range. Only its newest days still need the help.
    is_ranged = bool(task.options.start or task.options.end)
    counts_place = is_ranged | (task.graph.days >= span(task)[1] - _NEWEST_DAYS)
    calendar = task.standardised(_calendar(task))
    return found | {name: values * counts_place for name, values in calendar.items()}


def _references(graph: DateGraph) -> dict[str, Floats]:
    delays, frequency = np.sign(graph.delays) * graph.of_edges("days"), graph.of_edges("frequency")
    outgoing = np.bincount(graph.sources, frequency)[graph.sources]
    edges = {f"named.{name}": graph.of_edges(name) for name in _COUNTED}
    edges |= {f"event.{n}": graph.of_edges(n) for n in ("event", "keyword_event", "event_lead")}
    edges |= {
        "named.on_topic": _SHARE_SCALE * graph.of_edges("on_topic"),
        "named.share_of_a_day": _SHARE_SCALE * ratio(frequency, np.sqrt(outgoing)),
        "named.from_days": np.ones(len(delays)),
        "named.same_day": frequency * (delays == 0),
        "named.next_day": frequency * (delays == 1),
        "awaited.frequency": frequency * (delays < 0),
        "recalled.within_a_week": frequency * ((delays > 1) & (delays <= 7)),
        "recalled.after_a_week": frequency * (delays > 7),
        "recalled.after_two_months": frequency * (delays > 60),
        "recalled.from_days": (delays > 1).astype(float),
        "recalled.keyword": graph.of_edges("keyword") * (delays > 1),
    }
    return {name: graph.incoming(values) for name, values in edges.items()}


def _publications(graph: DateGraph) -> dict[str, Floats]:
    found = {}
    for name in ("articles", "on_topic", "keyword_leads"):
        values = graph.of_days(name) * (_SHARE_SCALE if name == "on_topic" else 1)
        found[f"published.{name}"] = values
        found[f"published.{name}_next_day"] = _shifted(graph.days, values, 1)
        found[f"published.{name}_day_before"] = _shifted(graph.days, values, -1)
    return found


def _calendar(task: DateTask) -> dict[str, Floats]:
    """Editors favour a range's opening and latest days, which few articles can refer back to."""
    days, articles = task.graph.days, task.graph.of_days("articles")
    first, last = span(task)
    place = np.clip((days - first) / max(last - first, 1), 0, 1)
    published = np.r_[0, np.cumsum(articles)]
    later = published[-1] - published[days.searchsorted(days + 2)]
    turn = np.cumsum(task.eligible) / task.eligible.sum()
    return {
        "calendar.lateness": place,
        "calendar.near_an_end": (2 * place - 1) ** 2,
        "calendar.turn": turn,
        "calendar.turn_near_an_end": (2 * turn - 1) ** 2,
        "calendar.articles_before": np.log1p(published[:-1]),
        "calendar.articles_after": np.log1p(later),
    }


def background(task: DateTask) -> Floats:
    """Log-odds against days long before the coverage began, such as an earlier disaster that
    articles compare this one with. A range that the user gave is taken at its word."""
    first, last = span(task)
    too_early = np.maximum(first - task.graph.days, 0) / max(last - first, _SHORTEST_PRELUDE)
    cost: Floats = _BACKGROUND_COST * np.log1p(too_early) * (task.options.start is None)
    return -cost


def span(task: DateTask) -> tuple[float, float]:
    """When the story ran. A stray article, years from the rest, does not stretch it."""
    graph, options = task.graph, task.options
    published = np.repeat(graph.days, graph.of_days("articles").astype(int))
    first, last = np.quantile(published if len(published) else graph.days, [0.005, 0.995])
    return (
        max(first, (options.start or date.min).toordinal()),
        min(last, (options.end or date.max).toordinal()),
    )


def _shifted(days: Ints, values: Floats, step: int) -> Floats:
    positions = find(days, days + step)
    return np.where(positions >= 0, values[positions], 0)
