"""Read each input case, and print those whose articles are not the expected ones.

    python benchmarks/input_cases.py CASES_FOLDER

A case is a folder with an expected.json: its `input` file, the `articles` with the fields that
must match, and perhaps a `message`. Only reading is checked, so repeats are still counted.
"""

import json
import sys
from pathlib import Path

from tlgraph import InputError, ReadOptions
from tlgraph.loader.pipeline.read import read_articles
from tlgraph.loader.report import LoadReport
from tlgraph.loader.sources.stories import find_stories


def differences(case: Path) -> list[str]:
    expected = json.loads((case / "expected.json").read_text(encoding="utf-8"))
    [source] = find_stories([case / expected["input"]], "case")
    report = LoadReport("case")
    try:
        articles = list(read_articles(source, ReadOptions(), report))
    except InputError as error:
        articles, report.warnings = [], [str(error)]
    found = []
    if expected.get("message", "") not in (messages := " ".join(report.warnings)):
        found.append(f"message: {messages!r}")
    if len(articles) != len(expected["articles"]):
        found.append(f"{len(articles)} articles, not {len(expected['articles'])}. {messages}")
    for article, fields in zip(articles, expected["articles"], strict=False):
        for name, wanted in fields.items():
            value = article.published.isoformat() if name == "date" else getattr(article, name)
            if value != wanted:
                found.append(f"{name}: {value!r}, not {wanted!r}")
    return found


if __name__ == "__main__":
    cases = sorted(path.parent for path in Path(sys.argv[1]).glob("*/expected.json"))
    wrong = {case.name: found for case in cases if (found := differences(case))}
    for name, found in wrong.items():
        print(name, *found, sep="\n  ")
    print(f"{len(cases) - len(wrong)} of {len(cases)} cases read as expected")
