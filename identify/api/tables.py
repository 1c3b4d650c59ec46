"""Results as DataFrames, and as the short texts that a notebook shows."""

import html
import math
from collections.abc import Iterable

import numpy as np
import pandas as pd

from identify.assess.result import Assessment
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Log


def parameter_table(parameters: ParameterSet) -> pd.DataFrame:
    """The scalars by name. A curve or a map would turn the column of values into one of objects."""
    rows = {
        name: (
            float(estimate.value),
            estimate.parameter.unit,
            *(estimate.interval95 or (math.nan, math.nan)),
            estimate.status,
            estimate.label,
        )
        for name, estimate in parameters.estimates.items()
        if np.ndim(estimate.value) == 0
    }
    columns = ["value", "unit", "low95", "high95", "status", "source"]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns).rename_axis("name")


def score_table(assessment: Assessment) -> pd.DataFrame:
    rows = [
        (assessed.run.name, assessed.run.use, channel, score.accuracy, score.verdict, score.rmse)
        for assessed in assessment.runs
        for channel, score in assessed.scores.items()
    ]
    return pd.DataFrame(rows, columns=["run", "use", "channel", "accuracy", "verdict", "rmse"])


def log_table(log: Log) -> pd.DataFrame:
    """A plain log, on the clock of the signal that has the most samples."""
    time = max((signal.time for signal in log.values()), key=len)
    return pd.DataFrame({"time": time} | {name: signal.at(time) for name, signal in log.items()})


def as_text(lines: Iterable[str], table: pd.DataFrame) -> str:
    shown = [] if table.empty else [table.to_string(float_format="{:.4g}".format, na_rep="")]
    return "\n".join([*lines, *shown])


def as_html(lines: Iterable[str], table: pd.DataFrame) -> str:
    shown = [] if table.empty else [table.to_html(float_format="{:.4g}".format, na_rep="")]
    return "".join([*(f"<p>{html.escape(line)}</p>" for line in lines), *shown])
