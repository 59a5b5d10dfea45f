"""Name each group with the words of a headline that are true of most of its articles.

A name is a whole clause, or a phrase that several articles use, since another cut may misquote.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Ints, best_first, ratio, used_columns, with_values
from tlgraph.graph.discovery.vectors import heading, subject_vectors, term_weights
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.text.language import Language

_ARTICLES_READ, _ALL_ARTICLES_READ, _SENTENCES_READ = 40, 5000, 4
_FULL_WEIGHT = 10  # of a term that an article is surely about
_MOST_WORDS, _LONGEST, _ROOT = 16, 90, 5
_PADDING, _BREVITY = 3, 0.7  # a name's worth is divided by (its terms + padding) ** brevity
_OFF_CENTRE, _CUT_SHORT = 0.25, 0.5  # the share of its worth that each costs
_BREAK = re.compile(r"(?:[:;!|]|(?<=\?)|(?<=\w{5})\.| [-–]+)(?:\s+|$)|[()\[\]—。]")
_QUOTE = re.compile('["“”„«»]')


class _Span(NamedTuple):
    words: str
    terms: tuple[str, ...]
    opens_clause: bool
    closes_clause: bool


def name_groups(text: StoryText, groups: Sequence[Ints], within: Ints | None = None) -> list[str]:
    """A different name for each. For threads, `within` has the articles of their story."""
    background = np.arange(len(text.articles)) if within is None else within
    articles = np.unique(np.concatenate([background, *groups]))
    weights, terms = term_weights(text, articles)
    subjects = subject_vectors(text, weights)
    about = with_values(weights, (weights.data / _FULL_WEIGHT).clip(max=1))
    total, shares, central = about.sum(axis=0), list[dict[str, float]](), list[list[int]]()
    most = min(_ARTICLES_READ, 4 + _ALL_ARTICLES_READ // max(len(groups), 1))
    # A date sets a group apart, but does not say what it is about.
    calendar = {*text.language.terms(" ".join(text.language.calendar_names))}
    for group in groups:
        own, used = used_columns(about[rows := np.searchsorted(articles, group)])
        mass, vectors = own.sum(axis=0), used_columns(subjects[rows])[0]
        # What others say too does not set it apart, least of all a thread from its story.
        scores = mass * ratio(mass, total[used]) ** (0.2 if within is None else 0.5)
        scored = zip((terms[term] for term in used), scores, strict=True)
        shares.append({t: score for t, score in scored if not (t.isdigit() or t in calendar)})
        central.append(group[best_first(vectors @ vectors.sum(axis=0))[:most]].tolist())
    text.texts.fetch(row for article in chain(*central) for row in _opening(text, article))
    names: dict[str, str] = {}
    for some, own_shares in zip(central, shares, strict=True):
        best = _names(text, some, own_shares) or ["Other articles"]
        tried = chain(best, (f"{best[0]} ({number})" for number in count(2)))
        name = next(one for one in tried if one.casefold() not in names)
        names[name.casefold()] = name
    return list(names.values())


def _names(text: StoryText, articles: Sequence[int], shares: Mapping[str, float]) -> list[str]:
    """The best first. The most central article comes first, and `shares` weighs the terms."""
    offered, users, seen = list[list[_Span]](), Counter[str](), set[str]()
    for article in articles:
        lines = [heading(text, article), *(text.texts[row] for row in _opening(text, article))]
        spans = {line: [*_spans(line, text.languages[article])] for line in lines if line}
        offered += [*spans.values()][:1]  # of its headline, or else its first sentence
        users.update({span.words for line in spans.keys() - seen for span in spans[line]})
        seen.update(lines)  # a copy is not another user

    def worth(place: int, span: _Span) -> float:
        # "Cuban" adds nothing to "Cuba's".
        roots = {t[:_ROOT]: v for v, t in sorted((shares.get(t, 0), t) for t in span.terms)}
        value = sum(roots.values()) / (len(roots) + _PADDING) ** _BREVITY
        is_whole = span.closes_clause or users[span.words] > 1
        return float(value * (1 - _OFF_CENTRE * place / len(offered)) * (is_whole or _CUT_SHORT))

    found = [(place, span) for place, spans in enumerate(offered) for span in spans]
    found = [(place, span) for place, span in found if span.opens_clause or users[span.words] > 1]
    return [span.words for _, span in sorted(found, key=lambda one: -worth(*one))]


def _opening(text: StoryText, article: int) -> range:
    start = text.starts[article]
    return range(start, start + min(text.lengths[article], _SENTENCES_READ))


def _spans(line: str, language: Language) -> Iterator[_Span]:
    """Each run of words that is bounded by a clause's ends, commas or function words."""
    for words in map(str.split, _BREAK.split(line)):
        terms = [language.terms(word) for word in words]
        pauses = [True, *(word.endswith(",") for word in words[:-1]), True]
        inner = range(1, len(words))
        starts = [0, *(at for at in inner if terms[at] and (pauses[at] or not terms[at - 1]))]
        stops = [
            *(at for at in inner if terms[at - 1] and (pauses[at] or not terms[at])),
            len(words),
        ]
        for start in starts:
            for stop in (at for at in stops if start < at <= start + _MOST_WORDS):
                run, held = (
                    " ".join(words[start:stop]).rstrip(",."),
                    tuple(chain(*terms[start:stop])),
                )
                is_torn = len(_QUOTE.findall(run)) % 2 or run.count("‘") > run.count("’")
                if held and len(run) <= _LONGEST and not is_torn:
                    run = run[0].upper() + run[1:] if words[start].islower() else run
                    yield _Span(run, held, start == 0, stop == len(words))
