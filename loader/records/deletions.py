"""Keep a deleted article out of later loads, with its earlier versions and its copies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from tlgraph.graph.model.story import ArticleVersion, GivenArticle
from tlgraph.graph.model.story_state import Deletion
from tlgraph.loader.records.identity import identified
from tlgraph.loader.report import LoadReport


def deletion_of(version: ArticleVersion) -> Deletion:
    return Deletion(version.content, version.identity, version.fingerprint, version.published)


def not_deleted(
    incoming: Sequence[GivenArticle], deleted: Sequence[Deletion], report: LoadReport
) -> Iterator[GivenArticle]:
    """The articles that may be loaded. A deleted one comes back only in a newer version."""
    contents = {deletion.content for deletion in deleted}
    by_mark = {mark: one for one in deleted for mark in (one.identity, one.fingerprint)}
    # Where the deleted version is read again, it supersedes whatever it did before.
    again = [(n, g.version) for n, g in enumerate(incoming) if g.version.content in contents]
    superseding = {version.identity: (version.precedence, n) for n, version in again}
    copied = {version.fingerprint for _, version in again}

    def stays_out(place: int, given: GivenArticle) -> bool:
        version = given.version
        if version.identity in superseding:
            return (version.precedence, place) <= superseding[version.identity]
        if version.fingerprint in copied:
            return True
        if deletion := by_mark.get(version.fingerprint):
            return not _is_redated(given, deletion)
        if (deletion := by_mark.get(version.identity)) and version.published < deletion.published:
            return not _is_redated(given, deletion)
        return False

    for place, given in enumerate(incoming):
        if given.version.content in contents or stays_out(place, given):
            report.skip("deleted earlier; --replace brings it back", given.article.origin)
        else:
            yield given


def _is_redated(given: GivenArticle, deletion: Deletion) -> bool:
    """Whether only its day has changed, which is how a user moves an article to an earlier one."""
    as_it_was = replace(given.article, published=date.fromordinal(deletion.published))
    old = identified(as_it_was, given.pictures, "", 0).version
    return (old.content, old.identity) == (deletion.content, deletion.identity)
