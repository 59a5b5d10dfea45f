"""The quotations in typed words that the cited articles lack."""

import re
from collections.abc import Iterator

from tlgraph.graph.checking.support.typed import Missing, Typed
from tlgraph.text.plain_words import spaced

_QUOTATION = re.compile(
    r"(?:[\"„“]|``)([^\"„“”`]{1,2000}?)(?:[\"”“]|'')|«([^«»]{1,2000})»|(?<!\S)»([^«»]{1,2000})«"
    r"|(?<![\w'`.,!?])['‘`]((?:[^'‘’`]|(?<=\w)['’](?=\w)){1,1000})['’](?!\w)"
)
_LEFT_OUT = re.compile(r"\. ?\. ?\.|…|(?:\b\w{1,30})?\[[^\[\]]*\]\w*")
_HE_SAID = re.compile(r"[,.!?] ?[\"”»’'][^\"“”«»]{3,120}?\s[\"“«‘'`]")


def missing_quotations(typed: Typed) -> Iterator[Missing]:
    if typed.is_translated or not (quotations := [*_QUOTATION.finditer(typed.text)]):
        return
    # Each article, also without the "he said" between two halves of a quotation.
    joined = (spaced(_HE_SAID.sub(" ", one.text)) for one in typed.articles)
    quotable = [*(one.plain for one in typed.articles), *joined]
    for found in quotations:
        quoted = found[found.lastindex or 0].strip()
        parts = [part for part in map(spaced, _LEFT_OUT.split(quoted)) if part.strip()]
        if not any(_holds_in_order(text, parts) for text in quotable):
            yield Missing("quotation", quoted)


def _holds_in_order(text: str, parts: list[str]) -> bool:
    start = 0
    for part in parts:
        if (start := text.find(part, start)) < 0:
            return False
        start += len(part) - 1
    return True
