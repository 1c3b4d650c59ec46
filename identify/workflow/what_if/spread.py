"""The uncertainty of a variant's metrics and its baseline's, on the same posterior draws."""

from contextlib import suppress

import numpy as np

from identify.assess.prediction.draws import Draw
from identify.assess.prediction.intervals import Deviations, Spread
from identify.errors import InputError
from identify.model.parameter import Values
from identify.workflow.common.trials import Trial
from identify.workflow.what_if.variant import Variant


def spread_of(baseline: Trial, changed: Trial, variant: Variant, share: float = 1.0) -> Spread:
    """A fit makes up for the errors of the parameters that it left alone, but only in the car that
    was tested. So of their effect, the changed car keeps the part by which it differs from that.

    `share` is the number of draws for each parameter.
    """
    unknown = baseline.draws(variant.unknown, share) if baseline.stored.calibration_data else []
    own = [*baseline.draws(baseline.fitted, share), *unknown]
    draws = [*own, *baseline.draws(baseline.unfitted, share)]
    after = changed.deviations(draws, (_moved(variant, draw) for draw in draws))
    before: Deviations = {}
    # A baseline that spins in the test may be just what the change is to mend.
    with suppress(InputError):
        before = baseline.deviations(draws, (draw.values for draw in draws))
    is_made_up = (np.arange(len(draws)) >= len(own)) & (not baseline.counts_unfitted)
    made_up = {key: np.where(is_made_up, np.nan_to_num(x), 0.0) for key, x in before.items()}
    return Spread(
        draws,
        {key: np.where(is_made_up, 0.0, x) for key, x in before.items()},
        {key: x - made_up.get(key, 0.0) for key, x in after.items()},
        {key: x - before[key] for key, x in after.items() if key in before},
    )


def _moved(variant: Variant, draw: Draw) -> Values:
    """The variant's values that the draw moves. The others may have been set for the test."""
    estimate, drawn = variant.car.car.parameters, variant.values(draw.values)
    return {n: x for n, x in drawn.items() if isinstance(x, float) and x != estimate[n].value}
