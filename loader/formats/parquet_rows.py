"""Unpack a Parquet file into rows. The Parquet reader runs this in a process of its own."""

import io
import pickle
import sys
from collections.abc import Collection, Iterator
from typing import Any

from arro3.core import DataType
from arro3.io import read_parquet

from tlgraph.loader.records.column_names import column_key
from tlgraph.loader.records.columns import cell_value
from tlgraph.loader.records.record import UnreadableError, parsing
from tlgraph.loader.sources import limits
from tlgraph.loader.sources.archives import Allowance, too_large

_BATCH_ROWS = 64


def main() -> None:
    """Answer a file and the names wanted with its column names, its rows and any refusal."""
    data, wanted = pickle.load(sys.stdin.buffer)
    answer: tuple[list[str], list[dict[str, Any]], tuple[str, str] | None]
    try:
        with parsing("Parquet file"):
            batches = list(_batches(data))
            answer = batches[0].schema.names if batches else [], list(_rows(batches, wanted)), None
    except UnreadableError as error:
        answer = [], [], (str(error), error.reason)
    pickle.dump(answer, sys.stdout.buffer)


def _batches(data: bytes) -> Iterator[Any]:
    """Unpack a little at a time, since a few bytes can stand for any number of equal rows."""
    allowance = Allowance(len(data))
    rows_left = limit = max(limits.ROWS_AT_ANY_SIZE, len(data))
    for batch in read_parquet(io.BytesIO(data), batch_size=_BATCH_ROWS):
        allowance.spend(batch.nbytes)
        if (rows_left := rows_left - batch.num_rows) < 0:
            raise too_large(f"expands to more than {limit:,} rows")
        yield batch


def _rows(batches: list[Any], wanted: Collection[str]) -> Iterator[dict[str, Any]]:
    schema = batches[0].schema if batches else ()
    places = {field.name: place for place, field in enumerate(schema) if _is_useful(field, wanted)}
    for batch in batches:
        table = {name: batch.column(place).to_pylist() for name, place in places.items()}
        for index in range(batch.num_rows):
            yield {name: _value(values[index]) for name, values in table.items()}


def _is_useful(field: Any, wanted: Collection[str]) -> bool:
    """Keep text of any name, for the advice on unread columns, but no embeddings or the like."""
    is_text = DataType.is_string(field.type) or DataType.is_large_string(field.type)
    return is_text or any(name.startswith(column_key(field.name)) for name in wanted)


def _value(value: object) -> object:
    # Older writers leave text marked as bytes. A picture's bytes are not read.
    if isinstance(value, bytes):
        value = None if b"\0" in value else value.decode(errors="replace")
    return cell_value(value) if isinstance(value, str) else value
