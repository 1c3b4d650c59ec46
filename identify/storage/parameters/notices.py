"""What must be said of a stored car: its verdict, and what its logs never showed."""

from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase

from identify.model.parameter_set import ParameterSet, Source
from identify.model.sensors import ROAD_WHEEL_GAIN
from identify.storage.parameters.file import NOT_VALIDATED, UNCHECKED, StoredCar
from identify.words.phrase import joined, phrase

BASELINE_VERDICT = "tuned_from_verdict"
"""The key in a design's `origin` for the held-out verdict of the car that it was tuned from."""
MAX_NAMES = 6
NOTABLE_GAIN_ERROR = 0.005


@dataclass(frozen=True)
class Aspect:
    """A part of a car's behaviour that handling logs need not show."""

    name: str
    channels: tuple[str, ...]
    """The channels of a simulation that show it."""
    related_channels: tuple[str, ...]
    """Logged channels that show it as well."""
    parameters: tuple[str, ...]
    """Patterns for those that set its size."""


ASPECTS = (
    Aspect(
        phrase("standing.steering_wheel_angle"), ("steering_wheel_angle",), (), ("steering_ratio",)
    ),
    Aspect(
        phrase("standing.roll"),
        ("roll", "roll_rate"),
        ("travel_fl", "travel_fr", "travel_rl", "travel_rr"),
        ("roll_gradient", "*.wheel_rate", "*.anti_roll_rate"),
    ),
    Aspect(
        phrase("standing.steering_torque"),
        ("steering_torque", "sensor_torque", "delivered_assist"),
        (),
        ("steering.assist_gain", "*.caster_trail"),
    ),
)


def verdict_of(stored: StoredCar) -> str:
    return str(stored.origin.get("held_out_verdict") or NOT_VALIDATED)


def verdict_notices(stored: StoredCar) -> tuple[str, ...]:
    """What must be said of the car's verdict. Nothing, for an unchanged car that passed."""
    if changes := tuple(_changes(stored)):
        return changes
    verdict = verdict_of(stored)
    if verdict == "pass":
        return tuple(_doubts(stored))
    if verdict == "fail":
        return (phrase("standing.failed"),)
    if verdict == NOT_VALIDATED:
        return (phrase("standing.not_validated"),)
    word = phrase("common.trend") if verdict == "trend" else verdict
    return (phrase("standing.other_verdict", verdict=word),)


def _changes(stored: StoredCar) -> Iterator[str]:
    """How the car differs from the one that was fitted."""
    if stored.design_variables:
        yield phrase("standing.design", names=_listed(stored.design_variables))
    if stored.origin.get(BASELINE_VERDICT) == "fail":
        yield phrase("standing.baseline_failed")
    if stored.edited:
        yield phrase("standing.edited", names=_listed(stored.edited))


def scoring_notices(stored: StoredCar) -> tuple[str, ...]:
    """What must be said where the car is scored on a campaign."""
    names = stored.design_variables
    return (phrase("standing.design_scored", names=_listed(names)),) if names else ()


def design_tags(stored: StoredCar) -> dict[str, str]:
    """The MLflow tags that mark a run or a model as a design's."""
    names = ", ".join(stored.design_variables)
    return {"vehid.design": "true", "vehid.design_variables": names} if names else {}


def _listed(names: tuple[str, ...]) -> str:
    return joined([*names[:MAX_NAMES], "..."] if len(names) > MAX_NAMES else names)


def _doubts(stored: StoredCar) -> Iterator[str]:
    """Why a pass may mean less than it seems to."""
    if changed := stored.origin.get("changed_thresholds"):
        yield phrase("standing.changed_thresholds", names=joined(changed))
    if channels := stored.origin.get("failed_verification"):
        yield phrase("standing.failed_verification", channels=joined(channels))
    if stored.origin.get(UNCHECKED):
        yield phrase("standing.no_checksums")


def notices(stored: StoredCar) -> tuple[str, ...]:
    """All that must be said wherever the car is handed on."""
    guesses = (unlogged_notice(*found) for found in unlogged(stored))
    return (*verdict_notices(stored), *guesses, *_steering_gain(stored.car.parameters))


def _steering_gain(parameters: ParameterSet) -> Iterator[str]:
    gain = parameters.values().get(ROAD_WHEEL_GAIN.name, 1.0)
    if abs(gain - 1) > NOTABLE_GAIN_ERROR:
        yield phrase("standing.steering_gain", gain=gain)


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
        if sizes and not logged & {*aspect.channels, *aspect.related_channels}:
            # A tuned bar leaves the roll a guess, if the springs are only typical ones.
            untuned = [name for name in sizes if parameters[name].source is not Source.DESIGN]
            yield aspect, bool(untuned) and not any(_is_known(parameters, n) for n in untuned)


def unlogged_notice(aspect: Aspect, is_guess: bool) -> str:
    if is_guess:
        return phrase("standing.typical", aspect=aspect.name)
    return phrase("standing.unchecked", aspect=aspect.name)


def _is_known(parameters: ParameterSet, name: str) -> bool:
    """Whether the value was stated, or identified from other signals or on a rig."""
    estimate = parameters[name]
    if not estimate.is_free:
        return not estimate.is_prior
    is_stated = estimate.is_stated or estimate.prior_std < estimate.parameter.spread
    return is_stated or estimate.status == "identified"
