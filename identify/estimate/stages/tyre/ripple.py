"""How much of a tyre fit's error is the rig shaking as the wheel turns."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.ndimage import gaussian_filter1d

from identify.campaign.run import Run
from identify.model.parameter import Values
from identify.model.tyre.interface import Tyre
from identify.procedures.rigs.tyre_rig import predict

MIN_ROWS = 4
"""In one turn of the wheel."""
NOTABLE = 0.25
"""Of a channel's standard deviation."""
WIDTH = 0.6
"""In turns: a Gaussian this wide leaves a thousandth of a ripple that comes once a turn."""


def ripple_notes(tyre: Tyre, values: Values, runs: Sequence[Run]) -> Iterator[str]:
    """Scores compare single rows, so a shaking hub makes a good fit look like a bad one."""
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
                yield (
                    f"In the run '{run.name}', {ripple:.3g} {unit} RMS of {name} averages out "
                    "within a turn of the wheel, as run-out, imbalance and noise do. No "
                    "steady-state tyre follows that, and the scores include it. Without it the "
                    f"error is {rest:.3g} {unit}."
                )


def _rows_per_turn(run: Run, values: Values) -> float:
    speed = np.nanmedian(np.abs(run.log["speed"].values)) if "speed" in run.log else 0.0
    per_row = speed * run.log["fz"].interval
    return 2 * np.pi * values["unloaded_radius"] / per_row if per_row > 0 else 0.0
