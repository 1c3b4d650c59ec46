"""Runs a task on a second thread, so that one task's simulations overlap the other's Python."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from threading import Event
from typing import TypeVar

Result = TypeVar("Result")

_unwanted: ContextVar[Event | None] = ContextVar("unwanted", default=None)


class Abandoned(BaseException):
    """Unwinds a task whose result is no longer wanted, past its `except Exception`."""


@contextmanager
def meanwhile(task: Callable[[], Result]) -> Iterator[Future[Result]]:
    """Runs `task` during the block, whose end waits for it and raises what it raised.

    If the block fails or is interrupted, the task ends at its next `check_wanted`.
    """
    unwanted, context = Event(), copy_context()
    context.run(_unwanted.set, unwanted)
    with ThreadPoolExecutor(1, "meanwhile") as pool:
        try:
            outcome = pool.submit(context.run, task)
            yield outcome
            outcome.result()
        finally:
            unwanted.set()


def check_wanted() -> None:
    """Stands in for Ctrl-C, which only the main thread sees. Long work calls it now and then."""
    if (unwanted := _unwanted.get()) and unwanted.is_set():
        raise Abandoned
