"""Runs a function of independent rows, such as a quasi-static rig's readings, on a back end."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from identify.deferred import Array, jnp
from identify.engine.select import select_engine
from identify.engine.stepper import Drive, Engine, Response, Stepper
from identify.errors import UntranslatableError
from identify.model.dynamics import Evaluation, Signals
from identify.model.parameter import Values

RowFunction = Callable[[Values, Signals], Mapping[str, Array]]

_untranslatable: set["Rowwise"] = set()
"""Those that the native back end has refused, so that it need not trace them again."""


@dataclass(frozen=True)
class Rowwise:
    """A function of one row, as a `Dynamics` whose one state rests and affects nothing."""

    function: RowFunction
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]

    def start(self, values: Values, inputs: Signals) -> Array:
        return jnp.zeros(1)

    def evaluate(self, values: Values, state: Array, inputs: Signals) -> Evaluation:
        return Evaluation(jnp.zeros(1), jnp.zeros(1), self.function(values, inputs))

    def run(
        self, engine: Engine | None, values: Values, rows: np.ndarray, free: tuple[str, ...] = ()
    ) -> Response:
        """The outputs of `rows`, which are [row, input]. Without an engine, the default runs it.

        A function that cannot be turned into C runs on XLA, which is quick enough for a rig.
        """
        drive = Drive(values, np.nan_to_num(rows), interval=1.0, substeps=1)
        stepper = Stepper(self, self.outputs, solver="euler")
        if self not in _untranslatable:
            try:
                return (engine or select_engine()).run(stepper, [drive], free)[0]
            except UntranslatableError:
                _untranslatable.add(self)
        return select_engine("xla").run(stepper, [drive], free)[0]
