"""The trap: a car calibrated on slow, gentle manoeuvres passes them, and fails a sweep.

    python experiments/trap.py [OUT] [SEED]

The data are synthetic. The true car differs from a typical one in two things that only quick
steering shows, so the fit leaves them near their priors, and the diagnosis has to find them.
"""

import sys
from pathlib import Path

import numpy as np

from identify.campaign.run import Campaign, Run, Use
from identify.engine.select import select_engine
from identify.model.catalogue import declarations
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.single_track import SingleTrackVehicle
from identify.procedures.simulate.replay import predict
from identify.signals.log import Log
from identify.workflow.calibration import calibrate
from identify.workflow.settings import FitSettings, ModelSettings

STATED = {"mass": 1500.0, "wheelbase": 2.7, "cg_to_front_axle": 1.2, "steering_ratio": 16.0}
HIDDEN = {"yaw_inertia": 4200.0, "roll_frequency": 1.2}
NOISE = {"yaw_rate": 0.003, "ay": 0.06, "roll": 0.0008}
TIME = np.arange(3001) / 100
SINCE = np.clip(TIME - 2, 0, None)
DRIVES: dict[str, tuple[Use, str | None, float, np.ndarray]] = {
    "slow_ramp": ("calibration", None, 20, np.radians(160) * np.clip(SINCE / 24, 0, 1)),
    "slow_bend": ("calibration", None, 30, np.radians(80) * np.sin(np.pi * SINCE / 56) ** 2),
    "other_ramp": ("validation", None, 25, -np.radians(110) * np.clip(SINCE / 20, 0, 1)),
    "sweep": ("validation", "sweep", 100, np.radians(18) * np.sin(0.6 * SINCE + 0.3 * SINCE**2)),
}
"""Use, test, speed in km/h, and steering-wheel angle."""


def known(values: dict[str, float]) -> ParameterSet:
    return ParameterSet(
        {n: Estimate(declarations()[n], x, Source.STATED) for n, x in values.items()}
    )


def true_values() -> dict[str, float]:
    return ParameterSet.declared(SingleTrackVehicle().parameters(), known(STATED | HIDDEN)).values()


def measured_runs(seed: int) -> tuple[Run, ...]:
    random, runs = np.random.default_rng(seed), []
    for name, (use, test, km_h, steering) in DRIVES.items():
        inputs = {"speed": np.full(len(TIME), km_h / 3.6), "steering_wheel_angle": steering}
        driven = Run(name, use, Log.from_columns(TIME, inputs))
        (true,) = predict(select_engine(), SingleTrackVehicle(), [driven], true_values())
        read = {c: true.log[c].values + random.normal(0, x, len(TIME)) for c, x in NOISE.items()}
        runs.append(Run(name, use, Log.from_columns(TIME, inputs | read), test=test))
    return tuple(runs)


def main(out: str = "outputs/trap", seed: str = "0") -> None:
    runs = measured_runs(int(seed))
    campaign = Campaign("trap", Path(__file__), known(STATED), runs, synthetic=True)
    outcome = calibrate(campaign, FitSettings(model=ModelSettings("single_track")), Path(out))
    for assessed in outcome.assessment.runs:
        scores = (f"{c} {s.accuracy:.1%} {s.verdict}" for c, s in assessed.scores.items())
        print(f"{assessed.run.name} ({assessed.run.use}): {', '.join(scores)}")
    truth = true_values()
    for (run, channel), found in outcome.assessment.diagnoses.items():
        print(f"{run}, {channel}: {found.finding}, to an accuracy of {found.accuracy_after:.1%}")
        for suspect in found.candidates:
            values = f"fitted {suspect.value:.3g}, suggested {suspect.suggested:.3g}"
            print(f"  {suspect.name}: {values}, true {truth.get(suspect.name, 0.0):.3g}")
    print(f"Report: {outcome.folder / 'report.html'}")


if __name__ == "__main__":
    main(*sys.argv[1:])
