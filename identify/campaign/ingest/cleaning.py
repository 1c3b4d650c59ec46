"""Faults of a sensor or a logger. Every command cleans a log here, so all see the same samples.

An input is judged by no other channel, so what a validation run measured cannot reach its inputs.
"""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
from scipy.ndimage import maximum_filter1d, median_filter

from identify.campaign.channels import COUNTERS, STEERING, VEHICLE, WHEELS
from identify.campaign.ingest.dead_sensors import dead_samples
from identify.campaign.run import DEAD_SENSOR, Finding, Run
from identify.signals.log import Log, Signal, plateaus, stretches

BRISK_RATES = {
    "speed": 20.0,
    "steering_wheel_angle": 10.0,
    "road_wheel_angle": 0.7,
    "rear_wheel_angle": 0.7,
    "steering_torque": 200.0,
    "yaw_rate": 3.0,
    "roll_rate": 10.0,
    "pitch_rate": 10.0,
    "roll": 0.5,
    "pitch": 0.5,
    "ax": 100.0,
    "ay": 100.0,
    "sideslip": 0.7,
    "vy": 10.0,
    **{f"wheel_speed_{wheel}": 300.0 for wheel in WHEELS},
}
"""The channels that are cleaned, and a fast but real rate of change for each, in SI per second.
The others step or jolt by nature."""

LENT_SECONDS = 1.0
"""A validation run lends so much of its outputs to the initial state."""
LONGEST_SPIKE = 10
"""In samples: two bursts of five can touch."""
SPIKE_STEPS = 8.0
"""A spike stands this many of its neighbourhood's usual steps out of the running median."""
BRIEF_SECONDS = 0.08
FROZEN_SECONDS = 0.25
NEIGHBOURS = 25
FEWEST_COUNTS = 5
"""Fewer equal steps than this may be the edges of spikes."""


def cleaned(run: Run, as_logged: Collection[str] = ()) -> Run:
    """`run` with its faults masked or mended, and a finding for each.

    The channels in `as_logged` are left alone, and so are a rig's rows unless a sensor is dead.
    """
    signals, findings = {}, list(run.findings)
    wheel = next((clean_signal(n, run.log[n])[0] for n in STEERING if n in run.log), None)
    for name, signal in run.log.items():
        if missing := int(np.isnan(signal.values).sum()):
            findings.append(Finding(name, "missing values", missing, "masked"))
        if run.is_driving and name not in as_logged:
            signal, found = _cleaned_for_use(name, signal, run, wheel)
            findings += found
        if name in COUNTERS and missing < len(signal.values):
            signal = Signal(signal.time, signal.values - signal.values[~np.isnan(signal.values)][0])
        signals[name] = signal
    lent = LENT_SECONDS if run.use == "validation" else 0.0
    for name, dead in dead_samples(replace(run, log=Log(signals)), lent).items():
        if name not in as_logged:
            time, values = signals[name]
            signals[name] = Signal(time, np.where(dead, np.nan, values))
            findings.append(Finding(name, DEAD_SENSOR, int(dead.sum()), "masked"))
    return replace(run, log=Log(signals), findings=tuple(findings))


def _cleaned_for_use(
    name: str, signal: Signal, run: Run, wheel: Signal | None
) -> tuple[Signal, list[Finding]]:
    whole, findings = clean_signal(name, signal, None if name in VEHICLE.inputs else wheel)
    is_input = name in VEHICLE.inputs and not (name == "speed" and run.is_straight)
    if run.use != "validation" or is_input or name not in BRISK_RATES:
        return whole, findings
    # What is lent must not depend on what follows it, even through a threshold.
    lent = slice(np.searchsorted(signal.time, signal.time[0] + LENT_SECONDS))
    start, _ = clean_signal(name, Signal(signal.time[lent], signal.values[lent]))
    values = np.concatenate([start.values, whole.values[lent.stop :]])
    return Signal(signal.time, values), findings


def clean_signal(
    name: str, signal: Signal, wheel: Signal | None = None
) -> tuple[Signal, list[Finding]]:
    """The signal on the same clock, and what was found in it. `wheel` is the steering."""
    findings = []
    if len(signal.time) > 2 and signal.gaps.any():
        lost = np.diff(signal.time)[signal.gaps].sum() / signal.interval - signal.gaps.sum()
        findings.append(Finding(name, "gap in time", round(lost), "masked"))
    known = np.flatnonzero(~np.isnan(signal.values))
    if name not in BRISK_RATES or len(known) < 2 * LONGEST_SPIKE + 2:
        return signal, findings
    is_fresh = _fresh(signal.values[known])
    fresh = known[is_fresh]
    updates = Signal(signal.time[fresh], signal.values[fresh])
    mended, found = _mended(name, updates, wheel)
    values = np.full(len(signal.time), np.nan)
    # After the last update a held value is still the best that is known.
    values[known] = np.interp(signal.time[known], updates.time, mended)
    values[fresh] = mended
    if not is_fresh.all():
        action = f"interpolated between updates at {1 / updates.interval:.3g} Hz"
        found.insert(0, Finding(name, "held values", int((~is_fresh).sum()), action))
    return Signal(signal.time, values), findings + found


