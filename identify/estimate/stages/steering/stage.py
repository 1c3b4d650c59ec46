"""The steering stage: gearing, stiffness, friction and assist, from wheel angle and rack force."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from identify.campaign.run import Run
from identify.deferred import in_numpy
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.estimate.rig.fit import RigFit, loosened, support_notes
from identify.estimate.rig.objective import RigObjective
from identify.estimate.stage import StageInput, StageResult
from identify.estimate.stages.steering import assist as steering_assist
from identify.estimate.stages.steering import size as steering_size
from identify.estimate.stages.steering.assist import TunableSteering
from identify.model.parameter import Values
from identify.model.parameter_set import ParameterSet, Source
from identify.parts.curve_table import measured
from identify.procedures.rigs import common as rig
from identify.procedures.rigs import steering_rig
from identify.procedures.rigs.common import Columns
from identify.procedures.rigs.steering_rig import INPUTS, OUTPUTS, RECOVERY, SteeringBench
from identify.words.phrase import phrase

STAGE = Source.STEERING
BLOCK = 2
"""Samples averaged into one residual."""
RATIO, ARM, FLEXIBILITY = "steering_ratio", "front.steering_arm", "steering.flexibility"
MOTOR = "steering.motor_torque"
NOT_ON_RIG = ("steering.road_wheel_inertia", FLEXIBILITY)
"""The rig has no road wheels, and flexibility only rescales the stiffnesses."""
GAIN_ERROR = 0.03
OTHER_GAIN_ERRORS = {RATIO: 0.003, ARM: 0.003} | {
    f"steering.{way}_efficiency": 0.01 for way in ("forward", "reverse")
}
LOSS_ERROR = 0.1
"""The relative error of friction and damping, which change with temperature and wear."""
ZERO_ERROR = 0.03
"""An added error, as a fraction of the prior's spread, so that no loss near zero is exact."""
MOTOR_EVIDENCE = 0.8
"""The fraction of the cost that may remain, for a limit on the motor's torque to be accepted."""
MIN_ASSIST = 0.05
"""The assist, as a fraction of the load, below which the system is taken to have none."""


@dataclass(frozen=True)
class BenchReader:
    engine: Engine
    steering: TunableSteering
    benches: Sequence[SteeringBench]

    def __call__(self, values: Values, free: tuple[str, ...]) -> list[Columns]:
        responses = steering_rig.respond(self.engine, self.steering, self.benches, values, free)
        tables = (_blocks(np.dstack([r.outputs, r.sensitivities])) for r in responses)
        return [{name: table[:, i] for i, name in enumerate(OUTPUTS)} for table in tables]


def fit_steering(given: StageInput) -> StageResult:
    """Fit the steering system to its rig's runs."""
    runs, known, progress = given.runs, given.prior, given.progress
    before = known.only(steering_rig.steering_values(known.values()))
    benches = [SteeringBench.of(run) for run in runs]
    outputs = [_measured(run, bench) for run, bench in zip(runs, benches, strict=True)]
    seen = _pooled(benches, outputs)
    reader = BenchReader(given.engine, TunableSteering(given.vehicle.steering), benches)
    objective = RigObjective.of(reader, [{n: _blocks(x) for n, x in o.items()} for o in outputs])
    fit = RigFit(objective, before, (), STAGE, progress).freeing(_gearing(runs, before, seen))
    fit = fit.freeing(_unknowns(runs, fit.prior, seen))
    if not np.isfinite(objective.residuals(fit.values)).all():
        raise InputError(
            f"Run {_named(runs)}: the steering diverges before any fitting. Check the units of "
            "angle and rack force, and the 'steering' values under 'vehicle'."
        )
    fit = fit.solved().refined()
    if resized := steering_size.resized(known, fit).estimates:
        before = before.updated(ParameterSet(resized))
        # Identified values start where they are, and the rest at the new priors.
        pinned = {n: fit.values[n] for n in fit.free if n not in before or fit.identifies(n)}
        fit = fit.freeing(_unknowns(runs, before.updated(fit.estimates.only((RATIO, ARM))), seen))
        fit = fit.solved(pinned)
    fit = _with_motor_limit(fit.refined(), seen).refined()
    found = _result(fit, before)
    notes = (*_notes(runs, fit, found, before, seen), *fit.misfit_notes(phrase("rigs.steering")))
    return StageResult(found, notes, {"rmse": fit.objective.rmse(fit.values)})


