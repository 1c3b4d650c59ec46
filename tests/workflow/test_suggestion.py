import json
from pathlib import Path

import numpy as np

from experiments.estimation.synthetic import clock, inputs
from identify.campaign.plain import read_plain_log
from identify.campaign.run import Campaign
from identify.storage.parameters.file import StoredCar, write_parameters
from identify.workflow.suggestion import suggest
from tests.fits import RATIO_UNKNOWN, fitted, logged


def test_the_top_suggestion_shrinks_the_intervals_as_promised(tmp_path):
    ramp = np.linspace(0, 1, len(clock(30)))
    steady = logged([inputs("slow", 12.0, 1.5 * ramp), inputs("fast", 25.0, -0.6 * ramp)])
    before, statistics, _ = fitted(steady)
    write_parameters(StoredCar(before, statistics=statistics), tmp_path / "parameters.yaml")
    campaign = Campaign("steady", Path("campaign.yaml"), RATIO_UNKNOWN, steady)

    advice = suggest(tmp_path, campaign, out=tmp_path / "out")

    summary = json.loads((tmp_path / "out" / "summary.json").read_bytes())
    top = summary["suggestions"][0]
    assert "yaw_inertia" in top["gains"]
    assert "inertia_rig" in [suggestion["test"] for suggestion in summary["suggestions"]]
    log = read_plain_log(tmp_path / "out" / top["inputs"])
    added = logged([inputs("added", top["speed"], log["steering_wheel_angle"].values)], seed=1)
    after, _, _ = fitted((*steady, *added))
    real = after.parameters["yaw_inertia"].std / before.parameters["yaw_inertia"].std
    assert real < 0.5
    # The promise keeps the variance inflation of the ramps, which a sweep then lowers.
    assert 0.7 * real < advice.suggestions[0].shrinkage["yaw_inertia"] < 1.5 * real
