"""What a unit shows of the car. A variable's value reference is its place in the list."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from identify.engine.native.jaxpr.tracing import Program, shapes_of, trace
from identify.engine.stepper import Stepper
from identify.export.common.motion import TrueMotion, describe, driven, is_described
from identify.export.common.subject import Subject
from identify.model.common.time_step import substeps
from identify.procedures.simulate.replay import INTERVAL

SHORTEST_SOLVER_STEP = 1e-6


class Variable(NamedTuple):
    name: str
    causality: str
    unit: str
    meaning: str
    start: float = 0.0
    limits: tuple[float, float] = (-math.inf, math.inf)


@dataclass(frozen=True)
class Interface:
    subject: Subject
    stepper: Stepper
    program: Program

    @classmethod
    def of(cls, subject: Subject, inputs: Sequence[str] = ()) -> "Interface":
        motion = TrueMotion(driven(subject, inputs))
        stepper = Stepper(motion, tuple(filter(is_described, motion.outputs)))
        return cls(subject, stepper, trace(stepper, shapes_of(subject.values)))

    @cached_property
    def settable(self) -> list[Variable]:
        """In the order of instance.c's `settings`."""
        inputs = [
            Variable(name, "input", *describe(name), start=float(name.startswith("friction_")))
            for name in self.stepper.dynamics.inputs
        ]
        slopes = [
            Variable(f"{v.name}_slope", "input", f"{v.unit}/s", f"Rate of {v.name} within a step")
            for v in inputs
        ]
        return [*inputs, *slopes, *self._parameters(), self._solver_step()]

    @cached_property
    def variables(self) -> list[Variable]:
        outputs = [Variable(name, "output", *describe(name)) for name in self.stepper.outputs]
        return [*self.settable, *outputs, Variable("time", "independent", "s", "Time")]

    @cached_property
    def token(self) -> str:
        """Ties a binary to its model description."""
        return hashlib.sha256(repr((self.program.digest, self.variables)).encode()).hexdigest()[:32]

    def _parameters(self) -> Iterator[Variable]:
        for name in self.program.values:
            estimate = self.subject.parameters[name]
            declared = estimate.parameter
            for index, value in np.ndenumerate(estimate.value):
                element = f"[{','.join(str(i + 1) for i in index)}]" if index else ""
                limits = min(declared.limits[0], value), max(declared.limits[1], value)
                yield Variable(
                    name + element,
                    "parameter",
                    declared.unit,
                    declared.meaning,
                    float(value),
                    (float(limits[0]), float(limits[1])),
                )

    def _solver_step(self) -> Variable:
        longest = INTERVAL / substeps(INTERVAL, self.subject.vehicle.time_step, self.subject.values)
        meaning = "The longest step that the solver takes within a communication step"
        limits = (SHORTEST_SOLVER_STEP, longest)
        return Variable("solver_step", "parameter", "s", meaning, longest, limits)
