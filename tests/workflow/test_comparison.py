import json

import numpy as np
import pandas as pd
import pytest

from identify.commands.main import main
from identify.errors import InputError
from identify.workflow.comparison import CompareSettings, Positions, compare
from tests.shapes import second_order_step, sweep


def write(path, rate=100, gain=1.0, delay=0.0, start=0.0, shape=second_order_step, **more):
    """`start` is how late the whole manoeuvre is, and `delay` how late the response is."""
    time = np.arange(more.pop("duration", 10) * rate + 1) / rate
    noise = np.random.default_rng(0).normal(0, more.pop("noise", 0.0), len(time))
    columns = {
        "time": time + more.pop("clock", 0.0),
        "speed": 25.0,
        "steering_wheel_angle": 0.5 * np.clip((time - start - 1.8) / 0.2, 0, 1),
        "yaw_rate": 0.2 * (gain * shape(time - start - delay) + noise) + more.pop("offset", 0.0),
    }
    path.parent.mkdir(exist_ok=True)
    pd.DataFrame(columns | more).dropna(axis=1, how="all").to_csv(path, index=False)
    return path


@pytest.fixture
def compared(tmp_path):
    def run(measured, simulated, **settings):
        files = write(tmp_path / "m.csv", **measured), write(tmp_path / "s.csv", **simulated)
        return compare(*files, CompareSettings(**settings), tmp_path / "out")

    return run


def yaw(comparison):
    return comparison.assessed.scores["yaw_rate"]


@pytest.mark.parametrize(("rate", "clock"), [(50, 0.0), (500, 41_000.0)])
def test_another_rate_another_clock_noise_and_an_offset_change_nothing(compared, rate, clock):
    measured = {"rate": rate, "clock": clock, "noise": 0.01, "offset": 0.04}
    found = compared(measured, {"gain": 1.1})
    assert yaw(found).rmse == pytest.approx(0.1 * 0.2 * np.sqrt(0.79), rel=0.03)
    assert yaw(found).theil_u == pytest.approx(0.1 / 2.1, rel=0.03)
    assert yaw(found).lag == pytest.approx(0, abs=0.002)
    assert found.preparation.offsets["yaw_rate"] == pytest.approx(0.04, abs=0.001)


def test_a_lag_is_reported_and_counts_against_the_model(compared):
    shape = {"shape": sweep, "duration": 45, "steering_wheel_angle": np.nan, "speed": np.nan}
    late = yaw(compared(shape, shape | {"delay": 0.063}))
    assert (late.lag, late.verdict) == (0.063, "trend")
    assert yaw(compared(shape, shape | {"delay": 0.063}, align=True)).accuracy > 0.995


def test_aligning_by_the_steering_leaves_the_models_own_lag(compared):
    simulated = {"start": 1.234, "delay": 0.05}
    assert "align=true" in " ".join(compared({}, simulated).notes())
    found = compared({}, simulated, align=True)
    assert found.preparation.clock_shift == pytest.approx(1.234, abs=0.002)
    assert yaw(found).lag == pytest.approx(0.05, abs=0.002)


@pytest.mark.parametrize(
    "shape",
    [lambda t: 0.5 + 0.5 * second_order_step(t), lambda t: np.sin(2 * t), lambda t: t / 10],
    ids=["a steady turn", "a sine", "a ramp"],
)
def test_no_offset_is_taken_without_a_straight_lead_in(compared, shape):
    log = {"shape": shape, "steering_wheel_angle": np.nan}
    found = compared(log, log | {"gain": 1.1})
    assert not found.preparation.offsets
    assert yaw(found).accuracy == pytest.approx(0.9, abs=1e-6)


def test_the_simulation_is_moved_to_the_sensor(compared):
    time = np.arange(1001) / 100
    yaw_rate = {"shape": lambda t: np.sin(3 * t)}
    ay = 5 * np.sin(3 * time)
    ahead = ay + 1.5 * 0.6 * np.cos(3 * time) - 0.4 * (0.2 * np.sin(3 * time)) ** 2
    found = compared(
        yaw_rate | {"ay": ahead}, yaw_rate | {"ay": ay}, position=Positions((1.5, 0.4, 0))
    )
    assert found.assessed.scores["ay"].accuracy > 0.9995


@pytest.mark.parametrize("side", [0, 1])
def test_a_folder_of_repeats_gives_a_band(tmp_path, side):
    for i, gain in enumerate([0.98, 1.0, 1.02]):
        write(tmp_path / "repeats" / f"{i}.csv", gain=gain, start=0.1 * i)
    sides = [tmp_path / "repeats", write(tmp_path / "one.csv")]
    found = yaw(compare(sides[side], sides[1 - side], out=tmp_path / "out"))
    assert found.accuracy > 0.999
    assert found.repeats.standard_deviation / found.repeats.mean == pytest.approx(0.02, rel=0.01)
    assert found.repeats.inside > 0.75


def test_a_loggers_own_names_and_units_give_the_same_result(tmp_path):
    plain = pd.read_csv(write(tmp_path / "plain.csv"))
    columns = {"Time [s]": plain.time, "YawRate [deg/s]": np.degrees(plain.yaw_rate), "LatAcc": 1.0}
    pd.DataFrame(columns).to_csv(tmp_path / "logger.csv", index=False, sep=";", decimal=",")
    found = compare(tmp_path / "logger.csv", write(tmp_path / "s.csv", gain=1.1), out=tmp_path)
    assert yaw(found).accuracy == pytest.approx(0.9)
    assert found.left_out == ("LatAcc",)


