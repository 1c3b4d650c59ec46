"""The result of a standard test that was driven from Python."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from identify.api.options import read_options
from identify.api.tables import as_html, as_text, log_table
from identify.errors import InputError, suggestion
from identify.locations import user_path
from identify.report.catalogue import ENGLISH
from identify.report.pages.standard_test import figures_of_test
from identify.report.settings import ReportSettings
from identify.storage.results.folder import result_folder
from identify.workflow.simulation import LOG, DrivenTest

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class SimulatedTest:
    """A standard test that `CalibratedCar.run_test` has driven."""

    def __init__(self, driven: DrivenTest) -> None:
        self._driven = driven

    @property
    def metrics(self) -> dict[str, float | None]:
        """Each metric in SI. One that the drive does not reach is None, and is in `reasons`."""
        return dict(self._driven.summary["metrics"])

    @property
    def reasons(self) -> dict[str, str]:
        """Why each missing metric is missing."""
        return dict(self._driven.summary.get("reasons", {}))

    @property
    def table(self) -> pd.DataFrame:
        """The metrics by name, with the columns `value`, `unit` and `reason`."""
        metrics = pd.Series(self.metrics, dtype=float)
        units = self._driven.summary.get("units", {})
        table = pd.DataFrame({"value": metrics, "unit": units, "reason": self.reasons})
        return table.loc[metrics.index].fillna({"unit": "", "reason": ""})

    @property
    def log(self) -> pd.DataFrame:
        """The true motion at the centre of gravity, as a plain log."""
        return log_table(self._driven.log)

    @property
    def notes(self) -> list[str]:
        """What limits this result, such as a drive beyond the calibration's range."""
        return list(self._driven.summary["notes"])

    def plot(self, kind: str | None = None) -> "Figure":
        """Draw the test with Matplotlib.

        Args:
            kind: `histories`, the test's own `diagrams`, or its `course`. By default, the time
                histories if the test has any.
        """
        from identify.report.drawing.picture import as_matplotlib

        figures = {
            name: figure
            for measured in self._driven.result.results
            for name, figure in figures_of_test(measured, ENGLISH).items()
            if figure.panels
        }
        kind = kind or next(reversed(figures), "histories")
        if kind not in figures:
            advice = suggestion(kind, figures) if figures else "Plot its log."
            raise InputError(f"This test has no plot '{kind}'. {advice}")
        return as_matplotlib(figures[kind])

    def save(self, out: str | Path, language: str = "en") -> Path:
        """Write what `vehid simulate` writes, and return the folder.

        Args:
            out: The folder. Only an earlier simulation's files in it are replaced.
            language: The report's language, `en` or `zh`.
        """
        language = read_options(ReportSettings, {"language": language}).language
        with result_folder(user_path(out), "simulate", [LOG]) as folder:
            self._driven.write(folder, language)
        return user_path(out)

    def __repr__(self) -> str:
        return as_text(self._lines(), self.table)

    def _repr_html_(self) -> str:
        return as_html(self._lines(), self.table)

    def _lines(self) -> Iterator[str]:
        yield f"Simulated {self._driven.summary['test']}, {self._driven.summary['model']} model"
        yield from self.notes
