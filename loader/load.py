"""Changing a story: adding articles to it, starting it afresh, or taking articles out."""

from collections.abc import Collection, Iterable, Sequence

from tlgraph.graph.articles import Article
from tlgraph.graph.errors import InputError
from tlgraph.graph.store.contents import read_listings
from tlgraph.graph.store.store import read_state
from tlgraph.graph.store.sweep import sweep
from tlgraph.graph.story import ARTICLE_ID_LENGTH
from tlgraph.graph.summary import StoryState
from tlgraph.loader.identity import Incoming, reconcile
from tlgraph.loader.intake import take_in
from tlgraph.loader.job import Change, LoadJob
from tlgraph.loader.report import LoadReport

_LANGUAGE_SAMPLE = 300


def load_articles(
    job: LoadJob,
    articles: Iterable[Article],
    keywords: Sequence[str],
    afresh: bool,
    report: LoadReport,
) -> None:
    state = read_state(job.story)
    epoch = state.epoch + afresh if state else 0
    base = None if afresh else state
    incoming = list(take_in(job, articles, epoch, report))
    if not incoming and not (base and report.skipped):
        raise _nothing_to_load(report)
    sample = _is_sample(incoming, base, report.story)
    _warn_unless_english(incoming, report)

    stored = read_listings(job.story) if base else []
    kept, added = reconcile(stored, incoming, report)
    keywords = list(keywords or (base.keywords if base else ()))
    if base and not added and len(kept) == len(stored) and keywords == base.keywords:
        job.writer.finish()
        sweep(job.story)
        report.totals = base.totals
    else:
        report.totals = _apply(job, Change(kept, added, keywords, sample, epoch, afresh)).totals


def remove_articles(job: LoadJob, state: StoryState, article_keys: Collection[int]) -> None:
    listings = read_listings(job.story)
    kept = [listing for listing in listings if listing.key not in article_keys]
    if not kept:
        raise InputError("That would leave the story empty. Delete the whole story instead.")
    gone = {old.identity[:ARTICLE_ID_LENGTH] for old in listings if old.key in article_keys}
    _apply(job, Change(kept, (), state.keywords, state.sample, state.epoch, withdrawn=gone))


def _apply(job: LoadJob, change: Change) -> StoryState:
    # A load that changes nothing never pays for importing the analysis.
    from tlgraph.loader.edition import write_edition

    return write_edition(job, change)


def _nothing_to_load(report: LoadReport) -> InputError:
    reasons = ", ".join(f"{count} {reason}" for reason, count in report.skipped_by_reason.items())
    skipped = f" (skipped: {reasons}; the first is {report.skipped[0].origin})" if reasons else ""
    return InputError(f"Found no article to load for '{report.story}'{skipped}.")


def _is_sample(incoming: Sequence[Incoming], state: StoryState | None, story: str) -> bool:
    kinds = {item.article.sample for item in incoming}
    if len(kinds) > 1:
        raise InputError("Those files mix sample articles with real news. Load them apart.")
    if state is None:
        return kinds.pop()
    if kinds - {state.sample}:
        holds = "model-written samples" if state.sample else "real news"
        raise InputError(
            f"The story '{story}' holds {holds}, and sample and real articles never mix. "
            "Add --replace to start it afresh, or choose another name with --story."
        )
    return state.sample


def _warn_unless_english(incoming: Sequence[Incoming], report: LoadReport) -> None:
    from tlgraph.loader.text.language import is_english

    spaced = incoming[:: max(1, len(incoming) // _LANGUAGE_SAMPLE)]
    texts = [text for item in spaced if (text := item.article.text or item.article.title)]
    if texts and not is_english(texts):
        report.warn(
            f"The text of '{report.story}' does not look like English. Dates inside the text are "
            "read in English only, so its days will be ranked mostly by how much was published."
        )
