"""Keep the days that were scored lately, for an editor who ranks the same story again and again.

A day is read from Neo4j every time, and recognised by all that it holds. So a load, or a weight
changed in Cypher, can never meet stale scores.
"""

import pickle
from dataclasses import fields, replace

from tlgraph.graph.model.keys import digest_of_bytes
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.ranking.summaries.task import Day, RankingContext

_MOST_SENTENCES = 30_000


class RecentDays:
    """Days that share one context. Each remembers whatever has been derived from it."""

    def __init__(self, context: RankingContext) -> None:
        self.context = context
        self._days: dict[str, Day] = {}

    def known_as(self, day: Day) -> Day:
        """An earlier day with the same contents, or else this one."""
        contents = [getattr(day, field.name) for field in fields(day) if field.name != "context"]
        if sum(len(known.sentences) for known in [*self._days.values()]) > _MOST_SENTENCES:
            self._days.clear()
        return self._days.setdefault(_digest(contents), day)


_latest: dict[str, RecentDays] = {}


def recent_days(context: RankingContext) -> RecentDays:
    """Those of the latest ranking, if it scored days as this one will."""
    # These options only say which days to read.
    options = replace(context.options, dates=RankOptions.dates, start=None, end=None)
    lexicon, grades = context.lexicon, context.grades
    words = lexicon.vocabulary, lexicon.frequencies, lexicon.sentences, lexicon.language.code
    models = context.weights, grades.signals, grades.weights, context.translation
    key = _digest([options, words, models, context.keywords])
    recent = _latest.get(key) or RecentDays(replace(context, options=options))
    _latest.clear()
    return _latest.setdefault(key, recent)


def _digest(values: object) -> str:
    return digest_of_bytes(pickle.dumps(values))
