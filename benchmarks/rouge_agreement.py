"""Compare tlgraph's ROUGE with tilse's, which runs the ROUGE-1.5.5 Perl script.

    pip install nltk && pip install --no-deps tilse     # also needs Perl's XML::Parser
    python benchmarks/rouge_agreement.py TIMELINE17

In each topic with two or more reference timelines, the second is scored against the first, once
as it is and once with its days moved and its punctuation rejoined, as a system's would be.
"""

import argparse
import random
import re
import sys
import time
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from tilse.data.timelines import GroundTruth, Timeline
from tilse.evaluation.rouge import TimelineRougeEvaluator

from tlgraph.evaluation.metrics import Days, Score, alignment_rouge
from tlgraph.evaluation.references import find_references

TOLERANCE = 0.002


def perturbed(days: Days) -> Days:
    shifts = random.Random(0)
    return {
        day + timedelta(shifts.randint(-2, 2)): [re.sub(r" (?=[,.']|n't)", "", s) for s in text]
        for day, text in days.items()
    }


def pairs(dataset: Path) -> Iterator[tuple[str, Days, Days]]:
    for topic in sorted(dataset.iterdir()):
        references = find_references(topic, dataset)
        if len(references) >= 2:
            yield topic.name, references[1].days, references[0].days
            yield f"{topic.name}, perturbed", perturbed(references[1].days), references[0].days


def tilse_rouge(system: Days, reference: Days) -> list[Score]:
    measures = ["rouge_1", "rouge_2"]
    scores = TimelineRougeEvaluator(measures).evaluate_align_date_content_costs_many_to_one(
        Timeline(system), GroundTruth([Timeline(reference)])
    )
    return [Score(scores[name]["precision"], scores[name]["recall"]) for name in measures]


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare alignment ROUGE with tilse's.")
    parser.add_argument("dataset", type=Path)
    worst = 0.0
    print("| Pair | AR-1 | tilse | AR-2 | tilse | Seconds | tilse |\n" + "|---" * 7 + "|")
    for name, system, reference in pairs(parser.parse_args().dataset):
        start = time.perf_counter()
        ours = alignment_rouge(system, reference)
        middle = time.perf_counter()
        theirs = tilse_rouge(system, reference)
        seconds = f"{middle - start:.3f} | {time.perf_counter() - middle:.1f}"
        both = list(zip(ours, theirs, strict=True))
        cells = " | ".join(f"{a.f1:.5f} | {b.f1:.5f}" for a, b in both)
        print(f"| {name} | {cells} | {seconds} |", flush=True)
        for a, b in both:
            worst = max(worst, abs(a.precision - b.precision), abs(a.recall - b.recall))
    print(f"\nLargest difference in precision or recall: {worst:.6f}")
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
