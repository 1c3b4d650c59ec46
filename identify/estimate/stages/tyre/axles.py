"""The tyre stage for a whole car: assigns the rig's runs to the axles."""

from dataclasses import replace

from identify.campaign.run import Run
from identify.estimate.stage import StageInput, StageResult
from identify.estimate.stages.tyre.stage import fit_tyre
from identify.model.common.basics import AXLES
from identify.model.parameter_set import ParameterSet, Source
from identify.model.tyre import scaling
from identify.words.phrase import phrase


def fit_tyres(given: StageInput) -> StageResult:
    """Each axle's tyre, fitted once where both have the same model, runs and stated values."""
    parameters, figures = ParameterSet(), dict[str, object]()
    notes: dict[str, None] = {}
    results: dict[str, StageResult] = {}
    for axle in AXLES:
        if runs := tyre_runs(given.runs, axle):
            part = f"tyre_{axle}"
            tyre, stated = getattr(given.vehicle, part), given.calibration.vehicle.members(part)
            key = repr((tyre, [run.name for run in runs], stated))
            result = results[key] = results.get(key) or fit_tyre(
                tyre, runs, stated, given.progress, given.engine
            )
            fitted = on_the_road(
                stated.updated(result.parameters.without_priors()), Source.TYRE_SCALING
            )
            parameters = parameters.updated(fitted.within(part))
            notes |= dict.fromkeys(
                phrase(f"tyre_fit.{axle}", note=n) if runs[0].axle else n for n in result.notes
            )
            figures[axle] = result.figures
    return StageResult(parameters, tuple(notes), figures)


def tyre_runs(runs: tuple[Run, ...], axle: str) -> tuple[Run, ...]:
    return tuple(run for run in runs if run.test == "tyre_rig" and run.axle in (None, axle))


def on_the_road(tyre: ParameterSet, source: Source) -> ParameterSet:
    """A measured tyre with its belt-to-road scale factors, centred on one."""
    factors = ParameterSet.declared(scaling.PARAMETERS)
    measured = {name: replace(factors[name], source=source) for name in factors if name not in tyre}
    return tyre.updated(ParameterSet(measured))
