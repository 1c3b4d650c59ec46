"""Detects samples that are used both to calibrate and to validate.

There are three tests:

1. Runs cut from the same column of the same file must not overlap in time.
2. A copy may be renamed, trimmed, shifted or saved in another format. So short segments of each
   response are hashed by value, and the hashes are looked for in the other runs.
3. A copy with changed values is recognised by its noise or its rounding, from the original log or
   from stored excerpts of it.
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
from identify.signals.noise import noise_of

Fingerprint = Mapping[str, Any]
"""JSON data for each run and channel: the samples' origin, some hashes, and an excerpt."""

SEGMENT = 16  # Samples per hash.
RESOLUTION = 1e-4  # Relative precision of a hashed value. It survives saving with six digits.
NEAR_ZERO = 1e-9
MIN_DISTINCT_STEPS = 6  # A segment with fewer is a constant or a ramp, which any runs can share.
MIN_COUNT = 1e-7  # Steps that differ by less than this fraction of the range are equal.
MIN_EXCURSION = 3.0  # Noise levels from the first segment's mean. Less is still the straight.
SHARED_SECONDS = 0.5  # Different simulated runs that begin alike diverge sooner than this.
STORED_HASHES = 64
MAX_BYTES = 2**18  # A fingerprint's size: half of what a parameter file may hold.
_DETAIL = ((STORED_HASHES, PIECES), (24, 4), (8, 2), (4, 1), (2, 0))
"""The numbers of hashes and of excerpt pieces per channel, tried until the fingerprint fits."""
_MAX_HASHES = 100_000
_HASH_BITS = 48
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def fingerprint(runs: Iterable[Run]) -> dict[str, Any]:
    """The data to store with fitted parameters, so that their calibration runs are known later."""
    runs = [run for run in runs if run.use == "calibration"]
    for hashes, pieces in _DETAIL:
        stored = hashed(runs, hashes)
        for run in runs if pieces else ():
            for name, excerpt in excerpts_of(run, pieces).items():
                stored[run.name][name]["excerpt"] = excerpt.stored()
        if len(json.dumps(stored)) <= MAX_BYTES:
            break
    return stored


def hashed(runs: Iterable[Run], hashes: int = STORED_HASHES) -> dict[str, Any]:
    """The part of a fingerprint that finds exact copies."""
    return {
        run.name: {
            n: _channel_fingerprint(run.log[n], run.origins.get(n), hashes) for n in _responses(run)
        }
        for run in runs
        if run.use == "calibration"
    }


def seen_in_calibration(runs: Iterable[Run], stored: Fingerprint) -> dict[str, str]:
    """A mapping from each run that shares samples with a fingerprinted run to the latter."""
    seen, excerpts = {}, _excerpts(stored)
    for run in runs:
        changes = {name: _changes(run.log[name].values) for name in _responses(run)}
        hashes = {name: _hashes(values) for name, values in changes.items()}
        for other, channels in stored.items():
            is_exact = _overlaps(run, channels) or _shares_hashes(changes, hashes, channels)
            if is_exact or is_copy_of(run, excerpts[other]):
                seen[run.name] = other
                break
    return seen


def _excerpts(stored: Fingerprint) -> dict[str, dict[str, Excerpt]]:
    """The excerpts by run and channel. A file from an earlier release has none."""
    try:
        return {
            run: {n: Excerpt.read(m["excerpt"]) for n, m in channels.items() if "excerpt" in m}
            for run, channels in stored.items()
        }
    except (ValueError, LookupError, TypeError, AttributeError, zlib.error) as error:
        raise InputError(
            "The parameter file's last line, 'calibration_data', is damaged, so its calibration "
            "runs cannot be recognised. Copy the file again, or fit again."
        ) from error


def altered_copies(runs: Iterable[Run], originals: Iterable[Run]) -> dict[str, str]:
    """A mapping from each run that is a rounded, resampled or filtered copy to its original."""
    smoothed = [SlowSignals.of(run) for run in originals]
    return {
        copy.run.name: other.run.name
        for copy in map(SlowSignals.of, runs)
        for other in smoothed
        if is_copy(copy, other)
        or is_rounded(other.run, copy.run)
        or is_rounded(copy.run, other.run)
    }


def shared_samples(runs: Sequence[Run], where: Mapping[str, str]) -> Iterator[str]:
    """A message for each validation run that shares samples. `where` has each run's line."""
    held_out = {run.name: run for run in runs if run.use == "validation"}
    if not held_out:
        return
    stored = hashed(runs, _MAX_HASHES)
    calibrating = [run for run in runs if run.use == "calibration"]
    seen = altered_copies(held_out.values(), calibrating)
    # Whatever `validate` would refuse later is refused now.
    for kept in (fingerprint(calibrating), stored):
        seen |= seen_in_calibration(held_out.values(), kept)
    for name, other in seen.items():
        cause, remedy = "its file is a copy, in whole or part", "Remove one, or give both one use"
        if _overlaps(held_out[name], stored[other]):
            cause = "their windows overlap in the same file or an exact copy"
            remedy = "Give them windows that do not overlap, or remove one"
        yield (
            f"{where[name]}: the validation run '{name}' shares samples with the calibration "
            f"run '{other}': {cause}. {remedy}."
        )


