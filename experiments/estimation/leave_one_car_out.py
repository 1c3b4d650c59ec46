"""What the choice of the default weighting is worth on a car that had no part in it.

    python -m experiments.estimation.leave_one_car_out CAMPAIGN.yaml...

Every car is fitted under every weighting of a small grid. Each car is then scored under the
weighting that does best on the held-out runs of all the other cars.
"""

import sys
from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np

from experiments.estimation.fitting import fit, worst_accuracies
from identify.campaign.load import load_campaign
from identify.campaign.run import Campaign
from identify.estimate.settings import Method, OptimizerSettings, Weighting
from identify.model.single_track import SingleTrackVehicle

GRID = tuple(Weighting(memory=m, growth=g) for m, g in product((0.3, 0.6, 1.0), (0.0, 0.5)))
CHANNELS = ("yaw_rate", "ay", "sideslip", "vy")

Accuracies = Mapping[str, float]


def scored(campaign: Campaign, weighting: Weighting) -> Accuracies:
    method = Method(OptimizerSettings("gradient"), weighting)
    car, _ = fit(SingleTrackVehicle(), campaign.calibration_set(), method)
    found = worst_accuracies(car, [run for run in campaign.runs if run.use == "validation"])
    return {channel: found[channel] for channel in CHANNELS if channel in found}


def merit(cars: Sequence[Accuracies]) -> float:
    """The mean accuracy over cars and their channels. A spin counts as zero."""
    return float(np.mean([np.fmax(list(car.values()), 0).mean() for car in cars]))


def line(name: str, weighting: Weighting, accuracies: Accuracies) -> str:
    figures = ", ".join(f"{channel} {100 * x:.1f}" for channel, x in accuracies.items())
    return f"{name} | {weighting.memory:g} s, {weighting.growth:g} | {figures}"


def main(paths: Sequence[str]) -> None:
    table: dict[str, dict[Weighting, Accuracies]] = {}
    print("car | correlation time, growth | worst held-out run, %")
    for campaign, weighting in product(list(map(load_campaign, paths)), GRID):
        found = table.setdefault(campaign.name, {})[weighting] = scored(campaign, weighting)
        print(line(campaign.name, weighting, found), flush=True)
    print("With the weighting that the other cars choose:")
    for name, own in table.items():
        others = [by_weighting for other, by_weighting in table.items() if other != name]
        chosen = max(GRID, key=lambda weighting: merit([car[weighting] for car in others]))
        print(line(name, chosen, own[chosen]))


if __name__ == "__main__":
    main(sys.argv[1:])
