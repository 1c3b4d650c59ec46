"""Whether the top suggestion shrinks the intervals as it promised, on the synthetic demo.

    python -m experiments.estimation.next_test FOLDER

The demo is fitted without its dynamic runs. Its true car then drives the top suggestion, on the
demo's road and with its sensors, and the fit is repeated with that run.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from identify.campaign.load import load_campaign
from identify.campaign.run import Run
from identify.demo import driving_runs
from identify.demo.campaign import demo_campaign
from identify.demo.true_car import true_car
from identify.engine.select import select_engine
from identify.estimate.design.candidates import CandidateManoeuvre
from identify.report.pages.advice import gains, title
from identify.signals.log import Log
from identify.tracking.settings import TrackingSettings
from identify.workflow.calibration import calibrate
from identify.workflow.settings import FitSettings
from identify.workflow.suggestion import suggest

STEADY = ("ramp_80",)


def driven(test: CandidateManoeuvre) -> Run:
    time, rng = test.run.log["speed"].time, np.random.default_rng(1)
    inputs = {name: test.run.log[name].values for name in ("speed", "steering_wheel_angle")}
    columns = driving_runs.logged(select_engine(), true_car(), time, inputs, rng)
    return replace(test.run, log=Log.from_columns(columns.pop("time"), columns))


def main(folder: Path) -> None:
    demo = load_campaign(demo_campaign())
    kept = (run for run in demo.calibration_set().runs if not run.is_driving or run.name in STEADY)
    campaign = replace(demo, runs=tuple(kept))
    settings = FitSettings(tracking=TrackingSettings(str(folder / "mlruns")))
    before = calibrate(campaign, settings, folder / "before").car.parameters
    advice = suggest(folder / "before", campaign, out=folder / "advice")
    for found in advice.suggestions[:5]:
        print(f"{found.score:5.1f} halvings: {title(found.test)}")
    top = advice.suggestions[0]
    assert isinstance(top.test, CandidateManoeuvre)
    extended = replace(campaign, runs=(*campaign.runs, driven(top.test)))
    after = calibrate(extended, settings, folder / "after").car.parameters
    print(f"{'share of the interval left':40}predicted   real")
    for name in dict.fromkeys(("yaw_inertia", *gains(advice, top))):
        print(f"{name:40}{top.shrinkage[name]:9.3f}{after[name].std / before[name].std:7.3f}")
    print(*(f"yaw inertia: {fit['yaw_inertia'].interval95}" for fit in (before, after)), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
