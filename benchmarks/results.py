"""Print the tables of docs/results.md.

    python benchmarks/results.py DATA_FOLDER [TABLE ...]

DATA_FOLDER holds the datasets that the page names. Each story is loaded once, as a scratch story,
and ranked through the same code as `tlgraph evaluate`.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from tlgraph import RankOptions
from tlgraph.evaluation import scoring
from tlgraph.evaluation.evaluate import summarise
from tlgraph.evaluation.examples import TaskExample, topic_examples
from tlgraph.evaluation.grading import labelled_days, read_grades
from tlgraph.evaluation.metrics import average_precisions, average_scores, date_score
from tlgraph.evaluation.results import Evaluation
from tlgraph.evaluation.rouge import Score
from tlgraph.evaluation.topics import Topic, TopicLoader, find_topics
from tlgraph.evaluation.training import fit_dates
from tlgraph.graph.drafting.rank import rank_story
from tlgraph.graph.drafting.reader import StoryReader, open_reader
from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.options import DATE_RANKERS, KERNELS
from tlgraph.graph.model.timeline import Entry, Timeline
from tlgraph.graph.ranking.grades import SURE, GradeModel
from tlgraph.graph.ranking.model import Model, load_model
from tlgraph.graph.ranking.summaries.learned import learned
from tlgraph.graph.server.home import default_home
from tlgraph.graph.store.connection import connect
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.store import Store
from tlgraph.loader.report import no_progress
from tlgraph.loader.sources.stories import find_stories
from tlgraph.text.dates.period import Period

DATA = Path(sys.argv[1])
MAIN = ("ar1", "ar2", "date_f1")
TEXT = ("ar1", "ar2", "rouge1", "rouge2", "rougew")
DAY_SCORES = ("date_f1", "strict_map10", "relaxed_map10")
BASELINES = ("random", "centroid", "gbs", "ets", "vts", "learned")
DATASETS = ("timeline17", "entities")
DATES_ONLY = {"summarizer": "random"}

stack = ExitStack()
loading = TopicLoader(Store(connect(default_home())), no_progress)


@cache
def loaded(dataset: str, pages: bool = True) -> list[tuple[Topic, LockedStory]]:
    topics = find_topics(DATA / dataset)
    return [(topic, stack.enter_context(loading.story(topic, pages))) for topic in topics]


def headlined() -> list[tuple[Topic, LockedStory]]:
    return [pair for pair in loaded("entities") if state_of(pair[1]).headlines]


@cache
def unscored(folder: str) -> list[tuple[Topic, LockedStory]]:
    """Stories with no reference timelines."""
    topics = [Topic(source, [], 0) for source in find_stories([DATA / folder], None)]
    return [(topic, stack.enter_context(loading.story(topic, True))) for topic in topics]


def evaluate(
    topics: Iterable[tuple[Topic, LockedStory]], model: Model | None = None, **options: Any
) -> Evaluation:
    model = model or load_model(None)
    scored = [scoring.score_topic(story, t, RankOptions(**options), model) for t, story in topics]
    return summarise(scored, options)


def illustrated(**options: Any) -> Timeline:
    reader = open_reader(unscored("hongkong")[0][1], RankOptions(dates=15, **options), Choices())
    return rank_story(reader, "main").timeline


def row(label: object, *cells: object) -> None:
    shown = [f"{c:.3f}".removeprefix("0") if isinstance(c, float) else str(c) for c in cells]
    print("|", " | ".join([str(label), *shown]), "|", flush=True)


def figures(scores: Mapping[str, float], names: Sequence[str]) -> Iterator[float | str]:
    return (scores.get(name, "") for name in names)


def default() -> None:
    for label, topics in {
        "Timeline17": loaded("timeline17"),
        "Entities": loaded("entities"),
    }.items():
        for method in ("learned", "paper"):
            result = evaluate(topics, method=method)
            ranges = ["{:.3f} to {:.3f}".format(*result.intervals[name]) for name in MAIN]
            row(f"{label}, {method}", *(f"{result.average[name]:.4f}" for name in MAIN), *ranges)


def unseen_reader(
    topic: Topic, story: LockedStory, options: RankOptions, model: Model | None = None
) -> StoryReader:
    """With weights that never saw the story."""
    model = model or load_model(None)
    weights, _ = scoring.unseen_weights(model, topic, options)
    grades = scoring.unseen_grades(model, topic)
    return StoryReader(story, state_of(story), options, weights, grades, Choices())


def words_of(entry: Entry) -> str:
    return " ".join(item.text for item in (entry.headline, *entry.body) if item)


def tells(entry: Entry, point: Mapping[str, Any]) -> bool:
    wanted, own = Period.parse(point["date"]), entry.period
    slack = timedelta(2 if wanted.day else 0)
    in_time = wanted.first - slack <= own.first and own.last <= wanted.last + slack
    return in_time and all(re.search(one, words_of(entry), re.I) for one in point["words"])


def _told_row(label: str, model: Model | None = None, **options: Any) -> None:
    """The share told in long stories (Entities) and in short ones, and a timeline's words."""
    points = [*map(json.loads, (DATA / "turning-points.jsonl").read_text().splitlines())]
    told = {"long": [], "short": []}
    words = []
    for topic, story in (*loaded("entities"), *unscored("stories"), *unscored("hongkong")):
        reader = unseen_reader(topic, story, RankOptions(dates=15, **options), model)
        entries = rank_story(reader, "main").timeline.entries
        own = [point for point in points if point["story"] == topic.name]
        told["long" if topic.references else "short"] += [
            any(tells(entry, point) for entry in entries) for point in own
        ]
        words.append(sum(len(words_of(entry).split()) for entry in entries))
    row(label, *(float(np.mean(found)) for found in told.values()), round(np.mean(words)))


