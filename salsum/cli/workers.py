"""`--jobs`: batches go to worker processes, and come back in order."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from queue import Queue
from threading import Thread

from salsum.errors import BadData
from salsum.record.entry import Entry

Work = Callable[[list[Entry]], list[Entry]]
assigned: Work


def start_worker(work: Work) -> None:
    global assigned
    assigned = work
    Thread(target=end_with_parent, daemon=True).start()


def end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def do(entries: list[Entry]) -> list[Entry]:
    return assigned(entries)


def in_parallel(work: Work, batches: Iterable[list[Entry]], jobs: int) -> Iterator[list[Entry]]:
    """A thread feeds the workers, so that a result is not held up while the input is slow."""
    pending: Queue[Future[list[Entry]] | BaseException | None] = Queue(maxsize=jobs + 1)

    def feed() -> None:
        if hasattr(signal, "SIGPIPE"):  # A dead worker's pipe must give an error, not end the command in silence.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPIPE])
        try:
            for batch in batches:
                pending.put(pool.submit(do, batch))
            pending.put(None)
        except BaseException as error:
            pending.put(error)

    with ProcessPoolExecutor(jobs, initializer=start_worker, initargs=(work,)) as pool:
        Thread(target=feed, daemon=True).start()
        try:
            while (item := pending.get()) is not None:
                if isinstance(item, BaseException):
                    raise item
                yield item.result()
        except BrokenExecutor as error:
            raise BadData("a worker process died, perhaps for lack of memory; try fewer --jobs") from error
