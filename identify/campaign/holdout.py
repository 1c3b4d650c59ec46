"""No sample may serve both to calibrate and to validate.

Three tests. Runs cut from the same column of the same file must not overlap in time. And, since a
copy can be renamed, trimmed, shifted or saved another way, short stretches of each measured
channel are hashed by value and looked for on the other side. A copy whose values were changed is
known by its noise or its rounding, from the other log or from stored excerpts of it.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from identify.campaign.channels import setup_of
from identify.campaign.checks.excerpt import PIECES, Excerpt, excerpts_of, is_copy_of
from identify.campaign.checks.near_duplicates import SlowSignals, is_copy, is_rounded
from identify.campaign.run import Run
from identify.errors import InputError
from identify.signals.log import Signal

Fingerprint = Mapping[str, Any]
"""By run and channel: where the samples came from, hashes of some, and excerpts. Plain JSON."""

STRETCH = 16
RESOLUTION = 1e-4
"""Values are compared to this share of their size, which survives saving with six digits."""
NEAR_ZERO = 1e-9
DISTINCT_STEPS = 6
"""A stretch with fewer is a constant or a ramp, which honest runs can share."""
SHARED_SECONDS = 0.5
"""Simulated runs that begin alike part sooner than this."""
STORED_HASHES = 64
MAX_BYTES = 2**18
"""Of a fingerprint. Half of what a parameter file may hold."""
_DETAIL = ((STORED_HASHES, PIECES), (24, 4), (8, 2), (4, 1), (2, 0))
"""Hashes and pieces of an excerpt for each channel: fewer where there are many runs."""
_MAX_HASHES = 100_000
_HASH_BITS = 48
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def fingerprint(runs: Iterable[Run]) -> dict[str, Any]:
    """What to store with fitted parameters, to recognise their calibration runs later."""
    runs = [run for run in runs if run.use == "calibration"]
    for hashes, pieces in _DETAIL:
        marks = hashed(runs, hashes)
        for run in runs if pieces else ():
            for name, excerpt in excerpts_of(run, pieces).items():
                marks[run.name][name]["excerpt"] = excerpt.stored()
        if len(json.dumps(marks)) <= MAX_BYTES:
            break
    return marks


def hashed(runs: Iterable[Run], hashes: int = STORED_HASHES) -> dict[str, Any]:
    """The part of a fingerprint that finds exact copies."""
    return {
        run.name: {
            name: _mark(run.log[name], run.origins.get(name), hashes) for name in _measured(run)
        }
        for run in runs
        if run.use == "calibration"
    }


def seen_in_calibration(runs: Iterable[Run], marks: Fingerprint) -> dict[str, str]:
    """For each of `runs` that shares samples with a fingerprinted run, that run's name."""
    seen, excerpts = {}, _excerpts(marks)
    for run in runs:
        hashes = {name: _hashes(_changes(run.log[name].values)) for name in _measured(run)}
        for other, channels in marks.items():
            is_exact = _overlaps(run, channels) or _repeats(hashes, channels)
            if is_exact or is_copy_of(run, excerpts[other]):
                seen[run.name] = other
                break
    return seen


def _excerpts(marks: Fingerprint) -> dict[str, dict[str, Excerpt]]:
    """Earlier releases stored none."""
    try:
        return {
            run: {n: Excerpt.read(m["excerpt"]) for n, m in channels.items() if "excerpt" in m}
            for run, channels in marks.items()
        }
    except (ValueError, LookupError, TypeError, AttributeError, zlib.error) as error:
        raise InputError(
            "The parameter file's last line, 'calibration_data', is damaged, so its calibration "
            "runs cannot be recognised. Copy the file again, or fit again."
        ) from error


def altered_copies(runs: Iterable[Run], originals: Iterable[Run]) -> dict[str, str]:
    """For each of `runs` that is one of `originals` rounded, resampled or filtered, its name."""
    outlines = [SlowSignals.of(run) for run in originals]
    return {
        outline.run.name: other.run.name
        for outline in map(SlowSignals.of, runs)
        for other in outlines
        if is_copy(outline, other)
        or is_rounded(other.run, outline.run)
        or is_rounded(outline.run, other.run)
    }


