"""Fit glued_lines.json, which finds where a headline is glued to the next sentence.

    python scripts/fit_glued_lines.py DATA_FOLDER

It needs no labels. Two sentences joined without the full stop make a join, and every other
capital inside a sentence is not one. DATA_FOLDER holds entities/ and timeline17/.
"""

import argparse
import gzip
import json
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from tlgraph.loader.analysis.sentences.detokenize import detokenize
from tlgraph.loader.analysis.sentences.glued_lines import join_features, possible_joins

WEIGHTS = Path(__file__).parents[1] / "loader/analysis/sentences/glued_lines.json"
# An article's first lines hold real joins, which would be learnt as the opposite.
OPENING_LINES = 3
LINES = 15


def texts(data: Path) -> Iterator[str]:
    for path in sorted(data.glob("entities/*/articles.jsonl.gz")):
        with gzip.open(path) as lines:
            yield from (json.loads(line)["text"] for line in lines)
    for path in sorted(data.glob("timeline17/*/*/InputDocs/*/*.txt")):
        yield path.read_text("utf-8")


def examples(text: str) -> Iterator[tuple[tuple[str, ...], bool]]:
    lines = detokenize(text).splitlines()[OPENING_LINES : OPENING_LINES + LINES]
    sentences = [line[:-1].split() for line in lines if line.endswith(".") and line.count(" ") > 6]
    for above, below in pairwise(sentences):
        words = above + below[:2]
        for at in possible_joins(words):
            yield tuple(join_features(words, at)), at == len(above)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights that find glued headlines.")
    parser.add_argument("data", type=Path, help="the folder that holds entities/ and timeline17/")
    rows = [
        row for text in dict.fromkeys(texts(parser.parse_args().data)) for row in examples(text)
    ]
    features, is_join = zip(*rows, strict=True)
    vectorizer = CountVectorizer(analyzer=list, min_df=5)
    model = LogisticRegression(
        l1_ratio=1, C=0.5, solver="liblinear", fit_intercept=False, tol=1e-3, random_state=0
    ).fit(vectorizer.fit_transform(features), is_join)
    fitted = zip(vectorizer.get_feature_names_out(), model.coef_[0], strict=True)
    weights = {name: round(weight, 1) for name, weight in fitted if abs(weight) >= 0.25}
    WEIGHTS.write_text(json.dumps(weights, ensure_ascii=False) + "\n", "utf-8")
    print(f"{len(weights):,} weights from {len(rows):,} places, {sum(is_join):,} of them joins")


if __name__ == "__main__":
    main()
