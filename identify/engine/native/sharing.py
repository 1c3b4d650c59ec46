"""Balances jobs of unequal length between threads, so that all threads end together."""

import heapq
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from identify.engine.meanwhile import check_wanted


class SharedJob(NamedTuple):
    pieces: Iterator[int]
    """Does a piece of the work at a time, and yields how much remains."""
    length: int


def run_together(jobs: Sequence[SharedJob], threads: int) -> None:
    """Run the jobs, the longest remaining one first."""
    waiting = sorted((-job.length, i) for i, job in enumerate(jobs))
    lock, stop = threading.Lock(), threading.Event()

    def work() -> None:
        while not stop.is_set():
            check_wanted()
            with lock:
                if not waiting:
                    return
                _, i = heapq.heappop(waiting)
            if remaining := next(jobs[i].pieces):
                with lock:
                    heapq.heappush(waiting, (-remaining, i))
            else:
                # Let the job end, and free its memory.
                next(jobs[i].pieces, None)

    with ThreadPoolExecutor(threads) as pool:
        try:
            helpers = [pool.submit(work) for _ in range(min(threads, len(jobs)) - 1)]
            work()
            for helper in helpers:
                helper.result()
        finally:
            # After Ctrl-C, the others finish only the piece that they are on.
            stop.set()


def spans(first: int, last: int, length: int) -> Iterator[tuple[int, int]]:
    """The range from `first` up to `last` in pieces of `length`, and of 1 at least."""
    firsts = range(first, last, max(length, 1))
    return zip(firsts, [*firsts[1:], last], strict=True)
