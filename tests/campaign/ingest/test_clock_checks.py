import numpy as np
import pandas as pd
import pytest

from identify.campaign.draft.campaign_file import draft_campaign
from identify.campaign.inspection import inspect_log
from identify.campaign.read_log import read_log
from identify.errors import InputError
from identify.workflow.evaluation import evaluate_log


def with_gap(table):
    return table.assign(time=table.time + 3600 * (table.time >= 4))


@pytest.mark.parametrize(("factor", "unit"), [(1e3, "ms"), (1e6, "us")])
@pytest.mark.parametrize("keys", ["", "window: [1 s, 5 s]"])
def test_time_in_a_smaller_unit_is_refused_with_that_unit(bench, drive, factor, unit, keys):
    table = drive(seconds=6)
    assert f"'unit: {unit}'" in bench.refusal("run", table.assign(time=table.time * factor), keys)
    assert bench.run(None, keys, f"{{time: {{unit: {unit}}}}}").log["ay"].time[-1] < 6


def test_one_hertz_is_honest_unless_it_is_a_kilohertz(bench, drive):
    table = drive(seconds=60)
    assert "'unit: ms'" in bench.refusal("run", table.assign(time=np.arange(len(table))))
    time = np.arange(3000)
    assert bench.run(pd.DataFrame({"time": time, "speed": 20 + np.sin(time / 30)})).log


def test_seconds_read_as_milliseconds_are_refused(bench, drive):
    assert "span only" in bench.refusal("run", drive(), channels="{time: {unit: ms}}")


def test_a_run_that_is_mostly_gap_is_refused_with_the_window_that_mends_it(bench, drive):
    refusal = bench.refusal("run", with_gap(drive(seconds=6)))
    assert "jumps from 3.99 s to 3604 s" in refusal
    assert len(bench.run(keys=refusal.split("'")[-2]).log["ay"].time) == 400


@pytest.mark.parametrize(
    ("change", "cause"),
    [(with_gap, "clock jumps"), (lambda table: table.assign(time=1e3 * table.time), "in ms")],
)
def test_a_log_without_a_campaign_is_held_to_the_same(bench, drive, change, cause):
    bench.save(a=change(drive(seconds=6)))
    path = bench.folder / "a.csv"
    with pytest.raises(InputError, match=cause):
        read_log(path)
    with pytest.raises(InputError, match=cause):
        evaluate_log(path, "step_steer", out=bench.folder / "out")
    assert cause in inspect_log(path).objections[0]


def test_a_draft_asks_for_the_unit_of_such_a_time(bench, drive):
    table = drive(seconds=6)
    bench.save(a=table.assign(time=1e3 * table.time))
    assert "time: {column: time, unit: FILL_IN}" in draft_campaign([bench.folder], bench.folder)
