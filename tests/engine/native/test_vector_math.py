import jax.numpy as jnp
import numpy as np
import pytest

from identify.engine.native.engine import NativeEngine
from identify.engine.native.operations import BATCHED
from tests.engine.toys import tabulate

SPECIAL = [0, 1, -1, 5e-324, 1e-310, 709.5, -745, 1e22, 1.7e308, np.inf, -np.inf, np.nan]


@pytest.mark.parametrize("name", BATCHED)
def test_within_four_units_in_the_last_place_of_numpy(name):
    random = np.random.default_rng(0)
    near = random.uniform(-4, 4, (20_000, 3))
    far = random.normal(size=(20_000, 3)) * 10 ** random.uniform(-12, 7, (20_000, 1))
    quarter_turns = np.pi / 2 * random.integers(-600_000, 600_000, (2000, 3))
    points = np.vstack([near, abs(near), far, abs(far), quarter_turns, np.c_[SPECIAL].repeat(3, 1)])
    with np.errstate(all="ignore"):
        wanted = getattr(np, name)(points)

    got = tabulate(NativeEngine(), getattr(jnp, name), points).outputs

    finite = np.isfinite(wanted)
    np.testing.assert_array_max_ulp(got[finite], wanted[finite], 4)
    np.testing.assert_array_equal(got[~finite], wanted[~finite])


@pytest.mark.parametrize("name", BATCHED)
def test_no_result_depends_on_its_neighbours(name):
    small = np.random.default_rng(0).uniform(-0.8, 0.8, 2000)
    alone, beside_large = (
        tabulate(NativeEngine(), getattr(jnp, name), np.c_[small, others, others]).outputs[:, 0]
        for others in (small, np.resize([3.0, 1e22], len(small)))
    )
    np.testing.assert_array_equal(alone, beside_large)
