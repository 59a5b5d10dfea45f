"""Analyse one article alone: its sentences, their traits and the days they name."""

from collections.abc import Sequence
from datetime import date

from tlgraph.graph.model.story import (
    LEAD_SENTENCES,
    AnalysedArticle,
    GivenArticle,
    Mention,
    Wording,
)
from tlgraph.graph.text.english.traits import Trait, traits_of
from tlgraph.loader.analysis.dates.references import find_references
from tlgraph.loader.analysis.headlines.informing import informing_probabilities
from tlgraph.loader.analysis.headlines.trimming import trim_headline
from tlgraph.loader.analysis.sentences.detokenize import is_tokenized
from tlgraph.loader.analysis.sentences.glued_lines import may_be_glued
from tlgraph.loader.analysis.sentences.splitting import split_sentences, tidy


def analyse(batch: Sequence[GivenArticle]) -> list[tuple[AnalysedArticle, float]]:
    """Each article's analysis, and the probability that its headline reports an event."""
    analysed = [_analysed(item) for item in batch]
    titled = [article for article in analysed if article.headline]
    probabilities = informing_probabilities([article.headline or "" for article in titled])
    informing = {a.version.key: p for a, p in zip(titled, probabilities.tolist(), strict=True)}
    return [(article, informing.get(article.version.key, 0.0)) for article in analysed]


def named_days(text: str, published: date) -> dict[int, Wording]:
    """Each day that a sentence or caption names, with its plainest wording."""
    return {mention.day: mention.wording for mention in _mentions(0, text, published)}


def _mentions(position: int, text: str, published: date) -> list[Mention]:
    """One for each day, with its plainest wording. Its year is open unless other words fix it."""
    references = find_references(text, published)
    if not references:
        return []
    certain = {one.day for one in references if not one.open_year}
    plainest_last = sorted(references, key=lambda found: -found.kind)
    wordings = {day: kind for day, kind, _ in plainest_last}
    return [
        Mention(position, day.toordinal(), kind, day not in certain)
        for day, kind in wordings.items()
    ]


def _analysed(item: GivenArticle) -> AnalysedArticle:
    article = item.article
    sentences = split_sentences(article.text or "")
    mentions = [
        mention
        for position, sentence in enumerate(sentences)
        for mention in _mentions(position, sentence, article.published)
    ]
    traits = [traits_of(sentence) for sentence in sentences]
    if article.text and is_tokenized(article.text):
        for position, sentence in enumerate(sentences[:LEAD_SENTENCES]):
            traits[position] |= Trait.RUN_ON.value * may_be_glued(sentence)
    return AnalysedArticle(
        item.version,
        article.source,
        trim_headline(tidy(article.title or ""), article.source) or None,
        sentences,
        traits,
        mentions,
        item.pictures,
    )
