"""Tells a rigid axle and a twist beam from an independent axle, by its K&C runs."""

from collections.abc import Sequence

import numpy as np

from identify.campaign.run import Run
from identify.estimate.stages.kc.survey import Survey, unexplained

MIN_COUPLING = {"rigid_axle": 0.8, "twist_beam": 0.2}
"""The least camber per opposite travel, times the track. It is 1 on a rigid axle, about a half on a
twist beam, and 0 on an independent axle."""
INDEPENDENT = "independent"
MIN_ROLL = 0.2
"""The smallest roll test, as a fraction of the range of travel. Less may be jacking or a loop."""


def beam_kind(runs: Sequence[Run], track: float) -> str | None:
    """`rigid_axle`, `twist_beam` or INDEPENDENT. None if the runs cannot tell."""
    survey = Survey.of(runs, ("camber",))
    if not survey.names or not survey.shows("camber", "opposite_travel"):
        return None
    own, other, rack = (survey.where("camber", n) for n in ("travel", "opposite_travel", "rack"))
    if np.ptp(unexplained(other, [own])) < MIN_ROLL * max(np.ptp(own), np.ptp(other)):
        return None
    forces = [survey.where("camber", name) for name in ("fx", "fy", "opposite_fy", "mz")]
    terms = [other, own, own**2, own**3, own * other, rack, rack**2, own**0, *forces]
    coupling = (
        track * np.linalg.lstsq(np.column_stack(terms), survey.where("camber", "camber"))[0][0]
    )
    return next((kind for kind, least in MIN_COUPLING.items() if coupling > least), INDEPENDENT)
