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

from tlgraph.text.names.article import Places, echoes, forms_in, surnames_in
from tlgraph.text.names.model import DAMPING, Model, form_features
from tlgraph.text.names.runs import Reader
from tlgraph.text.names.words import PARTICLES, WORDS

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "benchmarks"))
from names import ENGLISH, Annotated, annotated  # noqa: E402

NAMED = {"Person": "person", "Organization": "organization"}
CLASSES = NAMED | {
    "Location": "place",
    "NORP": "nation",
}


def feature_rows(places: Places, reader: Reader) -> list[Counter]:
    surnames = surnames_in(places, reader)
    rows = [
        features(form, found[:: len(found) // 100 + 1], reader) for form, found in places.items()
    ]
    for form, row in zip(places, rows, strict=True):
        row.update(echoes(form, places, surnames, reader) if " " in form else ())
    return rows


def features(form: str, found: list, reader: Reader) -> Counter:
    row = Counter(form_features(form, reader.words, reader.model))
    size = "several" if " " in form else "one"
    for _, (*_, before, after) in found:
        row[f"{size} before={before}"] += len(found) ** -DAMPING
        row[f"{size} after={after}"] += len(found) ** -DAMPING
    return row


def fit(articles: list[Annotated], reader: Reader, is_final: bool) -> Pipeline:
    wanted = NAMED if is_final else CLASSES
    rows, labels = [], []
    for text, tags in articles:
        # Annotators differ on a leading "the", so a name is known by where it ends.
        tags = tags | {
            (s + 4, e): tag for (s, e), tag in tags.items() if text[s : s + 4].lower() == "the "
        }
        places = forms_in([text], reader)
        rows += (
            feature_rows(places, reader)
            if is_final
            else [features(*item, reader) for item in places.items()]
        )
        for found in places.values():
            given = Counter(wanted.get(tags.get(mention[:2]), "other") for _, mention in found)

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
) -> Model:
    places = forms_in(events, reader)
    rows = [
        features(form, found[:: len(found) // 100 + 1], reader) for form, found in places.items()
    ]
    guesses = [
        dict(zip(model.classes_.tolist(), row, strict=True)) for row in model.predict_proba(rows)
    ]
    votes, in_people = defaultdict(Counter), Counter()
    for (form, found), chances in zip(places.items(), guesses, strict=True):
        parts = form.lower().split()
        if len(parts) > 1 and chances["person"] > 0.6:
            votes[parts[0]]["given"] += len(found) ** 0.5
            votes[parts[-1]]["family"] += len(found) ** 0.5
            in_people.update(dict.fromkeys(parts, len(found)))
    for (form, found), chances in zip(places.items(), guesses, strict=True):
        # These lines give a person's full name, so a word that mostly stands alone is none.
        if len(found) >= 4 and len(found) > 1.5 * in_people[form.lower()]:
            kinds = chances if " " in form else chances.keys() - {"person"}
            kind = max(sorted(kinds), key=chances.get)
            if kind != "person":
                votes[form.lower()][kind] += len(found)
    uses = Counter()
    for form, found in places.items():
        uses.update(dict.fromkeys(form.lower().split(), len(found)))
    classes = dict(common)
    for form, given in votes.items():
        kind, count = given.most_common(1)[0]
        if kind in ("given", "family") and in_people[form] < 0.3 * uses[form]:
            continue
        is_name = form not in common or (
            kind == "given" and count > 10 and common[form] == "common"
        )
        is_telling = count > (kind != "given") and not (kind == "other" and " " in form)
        if is_name and is_telling and len(form) > 1 and form not in PARTICLES:
            classes[form] = kind
    pairs = [
        (*form.lower().split(), len(found))
        for form, found in places.items()
        if form.count(" ") == 1
    ]
    bearers = Counter(first for first, last, _ in pairs if last not in common)
    usual = {word for word, count in bearers.items() if count >= 5 and classes.get(word) == "given"}
    as_surname = Counter()
    for first, last, count in pairs:
        as_surname[last] += count * (classes.get(first) == "given")
    surnames = {
        word
        for word, count in as_surname.items()
        if classes.get(word) in ("common", "opener") and count >= max(2, 0.2 * uses[word])
    }
    return Model({}, classes | countries(), frozenset(usual), frozenset(surnames))


def save(model: Pipeline, words: Model) -> None:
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
        if max(map(abs, pair)) >= (0.5 if name.startswith("form=") else 0.3) or name.startswith(
            "words="
        ):
            weights[name] = pair
    forms = defaultdict(list)
    for form, kind in sorted(words.classes.items()):
        forms[kind].append(form)
    saved = {"weights": weights, "classes": {kind: "|".join(each) for kind, each in forms.items()}}
    saved["usual_given"] = " ".join(sorted(words.usual_given))
    saved["common_surnames"] = " ".join(sorted(words.common_surnames))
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
    reader = Reader(ENGLISH, Model({}, common | countries()))
    words = learn_classes(events, fit(articles, reader, False), reader, common)
    save(fit(articles, Reader(ENGLISH, words), True), words)


if __name__ == "__main__":
    main()
