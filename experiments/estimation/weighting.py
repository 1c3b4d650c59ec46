"""Cross-validates the weighting's correlation time inside a campaign's calibration runs.

    python -m experiments.estimation.weighting CAMPAIGN.yaml...

Validation runs are never read into a fit or a score here, so a default may be chosen by this table.
"""

import sys

from identify.campaign.load import load_campaign
from identify.engine.select import select_engine
from identify.estimate.selection.cross_validation import cross_validate
from identify.estimate.settings import Method, OptimizerSettings, Weighting
from identify.model.single_track import SingleTrackVehicle

CORRELATION_TIMES = (0.1, 0.3, 1.0, 5.0)


def main(path: str) -> None:
    campaign, engine = load_campaign(path), select_engine()
    for time in CORRELATION_TIMES:
        method = Method(OptimizerSettings("gradient"), Weighting(memory=time))
        found = cross_validate(engine, SingleTrackVehicle(), campaign.calibration_set(), method, 3)
        figures = ", ".join(f"{c} {100 * found.of_channel(c):.1f}" for c in sorted(found.channels))
        print(f"{campaign.name}, correlation time {time:g} s: {figures}", flush=True)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        main(argument)
