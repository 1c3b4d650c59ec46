"""How much of a tyre fit's error is the rig shaking as the wheel turns."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.ndimage import gaussian_filter1d

from identify.campaign.run import Run
from identify.model.parameter import Values
from identify.model.tyre.interface import Tyre
from identify.procedures.rigs.tyre_rig import predict
from identify.words.phrase import phrase

MIN_ROWS = 4
"""The fewest rows in one turn of the wheel that can show a ripple."""
NOTABLE = 0.25
"""The smallest ripple that is reported, as a fraction of a channel's standard deviation."""
WIDTH = 0.6
"""The width of the Gaussian filter, in turns. It leaves a thousandth of a once-a-turn ripple."""


def ripple_notes(tyre: Tyre, values: Values, runs: Sequence[Run]) -> Iterator[str]:
    """Notes on a ripple that dominates a channel's error, and so makes a good fit score badly."""
    for run in runs:
        if (rows := _rows_per_turn(run, values)) < MIN_ROWS:
            continue
        prediction = predict(tyre, values, run)
        for name in prediction.judged:
            error = prediction.log[name].values - run.log[name].values
            error = error[np.isfinite(error)]
            if len(error) < 10 * rows:
                continue
            slow = gaussian_filter1d(error, WIDTH * rows)
            ripple, rest = (float(np.sqrt(np.mean(x**2))) for x in (error - slow, slow))
            if ripple > max(rest, NOTABLE * np.nanstd(run.log[name].values)):
                unit = "N" if name.startswith("f") else "N m"
                sizes = {"ripple": ripple, "rest": rest, "unit": unit}
                yield phrase("tyre_fit.ripple", run=run.name, channel=name, **sizes)


def _rows_per_turn(run: Run, values: Values) -> float:
    speed = np.nanmedian(np.abs(run.log["speed"].values)) if "speed" in run.log else 0.0
    per_row = speed * run.log["fz"].interval
    return 2 * np.pi * values["unloaded_radius"] / per_row if per_row > 0 else 0.0
