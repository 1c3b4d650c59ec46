"""Fits a table tyre to measured points, on a grid or scattered, as a penalised spline."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import scipy

from identify.deferred import jax
from identify.errors import InputError
from identify.model.tyre.table import COLUMNS, ROWS, Stencil, look_up
from identify.words.phrase import phrase

TABULATED = ("fz", "slip_ratio", "slip_angle", "inclination", "fx", "fy", "mx", "mz")
PURE_SLIP_RATIO = 0.01
PURE_SLIP_ANGLE = np.radians(0.5)
SLIP_LEVEL, MIN_LEVELS = 0.015, 4  # A curve needs this many steps of slip of about this size.
MIN_INCLINATION = 0.03  # rad. Over a smaller range, the effect of inclination stays typical.
ONE_SIDED = 0.25  # A sweep is one-sided if it reaches less than this fraction to the other side.
MIN_KNOT_WEIGHT = 0.4  # The data reach a knot if a point has this weight on it.
SMOOTHING = 10.0 ** np.arange(-5, 4)  # The roughness penalties that cross-validation tries.
FOLDS = 5
MAX_POINTS = 8000

Columns = Mapping[str, np.ndarray]


def tabulate(columns: Columns) -> tuple[dict[str, Any], list[str]]:
    """The table tyre's values for these tyre channels, and a note for each missing curve."""
    zero = np.zeros_like(columns["fz"])
    load = columns["fz"]
    kappa, alpha, gamma = (
        columns.get(n, zero) for n in ("slip_ratio", "slip_angle", "inclination")
    )
    loaded = np.isfinite(kappa + alpha + gamma + load) & (load > 0)
    if not loaded.any():
        raise InputError("no row has a load above zero. Give fz in ISO axes, positive upward.")
    values: dict[str, Any] = {
        "table_load": float(load[loaded].max()),
        "nominal_load": float(np.median(load[loaded])),
    }
    # Neighbours along a sweep share their errors, so a sweep is held out whole where it is known.
    fold = columns.get("sweep", np.random.default_rng(0).permutation(len(load))) % FOLDS
    notes: list[str] = []
    for name in ("fx", "fy", "mx", "mz"):
        is_pure = abs(alpha) < PURE_SLIP_ANGLE if name == "fx" else abs(kappa) < PURE_SLIP_RATIO
        slip, camber = (kappa, zero) if name == "fx" else (alpha, gamma)
        rows = np.flatnonzero(loaded & is_pure & np.isfinite(columns.get(name, zero + np.nan)))
        if np.count_nonzero(np.diff(np.sort(slip[rows]) // SLIP_LEVEL)) < MIN_LEVELS:
            notes.append(phrase("parts.no_curve", channel=name))
            continue
        rows = rows[:: len(rows) // MAX_POINTS + 1]
        share = load[rows] / values["table_load"]
        per_load = columns[name][rows] / load[rows]
        tables = _surfaces(share, slip[rows], camber[rows], per_load, fold[rows])
        values |= zip((f"table_{name}", f"table_{name}_camber"), tables, strict=False)
    for axis, sign in (("x", 1), ("y", -1)):
        if f"table_f{axis}" in values:
            values[f"grip_slip_{axis}"] = _grip_slip(sign * values[f"table_f{axis}"], f"f{axis}")
    if not {"table_fx", "table_fy"} & values.keys():
        raise InputError("no sweep of fy over slip_angle, or of fx over slip_ratio. Add one.")
    return values, notes


def _surfaces(
    load: np.ndarray, slip: np.ndarray, camber: np.ndarray, per_load: np.ndarray, fold: np.ndarray
) -> list[np.ndarray]:
    """The table, and its change with inclination where the data vary that."""
    if min(slip.max(), -slip.min()) < ONE_SIDED * abs(slip).max():
        # A test to one side only: the other side is its mirror image.
        load, fold = np.tile(load, 2), np.tile(fold, 2)
        slip, camber, per_load = (np.concatenate([x, -x]) for x in (slip, camber, per_load))
    by_load = _dense(jax.jit(Stencil.at_load)(load), ROWS)
    by_slip = _dense(jax.jit(Stencil.at_slip)(slip), COLUMNS)
    basis = (by_load[:, :, None] * by_slip[:, None, :]).reshape(len(load), -1)
    reached = np.flatnonzero(by_slip.max(axis=0) > MIN_KNOT_WEIGHT)
    along_slip, slip_ends = _roughness(COLUMNS, 3, reached[0], reached[-1])
    along_load, load_ends = _roughness(ROWS, 2, 0, ROWS - 1)
    bending = np.kron(np.eye(ROWS), along_slip) + np.kron(along_load, np.eye(COLUMNS))
    level = np.kron(np.eye(ROWS), slip_ends) + np.kron(load_ends, np.eye(COLUMNS))
    if np.ptp(camber) > MIN_INCLINATION:
        basis = np.hstack([basis, basis * camber[:, None]])
        bending, level = (scipy.linalg.block_diag(m, m) for m in (bending, level))
    solution = _penalised_fit(basis * load[:, None], per_load * load, fold, bending, level)
    return list(solution.reshape(-1, ROWS, COLUMNS))


def _dense(stencil: Stencil, count: int) -> np.ndarray:
    weights = np.zeros((len(stencil.knots), count))
    np.put_along_axis(weights, np.asarray(stencil.knots), np.asarray(stencil.weights), axis=1)
    return weights


def _roughness(count: int, order: int, first: int, last: int) -> tuple[np.ndarray, np.ndarray]:
    """Penalty matrices along one axis: on curvature between two knots, and on slope beyond."""
    steps = np.arange(count - 1)
    outside = (steps < first) | (steps >= last)
    slope = np.diff(np.eye(count), axis=0) * np.where(outside, 1.0, 1e-4)[:, None]
    bend = np.diff(np.eye(count), order, axis=0)[first : last - order + 1]
    return bend.T @ bend, slope.T @ slope


def _penalised_fit(
    basis: np.ndarray,
    measured: np.ndarray,
    fold: np.ndarray,
    bending: np.ndarray,
    level: np.ndarray,
) -> np.ndarray:
    """The penalised fit with the least error in cross-validation."""
    parts = [(basis[fold == k], measured[fold == k]) for k in range(FOLDS)]
    normals = [(a.T @ a, a.T @ b) for a, b in parts]
    matrix, vector = sum(m for m, _ in normals), sum(v for _, v in normals)
    steady = level + 1e-9 * np.eye(len(level))

    def error(smoothing: float) -> float:
        total = matrix + smoothing * bending + steady
        fits = (np.linalg.solve(total - m, vector - v) for m, v in normals)
        return sum(np.sum((a @ fit - b) ** 2) for (a, b), fit in zip(parts, fits, strict=True))

    return np.linalg.solve(matrix + min(SMOOTHING, key=error) * bending + steady, vector)


def _grip_slip(rising: np.ndarray, channel: str) -> float:
    """The slip at which the initial slope would reach the peak force."""
    curve = np.asarray(jax.jit(look_up)(rising, 0.6, np.linspace(-0.5, 0.5, 101)))
    before, after = curve[49], curve[51]
    if after <= before:
        raise InputError(
            f"{channel} has the wrong sign for its slip. Give the data in ISO axes, where fx has "
            "the sign of the slip ratio and fy opposes the slip angle."
        )
    return float(np.ptp(curve) / 2 / ((after - before) / 0.02))
