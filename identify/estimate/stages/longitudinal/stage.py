"""The longitudinal stage: road load, then the powertrain, by-wire response and brakes.

Coast-downs are fitted first and alone. A model follows them ten times more closely than it follows
a pedal, and its errors under power would otherwise bias the road load.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from identify.campaign.channels import COUNTERS
from identify.campaign.run import Run
from identify.campaign.test_kinds import kind_of
from identify.estimate.driving.information import Linearisation
from identify.estimate.driving.likelihood import inflated
from identify.estimate.driving.objective import DrivingObjective
from identify.estimate.driving.problem import COARSE_SLACK, DrivingProblem
from identify.estimate.driving.result import DrivingResult
from identify.estimate.driving.sensor_priors import sensor_priors
from identify.estimate.least_squares import SearchSpace, Solution, irls
from identify.estimate.stage import StageInput, StageResult
from identify.estimate.stages.longitudinal.switching import search_switching
from identify.estimate.stages.vehicle import result_of
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import Values
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.powertrain import refinement
from identify.model.powertrain.system import DriveSystem
from identify.model.straight_line import StraightLine
from identify.procedures.simulate.replay import Replay
from identify.words.phrase import phrase

STAGE = Source.LONGITUDINAL
FIRST_HORIZON, HORIZON = 10.0, 40.0
"""The time between restarts from the measured speed, in s: in the first round, and later."""
LONG_CORRELATION_TIME = 30.0
"""The correlation time, in s, of the errors of counters and of a coasting car's speed. Under power
most of the speed's error is the model's, and so long a time would let its level drift."""
FLOOR = 0.25
"""The smallest error level, as a fraction of the lateral fit's. Speed has a very wide range."""
RADIUS_STD = 0.03
SIZES = ("aero.area", *refinement.RADII)
"""The other dimensions that straight-line motion depends on."""


def fit_longitudinal(given: StageInput) -> StageResult:
    """Fit the straight-line car: first to the coast-downs, then to the other straight runs."""
    vehicle, calibration, method = given.vehicle, given.calibration, given.method
    car = vehicle.straight_line() if isinstance(vehicle, FullVehicle) else vehicle
    known = calibration.vehicle.updated(given.prior.only(p.name for p in car.parameters()))
    weighting = replace(method.weighting, floor=FLOOR * method.weighting.floor)
    given = replace(given, vehicle=car, method=replace(method, weighting=weighting))
    coasts = [run for run in calibration.runs if run.test == "coast_down"]
    driven = [run for run in calibration.runs if run.test != "coast_down"]
    results: list[StageResult] = []

    def fitted(prior: ParameterSet, runs: Sequence[Run], *slow: str) -> ParameterSet:
        if runs:
            results.append(_fit(_problem(given, prior, runs), slow))
        return prior.updated(results[-1].parameters) if runs else prior

    unfitted = known.only((*refinement.ROAD_LOAD, *refinement.SITE))
    known = fitted(fitted(known, coasts, "speed", *COUNTERS), driven, *COUNTERS)
    if coasts and known[refinement.UNWEIGHED].source is STAGE:
        # A coast-down gives force per mass, and the energy has now measured the mass.
        known = fitted(known.updated(unfitted), coasts, "speed", *COUNTERS)
        results = [results[-1], results[-2]]

    load = dict(zip("ABC", car.road_load(known.values()), strict=True))
    notes = (*_notes(load, coasts), *(note for result in results for note in result.notes))
    driving = _merged([result.driving for result in results if result.driving])
    # A value that was only passed in must not overwrite another stage's fit of it.
    own = (n for n in known if n not in calibration.vehicle or known[n].source is STAGE)
    return StageResult(
        _with_fixed_scaling(car, known).only(own),
        tuple(dict.fromkeys(notes)),
        {"road_load": load},
        driving,
    )


def _problem(given: StageInput, known: ParameterSet, runs: Sequence[Run]) -> DrivingProblem:
    engine, car, method, progress = given.engine, given.vehicle, given.method, given.progress
    # What a hybrid's engine does depends on the whole run so far.
    horizon = float("inf") if car.powertrain.is_hybrid else HORIZON
    whole, short = (DrivingObjective.of(engine, car, runs, h) for h in (horizon, FIRST_HORIZON))
    replays = [Replay.of(car, run) for run in runs]
    sensors = sensor_priors(replays, runs, known)
    wanted = set(sensors).union(*map(_shown_by, replays, runs))
    prior = ParameterSet.declared(car.parameters(), known).updated(sensors)
    # A guessed dimension is freed where wheel speeds or energy measure it.
    guessed = (prior[name] for name in SIZES if name in wanted and prior[name].is_prior)
    prior = prior.updated(ParameterSet({e.parameter.name: _loosened(e) for e in guessed}))
    if any(run.test != "coast_down" for run in runs):
        wanted.update(name for name in prior if prior[name].is_stated)
    settled = {name for name in refinement.ROAD_LOAD if prior[name].source is STAGE}
    free = tuple(n for n in prior.free() if n in wanted - settled - set(refinement.SWITCHING))
    return DrivingProblem(whole, short, SearchSpace(prior, free), method, progress, STAGE)


