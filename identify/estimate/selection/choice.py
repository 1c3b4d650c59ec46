"""Chooses what has no gradient (the model, its options, the weighting) by cross-validation."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from identify.errors import InputError, suggestion
from identify.estimate.driving.problem import STAGE as DRIVING
from identify.estimate.driving.search import digest_of
from identify.estimate.pipeline import Pipeline
from identify.estimate.plan import FitPlan, with_choices
from identify.estimate.selection.cross_validation import (
    CrossValidation,
    accuracies,
    cross_validate,
    simplest_of_the_best,
    split,
)
from identify.estimate.selection.result import Selection, Tried
from identify.estimate.settings import ModelSettings, UncertaintySettings
from identify.estimate.stage import StageInput, StageRecord
from identify.model.car import Car
from identify.model.catalogue import CHOICES, MODELS, choices_of
from identify.words.phrase import phrase

LADDER = (ModelSettings("linear"), ModelSettings("single_track"), ModelSettings("full"))
WEIGHTING = {"memory": (0.1, 10.0), "floor": (0.005, 0.2)}
"""The ranges that `choose=[weighting]` searches."""


def select(pipeline: Pipeline, plan: FitPlan) -> tuple[FitPlan, Selection | None]:
    """The plan to fit, and how it was chosen."""
    settings = plan.settings
    if settings.model.name == "ladder" and settings.choose:
        raise InputError("model=ladder and choose= each make a choice. Run one, then the other.")
    if settings.model.name == "ladder":
        return _choose_model(pipeline, plan)
    if settings.choose:
        return _search(pipeline, plan)
    driving = [run for run in plan.calibration.runs if run.is_steered]
    if settings.cross_validate and not settings.leave_out and split(driving, settings.folds):
        options = {"model": plan.stated.vehicle.name}
        return plan, Selection((Tried(options, _score(pipeline, plan, options)),))
    return plan, None


def simpler_if_better(
    pipeline: Pipeline, plan: FitPlan, stages: tuple[StageRecord, ...]
) -> tuple[FitPlan, tuple[StageRecord, ...], Selection | None]:
    """The default model and its fit, or else a simpler one that clearly predicts better."""
    settings, name = plan.settings, plan.stated.vehicle.name
    is_open = settings.model.name == "auto" and not (settings.choose or settings.tyre_model)
    if not is_open or [s.name for s in stages] != [DRIVING] or plan.campaign.part_files:
        return plan, stages, None
    plans, tried = [plan], [Tried({"model": name}, _by_segments(stages))]
    for model in LADDER[: MODELS.index(name)]:
        # A model that predicts none of the channels, or lacks their input, is no rival.
        with suppress(InputError):
            rung = FitPlan.of(plan.campaign, replace(settings, model=model))
            if len(rung.runs) == len(plan.runs):
                tried.append(Tried({"model": model.name}, _quick_score(pipeline, rung)))
                plans.append(rung)
    chosen = simplest_of_the_best([one.result for one in tried])
    selection = Selection(tuple(tried), chosen) if len(tried) > 1 else None
    if not chosen:
        return plan, stages, selection
    note = phrase("fitting.simpler_model", simpler=plans[chosen].stated.vehicle.name, richer=name)
    rung = replace(plans[chosen], notes=(*plans[chosen].notes, note))
    return rung, pipeline.run(rung), selection


def _quick_score(pipeline: Pipeline, plan: FitPlan) -> CrossValidation:
    optimizer = replace(plan.settings.optimizer, name="gradient")
    quick = replace(plan.settings, optimizer=optimizer, uncertainty=UncertaintySettings())
    with pipeline.nested(f"cross-validation: {plan.stated.vehicle.name}") as nested:
        return _by_segments(nested.run(replace(plan, settings=quick)))


def _by_segments(stages: Sequence[StageRecord]) -> CrossValidation:
    driving = stages[-1].result.driving
    return CrossValidation(driving.folds if driving else ())


def score_left_out(pipeline: Pipeline, plan: FitPlan, car: Car) -> Selection | None:
    """The score of the run that `leave_out` names, as one fold of a cross-validation."""
    runs = [run for run in plan.runs if run.name == plan.settings.leave_out]
    if not runs:
        return None
    fold = accuracies(pipeline.engine, car.vehicle, car.parameters.values(), runs)
    return Selection((Tried({"leave_out": runs[0].name}, CrossValidation((fold,))),))


def _choose_model(pipeline: Pipeline, plan: FitPlan) -> tuple[FitPlan, Selection]:
    rungs = [
        FitPlan.of(plan.campaign, replace(plan.settings, model=model, tyre_model=None))
        for model in LADDER
    ]
    # Only the full model can drive a run with a payload, so no rung is judged on one.
    shared = {run.name for run in rungs[0].runs}
    tried = []
    for rung in rungs:
        options = {"model": rung.stated.vehicle.name}
        runs = tuple(r for r in rung.calibration.runs if r.name in shared or not r.is_steered)
        alike = replace(rung, calibration=replace(rung.calibration, runs=runs))
        tried.append(Tried(options, _score(pipeline, alike, options)))
    chosen = simplest_of_the_best([rung.result for rung in tried])
    return rungs[chosen], Selection(tuple(tried), chosen)


def _search(pipeline: Pipeline, plan: FitPlan) -> tuple[FitPlan, Selection]:
    from identify.estimate.study import Study

    settings, choices = plan.settings, _choices(plan)
    ranges = WEIGHTING if "weighting" in settings.choose else {}
    firsts = _first_trials(plan, choices, ranges)
    scored: dict[str, CrossValidation] = {}

    def cost(trial: Any) -> float:
        options = {key: trial.suggest_categorical(key, known) for key, known in choices.items()}
        options |= {key: trial.suggest_float(key, *ends, log=True) for key, ends in ranges.items()}
        if _key(options) not in scored:
            scored[_key(options)] = _score(pipeline, _with_options(plan, options), options)
        result = scored[_key(options)]
        trial.set_user_attr("folds", result.folds)
        return 1 - result.accuracy(result.channels)

    more = settings.choose_trials if ranges or len(choices) > 1 else 0
    optimizer = replace(
        pipeline.with_study_storage(settings.method).optimizer, workers=1, sampler="tpe"
    )
    whole = StageInput(pipeline.engine, plan.stated.vehicle, plan.calibration, settings.method)
    inputs = pipeline.study_key(whole)
    problem = digest_of(inputs, settings.choose, settings.folds, settings.stages, more)
    name = f"{optimizer.study or problem}-choices"
    study = Study.join(name, problem, replace(optimizer, trials=len(firsts) + more), settings.seed)
    study.run(cost, firsts)
    pipeline.record_search("choices", study.record())

    found = {_key(t.params): Tried(t.params, _folds(t)) for t in study.best()}
    # A killed process can leave one of the first trials unfinished.
    for lost in (options for options in firsts if _key(options) not in found):
        found[_key(lost)] = Tried(lost, _score(pipeline, _with_options(plan, lost), lost))
    # The campaign's own options come first, and stay unless others are clearly better.
    tried = (found.pop(_key(firsts[0])), *found.values())
    chosen = simplest_of_the_best([one.result for one in tried])
    return _with_options(plan, tried[chosen].options), Selection(tried, chosen)


def _key(options: Mapping[str, Any]) -> str:
    return repr(sorted(options.items()))


def _folds(trial: Any) -> CrossValidation:
    return CrossValidation(tuple(trial.user_attrs["folds"]))


def _choices(plan: FitPlan) -> dict[str, list[str]]:
    keys = [key for key in plan.settings.choose if key != "weighting"]
    for key in keys:
        if key not in CHOICES:
            raise InputError(
                f"choose: '{key}' is unknown. {suggestion(key, [*CHOICES, 'weighting'])}"
            )
        if plan.stated.vehicle.name != "full":
            raise InputError(f"choose: only the full model has a '{key}'. Give model=full.")
    return {key: list(CHOICES[key]) for key in keys}


def _first_trials(
    plan: FitPlan, choices: Mapping[str, list[str]], ranges: Mapping[str, tuple[float, float]]
) -> list[dict[str, Any]]:
    """The plan's own options, then the same with one choice changed at a time."""
    current, weighting = choices_of(plan.stated.vehicle), asdict(plan.settings.weighting)
    now: dict[str, Any] = {key: current.get(key) or current["tyre_front.model"] for key in choices}
    now |= {key: min(max(weighting[key], low), high) for key, (low, high) in ranges.items()}
    return [now, *(now | {key: w} for key in choices for w in choices[key] if w != now[key])]


def _with_options(plan: FitPlan, options: Mapping[str, Any]) -> FitPlan:
    numbers = {key: value for key, value in options.items() if key in WEIGHTING}
    choices = {key: value for key, value in options.items() if key not in WEIGHTING}
    weighting = replace(plan.settings.weighting, **numbers)
    settings = replace(plan.settings, weighting=weighting, tyre_model=None)
    return FitPlan.of(with_choices(plan.campaign, choices), settings)


def _score(pipeline: Pipeline, plan: FitPlan, options: Mapping[str, Any]) -> CrossValidation:
    """Cross-validate the driving stage in a nested job. Rig stages use all their runs."""
    shown = (f"{value:.3g}" if isinstance(value, float) else value for value in options.values())
    with pipeline.nested(f"cross-validation: {' '.join(shown)}") as nested:
        given = nested.driving_input(plan)
        method, folds = nested.with_study_storage(given.method), plan.settings.folds
        result = cross_validate(
            given.engine, given.vehicle, given.calibration, method, folds, pipeline.progress
        )
        nested.record_score(options, result)
    return result
