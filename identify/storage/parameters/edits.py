"""Finds what was edited in a `parameters.yaml`. A verdict holds only for the fitted car."""

import hashlib
import json
import math
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from identify.model.parameter_set import Z_95, Estimate, ParameterSet, Source
from identify.storage.results.folder import SUMMARY

Checksums = Mapping[str, str]
"""A checksum for each parameter and each of SECTIONS, by name."""
SECTIONS = (
    *("model", "choices", "origin", "envelope", "straight_envelope"),
    *("errors", "driving_fit", "calibration_data"),
)
CHECKSUM_LENGTH = 8
DIGITS = 12
"""The significant digits that count, so that a value may be rewritten in another unit."""
INTERVAL_TOLERANCE = 1e-4
"""An interval is written to five digits."""
SAME_PRIOR = 1e-6
SCALING = ("mass", "wheelbase", "cg_to_front_axle")
FIRST_PRIORS = {
    "yaw_inertia": (0.15, lambda m, length, a: m * a * (length - a)),
    "cornering_stiffness_front": (0.4, lambda m, length, a: 12 * m * 9.80665 * (1 - a / length)),
}
"""The spread and the centre, from SCALING, of priors as vehid 0.1.0 had them."""


def checksums_of(sections: Mapping[str, Any], parameters: ParameterSet) -> dict[str, str]:
    """Checksums of the file's content, which ignore its comments, order and layout."""
    parts = {name: sections.get(name) or {} for name in SECTIONS}
    for name, estimate in parameters.estimates.items():
        known = (estimate.std, estimate.prior_std, estimate.bounds) if estimate.is_free else ()
        parts[name] = (np.asarray(estimate.value, float).tolist(), *known)
    texts = {name: json.dumps(_plain(part), sort_keys=True) for name, part in parts.items()}
    return {n: hashlib.sha256(t.encode()).hexdigest()[:CHECKSUM_LENGTH] for n, t in texts.items()}


def changed(written: Checksums, found: Checksums) -> list[str]:
    """What differs, was added or was removed."""
    return [name for name in {**found, **written} if written.get(name) != found.get(name)]


def changed_without_checksums(
    content: Mapping[str, Any], parameters: ParameterSet, path: Path
) -> list[str]:
    """The entries of a 0.1.0 file that the rest of it, or the summary beside it, contradicts."""
    fitted, entries = content.get("driving_fit") or {}, content["parameters"]
    names = [name for name in entries if not _is_as_written(entries[name], parameters[name])]
    names += [name for name in fitted if name not in parameters]
    names += _unlike_summary(content, parameters, path.with_name(SUMMARY))
    return list(dict.fromkeys(names)) or _unlike_priors(fitted, parameters)


def _plain(content: Any) -> Any:
    """A canonical form, equal for a value and for the text that YAML reads it back as."""
    if isinstance(content, Mapping):
        return {_plain(key): _plain(value) for key, value in content.items()}
    if isinstance(content, list | tuple):
        return [_plain(item) for item in content]
    try:
        return f"{float(str(content)) + 0.0:.{DIGITS}g}"
    except ValueError:
        return "".join(str(content).split()).casefold()


def _is_as_written(entry: Any, estimate: Estimate) -> bool:
    """vehid writes a bare float with a point or an exponent, in SI, with its interval round it."""
    if not isinstance(entry, dict) or not {"status", "source"} <= entry.keys():
        return False
    cells = np.ravel(np.array(entry["value"], dtype=object))
    if entry.get("unit") != estimate.parameter.unit or not all(map(_is_float, cells)):
        return False
    if not estimate.is_free:
        return entry["status"] == "fixed"
    (low, high), (least, most) = estimate.around(Z_95), estimate.bounds
    stated = np.array(entry.get("interval95") or math.nan, float)
    return np.allclose(stated, (max(low, least), min(high, most)), INTERVAL_TOLERANCE, 0)


def _is_float(text: str) -> bool:
    with suppress(ValueError):
        return math.isfinite(float(text)) and not text.lstrip("+-").isdigit()
    return False


def _unlike_summary(content: Mapping[str, Any], parameters: ParameterSet, path: Path) -> list[str]:
    with suppress(OSError, ValueError, KeyError, TypeError):
        summary, origin = json.loads(path.read_bytes()), content["origin"]
        if summary["mlflow_run_id"] == origin["mlflow_run_id"]:
            fitted = {name: _plain(entry["value"]) for name, entry in summary["parameters"].items()}
            found = {n: _plain(np.asarray(x).tolist()) for n, x in parameters.values().items()}
            is_other = summary["verdict"] != origin["held_out_verdict"]
            return changed(fitted, found) + (["origin"] if is_other else [])
    return []


def _unlike_priors(fitted: Mapping[str, Any], parameters: ParameterSet) -> list[str]:
    """The driving fit's priors were scaled from the car's mass and size, and so still show them."""
    if missing := [name for name in SCALING if name not in parameters]:
        return missing
    if any(parameters[name].is_free for name in SCALING[:2]):
        return []
    cg = parameters[SCALING[2]]
    if cg.is_free and (cg.source is not Source.VEHICLE or SCALING[2] not in fitted):
        return []
    sizes = [
        float(fitted[n]["prior_value"]) if n in fitted else parameters[n].value for n in SCALING
    ]
    for name, (spread, centre) in FIRST_PRIORS.items():
        is_scaled = name in fitted and float(fitted[name]["prior_spread"]) == spread
        if is_scaled and abs(float(fitted[name]["prior_value"]) / centre(*sizes) - 1) > SAME_PRIOR:
            return ["mass or size"]
    return []
