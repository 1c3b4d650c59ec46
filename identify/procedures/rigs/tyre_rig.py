"""The tyre rig: a wheel held at set slips, load and inclination on a belt or a drum."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import scipy.ndimage
from numpy.typing import ArrayLike

from identify.campaign.channels import RIGS
from identify.campaign.run import Run
from identify.errors import InputError
from identify.model.parameter import Values
from identify.model.tyre.interface import OperatingPoint, Tyre, forces_at
from identify.model.tyre.structure import RIG_ZERO
from identify.procedures.simulate.prediction import Prediction
from identify.signals.log import Log

INPUTS, OUTPUTS = RIGS["tyre_rig"].inputs, ("fx", "fy", "mx", "my", "mz")
RADII = ("loaded_radius", "rolling_radius")
"""Further outputs, which are fitted in free rolling and are not scored."""
PLOTS = (
    ("slip_angle", "fy"),
    ("slip_angle", "mz"),
    ("slip_angle", "mx"),
    ("slip_ratio", "fx"),
    ("slip_ratio", "fy"),
    ("fy", "fx"),
    ("fz", "my"),
)
"""The (x, y) channels to plot, where the run has both and varies x."""

USUAL_SPEED = 16.7
SWEPT_ANGLE, SWEPT_RATIO = np.radians(1.5), 0.03
"""The smallest range of a slip that counts as swept."""
LOAD_STEP, PRESSURE_STEP, SPEED_STEP = 0.12, 0.06, 0.15
"""The change, as a share of the greatest value, that starts a new sweep."""
INCLINATION_STEP = np.radians(0.5)
STILL_ANGLE, STILL_RATIO, STRAY_ROWS = np.radians(0.2), 0.005, 0.01
"""The limits within which a slip counts as zero, and the share of rows that may exceed them."""
RIPPLE_FILTER = 0.6
"""The width of a Gaussian filter, in turns, that leaves a thousandth of a once-a-turn ripple."""
MIN_ROWS_PER_TURN, MIN_TURNS_PER_SWEEP = 4, 30
"""The fewest rows that show such a ripple, and the fewest turns that keep it apart from a sweep."""

Columns = Mapping[str, np.ndarray]


class Sweep(NamedTuple):
    """Consecutive rows at one load, inclination, pressure and speed."""

    rows: slice
    kind: str
    """What moves: "slip_angle", "slip_ratio", "both", or "none" at a held point."""


def predict(tyre: Tyre, values: Values, run: Run) -> Prediction:
    """Steady-state forces for each row. This is the belt, so no belt-to-road factor applies."""
    measured = columns_of(run)
    point = operating_point(measured, values)
    trusted = np.isfinite(np.sum(point, axis=0))
    loaded = np.maximum(point.load, 1e-6 * values["nominal_load"])
    forces = forces_at(tyre, values, point._replace(load=loaded))._asdict()
    forces["mx"] = forces["mx"] + values.get(RIG_ZERO, 0.0)
    predicted = {n: np.where(trusted, forces[n], np.nan) for n in OUTPUTS if n in measured}
    judged = tuple(name for name in predicted if name not in _unexcited(point))
    inputs = {name: measured[name] for name in INPUTS if name in measured}
    log = Log.from_columns(run.log["fz"].time, inputs | predicted)
    smoothing = RIPPLE_FILTER * _rows_per_turn(run, values, point, trusted)
    return Prediction(log, judged, trusted, row_by_row=True, smoothing=smoothing)


def _rows_per_turn(run: Run, values: Values, point: OperatingPoint, trusted: np.ndarray) -> float:
    """The rows in one turn of the wheel, or zero where a turn's ripple cannot be filtered out."""
    if "speed" not in run.log or not trusted.any():
        return 0.0
    per_row = float(np.median(point.speed[trusted])) * run.log["fz"].interval
    rows = 2 * np.pi * float(values["unloaded_radius"]) / per_row if per_row > 0 else 0.0
    if rows < MIN_ROWS_PER_TURN:
        return 0.0
    sweeps = find_sweeps(OperatingPoint._make(column[trusted] for column in point))
    lengths = [sweep.rows.stop - sweep.rows.start for sweep in sweeps]
    return rows if np.average(lengths, weights=lengths) >= MIN_TURNS_PER_SWEEP * rows else 0.0


