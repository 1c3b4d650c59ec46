import os
from dataclasses import dataclass, replace

import numpy as np
import pytest

from identify import locations
from identify.engine.native.jaxpr import tracing
from identify.engine.native.jaxpr.trace_key import trace_key
from identify.engine.native.sensitivities.plan import differentiate
from identify.engine.native.source import rollout_source
from identify.engine.stepper import Stepper
from identify.model.catalogue import build_vehicle
from identify.model.linear import LinearVehicle
from identify.model.sensors import Instrumented

STEPPER = Stepper(LinearVehicle(), ("yaw_rate",))
SHAPES = tracing.shapes_of({parameter.name: 1.0 for parameter in LinearVehicle().parameters()})


@pytest.fixture(autouse=True)
def keeping(cache, monkeypatch):
    monkeypatch.setenv(locations.KEEP_TRACES, "true")


def test_a_kept_program_gives_the_source_of_a_traced_one(cache, monkeypatch):
    traced = tracing._trace(STEPPER, SHAPES)
    tracing.trace.__wrapped__(STEPPER, SHAPES)
    monkeypatch.delattr(tracing, "_trace")
    kept = tracing.trace.__wrapped__(STEPPER, SHAPES)

    assert kept.digest == traced.digest
    assert rollout_source(kept) == rollout_source(traced)
    free = traced.values["yaw_inertia"]
    plans = (differentiate(program, free, guarded=False).plan() for program in (kept, traced))
    np.testing.assert_equal(*plans)


def test_the_key_follows_the_structure_and_the_shapes():
    tyres = [build_vehicle("full", {"tyre_model": name}) for name in ("simple", "tmeasy")]
    steppers = [STEPPER, replace(STEPPER, outputs=("ay",)), *(Stepper(t, ("ay",)) for t in tyres)]
    keys = {trace_key(stepper, shapes) for stepper in steppers for shapes in (SHAPES, SHAPES[1:])}
    assert len(keys - {None}) == 8


def test_a_model_of_the_user_has_no_key():
    @dataclass(frozen=True)
    class Own(LinearVehicle):
        pass

    assert trace_key(Stepper(Instrumented(LinearVehicle()), ("ay",)), SHAPES)
    assert trace_key(Stepper(Instrumented(Own()), ("ay",)), SHAPES) is None


def test_nothing_is_kept_once_the_source_is_edited(monkeypatch, tmp_path):
    (source := tmp_path / "model.py").touch()
    monkeypatch.setitem(locations._sources(), source, source.stat().st_mtime_ns)
    assert trace_key(STEPPER, SHAPES)
    os.utime(source, (0, 0))
    assert trace_key(STEPPER, SHAPES) is None


def test_nothing_is_kept_for_a_python_program_unless_it_asks(monkeypatch):
    monkeypatch.delenv(locations.KEEP_TRACES)
    assert trace_key(STEPPER, SHAPES) is None
