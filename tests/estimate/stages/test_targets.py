import numpy as np
import pytest
from scipy import signal

from identify.campaign.plain import write_plain_log
from identify.campaign.run import CalibrationSet, StatedMetric
from identify.errors import InputError
from identify.estimate.stage import StageInput
from identify.estimate.stages.targets import Target, fit_targets
from identify.tracking.settings import TrackingSettings
from identify.workflow.calibration import calibrate
from identify.workflow.settings import FitSettings, ModelSettings
from tests import handling_cars as cars
from tests.cars import stated

VEHICLE = "vehicle: {mass: 1500, wheelbase: 2.7, cg_to_front_axle: 1.2, steering_ratio: 16}\n"
DEG_PER_G = np.degrees(9.80665)


def report():
    """The linear car's figures, from theory."""
    phase = np.angle(signal.freqs(*cars.yaw_response(25), [2 * np.pi])[1][0], deg=True)
    return f"""
targets:
  - test: steady_circle
    settings: {{constant: speed, ay: 4.5, ay_rate: 0.2}}
    metrics:
      understeer_gradient: {{value: {cars.UNDERSTEER * DEG_PER_G} deg/g, tolerance: 1 %}}
      rear_cornering_compliance: {{value: {cars.REAR_COMPLIANCE}, tolerance: 1 %}}
  - test: pulse_steer
    settings: {{speed: 90 km/h}}
    metrics:
      phase_at_1_hz: {{value: {phase} deg, tolerance: 0.2 deg}}
"""


def fitted(folder, store, text):
    (folder / "campaign.yaml").write_text(VEHICLE + text, encoding="utf-8")
    tracking = TrackingSettings(uri=f"sqlite:///{(store / 'mlflow.db').as_posix()}")
    settings = FitSettings(model=ModelSettings("linear"), tracking=tracking)
    return calibrate(folder / "campaign.yaml", settings, folder / "out")


def test_a_test_report_alone_calibrates_the_car(tmp_path, store):
    outcome = fitted(tmp_path, store, report())
    for name, true in cars.LINEAR.items():
        assert outcome.car.parameters[name].value == pytest.approx(true, rel=0.01)
        assert outcome.car.parameters[name].status == "identified"
    assert outcome.assessment.verdict != "pass"


def test_targets_supply_what_the_logs_leave_open(tmp_path, store):
    slow_turn = {"shape": "ramp", "value": "20 deg", "length": 18}
    log = cars.driven(cars.track_of("linear"), "custom", duration=20, lateral=slow_turn)[0]
    random = np.random.default_rng(0)
    log["yaw_rate"].values[:] += 0.003 * random.standard_normal(len(log["yaw_rate"].time))
    kept = {name: log[name] for name in ("speed", "steering_wheel_angle", "yaw_rate")}
    write_plain_log(kept, tmp_path / "turn.csv")
    outcome = fitted(
        tmp_path, store, "runs: [{name: turn, file: turn.csv, use: calibration}]" + report()
    )
    from_logs, with_targets = (stage.result.parameters["yaw_inertia"] for stage in outcome.stages)
    assert from_logs.status == "unidentified"
    assert with_targets.status == "identified"
    assert with_targets.value == pytest.approx(cars.INERTIA, rel=0.02)


@pytest.mark.parametrize(
    ("metric", "value", "tolerance", "expected"),
    [
        ("overshoot", "12 %", "2 %", 0.02),
        ("peak_time", "400 ms", "2 %", 0.008),
        ("peak_time", "0.4", None, 0.02),
    ],
)
def test_a_percentage_is_of_the_value_unless_that_is_one(metric, value, tolerance, expected):
    target = Target.of(StatedMetric("step_steer", metric, value, tolerance))
    assert target.tolerance == pytest.approx(expected)


@pytest.mark.parametrize(
    ("test", "metric", "value", "cause"),
    [
        ("step_steer", "overshot", "0.1", "Did you mean 'overshoot'"),
        ("step_steer", "peak_time", "3 m", "wrong dimension"),
        ("step_steer", "steady_roll", "2 deg", "needs roll, which the linear model"),
        ("returnability", "overshoot", "0.1", "steering torque"),
    ],
)
def test_a_target_that_cannot_be_fitted_is_refused_with_its_place(test, metric, value, cause):
    track, target = cars.track_of("linear"), StatedMetric(test, metric, value, place="line 7")
    with pytest.raises(InputError, match=f"line 7.*{cause}"):
        fit_targets(
            StageInput(track.engine, track.vehicle, CalibrationSet(stated(), (), (target,)))
        )
