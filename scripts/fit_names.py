"""Fit text/names/model.json. benchmarks/names.py scores it on the articles that are left out.

    python scripts/fit_names.py DATA

The weights come from DATA/names. A first model then reads DATA/current-events, which has no
labels, and what it makes of each word there becomes a feature of the next.
"""

import argparse
import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from babel import Locale
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline

from tlgraph.text.names.article import forms_in
from tlgraph.text.names.model import Model, form_features
from tlgraph.text.names.runs import Reader
from tlgraph.text.names.words import PARTICLES, WORDS

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "benchmarks"))
from names import ENGLISH, Annotated, annotated  # noqa: E402

CLASSES = {
    "Person": "person",
    "Organization": "organization",
    "Location": "place",
    "NORP": "nation",
}
ROUNDS = 2


def features(form: str, found: list, reader: Reader, power: float = 0.75) -> dict[str, float]:
    row = Counter(form_features(form, reader.words, reader.model.classes))
    size = "several" if " " in form else "one"
    for _, (*_, before, after) in found:
        row[f"{size} before={before}"] += len(found) ** -power
        row[f"{size} after={after}"] += len(found) ** -power
    return row


def fit(articles: list[Annotated], reader: Reader, wanted: dict[str, str]) -> Pipeline:
    rows, labels = [], []
    for text, tags in articles:
        # Annotators differ on a leading "the", so a name is known by where it ends.
        tags = tags | {
            (s + 4, e): tag for (s, e), tag in tags.items() if text[s : s + 4].lower() == "the "
        }
        for form, found in forms_in([text], reader).items():
            given = Counter(wanted.get(tags.get(mention[:2]), "other") for _, mention in found)
            rows.append(features(form, found, reader))
            labels.append(given.most_common(1)[0][0])
    regression = LogisticRegression(C=1.5, max_iter=300, tol=1e-3 / 3)
    return make_pipeline(DictVectorizer(), regression).fit(rows, labels)


def common_words(texts: list[str]) -> dict[str, str]:
    """The words that news mostly writes in lower case."""
    counts = Counter(word for text in texts for word in re.findall(r"(?<=[a-z,] )[^\W\d]+\b", text))
    return {
        word: "opener" if counts[word.title()] < 0.03 * count else "common"
        for word, count in counts.items()
        if word.islower()
        and count >= 3
        and count > 0.15 * counts[word.title()]
        and word not in PARTICLES
    }


def countries() -> dict[str, str]:
    locales = [Locale.parse(code) for code in WORDS]
    codes = [code for code in locales[0].territories if code not in ("EU", "UN", "EZ")]
    return {
        locale.territories.get(code, "").lower(): "place" for locale in locales for code in codes
    }


def learn_classes(
    events: list[str], model: Pipeline, reader: Reader, common: dict[str, str]
) -> dict[str, str]:
    places = forms_in(events, reader)
    rows = [
        features(form, found[:: len(found) // 30 + 1], reader) for form, found in places.items()
    ]
    votes = defaultdict(Counter)
    for (form, found), chances in zip(places.items(), model.predict_proba(rows), strict=True):
        kind, parts = model.classes_[chances.argmax()], form.lower().split()
        if chances.max() < 0.5:
            continue
        if kind == "person" and len(parts) > 1:
            votes[parts[0]]["given"] += 1 + len(found) ** 0.5
            votes[parts[-1]]["family"] += 1 + len(found) ** 0.5
        elif len(found) >= 3 and kind != "other":
            votes[form.lower()]["family" if kind == "person" else kind] += 2 * len(found) ** 0.5
    classes = dict(common)
    for form, given in votes.items():
        kind, count = given.most_common(1)[0]
        is_name = form not in common or (
            kind == "given" and count > 15 and common[form] == "common"
        )
        if (
            is_name
            and count >= (2 if kind == "given" else 3.4)
            and len(form) > 1
            and form not in PARTICLES
        ):
            classes[form] = kind
    return classes | countries()


def save(model: Pipeline, classes: dict[str, str]) -> None:
    regression = model[1]
    rows = dict(zip(regression.classes_, regression.coef_, strict=True))
    bias = dict(zip(regression.classes_, regression.intercept_, strict=True))
    weights = {}
    for at, name in enumerate(model[0].get_feature_names_out()):
        # Every form has one length, whose weight can therefore carry the intercept.
        odds = {
            kind: row[at] + bias[kind] * name.startswith("words=") for kind, row in rows.items()
        }
        pair = [round(odds[kind] - odds["other"], 2) for kind in ("person", "organization")]
        if max(map(abs, pair)) >= (0.5 if name.startswith("form=") else 0.2) or name.startswith(
            "words="
        ):
            weights[name] = pair
    forms = defaultdict(list)
    for form, kind in sorted(classes.items()):
        forms[kind].append(form)
    saved = {"weights": weights, "classes": {kind: "|".join(each) for kind, each in forms.items()}}
    text = json.dumps(saved, ensure_ascii=False, separators=(",", ":"))
    (ROOT / "text/names/model.json").write_text(text + "\n", "utf-8")
    print(len(weights), "weights;", {kind: len(each) for kind, each in forms.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the model of names.")
    parser.add_argument("data", type=Path, help="the folder that holds the corpora")
    data = parser.parse_args().data
    articles = list(annotated(data, held_out=False))
    files = sorted((data / "current-events").glob("*.jsonl.gz"))
    events = [
        json.loads(line)["text"]
        for file in files
        for line in gzip.decompress(file.read_bytes()).splitlines()
    ]
    common = common_words([*events, *(article.text for article in articles)])
    classes = common | countries()
    for _ in range(ROUNDS):
        reader = Reader(ENGLISH, Model({}, classes))
        classes = learn_classes(events, fit(articles, reader, CLASSES), reader, common)
    named = {"Person": "person", "Organization": "organization"}
    save(fit(articles, Reader(ENGLISH, Model({}, classes)), named), classes)


if __name__ == "__main__":
    main()