def test_an_opposite_sign_is_named_and_can_be_flipped(compared):
    (found,) = compared({"gain": -1}, {}).assessment.diagnoses.values()
    assert found.symptom == "sign"
    assert yaw(compared({"gain": -1}, {}, flip=("yaw_rate",))).accuracy == pytest.approx(1)


def test_a_simulation_that_stops_giving_values_fails(compared):
    assert yaw(compared({}, {"shape": lambda t: np.where(t > 8, np.nan, t > 2)})).verdict == "fail"


@pytest.mark.parametrize(
    ("simulated", "settings", "message"),
    [
        ({"yaw_rate": np.nan, "ay": 1.0}, {}, "share no response"),
        ({"duration": 0.5}, {}, "overlap for 0.5 s"),
        ({}, {"test": "step"}, "no standard test 'step'"),
        ({"steering_wheel_angle": np.linspace(0, -1, 1001)}, {"align": True}, "cannot be matched"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(
    compared, tmp_path, simulated, settings, message
):
    with pytest.raises(InputError, match=message):
        compared({}, simulated, **settings)
    assert not (tmp_path / "out").exists()


def test_the_command_its_summary_and_its_gate(tmp_path):
    files = write(tmp_path / "m.csv"), write(tmp_path / "s.csv", gain=1.08)
    command = ["compare", f"measured={files[0]}", f"simulated={files[1]}", f"out={tmp_path}"]
    command += ["test=step_steer", "gate=true"]
    assert main(command) == 0
    assert main([*command, "thresholds=virtual_approval"]) == 3
    summary = json.loads((tmp_path / "summary.json").read_text(encoding="utf-8"))
    found = summary["runs"]["comparison"]["channels"]["yaw_rate"]
    assert (found["accuracy"], found["grey_grade"]) == pytest.approx((0.92, 1))
    assert found["features"]["yaw_rate_gain"]["deviation"] == pytest.approx(0.08)
    assert (found["verdict"], summary["thresholds"]["features"]) == ("trend", 0.05)


def test_a_simulation_that_ends_early_is_said_to(compared):
    assert "covers only 40" in " ".join(compared({}, {"duration": 4}).notes())
    assert "covers only" not in " ".join(compared({}, {"duration": 12}).notes())


TIME = np.arange(1001) / 100
RISE = second_order_step(TIME)


@pytest.mark.parametrize(
    ("measured", "simulated", "reason"),
    [
        ({"roll": 0.0}, {"roll": 0.03 * RISE}, "never changes"),
        ({"roll": 0.02}, {"roll": 0.02}, "never changes"),
        ({"roll": np.where(TIME < 4, 0.03 * RISE, np.nan)}, {"roll": 0.03 * RISE}, "of the run"),
        ({}, {"duration": 4}, "of the run"),
        ({"duration": 2.5}, {"duration": 2.5}, "s can be scored"),
    ],
    ids=["dead", "stuck on both sides", "measurement ends", "simulation ends", "short"],
)
def test_what_cannot_be_judged_does_not_pass(compared, measured, simulated, reason):
    found = compared(measured, simulated)
    summary = json.loads((found.folder / "summary.json").read_text(encoding="utf-8"))
    assert summary["verdict"] == "not validated"
    assert found.assessment.objection
    assert reason in " ".join(found.notes())


def test_a_straight_that_only_the_measurement_has_costs_nothing(compared):
    found = compared({"start": 3.0, "duration": 13}, {}, align=True)
    assert found.assessment.verdict == "pass"


def test_an_offset_that_both_logs_hold_is_no_signal(compared):
    weave = {"shape": lambda t: np.sin(2 * t), "steering_wheel_angle": 0.5 * np.sin(2 * TIME)}
    sides = (weave | {"roll": 0.2 + size * np.sin(2 * TIME)} for size in (0.03, 0.015))
    assert compared(*sides).assessed.scores["roll"].accuracy == pytest.approx(0.5, abs=0.01)


def test_a_simulators_constant_channel_passes_against_itself(compared):
    found = compared({"pitch": 0.0}, {"pitch": 0.0})
    assert found.assessment.verdict == "pass"


@pytest.mark.parametrize(
    ("last", "reason"), [({"ay": 0.0}, "never changes"), ({"ay": np.nan}, "lacks it")]
)
def test_one_faulty_repeat_does_not_hide_in_the_mean(tmp_path, last, reason):
    for i in range(10):
        write(tmp_path / "repeats" / f"{i}.csv", **(last if i == 9 else {"ay": 5 * RISE}))
    found = compare(
        tmp_path / "repeats", write(tmp_path / "s.csv", ay=5 * RISE), out=tmp_path / "o"
    )
    assert found.assessment.verdict == "not validated"
    assert reason in found.assessed.scores["ay"].reason


def test_a_shared_response_without_a_unit_is_not_judged(tmp_path):
    columns = {"Time [s]": TIME, "YawRate [rad/s]": 0.2 * RISE, "LatAcc": 0.1 * RISE}
    pd.DataFrame(columns).to_csv(tmp_path / "m.csv", index=False)
    found = compare(tmp_path / "m.csv", write(tmp_path / "s.csv", ay=5 * RISE), out=tmp_path / "o")
    assert found.assessment.verdict == "not validated"
    assert found.assessed.scores["ay"].reason == "its column states no unit"
