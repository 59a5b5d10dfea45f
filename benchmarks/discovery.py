"""Score the stories found in the stream and in mixtures of single stories, and print their names.

python benchmarks/discovery.py DATA
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Ints
from tlgraph.graph.discovery.grouping import find_groups
from tlgraph.graph.discovery.naming import name_groups
from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.story import AnalysedArticle, ArticleVersion, GivenArticle, StoredPicture
from tlgraph.graph.statistics.people import identify
from tlgraph.graph.statistics.story_text import DayText, StoryText, language_counts
from tlgraph.loader.analysis.article import analyse
from tlgraph.loader.options import ReadOptions
from tlgraph.loader.reading.articles import read_articles
from tlgraph.loader.report import LoadReport
from tlgraph.loader.sources.stories import find_stories
from tlgraph.text.languages import language_of
from tlgraph.text.names import ArticleNames, read_names

SINGLE = ("stories/gaza", "stories/schools", "stories/thai-cave", "stories/zimbabwe", "hongkong")


class Item(NamedTuple):
    article: AnalysedArticle
    names: ArticleNames
    story: str | None = None


def read(path: Path) -> list[Article]:
    [source] = find_stories([path], "scored")
    return list(read_articles(source, ReadOptions(), LoadReport("scored")))


def item(article: Article, story: str | None = None) -> Item:
    version = ArticleVersion(
        0, article.id or "", "", "", article.published.toordinal(), True, "", 0
    )
    pictures = [StoredPicture(one.path, "", one.caption, None) for one in article.pictures]
    [(found, _)] = analyse([GivenArticle(version, article, pictures)])
    names = read_names(found.headline, found.sentences, language_of(found.language or "en"))
    return Item(found, names, story)


def archive(items: Sequence[Item]) -> tuple[StoryText, Ints, list[Item]]:
    """What a load would make of them, and the items in its order."""
    items = sorted(items, key=lambda one: one.article.version.order)
    articles = [
        replace(one.article, version=replace(one.article.version, key=number << 32))
        for number, one in enumerate(items, 1)
    ]
    main = next(iter(language_counts(articles)))
    days = groupby(articles, lambda one: one.version.published)
    text = StoryText([DayText.of(list(day), main) for _, day in days], lambda keys: {})
    text.texts.known[:] = [sentence for one in articles for sentence in one.sentences]
    return text, identify([one.names for one in items], {}).names[:, :3], items


def best_f1(items: Sequence[Item], groups: Sequence[Ints]) -> list[float]:
    """For each labelled story of four or more articles, the biggest first."""
    labels = np.array([one.story or "" for one in items])
    stories, sizes = np.unique(labels[labels != ""], return_counts=True)
    return [
        max((2 * (labels[own] == story).sum() / (len(own) + size) for own in groups), default=0)
        for size, story in sorted(zip(sizes, stories, strict=True), reverse=True)
        if size >= 4
    ]


def between(items: Sequence[Item], first: int, last: int) -> list[Item]:
    """Those of these days, where the archive's first is 0."""
    start = min(one.article.version.published for one in items)
    return [one for one in items if first <= one.article.version.published - start <= last]


def mixture(stories: Sequence[Sequence[Item]], seed: int) -> Iterator[Item]:
    """From 8 to 60 articles of each story, moved so that their days overlap."""
    chance = random.Random(seed)
    for story in stories:
        chosen = chance.sample(story, min(len(story), chance.randint(8, 60)))
        middle = sorted(one.article.version.published for one in chosen)[len(chosen) // 2]
        for one in chosen:
            day = one.article.version.published - middle + 739_000
            version = replace(one.article.version, published=day)
            yield one._replace(article=replace(one.article, version=version))


def report(title: str, items: Sequence[Item], named: int = 0) -> None:
    text, names, items = archive(items)
    start = perf_counter()
    found = find_groups(text, names)
    groups = [story.articles for story in found.stories]
    titles = name_groups(text, groups)
    seconds, scores = perf_counter() - start, best_f1(items, groups)
    print(
        f"{title}: mean F1 {fmean(scores):.3f}, biggest {scores[0]:.3f}, {len(groups)} found, "
        f"{'mixed' if found.is_mixed else 'one story'}, {seconds:.2f} s"
    )
    for story, name in zip(found.stories[:named], titles, strict=False):
        threads = name_groups(text, [one.articles for one in story.threads], story.articles)
        print(f"  {len(story.articles):4} {name}", *threads, sep="\n         ")


def stream(data: Path, with_text: bool = True) -> list[Item]:
    stories = json.loads((data / "stream/stories.json").read_text(encoding="utf-8"))
    labels = {id_: story for story, ids in stories.items() for id_ in ids}
    return [
        item(one if with_text else replace(one, text=None), labels.get(one.id))
        for one in read(data / "stream/articles.jsonl.gz")
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the stories found in mixed archives.")
    parser.add_argument("data", type=Path, help="the folder that holds the corpora")
    data = parser.parse_args().data
    items = stream(data)
    report("Stream", items, named=20)
    report("First half", between(items, 0, 13))
    report("Second half", between(items, 14, 99))
    report("Headlines alone", stream(data, with_text=False))
    stories = [[item(one, name) for one in read(data / name)] for name in SINGLE]
    for seed in range(4):
        report(f"Mixture {seed}", list(mixture(stories, seed)))


if __name__ == "__main__":
    main()
