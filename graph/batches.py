"""Work in pieces that fit a transaction or a worker."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def batches(
    items: Iterable[Item], size: int, size_of: Callable[[Item], int] = lambda item: 1
) -> Iterator[list[Item]]:
    """
    >>> list(batches(["a", "bcd", "e", "f", "g"], 3, len))
    [['a', 'bcd'], ['e', 'f', 'g']]
    """
    batch, filled = [], 0
    for item in items:
        batch.append(item)
        filled += size_of(item)
        if filled >= size:
            yield batch
            batch, filled = [], 0
    if batch:
        yield batch
