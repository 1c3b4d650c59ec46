import numpy as np
import pytest

from identify.engine import remembering
from identify.engine.remembering import RememberingEngine
from identify.engine.stepper import Drive, Response

DRIVE = Drive({"gain": 2.0, "table": np.array([1.0, 2.0])}, np.ones((4, 1)), 0.01, 1)


class Counting:
    """Its outputs are the number of drives that it has run."""

    name, count = "counting", 0

    def run(self, stepper, drives, free=()):
        counts = range(self.count + 1, self.count + len(drives) + 1)
        self.count += len(drives)
        return [Response(np.full((4, 1), n, float), np.ones((4, 1, len(free)))) for n in counts]


def counts(engine, *drives, stepper="car", free=()):
    return [response.outputs[0, 0] for response in engine.run(stepper, drives, free)]


@pytest.mark.parametrize(
    "change",
    [
        {"values": {**DRIVE.values, "gain": np.nextafter(2.0, 3)}},
        {"values": {**DRIVE.values, "table": np.array([1.0, 3.0])}},
        {"values": {"other": 2.0, "table": DRIVE.values["table"]}},
        {"inputs": np.zeros((4, 1))},
        {"interval": 0.02},
        {"substeps": 2},
    ],
)
def test_only_a_drive_that_differs_is_run(change):
    engine = RememberingEngine(Counting())
    engine.run("car", [DRIVE])[0].outputs[:] = -1
    assert counts(engine, DRIVE._replace(**change), DRIVE) == [2, 1]


def test_another_model_and_sensitivities_are_always_run():
    engine = RememberingEngine(Counting())
    assert counts(engine, DRIVE) + counts(engine, DRIVE, stepper="van") == [1, 2]
    assert counts(engine, DRIVE, free=("gain",)) == [3]


def test_the_outputs_that_were_used_longest_ago_make_room(monkeypatch):
    monkeypatch.setattr(remembering, "MAX_BYTES", 2 * 4 * 8)
    engine = RememberingEngine(Counting())
    a, b, c = (DRIVE._replace(substeps=n) for n in (1, 2, 3))
    assert [counts(engine, drive)[0] for drive in (a, b, a, c, a, b)] == [1, 2, 1, 3, 1, 4]
