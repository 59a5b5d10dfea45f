"""Name groups of articles as a desk would, with the phrases that hold their key terms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count

import numpy as np

from tlgraph.graph.arrays import Ints, best_first, ratio, used_columns
from tlgraph.graph.discovery.vectors import heading, subject_vectors, term_weights
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.text.language import Language

_KEY_TERMS, _ARTICLES_READ, _ALL_ARTICLES_READ, _SENTENCES_FETCHED = 16, 24, 5000, 400
_LONGEST_PHRASE, _ENOUGH_WORDS, _LONGEST_NAME, _WORTH_ADDING = 5, 4, 60, 0.2
_OPENING, _SLUG_BONUS = np.arange(8), 1.6
_BREAK = re.compile(
    r"[,:;!?()\[\]{}|“”\"«»\u2018\u2013—\u200b\u2060]|\.(?!\w)|['\u2019]s?(?!\w)| [-']"
)
_ELISION = re.compile(r"\b(?:[dl]|\w+ll|qu)['\u2019]")
_PARTICIPLE = re.compile(r"\b[a-z]{3,}ed$")

Phrase = tuple[str, ...]  # its terms
Texts = Sequence[tuple[str, Language]]


def name_groups(text: StoryText, groups: Sequence[Ints], within: Ints | None = None) -> list[str]:
    """A different name for each. For threads, `within` has the articles of their story."""
    background = np.arange(len(text.articles)) if within is None else within
    articles = np.unique(np.concatenate([background, *groups]))
    weights, terms = term_weights(text, articles)
    vectors = subject_vectors(text, weights)
    total, keys, central = vectors.sum(axis=0), list[dict[str, float]](), list[Ints]()
    most = min(_ARTICLES_READ, 4 + _ALL_ARTICLES_READ // max(len(groups), 1))
    for group in groups:
        own, used = used_columns(vectors[np.searchsorted(articles, group)])
        mass, spread = own.sum(axis=0), np.sqrt(np.bincount(own.indices))
        # What a thread shares with the rest of its story does not set it apart.
        scores = mass * spread * ratio(mass, total[used]) ** (0.5 if within is None else 1)
        keys.append({terms[used[at]]: scores[at] for at in best_first(scores)[:_KEY_TERMS]})
        central.append(group[best_first(own @ scores)[:most]])
    leads = [_telling(text, *pair) for pair in zip(central, keys, strict=True)]
    turns = [rows[turn] for turn in range(most) for rows in leads if turn < len(rows)]
    fetched = dict(zip(turns, text.texts.fetch(turns[:_SENTENCES_FETCHED]), strict=False))
    names: dict[str, str] = {}
    for own_keys, some, rows in zip(keys, central, leads, strict=True):
        texts = [(heading(text, a), text.languages[a]) for a in some]
        texts += [(fetched[r], text.languages[text.article[r]]) for r in rows if r in fetched]
        longer = _names(texts, own_keys)
        best = next(longer, "Other articles")
        tried = chain([best], longer, (f"{best} ({number})" for number in count(2)))
        name = next(one for one in tried if one.casefold() not in names)
        names[name.casefold()] = name
    return list(names.values())


def _telling(text: StoryText, articles: Ints, keys: Mapping[str, float]) -> list[int]:
    """From each article that has text, the early sentence that holds most of the key terms."""
    starts, lengths = text.starts[articles], text.lengths[articles]
    rows = (starts[:, None] + np.minimum(_OPENING, lengths[:, None] - 1))[lengths > 0]
    if not len(rows):
        return []
    known = text.lexicon.positions
    held = text.counts(rows.ravel())[:, [known[term] for term in keys if term in known]] > 0
    best = (held.sum(axis=1).reshape(rows.shape) / (_OPENING + 4)).argmax(axis=1)
    return [int(own[at]) for own, at in zip(rows, best, strict=True)]


def _names(texts: Texts, keys: Mapping[str, float]) -> Iterator[str]:
    """The best name, and then longer ones in case a sibling has it."""
    counts, spellings = Counter[Phrase](), defaultdict[Phrase, Counter[str]](Counter)
    for text, language in texts:
        for phrase, (spelling, trust) in dict(_phrases(text, language, keys)).items():
            counts[phrase] += 1
            spellings[phrase][spelling] += trust
    whole = {phrase: uses for phrase, uses in counts.items() if uses > 1 or len(phrase) == 1}
    # "Hong" is no phrase where it nearly always goes on with "Kong".
    pieces = {part for p in whole for part in (p[1:], p[:-1]) if whole[p] > 0.7 * counts[part]}
    spelt = {p: spellings[p].most_common(1)[0][0] for p in whole if p not in pieces}

    def worth(phrase: Phrase) -> float:
        uses, words = whole[phrase], spelt[phrase].split()
        found = sum(keys.get(t, 0) * (uses / max(counts[t,], uses)) ** 0.2 for t in phrase)
        # A name and then a key word, as in "Aurora inquiry", is how a desk would put it.
        is_slug = len(words) > 1 and words[-2].istitle() and words[-1].islower()
        return float(found * (_SLUG_BONUS if is_slug and phrase[-1] in keys else 1))

    chosen, used = list[str](), set[str]()
    least = _WORTH_ADDING * max(map(worth, spelt), default=0)
    for phrase in sorted(spelt, key=worth, reverse=True):
        roots = {term[:4] for term in phrase}
        # "Cuban" adds nothing to "Cuba", and a bare name needs a word that says what happened.
        if not (roots & used or _PARTICIPLE.search(spelt[phrase])):
            says_what = any(word.islower() for one in chosen for word in one.split())
            is_minor = says_what and len(used) > 1 and worth(phrase) < least
            if is_minor or len(used) >= _ENOUGH_WORDS + (not says_what) or len(chosen) > 2:
                yield _printed(chosen)
            chosen, used = [*chosen, spelt[phrase]], used | roots
    if chosen := chosen or list(keys)[:3]:
        yield _printed(chosen)


def _phrases(
    text: str, language: Language, keys: Mapping[str, float]
) -> Iterator[tuple[Phrase, tuple[str, int]]]:
    """Each run of words with a key term, its spelling, and how far its capitals can be trusted."""
    is_title_case = sum(word[0].isupper() for word in text.split()) > 0.6 * len(text.split())
    for number, words in enumerate(map(str.split, _BREAK.split(_ELISION.sub("|", text)))):
        terms = [language.terms(word) for word in words]
        for start in filter(terms.__getitem__, range(len(words))):
            phrase, trust = Phrase(), 1 if is_title_case or start + number == 0 else 10
            # Inside a title such as "New York City Mayor Ann Berg", only a short run is whole.
            is_inside = trust > 1 and start > 0 and words[start - 1].istitle() and terms[start - 1]
            for stop in range(start, len(words))[: 3 if is_inside else _LONGEST_PHRASE]:
                phrase += tuple(terms[stop])
                if terms[stop] and not keys.keys().isdisjoint(phrase):
                    yield phrase, (" ".join(words[start : stop + 1]), trust)


def _printed(phrases: Sequence[str]) -> str:
    """Those with a name come first."""
    if len(name := ", ".join(sorted(phrases, key=str.islower))) > _LONGEST_NAME:
        return _printed(phrases[:-1]) if phrases[1:] else name[:_LONGEST_NAME]
    return name[0].upper() + name[1:] if name.split()[0].islower() else name
