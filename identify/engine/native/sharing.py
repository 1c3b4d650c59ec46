"""Balances jobs of unequal length between threads, so that all threads end together."""

import heapq
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor


def run_together(jobs: Sequence[Iterator[int]], lengths: Sequence[int], threads: int) -> None:
    """Run the jobs, the longest remaining one first. Each job yields how much of it remains."""
    waiting = sorted((-length, i) for i, length in enumerate(lengths))
    lock, stop = threading.Lock(), threading.Event()

    def work() -> None:
        while not stop.is_set():
            with lock:
                if not waiting:
                    return
                _, i = heapq.heappop(waiting)
            if remaining := next(jobs[i]):
                with lock:
                    heapq.heappush(waiting, (-remaining, i))
            else:
                # Let the job end, and free its memory.
                next(jobs[i], None)

    with ThreadPoolExecutor(threads) as pool:
        try:
            helpers = [pool.submit(work) for _ in range(min(threads, len(jobs)) - 1)]
            work()
            for helper in helpers:
                helper.result()
        finally:
            # After Ctrl-C, the others finish only the piece that they are on.
            stop.set()
