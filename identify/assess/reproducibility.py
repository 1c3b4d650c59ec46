"""How far a prediction scatters over roads and winds that no log records: a seeded Monte Carlo."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, NonNegativeInt

from identify.assess.repeats import FEWEST, Repeats, scatter_round
from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.model.full.surroundings import ROAD_HEIGHTS
from identify.model.parameter import Values
from identify.procedures.roads.road import Road
from identify.procedures.roads.unevenness import RoadClass
from identify.procedures.roads.wind import Wind, wind_inputs
from identify.procedures.simulate.plan import INTERVAL
from identify.procedures.simulate.replay import predict
from identify.procedures.standard.settings import within
from identify.signals.log import Log

MOST = 200
MODELS = ("full", "straight_line")
"""Those that feel the wind."""


def _enough(repeats: int) -> int:
    if repeats and not FEWEST <= repeats <= MOST:
        raise ValueError(f"it must be 0, or from {FEWEST} to {MOST}")
    return repeats


@dataclass(frozen=True)
class MonteCarlo:
    repeats: Annotated[int, AfterValidator(_enough)] = 0
    roughness: RoadClass = "A"
    wind: Annotated[float, within("m/s", 0, 30)] = 2.0
    """The mean, from a direction that each repeat draws."""
    gusts: Annotated[float, within("m/s", 0, 20)] = 1.0
    seed: NonNegativeInt = 0


@dataclass(frozen=True)
class Reproducibility:
    settings: MonteCarlo
    scatter: Mapping[str, Mapping[str, Repeats]]
    """By run and channel. `inside` is the share of the measurement in the repeats' band."""


def reproduce(
    engine: Engine, car: Car, runs: Sequence[Run], settings: MonteCarlo
) -> Reproducibility | None:
    """Replays the held-out driving runs, or all driving runs if none is held out."""
    if not settings.repeats or car.vehicle.name not in MODELS:
        return None
    driving, values = [run for run in runs if run.is_driving], car.parameters.values()
    random, scatter = np.random.default_rng(settings.seed), {}
    for run in [run for run in driving if run.use == "validation"] or driving:
        repeats = [_disturbed(run, values, settings, random) for _ in range(settings.repeats)]
        predictions = predict(engine, car.vehicle, repeats, values)
        logs = [prediction.log for prediction in predictions]
        found = {c: scatter_round(run.log[c], logs, c) for c in predictions[0].judged}
        scatter[run.name] = {channel: band for channel, band in found.items() if band}
    return Reproducibility(settings, scatter)


def _disturbed(run: Run, values: Values, settings: MonteCarlo, random: np.random.Generator) -> Run:
    """What the log records of road or wind stays as it is."""
    stamps, speed = (part[np.isfinite(run.log["speed"].values)] for part in run.log["speed"])
    time = stamps[0] + INTERVAL * np.arange(np.ceil(np.ptp(stamps) / INTERVAL) + 1)
    wind = Wind(settings.wind, random.uniform(-np.pi, np.pi), settings.gusts)
    road = Road(roughness=settings.roughness, seed=int(random.integers(2**31)))
    added: dict[str, np.ndarray] = {}
    if "wind_speed" not in run.log:
        added |= wind_inputs(wind.sampled(len(time), random))
    if not run.is_straight and not any(name in run.log for name in ROAD_HEIGHTS):
        distance = INTERVAL * np.cumsum(np.abs(np.interp(time, stamps, speed)))
        added |= road.heights(distance, values)
    return replace(run, log=Log({**Log.from_columns(time, added), **run.log}))
