"""Records the inputs and the outcome of a calibration or a validation in its MLflow run."""

from dataclasses import asdict
from importlib.metadata import version
from typing import Any

import numpy as np

from identify.campaign.run import Campaign
from identify.locations import code_digest
from identify.model.parameter_set import ParameterSet
from identify.report.outcome import Outcome
from identify.tracking.recorder import Recorder
from identify.tracking.settings import SQLITE


def record_inputs(recorder: Recorder, campaign: Campaign, settings: Any, **more: Any) -> None:
    """Logs the data and the settings, which are a job's dataclass with a `tracking` group."""
    config = {"campaign": str(campaign.path), **asdict(settings), **more}
    config["tracking"]["uri"] = _without_password(settings.tracking.resolved_uri)
    if storage := config.get("optimizer", {}).get("storage"):
        config["optimizer"]["storage"] = _without_password(storage)
    recorder.settings(config)
    recorder.data(campaign.runs)
    if campaign.path.is_file():
        recorder.file(campaign.path, "campaign")
    recorder.tags(
        {
            "vehid.version": version("vehid"),
            "vehid.code_digest": code_digest(),
            "vehid.synthetic": str(campaign.synthetic).lower(),
        }
    )


def record_outcome(recorder: Recorder, outcome: Outcome) -> None:
    """Logs the scores and the verdict."""
    recorder.metrics(_metrics(outcome))
    recorder.tags(
        {
            "vehid.verdict": outcome.assessment.verdict,
            "vehid.model": outcome.car.vehicle.name,
            "vehid.engine": outcome.engine,
            "mlflow.note.content": outcome.assessment.statement,
        }
    )


def _without_password(uri: str) -> str:
    if uri.startswith(SQLITE) and "?" not in uri:
        return uri
    from sqlalchemy.engine import make_url

    return make_url(uri).set(query={}).render_as_string(hide_password=True)


def parameter_metrics(parameters: ParameterSet) -> dict[tuple[str, ...], float]:
    values = parameters.without_priors().values()
    return {("parameters", name): float(x) for name, x in values.items() if np.ndim(x) == 0}


def _metrics(outcome: Outcome) -> dict[tuple[str, ...], float]:
    metrics = parameter_metrics(outcome.car.parameters)
    for assessed in outcome.assessment.runs:
        for channel, score in assessed.scores.items():
            key = (assessed.run.use, assessed.run.name, channel)
            metrics[*key, "accuracy"] = score.accuracy
            metrics[*key, "rmse"] = score.rmse
            metrics[*key, "theil_u"] = score.theil_u
    for run, bands in outcome.identifiability.bands.items():
        metrics |= {("validation", run, c, "share_in_band"): b.share for c, b in bands.items()}
    metrics |= {
        ("quoted", name): figure.value
        for name, figure in outcome.identifiability.handling_metrics.items()
    }
    if selection := outcome.selection:
        metrics["cross_validation",] = selection.accuracies[selection.chosen]
    if held_out := outcome.assessment.held_out_scores():
        metrics["worst_held_out_accuracy",] = float(np.min([s.accuracy for *_, s in held_out]))
    # MLflow orders its charts by name, so these come first.
    for channel, accuracy in outcome.assessment.worst_accuracies().items():
        metrics["accuracy", "held_out", channel] = accuracy
    return metrics