def shared_samples(runs: Sequence[Run], where: Mapping[str, str]) -> Iterator[str]:
    """A message for each leak across the split. `where` has each run's file and line."""
    held_out = {run.name: run for run in runs if run.use == "validation"}
    if not held_out:
        return
    marks = hashed(runs, _MAX_HASHES)
    calibrating = [run for run in runs if run.use == "calibration"]
    seen = altered_copies(held_out.values(), calibrating)
    # Whatever `validate` would refuse later is refused now.
    for kept in (fingerprint(calibrating), marks):
        seen |= seen_in_calibration(held_out.values(), kept)
    for name, other in seen.items():
        cause, remedy = "its file is a copy, in whole or part", "Remove one, or give both one use"
        if _overlaps(held_out[name], marks[other]):
            cause = "their windows overlap in the same file or an exact copy"
            remedy = "Give them windows that do not overlap, or remove one"
        yield (
            f"{where[name]}: the validation run '{name}' shares samples with the calibration "
            f"run '{other}': {cause}. {remedy}."
        )


def _measured(run: Run) -> list[str]:
    # Inputs are left out: a steering robot repeats them exactly.
    return [name for name in setup_of(run.test).outputs if name in run.log]


def _mark(signal: Signal, origin: str | None, most: int) -> dict[str, Any]:
    values = _changes(signal.values)
    hashes = _hashes(values)
    telling = np.flatnonzero(_is_eventful(values))
    # The smallest hashes are a sample that does not depend on where the run was cut.
    picked = telling[np.argsort(hashes[telling])[: 20 * most]]
    share = len(picked) / max(len(telling), 1)
    if picked.size:
        steps = np.diff(sliding_window_view(_quantised(values), STRETCH)[picked], axis=1)
        ratios = np.abs(np.diff(np.sort(steps, axis=1), axis=1))
        picked = picked[np.sum(ratios > 1, axis=1) >= DISTINCT_STEPS - 1]
    share *= min(1.0, most / max(len(picked), 1))
    seconds = signal.interval * len(signal.time) / max(len(values), 1)
    return {
        "origin": origin,
        "span": [float(signal.time[0]), float(signal.time[-1])],
        "seconds_per_hash": float(f"{seconds / max(share, 1e-9):.3g}"),
        "hashes": " ".join(f"{h:012x}" for h in np.unique(hashes[picked[:most]])),
    }


def _changes(values: np.ndarray) -> np.ndarray:
    values = values[np.isfinite(values)]
    return values[np.diff(values, prepend=np.inf) != 0]


def _quantised(values: np.ndarray) -> np.ndarray:
    return np.round(np.arcsinh(values / NEAR_ZERO) / RESOLUTION).astype(np.int64)


def _hashes(values: np.ndarray) -> np.ndarray:
    """One for the stretch that starts at each sample."""
    levels = _quantised(values).view(np.uint64)
    hashes = np.zeros(max(len(levels) - STRETCH + 1, 0), dtype=np.uint64)
    for shift in range(STRETCH):
        hashes = (hashes + levels[shift : shift + len(hashes)]) * _MULTIPLIER
    return hashes >> np.uint64(64 - _HASH_BITS)


def _is_eventful(values: np.ndarray) -> np.ndarray:
    """False on the straights, where simulated runs with one noise seed are rightly equal."""
    if len(values) < STRETCH:
        return np.zeros(0, dtype=bool)
    noise = np.median(np.abs(np.diff(values, 2))) / 1.65
    means = np.convolve(values, np.ones(STRETCH) / STRETCH, "valid")
    eventful = np.abs(means - means[0]) > 3 * noise
    return eventful if eventful.sum() > STRETCH else np.ones_like(eventful)


def _overlaps(run: Run, channels: Mapping[str, Any]) -> bool:
    return any(
        mark["origin"] == origin
        and run.log[name].time[0] <= float(mark["span"][1])
        and run.log[name].time[-1] >= float(mark["span"][0])
        for mark in channels.values()
        for name, origin in run.origins.items()
    )


def _repeats(hashes: Mapping[str, np.ndarray], channels: Mapping[str, Any]) -> bool:
    """Whether most of the channels that can tell hold the same stretches."""
    verdicts = []
    for name in hashes.keys() & channels.keys():
        stored = np.array([int(h, 16) for h in channels[name]["hashes"].split()], dtype=np.uint64)
        if stored.size:
            hits = int(np.isin(stored, hashes[name]).sum())
            seconds = hits * float(channels[name]["seconds_per_hash"])
            verdicts.append(seconds >= SHARED_SECONDS or hits > stored.size / 2)
    return 2 * sum(verdicts) > len(verdicts)
