"""The K&C stage's second half: spring, stops, bar, friction and jacking, from fz."""

from dataclasses import replace

import numpy as np

from identify.deferred import Array, in_numpy
from identify.estimate.least_squares import Progress
from identify.estimate.rig.fit import RigFit, constants, loosened, rig_prior
from identify.estimate.rig.objective import RigObjective, RowReader
from identify.estimate.rig.tables import (
    bent_curve,
    entries,
    is_default_curve,
    knots_over,
)
from identify.estimate.stages.kc.survey import Survey, unexplained
from identify.model.dynamics import Signals
from identify.model.full.suspension import parameters as declared
from identify.model.full.suspension.elements import auxiliary_roll_rate
from identify.model.parameter import Values
from identify.model.parameter_set import ParameterSet, Source
from identify.parts.curve_table import FREE_TRAVEL
from identify.procedures.rigs import kc_rig

BENDS = {
    "spring": [0.1] * (len(declared.SPRING_KNOTS) - 2),
    "anti_roll": [0.1] * (len(declared.ANTI_ROLL_KNOTS) - 2),
    "stop": [0.7] * (len(declared.STOP_KNOTS) - 2),
}
"""The prior standard deviation of the log ratio of slopes, at each inner knot."""
JACKING = {"roll_centre_height": "fy", "anti_dive": "fx"}
PRESLIDING = 0.00025 * 2 ** np.arange(0, 6.5, 0.5)
STOP_STARTS = (0.55, 0.8)
"""The starting positions of a stop, as shares of the tested travel."""
STOP_EVIDENCE = 10.0
"""The fall in cost that a stop must give to be accepted."""
STOP_DEPTH = 0.3
"""How far a stop's knots reach, as a share of the tested travel."""
STOP_CLEARANCE = 1.1
"""The least free travel of a stop that was not met, as a multiple of the tested travel."""
MIN_TRAVEL_SHARE = 0.1
"""The share of the tested travel below which roll, or travel to one side, counts as untested."""
MIN_LOOP = 0.5
"""The RMS of the friction state, beyond what travel explains, that shows a hysteresis loop."""


def fit_forces(survey: Survey, known: ParameterSet, source: Source, progress: Progress) -> RigFit:
    """Fit fz. `known` holds one axle's and the rig's values, by short name."""
    for curve, bends in BENDS.items():
        known = known.updated(entries(f"{curve}_bend", 0.0, [0.0] * len(bends)))
    fit = RigFit(_objective(survey, known["presliding"].value), known, (), source, progress)
    fz = survey.pooled["fz"]
    first = {"load": rig_prior(known["load"].parameter, np.median(fz), np.abs(fz).max() + 1)}
    first |= {n: loosened(known[n]) for n, force in JACKING.items() if survey.shows("fz", force)}
    fit = fit.freeing(ParameterSet(first))
    if not survey.shows("fz", "travel"):
        return fit.solved().refined(2)
    fit = _with_friction(_with_springs(fit, survey), survey).solved().refined()
    for side in (1, -1):
        fit = _with_stop(fit, survey, side)
    return _with_best_presliding(fit, survey).refined(2)


@in_numpy()
def force_tables(fit: RigFit) -> Values:
    """The curves that were fitted, and the travel over which friction builds up."""
    tables = {"presliding": fit.values["presliding"]} if "friction" in fit.free else {}
    for curve in BENDS:
        if fit.fits_table(f"{curve}_bend"):
            tables[f"{curve}_knots"] = fit.values[f"{curve}_knots"]
            tables[f"{curve}_curve"] = bent_curve(fit.values, curve)
    return tables


def stops_not_met(fit: RigFit, known: ParameterSet) -> ParameterSet:
    """Free travels that had to move out, since the test went past their prior and met no stop."""
    moved = (n for n in FREE_TRAVEL.values() if fit.values[n] != known[n].value)
    return fit.prior.only(name for name in moved if name not in fit.free)


def _readings(values: Values, row: Signals) -> dict[str, Array]:
    on_rig = {name: value for name, value in values.items() if "[" not in name}
    on_rig |= {f"{curve}_curve": bent_curve(values, curve) for curve in BENDS}
    return {"fz": kc_rig.readings(on_rig, row)["fz"]}


def _objective(survey: Survey, presliding: float) -> RigObjective:
    reader = RowReader(survey.engine, _readings, ("fz",), survey.rows(presliding))
    return RigObjective.of(reader, survey.outputs)


