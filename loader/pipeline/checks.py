"""Warn of what would make a loaded story rank badly."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress

import numpy as np

from tlgraph.graph.model.story import ArticleVersion, GivenArticle
from tlgraph.graph.text.crawl_dates import crawl_dated
from tlgraph.loader.report import LoadReport

_LANGUAGE_SAMPLE = 300


def warn_of_crawl_dates(
    stored: Sequence[GivenArticle],
    kept: Sequence[ArticleVersion],
    added: Sequence[GivenArticle],
    report: LoadReport,
) -> None:
    staying = {version.key for version in kept}
    articles = [*added, *(given for given in stored if given.version.key in staying)]
    days = np.array([given.version.published for given in articles], np.int64)
    flags = crawl_dated(days, [given.article.source for given in articles])
    batches = Counter((g.article.source, g.article.published) for g in compress(articles, flags))
    fresh = {(given.article.source, given.article.published) for given in added}
    for source, day in sorted(fresh.intersection(batches), key=str):
        report.warn(
            f"{batches[source, day]:,} articles from {source or 'no named outlet'} are dated "
            f"{day}, far more than usual, and other outlets show no such rise. That may be when "
            "they were crawled, so they do not count towards that day."
        )


def warn_unless_english(incoming: Sequence[GivenArticle], report: LoadReport) -> None:
    from tlgraph.loader.analysis.language import is_english

    spaced = incoming[:: max(1, len(incoming) // _LANGUAGE_SAMPLE)]
    texts = [text for item in spaced if (text := item.article.text or item.article.title)]
    if texts and not is_english(texts):
        report.warn(
            f"The text of '{report.story}' does not look like English. Dates inside the text are "
            "read in English only, so its days will be ranked mostly by how much was published."
        )
