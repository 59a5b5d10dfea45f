"""Read back the articles and pictures that earlier loads stored."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date

from tlgraph.graph.batches import batches
from tlgraph.graph.model import keys
from tlgraph.graph.model.articles import Article, Picture
from tlgraph.graph.model.errors import InputError, NotFoundError
from tlgraph.graph.model.features import Features
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.story import (
    ArticleVersion,
    GivenArticle,
    StoredPicture,
)
from tlgraph.graph.model.story_state import OffTopicArticle
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.items import read_file
from tlgraph.graph.store.packing import unpack_features, unpack_version
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.values import plain_value

_FILES_A_READ = 200
_ORIGINALS_A_READ = 100


def read_outlines(story: StoredStory) -> list[GivenArticle]:
    """The story's articles in its own order, without their titles, texts or pictures."""
    outlines = []
    for row in story.read("read/outlines")[0]["articles"]:
        key, day, packed, id_, outlet, source, url, private = row
        version = unpack_version(key, day, packed)
        article = Article(
            date.fromordinal(day),
            None if id_ == version.short_id else id_,
            source=source or outlet,
            url=url,
            has_private_url=bool(private),
            outlet=outlet,
        )
        outlines.append(GivenArticle(version, article, ()))
    return sorted(outlines, key=lambda given: given.version.order)


def read_versions(story: StoredStory) -> list[ArticleVersion]:
    return [given.version for given in read_outlines(story)]


def find_article(story: StoredStory, name: str) -> int:
    """The key of the one article with that short id, id or URL."""
    found = story.read("read/articles_named", name=name)
    if not found:
        raise NotFoundError(f"'{story.name}' has no article with the id or URL '{name}'.")
    if len(found) > 1 and found[0]["short_id"] != name:
        some = ", ".join(f"{row['short_id']} ({row['published']})" for row in found[:5])
        raise InputError(f"{len(found)} articles have the id or URL '{name}'. Use one of: {some}.")
    return int(found[0]["key"])


def read_off_topic(story: StoredStory) -> list[OffTopicArticle]:
    """The articles that are set aside, the most doubtful first."""
    state = state_of(story)
    rows = plain_value(story.read("read/off_topic", keys=state.off_topic))
    verdicts = state.rulings.on_topic
    return [OffTopicArticle(**public(row), by_editor=row["id"] in verdicts) for row in rows]


def read_urls_elsewhere(story: StoredStory, urls: Collection[str]) -> set[str]:
    """Those of the URLs that articles of other stories have."""
    return set(story.read("read/urls_elsewhere", urls=list(urls))[0]["urls"])


def read_pictures_in_use(story: StoredStory) -> set[str]:
    """The digests of the pictures that any timeline shows, or that another story holds."""
    return {row["digest"] for row in story.read("read/pictures_in_use")}


def read_keys_in_language(story: StoredStory, language: str) -> list[int]:
    return list(story.read("read/articles_in_language", language=language)[0]["keys"])


def read_subgraph_nodes(story: StoredStory) -> dict[int, list[int]]:
    """The key of each subgraph, with the keys of the nodes that it brought."""
    return dict(story.read("read/subgraph_nodes")[0]["subgraphs"])


def read_packs(story: StoredStory, node_keys: Collection[int]) -> dict[int, bytes]:
    """What each of these nodes holds packed, by its key."""
    return {row["key"]: row["packed"] for row in story.read("read/packed", keys=list(node_keys))}


def read_file_digests(story: StoredStory) -> set[str]:
    return set(story.read("read/file_digests")[0]["digests"])


def read_features(story: StoredStory, digests: Sequence[str]) -> dict[str, Features]:
    found = {}
    for batch in batches(digests, _FILES_A_READ):
        wanted = [keys.file_key(story.name, digest) for digest in batch]
        for row in story.read("read/features", keys=wanted):
            found[row["digest"]] = unpack_features(row["features"])
    return found


def read_originals(
    story: StoredStory, versions: Sequence[ArticleVersion], sample: bool
) -> Iterator[GivenArticle]:
    """These articles as they were given."""
    for batch in batches(versions, _ORIGINALS_A_READ):
        found = story.read("read/originals", keys=[version.key for version in batch])
        rows = {row["key"]: row for row in found}
        for version in batch:
            row = rows[version.key]
            article = Article(
                date.fromordinal(version.published),
                row["id"] if row["id"] != version.short_id else None,
                row["title"],
                row["text"],
                row["source"],
                row["url"],
                sample=sample,
                language=row["language"],
                is_fetched=version.is_fetched,
                has_private_url=bool(row["private_url"]),
                outlet=row["outlet"],
            )
            yield GivenArticle(version, article, pictures_in(row))


def read_picture(story: StoredStory, picture: StoredPicture) -> Picture:
    data = read_file(story, picture.digest)
    assert data is not None
    return Picture(picture.path, data, picture.caption, picture.credit)


def pictures_in(row: Row) -> list[StoredPicture]:
    return [StoredPicture(*picture) for _, *picture in sorted(row["pictures"])]
