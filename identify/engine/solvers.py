"""Fixed-step solvers.

Each takes `first`, the evaluation at the start of the step, which the caller needs for the outputs.
It calls `evaluate(state, fraction of the step)` for any further stage. `multistep` has no further
stage, and keeps a history behind the model's state instead.
"""

from collections.abc import Callable

from identify.deferred import Array, jnp
from identify.model.dynamics import Evaluation

Evaluate = Callable[[Array, float], Evaluation]

HISTORY_ROWS = 3
"""The length of `multistep`'s state, in states of the model."""
LEAD = 0.5
"""The share of the last correction that `multistep` adds to its prediction. At 0 it would have
twice the error of `exponential`, and towards 1 it grows less stable."""


def euler(evaluate: Evaluate, state: Array, first: Evaluation, dt: Array) -> Array:
    return state + dt * first.rate


def rk4(evaluate: Evaluate, state: Array, first: Evaluation, dt: Array) -> Array:
    second = evaluate(state + dt / 2 * first.rate, 0.5).rate
    third = evaluate(state + dt / 2 * second, 0.5).rate
    fourth = evaluate(state + dt * third, 1.0).rate
    return state + dt / 6 * (first.rate + 2 * second + 2 * third + fourth)


def exponential(evaluate: Evaluate, state: Array, first: Evaluation, dt: Array) -> Array:
    """Second-order exponential Runge-Kutta.

    It is Heun's method where a state's `decay` is zero, and is stable at any step where the decay
    is fast. exp(-z) is replaced by 1 / (1 + z + z²/2), which keeps the order and has no 0/0 at z =
    0.
    """
    remaining, by_rate, by_change = _exponential_weights(first.decay, dt)
    predicted = state + by_rate * first.rate
    return predicted + by_change * (evaluate(predicted, 1.0).rate - remaining * first.rate)


def multistep(evaluate: Evaluate, state: Array, first: Evaluation, dt: Array) -> Array:
    """`exponential` with one evaluation a step, which corrects the last step and predicts the next.

    On smooth motion it is as accurate at the same step, but it needs a shorter one to be stable.
    `state` comes from `with_history`.
    """
    predicted, lead, expected_rate = jnp.split(state, HISTORY_ROWS)
    remaining, by_rate, by_change = _exponential_weights(first.decay, dt)
    change = by_change * (first.rate - expected_rate)
    correction = change - lead
    rate = first.rate - first.decay * correction
    lead = LEAD * change
    predicted += correction + by_rate * rate + lead
    return jnp.concatenate([predicted, lead, remaining * rate - first.decay * lead])


def with_history(state: Array, first: Evaluation) -> Array:
    """The first state for `multistep`.

    Its rows are the model's predicted state, the part of that which anticipates the correction, and
    the rate that the decay alone would have left.
    """
    return jnp.concatenate([state, jnp.zeros_like(state), first.rate])


def _exponential_weights(decay: Array, dt: Array) -> tuple[Array, Array, Array]:
    """exp(-z), dt φ₁(-z) and dt φ₂(-z), with z = decay dt.

    They are the share of a rate that its decay leaves after `dt`, and the state's change per rate
    and per any other change of that rate.
    """
    z = dt * decay
    half = 1 + z / 2
    remaining = 1 / (1 + z * half)
    return remaining, dt * remaining * half, dt * remaining * (half - 0.5)


SOLVERS = {"exponential": exponential, "multistep": multistep, "rk4": rk4, "euler": euler}
