"""Name groups of articles as a desk would, with the phrases that hold their key terms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

import numpy as np

from tlgraph.graph.arrays import Ints, best_first, ratio, row_of_each_value
from tlgraph.graph.discovery.vectors import heading, subject_vectors, term_weights
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.text.language import Language

_KEY_TERMS, _TEXTS, _SENTENCES_FETCHED = 12, 24, 400
_LONGEST_PHRASE, _ENOUGH_WORDS, _LONGEST_NAME = 4, 4, 60
_WORTH_ADDING = 0.2
"""A further phrase must be worth this share of the first."""
_BREAK = re.compile(r"[,:;!?()\[\]|“”\"«»‘–—]|\.(?!\S)|['’]s?(?!\w)|\b\w{1,4}['’](?=\w\w)| [-']")

Phrase = tuple[str, ...]
"""Its terms."""


def name_groups(text: StoryText, groups: Sequence[Ints], within: Ints | None = None) -> list[str]:
    """A different name for each. For threads, `within` has the articles of their story."""
    if not groups:
        return []
    articles = np.unique(np.concatenate([np.arange(len(text.articles)) if within is None else within, *groups]))
    weights, terms = term_weights(text, articles)
    vectors = subject_vectors(text, weights)
    total, keys, central = vectors.sum(axis=0), list[dict[str, float]](), list[list[int]]()
    for group in groups:
        own = vectors[np.searchsorted(articles, group)]
        used, columns, users = np.unique(own.indices, return_inverse=True, return_counts=True)
        mass = np.bincount(columns, own.data, len(used))
        # What a thread shares with the rest of its story does not set it apart.
        scores = mass * np.sqrt(users) * ratio(mass, total[used]) ** (0.5 if within is None else 1.5)
        keys.append({terms[used[at]]: scores[at] for at in best_first(scores)[:_KEY_TERMS]})
        fits = np.bincount(row_of_each_value(own), own.data * scores[columns], len(group))
        central.append(group[best_first(fits)[:_TEXTS]].tolist())
    # Each group's first opening sentence comes before any group's second.
    openings = [
        [text.starts[a] + at for at in (0, 1) for a in own if at < text.lengths[a]][:_TEXTS]
        for own in central
    ]
    turns = (rows[turn] for turn in range(_TEXTS) for rows in openings if turn < len(rows))
    wanted = list(islice(turns, _SENTENCES_FETCHED))
    fetched = dict(zip(wanted, text.texts.fetch(wanted), strict=True))
    names: dict[str, str] = {}
    for own_keys, some, rows in zip(keys, central, openings, strict=True):
        texts = [(heading(text, a), text.languages[a]) for a in some]
        texts += [(fetched[r], text.languages[text.article[r]]) for r in rows if r in fetched]
        tried = [*_names(texts, own_keys, text.main_language == "en")] or ["Other articles"]
        tried += [f"{tried[0]} ({number})" for number in range(2, len(names) + 2)]
        name = next(one for one in tried if one.casefold() not in names)
        names[name.casefold()] = name
    return list(names.values())


def _names(
    texts: Sequence[tuple[str, Language]], keys: Mapping[str, float], is_english: bool
) -> Iterator[str]:
    """The best name, and then longer ones in case a sibling has it."""
    counts, spellings = Counter[Phrase](), defaultdict[Phrase, dict[str, float]](dict)
    for text, language in texts:
        found = list(_phrases(text, language, keys))
        counts.update(dict.fromkeys((phrase for phrase, _, _ in found), 1))
        for phrase, spelling, trust in found:
            spellings[phrase][spelling] = spellings[phrase].get(spelling, 0) + trust
    # "Hong" is no phrase where it nearly always goes on with "Kong".
    repeated = [phrase for phrase, count in counts.items() if count > 1 and len(phrase) > 1]
    pieces = {
        part for one in repeated for part in (one[1:], one[:-1]) if counts[one] > 0.7 * counts[part]
    }
    whole = [p for p, count in counts.items() if p not in pieces and (count > 1 or len(p) == 1)]
    chosen, used, first = list[str](), set[str](), 0.0

    def worth(phrase: Phrase) -> float:
        return sum(keys.get(t, 0) * (counts[phrase] / max(counts[t,], counts[phrase])) ** 0.3 for t in phrase)

    for phrase in sorted(whole, key=worth, reverse=True):
        if used.isdisjoint(phrase):
            first = first or worth(phrase)
            is_enough = len(used) >= _ENOUGH_WORDS or len(chosen) > 2
            if is_enough or (len(used) > 1 and worth(phrase) < _WORTH_ADDING * first):
                yield _printed(chosen, is_english)
            chosen.append(max(spellings[phrase], key=spellings[phrase].__getitem__))
            used.update(phrase)
    if chosen := chosen or list(keys)[:3]:
        yield _printed(chosen, is_english)


def _phrases(
    text: str, language: Language, keys: Mapping[str, float]
) -> Iterator[tuple[Phrase, str, float]]:
    """Each run of words with a key term, its spelling, and how far its capitals can be trusted."""
    is_title_case = sum(word[0].isupper() for word in text.split()) > 0.6 * len(text.split())
    for number, clause in enumerate(_BREAK.split(text)):
        words = clause.split()
        terms = [language.terms(word) for word in words]
        for start in filter(terms.__getitem__, range(len(words))):
            phrase: Phrase = ()
            for stop in range(start, min(start + _LONGEST_PHRASE, len(words))):
                phrase += tuple(terms[stop])
                if terms[stop] and not keys.keys().isdisjoint(phrase):
                    trust = 0.1 if is_title_case or start + number == 0 else 1
                    yield phrase, " ".join(words[start : stop + 1]), trust


def _printed(phrases: Sequence[str], is_english: bool) -> str:
    """Names come first. In English a common noun can follow one, as in "Aurora inquiry"."""
    proper = [one for one in phrases if not one.islower()]
    common = [one for one in phrases if one.islower()]
    if proper and common and is_english and proper[-1].split()[-1][0].isupper():
        proper[-1] += f" {common.pop(0)}"
    name = ", ".join(proper + common)[:_LONGEST_NAME].rstrip(", ")
    return name if proper else name[0].upper() + name[1:]
