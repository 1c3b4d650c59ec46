"""Which properties of the sensors a driving fit identifies, and under which priors."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from identify.campaign.run import Run
from identify.model import sensors
from identify.model.parameter import Parameter
from identify.model.parameter_set import ParameterSet
from identify.procedures.simulate.replay import Replay

DELAY_CORRELATION = 0.5
"""The prior correlation of two sensors' delays. Both count from the steering sensor's."""
SCALINGS = {
    "ay": sensors.AY_GAIN,
    "road_wheel_angle": sensors.ROAD_WHEEL_GAIN,
    "vy": sensors.VY_MISALIGNMENT,
}


def sensor_priors(
    replays: Sequence[Replay], runs: Sequence[Run], known: ParameterSet
) -> ParameterSet:
    """The sensor parameters that any run leaves open: as in `known`, or else at their priors."""
    widest: dict[str, Parameter] = {}
    for replay, run in zip(replays, runs, strict=True):
        for parameter in _left_open(replay, run, known["wheelbase"].value):
            other = widest.get(parameter.name, parameter)
            widest[parameter.name] = max(parameter, other, key=lambda p: p.spread)
    priors = ParameterSet.declared(widest.values(), known)
    narrow = [
        name
        for name, parameter in widest.items()
        if name.endswith(".delay") and name not in known and parameter.spread == sensors.DELAY_STD
    ]
    ties = dict.fromkeys(map(frozenset, combinations(narrow, 2)), DELAY_CORRELATION)
    return ParameterSet(priors.estimates, {**priors.correlations, **ties})


def _left_open(replay: Replay, run: Run, wheelbase: float) -> Iterator[Parameter]:
    judged = [channel for channel in replay.judged if run.log[channel].is_usable]
    if {"roll", "roll_rate"} & set(judged) and "ay" in judged:
        yield sensors.HEIGHT
    steering = [replay.steering] if replay.steering else []
    for channel in (c for c in (*steering, *judged) if c in sensors.OFFSET_STD):
        sensor = run.sensor(channel)
        if channel in SCALINGS:
            yield SCALINGS[channel]
        if channel in sensors.LOCATED and sensor.position:
            yield sensors.position_error(channel)
        elif channel in sensors.LOCATED:
            yield from sensors.position_parameters(channel, wheelbase)
        if not isinstance(sensor.offset, float):
            yield sensors.offset_parameter(channel, wide=sensor.offset == "identify")
        # Delays count from the steering channel, so its own is zero unless the run frees it.
        is_late = sensor.delay is None and channel not in steering and not run.is_straight
        if sensor.delay == "identify" or is_late:
            yield sensors.delay_parameter(channel, wide=sensor.delay == "identify")
