"""Tells a rigid axle and a twist beam from an independent axle, by its K&C runs."""

from collections.abc import Sequence

import numpy as np

from identify.campaign.run import Run
from identify.estimate.stages.kc.survey import Survey

MIN_COUPLING = {"rigid_axle": 0.8, "twist_beam": 0.2}
"""The least camber per opposite travel, times the track. It is 1 on a rigid axle, about a half on a
twist beam, and 0 on an independent axle."""


def beam_kind(runs: Sequence[Run], track: float) -> str | None:
    """`rigid_axle` or `twist_beam`. None if the wheels are independent, or the runs cannot tell."""
    survey = Survey.of(runs, ("camber",))
    if not survey.names or not survey.shows("camber", "opposite_travel"):
        return None
    own, other, rack = (survey.where("camber", n) for n in ("travel", "opposite_travel", "rack"))
    terms = np.column_stack([other, own, own**2, own**3, own * other, rack, rack**2, own**0])
    coupling = track * np.linalg.lstsq(terms, survey.where("camber", "camber"))[0][0]
    return next((kind for kind, least in MIN_COUPLING.items() if coupling > least), None)
