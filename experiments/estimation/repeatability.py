"""Whether intervals are wide enough on measured data, where no truth is known.

    python -m experiments.estimation.repeatability CAMPAIGN.yaml...

All of a car's runs, held out or not, are split into two disjoint halves, in two ways, and each half
is fitted alone. Two halves agree on a figure when their estimates differ by less than the root sum
of squares of their 95 % half-widths. With honest intervals they do so 95 times in 100.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from experiments.estimation.fitting import fit, handling_intervals
from identify.campaign.load import load_campaign
from identify.campaign.run import Campaign, Run
from identify.estimate.selection.cross_validation import split
from identify.estimate.settings import Method, OptimizerSettings
from identify.model.single_track import SingleTrackVehicle

FIGURES = (
    *("understeer_gradient", "cornering_compliance_front", "cornering_compliance_rear"),
    "yaw_inertia",
)


def halves(runs: Sequence[Run]) -> Iterator[tuple[Sequence[Run], Sequence[Run]]]:
    """The first and the last runs, and then every other one. Two runs are first cut into four."""
    if len(runs) // 2 <= 1:
        parts = (part for run in runs for (part,) in split([run], 2))
        runs = [replace(part, name=f"{part.name} {i}") for i, part in enumerate(parts)]
    yield runs[: len(runs) // 2], runs[len(runs) // 2 :]
    yield runs[::2], runs[1::2]


def distances(campaign: Campaign, method: Method) -> Iterator[tuple[str, float]]:
    """The two halves' difference in each shared figure, over what their intervals allow."""

    def intervals(runs: Sequence[Run]) -> dict[str, np.ndarray]:
        calibration = replace(campaign.calibration_set(), runs=tuple(runs))
        car, statistics = fit(SingleTrackVehicle(), calibration, method)
        found = {name: np.array(ends) for name, ends in handling_intervals(car, statistics).items()}
        return found | {"yaw_inertia": np.log(car.parameters["yaw_inertia"].interval95)}

    for pair in halves([replace(run, use="calibration") for run in campaign.runs]):
        first, second = map(intervals, pair)
        for name in (name for name in FIGURES if name in first and name in second):
            allowed = np.hypot(np.ptp(first[name]), np.ptp(second[name])) / 2
            yield name, float(abs(first[name].mean() - second[name].mean()) / allowed)


def main(paths: Sequence[str]) -> None:
    for campaign in map(load_campaign, paths):
        found = list(distances(campaign, Method(OptimizerSettings("gradient"))))
        misses = [f"{name} ({distance:.2f})" for name, distance in found if distance > 1]
        print(f"{campaign.name}: {len(found) - len(misses)} of {len(found)} agree.", *misses)


if __name__ == "__main__":
    main(sys.argv[1:])
