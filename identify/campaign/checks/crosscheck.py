"""Finds wrong signs and units by checking channels against each other.

Disagreement alone proves nothing, because roads are banked and cars slide. A channel is reported
only if correcting a known mistake brings a strong correlation to its physical gain, and breaks no
other relation.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from identify.campaign import units
from identify.campaign.channels import CHANNELS, STEERING
from identify.campaign.checks.fault import DEGREE, FLIPPED, Fault
from identify.campaign.checks.magnitude import magnitude_faults
from identify.campaign.checks.relations import EQUAL, SLIPS, gather_evidence
from identify.campaign.checks.reversing import direction_of
from identify.campaign.checks.sideslip import sideslip_faults
from identify.campaign.checks.tyre import tyre_faults
from identify.campaign.ingest.dead_sensors import TYPICAL_RATIO
from identify.campaign.run import Run
from identify.model.parameter import GRAVITY
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Log
from identify.signals.regression import Evidence, Factors

MAX_MISTAKES = 3
_UNIT_MISTAKES = {
    "rad": (DEGREE, "degrees", "radians"),
    "rad/s": (DEGREE, "deg/s", "rad/s"),
    "m/s": (1 / 3.6, "km/h", "m/s"),
    "m/s^2": (GRAVITY, "g", "m/s²"),
}
_SPEED_UNITS = ("m/s", "km/h", "mph", "knots")
MAX_VALUES = {"m/s": 140.0, "m/s^2": 35.0}  # No correction may take a channel beyond these.
MAX_LATERAL_GAIN = 1.22  # ay over speed × yaw rate, on a car that rolls much and reads gravity.
MAX_WORSENING = 1.5  # No correction may move two equal channels this many times further apart.
CONVINCING = 2.0  # Corrected steering is believed within this factor of its usual gain.
DISAGREEING = 3.0  # Logged steering is in doubt beyond this factor.
GROSS = 20.0  # No sliding car has a gain that is off by more than this factor.
DOUBTFUL_GAINS = (1 / 8, GROSS)  # Steering gains that a wrong wheelbase or ratio can explain.
# An explanation's cost is about 1 for each mistake, and the cheapest is taken.
_RARER_UNITS = {"mph": 0.1, "knots": 0.3}  # The added cost of a speed in these units.
EXCESS_COST = 5.0  # The cost per unit of log gain above MAX_LATERAL_GAIN.
CLOSE_COST = 0.4  # An explanation that costs less than this more is named as an alternative.
_OTHER_END_OF_STEERING = {
    "steering_wheel_angle": ("road_wheel_angle", "road-wheel", 1),
    "road_wheel_angle": ("steering_wheel_angle", "steering-wheel", -1),
}


def find_faults(
    runs: Sequence[Run], vehicle: ParameterSet, trusted: Sequence[str] = (), speed_unit: str = "m/s"
) -> list[Fault]:
    """The mistakes in runs that share a mapping: those in all runs, or else each run's own.

    A `trusted` channel serves as evidence and is never reported. `speed_unit` is the unit that
    the speed was read in.
    """
    runs = [replace(r, log=Log({n: s for n, s in r.log.items() if s.is_usable})) for r in runs]
    driving = [run for run in runs if run.is_driving]
    forwards = [run for run in driving if direction_of(run, vehicle) == "forwards"]
    found = {run.name: gather_evidence(run, vehicle) for run in forwards}

    def faults_of(group: Sequence[Run], reported: Sequence[Run]) -> list[Fault]:
        evidence = [item for run in group for item in found[run.name]]
        mistakes = [
            mistake
            for mistake in _mistakes(group, evidence, vehicle, speed_unit)
            if mistake.channel not in trusted and _is_possible(mistake, group)
        ]
        faults = _explain(evidence, mistakes)
        if {"wheelbase", "steering_ratio"} & set(vehicle):
            faults = _or_stated_values(faults, evidence, len(group) == len(forwards))
        faults += sideslip_faults(group, vehicle, factors_of(faults))
        return [replace(fault, runs=tuple(run.name for run in reported)) for fault in faults]

    # A mistake in the mapping is also in the runs that are too slow to show it.
    faults = faults_of(forwards, driving)
    if not faults and len(forwards) > 1:
        faults = [fault for run in forwards for fault in faults_of([run], [run])]
    rescaled = {fault.channel for fault in faults if fault.factor > 0}
    for fault in (f for f in magnitude_faults(driving) if f.channel not in rescaled):
        # A run keeps its unit only where a relation confirms it.
        right = {e.run for of_run in found.values() for e in of_run if _confirms(e, fault.channel)}
        if names := tuple(run.name for run in driving if run.name not in right):
            unproven = tuple(name for name in fault.unproven if name in names)
            faults.append(replace(fault, runs=names, unproven=unproven))
    faults += (fault for run in runs if run.test == "tyre_rig" for fault in tyre_faults(run))
    return [fault for fault in faults if fault.channel not in trusted]


def _confirms(item: Evidence, channel: str) -> bool:
    return channel in (item.channel, *item.powers) and item.holds({}) and item.is_sizeable({})


def _mistakes(
    runs: Sequence[Run], evidence: Sequence[Evidence], car: ParameterSet, speed_unit: str
) -> Iterator[Fault]:
    ratio = car["steering_ratio"].value if "steering_ratio" in car else TYPICAL_RATIO
    for name in dict.fromkeys(n for item in evidence for n in (item.channel, *item.powers)):
        speeds = (np.nanmedian(run.log["speed"].values) for run in runs)
        if name != "speed" or all(speed < 0 for speed in speeds):
            yield Fault(name, -1.0, FLIPPED)
        if name == "heading":
            continue
        factor, large, small = _UNIT_MISTAKES[CHANNELS[name].unit]
        yield _wrong_unit(name, factor, large, small)
        yield _wrong_unit(name, 1 / factor, small, large)
        if name == "speed":
            yield from _imperial_mistakes(speed_unit)
        if name in _OTHER_END_OF_STEERING:
            actual, label, power = _OTHER_END_OF_STEERING[name]
            yield Fault(name, ratio**power, f"it holds the {label} angle", actual)


def _wrong_unit(channel: str, factor: float, held: str, read_as: str) -> Fault:
    return Fault(channel, factor, f"it holds {held} but is read as {read_as}", actual_unit=held)


def _imperial_mistakes(read_as: str) -> Iterator[Fault]:
    size = units.convert(1.0, read_as, "m/s")
    for unit in _SPEED_UNITS:
        factor = units.convert(1.0, unit, "m/s") / size
        is_metric = any(math.isclose(factor, known) for known in (3.6, 1 / 3.6))
        if not is_metric and abs(math.log(factor)) > math.log(EQUAL.high):
            yield _wrong_unit("speed", factor, unit, read_as)


def _is_possible(mistake: Fault, runs: Sequence[Run]) -> bool:
    name = mistake.channel
    limit = MAX_VALUES.get(CHANNELS[name].unit, math.inf) / abs(mistake.factor)
    peaks = (np.nanpercentile(np.abs(r.log[name].values), 95) for r in runs if name in r.log)
    return abs(mistake.factor) <= 1 or all(peak <= limit for peak in peaks)


def _or_stated_values(
    faults: list[Fault], evidence: Sequence[Evidence], is_every_run: bool
) -> list[Fault]:
    """The faults, with the stated wheelbase and steering ratio as suspects too.

    The steering's expected gain depends on both. They are in doubt if only the steering disagrees,
    and no known mistake brings it near its usual gain.
    """
    steering = [item for item in evidence if item.channel in STEERING]
    signs = [fault for fault in faults if fault.factor < 0]
    as_logged, factors = factors_of(signs), factors_of(faults)
    wrong = [item for item in evidence if not item.holds(as_logged)]
    is_alone = all(item.channel in STEERING for item in _explained(wrong, factors))
    first = next((item for item in wrong if item.channel in STEERING), None)
    if first is None or not is_alone:
        return faults
    gain, corrected = (_usual_gain(steering, f) for f in (as_logged, factors))
    if not DOUBTFUL_GAINS[0] < gain < DOUBTFUL_GAINS[1]:
        return faults
    if faults != signs and 1 / CONVINCING < corrected < CONVINCING:
        other = "wheelbase or steering_ratio"
        return [f if f in signs else replace(f, alternative=f.alternative or other) for f in faults]
    if not is_every_run or 1 / DISAGREEING < gain < DISAGREEING:
        return signs
    doubt = Fault(first.channel, 1.0, "it does not agree with the car", steering_gain=gain)
    return [*signs, replace(doubt, evidence=_describe(doubt, [first], as_logged))]


def _usual_gain(evidence: Sequence[Evidence], factors: Factors) -> float:
    """The median gain over the runs, as a multiple of the typical one."""
    return float(np.median([e.gain(factors) / e.allowed(factors).typical for e in evidence]))


def _equalities(evidence: Sequence[Evidence]) -> Mapping[str, list[Evidence]]:
    """The relations whose physical gain is one, by channel."""
    found: dict[str, list[Evidence]] = {}
    for item in evidence:
        if item.allowed({}).high == EQUAL.high and item.channel not in SLIPS:
            found.setdefault(item.channel, []).append(item)
    return found


def _worsens(equalities: Mapping[str, list[Evidence]], factors: Factors) -> bool:
    def distance(items: list[Evidence], corrections: Factors) -> float:
        return abs(math.log(abs(_usual_gain(items, corrections)) or 1e-9))

    return any(
        distance(items, factors) > distance(items, {}) + math.log(MAX_WORSENING)
        for items in equalities.values()
    )


def _is_contrived(faults: Sequence[Fault], evidence: Sequence[Evidence]) -> bool:
    """Whether two wrong units nearly cancel. Such a pair can explain almost any one gain."""
    scaled = {fault.channel for fault in faults if fault.factor > 0}
    touched = [item for item in evidence if scaled & {item.channel, *item.powers}]
    if len({item.channel for item in touched}) >= len(scaled):
        return False
    return 1 / GROSS < abs(_usual_gain(touched, {})) < GROSS


def _excess_cost(equalities: Mapping[str, list[Evidence]], factors: Factors) -> float:
    """The cost of an ay that stays higher than gravity explains. It separates knots from mph."""
    gain = _usual_gain(equalities["ay"], factors) if "ay" in equalities else 1.0
    return EXCESS_COST * math.log(max(gain / MAX_LATERAL_GAIN, 1.0))


def factors_of(faults: Sequence[Fault]) -> dict[str, float]:
    factors: dict[str, float] = {}
    for fault in faults:
        factors[fault.channel] = factors.get(fault.channel, 1.0) * fault.factor
    return factors


def _explain(evidence: Sequence[Evidence], mistakes: Sequence[Fault]) -> list[Fault]:
    """The likeliest set of mistakes that explains the relations that do not hold."""
    right = [item for item in evidence if item.holds({})]
    wrong = [item for item in evidence if not item.holds({})]
    ranked, equalities = [], _equalities(evidence)
    for count in range(1, MAX_MISTAKES + 1 if wrong else 0):
        for faults in combinations(mistakes, count):
            factors = factors_of(faults)
            if len({(fault.channel, fault.factor < 0) for fault in faults}) < count:
                continue
            if all(item.holds(factors) for item in right) and (
                explained := _explained(wrong, factors)
            ):
                if _worsens(equalities, factors) or _is_contrived(faults, evidence):
                    continue
                oddness = np.mean([item.oddness(factors) for item in evidence])
                cost = sum(map(_cost, faults)) + oddness + _excess_cost(equalities, factors)
                ranked.append((-len(explained), float(cost), faults, explained))
    if not ranked:
        return []
    ranked.sort(key=lambda entry: entry[:2])
    score, cost, faults, explained = ranked[0]
    reported = {fault.channel for fault in faults}
    close = [f for s, c, group, _ in ranked if s == score and c < cost + CLOSE_COST for f in group]
    alternative = next((fault.channel for fault in close if fault.channel not in reported), None)
    return [
        replace(
            f,
            cause=f.cause + _other_units(f, close),
            evidence=_describe(f, [*explained, *right], factors_of(faults)),
            alternative=alternative or _position_doubt(f, explained),
        )
        for f in faults
    ]


def _other_units(fault: Fault, close: Sequence[Fault]) -> str:
    """A remark on the other units of speed that fit the logs about as well."""
    held = dict.fromkeys(f.actual_unit for f in close if f.channel == fault.channel)
    others = [unit for unit in held if unit and unit != fault.actual_unit]
    is_open = fault.channel == "speed" and fault.factor > 0 and others
    return f" (it may also be {' or '.join(others)})" if is_open else ""


def _position_doubt(fault: Fault, explained: Sequence[Evidence]) -> str | None:
    """The alternative to a flipped sideslip: a sensor behind the rear axle in a slow bend."""
    points_out = any(item.channel == fault.channel and item.fit.gain < 0 for item in explained)
    return "its position" if fault.channel in SLIPS and fault.factor < 0 and points_out else None


def _explained(wrong: Sequence[Evidence], factors: Factors) -> list[Evidence]:
    return [item for item in wrong if item.holds(factors) and item.is_sizeable(factors)]


def _cost(fault: Fault) -> float:
    """A mistake's cost. Of two equal explanations, the one that keeps the steering is cheaper."""
    if fault.channel == "speed" and fault.factor < 0:
        return 0.5  # Offered only where every run seems to be driven backwards.
    if fault.channel == "speed":
        return 1.0 + _RARER_UNITS.get(fault.actual_unit or "", 0.0)
    return 1.1 if fault.channel in _OTHER_END_OF_STEERING else 1.0


def _describe(fault: Fault, evidence: Sequence[Evidence], corrections: Factors) -> str:
    """The evidence for this fault, with the mistakes in other channels corrected."""
    item = next(e for e in evidence if fault.channel in (e.channel, *e.powers))
    others = {n: factor for n, factor in corrections.items() if n != fault.channel and factor != 1}
    times = item.gain(others) / item.allowed(others).typical
    undone = " and ".join(name for name in others if name in (item.channel, *item.powers))
    return (
        f"in the run '{item.run}', {item.channel} against {item.reference} has {times:.3g} times "
        f"its usual gain{f' once {undone} is corrected' if undone else ''}, with a correlation "
        f"of {math.copysign(item.fit.correlation, item.gain(others)):.2f}"
    )
