"""Each primitive that can be lowered, against JAX: values, slopes, and slopes at the kinks."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from identify.engine.native.engine import NativeEngine
from identify.errors import InputError
from tests.engine.toys import tabulate

GRID = np.random.default_rng(1).normal(size=(5, 6))
KNOTS = np.array([-2.0, -0.5, 0.0, 1.0, 3.0])
POINTS = np.vstack(
    [
        2 * np.random.default_rng(0).normal(size=(30, 4)),
        [[0, 0, 1, -1], [1, 1, 1, 1], [-1, 0.5, 0, 2.5], [9, -9, 1.5, 3]],
    ]
)


@jax.custom_jvp
def surrogate(x, y):
    return jnp.round(x) * y.sum()


surrogate.defjvp(lambda at, by: (surrogate(*at), 3 * by[0][::-1] + at[0] * by[1][0]))


def smooth(x):
    inside, positive = jnp.tanh(x / 10), 0.5 + x * x
    anywhere = (jnp.sin, jnp.cos, jnp.tan, jnp.arctan, jnp.sinh, jnp.cosh, jnp.arcsinh, jnp.exp)
    others = (jnp.expm1, jnp.exp2, jnp.square, lax.erf, lax.erfc, jax.nn.sigmoid, jax.nn.softplus)
    return [
        *(f(x) for f in anywhere + others),
        *(f(inside) for f in (jnp.arcsin, jnp.arccos, jnp.arctanh)),
        *(f(positive) for f in (jnp.log, jnp.log1p, jnp.sqrt, lax.rsqrt, jnp.cbrt)),
        *(jnp.log2(positive), jnp.log10(positive), jnp.sinc(x), jnp.deg2rad(x)),
        *(jnp.arccosh(1 + positive), jnp.arctan2(x, positive[::-1] - 1), jnp.cos(jnp.arctan(x))),
        *(positive**x, positive**-3, positive**0.5, positive**2.0, (x * x) ** 1.7, x**5),
        *(jax.nn.sigmoid(500 * x), jnp.logaddexp(x, x[0]), jnp.hypot(x, 2.0), 1 / positive),
    ]


def kinked(x):
    y = x[::-1]
    return [
        *(jnp.abs(x), jnp.sign(x), jnp.maximum(x, y), jnp.minimum(x, 1), jnp.clip(x, 0, 1)),
        *(lax.clamp(-1.0, x, 1.0), jax.nn.relu(x), x.max(), x.min(), x.argmax(), x.argmin()),
        *(jnp.floor(x), jnp.ceil(x), jnp.round(x), x % 0.75, jnp.fmod(x, 1 + y * y)),
        *(x.astype(int), x.astype(int) // 2, x.astype(int) % 3, x.astype(bool), jnp.isfinite(x)),
        *((x > 0) & (y >= 1), (x < 0) | (y <= 1), (x == 0) ^ ~(y != 1), (x > 0).any(), x.all()),
        jnp.select([x < -1, x < 1], [y, x * y], 2.0),
    ]


def rearranged(x):
    square = jnp.outer(x, x + 1) + GRID[:4, :4]
    cube = square[:3, :, None] * x[:2]
    return [
        *(square.T[::2, 1:], jnp.roll(x, 1), jnp.tile(x, 2), jnp.stack([x, -x], 1)),
        *(*jnp.split(x, [1]), *jnp.unstack(square), jnp.repeat(x, 2), jnp.tril(square)),
        *(jnp.pad(x, (1, 2)), lax.pad(square, x[0], [(-1, 2, 1), (0, -1, 0)])),
        *(square.sum(0), square.prod(1), cube.sum((0, 2)), x.cumsum(), jnp.cumprod(square, 1)),
        *(lax.cumsum(x, reverse=True), square @ x, jnp.cross(x[:3], x[1:]), jnp.polyval(x, x)),
        *(jnp.einsum("abc,db->dca", cube, square), jnp.einsum("abc,ab->ca", cube, square[:3])),
    ]


def indexed(x):
    place, grid = jnp.floor(x).astype(int), jnp.asarray(GRID)
    moving = grid * x[0]
    return [
        *(x[jnp.array([1, 0, 3, 3])], grid[place], grid[place[0], place], moving[:, place[:2]]),
        grid[place[:, None, None] + jnp.arange(2)[:, None], place[::-1, None, None]],
        *(jnp.take(x, place, fill_value=7.0), jnp.take_along_axis(grid, place[:, None] % 5, 0)),
        jax.vmap(lambda row, at: lax.dynamic_slice(row, [at], [2]))(moving[:4], place),
        lax.dynamic_slice(moving, place[:2], (2, 3)),
        lax.dynamic_update_slice(grid[:3, :3], x.reshape(2, 2), place[:2]),
        *(x.at[1].set(x[2] ** 2), x.at[place].add(x), grid[:3].at[:, place[0]].set(x[:3])),
        *(x.at[place[0]].subtract(x[1], mode="clip"), x.at[2].multiply(x[0])),
        *(jnp.interp(x, KNOTS, moving[:, 0]), jnp.searchsorted(KNOTS, x, "right")),
        *jnp.nonzero(x > 0, size=2),
    ]


def nested(x):
    def turn(carry, row):
        return jnp.sin(carry) + row, carry * row

    return [
        *lax.scan(turn, x[0], x, reverse=True),
        lax.fori_loop(0, 3, lambda i, y: y * 0.5 + x[i], x),
        lax.cond(x[0] > 0, jnp.sin, jnp.square, x),
        lax.switch(x[1].astype(int), [jnp.sin, jnp.cos, jnp.negative], x),
        *(jax.checkpoint(jnp.tanh)(x), x * lax.stop_gradient(x), surrogate(x, x[:2] ** 2)),
        jax.jacfwd(lambda y: jnp.sin(y) * y[0])(x),
        jax.grad(lambda y: jnp.tanh(y[1:] * y[0]).sum())(x),
        jax.grad(lambda y: (jnp.arcsin(y / 10) + jnp.arctanh(y / 10)).sum())(x),
        jax.grad(lambda y: lax.scan(lambda c, row: turn(c * y[1], row), y[0], y)[0])(x),
    ]


def unguarded(x):
    return [jnp.where(x > 0, jnp.sqrt(x) + jnp.log(x), x), jnp.where(x == 0, 1.0, jnp.sin(x) / x)]


@pytest.mark.parametrize("family", [smooth, kinked, rearranged, indexed, nested, unguarded])
def test_values_and_slopes_are_those_of_jax(family):
    def function(x):
        return jnp.concatenate([jnp.ravel(part).astype(float) for part in family(x)])

    values, slopes = jax.jit(jax.vmap(lambda x: (function(x), jax.jacfwd(function)(x))))(POINTS)
    response = tabulate(NativeEngine(), function, POINTS)
    for got, wanted in zip(response, (values, slopes), strict=True):
        np.testing.assert_allclose(got, wanted, rtol=1e-11, atol=1e-12, equal_nan=False)


def test_a_nan_spreads_and_never_reads_outside_a_table():
    def function(x):
        read = jnp.asarray(KNOTS)[(1e9 * x[0]).astype(int)]
        return jnp.array([jnp.maximum(x[0], 0), jnp.minimum(1, x[0]), read])

    outputs = tabulate(NativeEngine(), function, [[1e300], [np.nan]]).outputs
    assert outputs[0].tolist() == [1e300, 1, KNOTS[-1]]
    assert np.isnan(outputs[1, :2]).all()
    assert outputs[1, 2] in KNOTS


@pytest.mark.parametrize(
    ("primitive", "function"),
    [
        ("while", lambda x: lax.while_loop(lambda y: y[0] < 1, lambda y: y + 1, x)),
        ("lgamma", lax.lgamma),
        ("sort", jnp.sort),
        ("and", lambda x: x.astype(int) & 1),
    ],
)
def test_any_other_primitive_is_named_with_its_place_and_the_remedy(primitive, function):
    with pytest.raises(InputError, match=rf"'{primitive}' at .*\.py:\d+.*engine=xla"):
        tabulate(NativeEngine(), function, POINTS)
