"""Name an option in a message the way that the caller would type it.

The library says `day_first=True`. The command line swaps in its own spelling, --day-first.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Self, TypeAlias

Spelling: TypeAlias = Callable[[str, object], str]


class Placeholder(str):
    """A word such as COLUMN that stands for a value, with the values that there are to choose."""

    choices: Sequence[str]

    def __new__(cls, word: str, choices: Iterable[str] = ()) -> Self:
        placeholder = super().__new__(cls, word)
        placeholder.choices = list(choices)
        return placeholder


def _as_argument(name: str, value: object) -> str:
    return f"`{name}`" if value is None else f"`{name}={value!r}`"


_spelling: Spelling = _as_argument
_for_this_task: ContextVar[Spelling | None] = ContextVar("spelling", default=None)


def option(name: str, value: object = None) -> str:
    """Spell the option with this Python name, and its value if one is given.

    >>> option("focus"), option("replace", True)
    ('`focus`', '`replace=True`')
    """
    return (_for_this_task.get() or _spelling)(name, value)


def spell_options_with(spelling: Spelling) -> None:
    """Set the spelling for the whole process."""
    global _spelling
    _spelling = spelling


@contextmanager
def options_spelt_with(spelling: Spelling) -> Iterator[None]:
    """Use another spelling for a while, in this thread alone."""
    token = _for_this_task.set(spelling)
    try:
        yield
    finally:
        _for_this_task.reset(token)
