"""Score the names of several words, by article, on the articles that the model was not fitted to.

python benchmarks/names.py DATA
"""

import argparse
import gzip
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tlgraph.graph.statistics.people import identify
from tlgraph.loader.analysis.sentences.splitting import split_sentences
from tlgraph.text.languages import language_of
from tlgraph.text.names import NameKind, read_names

ENGLISH = language_of("en")
_CLOSES = re.compile(r"[.,;:!?)\]”’%/-]|['’]s$|n't$|'$")


class Annotated(NamedTuple):
    text: str
    tags: dict[tuple[int, int], str]
    """By each name's start and end."""


def annotated(data: Path, held_out: bool) -> Iterator[Annotated]:
    """Every fifth article is held out."""
    with gzip.open(data / "names/articles.jsonl.gz") as lines:
        for number, article in enumerate(map(json.loads, lines)):
            if (number % 5 == 0) == held_out:
                yield _as_printed(article["tokens"], article["tags"])


def _as_printed(tokens: Sequence[str], tags: Sequence[str]) -> Annotated:
    text, spans, is_open = "", [], False
    for token, tag in zip(tokens, tags, strict=True):
        is_open ^= token == '"'
        is_glued = (
            _CLOSES.match(token)
            or (token == '"' and not is_open)
            or text.endswith(
                ("(", "[", "“", "‘", "-", "/", "\n", '"' if is_open and token != '"' else "(")
            )
            or (token == "s" and text.endswith(("’", "'")))
            or (len(token) == 1 and re.search(r"\b[A-Z]\.$", text[-3:]))
        )
        text += "" if is_glued or not token else " "
        if tag[:2] == "B-" or (tag[:2] == "I-" and not (spans and spans[-1][1] >= len(text) - 1)):
            spans.append([len(text), 0, tag[2:]])
        text += token or "\n"
        if tag[:2] in ("B-", "I-"):
            spans[-1][1] = len(text)
    return Annotated(text, {(start, end): tag for start, end, tag in spans})


def several_words(text: str, spans: Sequence[tuple[int, int]]) -> set[str]:
    """The annotators differ on a leading "the" and a closing full stop."""
    forms = (re.sub(r"^[Tt]he |\.$", "", text[start:end]) for start, end in spans)
    return {form for form in forms if " " in form}


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the names of several words.")
    parser.add_argument("data", type=Path, help="the folder that holds the corpora")
    articles = list(annotated(parser.parse_args().data, held_out=True))
    # As a load would store them, with all the articles as one story.
    read = [read_names(None, split_sentences(one.text, ENGLISH), ENGLISH) for one in articles]
    cast = identify(read, {})
    for kind in NameKind:
        right = given = wanted = 0
        for number, (text, tags) in enumerate(articles):
            named = (cast.named[row[2]] for row in cast.names[cast.names[:, 0] == number])
            forms = {form for one in named if one.kind is kind for form in (one.name, *one.aliases)}
            ours = {form for form in forms if " " in form and form in text}
            theirs = several_words(text, [span for span, tag in tags.items() if tag == kind])
            right, given, wanted = (
                right + len(ours & theirs),
                given + len(ours),
                wanted + len(theirs),
            )
        scores = f"precision {right / given:.3f}, recall {right / wanted:.3f}"
        print(f"{kind}: F1 {2 * right / (given + wanted):.3f}, {scores}, of {wanted} names")


if __name__ == "__main__":
    main()