def _mended(name: str, signal: Signal, wheel: Signal | None) -> tuple[np.ndarray, list[Finding]]:
    values, interval = signal.values.copy(), signal.interval
    brisk_step = max(BRISK_RATES[name] * interval, 1.5 * _count(values))
    spikes = np.zeros(len(values), dtype=bool)
    for _ in range(3):  # A large spike hides a small one beside it.
        rest = np.flatnonzero(~spikes)
        found = rest[_spikes(values[rest], brisk_step, interval)]
        if not found.size:
            break
        spikes[found] = True
    values[spikes] = Signal(signal.time, np.where(spikes, np.nan, values)).bridged()[spikes]
    dropouts = _dropouts(name, values, brisk_step)
    clipped = _clipped(name, np.where(dropouts, np.median(values), values))
    frozen = _frozen(name, values, interval) & ~dropouts & ~clipped
    if wheel and (clipped | frozen).any():
        steady = _steady_states(Signal(signal.time, values), wheel)
        clipped, frozen = clipped & ~steady, frozen & ~steady
    is_input = name in VEHICLE.inputs
    values[dropouts | clipped | frozen | (spikes & (not is_input))] = np.nan
    faults = (
        ("spikes", spikes, "interpolated" if is_input else "masked"),
        ("dropout", dropouts, "masked"),
        ("clipping", clipped, "masked"),
        ("frozen value", frozen, "masked"),
    )
    return values, [Finding(name, f, int(at.sum()), action) for f, at, action in faults if at.any()]


def _count(values: np.ndarray) -> float:
    """A coarse sensor's resolution: the least step, if it is the commonest. Else zero."""
    steps = np.abs(np.diff(values))
    steps = steps[steps > 0]
    is_coarse = len(steps) >= FEWEST_COUNTS and np.median(steps) < 1.5 * steps.min()
    return float(steps.min()) if is_coarse else 0.0


def _steady_states(signal: Signal, wheel: Signal) -> np.ndarray:
    """Plateaus that a signal without noise reaches while the steering is held quite still."""
    steady = np.zeros(len(signal.time), dtype=bool)
    for start, stop in plateaus(signal.values, 2):
        ends = signal.time[[start, stop - 1]]
        # A late sensor stays on its plateau for a moment after the wheel has moved on.
        first, last = np.searchsorted(wheel.time, [ends[0], ends[1] - BRIEF_SECONDS])
        held = wheel.values[first : max(last, first + 2)]
        before = _sides(signal.values[:start], start, start)
        is_held = held.size > 1 and np.ptp(held) == 0
        steady[start:stop] = is_held and not (before and _is_noisy(before))
    return steady


def _fresh(values: np.ndarray) -> np.ndarray:
    """False where a sensor that is slower than its logger repeats itself, which would read as lag.

    A coarse sensor repeats itself too, but at no steady beat and mostly by one count at a time.
    """
    changes = np.flatnonzero(np.diff(values, prepend=np.inf))
    lengths = np.diff(changes)
    everything = np.ones(len(values), dtype=bool)
    if len(lengths) < 30:
        return everything
    beat = int(np.bincount(lengths).argmax())
    steps = np.abs(np.diff(values[changes]))
    is_steady = np.mean(lengths < beat - 1) < 0.02 and np.mean(lengths == beat) > 0.3
    if beat < 2 or not is_steady or np.mean(lengths == 1) > 0.1:
        return everything
    if np.mean(steps > 1.5 * steps.min()) < 0.1:
        return everything
    run = np.cumsum(np.diff(values, prepend=np.inf) != 0) - 1
    age = np.arange(len(values)) - changes[run]
    left = np.append(changes[1:], len(values))[run] - np.arange(len(values))
    return (age == 0) | ((age % beat == 0) & (left > beat / 2))


