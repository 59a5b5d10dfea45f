"""Find the numbers, names, dates and quotations in typed words that the cited articles lack."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from types import MappingProxyType

from tlgraph.graph.checking.support.figures import missing_dates, missing_numbers
from tlgraph.graph.checking.support.names import missing_names
from tlgraph.graph.checking.support.quotations import missing_quotations
from tlgraph.graph.checking.support.typed import Article, Cited, Missing, Typed
from tlgraph.text.language import Language
from tlgraph.text.languages import language_of
from tlgraph.text.plain_words import likeliest_language, spaced

__all__ = ["Cited", "unsupported"]

_article = lru_cache(64)(Article)


def unsupported(
    words: str,
    day: date,
    cited: Sequence[Cited],
    language: Language,
    known: Mapping[str, Sequence[str]] = MappingProxyType({}),
) -> list[Missing]:
    """What the words typed for `day` hold and no cited article does.

    `known` has the people and organisations that those articles name, with their aliases.

    >>> report = Cited("Ms Lind said twelve boats sank.", date(2024, 3, 4), None)
    >>> unsupported("Ms Lund: 12 boats sank", report.published, [report], language_of("en"))
    [Missing(kind='name', words='Lund')]
    """
    articles = [_article(one, language.code) for one in cited]
    own = language_of(likeliest_language(spaced(words), language.code))
    names = [name for main, aliases in known.items() for name in (main, *aliases)]
    typed = Typed(words, day, articles, own, names)
    # Dates come first, as they take their words away from the numbers and the names.
    checks = (missing_dates, missing_numbers, missing_names, missing_quotations)
    return [*dict.fromkeys(found for check in checks for found in check(typed))]