def _responses(run: Run) -> list[str]:
    # Inputs are left out: a steering robot repeats them exactly.
    return [name for name in setup_of(run.test).outputs if name in run.log]


def _channel_fingerprint(signal: Signal, origin: str | None, most: int) -> dict[str, Any]:
    values = _changes(signal.values)
    hashes = _hashes(values)
    informative = np.flatnonzero(_is_excited(values))
    # Keeping the smallest hashes picks the same segments wherever the run was cut.
    picked = informative[np.argsort(hashes[informative])[: 20 * most]]
    share = len(picked) / max(len(informative), 1)
    picked = _distinctive(values, picked)
    share *= min(1.0, most / max(len(picked), 1))
    seconds = signal.interval * len(signal.time) / max(len(values), 1)
    return {
        "origin": origin,
        "span": [float(signal.time[0]), float(signal.time[-1])],
        "seconds_per_hash": float(f"{seconds / max(share, 1e-9):.3g}"),
        "hashes": " ".join(f"{h:012x}" for h in np.unique(hashes[picked[:most]])),
    }


def _distinctive(values: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Those of the segments at `starts` whose steps vary too much to recur by chance.

    The steps must differ as hashed, and also in counts: a coarse sensor takes one count at a time.
    """
    if not starts.size:
        return starts
    segments = sliding_window_view(values, SEGMENT)[starts]
    count = max(np.diff(np.unique(values)).min(), MIN_COUNT * np.ptp(values))

    def are_varied(rows: np.ndarray, tolerance: float) -> np.ndarray:
        differences = np.diff(np.sort(np.diff(rows, axis=1), axis=1), axis=1)
        return np.asarray(np.sum(differences > tolerance, axis=1) >= MIN_DISTINCT_STEPS - 1)

    return np.asarray(starts[are_varied(_quantised(segments), 1) & are_varied(segments, count / 2)])


def _changes(values: np.ndarray) -> np.ndarray:
    values = values[np.isfinite(values)]
    return values[np.diff(values, prepend=np.inf) != 0]


def _quantised(values: np.ndarray) -> np.ndarray:
    return np.round(np.arcsinh(values / NEAR_ZERO) / RESOLUTION).astype(np.int64)


def _hashes(values: np.ndarray) -> np.ndarray:
    """The hash of the segment that starts at each sample."""
    levels = _quantised(values).view(np.uint64)
    hashes = np.zeros(max(len(levels) - SEGMENT + 1, 0), dtype=np.uint64)
    for shift in range(SEGMENT):
        hashes = (hashes + levels[shift : shift + len(hashes)]) * _MULTIPLIER
    return hashes >> np.uint64(64 - _HASH_BITS)


def _is_excited(values: np.ndarray) -> np.ndarray:
    """Whether each segment is off the straight. There, simulations with one seed are equal."""
    if len(values) < SEGMENT:
        return np.zeros(0, dtype=bool)
    means = np.convolve(values, np.ones(SEGMENT) / SEGMENT, "valid")
    excited = np.abs(means - means[0]) > MIN_EXCURSION * noise_of(values, order=2)
    return excited if excited.sum() > SEGMENT else np.ones_like(excited)


def _overlaps(run: Run, channels: Mapping[str, Any]) -> bool:
    return any(
        entry["origin"] == origin
        and run.log[name].time[0] <= float(entry["span"][1])
        and run.log[name].time[-1] >= float(entry["span"][0])
        for entry in channels.values()
        for name, origin in run.origins.items()
    )


def _shares_hashes(
    changes: Mapping[str, np.ndarray], hashes: Mapping[str, np.ndarray], channels: Mapping[str, Any]
) -> bool:
    """Whether most of the channels that have hashes hold the same segments."""
    votes = []
    for name in hashes.keys() & channels.keys():
        kept = np.array([int(h, 16) for h in channels[name]["hashes"].split()], dtype=np.uint64)
        found, starts, _ = np.intersect1d(hashes[name], kept, return_indices=True)
        # A file from an earlier release has hashes of ramps too. Those give no vote.
        hits = len(_distinctive(changes[name], starts))
        if kept.size and (hits or not found.size):
            seconds = hits * float(channels[name]["seconds_per_hash"])
            votes.append(seconds >= SHARED_SECONDS or hits > kept.size / 2)
    return 2 * sum(votes) > len(votes)