def _curve(known: ParameterSet, curve: str, motion: np.ndarray) -> ParameterSet:
    """A straight line over `motion` that is free to bend, unless the curve is known already."""
    if not is_default_curve(known, curve):
        return ParameterSet()
    knots = knots_over(motion, len(BENDS[curve]) + 2)
    line = constants({f"{curve}_knots": knots, f"{curve}_curve": knots})
    return line.updated(entries(f"{curve}_bend", 0.0, BENDS[curve]))


def _with_springs(fit: RigFit, survey: Survey) -> RigFit:
    known, travel = fit.prior, survey.pooled["travel"]
    if (slope := survey.slope("fz", "travel")) <= 0:
        raise survey.refusal(
            "fz falls as the wheel goes into bump. Give 'scale: -1' to whichever of fz and "
            "travel is not positive upwards, or state the run's 'axes'."
        )
    roll = (travel - survey.pooled["opposite_travel"]) / 2
    is_rolled = np.ptp(roll) > MIN_TRAVEL_SHARE * np.ptp(travel)
    # The prior's shares of spring and bar, at the size of this axle.
    in_roll = auxiliary_roll_rate(known.values()) * np.polyfit(travel, roll, 1)[0]
    size = slope / (known["wheel_rate"].value + in_roll)
    rates = ("wheel_rate", "anti_roll_rate") if is_rolled else ("wheel_rate",)
    free = ParameterSet({name: loosened(known[name], size * known[name].value) for name in rates})
    free = free.updated(_curve(known, "spring", travel))
    if is_rolled and survey.shows("fz", "opposite_travel"):
        free = free.updated(_curve(known, "anti_roll", np.append(roll, -roll)))
        free = free.updated(known.only(["spring_track_ratio"]))
    clear = {
        name: loosened(known[name], max(known[name].value, STOP_CLEARANCE * np.max(side * travel)))
        for side, name in FREE_TRAVEL.items()
        if known[name].value < np.max(side * travel)
    }
    return replace(fit, prior=known.updated(ParameterSet(clear))).freeing(free)


def _with_friction(fit: RigFit, survey: Survey) -> RigFit:
    """The fit with friction free, if the rows pass the same travel in both directions."""
    sliding = np.concatenate([run["sliding"] for run in survey.rows(PRESLIDING[0])])
    travel = survey.pooled["travel"] / np.ptp(survey.pooled["travel"])
    if np.std(unexplained(sliding, [travel**power for power in range(1, 8)])) < MIN_LOOP:
        return fit
    swing = np.ptp(survey.pooled["fz"])
    friction = rig_prior(fit.prior["friction"].parameter, 0.01 * swing, 0.05 * swing)
    return fit.freeing(ParameterSet({"friction": friction}))


def _with_stop(fit: RigFit, survey: Survey, side: int) -> RigFit:
    """The better of the fits with and without a stop on one side. Each is a local minimum."""
    name, travel, known = FREE_TRAVEL[side], survey.pooled["travel"], fit.prior
    reach = float(np.max(side * travel))
    if reach < MIN_TRAVEL_SHARE * np.ptp(travel) or survey.levels("fz", "travel") < len(
        BENDS["spring"]
    ):
        return fit
    is_sought = known[name].is_prior
    if not is_sought and known[name].value >= reach:
        return fit
    shared = ParameterSet()
    if "stop_rate" not in fit.free:
        rate = loosened(known["stop_rate"], 4 * fit.values["wheel_rate"], std=1.0)
        depth = STOP_DEPTH * np.abs(travel).max() * np.array([-1, 1])
        shared = _curve(known, "stop", depth).updated(ParameterSet({"stop_rate": rate}))
    # Start from a straight spring: one that has bent to imitate the stop would hide it.
    straight = {n: 0.0 for n in fit.free if n.startswith("spring_bend")}
    places = dict.fromkeys(loosened(known[name], share * reach) for share in STOP_STARTS)
    trials = [fit.freeing(shared.updated(ParameterSet({name: place}))) for place in places]
    best = min((trial.solved(straight) for trial in trials), key=lambda trial: trial.cost)
    if is_sought and (best.cost > fit.cost - STOP_EVIDENCE or best.values[name] >= reach):
        return fit
    return _with_best_presliding(best, survey).refined()


def _with_best_presliding(fit: RigFit, survey: Survey) -> RigFit:
    if "friction" not in fit.free:
        return fit
    noise = fit.objective.noise
    objectives = {float(p): replace(_objective(survey, p), noise=noise) for p in PRESLIDING}
    best = min(objectives, key=lambda p: np.linalg.norm(objectives[p].residuals(fit.values)))
    return replace(fit, objective=objectives[best]).freeing(constants({"presliding": best}))
