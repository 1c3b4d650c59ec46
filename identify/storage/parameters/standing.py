"""What a stored car's calibration and validation vouch for, and what they do not."""

from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase

from identify.model.parameter_set import ParameterSet
from identify.model.sensors import ROAD_WHEEL_GAIN
from identify.storage.parameters.file import NOT_VALIDATED, StoredCar

MAX_NAMES = 6
NOTABLE_GAIN_ERROR = 0.005
VERDICTS = {
    "pass": None,
    "fail": "This car failed validation: it does not predict its held-out runs. See its report.",
    NOT_VALIDATED: "This car is not validated: no held-out run shows that it predicts.",
}
UNCHECKED = (
    "Its file has no checksums, so not every edit would show. 'vehid validate' scores it as it is."
)


@dataclass(frozen=True)
class Aspect:
    """A part of a car's behaviour that handling logs need not show."""

    name: str
    channels: tuple[str, ...]
    """Of a simulation."""
    witnesses: tuple[str, ...]
    """Logged channels that show it as well."""
    parameters: tuple[str, ...]
    """Patterns for those that set its size."""


ASPECTS = (
    Aspect("steering-wheel angle", ("steering_wheel_angle",), (), ("steering_ratio",)),
    Aspect(
        "roll",
        ("roll", "roll_rate"),
        ("travel_fl", "travel_fr", "travel_rl", "travel_rr"),
        ("roll_gradient", "*.wheel_rate", "*.anti_roll_rate"),
    ),
    Aspect(
        "steering torque",
        ("steering_torque",),
        ("sensor_torque",),
        ("steering.assist_gain", "*.caster_trail"),
    ),
)


def verdict_of(stored: StoredCar) -> str:
    return str(stored.origin.get("held_out_verdict") or NOT_VALIDATED)


def verdict_notices(stored: StoredCar) -> tuple[str, ...]:
    """None for a car that is as it was fitted, and passed."""
    if stored.edited:
        names = ", ".join(stored.edited[:MAX_NAMES]) + ", ..." * (len(stored.edited) > MAX_NAMES)
        return (
            f"This car is not validated: its file was edited after the fit ({names}). "
            "'vehid validate' scores it as it is.",
        )
    verdict = verdict_of(stored)
    other = f"This car did not pass validation: its held-out verdict is '{verdict}'."
    notice = VERDICTS.get(verdict, other)
    return (notice,) if notice else (UNCHECKED,) * (not stored.checksums)


def notices(stored: StoredCar) -> tuple[str, ...]:
    """All that must be said wherever the car is handed on."""
    guesses = (unlogged_notice(*found) for found in unlogged(stored))
    return (*verdict_notices(stored), *guesses, *_steering_gain(stored.car.parameters))


def _steering_gain(parameters: ParameterSet) -> Iterator[str]:
    gain = parameters.values().get(ROAD_WHEEL_GAIN.name, 1.0)
    if abs(gain - 1) > NOTABLE_GAIN_ERROR:
        yield (
            f"The logged road-wheel angle read {gain:.3f} times the true one. This car takes the "
            "true angle, so divide that sensor's readings by this factor."
        )


def unlogged(stored: StoredCar) -> Iterator[tuple[Aspect, bool]]:
    """Each aspect that no calibration run shows, and whether its size is only a typical car's.

    There are none for a car that was never calibrated: all of that is as its author stated it.
    """
    if not stored.calibration_data:
        return
    parameters = stored.car.parameters
    logged = {*stored.origin.get("logged", ()), *stored.statistics.errors}
    logged |= {name.removesuffix(".offset") for name in parameters}
    logged |= {channel for run in stored.calibration_data.values() for channel in run}
    for aspect in ASPECTS:
        sizes = [n for n in parameters if any(fnmatchcase(n, p) for p in aspect.parameters)]
        if sizes and not logged & {*aspect.channels, *aspect.witnesses}:
            yield aspect, not any(_is_known(parameters, name) for name in sizes)


def unlogged_notice(aspect: Aspect, is_guess: bool) -> str:
    if is_guess:
        return f"No calibration log has the {aspect.name}, so it is only that of a typical car."
    return f"No calibration log has the {aspect.name}: it follows from other values, unchecked."


def _is_known(parameters: ParameterSet, name: str) -> bool:
    """Stated, or identified from other signals or on a rig."""
    estimate = parameters[name]
    if not estimate.is_free:
        return not estimate.is_prior
    is_stated = estimate.is_stated or estimate.prior_std < estimate.parameter.spread
    return is_stated or estimate.status == "identified"
