from threading import Barrier

import pytest

from identify.engine.meanwhile import Abandoned, check_wanted, meanwhile
from identify.engine.select import select_engine
from tests.engine.toys import LAG, lag_drive

PATIENCE = 60  # s


def test_the_task_and_the_block_run_at_once():
    both = Barrier(2, timeout=PATIENCE)
    with meanwhile(both.wait) as outcome:
        place = both.wait()
    assert {place, outcome.result()} == {0, 1}
    check_wanted()


def test_the_end_of_the_block_raises_what_the_task_raised():
    with pytest.raises(ZeroDivisionError), meanwhile(lambda: 1 / 0):
        pass


@pytest.mark.parametrize("name", ["native", "xla"])
def test_an_interrupted_block_stops_the_simulations_of_its_task(name):
    engine = select_engine(name)

    def simulate_on_and_on():
        for _ in range(10_000):
            engine.run(LAG, [lag_drive()])

    with pytest.raises(KeyboardInterrupt), meanwhile(simulate_on_and_on) as outcome:
        raise KeyboardInterrupt
    assert isinstance(outcome.exception(timeout=0), Abandoned)
