"""Find the sentences, articles and captions that are about the words of a focus."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat

import numpy as np

from tlgraph.graph.arrays import Flags, Ints, with_values
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.keys import headline_key
from tlgraph.graph.model.problems import option
from tlgraph.graph.model.story import LEAD_SENTENCES
from tlgraph.graph.statistics.date_signals import FocusMask
from tlgraph.graph.statistics.lexicon import Lexicon
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.text.language import Language
from tlgraph.text.terms import words as words_of

log = logging.getLogger("tlgraph")

_ENOUGH = 0.5


class Focus:
    """Commas separate alternatives. A text is about one if it holds the rarer half of its words:
    of "Mubarak trial", in a story about Mubarak, "trial" is enough and "Mubarak" is not.

    One that is somebody's name needs all its words, or else to be among the items that mean them.
    """

    def __init__(
        self, words: str, text: StoryText, language: Language, naming: Mapping[str, Sequence[int]]
    ) -> None:
        """`naming` has the keys of those items, for each alternative that is a name."""
        self._language = language
        self._phrases = {
            one: [
                _all_of(one.terms(part))
                if part in naming
                else _weighted(one.terms(part), text.lexicon)
                for part in words.split(",")
            ]
            for one in {language, *text.languages}
        }
        named = [key for some in naming.values() for key in some]
        sentences = self._matching_sentences(text) | np.isin(text.keys, named)
        opens_with_it = np.isin(headline_key(text.article_keys), named)
        opens_with_it[text.article[sentences & (text.position == 0)]] = True
        opens_with_it[text.headlined] |= self.matches(text.headlines, text.headline_languages)
        sentences |= opens_with_it[text.article] & (text.position < LEAD_SENTENCES)
        articles = opens_with_it.copy()
        articles[text.article[sentences]] = True
        if not articles.any():
            raise InputError(
                f"Nothing in the story is about '{words}'. Try other words in {option('focus')}."
            )
        for word in _absent(words, text):
            log.warning(f"No article has '{word}', so {option('focus')} goes by the other words")

        self.mask = FocusMask(sentences, articles)
        self.sentence_keys: Ints = text.keys[sentences]
        self.article_keys: Ints = text.article_keys[opens_with_it]

    def matches(self, texts: Iterable[str], languages: Iterable[Language] | None = None) -> Flags:
        """The texts are in the timeline's language, unless `languages` has one for each."""
        return np.array([*map(self._matches, texts, languages or repeat(self._language))], bool)

    def _matching_sentences(self, text: StoryText) -> Flags:
        """As `matches`, but quick for a whole story."""
        found, positions = np.zeros(len(text.texts), bool), text.lexicon.positions
        for language, phrases in self._phrases.items():
            rows = np.flatnonzero(text.in_language(language)[: len(found)])
            counts = text.counts(rows)
            holds = with_values(counts, np.ones(counts.nnz))
            for phrase in phrases:
                shares = np.zeros(len(positions))
                for term in phrase.keys() & positions.keys():
                    shares[positions[term]] = phrase[term]
                found[rows] |= holds @ shares >= _ENOUGH
        return found

    def _matches(self, text: str, language: Language) -> bool:
        found = set(language.terms(text))
        return any(
            sum(phrase[term] for term in found & phrase.keys()) >= _ENOUGH
            for phrase in self._phrases[language]
        )


def _absent(words: str, text: StoryText) -> list[str]:
    """A misspelt word would otherwise widen the thread without a sign."""
    known, languages = set(text.lexicon.vocabulary), set(text.languages)
    return [
        word
        for word in dict.fromkeys(words_of(words))
        if not any(known.issuperset(language.terms(word)) for language in languages)
    ]


def _all_of(terms: Sequence[str]) -> dict[str, float]:
    """Shares that are only just enough together."""
    return {term: _ENOUGH / (len({*terms}) - 0.01) for term in terms}


def _weighted(terms: Sequence[str], lexicon: Lexicon) -> dict[str, float]:
    """Each term's share of the phrase's idf. Terms in no sentence may yet be in headlines."""
    known = {t: lexicon.idf[lexicon.positions[t]] for t in terms if t in lexicon.positions}
    weights = known or dict.fromkeys(terms, 1.0)
    return {term: weight / sum(weights.values()) for term, weight in weights.items()}
