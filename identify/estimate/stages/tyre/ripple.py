"""How much of a tyre fit's error is the rig shaking as the wheel turns."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.ndimage import gaussian_filter1d

from identify.campaign.channels import CHANNELS
from identify.campaign.run import Run
from identify.model.parameter import Values
from identify.model.tyre.interface import Tyre
from identify.procedures.rigs.tyre_rig import predict
from identify.words.phrase import phrase

NOTABLE = 0.25
"""The smallest ripple that is reported, as a fraction of a channel's standard deviation."""


def ripple_notes(tyre: Tyre, values: Values, runs: Sequence[Run]) -> Iterator[str]:
    """Notes on a ripple that is larger than the rest of a channel's error."""
    for run in runs:
        prediction = predict(tyre, values, run)
        for name in prediction.judged if prediction.smoothing else ():
            error = prediction.log[name].values - run.log[name].values
            error = error[np.isfinite(error)]
            if not error.size:
                continue
            slow = gaussian_filter1d(error, prediction.smoothing)
            ripple, rest = (float(np.sqrt(np.mean(x**2))) for x in (error - slow, slow))
            if ripple > max(rest, NOTABLE * np.nanstd(run.log[name].values)):
                sizes = {"ripple": ripple, "rest": rest, "unit": CHANNELS[name].display_unit}
                yield phrase("tyre_fit.ripple", run=run.name, channel=name, **sizes)
