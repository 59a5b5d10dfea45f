"""Reading back what earlier loads stored: articles, their analysis and their pictures."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tlgraph.graph.batches import batches
from tlgraph.graph.model import keys
from tlgraph.graph.model.articles import Article, Picture
from tlgraph.graph.model.errors import InputError, NotFoundError
from tlgraph.graph.model.story import (
    ARTICLE_ID_LENGTH,
    AnalysedArticle,
    ArticleVersion,
    Mention,
    StoredPicture,
    Wording,
)
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.text.english.traits import Trait

_ARTICLES_A_READ = 2000
_FILES_A_READ = 200
_EXPORTED_A_READ = 100


def read_versions(story: LockedStory) -> list[ArticleVersion]:
    base = keys.date_key(story.name)
    rows = story.read("read/versions", first_date_key=base)[0]["versions"]
    return [ArticleVersion(*row) for row in rows]


def find_article(story: LockedStory, name: str) -> int:
    """The key of the one article with that short id, id or URL."""
    found = story.read("read/articles_named", name=name, length=ARTICLE_ID_LENGTH)
    if not found:
        raise NotFoundError(f"'{story.name}' has no article with the id or URL '{name}'.")
    if len(found) > 1 and found[0]["short_id"] != name:
        some = ", ".join(f"{row['short_id']} ({row['published']})" for row in found[:5])
        raise InputError(f"{len(found)} articles have the id '{name}'. Use a short id: {some}.")
    return int(found[0]["key"])


def read_keys(story: LockedStory, statement: str) -> set[int]:
    return set(story.read(f"read/{statement}")[0]["keys"])


def read_analysed(
    story: LockedStory, versions: Sequence[ArticleVersion]
) -> Iterator[AnalysedArticle]:
    if not versions:
        return
    base = keys.date_key(story.name)
    mentions = defaultdict(list)
    for row in story.read("read/mentions"):
        for sentence, position, wording in row["mentions"]:
            mention = Mention(position, row["key"] - base, Wording[wording.upper()])
            mentions[sentence - position].append(mention)
    by_key = {version.key: version for version in versions}
    for batch in batches(list(by_key), _ARTICLES_A_READ):
        for row in story.read("read/analysed", keys=batch):
            # A sentence that a user deleted with Cypher leaves a blank, so positions still hold.
            sentences, traits = [""] * row["count"], [Trait.FRAGMENT.value] * row["count"]
            for position, text, bits in row["sentences"]:
                sentences[position], traits[position] = text, bits
            yield AnalysedArticle(
                by_key[row["key"]],
                row["source"],
                row["headline"],
                sentences,
                traits,
                mentions[keys.sentence_key(row["key"])],
                _pictures(row),
            )


def read_features(story: LockedStory, digests: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    for batch in batches(digests, _FILES_A_READ):
        wanted = [keys.file_key(story.name, digest) for digest in batch]
        for row in story.read("read/features", keys=wanted):
            yield row["digest"], row["features"]


def read_originals(story: LockedStory, sample: bool) -> Iterator[Article]:
    """The articles as they were given, pictures included."""
    versions = sorted(read_versions(story), key=lambda version: version.order)
    for batch in batches([version.key for version in versions], _EXPORTED_A_READ):
        for row in story.read("read/originals", keys=batch):
            had_id = row["id"] != row["identity"][:ARTICLE_ID_LENGTH]
            yield Article(
                row["published"].to_native(),
                row["id"] if had_id else None,
                row["title"],
                row["text"],
                row["source"],
                row["url"],
                tuple(_with_data(story, picture) for picture in _pictures(row)),
                sample,
            )


def _pictures(row: Row) -> list[StoredPicture]:
    return [StoredPicture(*picture) for _, *picture in sorted(row["pictures"])]


def _with_data(story: LockedStory, picture: StoredPicture) -> Picture:
    data = story.read("read/file", key=keys.file_key(story.name, picture.digest))[0]["data"]
    return Picture(picture.path, data, picture.caption, picture.credit)
