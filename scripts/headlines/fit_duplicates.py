"""Fit loader/analysis/headlines/duplicates.json on model-labelled pairs of headlines.

    python scripts/headlines/fit_duplicates.py DATA_FOLDER

DATA_FOLDER holds entities/, hongkong/ and inputs/mediacloud.csv.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report, roc_auc_score
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from corpus import MODELS, Headline, read_headlines, read_labels
from tlgraph.loader.analysis.headlines.duplicates import FEATURES, Floats, candidate_pairs


def labelled_pairs(headlines: list[Headline]) -> Iterator[tuple[Floats, bool, str]]:
    labels = read_labels("duplicate_pairs.txt")
    for story in sorted({headline.story for headline in headlines}):
        own = [headline for headline in headlines if headline.story == story]
        days = np.array([headline.day.toordinal() for headline in own])
        for batch in candidate_pairs([headline.text for headline in own], days):
            for first, second, features in zip(*batch, strict=True):
                if (key := f"{own[first].key}+{own[second].key}") in labels:
                    yield features, labels[key], story


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the duplicate-headline model.")
    parser.add_argument("data", type=Path, help="the folder that holds the corpora")
    pairs = labelled_pairs(read_headlines(parser.parse_args().data))
    features, same, stories = map(np.array, zip(*pairs, strict=True))
    model = LogisticRegression(C=30)
    held_out = cross_val_predict(
        model, features, same, groups=stories, cv=LeaveOneGroupOut(), method="predict_proba"
    )[:, 1]
    print(f"{len(same)} pairs, leaving one story out: AUC {roc_auc_score(same, held_out):.3f}")
    print(classification_report(same, held_out >= 0.5, target_names=["other", "same"], digits=3))
    model.fit(features, same)
    weights = dict(zip(FEATURES, model.coef_[0].round(3), strict=True))
    saved = {"bias": round(model.intercept_[0], 3), "weights": weights}
    (MODELS / "duplicates.json").write_text(json.dumps(saved, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
