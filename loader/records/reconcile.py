"""Decide which incoming articles are new, which replace stored ones, and which are repeats.

The outcome depends on what the story holds in the end, not on the order in which it came.
"""

from collections.abc import Iterable, Iterator, Sequence

from tlgraph.graph.model.story import ArticleVersion, GivenArticle
from tlgraph.loader.report import LoadReport

_REPEATED = "repeated article"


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
        elif old and old.precedence > new.precedence:
            report.skip(_superseded(new, old), item.article.origin)
        else:
            yield item


def _latest_versions(
    incoming: Iterable[GivenArticle], report: LoadReport
) -> Iterable[GivenArticle]:
    """Of several versions of an article, one with text, then the newest, then the last read."""
    latest: dict[str, GivenArticle] = {}
    for item in sorted(incoming, key=lambda item: item.version.precedence):
        if earlier := latest.get(item.version.identity):
            report.skip(_superseded(earlier.version, item.version), earlier.article.origin)
        latest[item.version.identity] = item
    return latest.values()


def _superseded(earlier: ArticleVersion, later: ArticleVersion) -> str:
    return (
        _REPEATED if earlier.fingerprint == later.fingerprint else "earlier version of an article"
    )
