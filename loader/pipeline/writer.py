"""One thread that writes to Neo4j while the analysis goes on."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

_QUEUED_WRITES = 64


class Writer:
    """Runs writes one after another, in the background. The first that fails stops the load."""

    def __init__(self, thread: ThreadPoolExecutor) -> None:
        self._thread = thread
        self._queued: deque[Future[object]] = deque()

    def submit(self, write: Callable[[], object]) -> None:
        self._queued.append(self._thread.submit(write))
        while self._queued and (self._queued[0].done() or len(self._queued) > _QUEUED_WRITES):
            self._queued.popleft().result()

    def finish(self) -> None:
        while self._queued:
            self._queued.popleft().result()


@contextmanager
def background_writer() -> Iterator[Writer]:
    thread = ThreadPoolExecutor(1)
    try:
        yield Writer(thread)
    finally:
        thread.shutdown(cancel_futures=True)
