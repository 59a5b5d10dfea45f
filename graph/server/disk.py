"""Notice a disk that the local server cannot write to, and say which one it is."""

import errno
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tlgraph.graph.model.errors import DatabaseError

# With less, a starting server may fail even to log why it failed.
_LEAST_FREE_BYTES = 16 * 2**20
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class DiskError(DatabaseError):
    """Neo4j could not write. From then on it refuses every statement until it is restarted."""


def local_disk_error(folder: Path) -> DiskError:
    return DiskError(
        f"Neo4j cannot write to the disk that holds {folder}, which may be full. "
        "Make room there and run the command again; no story is left half-written."
    )


def is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < _LEAST_FREE_BYTES


def check_room(folder: Path) -> None:
    """Raise a DiskError if the folder's disk is too full to start a server on."""
    if is_full(folder):
        raise local_disk_error(folder)


@contextmanager
def naming_the_disk(folder: Path) -> Iterator[None]:
    """Turn a write that found no room into a DiskError. A quota does not show in the free space."""
    try:
        yield
    except OSError as error:
        if error.errno in _NO_ROOM:
            raise local_disk_error(Path(error.filename or folder)) from error
        raise
