"""The ride stage: springs, dampers and pitch inertia, from a bump or a four-post rig."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.estimate.driving.problem import DrivingProblem
from identify.estimate.least_squares import SearchSpace
from identify.estimate.stage import StageInput, StageResult
from identify.estimate.stages.vehicle import result_of
from identify.estimate.uncertainty.unfitted import left_by_rigs
from identify.model.common.basics import AXLES
from identify.model.dynamics import Vehicle
from identify.model.full.corners import WHEELS
from identify.model.full.surroundings import ROAD_HEIGHTS
from identify.model.parameter import Values
from identify.model.parameter_set import Source
from identify.model.sensors import sensor_declarations
from identify.procedures.simulate.replay import INTERVAL, predict
from identify.signals.lag import correlations
from identify.signals.log import Log, Signal
from identify.signals.peaks import interpolated_peak
from identify.words.phrase import phrase

STAGE = Source.RIDE
IN_BOUNCE = (
    "sprung_pitch_inertia",
    *(f"{axle}.{name}" for axle in AXLES for name in ("wheel_rate", "damping", "unsprung_mass")),
    *(f"tyre_{axle}.vertical_stiffness" for axle in AXLES),
)
IN_ROLL = ("sprung_roll_inertia", *(f"{axle}.anti_roll_rate" for axle in AXLES))
VERTICAL = ("az", "pitch_rate", "pitch", *(f"{q}_{w}" for q in ("travel", "fz") for w in WHEELS))
ROLLING = ("roll_rate", "roll")
MAX_BUMP_SHIFT = 0.25
"""How far from its stated time a bump is looked for, in s."""
ALIGNMENTS = 3


def fit_ride(given: StageInput) -> StageResult:
    """Fit the vertical motion, and the roll where the two sides met different roads."""
    engine, vehicle, calibration = given.engine, given.vehicle, given.calibration
    rolls = any(map(_rolls, calibration.runs))
    runs = [_vertical_part(run, rolls) for run in calibration.runs]

    def problem_of(runs: Sequence[Run]) -> DrivingProblem:
        whole = DrivingProblem.of(
            engine, vehicle, replace(calibration, runs=tuple(runs)), given.method, given.progress
        )
        seen = {channel for run in runs for channel in run.log} & {*VERTICAL, *ROLLING}
        sensors = (p.name for p in sensor_declarations() if p.name.partition(".")[0] in seen)
        wanted, prior = {*IN_BOUNCE, *(IN_ROLL if rolls else ()), *sensors}, whole.space.prior
        wanted = left_by_rigs(wanted, prior)
        free = tuple(name for name in prior.free() if name in wanted)
        return replace(whole, space=SearchSpace(prior, free), stage=STAGE)

    problem, late = problem_of(runs), [0.0] * len(runs)
    values = problem.space.prior.values()
    for _ in range(ALIGNMENTS if any(run.bump_time is not None for run in runs) else 1):
        steps = [_bump_delay(engine, vehicle, run, values) for run in runs]
        runs, late = list(map(_delayed, runs, steps)), list(np.add(late, steps))
        problem = problem_of(runs)
        values = problem.coarse_fit(_undelayed(values)).parameters.values()
    result = result_of(problem, problem.refine(values), None)
    fitted = result.parameters.only(problem.space.free)
    return replace(result, parameters=fitted, notes=(*result.notes, *_notes(runs, late)))


def _rolls(run: Run) -> bool:
    left, right = (run.log.get(f"road_height_f{side}") for side in "lr")
    uneven = left is None or right is None or not np.array_equal(left.values, right.values)
    return uneven and any(name in run.log for name in (*ROLLING, "travel_fl", "fz_fl"))


def _vertical_part(run: Run, rolls: bool) -> Run:
    measured = [name for name in (VERTICAL + ROLLING if rolls else VERTICAL) if name in run.log]
    if not measured:
        raise InputError(
            f"Run '{run.name}' shows nothing of the ride. Map az and pitch_rate, or each wheel's "
            "travel, under 'channels'."
        )
    inputs = ("speed", "steering_wheel_angle", "road_wheel_angle", "grade", *ROAD_HEIGHTS)
    return replace(run, log=Log({n: s for n, s in run.log.items() if n in (*inputs, *measured)}))


def _bump_delay(engine: Engine, vehicle: Vehicle, run: Run, values: Values) -> float:
    """The logged bump's delay behind the simulated one, in s. Stated times are seldom exact."""
    if run.bump_time is None:
        return 0.0
    (prediction,) = predict(engine, vehicle, [run], _undelayed(values))
    match = np.zeros(1)
    for name in prediction.judged:
        time, simulated = prediction.log[name]
        shifts, coefficients = correlations(run.log[name].at(time), simulated)
        match = match + np.nan_to_num(coefficients)
    near = np.abs(shifts) <= round(MAX_BUMP_SHIFT / INTERVAL)
    return interpolated_peak(INTERVAL * shifts[near], match[near])[0]


def _undelayed(values: Values) -> Values:
    return {name: 0.0 if name.endswith(".delay") else value for name, value in values.items()}


def _delayed(run: Run, seconds: float) -> Run:
    moved = {
        name: Signal(time, np.interp(time - seconds, time, heights))
        for name, (time, heights) in run.log.items()
        if name in ROAD_HEIGHTS and seconds
    }
    return replace(run, log=Log({**run.log, **moved}))


def _notes(runs: Sequence[Run], late: Sequence[float]) -> list[str]:
    times = ((r.name, r.bump_time, float(s)) for r, s in zip(runs, late, strict=True))
    return [
        phrase("fitting.bump", run=name, fitted=stated + delay, stated=stated)
        for name, stated, delay in times
        if stated is not None and abs(delay) > INTERVAL / 2
    ]
