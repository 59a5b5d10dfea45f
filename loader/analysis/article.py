"""Analyse one article alone: its sentences, their traits and the days they name."""

import re
from collections.abc import Sequence
from datetime import date

from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.story import (
    LEAD_SENTENCES,
    AnalysedArticle,
    GivenArticle,
    Mention,
    Wording,
)
from tlgraph.graph.text.english.traits import Trait, traits_of
from tlgraph.graph.text.terms import words
from tlgraph.loader.analysis.dates.references import find_references
from tlgraph.loader.analysis.headlines.informing import informing_probabilities
from tlgraph.loader.analysis.sentences.detokenize import is_tokenized, is_treebank
from tlgraph.loader.analysis.sentences.glued_lines import may_be_glued
from tlgraph.loader.analysis.sentences.splitting import split_sentences, tidy

_SUFFIX = re.compile(r"(?<=.{20}) (?P<mark>[|–—-]) (?P<name>[^|]{2,40})$")


def analyse(batch: Sequence[GivenArticle]) -> list[tuple[AnalysedArticle, float]]:
    """Each article's analysis, and the probability that its headline reports an event."""
    analysed = [_analysed(item) for item in batch]
    titled = [article for article in analysed if article.headline]
    probabilities = informing_probabilities([article.headline or "" for article in titled])
    informing = {a.version.key: p for a, p in zip(titled, probabilities.tolist(), strict=True)}
    return [(article, informing.get(article.version.key, 0.0)) for article in analysed]


def named_days(text: str, published: date) -> dict[int, Wording]:
    """Each day that a sentence or caption names, with its plainest wording."""
    plainest_last = sorted(find_references(text, published), key=lambda found: -found.kind)
    return {day.toordinal(): kind for day, kind in plainest_last}


def _headline(article: Article) -> str | None:
    """Without the site's name. After a dash, anything else may be who made the claim."""
    title = tidy(article.title or "")
    if suffix := _SUFFIX.search(title):
        site = "".join(words(article.source or ""))
        name = "".join(words(suffix["name"])).removeprefix("the")
        if suffix["mark"] == "|" or (len(name) > 2 and name in site):
            return title[: suffix.start()]
    return title or None


def _analysed(item: GivenArticle) -> AnalysedArticle:
    article = item.article
    sentences = split_sentences(article.text or "")
    mentions = [
        Mention(position, day, wording)
        for position, sentence in enumerate(sentences)
        for day, wording in named_days(sentence, article.published).items()
    ]
    traits = [traits_of(sentence) for sentence in sentences]
    if article.text and is_tokenized(article.text) and is_treebank(article.text):
        for position, sentence in enumerate(sentences[:LEAD_SENTENCES]):
            traits[position] |= Trait.RUN_ON.value * may_be_glued(sentence)
    return AnalysedArticle(
        item.version,
        article.source,
        _headline(article),
        sentences,
        traits,
        mentions,
        item.pictures,
    )
