"""Parse the days and item ids that callers pass."""

from collections.abc import Iterable
from datetime import date

from tlgraph.graph.model.choices import is_item_id
from tlgraph.graph.model.errors import InputError


def as_choices(given: Iterable[str | date]) -> list[str]:
    """Item ids in lower case and days in ISO form."""
    return [_choice(one) for one in ([given] if isinstance(given, str) else given)]


def as_day(given: str | date) -> date:
    if isinstance(given, date):
        return date(given.year, given.month, given.day)
    from tlgraph.loader.records.typed_dates import parse_day

    day = parse_day(given)
    if day is None:
        raise InputError(f"'{given}' is not clearly one day. Write it as 2011-02-11.")
    return day


def _choice(given: str | date) -> str:
    if isinstance(given, str) and is_item_id(item := given.strip().lower()):
        return item
    try:
        return as_day(given).isoformat()
    except InputError as error:
        raise InputError(
            f"'{given}' is neither a day such as 2011-02-11 nor an id that a timeline shows."
        ) from error
