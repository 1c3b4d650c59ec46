import numpy as np
import pytest

from identify.deferred import jax, jnp
from identify.engine.rowwise import Rowwise
from identify.engine.select import select_engine
from identify.model.parameter_set import ParameterSet
from identify.model.tyre import structure
from identify.model.tyre.interface import OperatingPoint, forces_at
from identify.model.tyre.models import TYRES


def wave(values, row):
    return {"y": values["gain"] * jnp.sin(values["rate"] * row["x"]) + row["offset"]}


@pytest.mark.parametrize("engine", ["native", "xla"])
def test_rows_and_their_derivatives_equal_the_closed_form(engine):
    x, offset = np.random.default_rng(0).normal(size=(2, 50))
    found = Rowwise(wave, ("x", "offset"), ("y",)).run(
        select_engine(engine), {"gain": 2.0, "rate": 3.0}, np.c_[x, offset], ("rate", "gain")
    )
    assert found.outputs[:, 0] == pytest.approx(2 * np.sin(3 * x) + offset)
    assert found.sensitivities[:, 0] == pytest.approx(np.c_[2 * x * np.cos(3 * x), np.sin(3 * x)])


@pytest.mark.parametrize("name", sorted(TYRES))
def test_a_tyre_gives_the_same_forces_in_numpy_as_on_a_back_end(name):
    tyre = TYRES[name]()
    known = ParameterSet.declared((*structure.PARAMETERS, *tyre.parameters()))
    slips = np.linspace(-0.3, 0.3, 7)
    point = OperatingPoint._make(np.broadcast_arrays(slips[::-1], slips, 0.02, 3500.0, 2.3e5, 20.0))

    def forces(values, row):
        return tyre.forces(values, OperatingPoint(**row))._asdict()

    plain = forces_at(tyre, known.values(), point)
    rowwise = Rowwise(forces, point._fields, plain._fields)
    expected = rowwise.run(None, known.values(), np.transpose(point)).outputs

    assert all(isinstance(force, np.ndarray) for force in plain)
    assert np.transpose(plain) == pytest.approx(expected, abs=1e-6)


def test_a_factor_of_zero_gives_the_same_forces_in_numpy_as_in_jax():
    tyre = TYRES["mf61"]()
    values = ParameterSet.declared((*structure.PARAMETERS, *tyre.parameters())).values()
    values |= {"LMUY": 0.0}
    point = OperatingPoint._make(np.array([[0.1], [0.05], [0.02], [3500.0], [2.3e5], [20.0]]))
    expected = jax.jit(tyre.forces)(values, point)
    np.testing.assert_allclose(forces_at(tyre, values, point), expected, atol=1e-6)
