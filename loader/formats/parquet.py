"""Parquet files: one article a row, with nested columns read as JSON's keys are."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from arro3.core import DataType
from arro3.io import read_parquet

from tlgraph.loader.formats.rows import Header
from tlgraph.loader.records.columns import Columns, cell_value
from tlgraph.loader.records.record import Document, Record, parsing
from tlgraph.loader.sources import limits
from tlgraph.loader.sources.archives import Allowance, too_large

_BATCH_ROWS = 64


def read(document: Document, columns: Columns) -> list[Record]:
    with parsing("Parquet file"), _panics_as_errors():
        batches = list(_batches(document.data))
        records = [
            columns.record(row, f"{document.origin} (record {number})")
            for number, row in enumerate(_rows(batches, columns), start=1)
        ]
    if records:
        names = batches[0].schema.names
        fields = columns.fields(names) | {"date" for one in records if one.date}
        fields |= {"text" for one in records if one.title or one.text or one.pictures}
        if not (header := Header(0, dict(enumerate(names)), fields)).is_usable:
            raise header.refusal()
    return records


@contextmanager
def _panics_as_errors() -> Iterator[None]:
    """Rust's panics arrive as a BaseException of a class that cannot be imported."""
    try:
        yield
    except BaseException as error:
        if type(error).__name__ == "PanicException":
            raise ValueError(str(error)) from error
        raise


def _batches(data: bytes) -> Iterator[Any]:
    """Unpack a little at a time, since a few bytes can stand for any number of equal rows."""
    allowance = Allowance(len(data))
    rows_left = limit = max(limits.ROWS_AT_ANY_SIZE, len(data))
    for batch in read_parquet(io.BytesIO(data), batch_size=_BATCH_ROWS):
        allowance.spend(batch.nbytes)
        if (rows_left := rows_left - batch.num_rows) < 0:
            raise too_large(f"expands to more than {limit:,} rows")
        yield batch


def _rows(batches: list[Any], columns: Columns) -> Iterator[dict[str, Any]]:
    for batch in batches:
        # Text of any name is kept for the advice on unread columns; embeddings and the like go.
        table = {
            field.name: _values(batch.column(place))
            for place, field in enumerate(batch.schema)
            if _is_text(field.type) or columns.may_read(field.name)
        }
        for index in range(batch.num_rows):
            yield {name: values[index] for name, values in table.items()}


def _is_text(kind: Any) -> bool:
    return DataType.is_string(kind) or DataType.is_large_string(kind)


def _values(column: Any) -> list[Any]:
    # Older writers leave text marked as bytes.
    values = (
        value.decode(errors="replace") if isinstance(value, bytes) else value
        for value in column.to_pylist()
    )
    return [cell_value(value) if isinstance(value, str) else value for value in values]
