"""Settle whether a weekday that was read as six days ago means the day after publication.

A page that is updated, or filed from further east, keeps its stamp: Saturday's article says "was
confirmed on Sunday". Its words cannot tell which Sunday, but the other reports of each day can.
"""

from collections.abc import Callable

import numpy as np

from tlgraph.graph.arrays import Flags, Ints
from tlgraph.graph.model.story import OPENING_SENTENCES
from tlgraph.graph.statistics.report_days import Sentences
from tlgraph.text.dates import Wording

_LEAST_LIKENESS = 0.1
_OPENING_BONUS = 1.5
"""An article seldom opens with what happened six days ago."""
_REPRINT = 0.7
"""A sentence that is printed again the next day takes its weekday for that day, and is no proof."""


def settle_weeks(sentences: Sentences, mentions: Ints, allows: Callable[[Ints], Flags]) -> Ints:
    """Correct `mentions`, which are rows of sentence, day and wording.

    `allows` says which sentences' words could mean the next day, as "last Sunday" cannot.
    """
    sentence, days, wording = mentions.T
    article, published = sentences.article[sentence], sentences.published[sentence]
    is_open = (wording == Wording.WEEKDAY) & (published - days == 6)
    is_named = np.isin(days, np.r_[days[is_open], days[is_open] + 7])
    rows = np.flatnonzero(is_named)
    vectors, later = sentences.vectors(sentence[rows]), list[int]()
    for day in np.unique(days[is_open]).tolist():
        own = np.flatnonzero(is_open[rows] & (days[rows] == day))
        firm = np.flatnonzero(~is_open[rows] & np.isin(days[rows], (day, day + 7)))
        cosines = (vectors[own] @ vectors[firm].T).toarray()
        own, firm = rows[own], rows[firm]
        cosines *= article[own, None] != article[firm]
        back = (cosines * (days[firm] == day)).max(axis=1, initial=0)
        ahead = (cosines * (days[firm] > day) * (cosines < _REPRINT)).max(axis=1, initial=0)
        # Within an article, the weekday means one day.
        for same in (article[own] == one for one in np.unique(article[own])):
            opens = sentences.position[sentence[own[same]]].min() < OPENING_SENTENCES
            evidence = ahead[same].mean() * (_OPENING_BONUS if opens else 1)
            if evidence > max(back[same].mean(), _LEAST_LIKENESS):
                later += own[same].tolist()
    settled, moved = mentions.copy(), np.array(later, np.int64)
    settled[moved, 1] += 7 * allows(sentence[moved])
    return settled
