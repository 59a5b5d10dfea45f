"""Measure the check of typed words: its false alarms, and the seeded changes that it catches.

python benchmarks/claims.py DATA [--half 0] [--show]

The rules were developed on half 0, so half 1 is the one to report.
"""

import argparse
import gzip
import json
import random
import re
import time
import zlib
from collections import defaultdict
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tlgraph.graph.checking.support import Cited, unsupported
from tlgraph.loader.analysis.sentences.splitting import split_sentences
from tlgraph.text.languages import language_of

ENGLISH = language_of("en")
UNDATED = date(2015, 4, 15)
NUMBER = re.compile(
    r"(?<![\w.,:])\d+(?:,\d{3})*(?![\w:]|[.,]\d)|\b(?:two|three|four|five|six|ten)\b"
)
QUOTED = re.compile(r"(?<!\S)[\"“`]+([^\"“”`']{12,})[\"”']")
CHANGES = 100


class Case(NamedTuple):
    sentence: str
    cited: Cited
    yes: int = 3

    def check(self):
        return unsupported(self.sentence, self.cited.published, [self.cited], ENGLISH)


def records(file):
    with (gzip.open if file.suffix == ".gz" else open)(file, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def in_half(text, half):
    return zlib.crc32(text.encode()) % 2 == half


def story_cases(data, half):
    """Each article's sentences, and its headline in Title Case."""
    sentences, headlines = [], []
    for file in sorted(data.glob("stories/*/articles.jsonl.gz")):
        own = [one for one in records(file) if one.get("text") and in_half(one["text"], half)]
        for one in own[:60]:
            lines, title = split_sentences(one["text"], ENGLISH), one.get("title") or ""
            published = date.fromisoformat(one["date"][:10])
            cited = Cited("\n".join([title, *lines]), published, one.get("source"))
            sentences += [Case(line, cited) for line in lines[:12] if 40 < len(line) < 400]
            if title and lines:
                capitals = re.sub(r"(?<!\S)[a-z]", lambda letter: letter[0].upper(), title)
                headlines.append(Case(capitals, cited._replace(text="\n".join(lines))))
    return sentences, headlines


def people(data):
    """First names and surnames, as people tagged them in other news."""
    found = set()
    for article in records(data / "names/articles.jsonl.gz"):
        tagged = " ".join(map("/".join, zip(article["tokens"], article["tags"], strict=True)))
        found.update(re.findall(r"([A-Z][a-z]+)/B-Person ([A-Z][a-z]+)/I-Person", tagged))
    return sorted(found)


def shape(number):
    """A number is swapped for its like: a word, a year, or one of as many digits."""
    return "word" if number.isalpha() else len(number)


def changed(cases, kind, names, rng):
    """Sentences with one thing changed, each with the new words."""
    numbers = [number for case in cases for number in NUMBER.findall(case.sentence)]
    words = [word for case in cases for word in re.findall(r"\b[a-z]{4,}\b", case.sentence)]
    firsts = {first.lower() for first, _ in names} - ENGLISH.stop_words
    for case in rng.sample(cases, len(cases)):
        text, spans = case.sentence, []
        if kind == "number":
            spans = [
                (one.span(), rng.choice([n for n in numbers if shape(n) == shape(one[0])]))
                for one in NUMBER.finditer(text)
            ]
        elif kind == "name":
            is_uncased = not re.search(r"[a-z] [A-Z]", case.cited.text)
            pattern = r"\b(?=(\w+) ([a-z]{3,})\b)" if is_uncased else r"\b(?=([A-Z]\w+) ([A-Z]\w+))"
            for one in re.finditer(pattern, text):
                if one[1].lower() in firsts and one[2] not in ENGLISH.stop_words:
                    side = rng.randrange(2)
                    new = rng.choice(names)[side]
                    new = new.lower() if one[side + 1].islower() else new
                    spans.append((one.span(side + 1), new))
        elif quoted := QUOTED.search(text):
            inside = re.compile(r"\b[a-z]{4,}\b").finditer(text, *quoted.span(1))
            spans = [(one.span(), rng.choice(words)) for one in inside]
        if spans:
            (start, end), new = rng.choice(spans)
            if new.lower() != text[start:end].lower():
                yield case._replace(sentence=text[:start] + new + text[end:]), new


def report(label, cases, show=None):
    """Print the share that fires. Also the cases that do, or that do not, as `show` says."""
    found = [case.check() for case in cases]
    fired = sum(map(bool, found))
    print(f"{label:<58}{fired:>4} of {len(cases):<5}{fired / max(len(cases), 1):.1%}")
    for case, missing in zip(cases, found, strict=True):
        if bool(missing) is show:
            print("   ", [tuple(one) for one in missing], case.sentence[:220])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", type=int, choices=(0, 1), default=1)
    parser.add_argument("--show", action="store_true", help="print the mistakes")
    given = parser.parse_args()
    alarms, misses = (True, False) if given.show else (None, None)
    judged = [
        Case(one["sentence"], Cited(one["article"], UNDATED, None), one["yes"])
        for one in records(given.data / "claims/qags.jsonl")
        if in_half(one["article"], given.half)
    ]
    accepted = [case for case in judged if case.yes == 3]
    sentences, headlines = story_cases(given.data, given.half)
    report("QAGS, accepted by all three", accepted, alarms)
    report("QAGS, rejected by two or three", [case for case in judged if case.yes < 2])
    report("Stories, copied sentences", sentences, alarms)
    report("Stories, headlines in Title Case, against the body alone", headlines, alarms)

    names, rng, groups = people(given.data), random.Random(0), defaultdict(list)
    for label, cases in (("QAGS", accepted), ("Stories", sentences)):
        for kind in ("number", "name", "quotation"):
            for case, new in list(changed(cases, kind, names, rng))[:CHANGES]:
                pattern = rf"(?i)(?<![\w,.]){re.escape(new)}\b(?![,.]\d)"
                is_there = kind != "quotation" and re.search(pattern, case.cited.text)
                what = "to words found elsewhere in the article" if is_there else f"{label} {kind}"
                groups[f"Changed: {what}"].append(case)
    for label, cases in sorted(groups.items()):
        report(label, cases, misses)
    report("Changed: all", [case for cases in groups.values() for case in cases])

    sample = rng.sample(sentences, 200)
    start = time.process_time()
    for number, case in enumerate(sample):
        case._replace(cited=case.cited._replace(outlet=str(number))).check()
    print(f"{(time.process_time() - start) * 5:.1f} ms a sentence, with an article not seen before")


if __name__ == "__main__":
    main()
