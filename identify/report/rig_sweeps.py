"""Splits a tyre or K&C run into its sweeps, in each of which one input moves."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from identify.campaign.run import Run
from identify.estimate.stages.kc.survey import MIN_RANGE
from identify.procedures.rigs import kc_rig, tyre_rig
from identify.procedures.rigs.common import Columns, complete

MIN_POINTS = 4
"""The fewest positions of the moving input that make a sweep."""
MIN_SPAN = 0.25
"""The shortest sweep, as a fraction of its input's range in the run."""
MIN_ROWS = 0.1
"""The fewest rows of a K&C sweep, as a fraction of the longest's. The move from one setting to the
next passes each level in fewer."""
SLIPS = {"slip_angle": tyre_rig.SWEPT_ANGLE, "slip_ratio": tyre_rig.SWEPT_RATIO}
KC_MOTIONS = (
    *(("travel", opposite) for opposite in (1, -1, 0)),
    *(("fy", opposite) for opposite in (1, -1, 0)),
    *((swept, None) for swept in ("rack", "fx", "mz")),
)
"""Each input that a K&C rig sweeps, with `RigSweep.opposite`."""


@dataclass(frozen=True)
class RigSweep:
    swept: str
    rows: np.ndarray
    held: Mapping[str, float]
    """The level of each other input, in SI. Sweeps at one setting have exactly the same."""
    opposite: int | None = None
    """How the other wheel's input moves with this wheel's: 1 alike, -1 against it, 0 not at all."""


def sweeps_of(run: Run) -> list[RigSweep]:
    """The sweeps of a run. A row in which several inputs move belongs to none."""
    if run.test == "tyre_rig":
        return _tyre_sweeps(tyre_rig.columns_of(run))
    return _kc_sweeps(kc_rig.inputs_of(run)) if run.test == "kc_rig" else []


def levels(values: np.ndarray, tolerance: float) -> np.ndarray:
    """Each value as the level that it scatters about. The most crowded levels are found first."""
    order = np.argsort(values)
    ordered, found = values[order], np.full(len(values), np.nan)
    starts = np.searchsorted(ordered, ordered - abs(tolerance), "left")
    stops = np.searchsorted(ordered, ordered + abs(tolerance), "right")
    while (is_open := np.isnan(found)).any():
        seed = np.argmax(is_open * (stops - starts))
        members = starts[seed] + np.flatnonzero(is_open[starts[seed] : stops[seed]])
        centre = np.median(ordered[members])
        found[members] = centre if abs(centre) > tolerance / 2 else 0.0
    return found[np.argsort(order)]


def _tyre_sweeps(logged: Columns) -> list[RigSweep]:
    logged = {name: logged[name] for name in tyre_rig.INPUTS if name in logged}
    if not len(rows := np.flatnonzero(complete(logged))):
        return []
    columns = {name: column[rows] for name, column in logged.items()}
    point = tyre_rig.operating_point(columns, {"pressure": 1.0})
    steps = {
        "pressure": tyre_rig.PRESSURE_STEP * float(np.max(point.pressure)),
        "speed": tyre_rig.SPEED_STEP * max(float(np.max(point.speed)), 1.0),
        **{name: least / 3 for name, least in SLIPS.items()},
        "inclination": tyre_rig.INCLINATION_STEP,
        "fz": tyre_rig.LOAD_STEP * float(np.max(point.load)) / 3,
    }
    spans = (np.arange(s.rows.start, s.rows.stop) for s in tyre_rig.find_sweeps(point))
    found = [sweep for span in spans for sweep in _slip_sweep(columns, span)]
    settings = {
        name: levels(np.array([np.median(columns[name][s.rows]) for s in found]), step)
        for name, step in steps.items()
        if name in columns
    }
    return [
        replace(s, rows=rows[s.rows], held={n: x[i] for n, x in settings.items() if n != s.swept})
        for i, s in enumerate(found)
    ]


def _slip_sweep(columns: Columns, rows: np.ndarray) -> Iterator[RigSweep]:
    """The sweep in these rows if there is one, without rows in which the other slip moves."""
    slips = {name: columns[name][rows] / least for name, least in SLIPS.items() if name in columns}
    swept = max(slips, key=lambda name: np.std(slips[name]))
    is_held = np.ones(len(rows), bool)
    for other in slips.keys() - {swept}:
        is_held = np.abs(slips[other] - np.median(slips[other])) < 1 / 2
    if is_held.sum() >= max(MIN_POINTS, len(rows) / 2) and np.ptp(slips[swept][is_held]) > 1:
        yield RigSweep(swept, rows[is_held], {})


def _kc_sweeps(inputs: Columns) -> list[RigSweep]:
    """Rows are grouped by their held inputs, since a table may list its points in any order."""
    left, found = complete(inputs), list[RigSweep]()
    if left.sum() < MIN_POINTS:
        return []
    inputs = {name: np.where(left, x, np.median(x[left])) for name, x in inputs.items()}
    own = {name: _kc_levels(name, column) for name, column in inputs.items()}
    settings = {motion: _kc_settings(inputs, own, *motion) for motion in KC_MOTIONS}
    moving = {motion: held for motion, held in settings.items() if np.ptp(own[motion[0]])}
    while moving:
        tried = {m: list(_at_settings(*m, own[m[0]], held, left)) for m, held in moving.items()}
        motion = max(tried, key=lambda motion: _coherence(tried[motion]))
        longest = max((len(sweep.rows) for sweep in (*found, *tried[motion])), default=0)
        for sweep in tried[motion]:
            if len(sweep.rows) >= MIN_ROWS * longest:
                found.append(sweep)
                left[sweep.rows] = False
        del moving[motion]
    return found


def _kc_levels(name: str, column: np.ndarray) -> np.ndarray:
    if np.ptp(column) < MIN_RANGE[name]:
        return np.full(len(column), levels(np.median(column, keepdims=True), MIN_RANGE[name])[0])
    # In white noise, a quarter of the second differences are below 0.8 standard deviations.
    scatter = 5 * np.percentile(np.abs(np.diff(column, 2)), 25)
    return levels(column, float(np.clip(scatter, MIN_RANGE[name] / 5, MIN_RANGE[name])))


def _kc_settings(inputs: Columns, own: Columns, swept: str, opposite: int | None) -> Columns:
    """What is held in a motion. An input that follows the swept one counts where that is zero."""
    held = {name: column for name, column in own.items() if name != swept}
    if opposite:
        other = f"opposite_{swept}"
        held[other] = _kc_levels(other, inputs[other] - opposite * inputs[swept])
    return held


def _at_settings(
    swept: str, opposite: int | None, positions: np.ndarray, held: Columns, left: np.ndarray
) -> Iterator[RigSweep]:
    rows = np.flatnonzero(left)
    table = np.column_stack(list(held.values()))[rows]
    settings, group, counts = np.unique(table, axis=0, return_inverse=True, return_counts=True)
    for index in np.flatnonzero(counts >= MIN_POINTS):
        members = rows[group == index]
        reached = np.unique(positions[members])
        if len(reached) >= MIN_POINTS and np.ptp(reached) >= MIN_SPAN * np.ptp(positions):
            yield RigSweep(swept, members, dict(zip(held, settings[index], strict=True)), opposite)


def _coherence(sweeps: list[RigSweep]) -> tuple[int, int]:
    """Ranks the ways to split a run: as its rows follow each other, or else into long sweeps."""
    in_order = sum(int(np.sum(np.diff(sweep.rows) == 1)) for sweep in sweeps)
    return in_order, sum(len(sweep.rows) ** 2 for sweep in sweeps)
