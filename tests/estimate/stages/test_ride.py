"""The ride stage on synthetic logs of a car whose values are known."""

import numpy as np
import pytest

from identify.campaign.load import load_campaign
from identify.campaign.plain import write_plain_log
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.estimate.settings import Method
from identify.estimate.stage import StageInput
from identify.estimate.stages.ride import fit_ride
from identify.model.full.vehicle import FullVehicle
from identify.procedures.simulate.plan import sweep
from identify.signals.log import Log
from tests.cars import clock, run_of, simulate, values_of

TRUTH = {
    "front.wheel_rate": 33e3,
    "rear.wheel_rate": 21e3,
    "front.damping": 1700.0,
    "rear.damping": 2400.0,
    "sprung_pitch_inertia": 2500.0,
}
NOISE = {"az": 0.03, "pitch_rate": 0.002, "travel_fl": 2e-4, "travel_rl": 2e-4}
HEADER = "vehicle: {mass: 1500 kg, wheelbase: 2.7 m, cg_to_front_axle: 1.2 m}\nruns:\n"


def campaign_of(folder, time, inputs, logged, stated=""):
    """The true car's noisy response to `inputs`, of which the log holds those `logged`."""
    blank = dict.fromkeys(NOISE, 0.0)
    run = run_of(time, steering_wheel_angle=0.0, **inputs, **blank)
    true, random = (
        simulate(FullVehicle(), values_of(FullVehicle(), **TRUTH), run),
        np.random.default_rng(0),
    )
    columns = {name: true[name] + random.normal(0, size, len(time)) for name, size in NOISE.items()}
    write_plain_log(
        Log.from_columns(time, columns | {n: true[n] for n in logged}), folder / "a.csv"
    )
    line = f"  - {{name: a, file: a.csv, use: calibration, test: ride{stated}}}\n"
    (folder / "campaign.yaml").write_text(HEADER + line)
    return load_campaign(folder / "campaign.yaml")


def fitted(campaign):
    return fit_ride(
        StageInput(select_engine("auto"), FullVehicle(), campaign.calibration_set(), Method())
    )


def by_axle(front, rear):
    return {f"road_height_{a}{side}": x for a, x in (("f", front), ("r", rear)) for side in "lr"}


def test_a_four_post_sweep_gives_springs_dampers_and_pitch_inertia(tmp_path):
    time = clock(24)
    wave = 0.01 * np.exp(-(time % 12) / 5) * sweep(time % 12, 1, 10, 0.5, 15)
    posts = by_axle(wave, wave * np.where(time < 12, 1, -1))
    result = fitted(campaign_of(tmp_path, time, {"speed": 0.0, **posts}, posts))
    assert {n: result.parameters[n].value for n in TRUTH} == pytest.approx(TRUTH, rel=0.02)


def test_a_bump_whose_time_is_stated_60_ms_early_does_too(tmp_path):
    time = clock(7)

    def triangle(arrival):
        along = 5 * (time[:, None] - arrival) + np.linspace(-0.1, 0.1, 41)
        return 0.04 * np.maximum(1 - np.abs(2 * along / 0.8 - 1), 0).mean(axis=1)

    road = {"speed": 5.0, **by_axle(triangle(2.0), triangle(2.54))}
    bump = ", bump: {at: 1.94 s, height: 40 mm, length: 0.8 m, shape: triangle}"
    result = fitted(campaign_of(tmp_path, time, road, ["speed"], bump))
    assert {n: result.parameters[n].value for n in TRUTH} == pytest.approx(TRUTH, rel=0.03)
    assert float(result.notes[-1].split("at: ")[1][:5]) == pytest.approx(2.0, abs=0.003)


@pytest.mark.parametrize(
    ("columns", "at", "message"),
    [(["az"], 1, "needs the run's speed"), (["az", "speed"], 9, "must lie within the run")],
)
def test_a_bump_that_cannot_be_placed_is_refused(tmp_path, columns, at, message):
    time = clock(5)
    write_plain_log(
        Log.from_columns(time, dict.fromkeys(columns, 5 + 0 * time)), tmp_path / "a.csv"
    )
    bump = f"bump: {{at: {at} s, height: 40 mm, length: 0.4 m, shape: arc}}"
    line = f"  - {{name: a, file: a.csv, use: calibration, test: ride, {bump}}}\n"
    (tmp_path / "campaign.yaml").write_text(HEADER + line)
    with pytest.raises(InputError, match=f"line 3.*{message}"):
        load_campaign(tmp_path / "campaign.yaml")
