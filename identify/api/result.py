"""The result of a fit or a validation in Python."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from identify.api.car import CalibratedCar
from identify.api.tables import as_html, as_text, log_table, score_table
from identify.assess.scoring.run import RunAssessment
from identify.errors import InputError, suggestion
from identify.locations import user_path
from identify.report.identifiability import cautions
from identify.report.outcome import Outcome
from identify.report.prose import dropped_input, findings
from identify.report.run_plots import main_signals, recorded_signals, run_figures, signal_figure
from identify.report.summary import summarise
from identify.report.writing import as_json
from identify.storage.results.folder import result_folder
from identify.storage.results.outcome_files import (
    fit_files,
    outcome_files,
    write_fit,
    write_outcome,
)

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Result:
    """What `fit` and `validate` return.

    Attributes:
        car: The car that was fitted or scored. If it had passed and now does not, it carries the
            worse verdict.
    """

    def __init__(
        self,
        outcome: Outcome,
        car: CalibratedCar,
        command: str,
        inputs: Sequence[Path],
        language: str,
    ) -> None:
        self.car = car
        self._outcome, self._command, self._inputs = outcome, command, inputs
        self._language = language

    @property
    def verdict(self) -> str:
        """The worst held-out verdict: `pass`, `trend`, `fail` or `not validated`."""
        return self._outcome.assessment.verdict

    @property
    def parameters(self) -> pd.DataFrame:
        """The same table as `car.parameters`."""
        return self.car.parameters

    @property
    def scores(self) -> pd.DataFrame:
        """One row for each signal: `run`, `use`, `channel`, `accuracy`, `verdict` and `rmse`."""
        return score_table(self._outcome.assessment)

    @property
    def handling(self) -> pd.DataFrame:
        """The understeer gradient and the other handling metrics that the data support, in SI."""
        rows = {
            name: (metric.value, metric.unit, *(metric.interval95 or (None, None)), metric.speed)
            for name, metric in self._outcome.identifiability.handling_metrics.items()
        }
        columns = ["value", "unit", "low95", "high95", "speed"]
        return pd.DataFrame.from_dict(rows, orient="index", columns=columns)

    @property
    def notes(self) -> list[str]:
        """The findings and cautions that the command prints."""
        outcome = self._outcome
        found = (x for x in findings(outcome.assessment) if x != outcome.assessment.statement)
        return [
            *outcome.notes,
            *dropped_input(outcome.campaign),
            *found,
            *cautions(outcome.identifiability),
        ]

    @property
    def summary(self) -> dict[str, Any]:
        """The content of `summary.json`."""
        return dict(as_json(summarise(self._outcome)))

    @property
    def mlflow_run_id(self) -> str | None:
        """None unless the job was tracked."""
        return self._outcome.mlflow_run_id

    def measured(self, run: str) -> pd.DataFrame:
        """A run as it was read and cleaned, as a plain log.

        Args:
            run: The run's name.
        """
        return log_table(self._assessed(run).run.log)

    def predicted(self, run: str) -> pd.DataFrame:
        """What each sensor would have read in a run, as a plain log.

        Args:
            run: The run's name.
        """
        return log_table(self._assessed(run).predicted)

    def plot(
        self,
        run: str | None = None,
        signals: str | Sequence[str] | None = None,
        against: str = "time",
    ) -> "Figure":
        """Draw measured against predicted with Matplotlib, with a held-out run's 95 % band.

        Args:
            run: The run's name. By default, the first held-out run.
            signals: Any channels of `measured(run)` or `predicted(run)`. By default, those that
                were scored and the inputs, or a rig's sweeps.
            against: The channel along the x axis.
        """
        from identify.report.drawing.picture import as_matplotlib

        assessment = self._outcome.assessment
        name = run or (assessment.of_use("validation") or assessment.runs)[0].run.name
        assessed, bands = self._assessed(name), self._outcome.identifiability.bands.get(name)
        chosen = [] if signals is None else [signals] if isinstance(signals, str) else list(signals)
        if not chosen and against == "time":
            return as_matplotlib(*run_figures(assessed, bands))
        recorded = recorded_signals(assessed)
        for channel in chosen if against == "time" else [*chosen, against]:
            if channel not in recorded:
                listed = ", ".join(recorded)
                raise InputError(f"Run '{name}' has no signal '{channel}'. It has {listed}.")
        chosen = chosen or [channel for channel in main_signals(assessed) if channel != against]
        return as_matplotlib(signal_figure(assessed, chosen or [against], against, bands=bands))

    def save(self, out: str | Path) -> Path:
        """Write what the command writes, and return the folder.

        Args:
            out: The folder. Only an earlier result's files in it are replaced.
        """
        outcome, is_fit = self._outcome, self._command == "fit"
        coming = (fit_files if is_fit else outcome_files)(outcome.runs)
        with result_folder(user_path(out), self._command, coming, self._inputs) as folder:
            if is_fit:
                write_fit(outcome, self.car.stored, folder, self._language)
            else:
                write_outcome(outcome, folder, self._language)
        return user_path(out)

    def __repr__(self) -> str:
        return as_text(self._lines(), self._held_out())

    def _repr_html_(self) -> str:
        return as_html(self._lines(), self._held_out())

    def _assessed(self, run: str) -> RunAssessment:
        by_name = {assessed.run.name: assessed for assessed in self._outcome.assessment.runs}
        if run not in by_name:
            raise InputError(f"No run '{run}' was scored. {suggestion(str(run), by_name)}")
        return by_name[run]

    def _lines(self) -> Iterator[str]:
        campaign = self._outcome.campaign
        synthetic = " (synthetic data)" if campaign.synthetic else ""
        yield f"{campaign.name}{synthetic}: {self.car.model} model, verdict '{self.verdict}'"
        yield self._outcome.assessment.statement
        if count := len(self.notes):
            yield f"Findings and cautions in .notes: {count}."

    def _held_out(self) -> pd.DataFrame:
        scores = self.scores.query("use == 'validation'")
        table = scores.pivot(index="run", columns="channel", values="accuracy")
        return table.rename_axis(index=None, columns="held-out accuracy")
