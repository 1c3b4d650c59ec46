"""Any tyre model's readings and their Jacobian. A reading is one channel at one operating point."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from identify.deferred import jnp
from identify.engine.rowwise import Rowwise
from identify.engine.stepper import Engine, Response
from identify.model.dynamics import Signals
from identify.model.parameter import Values
from identify.model.tyre.interface import Forces, OperatingPoint, Tyre


class Readings(NamedTuple):
    points: np.ndarray
    """The operating points, as [reading, field of OperatingPoint]."""
    channels: np.ndarray
    """Indices into Forces."""

    @classmethod
    def of(cls, points: np.ndarray, channel: str) -> "Readings":
        return cls(points, np.full(len(points), Forces._fields.index(channel)))

    @classmethod
    def joined(cls, parts: "list[Readings]") -> "Readings":
        return cls(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))

    def are(self, channel: str) -> np.ndarray:
        return self.channels == Forces._fields.index(channel)

    def only(self, chosen: np.ndarray) -> "Readings":
        return Readings(self.points[chosen], self.channels[chosen])


@dataclass(frozen=True)
class TyreBench:
    engine: Engine | None
    tyre: Tyre
    coefficients: tuple[str, ...]
    """Every name that some step of the fit may free."""

    def read(self, values: Values, readings: Readings) -> np.ndarray:
        return self._run(values, readings, ()).outputs[:, 0]

    def jacobian(self, values: Values, readings: Readings, free: tuple[str, ...]) -> np.ndarray:
        """The derivatives, as [reading, free coefficient]."""
        columns = [self.coefficients.index(name) for name in free]
        return self._run(values, readings, self.coefficients).sensitivities[:, 0, columns]

    def _run(self, values: Values, readings: Readings, free: tuple[str, ...]) -> Response:
        rowwise = Rowwise(
            _ChosenChannel(self.tyre), (*OperatingPoint._fields, "channel"), ("reading",)
        )
        return rowwise.run(self.engine, values, np.column_stack(readings), free)


@dataclass(frozen=True)
class _ChosenChannel:
    """The reading of one row. With a single output, one pass gives a whole row of the Jacobian."""

    tyre: Tyre

    def __call__(self, values: Values, row: Signals) -> Signals:
        forces = self.tyre.forces(
            values, OperatingPoint._make(row[n] for n in OperatingPoint._fields)
        )
        chosen = [jnp.where(row["channel"] == i, force, 0) for i, force in enumerate(forces)]
        return {"reading": sum(chosen, jnp.zeros(()))}
