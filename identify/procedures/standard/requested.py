"""Metrics that a user asks of a simulated car, each with the test that gives it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from identify.campaign.document import error_context
from identify.campaign.units import quantity
from identify.errors import InputError, suggestion
from identify.procedures.roads.road import Road
from identify.procedures.simulate.track import Track
from identify.procedures.standard.catalogue import TESTS, standard_test
from identify.procedures.standard.metrics import Metric


@dataclass(frozen=True)
class Procedure:
    """A standard test with its settings and its road: one drive, which gives many metrics."""

    test: str
    settings: Any
    road: Road = field(default_factory=Road)


@dataclass(frozen=True)
class RequestedMetric:
    procedure: Procedure
    metric: Metric[Any]
    place: str
    """The file and the line that ask for it."""

    @classmethod
    def of(cls, procedure: Procedure, key: str, place: str) -> "RequestedMetric":
        metrics = {metric.key: metric for metric in standard_test(procedure.test).metrics}
        if key in metrics:
            return cls(procedure, metrics[key], place)
        others = [name for name, test in TESTS.items() if test.only([key]).metrics]
        advice = f"It is one of {', '.join(others)}." if others else suggestion(key, metrics)
        raise InputError(f"{procedure.test} has no such metric. {advice}")

    def is_relative(self, written: str) -> bool:
        """Whether the text is a percentage of a value. It is not if the metric is a percentage."""
        return written.rstrip().endswith("%") and self.metric.display_unit != "%"

    def tolerance(self, written: str, value: float) -> float:
        """The tolerance on `value`, in SI."""
        if self.is_relative(written):
            tolerance = abs(value) * quantity(written, "1")
        else:
            tolerance = quantity(written, self.metric.unit)
        if tolerance <= 0:
            unit = self.metric.display_unit or "the metric's own unit"
            raise InputError(f"the tolerance must be above zero. Give one in {unit}.")
        return tolerance

    def shown(self, value: float) -> str:
        """A value of the metric as text, in its customary unit."""
        return f"{value * self.metric.display_factor:z.4g} {self.metric.display_unit}".strip()


def read_metrics(track: Track, requested: Sequence[RequestedMetric]) -> np.ndarray:
    """Each metric in SI, or NaN where the car does not yield it. A procedure is driven once."""
    found = np.full(len(requested), np.nan)
    for procedure in dict.fromkeys(request.procedure for request in requested):
        keys = {i: r.metric.key for i, r in enumerate(requested) if r.procedure == procedure}
        test = standard_test(procedure.test).only(keys.values())
        on_road = replace(track, road=procedure.road)
        # To a search, a car that cannot do the test is only a poor trial.
        with suppress(InputError):
            log = test.drive(on_road, procedure.settings)
            values = test.measure(log, test.facts(on_road), procedure.settings).values
            found[list(keys)] = [values[key] for key in keys.values()]
    return found


def channels_needed(track: Track, requested: Sequence[RequestedMetric]) -> set[str]:
    """The channels that the metrics read. Refuses a test or a channel that the model lacks."""
    needed, logs = {"speed"}, {}
    for request in requested:
        procedure, key = request.procedure, request.metric.key
        test, on_road = (
            standard_test(procedure.test).only([key]),
            replace(track, road=procedure.road),
        )
        with error_context(request.place):
            if procedure not in logs:
                logs[procedure] = test.drive(on_road, procedure.settings)
            read = test.channels_read(logs[procedure], test.facts(on_road), procedure.settings)
            if lacking := ", ".join(sorted(read - logs[procedure].keys())):
                raise InputError(
                    f"{key} needs {lacking}, which the {track.vehicle.name} model does not have. "
                    "Fit the car with model=full, or remove it."
                )
        needed |= read
    return needed