def _unexcited(point: OperatingPoint) -> tuple[str, ...]:
    """The forces whose slip stays at zero. Rigs log them, but they hold only drag and noise."""

    def is_still(values: ArrayLike, limit: float) -> bool:
        return bool(np.mean(np.abs(values) > limit) <= STRAY_ROWS)

    rolls_freely = is_still(point.slip_ratio, STILL_RATIO)
    runs_straight = all(is_still(a, STILL_ANGLE) for a in (point.slip_angle, point.inclination))
    return (("fx",) if rolls_freely else ()) + (("fy", "mx") if runs_straight else ())


def columns_of(run: Run) -> dict[str, np.ndarray]:
    if "fz" not in run.log or not {"slip_angle", "slip_ratio"} & set(run.log):
        raise InputError(
            f"run '{run.name}': a tyre rig run needs fz, and slip_angle or slip_ratio. "
            "Map them under 'channels'."
        )
    columns = {name: run.log[name].values for name in (*INPUTS, *OUTPUTS) if name in run.log}
    if len({len(column) for column in columns.values()}) > 1:
        raise InputError(f"run '{run.name}': the channels differ in length. Export one table.")
    if not np.nanmean(columns["fz"]) > 0:
        raise InputError(
            f"run '{run.name}': the load fz is negative in ISO axes. Check 'axes' (a file with "
            "negative loads is in 'sae') and the channel's 'scale'."
        )
    return columns


def operating_point(columns: Columns, values: Values) -> OperatingPoint:
    """Each row's operating point. A slip or inclination that was not logged is zero."""
    zero = np.zeros_like(columns["fz"])
    return OperatingPoint._make(
        [
            columns.get("slip_ratio", zero),
            columns.get("slip_angle", zero),
            columns.get("inclination", zero),
            columns["fz"],
            columns.get("pressure", zero + values["pressure"]),
            np.abs(columns.get("speed", zero + USUAL_SPEED)),
        ]
    )


def find_sweeps(point: OperatingPoint) -> list[Sweep]:
    """Split finite rows into sweeps, where a held condition changes or a slip jumps."""
    kappa, alpha, gamma, load, pressure, speed = np.asarray(point)
    held = np.c_[
        load / (LOAD_STEP * load.max()),
        gamma / INCLINATION_STEP,
        pressure / (PRESSURE_STEP * pressure.max()),
        speed / (SPEED_STEP * max(speed.max(), 1)),
    ]
    # Wheel run-out shakes the load of a densely sampled test.
    held = scipy.ndimage.median_filter(
        held, (min(len(load) // 1000, 12) * 2 + 1, 1), mode="nearest"
    )
    jumps = _jumps(alpha, SWEPT_ANGLE) | _jumps(kappa, 3 * SWEPT_RATIO)
    starts, level = [0], held[0]
    for row in range(1, len(load)):
        if jumps[row - 1] or abs(held[row] - level).max() > 1:
            starts.append(row)
        level = level + (held[row] - level) / (row - starts[-1] + 1)
    spans = map(slice, starts, [*starts[1:], len(load)])
    return [Sweep(rows, _kind(kappa[rows], alpha[rows])) for rows in spans]


def _kind(kappa: np.ndarray, alpha: np.ndarray) -> str:
    if np.ptp(alpha) > SWEPT_ANGLE:
        return "both" if np.ptp(kappa) > SWEPT_RATIO else "slip_angle"
    return "slip_ratio" if np.ptp(kappa) > SWEPT_RATIO else "none"


def _jumps(slip: np.ndarray, minimum: float) -> np.ndarray:
    steps = np.abs(np.diff(slip))
    return steps > max(minimum, 4 * np.percentile(steps, 75)) if len(steps) else steps > 0