def _blocks(samples: np.ndarray) -> np.ndarray:
    kept = samples[RECOVERY : RECOVERY + (len(samples) - RECOVERY) // BLOCK * BLOCK]
    return kept.reshape(-1, BLOCK, *samples.shape[1:]).mean(axis=1)


def _measured(run: Run, bench: SteeringBench) -> Columns:
    rig.require(run, OUTPUTS, "measures")
    logged = rig.columns(run, OUTPUTS, bench.time)
    return {name: np.where(bench.trusted, column, np.nan) for name, column in logged.items()}


def _pooled(benches: Sequence[SteeringBench], outputs: Sequence[Columns]) -> Columns:
    """All runs together, with `torque` as the nearest thing to the sensor's that each has."""
    runs = []
    for bench, own in zip(benches, outputs, strict=True):
        absent = np.full(len(bench.time), np.nan)
        torque = own.get("sensor_torque", own.get("steering_torque", absent))
        runs.append(dict.fromkeys(OUTPUTS, absent) | bench.inputs | own | {"torque": torque})
    return {n: np.concatenate([run[n] for run in runs]) for n in (*INPUTS, *OUTPUTS, "torque")}


def _has(seen: Columns, name: str) -> bool:
    return bool(np.isfinite(seen[name]).any())


def _slope(y: np.ndarray, x: np.ndarray) -> float:
    both = np.isfinite(x) & np.isfinite(y)
    return float(np.linalg.lstsq(np.column_stack([x, np.ones_like(x)])[both], y[both])[0][0])


def _named(runs: Sequence[Run]) -> str:
    return ", ".join(repr(run.name) for run in runs)


def _gearing(runs: Sequence[Run], known: ParameterSet, seen: Columns) -> ParameterSet:
    """The ratio and the arm, of which the rig sees only the quotient. A K&C rig's arm is kept."""
    free = {RATIO: loosened(known[RATIO])}
    if known[ARM].source in (Source.PRIOR, Source.STATED):
        free[ARM] = loosened(known[ARM])
    if _has(seen, "rack"):
        if (radius := _slope(seen["rack"], seen["steering_wheel_angle"])) <= 0:
            raise InputError(
                f"Run {_named(runs)}: the rack moves against the steering wheel. Both must be "
                "positive to the left; 'scale: -1' turns one round."
            )
        if known[ARM].is_prior:
            free[ARM] = loosened(known[ARM], radius * known[RATIO].value)
        else:
            free[RATIO] = loosened(known[RATIO], known[ARM].value / radius)
    return ParameterSet(free)


def _unknowns(runs: Sequence[Run], known: ParameterSet, seen: Columns) -> ParameterSet:
    """The steering's free scalars, with the assist starting at what balances the rack force."""
    names = (n for n in known.free() if n.startswith("steering.") and n not in NOT_ON_RIG)
    free = {name: loosened(known[name]) for name in names}
    load = seen["rack_force"] * known[ARM].value / known[RATIO].value
    is_loaded = _has(seen, "torque") and np.ptp(load) > np.nanstd(seen["torque"])
    if is_loaded and _slope(seen["torque"], load) < 0:
        raise InputError(
            f"Run {_named(runs)}: the torque falls as rack_force rises. The rack force is what the "
            "rack exerts on the tie rods, positive steering left; 'scale: -1' turns it round."
        )
    if "steering.assist_gain" not in known:
        return ParameterSet(free)
    top = float(np.nanpercentile(np.abs(seen["torque"]), 99.5)) if is_loaded else None
    tables = steering_assist.assist_unknowns(known, seen["speed"], top)
    if is_loaded:
        values = known.updated(tables).values()
        assist = load - seen["torque"]
        boost = steering_assist.boost_per_gain(values, seen["torque"], seen["speed"])
        gain = max(_slope(assist, boost), 0.1 * MIN_ASSIST * _slope(load, boost))
        # A motor that starts too weak would flatten the map, and hide it from the search.
        stall = 2 * np.nanmax(np.abs(assist)) / values["steering.motor_gearing"]
        starts = {"assist_gain": gain, "motor_torque": max(stall, values[MOTOR])}
        free |= {f"steering.{n}": loosened(known[f"steering.{n}"], x) for n, x in starts.items()}
    return ParameterSet(free).updated(tables)


def _with_motor_limit(fit: RigFit, seen: Columns) -> RigFit:
    """The fit with the motor's limit tried at the peak. An unreached limit has no gradient."""
    if MOTOR not in fit.fitted or not fit.fits_table(steering_assist.BEND):
        return fit
    load = seen["rack_force"] * fit.values[ARM] / fit.values[RATIO]
    peak = np.nanmax(np.abs(load - seen["torque"])) / fit.values["steering.motor_gearing"]
    start = ParameterSet({MOTOR: loosened(fit.prior[MOTOR], peak)})
    trial = fit.freeing(start).solved(iterations=15)
    return trial if trial.cost < MOTOR_EVIDENCE * fit.cost else fit


@in_numpy()
def _result(fit: RigFit, before: ParameterSet) -> ParameterSet:
    def systematic(name: str) -> float:
        is_loss = name.endswith(("friction", "damping", "presliding"))
        gain = OTHER_GAIN_ERRORS.get(name, LOSS_ERROR if is_loss else GAIN_ERROR)
        if name == RATIO and ARM not in fit.free:
            gain = float(np.hypot(gain, before[ARM].std))
        if before[name].parameter.log:
            return gain
        return float(np.hypot(gain * fit.values[name], ZERO_ERROR * before[name].parameter.spread))

    curves, tables = steering_assist.assist_curves(fit.values), {}
    if fit.fits_table(steering_assist.BEND):
        tables["steering.assist_knots"] = fit.values["steering.assist_knots"]
        tables["steering.assist_curve"] = curves["steering.assist_curve"]
    if fit.fits_table(steering_assist.STEP):
        tables["steering.assist_fade_curve"] = curves["steering.assist_fade_curve"]
    found = fit.with_systematic_error(before, systematic).updated(fit.tables(before, tables))
    bar, flexibility = "steering.torsion_bar_stiffness", before[FLEXIBILITY]
    if flexibility.is_free and bar in found and found[bar].status == "identified":
        # Left at its prior, it would let driving data undo the stiffness just measured.
        pinned = measured(flexibility, flexibility.value, GAIN_ERROR, STAGE)
        found = found.updated(ParameterSet({FLEXIBILITY: pinned}))
    return found


def _notes(
    runs: Sequence[Run], fit: RigFit, found: ParameterSet, before: ParameterSet, seen: Columns
) -> list[str]:
    notes: list[str] = [phrase("rigs.no_speed", run=r.name) for r in runs if "speed" not in r.log]
    notes += support_notes(phrase("rigs.steering"), found, dict.fromkeys(fit.fitted, ""))
    if {RATIO, ARM} <= set(fit.fitted):
        notes.append(phrase("rigs.gearing", arm=ARM, ratio=RATIO))
    if fit.fits_table(steering_assist.BEND):
        top = fit.values["steering.assist_knots"][-1]
        notes.append(phrase("rigs.assist_range", torque=float(top)))
        assist = fit.values["steering.assist_gain"] * found["steering.assist_curve"].value[-1]
        load = np.abs(seen["rack_force"]).max() * fit.values[ARM] / fit.values[RATIO]
        if assist < MIN_ASSIST * load:
            notes.append(phrase("rigs.no_assist"))
    if "steering.assist_gain" in before and not fit.fits_table(steering_assist.STEP):
        notes.append(phrase("rigs.no_fade"))
    return notes
