"""What the back end does to a step to make it quicker: it must save work, and change no result."""

from collections import Counter

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from identify.engine.native.engine import NativeEngine
from identify.engine.native.graph import Changes, Graph
from identify.engine.native.jaxpr.tracing import shapes_of, trace
from identify.engine.native.regrouping import regrouped
from identify.engine.native.vectorising import Vectorised
from identify.engine.stepper import Drive, Stepper
from identify.model.common.curve import look_up
from identify.model.dynamics import Evaluation
from tests.engine.toys import tabulate

POINTS = np.random.default_rng(0).normal(size=(20, 4))
SIDES = np.array([1.0, -1.0, 1.0, -1.0])


def work(graph, results):
    """The count of each operation that is done at every step."""
    nodes = graph.ancestry(results, values_only=True)
    varying = (n for n in nodes if graph.changes[n] == Changes.EACH_STEP and graph.arguments[n])
    return Counter(graph.operation[node] for node in varying)


def test_fixed_factors_are_multiplied_before_the_time_loop():
    graph = Graph()
    a, b, c = (graph.leaf(Changes.EACH_RUN) for _ in range(3))
    x, y = (graph.leaf(Changes.EACH_STEP) for _ in range(2))
    product = graph.div(graph.mul(graph.mul(a, x), graph.mul(y, b)), c)
    assert work(graph, [product]) == {"mul": 4}
    assert work(graph, regrouped(graph, [product])) == {"mul": 2}


def test_a_small_guard_and_a_quotient_of_integers_stay_exact():
    def function(x):
        above, below = (jnp.rint(part).astype(int) for part in x[2:])
        return jnp.array([1 / (x[0] - x[1] + 1e-30), 49 * above // below])

    outputs = tabulate(NativeEngine(), function, [[7.0, 7.0, 1.0, 49.0]]).outputs
    assert outputs[0] == pytest.approx([1e30, 1])


def test_mirrored_sides_share_their_instructions():
    graph = Graph()
    gain, shared = graph.leaf(Changes.EACH_RUN), graph.leaf(Changes.EACH_STEP)
    sides = [
        graph.apply("sqrt", join(graph.apply("abs", graph.mul(gain, own)), shared))
        for join, own in [(join, graph.leaf(Changes.EACH_STEP)) for join in (graph.add, graph.sub)]
    ]
    assert work(graph, sides)["sqrt"] == 2
    assert work(graph, Vectorised(graph, sides).results)["sqrt"] == 1


def random_wheels(seed):
    """A function of four wheels with mirrored signs, coupled sides, and one wheel that differs."""
    steps = (
        *(jnp.add, jnp.subtract, jnp.multiply, jnp.maximum, jnp.minimum),
        lambda a, b: SIDES * a + b,
        lambda a, b: -0.3 * SIDES / (1 + a * a) - b,
        lambda a, b: jnp.maximum(-a, -0.2 * SIDES) * jnp.sqrt(1 + jnp.abs(b)),
        lambda a, b: jnp.where(a > SIDES * b, jnp.arctan(a), jnp.sin(-b)),
        lambda a, b: a[np.array([1, 0, 3, 2])] - 0.7 * b,
        lambda a, b: a * b.mean() + a.cumsum(),
        lambda a, b: a.at[1].add(b[0] * a[0]),
        lambda a, b: jnp.array([0.5, -0.5])[(a > 0).astype(int)] * b,
        lambda a, b: jnp.tanh(a) * (b <= 0.1) + jnp.floor(a + 0.123),
    )
    choices = np.random.default_rng(seed).integers(1000, size=(60, 2))

    def function(x):
        made = [x, jnp.cos(x)]
        for step, other in choices:
            made.append(steps[step % len(steps)](made[-1], made[other % len(made)]))
        return jnp.concatenate(made[::3])

    return function


def test_random_wheel_arithmetic_gives_the_values_of_jax():
    def function(x):
        return jnp.concatenate([random_wheels(seed)(x) for seed in range(2)])

    got, wanted = tabulate(NativeEngine(), function, POINTS).outputs, jax.jit(jax.vmap(function))
    np.testing.assert_allclose(got, wanted(POINTS), rtol=1e-9, atol=1e-9, equal_nan=False)


class Spring:
    inputs = ("travel",)
    outputs = ("force",)

    def start(self, values, inputs):
        return jnp.zeros(0)

    def evaluate(self, values, state, inputs):
        travel = inputs["travel"]
        force = look_up(values, "spring", travel).value + jnp.polyval(values["shape"], travel)
        return Evaluation(state, state, {"force": force})


KNOTS = np.array([-1.0, -0.3, 0.0, 0.5, 1.0])
IDLE = {"spring_knots": KNOTS, "spring_curve": KNOTS.copy(), "shape": np.zeros(3)}
SPRING = Stepper(Spring(), ("force",))


def test_idle_tables_cost_no_work_unless_they_are_to_stay_settable():
    idle, settable = (trace(SPRING, shapes_of(IDLE, all_settable=flag)) for flag in (False, True))
    assert not work(idle.graph, idle.outputs)
    assert not idle.values
    assert settable.values.keys() == IDLE.keys()


def test_a_table_acts_as_soon_as_it_is_no_longer_idle():
    changes = ({}, {"spring_curve": 2 * KNOTS}, {"shape": np.array([1.0, 0, 0])})
    drives = [Drive(IDLE | change, KNOTS[:, None], 1.0, 1) for change in changes]
    forces = [response.outputs[:, 0] for response in NativeEngine().run(SPRING, drives)]
    np.testing.assert_allclose(forces, [KNOTS, 2 * KNOTS, KNOTS + KNOTS**2], atol=1e-15)
