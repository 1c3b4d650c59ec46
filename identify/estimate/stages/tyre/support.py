"""Finds the coefficients that a tyre test can identify.

A model need not label its coefficients. Probing it shows which curve each one moves, and whether it
acts only away from the nominal load, inclination or pressure.
"""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from identify.estimate.stages.tyre.cells import Cells
from identify.estimate.stages.tyre.readings import Readings, TyreBench
from identify.model.parameter_set import ParameterSet
from identify.model.tyre.structure import RIG_ZERO
from identify.procedures.rigs.tyre_rig import SWEPT_ANGLE, SWEPT_RATIO, USUAL_SPEED
from identify.words.phrase import joined, phrase

PURE_RATIO, PURE_ANGLE = 0.01, np.radians(0.5)
MIN_EFFECT = 1e-9
MIN_CELLS = 30
"""The fewest cells from which an error level is estimated."""


class Group(NamedTuple):
    name: str
    channels: tuple[str, ...]
    slip_ratio: float
    slip_angle: float
    """A point on this group's curves, together with `slip_ratio`."""
    test: str
    """The test that identifies this group."""


def _group(key: str, channels: tuple[str, ...], slip_ratio: float, slip_angle: float) -> Group:
    name, test = phrase(f"tyre_fit.{key}"), phrase(f"tyre_fit.{key}_test")
    return Group(name, channels, slip_ratio, slip_angle, test)


LATERAL = _group("lateral", ("fy",), 0, 0.07)
LONGITUDINAL = _group("longitudinal", ("fx",), 0.06, 0)
COMBINED = _group("combined", ("fx", "fy"), 0.06, 0.07)
ALIGNING = _group("aligning", ("mz",), 0, 0.07)
LEVER = _group("lever", ("mz",), 0.06, 0.07)
OVERTURNING = _group("overturning", ("mx",), 0.06, 0.07)
ROLLING = _group("rolling", ("my",), 0.06, 0.07)
GROUPS = (LATERAL, LONGITUDINAL, COMBINED, ALIGNING, LEVER, OVERTURNING, ROLLING)
CONDITIONS = ("inclination", "load", "pressure")


@dataclass(frozen=True)
class TyreCoverage:
    free: dict[Group, tuple[str, ...]]
    """The coefficients that the data can tell, for each group that they support."""
    notes: tuple[str, ...]


def cells_for(group: Group, cells: Cells, channel: str) -> np.ndarray:
    """Which cells lie on the group's own curves."""
    if group in (LATERAL, ALIGNING):
        return cells.has(channel) & (abs(cells["slip_ratio"]) < PURE_RATIO)
    if group is LONGITUDINAL:
        return cells.has(channel) & (abs(cells["slip_angle"]) < PURE_ANGLE)
    return cells.has(channel)


def by_regime(cells: Cells, channel: str, chosen: np.ndarray) -> list[np.ndarray]:
    """The chosen cells in pure slip, and those in combined slip, where each are enough to weight.

    A model follows pure slip much better. With one error level for both, its error in combined
    slip would bend the pure curves, on which a car spends most of its time.
    """
    pure = chosen & cells_for(LONGITUDINAL if channel in ("fx", "my") else LATERAL, cells, channel)
    regimes = [pure, chosen & ~pure]
    return regimes if min(map(np.count_nonzero, regimes)) >= MIN_CELLS else [chosen]


def find_support(bench: TyreBench, prior: ParameterSet, cells: Cells) -> TyreCoverage:
    roles = _roles(bench, prior)
    free, notes = {}, list[str]()
    for group in GROUPS:
        members = {name: needs for name, (home, needs) in roles.items() if home is group}
        chosen = np.any([cells_for(group, cells, channel) for channel in group.channels], axis=0)
        if not members:
            continue
        if not _is_covered(group, cells, chosen):
            notes.append(phrase("tyre_fit.not_fitted", group=group.name, test=group.test))
            continue
        varied = varied_conditions(cells, chosen)
        free[group] = tuple(name for name, needs in members.items() if needs <= varied)
        held = [c for c in CONDITIONS if c not in varied and any(c in n for n in members.values())]
        note = phrase("tyre_fit.fitted", group=group.name, count=len(free[group]), of=len(members))
        names = joined((phrase(f"tyre_fit.{condition}") for condition in held), "or")
        notes.append(phrase("tyre_fit.not_varied", note=note, held=names) if held else note)
    if OVERTURNING in free and prior[RIG_ZERO].is_free:
        free[OVERTURNING] += (RIG_ZERO,)
    return TyreCoverage({group: names for group, names in free.items() if names}, tuple(notes))


def _is_covered(group: Group, cells: Cells, chosen: np.ndarray) -> bool:
    if not chosen.any():
        return False
    kappa, alpha = cells["slip_ratio"][chosen], cells["slip_angle"][chosen]
    if group is COMBINED:
        return bool(np.any((abs(kappa) > SWEPT_RATIO) & (abs(alpha) > SWEPT_ANGLE)))
    if group in (LATERAL, ALIGNING):
        return bool(np.ptp(alpha) > SWEPT_ANGLE)
    return group not in (LONGITUDINAL, LEVER) or bool(np.ptp(kappa) > SWEPT_RATIO)


def varied_conditions(cells: Cells, chosen: np.ndarray) -> set[str]:
    if not chosen.any():
        return set()
    levels = {name: cells.by_sweep(name, chosen) for name in CONDITIONS}
    least = {
        "inclination": np.radians(0.8),
        "load": 0.2 * levels["load"].max(),
        "pressure": 0.08 * levels["pressure"].max(),
    }
    return {name for name in CONDITIONS if np.ptp(levels[name]) > least[name]}


def _roles(bench: TyreBench, prior: ParameterSet) -> dict[str, tuple[Group, set[str]]]:
    """Each coefficient's first group, and the conditions that must vary for it to act."""
    centre = prior.values()
    away = np.array(list(product((0, 1), repeat=len(CONDITIONS))))
    load = centre["nominal_load"] * centre.get("LFZO", 1.0)
    conditions = [0, load, centre["nominal_pressure"]] + away * [0.03, load / 5, 0]
    conditions[:, 2] *= 1 + away[:, 2] / 10
    widths = np.array([np.ptp(prior[name].around(1)) for name in bench.coefficients])
    roles: dict[str, tuple[Group, set[str]]] = {}
    for group in GROUPS:
        # Off the prior's centre, where a zero factor would hide the terms that it multiplies.
        values = centre | {n: prior[n].around(0.1)[1] for n in bench.coefficients if n not in roles}
        # Before the peak and beyond it.
        slips = np.outer([0.3, 1, 5], [group.slip_ratio, group.slip_angle])
        points = np.array([[*s, *c, USUAL_SPEED] for s in slips for c in conditions])
        readings = Readings.joined([Readings.of(points, channel) for channel in group.channels])
        effects = abs(bench.jacobian(values, readings, bench.coefficients)) * widths / load
        acts = (effects > MIN_EFFECT).reshape(-1, len(away), len(widths)).any(axis=0)
        for name, where in zip(bench.coefficients, acts.T, strict=True):
            if where.any():
                needs = {c for c, on in zip(CONDITIONS, away.T, strict=True) if on[where].all()}
                roles.setdefault(name, (group, needs))
    return roles
