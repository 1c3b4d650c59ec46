"""Checks a payload's what-if against laden runs that the calibration never saw.

python -m experiments.laden_prediction CAMPAIGN.yaml PARAMETERS.yaml ...

Each car was fitted to the campaign's unladen runs. The campaign's laden step steer gives the
measured metrics, and every laden run an accuracy of yaw rate.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import vehid
from identify.campaign.load import load_campaign
from identify.campaign.run import Run
from identify.procedures.standard.catalogue import measure
from identify.procedures.standard.traces import crossing
from identify.signals.accuracy import accuracy

METRICS = {"yaw_rate_gain": 1.0, "response_time": 1.0, "steady_roll": 180 / np.pi}
"""The metrics that do not depend on where the sensors are, with the factors to display them."""


def payload_of(run: Run) -> dict[str, Any]:
    names = ("mass", "position", "inertia")
    return {"payload": {name: run.conditions[f"payload_{name}"][0] for name in names}}


def step_settings(run: Run, angle: float) -> dict[str, float]:
    """The step steer's settings that repeat the run's input."""
    time, steering = run.log["steering_wheel_angle"]
    early, late = (crossing(time, np.abs(steering), share * angle) for share in (0.1, 0.9))
    speed = float(np.nanmean(run.log["speed"].values))
    return {"speed": speed, "steering_angle": angle, "ramp_time": (late - early) / 0.8}


def step_cells(car: vehid.CalibratedCar, run: Run) -> Iterator[str]:
    """For each metric, the baseline's value and the prediction with its interval."""
    angle = measure("step_steer", run.log).values["steady_steering_angle"]
    test = car.run_test("step_steer", change=payload_of(run), **step_settings(run, angle or 0.0))
    for key, factor in METRICS.items():
        before, after = test.baseline_metrics[key], test.metrics[key]
        margin = (
            f" ± {factor * np.ptp(test.intervals[key]) / 2:.3f}" if key in test.intervals else ""
        )
        predicted = "none" if after is None else f"{factor * after:.3f}{margin}"
        yield "" if before is None else f"{factor * before:.3f} → {predicted}"


def worst_accuracy(car: vehid.CalibratedCar, runs: list[Run]) -> float:
    scores = []
    for run in runs:
        time, measured = run.log["yaw_rate"]
        inputs = {name: run.log[name].at(time) for name in ("speed", "steering_wheel_angle")}
        predicted = car.simulate(pd.DataFrame({"time": time, **inputs}))["yaw_rate"].to_numpy()
        scores.append(accuracy(predicted - measured, measured))
    return 100 * min(scores)


def rows(campaign: Path, fits: list[str]) -> Iterator[list[str]]:
    laden = [run for run in load_campaign(campaign).runs if "payload_mass" in run.conditions]
    step = next(run for run in laden if "step" in run.name)
    measured = measure("step_steer", step.log).values
    yield [
        "Chrono itself",
        *(f"{x * (measured[key] or np.nan):.3f}" for key, x in METRICS.items()),
        "",
    ]
    for car in map(vehid.load_car, fits):
        before, after = (
            worst_accuracy(c, laden) for c in (car, car.with_changes(payload_of(step)))
        )
        yield [f"`{car.model}`", *step_cells(car, step), f"{before:.1f} → {after:.1f}"]


if __name__ == "__main__":
    for cells in rows(Path(sys.argv[1]), sys.argv[2:]):
        print(f"| {' | '.join(cells)} |", flush=True)
