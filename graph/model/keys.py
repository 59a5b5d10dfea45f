"""Node keys. They are hashes, so the same content has the same key in whatever order it loads.

An article's parts take the keys around its own: pictures below it, then its headline and sentences.
Only this module reckons with keys. Most of its functions take one key or an array of them.
"""

import hashlib
import json
from functools import cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from tlgraph.graph.arrays import Flags, Ints

Keys = TypeVar("Keys", int, "Ints")

_HEADLINE_OFFSET = 1
_FIRST_SENTENCE_OFFSET = 2
_MOST_PARTS = 2**20


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:32]


def digest_of_bytes(*parts: bytes) -> str:
    return hashlib.sha256(b"|".join(parts)).hexdigest()


def key(*parts: object) -> int:
    """60 bits, well inside Neo4j's integers."""
    return int(digest(*parts)[:15], 16)


def key_of_values(*parts: object) -> int:
    """As `key`, but for bytes too, and quick with long ones."""
    hashed = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else str(part).encode()
        hashed.update(b"%d:%b" % (len(data), data))
    return int(hashed.hexdigest()[:15], 16)


@cache
def _first_date_key(story: str) -> int:
    return key(story, "dates")


def date_key(story: str, day: Keys) -> Keys:
    return _first_date_key(story) + day


def day_of_key(story: str, date_key: Keys) -> Keys:
    return date_key - _first_date_key(story)


def article_key(story: str, epoch: int, identity: str, content: str) -> int:
    return key((story, epoch), identity, content)


def file_key(story: str, file_digest: str) -> int:
    return key(story, "file", file_digest)


def headline_key(article: Keys) -> Keys:
    return article + _HEADLINE_OFFSET


def sentence_key(article: Keys, position: Keys | int = 0) -> Keys:
    return article + _FIRST_SENTENCE_OFFSET + position


def image_key(article: int, position: int) -> int:
    return article - 1 - position


def node_key(subgraph: int, number: int) -> int:
    """The key of one of the nodes that a subgraph alone has."""
    return subgraph + 1 + number


def article_of_headline(headline: Keys) -> Keys:
    return headline - _HEADLINE_OFFSET


def article_of_sentence(sentence: Keys, position: Keys) -> Keys:
    return sentence - _FIRST_SENTENCE_OFFSET - position


def article_of_image(image: Keys, position: Keys) -> Keys:
    return image + 1 + position


def article_places(articles: "Ints", parts: "Ints") -> "Ints":
    """Where the article of each part stands among the sorted keys of `articles`."""
    return ((articles[:-1] + articles[1:]) // 2).searchsorted(parts)


def belong_to(articles: "Ints", parts: "Ints") -> "Flags":
    """Which parts are of these articles, whose keys are sorted, and may be a few of the story's."""
    near: Flags = abs(parts - articles[article_places(articles, parts)]) < _MOST_PARTS
    return near


def are_images(parts: "Ints", articles: "Ints") -> "Flags":
    """Which of the parts are pictures, given the article of each."""
    return parts < articles


def sentence_after(sentence: int, steps: int) -> int:
    """The key of the sentence that many steps on, or back, if its article has one."""
    return sentence + steps


def sentences_apart(later: "Ints", earlier: "Ints") -> "Ints":
    """How many steps lead from one to the other. It is vast if their articles differ."""
    return later - earlier
