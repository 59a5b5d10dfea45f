"""Keep the few wanted records of a dump, without losing what the others say of the file."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from tlgraph.loader.records.record import Record
from tlgraph.loader.records.typed_dates import has_two_orders, parse_day


def sift(records: Iterable[Record], keep: Callable[[Record], bool]) -> Iterator[Record]:
    """The records to keep, and the first of each sort among the others, marked as examples.

    The examples settle the order of day and month, and bring the warnings, as all records would.
    """
    sorts: set[object] = set()
    for record in records:
        if keep(record):
            yield record
            continue
        filled = bool(record.date), bool(record.title), bool(record.text)
        sort = (record.fault, filled, _readings(record.date or ""))
        if record.warning or sort not in sorts:
            sorts.add(sort)
            record.is_example = True
            yield record


@lru_cache(maxsize=4096)
def _readings(date: str) -> tuple[bool, bool, bool] | None:
    if not has_two_orders(date):
        return None
    day_first, month_first = parse_day(date, True), parse_day(date, False)
    return bool(day_first), bool(month_first), day_first == month_first
