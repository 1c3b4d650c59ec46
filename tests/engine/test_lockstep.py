import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from identify.engine import lockstep
from identify.engine.lockstep import in_lockstep
from identify.engine.stepper import Response
from tests.engine.toys import LAG, lag_drive


class Echo:
    """A back end that answers each drive with its gain, and notes each batch."""

    name = "echo"

    def __init__(self, refusal=ValueError):
        self.batches, self.refusal = [], refusal

    def run(self, stepper, drives, free=()):
        gains = [drive.values["gain"] for drive in drives]
        if min(gains) < 0:
            raise self.refusal(min(gains))
        self.batches.append((free, gains))
        return [Response(np.array(gain), np.zeros(0)) for gain in gains]


def echo(engine, *gains, free=()):
    responses = engine.run(LAG, [lag_drive(gain=gain) for gain in gains], free)
    return [int(response.outputs) for response in responses]


def count_down(engine, start):
    return [echo(engine, 10 * start + left)[0] for left in range(start, 0, -1)]


@pytest.fixture(autouse=True)
def no_thread_is_left():
    before = set(threading.enumerate())
    yield
    assert set(threading.enumerate()) <= before


def test_the_calls_of_all_tasks_are_run_together_and_in_order():
    engine = Echo()
    assert in_lockstep(engine, count_down, [2, 0, 3, 1]) == [[22, 21], [], [33, 32, 31], [11]]
    assert [gains for _, gains in engine.batches] == [[22, 33, 11], [21, 32], [31]]
    assert in_lockstep(engine, count_down, []) == []


def test_only_like_calls_are_joined():
    engine = Echo()
    results = in_lockstep(engine, lambda e, n: echo(e, n, 9, free=("gain",)[: n % 2]), range(3))
    assert results == [[0, 9], [1, 9], [2, 9]]
    assert engine.batches == [((), [0, 9, 2, 9]), (("gain",), [1, 9])]


def test_a_task_starts_when_there_is_room(monkeypatch):
    monkeypatch.setattr(lockstep, "MAX_TASKS", 2)
    engine = Echo()
    assert in_lockstep(engine, count_down, iter([3, 1, 2])) == [[33, 32, 31], [11], [22, 21]]
    assert [gains for _, gains in engine.batches] == [[33, 11], [32, 22], [31, 21]]


def test_a_refusal_reaches_only_the_task_that_caused_it():
    def task(engine, gain):
        try:
            return echo(engine, gain)
        except ValueError as error:
            return error.args

    assert in_lockstep(Echo(), task, [1, -2, 3]) == [[1], (-2,), [3]]


@pytest.mark.parametrize("error", [ValueError, KeyboardInterrupt])
def test_an_error_or_ctrl_c_unwinds_every_task_and_is_raised(error):
    unwound = []

    def task(engine, gain):
        try:
            while True:
                echo(engine, gain)
        finally:
            unwound.append(gain)
            echo(engine, gain)

    with pytest.raises(error, match="-2"):
        in_lockstep(Echo(error), task, [1, -2, 3])
    assert sorted(unwound) == [-2, 1, 3]


def test_tasks_may_have_tasks_of_their_own():
    engine = Echo()
    results = in_lockstep(engine, lambda e, some: in_lockstep(e, echo, some), [[1, 2], [3]])
    assert results == [[[1], [2]], [[3]]]
    assert engine.batches == [((), [1, 2, 3])]


def test_a_tasks_engine_also_works_on_other_threads_and_afterwards():
    def task(engine, gain):
        with ThreadPoolExecutor(1) as pool:
            return engine, pool.submit(echo, engine, gain).result()

    ((kept, result),) = in_lockstep(Echo(), task, [4])
    assert (kept.name, result, echo(kept, 5)) == ("echo", [4], [5])
