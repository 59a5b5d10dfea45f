"""Node keys. They are hashes, so the same content has the same key in whatever order it loads.

An article's parts take the keys around its own: pictures below it, then its headline and sentences.
"""

import hashlib
import json

_HEADLINE_OFFSET = 1
_FIRST_SENTENCE_OFFSET = 2


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:32]


def digest_of_bytes(*parts: bytes) -> str:
    return hashlib.sha256(b"|".join(parts)).hexdigest()


def key(*parts: object) -> int:
    """60 bits, well inside Neo4j's integers."""
    return int(digest(*parts)[:15], 16)


def date_key(story: str, day: int = 0) -> int:
    return key(story, "dates") + day


def article_key(story: str, epoch: int, identity: str, content: str) -> int:
    return key((story, epoch), identity, content)


def file_key(story: str, file_digest: str) -> int:
    return key(story, "file", file_digest)


def headline_key(article: int) -> int:
    return article + _HEADLINE_OFFSET


def sentence_key(article: int, position: int = 0) -> int:
    return article + _FIRST_SENTENCE_OFFSET + position


def image_key(article: int, position: int) -> int:
    return article - 1 - position