def turning_points() -> None:
    _told_row("The default")
    _told_row("No RECALLS", _unweighted(load_model(None), "recalled."))
    _told_row("No IRW", _unweighted(_refitted_without("walk."), "recalled.walk"))
    _told_row("No co-ranking", prior_weight=1)


def _unweighted(model: Model, prefix: str) -> Model:
    """The model with no weight on these signals of importance. The others are not fitted again."""

    def without(grades: GradeModel) -> GradeModel:
        kept = {name: w * (not name.startswith(prefix)) for name, w in grades.importance.items()}
        others = [(topics, without(one)) for topics, one in grades.without]
        return replace(grades, importance=kept, without=others)

    return replace(model, grades=without(model.grades))


def grades() -> None:
    """The default's choice among each day's graded sentences."""
    graded, _ = read_grades(DATA / "graded/sentences.jsonl")
    firsts = []
    for topic, story in (pair for name in DATASETS for pair in loaded(name)):
        own, reader = graded[topic.name.casefold()], unseen_reader(topic, story, RankOptions())
        found = list(labelled_days(reader.days(sorted(own)), own))
        for (day, rows, marks), scores in zip(
            found, learned([one.day for one in found]), strict=True
        ):
            best = int(day.scorer.openings(scores.coranked[0], rows)[rows].argmax())
            sure = day.scorer.chances(rows)[best, 0] >= SURE
            firsts.append((marks[best].verdict == "printable", marks[best].top_ten, sure))
    printable, top_ten, sure = np.array(firsts).T
    for label, days in {
        "top ten": top_ten,
        "all": top_ten | True,
        "sure": sure,
        "doubted": ~sure,
    }.items():
        row(label, days.sum(), float(printable[days].mean()))


def languages() -> None:
    for code in ("es", "fr", "it"):
        topics = [pair for pair in loaded("crisis-languages") if pair[0].name.endswith(code)]
        counted = evaluate(topics, date_ranker="document-frequency", **DATES_ONLY).average
        row(code, *figures(evaluate(topics).average, MAIN), counted["date_f1"])


def _days_alone(dataset: str, **options: Any) -> dict[str, float]:
    """Date-F1 and MAP of a date ranker's own order, before any day is read."""
    tasks, rankings = [], []
    for topic, story in loaded(dataset):
        weights = load_model(None).held_out[topic.name]
        for references in ([one] for one in topic.references):
            days = _in_order(story, topic.ranged(RankOptions(**options), references), weights)
            wanted = references[0].days
            tasks.append({"date_f1": date_score(dict.fromkeys(days[: len(wanted)], ()), wanted)})
        days = _in_order(story, topic.ranged(RankOptions(**options), topic.references), weights)
        precisions = average_precisions(days, [one.days for one in topic.references])
        rankings.append({name: Score(value, value) for name, value in precisions.items()})
    return {n: score.f1 for n, score in (average_scores(tasks) | average_scores(rankings)).items()}


