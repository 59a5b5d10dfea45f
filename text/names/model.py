"""Score a form as a person's or an organisation's name, by its words and its neighbours.

A logistic regression, which scripts/fit_names.py fits to English. Other languages borrow it.
"""

import json
import math
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from tlgraph.text.names.words import PARTICLES, NameWords

DAMPING = 0.75
"""Of n mentions, the neighbours of each weigh n to minus this."""


class Model(NamedTuple):
    weights: Mapping[str, complex]
    """Log odds of a person (real) and of an organisation (imaginary), so one sum adds both."""
    classes: Mapping[str, str]
    """How news uses a word or a name, in lower case: given, family, person, organization, place,
    nation, other, common, or opener (a common word that hardly any name holds)."""
    usual_given: frozenset[str] = frozenset()
    common_surnames: frozenset[str] = frozenset()
    """Common words that are also surnames. The annotated articles have few such names."""


@cache
def shipped_model() -> Model:
    saved = json.loads((files(__package__) / "model.json").read_bytes())
    return Model(
        {feature: complex(*pair) for feature, pair in saved["weights"].items()},
        {form: name for name, forms in saved["classes"].items() for form in forms.split("|")},
        frozenset(saved["usual_given"].split()),
        frozenset(saved["common_surnames"].split()),
    )


def form_features(form: str, words: NameWords, model: Model) -> Iterator[str]:
    """What the model sees of a form, wherever it stands."""
    parts, lower, classes = form.split(), form.lower(), model.classes
    size = "one" if len(parts) == 1 else "several"
    shapes = [_shape(part, words, classes) for part in parts]
    is_usual = len(parts) > 1 and parts[0].lower() in model.usual_given
    if len(parts) > 1 and parts[-1].lower() in model.common_surnames:
        yield "common surname"
        shapes[-1] = "family" if shapes[0] in ("given", "unknown") else shapes[-1]
    if is_usual and "head" not in shapes:
        yield f"usual given, words={min(len(parts), 4)}"
    yield from (f"words={min(len(parts), 5)}", f"form={lower}", f"shape={' '.join(shapes[:4])}")
    yield from (f"{size} known={classes.get(lower)}", f"{size} ends={lower[-2:]}")
    yield from (f"{size} ends={lower[-3:]}", f"{size} last={shapes[-1]}")
    if len(parts) > 1:
        yield from (f"first={shapes[0]}", f"first ends={parts[0][-2:]}")
        yield from (f"last word={parts[-1].lower()}", f"first word={parts[0].lower()}")
        yield from [f"has={shape}" for shape in dict.fromkeys(shapes)]
        yield from [f"word={word}" for word in lower.split()]


def chances(odds: complex) -> tuple[float, float]:
    """Of a person and of an organisation."""
    person, organization = math.exp(min(odds.real, 30)), math.exp(min(odds.imag, 30))
    total = 1 + person + organization
    return person / total, organization / total


def _shape(word: str, words: NameWords, classes: Mapping[str, str]) -> str:
    lower = word.lower()
    if lower in words.heads:
        return "head"
    if lower in PARTICLES or word in words.links:
        return "particle" if lower in PARTICLES else "link"
    if word.isupper():
        return "initial" if len(word.rstrip(".")) == 1 else f"capitals-{classes.get(lower)}"
    return classes.get(lower) or ("hyphened" if "-" in word else "unknown")
