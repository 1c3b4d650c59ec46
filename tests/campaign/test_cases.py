"""Small synthetic files, each with a quirk of a real log, and the values that they must give."""

from pathlib import Path

import numpy as np
import pytest

from identify.campaign.inspection import inspect_campaign, inspect_log
from identify.campaign.load import load_campaign
from identify.estimate.assembly import assemble
from identify.procedures.standard.metrics import Facts
from identify.workflow.evaluation import evaluate_campaign, evaluate_log

CASES = Path(__file__).parent / "cases"


def traces(file):
    inspection = inspect_log(CASES / file)
    assert inspection.objections == ()
    return {trace.name: trace for trace in inspection.runs[0].traces}


@pytest.mark.parametrize(
    ("file", "count", "column", "unit", "samples", "rate"),
    [
        ("one-row-per-signal/can.csv", 3, "yaw_rate", "deg/s", 100, 25),
        ("quoted-header-after-hash/run.CSV", 4, "Time", "s", 200, 50),
        ("vbox-space-in-name/sport.vbo", 14, "battery vo", "v", 100, 20),
        ("ros-nanoseconds/imu.csv", 6, "time", "ns", 200, 50),
    ],
)
def test_a_layout_is_read(file, count, column, unit, samples, rate):
    found = traces(file)
    assert (len(found), found[column].unit) == (count, unit)
    for trace in found.values():
        assert (trace.samples, trace.rate) == (samples, pytest.approx(rate, rel=1e-4))


def test_a_campaign_finds_the_time_that_rostopic_writes():
    (run,) = load_campaign(CASES / "ros-nanoseconds/campaign.yaml").runs
    np.testing.assert_allclose(run.log["yaw_rate"].time, np.arange(200) / 50, atol=1e-6)
    assert run.log["speed"].time[0] == pytest.approx(0.002, abs=1e-6)


def test_a_sparse_table_gives_the_samples_of_its_separate_files():
    folder = CASES / "sparse-table-fastest-channel"
    table, split = (load_campaign(folder / f"{n}.yaml").runs[0] for n in ("campaign", "split"))
    assert table.findings == ()
    for name, signal in split.log.items():
        np.testing.assert_array_equal(table.log[name], signal)


@pytest.mark.parametrize("case", ["sparse-table-fastest-channel", "two-time-columns"])
def test_the_yaw_rate_gain_of_a_step(tmp_path, case):
    (measured,) = evaluate_campaign(CASES / case / "campaign.yaml", out=tmp_path).results
    assert measured.metrics.values["yaw_rate_gain"] == pytest.approx(0.335, abs=0.002)


def test_the_steering_is_on_its_own_clock():
    (run,) = load_campaign(CASES / "two-time-columns/campaign.yaml").runs
    time, angle = run.log["steering_wheel_angle"]
    assert time[np.flatnonzero(angle)[0] - 1] == pytest.approx(4.0)


def test_an_impossible_roll_angle_is_an_objection():
    (objection,) = inspect_campaign(CASES / "impossible-roll-unit/campaign.yaml").objections
    assert "103 deg" in objection
    assert "roll: {column: roll, unit: deg}" in objection


def test_gravity_is_not_taken_from_an_ay_that_holds_none(tmp_path):
    folder, facts = CASES / "gravity-taken-from-ay", Facts(wheelbase=2.7, steering_ratio=15)
    for result in (
        evaluate_campaign(folder / "campaign.yaml", out=tmp_path / "a"),
        evaluate_log(folder / "circle.csv", "steady_circle", facts=facts, out=tmp_path / "b"),
    ):
        (measured,) = result.results
        found = [measured.metrics.values[f"{name}_gradient"] for name in ("roll", "understeer")]
        np.testing.assert_allclose(9.81 * np.degrees(found), [4, 2], atol=0.01)
        assert any("no gravity was taken out" in note for note in measured.notes)


def test_a_tyre_file_without_a_radius_takes_the_campaigns():
    car, notes = assemble(load_campaign(CASES / "tir-no-radius/campaign.yaml"), "auto")
    assert car.parameters["tyre_rear.unloaded_radius"].value == 0.26
    assert any("the campaign's 0.26 m is used" in note for note in notes)
