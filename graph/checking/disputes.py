"""Find the later sentences that deny or correct what an entry says.

A sentence disputes a claim if what it denies is largely made of the claim's terms, and these are
more than names. The story's columns give a shortlist, so few sentences are read.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence, Set
from math import fsum
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Ints
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.text.denials import denials
from tlgraph.text.language import Language

_MOST_FOUND = 3
_MOST_READ = 300
_MOST_CHARACTERS = 1000
_DAYS_TO_DENY = 10
"""After this, a denial is likely to be of a similar event, unless it matches closely."""
_DAYS_TO_MATTER = 60
"""After this, only a correction counts."""
_LEAST_MATCH = 0.55
_CLOSE_MATCH = 0.75
_UNSURE = 0.85
"""The worth of a match with words that are only near the denial."""
_STEM = 6
"""Terms are compared by this many letters, as the stemmers part some forms of a verb."""
_CAPITALISED = re.compile(r"(?<=\w )[A-ZÀ-Þ]\w*")


class Claim(NamedTuple):
    words: str
    day: int
    rows: Sequence[int]
    """The sentences that it was taken from."""


def find_disputes(text: StoryText, claims: Sequence[Claim]) -> list[list[int]]:
    """For each claim, the rows of at most three sentences that dispute it, best first."""
    if not claims:
        return []
    finder = _Finder(text)
    claims = [claim._replace(words=claim.words[:_MOST_CHARACTERS]) for claim in claims]
    shortlists = [finder.shortlist(claim, max(_MOST_READ // len(claims), 4)) for claim in claims]
    rows = sorted({row for shortlist in shortlists for row in shortlist})
    text.texts.fetch(rows)
    denying = {row for row in rows if finder.denied(row)}
    text.texts.fetch(row - 1 for row in sorted(denying) if text.position[row])
    found = []
    for claim, shortlist in zip(claims, shortlists, strict=True):
        scores = {row: finder.score(claim, row) for row in shortlist if row in denying}
        best = dict[str, int]()  # Wire copy is printed many times.
        for row in sorted(filter(scores.get, scores), key=lambda row: (-scores[row], row)):
            best.setdefault(text.texts[row], row)
        found.append([*best.values()][:_MOST_FOUND])
    return found


class _Finder:
    def __init__(self, text: StoryText) -> None:
        self.text, self.idf = text, text.lexicon.padded_idf
        self.rows = self._may_deny()
        self.own = text.counts(self.rows).sign()
        self.before = text.counts(self.rows - (text.position[self.rows] > 0)).sign()

    def shortlist(self, claim: Claim, length: int) -> list[int]:
        """The later sentences with a word of denial that have most in common with the claim."""
        language = self._language(claim)
        if denials(language.code).tells_of_one(claim.words):
            return []
        weights, ids = np.zeros(len(self.idf)), sorted(self._ids(claim.words, language))
        weights[ids] = self.idf[ids]
        late = self.text.published[self.rows] - claim.day
        shared = (self.own @ weights + self.before @ weights / 2) / (1 + (late > _DAYS_TO_DENY))
        shared *= (late >= 0) & ~np.isin(self.rows, claim.rows)
        best = np.argsort(-shared, kind="stable")[:length]
        return [int(row) for row in self.rows[best[shared[best] > 0]]]

    def denied(self, row: int) -> tuple[str, str] | None:
        code = self.text.languages[self.text.article[row]].code
        return denials(code).denied(self.text.texts[row][:_MOST_CHARACTERS])

    def score(self, claim: Claim, row: int) -> float:
        """How well what the sentence denies matches the claim, or 0 if too little."""
        text, language = self.text, self.text.languages[self.text.article[row]]
        rules, sentence = denials(language.code), text.texts[row][:_MOST_CHARACTERS]
        after, before = self.denied(row) or ("", "")
        is_correction = rules.is_correction(sentence)
        if len(self._ids(after, language)) >= 2:
            # In "Iran denied the attack", Iran is part of what is denied.
            denier = {term[:4] for term in self._terms(" ".join(before.split()[-4:]), language)}
            actor = {term for term in self._subject(claim) if term[:4] in denier}
            match = self._match(claim, after, language, actor)
            # To deny "aiding the escape" is to grant the escape.
            if self._terms(after.split()[0], language) - self._terms(claim.words, language):
                match *= _UNSURE**2
            if is_correction:
                match = max(match, _UNSURE * self._match(claim, sentence, language))
        else:
            # As in "a claim that it denies", or in "He denied it".
            if len(self._ids(before, language)) < 6 and text.position[row]:
                before = f"{text.texts[row - 1][:_MOST_CHARACTERS]} {before}"
            if rules.is_legal(before) and not is_correction:
                return 0.0
            match = _UNSURE * self._match(claim, f"{before} {after}", language)
        days = text.published[row] - claim.day
        close_after = _DAYS_TO_MATTER if is_correction else _DAYS_TO_DENY
        least = _LEAST_MATCH if days <= close_after else _CLOSE_MATCH
        return match if match >= least and (is_correction or days <= _DAYS_TO_MATTER) else 0.0

    def _match(
        self, claim: Claim, denied: str, language: Language, actor: Set[str] = frozenset()
    ) -> float:
        """The share of the denied words that the claim has, or of its main clause that they do."""
        own = self._language(claim)
        asserted = denials(own.code).asserted(claim.words)
        said, terms = self._terms(asserted, own), self._terms(denied, language) | actor
        main = self._terms(own.main_clause(asserted)[1], own)
        # German gives its nouns capitals too.
        capitals = [] if own.code == "de" else _CAPITALISED.findall(f"{asserted} a {denied}")
        names = self._terms(" ".join(capitals), own)
        shared = said & terms
        deeds = main - names - (actor or self._subject(claim))
        # Something that was done, with who did it or with something more.
        if shared.isdisjoint(deeds) or len(shared - (names - self._subject(claim))) < 2:
            return 0.0

        def share(whole: set[str]) -> float:
            total = fsum(map(self._weight, whole))
            return fsum(map(self._weight, whole & shared)) / (total or 1)

        of_claim = share(main) if len(shared & main) > 2 else 0.0
        # Names are shared by all that is said of a person.
        of_deeds = max(share(terms - names), share(main - names))
        return min(max(share(terms), of_claim), 1.5 * of_deeds)

    def _subject(self, claim: Claim) -> set[str]:
        language = self._language(claim)
        return self._terms(language.main_clause(claim.words)[0], language)

    def _weight(self, start: str) -> float:
        """The idf of the commonest term that starts so."""
        vocabulary = self.text.lexicon.vocabulary
        first = bisect_left(vocabulary, start)
        end = bisect_left(vocabulary, f"{start}\uffff") if len(start) == _STEM else first + 1
        return float(self.idf[first:end].min())

    def _terms(self, words: str, language: Language) -> set[str]:
        return {self.text.lexicon.vocabulary[id_][:_STEM] for id_ in self._ids(words, language)}

    def _may_deny(self) -> Ints:
        """The sentences with the terms of a denial."""
        found = [np.empty(0, np.int64)]
        for language in set(self.text.languages):
            words = denials(language.code).words
            found.append(self._holding(f"{words.denies} {words.corrects}", language))
            rejects, reports = (self._holding(one, language) for one in words[2:4])
            found.append(np.intersect1d(rejects, reports))
        rows = np.unique(np.concatenate(found))
        return rows[rows < len(self.text.published)]  # The rest are headlines.

    def _holding(self, listed: str, language: Language) -> Ints:
        """The sentences with the rarest term of any of the listed phrases."""
        terms, wanted = self.text.terms, np.zeros(len(self.idf), bool)
        for phrase in listed.replace(":", "").split():
            ids = [*map(self.text.lexicon.positions.get, language.terms(phrase.replace("_", " ")))]
            if ids and None not in ids:
                wanted[max(sorted(filter(None, ids)) or [0], key=self.idf.__getitem__)] = True
        return np.searchsorted(terms.starts, np.flatnonzero(wanted[terms.ids]), "right") - 1

    def _ids(self, words: str, language: Language) -> set[int]:
        positions = self.text.lexicon.positions
        return {positions[term] for term in language.terms(words) if term in positions}

    def _language(self, claim: Claim) -> Language:
        text = self.text
        return text.languages[text.article[claim.rows[0]]] if claim.rows else text.lexicon.language
