"""Counts how often a validation set has been looked at. Each look can steer the next fit."""

import hashlib
from collections.abc import Iterator, Sequence

import numpy as np

from identify.campaign.channels import setup_of
from identify.campaign.run import Run
from identify.tracking.recorder import Recorder
from identify.tracking.store import Store

HELD_OUT_TAG = "vehid.held_out"
CALIBRATION_TAG = "vehid.calibration"
MAX_DIGESTS = 300
"""As many digests as fit in one MLflow tag."""


def count_scoring(store: Store, recorder: Recorder, runs: Sequence[Run], calibration: str) -> int:
    """Marks this run, and returns how many calibrations were scored on any of its data before.

    `calibration` is the id of the run that fitted the car, so a car scored twice counts once.
    """
    digests = sorted({d for run in runs if run.use == "validation" for d in _digests(run)})
    if not digests:
        return 0
    marks = digests[:MAX_DIGESTS]
    recorder.tags({HELD_OUT_TAG: " ".join(marks), CALIBRATION_TAG: calibration})
    earlier = store.tags_of_runs_with(HELD_OUT_TAG)
    return len({t[CALIBRATION_TAG] for t in earlier if set(marks) & set(t[HELD_OUT_TAG].split())})


def _digests(run: Run) -> Iterator[str]:
    """Digests of the files and of the samples. One survives a new window, one a re-saving."""
    yield from (source.sha256[:12] for source in run.sources)
    measured = [run.log[name].values for name in setup_of(run.test).outputs if name in run.log]
    if measured:
        yield hashlib.sha256(np.concatenate(measured).astype(np.float32).tobytes()).hexdigest()[:12]
