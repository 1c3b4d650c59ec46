"""Fixed-step solvers.

Each takes `first`, the evaluation at the start of the step, which the caller needs for the outputs.
It calls `evaluate(state, fraction of the step)` for any further stage.
"""

from collections.abc import Callable

from identify.deferred import Array
from identify.model.dynamics import Evaluation

Evaluate = Callable[[Array, float], Evaluation]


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
    z = dt * first.decay
    half = 1 + z / 2
    remaining = 1 / (1 + z * half)
    predicted = state + dt * remaining * half * first.rate
    # The decay alone would have left this share of the first rate.
    remainder = evaluate(predicted, 1.0).rate - remaining * first.rate
    return predicted + dt * remaining * (half - 0.5) * remainder


SOLVERS = {"exponential": exponential, "rk4": rk4, "euler": euler}
