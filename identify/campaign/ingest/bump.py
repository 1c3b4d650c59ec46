"""Adds the inputs of a ride run that its log does not hold."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import scipy

from identify.campaign.channels import STEERING, WHEELS
from identify.campaign.run import Run, Sensor
from identify.campaign.schema import BumpSpec
from identify.errors import InputError
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Log

HEIGHTS = tuple(f"road_height_{wheel}" for wheel in WHEELS)
INTERVAL = 0.002  # s
CONTACT = np.linspace(-0.1, 0.1, 21)
"""Points along the contact patch, in m. The tyre sees the mean height over them."""
SHAPES: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "cosine": lambda along: np.sin(np.pi * along) ** 2,
    "arc": lambda along: np.sin(np.pi * along),
    "triangle": lambda along: 1 - np.abs(2 * along - 1),
    "block": np.ones_like,
}
"""A bump's height against the distance along it, both scaled from 0 to 1."""


def with_ride_inputs(run: Run, bump: BumpSpec | None, vehicle: ParameterSet) -> Run:
    """The run with its stated bump as road heights, and zeros for missing inputs.

    Without steering the car goes straight. Without speed it stands on a four-post rig.
    """
    if run.test != "ride" or not (bump or any(name in run.log for name in HEIGHTS)):
        return run
    begin, end = (edge(s.time[i] for s in run.log.values()) for edge, i in ((min, 0), (max, -1)))
    time = np.linspace(begin, end, round((end - begin) / INTERVAL) + 1)
    added = _road_heights(bump, run, time, vehicle) if bump else {}
    for names in (("speed",), STEERING):
        if not any(name in run.log for name in names):
            added[names[0]] = np.zeros_like(time)
    return replace(
        run,
        log=Log({**run.log, **Log.from_columns(time, added)}),
        sensors={**run.sensors, **dict.fromkeys(added, Sensor(offset=0.0))},
        bump_time=bump.at if bump else None,
    )


def _road_heights(
    bump: BumpSpec, run: Run, time: np.ndarray, vehicle: ParameterSet
) -> dict[str, np.ndarray]:
    if "speed" not in run.log or "wheelbase" not in vehicle:
        raise InputError("a bump needs the run's speed channel and the vehicle's wheelbase.")
    if any(name in run.log for name in HEIGHTS):
        raise InputError("the run has road heights already. Keep those, or the bump.")
    if not time[0] < bump.at < time[-1]:
        raise InputError(f"'at' must lie within the run, from {time[0]:g} to {time[-1]:g} s.")
    speed = np.abs(run.log["speed"].bridged(time))
    distance = scipy.integrate.cumulative_trapezoid(speed, time, initial=0)
    distance -= np.interp(bump.at, time, distance)

    def height(wheel: str) -> np.ndarray:
        behind = vehicle["wheelbase"].value if wheel.startswith("r") else 0.0
        along = (distance[:, None] - behind + CONTACT) / bump.length
        on_it = (along >= 0) & (along <= 1)
        return np.asarray(bump.height * (SHAPES[bump.shape](along) * on_it).mean(axis=1))

    return dict(zip(HEIGHTS, map(height, WHEELS), strict=True))
