"""Write the rows that a program gives, such as a frame's, to files that are read like any other."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, islice
from numbers import Number
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.option_values import as_path, refusal
from tlgraph.loader.records.cells import cell_value


@contextmanager
def as_places(given: Iterable[Any]) -> Iterator[tuple[list[str], bool]]:
    """The paths to read, and whether they are temporary files that hold rows."""
    paths, tables = list[str](), list[Iterator[Any]]()
    for items in map(_items, given):
        first = list(islice(items, 1))
        if first and isinstance(first[0], Mapping):
            tables.append(chain(first, items))
        else:
            paths += [as_path("paths", path) for path in chain(first, items)]
    if not tables:
        yield paths, False
        return
    if paths:
        raise InputError("Give rows and paths in separate calls.")
    with TemporaryDirectory() as folder:
        for number, rows in enumerate(tables, 1):
            file = Path(folder, "rows.jsonl" if number == 1 else f"rows-{number}.jsonl")
            with file.open("w", encoding="utf-8") as lines:
                lines.writelines(map(_line, rows))
            paths.append(str(file))
        yield paths, True


def _items(given: Any) -> Iterator[Any]:
    """A frame's rows, a collection's items, or else the value alone. No library is imported."""
    if hasattr(type(given), "itertuples"):  # pandas
        only_counts = [*given.index.names] == [None] and given.index.dtype.kind in "iu"
        # Its default name, "index", would keep it from being taken for the date.
        levels = ["row label" if name is None else name for name in given.index.names]
        frame = given.reset_index(drop=only_counts, allow_duplicates=True, names=levels)
        names, rows = list(frame.columns), frame.itertuples(index=False, name=None)
    elif hasattr(type(given), "lazy"):  # Polars
        frame = given.lazy().collect()
        names, rows = frame.columns, frame.iter_rows()
    else:
        if isinstance(given, Mapping) and all(
            isinstance(one, list | dict) for one in given.values()
        ):
            raise InputError("That dict holds columns. Give a frame, or a dict for each row.")
        is_many = isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping)
        return iter(given if is_many else [given])
    if not len(frame):
        raise InputError("The frame has no rows.")
    return (_object(zip(names, row, strict=True)) for row in rows)


def _line(row: object) -> str:
    if not isinstance(row, Mapping):
        raise refusal("row", row, "a mapping, as the first row is")
    return json.dumps(_object(row.items())) + "\n"


def _object(pairs: Iterable[tuple[object, object]]) -> dict[str, object]:
    """Of two columns with one name, the first that is filled counts."""
    found: dict[str, object] = {}
    for name, value in pairs:
        levels = name if isinstance(name, tuple) else (name,)
        if found.get(key := ".".join(filter(None, map(str, levels)))) is None:
            found[key] = _value(value)
    return found


def _value(value: Any) -> object:
    """A cell as JSON can hold it, with None for each library's way to say that it is empty."""
    if getattr(value, "ndim", None) == 0:  # numpy's, whose times would turn into numbers
        value = str(value) if value.dtype.kind in "mM" else value.item()
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, Mapping):
        return _object(value.items())
    if isinstance(value, bytes):  # A picture's are not read.
        value = "" if b"\0" in value else value.decode(errors="replace")
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [_value(one) for one in value if not isinstance(one, Number)]  # not an embedding
    text = str(value)
    return text if cell_value(text) and text != "<NA>" else None
