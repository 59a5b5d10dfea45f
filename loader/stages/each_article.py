"""Read something from each article once, and keep it packed by day for every later load."""

import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

import msgspec
import numpy as np

from tlgraph.graph.arrays import Ints
from tlgraph.graph.model.story import Subgraph, SubgraphKind
from tlgraph.graph.statistics.story_text import StoryText
from tlgraph.graph.store.contents import read_packs
from tlgraph.loader.stages.derivation import Derivation
from tlgraph.text.language import Language
from tlgraph.text.languages import language_of

Found = TypeVar("Found")
Reader = Callable[[str | None, Sequence[str], Language], Found]
"""It is given an article's headline, sentences and language."""


class _Day(NamedTuple):
    key: int
    day: int
    members: Ints
    articles: Sequence[tuple[str | None, Sequence[str], str]]


def read_each_article(
    work: Derivation, text: StoryText, kind: SubgraphKind, read: Reader[Found], found: type[Found]
) -> list[Found]:
    """What `read` finds in each of the story's articles. The workers read only the changed days."""
    starts = np.flatnonzero(np.diff(text.article_days, prepend=0))
    days = np.split(np.arange(len(text.article_keys)), starts[1:])
    plans = {work.key(kind, text.article_keys[own], text.main_language): own for own in days}
    new = {key: own for key, own in plans.items() if not work.reuse(key)}

    def rows(article: int) -> range:
        return range(text.starts[article], text.starts[article] + text.lengths[article])

    def job(key: int, own: Ints) -> _Day:
        articles = [
            (text.articles[a].headline, text.texts.fetch(rows(a)), text.languages[a].code)
            for a in own.tolist()
        ]
        return _Day(key, int(text.article_days[own[0]]), text.article_keys[own], articles)

    text.texts.fetch(row for own in new.values() for a in own.tolist() for row in rows(a))
    packs = read_packs(work.job.story, plans.keys() - new.keys())
    jobs = (job(key, own) for key, own in new.items())
    packs |= work.compute(f"Finding {kind}", partial(_read, kind, read), jobs, _size, len(new))
    decoder: Any = msgspec.msgpack.Decoder(list[found])  # type: ignore[valid-type]
    return [one for key in plans for one in decoder.decode(zlib.decompress(packs[key]))]


def _size(day: _Day) -> int:
    return sum(1 + len(sentences) for _, sentences, _ in day.articles)


def _read(kind: SubgraphKind, read: Reader[Any], days: Sequence[_Day]) -> list[Subgraph]:
    def packed(day: _Day) -> bytes:
        found = [read(title, lines, language_of(code)) for title, lines, code in day.articles]
        return zlib.compress(msgspec.msgpack.encode(found), level=1)

    return [Subgraph(day.key, kind, day.day, day.members, packed=packed(day)) for day in days]
