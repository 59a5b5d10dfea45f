"""An evaluation as tables: a row a topic, then the average and its interval."""

from collections.abc import Mapping, Sequence

from tlgraph.evaluation.results import Evaluation
from tlgraph.output.rows import print_rows

_DEPTHS = (5, 10, 15, 20)
_TABLES = {
    "Alignment ROUGE, dates and pictures": {
        "ar1": "AR-1",
        "ar2": "AR-2",
        "date_f1": "Date-F1",
        "visual_rouge1": "visual R-1",
        "picture_fit": "A(s,m)",
    },
    "ROUGE of the whole text, and day by day": {
        f"{prefix}rouge{n}": f"{prefix.replace('_', ' ')}R-{n.upper()}"
        for prefix in ("", "daily_")
        for n in "12w"
    },
    "Relaxed MAP: days in any reference": {f"relaxed_map{k}": f"@{k}" for k in _DEPTHS},
    "Strict MAP: days in two or more references": {f"strict_map{k}": f"@{k}" for k in _DEPTHS},
}


def print_evaluation(evaluation: Evaluation) -> None:
    rows: list[tuple[str, Mapping[str, float]]] = [(t.topic, t.scores) for t in evaluation.topics]
    rows.append(("average", evaluation.average))
    for end, label in enumerate(("95% from", "95% to") if len(evaluation.tasks) > 1 else ()):
        rows.append((label, {name: ends[end] for name, ends in evaluation.intervals.items()}))
    for title, columns in _TABLES.items():
        if present := {name: text for name, text in columns.items() if name in evaluation.average}:
            print(title)
            _print_table(rows, present)
            print()
    if held_out := sum(topic.held_out for topic in evaluation.topics):
        print(f"{held_out} are training topics, each scored by weights fitted without it.")


def _print_table(
    rows: Sequence[tuple[str, Mapping[str, float]]], columns: Mapping[str, str]
) -> None:
    print_rows(
        [
            {"topic": label}
            | {
                title: f"{scores[name]:.3f}" if name in scores else ""
                for name, title in columns.items()
            }
            for label, scores in rows
            if columns.keys() & scores.keys()
        ]
    )
