"""The options of a ranking, with their defaults and limits."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from pathlib import Path
from typing import Any

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.option_values import (
    as_iso_day,
    as_language,
    as_number,
    as_path,
    as_words,
    refusal,
)
from tlgraph.graph.model.problems import option
from tlgraph.text.dates.period import Period

METHODS = {
    "learned": ("learned", "learned"),
    "paper": ("multiplex-max-topical", "vts"),
    "headlines": ("multiplex-max-topical", "headlines"),
}
"""Each method's date ranker and summarizer."""
DATE_RANKERS = (
    "learned",
    "document-frequency",
    "max-length",
    "date-frequency",
    "kessler",
    "kessler-pub",
    "tran",
    "tran-pub",
    "irw-freq",
    "irw-max-topical",
    "irw-freq-topical",
    "irw-temporal",
    "irw-freq-temporal",
    "multiplex-max-topical",
    "multiplex-freq-topical",
    "spread",
)
SUMMARIZERS = ("learned", "random", "centroid", "gbs", "ets", "vts", "headlines")
KERNELS = ("gaussian", "triangle", "cosine", "circle", "window")
TRANSITIONS = ("uniform", "out-degree")
DAY_OPTIONS = ("start", "end", "published_from", "published_to")
LAST_DAYS = ("end", "published_to")
LIST_OPTIONS = ("keywords", "sources", "without_sources")


class _AsBefore(tuple[str, ...]):
    """No choice of outlets at all, under which a timeline keeps the one that it has."""


_NAMES = {
    "method": tuple(METHODS),
    "date_ranker": DATE_RANKERS,
    "summarizer": SUMMARIZERS,
    "kernel": KERNELS,
    "transition": TRANSITIONS,
}
_WHOLE = ("dates", "sentences", "images", "headlines", "seed")
_BOUNDS: dict[str, tuple[float, float]] = {
    "dates": (1, 100_000),
    "sentences": (0, 100_000),
    "images": (0, 100_000),
    "headlines": (0, 100_000),
    "compression": (1e-6, 1),
    "damping": (0, 0.99),
    "omega": (0, 1),
    "alpha": (0, 1),
    "beta": (0, 1),
    "gamma": (0, 1),
    "sigma": (0.01, 100_000),
    "epsilon": (1e-12, 1),
    "prior_weight": (0, 1),
    "redundancy": (0.01, 1),
    "informing": (0, 1),
    "headline_damping": (0, 0.99),
    "seed": (0, 2**32),
}


@dataclass(frozen=True, kw_only=True)
class RankOptions:
    """docs/commands.md describes each under its flag; `start` and `end` are --from and --to."""

    dates: int = 20
    sentences: int = 2
    images: int = 1
    headlines: int = 1
    compression: float | None = None

    start: date | None = None
    end: date | None = None
    published_from: date | None = None
    published_to: date | None = None
    keywords: Sequence[str] = ()
    focus: str | None = None
    thread: str | None = None
    sources: Sequence[str] = _AsBefore()
    without_sources: Sequence[str] = _AsBefore()
    language: str | None = None

    method: str | None = None
    date_ranker: str | None = None
    summarizer: str | None = None
    model: str | Path | None = None

    damping: float = 0.85
    omega: float | None = None
    transition: str | None = None
    future_references: bool = True
    self_references: bool = True

    alpha: float = 0.6
    beta: float = 0.3
    gamma: float = 0.1
    kernel: str = "gaussian"
    sigma: float = 35.0
    epsilon: float = 0.001
    prior_weight: float = 0.8
    redundancy: float = 0.5

    informing: float = 0.5
    headline_damping: float = 0.85
    seed: int = 0

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            checked = field.default if value is None else _checked(field.name, value)
            object.__setattr__(self, field.name, checked)
        for opening, closing in (("start", "end"), ("published_from", "published_to")):
            first, last = getattr(self, opening), getattr(self, closing)
            if first and last and first > last:
                raise InputError(
                    f"{option(opening)} is after {option(closing)} ({first} and {last}). Swap them."
                )
        if not (self.alpha or self.beta or self.gamma):
            weights = f"{option('alpha')}, {option('beta')} and {option('gamma')}"
            raise InputError(f"{weights} are all 0. Give one of them some weight.")

    @property
    def chooses_outlets(self) -> bool:
        """Whether either list was given. An empty one lets every outlet back in."""
        return not all(isinstance(o, _AsBefore) for o in (self.sources, self.without_sources))

    def admits(self, source: str | None) -> bool:
        """Whether an outlet's articles count. Those that name none are in neither list."""
        only, without = ({*map(str.casefold, o)} for o in (self.sources, self.without_sources))
        outlet = source and source.casefold()
        return outlet not in without and (not only or outlet in only)

    def counts(self, source: str | None, published: date) -> bool:
        """Whether an article of that outlet and day counts."""
        first, last = self.published_from or published, self.published_to or published
        return self.admits(source) and first <= published <= last

    def spans(self, period: Period) -> bool:
        """Whether the range holds the whole period, and does not start on a more exact date."""
        start, end = self.start or period.first, self.end or period.last
        return (
            Period.of(start, period.precision).first == start <= period.first and period.last <= end
        )

    def method_names(self, headlines_only: bool = False) -> tuple[str, str, str]:
        """The names of the method, its date ranker and its summarizer, with defaults filled in."""
        method = self.method or ("paper" if self.compression else "learned")
        if headlines_only and self.method in (None, "learned") and not self.summarizer:
            method = "headlines"
        date_ranker, summarizer = METHODS[method]
        date_ranker = self.date_ranker or ("spread" if headlines_only else date_ranker)
        return method, date_ranker, self.summarizer or summarizer

    def settled(self, headlines_only: bool = False) -> "RankOptions":
        """A copy with the method, the date ranker and the summarizer all filled in."""
        method, date_ranker, summarizer = self.method_names(headlines_only)
        return replace(self, method=method, date_ranker=date_ranker, summarizer=summarizer)

    def to_json(self) -> dict[str, Any]:
        """Those that differ from the defaults."""
        values = ((f.name, getattr(self, f.name), f.default) for f in fields(self))
        changed = {name: _json_value(v) for name, v, default in values if v not in (default, [])}
        return changed | ({"model": str(Path(self.model).resolve())} if self.model else {})

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "RankOptions":
        return cls(**stored)


def _checked(name: str, value: Any) -> Any:
    if isinstance(value, _AsBefore):
        return value
    if name in _BOUNDS:
        return as_number(name, value, *_BOUNDS[name], whole=name in _WHOLE)
    if name in DAY_OPTIONS:
        return as_iso_day(name, value, last=name in LAST_DAYS)
    if name == "language":
        return as_language(name, value)
    if name in LIST_OPTIONS:
        words = as_words(name, value)
        return list(words) if isinstance(value, list) else words
    if name == "model":
        as_path(name, value)
    elif name == "focus":
        return value if isinstance(value, str) else ", ".join(as_words(name, value))
    elif name == "thread":
        return str(value).strip().lower() or None
    elif name in _NAMES and value not in _NAMES[name]:
        raise InputError(f"{option(name)} cannot be '{value}'. Use {', '.join(_NAMES[name])}.")
    elif name.endswith("_references"):
        if value not in (True, False):
            raise refusal(name, value, "True or False")
        return bool(value)
    return value


def _json_value(value: Any) -> Any:
    if isinstance(value, date):
        return value.isoformat()
    return list(value) if isinstance(value, tuple) else value
