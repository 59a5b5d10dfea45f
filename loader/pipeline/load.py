"""Add the readings of some sources to a story, or start it afresh with them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import compress

import numpy as np

from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.groups import mixed_archive
from tlgraph.graph.model.holdings import Holdings, with_load
from tlgraph.graph.model.problems import Problem, Remedy
from tlgraph.graph.model.sources import UNNAMED
from tlgraph.graph.model.story import ArticleVersion, GivenArticle
from tlgraph.graph.model.story_state import Rulings, StoryState
from tlgraph.graph.statistics.crawl_dates import crawl_dated
from tlgraph.loader.job import LoadJob
from tlgraph.loader.merging.merge import Base, merge
from tlgraph.loader.merging.offers import Offer
from tlgraph.loader.pipeline.commit import Committed, Stored, commit, read_stored
from tlgraph.loader.pipeline.intake import Intake
from tlgraph.loader.report import LoadReport
from tlgraph.loader.timelines_file import TimelinesFile
from tlgraph.text.languages import language_name

_NOTABLE_SHARE = 0.1


@dataclass(frozen=True, kw_only=True)
class Load:
    label: str
    """What an undo calls it."""
    offers: Sequence[Offer]
    keywords: Sequence[str] = ()
    exports: Sequence[TimelinesFile] = ()
    afresh: bool = False
    identities: Mapping[str, str] = field(default_factory=dict)
    """By `export_mark`, those that the articles had in the story that they come from."""
    rulings: Sequence[Rulings] = ()
    """That story's, which give way to this one's own."""


def base_of(stored: Stored, afresh: bool = False) -> Base:
    if afresh:
        return Base(Holdings(), (), stored.read_texts, ())
    return Base(stored.held, stored.outlines, stored.read_texts, stored.versions)


def apply_load(job: LoadJob, stored: Stored, load: Load, report: LoadReport) -> Committed:
    base = base_of(stored, load.afresh)
    for offer in load.offers:
        if not offer.articles and offer.changes_answers_of(base.held.sources.get(offer.source.id)):
            raise nothing_to_load(report)
    sample = _is_sample(load.offers, base.held, report.story)
    exported = {mark: id_ for file in load.exports for mark, id_ in file.identities.items()}
    exported |= load.identities
    after, offered = merge(base, load.offers, exported, report)
    if not after.articles:
        raise nothing_to_load(report)
    after = replace(after, sample=sample, keywords=after.keywords.union(load.keywords))
    for file in load.exports:
        after = _with_history(after, file)
    steps = with_load(stored.steps, after, stored.held, load.label)
    rulings = reduce(
        Rulings.over, [*(x.rulings for x in load.exports), *load.rulings], stored.rulings
    )
    done = commit(job, stored, after, steps, offered=offered, afresh=load.afresh, rulings=rulings)
    _warn_of_crawl_dates(base.outlines, list(done.held.articles.values()), done.added, report)
    _warn_of_off_topic(done, report)
    if done.state.is_mixed and not (stored.state and stored.state.is_mixed):
        report.warn(*mixed_archive(report.story))
    if done.state != stored.state:
        _warn_of_languages(done.state, report)
    report.totals = done.state.totals
    return done


def load_articles(
    job: LoadJob,
    articles: Iterable[Article],
    keywords: Sequence[str],
    afresh: bool,
    report: LoadReport,
) -> None:
    """Load articles that come from no source that could be read again."""
    offer = Offer(UNNAMED, Intake(job, report).take(articles))
    load = Load(label="Load", offers=[offer], keywords=keywords, afresh=afresh)
    apply_load(job, read_stored(job.story), load, report)


def nothing_to_load(report: LoadReport) -> InputError:
    reasons = ", ".join(f"{count} {reason}" for reason, count in report.skipped_by_reason.items())
    skipped = f" (skipped: {reasons}; the first is {report.skipped[0].origin})" if reasons else ""
    first = report.warnings[0] if report.warnings else Problem("")
    cause = f"Found no article to load for '{report.story}'{skipped}. {first.cause}"
    return InputError(cause.rstrip(), *first.remedies)


def _with_history(held: Holdings, export: TimelinesFile) -> Holdings:
    """The holdings with an export's deletions and corrections. No article goes for them."""
    contents = {version.content for version in held.articles.values()}
    deleted = {one.content: one for one in export.deleted if one.content not in contents}
    superseded = {**export.superseded, **held.superseded}
    return replace(held, deleted={**held.deleted, **deleted}, superseded=superseded)


def _is_sample(offers: Sequence[Offer], held: Holdings, story: str) -> bool:
    kinds = {given.article.sample for offer in offers for given in offer.articles}
    if len(kinds) > 1:
        raise InputError("Those files mix sample articles with real news. Load them apart.")
    if not held.articles:
        return any(kinds)
    if kinds - {held.sample}:
        holds = "model-written samples" if held.sample else "real news"
        raise InputError(
            f"The story '{story}' holds {holds}, and sample and real articles never mix.",
            Remedy("Choose another {}.", "story"),
            Remedy("Add {} to start this one afresh.", "replace", True),
        )
    return held.sample


def _warn_of_crawl_dates(
    stored: Sequence[GivenArticle],
    kept: Sequence[ArticleVersion],
    added: Sequence[GivenArticle],
    report: LoadReport,
) -> None:
    staying = {version.key for version in kept}
    articles = [*added, *(given for given in stored if given.version.key in staying)]
    days = np.array([given.version.published for given in articles], np.int64)
    flags = crawl_dated(days, [given.article.outlet for given in articles])
    batches = Counter((g.article.outlet, g.article.published) for g in compress(articles, flags))
    fresh = {(given.article.outlet, given.article.published) for given in added}
    for source, day in sorted(fresh.intersection(batches), key=str):
        report.warn(
            f"{batches[source, day]:,} articles from {source or 'no named outlet'} are dated "
            f"{day}, far more than usual, and other outlets show no such rise. That may be when "
            "they were crawled, so they do not count towards that day."
        )


def _warn_of_off_topic(done: Committed, report: LoadReport) -> None:
    aside = set() if done.state.is_mixed else {*done.state.off_topic}
    if count := sum(given.version.key in aside for given in done.added):
        report.warn(
            f"Set aside as off topic: {count:,} of the {len(done.added):,} articles read into "
            f"'{report.story}'. Drafts pass over them, and searches still find them.",
            Remedy("{} lists them, and takes them back.", verb="off_topic"),
        )


def _warn_of_languages(state: StoryState, report: LoadReport) -> None:
    """Warn once if the commonest language, or a notable share of the story, has no date rules."""
    from tlgraph.text.languages import language_of

    counts = zip(state.languages, state.language_articles, strict=True)
    lacking = {code: count for code, count in counts if not language_of(code).reads_dates}
    count = sum(lacking.values())
    if state.languages[0] in lacking or count >= _NOTABLE_SHARE * state.articles:
        report.warn(
            f"tlgraph cannot read the dates in {', '.join(map(language_name, lacking))} text "
            f"({count:,} of the {state.articles:,} articles of '{report.story}'). Those count "
            "only by their days of publication and the words that they share.",
            Remedy("If the language is wrong, load them again with {}.", "language"),
        )