def _spikes(values: np.ndarray, brisk_step: float, interval: float) -> np.ndarray:
    """Short bursts that jump away from the running median and jump back. A step never does."""
    window = 2 * LONGEST_SPIKE + 1
    away = np.abs(values - median_filter(values, window, mode="mirror"))
    steps = np.abs(np.diff(values, prepend=np.nan, append=np.nan))
    usual = median_filter(np.append(steps[1:-1], steps[-2]), 3 * window, mode="mirror")
    # Beside a spike the median itself is displaced, so the neighbours' lesser distance is ignored.
    outlying = away > np.maximum(SPIKE_STEPS * usual, brisk_step)
    outlying &= away > 0.3 * maximum_filter1d(away, window)
    spikes = np.zeros(len(values), dtype=bool)
    for start, stop in stretches(outlying):
        is_gradual = steps[start] < 0.7 * away[start] or steps[stop] < 0.7 * away[stop - 1]
        # In a slow log a few samples are long enough for a real flick of the wheel.
        is_brief = (stop - start) * interval <= BRIEF_SECONDS
        is_possible = not is_brief and np.nanmax(steps[start : stop + 1]) < 4 * brisk_step
        spikes[start:stop] = stop - start <= LONGEST_SPIKE and not (is_gradual or is_possible)
    return spikes


def _sides(values: np.ndarray, start: int, stop: int) -> list[np.ndarray]:
    """The steps just before and just after a plateau, where there are enough to judge by."""
    sides = values[max(start - NEIGHBOURS, 0) : start], values[stop : stop + NEIGHBOURS]
    return [np.diff(side) for side in sides if len(side) > 5]


def _keeps_moving(sides: list[np.ndarray]) -> bool:
    """False beside an ideal step, where the signal is as flat as on it."""
    return bool(sides) and all(np.count_nonzero(steps) > 2 for steps in sides)


def _zigzags(steps: np.ndarray) -> float:
    """The share of steps that turn back twice running: 0.4 in pure noise, none in a swing."""
    turns = steps[1:] * steps[:-1] < 0
    return float(np.mean(turns[1:] & turns[:-1]))


def _is_noisy(sides: list[np.ndarray]) -> bool:
    return all(np.mean(steps == 0) < 0.2 and _zigzags(steps) > 0.1 for steps in sides)


def _dropouts(name: str, values: np.ndarray, brisk_step: float) -> np.ndarray:
    """Plateaus that are entered and left by a jump, as when a receiver without a fix says zero."""
    dropouts = np.zeros(len(values), dtype=bool)
    steps = np.diff(values, prepend=np.nan, append=np.nan)
    for start, stop in plateaus(values, LONGEST_SPIKE + 1):
        jumps = np.array([steps[start], steps[stop]])
        if np.any(np.abs(jumps) <= brisk_step) or not (sides := _sides(values, start, stop)):
            continue
        usual = max(np.median(np.abs(side)) for side in sides)
        # Speed cannot jump at all; an ideal steering input can, but has no noise around it.
        is_impossible = name == "speed" and values[start] == 0
        is_abrupt = np.nanmin(np.abs(jumps)) > SPIKE_STEPS * usual
        is_enclosed = not np.isnan(jumps).any() and _keeps_moving(sides)
        dropouts[start:stop] = is_abrupt and (is_impossible or is_enclosed or _is_noisy(sides))
    return dropouts


def _frozen(name: str, values: np.ndarray, interval: float) -> np.ndarray:
    """Plateaus amid noise, or ended by a jump that catches up with a signal that moved on."""
    frozen = np.zeros(len(values), dtype=bool)
    for start, stop in plateaus(values, max(FROZEN_SECONDS / interval, 10)):
        sides = _sides(values, start, stop)
        if not _keeps_moving(sides) or ("speed" in name and values[start] == 0):
            continue
        jump = abs(values[stop] - values[start]) if len(sides) == 2 else 0.0
        next_steps = np.abs(sides[-1][sides[-1] != 0][:3])
        frozen[start:stop] = _is_noisy(sides) or jump > 5 * next_steps.max()
    return frozen


def _clipped(name: str, values: np.ndarray) -> np.ndarray:
    """Samples piled up at the highest or lowest value of a signal that is noisy elsewhere."""
    levels, counts = np.unique(values, return_counts=True)
    clipped = np.zeros(len(values), dtype=bool)
    if len(levels) < 20:
        return clipped
    for end, inside in ((0, slice(1, 6)), (-1, slice(-6, -1))):
        is_far_out = abs(levels[end]) > 0.3 * np.abs(levels).max()
        if is_far_out and counts[end] >= max(8, 5 * counts[inside].max()):
            clipped |= values == levels[end]
    if not clipped.any() or _zigzags(np.diff(values[~clipped])) < 0.01:
        return np.zeros_like(clipped)
    # A steering wheel that rests on one count elsewhere is being held here too.
    rests = name in VEHICLE.inputs and any(plateaus(values[~clipped], NEIGHBOURS))
    return clipped & (not rests)
