"""Which incoming articles are new, which replace stored ones, and which are repeats.

The outcome depends on what the story holds in the end, not on the order in which it came.
"""

from collections.abc import Iterable, Iterator, Sequence

from tlgraph.graph.model import keys
from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.story import ArticleVersion, GivenArticle, StoredPicture
from tlgraph.loader.report import LoadReport

_REPEATED = "repeated article"
_DISTINCTIVE_LENGTH = 150
_TITLE_START = 30
"""Copies of an article often differ in where their headline was cut off."""


def identified(
    article: Article, pictures: Sequence[StoredPicture], story: str, epoch: int
) -> GivenArticle:
    """Give an article its hashes and its key in this story."""
    text = (article.text or "").strip()
    title = " ".join((article.title or "").casefold().split())
    day, files = article.published, [picture.digest for picture in pictures]
    body = keys.digest_of_bytes(text.encode())
    shown = (day, article.title, body, article.source, [picture[1:] for picture in pictures])
    if article.url:
        identity = keys.digest(article.url)
    else:
        identity = (
            keys.digest(article.source, article.id, day) if article.id else keys.digest(shown)
        )

    wording = keys.digest_of_bytes(b"".join(text.encode().lower().split()))
    if len(text) >= _DISTINCTIVE_LENGTH:
        fingerprint = keys.digest(wording, title[:_TITLE_START], files)
    else:
        # The same short item from another outlet or day is how far the news spread.
        captions = [picture.caption for picture in pictures]
        fingerprint = keys.digest(wording, title, files, captions, day, article.source)

    content = keys.digest(shown, article.id)
    key = keys.article_key(story, epoch, identity, content)
    paths = sorted([*(picture.path for picture in pictures), *article.missing])
    record = keys.digest(shown[:-1], article.id, article.url, paths)
    version = ArticleVersion(
        key, identity, content, fingerprint, day.toordinal(), bool(text), record, len(pictures)
    )
    return GivenArticle(version, article, pictures)


def reconcile(
    stored: Sequence[ArticleVersion], incoming: Iterable[GivenArticle], report: LoadReport
) -> tuple[list[ArticleVersion], list[GivenArticle]]:
    """The stored articles to keep and the incoming ones to write, each counted in the report."""
    fresh = list(_fresh(stored, incoming, report))
    # A record whose pictures can now be had takes the place of the one stored without them.
    found = {item.version.record: item.version.pictures for item in fresh}
    current = {old.identity: old for old in stored if old.pictures >= found.get(old.record, 0)}
    current |= {item.version.identity: item.version for item in fresh}
    latest_first = sorted(current.values(), key=lambda version: version.order, reverse=True)
    originals = {old.key for old in {new.fingerprint: new for new in latest_first}.values()}

    displaced = {mark for old in stored if old.key not in originals for mark in old.marks}
    for item in fresh:
        if item.version.key not in originals:
            report.skip(_REPEATED, item.article.origin)
        elif displaced.intersection(item.version.marks):
            report.replaced.append(item.article.origin)
        else:
            report.added += 1
    return (
        [version for version in stored if version.key in originals],
        [item for item in fresh if item.version.key in originals],
    )


def _fresh(
    stored: Sequence[ArticleVersion], incoming: Iterable[GivenArticle], report: LoadReport
) -> Iterator[GivenArticle]:
    """Those that are neither stored already nor poorer than a stored version."""
    known = {old.identity: old for old in stored}
    pictures = {old.record: old.pictures for old in stored}
    for item in _latest_versions(incoming, report):
        new, old = item.version, known.get(item.version.identity)
        if pictures.get(new.record, 0) > new.pictures or (old and old.content == new.content):
            report.unchanged += 1
        elif old and old.has_text and not new.has_text:
            report.skip("headline of an article stored with its text", item.article.origin)
        elif old and _precedence(old) > _precedence(new):
            report.skip(_superseded(new, old), item.article.origin)
        else:
            yield item


def _latest_versions(
    incoming: Iterable[GivenArticle], report: LoadReport
) -> Iterable[GivenArticle]:
    """Of several versions of an article, one with text, then the newest, then the last read."""
    latest: dict[str, GivenArticle] = {}
    for item in sorted(incoming, key=lambda item: _precedence(item.version)):
        if earlier := latest.get(item.version.identity):
            report.skip(_superseded(earlier.version, item.version), earlier.article.origin)
        latest[item.version.identity] = item
    return latest.values()


def _precedence(version: ArticleVersion) -> tuple[bool, int]:
    return version.has_text, version.published


def _superseded(earlier: ArticleVersion, later: ArticleVersion) -> str:
    return (
        _REPEATED if earlier.fingerprint == later.fingerprint else "earlier version of an article"
    )