def _in_order(story: LockedStory, options: RankOptions, weights: Any) -> list[date]:
    reader = StoryReader(story, state_of(story), options, weights, GradeModel((), ()), Choices())
    return scoring.ranked_days(reader)


def dates() -> None:
    for ranker in DATE_RANKERS:
        ours, entities = (_days_alone(name, date_ranker=ranker) for name in DATASETS)
        row(ranker, *figures(ours, DAY_SCORES), entities["date_f1"])


def walks() -> None:
    for options in (
        {"future_references": False},
        {"self_references": False},
        {"transition": "out-degree"},
        *({"omega": omega} for omega in (0, 0.2, 0.6, 1)),
    ):
        row(options, *figures(_days_alone("timeline17", method="paper", **options), DAY_SCORES))


def summaries() -> None:
    for name in BASELINES:
        options = {"method": "paper", "summarizer": name}
        scores = evaluate(loaded("timeline17"), **options).average
        row(name, *figures(scores, TEXT), illustrated(**options).picture_fit)
    for name in ("vts", "learned", "headlines"):
        scores = evaluate(headlined(), method="paper", summarizer=name).average
        row(f"Entities with headlines, {name}", *figures(scores, TEXT))


def vts_row(label: str, **options: Any) -> None:
    scores = evaluate(loaded("timeline17"), method="paper", **options).average
    fit = illustrated(method="paper", **options).picture_fit
    row(label, *figures(scores, ("ar1", "rouge1", "rouge2", "rougew")), fit)


def ablation() -> None:
    affinities = {"LOA": "alpha", "LEA": "beta", "GHA": "gamma"}
    for name, weight in affinities.items():
        vts_row(f"{name} alone", **{other: 0 for other in affinities.values() if other != weight})


def sweeps() -> None:
    for name in ("alpha", "beta", "gamma"):
        for value in (0.1, 0.5, 0.9):
            vts_row(f"{name} {value}", **{name: value})
    for sigma in (5, 20, 80):
        vts_row(f"sigma {sigma}", sigma=sigma)
    for kernel in KERNELS[1:]:
        vts_row(kernel, kernel=kernel)


def _on_both(label: str, **options: Any) -> None:
    runs = [evaluate(loaded(name), **options).average for name in DATASETS]
    row(label, *(" / ".join(f"{run[name]:.3f}"[1:] for name in MAIN) for run in runs))


def _refitted_without(prefix: str) -> Model:
    """The shipped model, with its date weights fitted again without these signals."""
    model = load_model(None)

    def refitted(parts: Mapping[str, Any], left_out: str | None) -> dict[str, Any]:
        tasks = [
            replace(task, date_signals={"dates": kept})
            for name, others in _examples().items()
            if name != left_out
            for task in others
            for signals in [task.date_signals["dates"]]
            for kept in [{n: v for n, v in signals.items() if not n.startswith(prefix)}]
        ]
        dates = dict.fromkeys(model.parts["dates"], 0.0) | dict(fit_dates(tasks, "dates"))
        return {**parts, "dates": dates}

    held_out = {topic: refitted(model.held_out[topic], topic) for topic in _examples()}
    return replace(model, parts=refitted(model.parts, None), held_out=held_out)


@cache
def _examples() -> dict[str, list[TaskExample]]:
    topics = [pair for name in DATASETS for pair in loaded(name, pages=False)]
    return {topic.name: list(topic_examples(story, topic)) for topic, story in topics}


def parts() -> None:
    _on_both("The default")
    _on_both("No co-ranking", prior_weight=1)
    with patch.object(Topic, "ranged", lambda topic, options, references: options):
        _on_both("No range given")
    _on_both("No IRW signals", model=_refitted_without("walk."))
    _on_both("No signals of place", model=_refitted_without("calendar."))


TABLES = (
    default,
    turning_points,
    parts,
    grades,
    languages,
    dates,
    walks,
    summaries,
    ablation,
    sweeps,
)

if __name__ == "__main__":
    with stack:
        for table in TABLES:
            if table.__name__ in sys.argv[2:] or len(sys.argv) == 2:
                print(f"\n{table.__name__}")
                table()
