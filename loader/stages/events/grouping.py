"""Group a day's reports into events, and count the articles and outlets behind each.

As with the other edges, the weights of words come from the day alone.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Flags, Floats, Ints, Matrix, unit_rows
from tlgraph.graph.model import keys
from tlgraph.graph.model.day_nodes import Event
from tlgraph.graph.model.timeline import Reports
from tlgraph.graph.ranking.clusters import clusters
from tlgraph.graph.ranking.nearest import nearest, similar_pairs
from tlgraph.graph.statistics.lexicon import UNSEEN_SENTENCES, TermSequences, row_frequencies, tfidf
from tlgraph.loader.stages.events.reports import Account, Part
from tlgraph.text.languages import language_of

_SAME_EVENT = 0.1
"""The least mean cosine between two groups of reports."""
_LEAD_WEIGHT = 0.5
"""How much of its article's lead and headline a report is read with."""
_CAPTION_FIT = 0.2
_COPY = 0.85
_LABEL_LENGTH = 80


class EventJob(NamedTuple):
    key: int
    day: int
    accounts: Sequence[Account]
    everyday_terms: Sequence[str] = ()


def find_events(job: EventJob) -> list[Event]:
    return _Day(job).events()


class _Day:
    """A day's items as columns."""

    def __init__(self, job: EventJob) -> None:
        self._job = job
        self._items = [item for account in job.accounts for item in account.items]
        sizes = [len(account.items) for account in job.accounts]
        self._account = np.repeat(np.arange(len(sizes)), sizes)
        self._in_lead = np.array([item.in_lead for item in self._items], bool)
        self._is_picture = self._are(Part.PICTURE)
        self._vectors = _vectors([item.text for item in self._items], job)

    def events(self) -> list[Event]:
        if not self._items:
            return []
        labels = self._text_labels()
        self._place_pictures(labels)
        originals, events = self._originals(), list[Event]()
        for label in np.unique(labels[labels >= 0]).tolist():
            rows = np.flatnonzero(labels == label)
            members = [self._items[row].key for row in rows]
            key = keys.node_key(self._job.key, len(events))
            label_text = self._items[rows[0]].text[:_LABEL_LENGTH]
            events.append(Event(key, members, self._reports(rows, originals), label_text))
        return events

    def _text_labels(self) -> Ints:
        """Each sentence's and headline's event, or -1."""
        reports = np.flatnonzero(self._are(Part.REPORT, Part.UNDATED))
        leads = self._sums(self._account, self._in_lead & ~self._is_picture)
        context = leads[self._account[reports]].multiply(self._in_lead[reports, None])
        labels = np.full(len(self._items), -1)
        read = unit_rows(Matrix(self._vectors[reports] + _LEAD_WEIGHT * context))
        labels[reports] = reports[clusters(read, _SAME_EVENT)]
        labels[~np.isin(labels, labels[self._are(Part.REPORT)])] = -1
        for row in np.flatnonzero(self._are(Part.DETAIL)):
            labels[row] = labels[row - 1]
        headlines = self._are(Part.HEADLINE)
        labels[headlines] = labels[np.searchsorted(self._account, self._account[headlines])]
        return labels

    def _place_pictures(self, labels: Ints) -> None:
        """A picture goes with its own article, else by its caption, else it is an event itself."""
        own = self._is_picture & self._in_lead
        labels[own] = labels[np.searchsorted(self._account, self._account[own])]
        loose = np.flatnonzero(self._is_picture & ~self._in_lead)
        if len(loose):
            centroids = self._sums(labels, (labels >= 0) & ~self._is_picture)
            rows, events, cosines = nearest(self._vectors[loose], centroids, 1)
            labels[loose[rows[cosines >= _CAPTION_FIT]]] = events[cosines >= _CAPTION_FIT]
            alone = loose[labels[loose] < 0]
            labels[alone] = alone[clusters(self._vectors[alone], 2 * _CAPTION_FIT)]

    def _originals(self) -> Ints:
        """For each account, the earliest one that it is a copy of, or else itself."""
        size = len(self._job.accounts)
        body = self._sums(self._account, ~self._are(Part.HEADLINE, Part.PICTURE))[:size]
        earlier, later, cosines = similar_pairs(body, 2)
        originals = np.arange(size)
        copies = cosines >= _COPY
        for copy, source in sorted(zip(later[copies].tolist(), earlier[copies], strict=True)):
            originals[copy] = min(originals[copy], originals[source])
        return originals

    def _reports(self, rows: Ints, originals: Ints) -> Reports:
        """Photos count only where no words report the event, and so do off-topic articles."""
        on_topic = rows[[self._job.accounts[place].is_on_topic for place in self._account[rows]]]
        rows = on_topic if len(on_topic) else rows
        written = rows[~self._is_picture[rows]]
        places = np.unique(self._account[written if len(written) else rows])
        distinct = places[np.unique(originals[places], return_index=True)[1]]
        accounts = [self._job.accounts[place] for place in np.sort(distinct)]
        return Reports.of([(date.fromordinal(a.published), a.source) for a in accounts])

    def _are(self, *parts: Part) -> Flags:
        return np.array([item.part in parts for item in self._items], bool)

    def _sums(self, groups: Ints, counted: Flags) -> Matrix:
        """The unit sum of the counted items' vectors, a row for each group."""
        rows, size = np.flatnonzero(counted), len(self._items)
        holds = Matrix((np.ones(len(rows)), (groups[rows], rows)), shape=(size, size))
        return unit_rows(Matrix(holds @ self._vectors))


def _vectors(texts: Sequence[str], job: EventJob) -> Matrix:
    """Unit tf-idf rows, without the words of the date or of the story, which most reports share."""
    languages = [language_of(account.language) for account in job.accounts for _ in account.items]
    sequences, when = TermSequences.of(texts, languages), date.fromordinal(job.day)
    counts = sequences.counts()
    idf: Floats = np.log((len(texts) + UNSEEN_SENTENCES) / (row_frequencies(counts) + 0.5))
    dated = (term for one in set(languages) for term in one.terms(one.date_words(when)))
    shared = {*dated, *job.everyday_terms}
    return tfidf(counts, idf * [term not in shared for term in sequences.vocabulary])
