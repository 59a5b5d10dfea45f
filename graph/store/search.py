"""Search a story's sentences, headlines and captions."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import compress, islice
from typing import TypeAlias

import numpy as np

from tlgraph.graph.arrays import Flags, Floats, Ints
from tlgraph.graph.batches import batches
from tlgraph.graph.model import keys
from tlgraph.graph.model.choices import item_id
from tlgraph.graph.model.errors import InputError, NotFoundError
from tlgraph.graph.model.people import best_matches
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.stored_item import ItemKind, SearchResult
from tlgraph.graph.statistics.lexicon import inverse_frequencies
from tlgraph.graph.statistics.search_index import BEGINNING, UNSURE, WHOLE, SearchIndex
from tlgraph.graph.store.contents import read_outlines, read_versions
from tlgraph.graph.store.finding import read_outlets
from tlgraph.graph.store.people import read_aliases, read_naming, read_people
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.texts import read_story_text
from tlgraph.text.dates.period import Period
from tlgraph.text.queries import Query, parse_query

Aliases: TypeAlias = Mapping[str, list[str]]

_TEXTS_A_READ = 2000
_latest: dict[str, tuple[SearchIndex, Aliases]] = {}
"""What is known of the story that was searched last, by a digest of its state."""


def search(
    story: StoredStory,
    words: str,
    *,
    start: date | None,
    end: date | None,
    outlet: str,
    person: str,
    kinds: Sequence[ItemKind],
    limit: int,
) -> list[SearchResult]:
    """The items that have every word, or failing any, those that have some. The best come first.

    A question gets both, since its answer is seldom in its own words.
    """
    index, aliases = _read_index(story)
    query = parse_query(words, index.languages)
    if not (query.words or query.phrases or start or end or outlet or person):
        raise InputError("Give words, days, an outlet or a person to search for.")
    wanted = np.isin(index.kinds, kinds) & index.within(start or date.min, end or date.max)
    if outlet:
        wanted &= np.isin(index.articles, _articles_of(story, outlet))
    if person:
        wanted &= np.isin(index.keys, _items_naming(story, person))
    scores, has_all = np.zeros(len(wanted)), wanted.copy()
    if not (query.words or query.phrases):
        scores += index.are_news
    for levels in _word_matches(story, index, aliases, query):
        scores += levels * _rarity(levels)
        has_all &= levels > 0
    for word in sorted({word for phrase in query.phrases for word in phrase}):
        # The index lacks stop words, so those are only looked for in the texts.
        if not any(language.is_filler(word) for language in index.languages):
            levels = index.matches(word)
            scores += levels * _rarity(levels)
            wanted &= levels > 0

    def best(among: Flags, most: int) -> list[int]:
        rows = _with_phrases(story, index, index.best_first(among, scores), query)
        return list(islice(index.varied(rows), most))

    whole = _results(story, index, best(wanted & has_all, limit), partial=False)
    if whole and not query.is_question:
        return whole
    has_some = wanted & ~has_all & ((scores > 0) | bool(query.phrases))
    return whole + _results(story, index, best(has_some, limit - len(whole)), partial=True)


def _read_index(story: StoredStory) -> tuple[SearchIndex, Aliases]:
    state = state_of(story)
    if known := _latest.get(digest := keys.digest(story.name, state)):
        return known
    [row] = story.read("read/search_times")
    index = SearchIndex(
        read_story_text(story, read_versions(story)),
        {keys.day_of_key(story.name, day): items for day, items in row["mentions"]},
        [
            (Period.of(date.fromisoformat(day), precision), articles, items)
            for day, precision, articles, items in row["events"]
        ],
    )
    known = index, read_aliases(story)
    if state_of(story) == state:  # Otherwise it may be of two states, and the search is run again.
        _latest.clear()
        _latest[digest] = known
    return known


def _articles_of(story: StoredStory, typed: str) -> list[int]:
    outlets = read_outlets(story)
    if not (outlet := outlets.find(typed)):
        raise outlets.unknown(f"'{story.name}' has no outlet '{typed}'.")
    return [given.version.key for given in read_outlines(story) if given.article.outlet == outlet]


def _items_naming(story: StoredStory, typed: str) -> list[int]:
    """Of several who go by the name, it takes the most named."""
    if not (found := best_matches(read_people(story), typed)):
        raise NotFoundError(
            f"'{story.name}' names nobody called '{typed}'. Try it as words to search for.",
            Remedy("{} lists the names.", verb="people"),
        )
    return list(story.read("read/naming", names=[found[0].name])[0]["keys"])


def _word_matches(
    story: StoredStory, index: SearchIndex, aliases: Aliases, query: Query
) -> Iterator[Floats]:
    """For each word that counts, how well each item has it. Any alias stands for a whole name."""
    runs, named = query.possible_names(), dict[str, list[int]]()
    for name, items in read_naming(story, runs, aliases).items():
        for word in {*runs[name]} - (query.ignored - {name}):
            named.setdefault(word, []).extend(items)
    for word in sorted({*query.words} - query.ignored | named.keys()):
        levels = index.matches(word) * (word not in query.ignored)
        levels[np.isin(index.keys, named.get(word, []))] = WHOLE
        unsure = np.flatnonzero(levels == UNSURE)
        levels[unsure] = 0
        levels[[*_with_phrases(story, index, unsure, Query(phrases=[[word]]))]] = BEGINNING
        yield levels


def _rarity(levels: Floats) -> float:
    return float(inverse_frequencies(np.array(np.count_nonzero(levels)), len(levels)))


def _with_phrases(
    story: StoredStory, index: SearchIndex, rows: Ints, query: Query
) -> Iterator[int]:
    """Those of the rows that hold the query's phrases. It reads texts only as they are needed."""
    if not query.phrases:
        yield from rows.tolist()
        return
    words = [word for phrase in query.phrases for word in phrase if word.isascii()]
    for some in batches(rows.tolist(), _TEXTS_A_READ):
        [read] = story.read("read/search_texts", keys=index.keys[some].tolist(), words=words)
        found = [key for key, text in read["texts"] if query.has_phrases_in(text)]
        yield from compress(some, np.isin(index.keys[some], found))


def _results(
    story: StoredStory, index: SearchIndex, rows: list[int], partial: bool
) -> list[SearchResult]:
    found = {one["key"]: one for one in story.read("read/search", keys=index.keys[rows].tolist())}
    results = []
    for row in rows:
        if item := found.get(index.keys[row]):  # unless a user deleted it with Cypher
            kind, period = ItemKind(index.kinds[row]), Period.numbered(int(index.periods[row]))
            result = SearchResult(
                id=item_id(kind, period.number, item["content"]),
                kind=kind.noun,
                date=period.first,
                published=date.fromordinal(index.published[row]),
                precision=period.precision,
                partial=partial,
                **public({name: item[name] for name in ("text", "source", "url")}),
            )
            results.append(result)
    return results