def _shown_by(replay: Replay, run: Run) -> set[str]:
    if run.test == "coast_down":
        return {*refinement.ROAD_LOAD, *_site(run)}
    names = refinement.refined_by(
        [name for name in replay.inputs if name in run.log], replay.judged
    )
    return {*names, *_site(run), *(refinement.GRIP if kind_of(run.test).full_effort else ())}


def _site(run: Run) -> tuple[str, ...]:
    return refinement.SITE if "site.direction" in run.conditions else ()


def _loosened(estimate: Estimate) -> Estimate:
    parameter = replace(estimate.parameter, spread=RADIUS_STD * estimate.value)
    return Estimate.from_prior(parameter, estimate.value)


def _fit(problem: DrivingProblem, slow: Collection[str]) -> StageResult:
    """Fit one group of runs. `slow` are the channels whose errors have a long correlation time."""
    prior, free = problem.space.prior, problem.space.free
    # An unfitted car that is too strong spins its wheels, and less grip would seem to be the cure.
    # A narrow prior holds the grip as well as fixing it would, and needs no other build.
    held = {n: replace(prior[n], std=prior[n].std / 100) for n in refinement.GRIP}
    first = replace(problem, space=SearchSpace(prior.updated(ParameterSet(held)), free))
    values = _round(first, problem.short, prior.values(), slow)[1].parameters.values()
    for turn in range(problem.method.optimizer.rounds):
        switching = search_switching(problem, values, turn)
        switched = replace(problem, space=SearchSpace(prior.updated(switching.parameters), free))
        objective, solution = _round(
            switched, problem.whole, values | switching.parameters.values(), slow
        )
        values = solution.parameters.values()
    linear = inflated(Linearisation.of(objective, switched.space, values), problem.method.weighting)
    solution = switched.descend(linear.objective, values, COARSE_SLACK)
    fit = switched.fit_at(linear.objective, solution.parameters.values(), solution.converged)
    return result_of(switched, fit, switching.record)


def _round(
    problem: DrivingProblem, objective: DrivingObjective, start: Values, slow: Collection[str]
) -> tuple[DrivingObjective, Solution]:
    """One reweighted round. A speed's size says nothing of its error, so even the first is one."""
    weighting = problem.method.weighting

    def weigh(values: Values) -> DrivingObjective:
        brief = objective.reweighted(values, weighting).errors
        long = objective.reweighted(values, replace(weighting, memory=LONG_CORRELATION_TIME)).errors
        return replace(objective, errors={c: (long if c in slow else brief)[c] for c in brief})

    with objective.descending():
        return irls([(weigh, partial(problem.descend, slack=COARSE_SLACK))], start)


def _merged(fits: Sequence[DrivingResult]) -> DrivingResult:
    """The last fit's result, with the parameters and intervals of all."""
    fitted = {name: entry for fit in fits for name, entry in fit.fitted.items()}
    intervals = {name: ends for fit in fits for name, ends in fit.uncertainty.intervals.items()}
    uncertainty = replace(fits[-1].uncertainty, intervals=intervals)
    return replace(fits[-1], fitted=fitted, uncertainty=uncertainty)


def _with_fixed_scaling(car: StraightLine, fitted: ParameterSet) -> ParameterSet:
    """`fitted` with its scaled priors frozen, so that they stay what they were during the fit."""
    scaled = [p.name for p in DriveSystem(car.powertrain).parameters() if callable(p.typical)]
    kept = {
        name: replace(fitted[name], source=Source.SCALED_PRIOR)
        for name in (*scaled, *SIZES)
        if fitted[name].is_prior
    }
    return fitted.updated(ParameterSet(kept))


def _notes(load: dict[str, float], coasts: Sequence[Run]) -> tuple[str, ...]:
    found = phrase("fitting.road_load", **{name: float(x) for name, x in load.items()})
    if not coasts:
        return found, phrase("fitting.no_coast_down")
    if not {run.conditions.get("site.direction") for run in coasts} >= {1.0, -1.0}:
        return found, phrase("fitting.one_direction")
    return (found,)
