"""Parse the options, days, item ids and paths that callers pass."""

from collections.abc import Iterable
from datetime import date
from typing import TypeVar

from tlgraph.graph.model.choices import is_item_id
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.option_values import as_list, as_path, month_or_year, refusal
from tlgraph.graph.model.problems import option
from tlgraph.graph.model.saved_entry import is_entry_id
from tlgraph.text.dates.period import Period, is_a_day

Options = TypeVar("Options")

_LONGEST_NAME = 200


def as_options(name: str, given: Options | None, kind: type[Options]) -> Options:
    if given is not None and not isinstance(given, kind):
        raise refusal(name, given, f"a {kind.__name__}")
    return given or kind()


def as_name(name: str, given: object) -> str:
    """A name or a few words, on one line."""
    if not isinstance(given, str) or len(given) > _LONGEST_NAME:
        raise refusal(name, given, f"text of at most {_LONGEST_NAME} characters")
    return " ".join(given.split())


def as_choices(given: Iterable[str | date] | date | None) -> list[str]:
    """Item ids in lower case and periods in ISO form."""
    return [_choice(one) for one in as_list(() if given is None else given)]


def as_paths(name: str, given: Iterable[object]) -> list[str]:
    """The paths that were passed one by one, or in lists."""
    return [as_path(name, path) for one in given for path in as_list(one)]


def as_day(given: str | date, last: bool = False) -> date:
    """A day, or the first or `last` day of a month or a year."""
    period = month_or_year(given)
    return _as_day(given) if period is None else period.last if last else period.first


def _as_day(given: object) -> date:
    if isinstance(given, date):
        return date(given.year, given.month, given.day)
    from tlgraph.loader.records.typed_dates import parse_day

    day = parse_day(given) if isinstance(given, str) else None
    if day is None:
        raise InputError(
            f"'{given}' is not clearly one day. Write it as 2011-02-11, or a month as 2011-02."
        )
    return day


def as_period(given: str | date | Period) -> Period:
    """A day, or a month or a year in ISO form.

    >>> [as_period(one).precision for one in ("1 October 1996", "1996-10", "1996")]
    ['day', 'month', 'year']
    """
    if isinstance(given, Period):
        return given
    if (period := month_or_year(given)) is None:
        period = Period.of(_as_day(given))
    if period.day and not is_a_day(period.first.toordinal()):
        raise InputError(f"'{given}' is too far ahead. Check its year.")
    return period


def as_entry(given: str | date) -> str | Period:
    """An entry's id, or its period."""
    name = given.strip().lower() if isinstance(given, str) else ""
    return name if is_entry_id(name) else as_period(given)


def as_range(start: str | date | None, end: str | date | None) -> tuple[date | None, date | None]:
    first, last = as_day(start) if start else None, as_day(end, last=True) if end else None
    if first and last and first > last:
        raise InputError(f"{option('start')} is after {option('end')}. Swap them.")
    return first, last


def _choice(given: str | date) -> str:
    if isinstance(given, str) and is_item_id(item := given.strip().lower()):
        return item
    try:
        return str(as_period(given))
    except InputError as error:
        raise InputError(
            f"'{given}' is neither a day such as 2011-02-11 nor an id that a timeline shows."
        ) from error
