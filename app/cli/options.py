"""Options that several commands share, and how the command line spells them."""

import inspect
import shlex
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from tlgraph.arguments import as_day
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.options import (
    DATE_RANKERS,
    DAY_OPTIONS,
    KERNELS,
    LAST_DAYS,
    LIST_OPTIONS,
    METHODS,
    SUMMARIZERS,
    TRANSITIONS,
    RankOptions,
)
from tlgraph.graph.model.problems import Remedy, Wording
from tlgraph.output.formats import ROW_FORMATS

Story = Annotated[str, Option("--story", metavar="NAME", help="The story.")]
TimelineName = Annotated[
    str, Option("--name", metavar="TIMELINE", help="Which of the story's timelines.")
]

SCOPE = {
    "dates": "How many days.",
    "sentences": "Sentences a day.",
    "images": "Pictures a day.",
    "headlines": "Headlines a day; more than 1 only with --method headlines.",
    "start": "The first day that may be chosen.",
    "end": "The last day that may be chosen.",
    "published_from": "Ignore articles published before this day.",
    "published_to": "Ignore articles published after this day.",
    "keywords": "Comma-separated words to measure topical influence against.",
    "focus": "Follow one thread of the story; commas separate alternatives.",
    "thread": "Count and quote only the story or thread with this id from `discover`.",
    "sources": "Count and quote only these comma-separated outlets.",
    "without_sources": "Neither count nor quote these comma-separated outlets.",
    "language": "The two-letter code of the entries' language.  [default: the commonest]",
}
MODEL = {
    "method": f"{', '.join(METHODS)}.  [default: learned]",
    "date_ranker": f"In place of the method's own: {', '.join(DATE_RANKERS)}.",
    "summarizer": f"In place of the method's own: {', '.join(SUMMARIZERS)}.",
    "model": "Weights made by `tlgraph train`.",
    "compression": "Show every day, each with this share of its sentences and pictures.",
    "damping": "IRW's α.",
    "omega": "Multiplex IRW's ω: 1 is topical only, 0 temporal only.  [default: learnt]",
    "transition": f"IRW's M: {', '.join(TRANSITIONS)}.  [default: the date ranker's own]",
    "future_references": "Let IRW count references to days still to come.",
    "self_references": "Let IRW count a day's references to itself.",
    "alpha": "Co-ranking: the weight of a day's own sentences, or pictures; 0 turns it off.",
    "beta": "Co-ranking: the weight between sentences and pictures; 0 turns it off.",
    "gamma": "Co-ranking: the weight of other days' selections; 0 turns it off.",
    "kernel": f"How other days fade: {', '.join(KERNELS)}.",
    "sigma": "The kernel's spread, in days.",
    "epsilon": "Co-ranking stops when the scores change by less than this.",
    "prior_weight": "The learnt prior's share in co-ranking.",
    "redundancy": "Skip a sentence whose cosine with a chosen one is above this; 1 allows all.",
    "informing": "The least probability that a headline reports an event.",
    "headline_damping": "The headline walk's d.",
    "seed": "For --summarizer random.",
}
_TYPED_AS: dict[str, Any] = dict.fromkeys((*DAY_OPTIONS, *LIST_OPTIONS), str | None) | {
    "model": Path | None
}
_OTHER_NAMES = {
    "start": "from",
    "end": "to",
    "articles": "article",
    "columns": "map",
    "parameters": "param",
    "references": "reference",
}
_COMMANDS = {"sources": "update --list", "describe": "rank", "off_topic": "off-topic"}


def takes_rank_options(
    names: Collection[str],
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Replace a command's `options` parameter with a flag for each of these `RankOptions`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def with_flags(**arguments: Any) -> None:
            given = {name: _parsed(name, arguments.pop(name)) for name in names}
            command(options=RankOptions(**given), **arguments)

        own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
        parameters = [*own, *map(_parameter, names)]
        with_flags.__dict__["__signature__"] = inspect.Signature(parameters)
        with_flags.__annotations__ = {p.name: p.annotation for p in parameters}
        return with_flags

    return decorate


def format_option(*allowed: str) -> Any:
    """Return a --format option that takes one of these, in any letter case."""

    def checked(given: str) -> str:
        if given.lower() not in allowed:
            raise InputError(
                f"There is no format '{given}' here. Use one of: {', '.join(allowed)}."
            )
        return given.lower()

    return Option(help=f"{', '.join(allowed)}.", callback=checked)


RowFormat = Annotated[str, format_option(*ROW_FORMATS)]
TableOrJson = Annotated[str, format_option("table", "json")]


def pairs(given: Iterable[str] | None, option: str) -> dict[str, str]:
    found = {}
    for pair in given or ():
        name, equals, value = pair.partition("=")
        if not (equals and name.strip()):
            raise InputError(f"{option} takes NAME=VALUE, not '{pair}'.")
        found[name.strip()] = value
    return found


def _parameter(name: str) -> inspect.Parameter:
    field = next(field for field in fields(RankOptions) if field.name == name)
    metavar = "DAY" if name in DAY_OPTIONS else None
    flags = [flag(name)] if name in DAY_OPTIONS else []
    option = Option(*flags, help=(SCOPE | MODEL)[name], metavar=metavar)
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=None if name in _TYPED_AS else field.default,
        annotation=Annotated[_TYPED_AS.get(name, field.type), option],
    )


def _parsed(name: str, value: Any) -> Any:
    is_a_day = name in DAY_OPTIONS and value is not None
    return as_day(value, last=name in LAST_DAYS) if is_a_day else value


class CommandWording(Wording):
    def option(self, name: str, value: object = None) -> str:
        return flag(name, value)

    def control(self, remedy: Remedy) -> str:
        setting = flag(remedy.option, remedy.value) if remedy.option else ""
        if remedy.verb == "forget":
            return f"`tlgraph update {flag('forget', remedy.value)}`"
        if not remedy.verb:
            return setting
        command = f"tlgraph {_COMMANDS.get(remedy.verb, remedy.verb)} {setting}"
        return f"`{command.strip()}`"


def flag(name: str, value: object = None) -> str:
    """
    >>> flag("published_to"), flag("day_first", False), flag("columns", {"text": "Full story"})
    ('--published-to', '--month-first', "--map 'text=Full story'")
    """
    if name == "day_first" and value is False:
        return "--month-first"
    spelt = f"--{_OTHER_NAMES.get(name, name).replace('_', '-')}"
    if value is None or value is True:
        return spelt
    values = [f"{k}={v}" for k, v in value.items()] if isinstance(value, Mapping) else [str(value)]
    return " ".join(f"{spelt} {shlex.quote(one)}" for one in values)
