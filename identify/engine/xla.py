"""The XLA back end: `lax.scan` over the step function, and forward-mode sensitivities."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array

from identify.engine.cores import usable_cores
from identify.engine.stepper import Drive, Response, Stepper
from identify.model.parameter import Values

CHUNK = 128
"""Samples per compiled call. One fixed length serves every log, so none recompiles."""


def rollout(stepper: Stepper, drive: Drive) -> Array:
    """The outputs of one drive as [sample, output], for `jax.grad` and `jax.jit` in user code."""
    inputs = jnp.asarray(drive.inputs)
    state = stepper.start(drive.values, inputs[0])
    held = jnp.concatenate([inputs, inputs[-1:]])
    return _advance(stepper, drive.substeps, drive.values, state, held, drive.interval)[1]


class XlaEngine:
    name = "xla"

    def run(
        self, stepper: Stepper, drives: Sequence[Drive], free: tuple[str, ...] = ()
    ) -> list[Response]:
        with ThreadPoolExecutor(usable_cores()) as pool:
            return list(pool.map(partial(_run_one, stepper, free), drives))


def _run_one(stepper: Stepper, free: tuple[str, ...], drive: Drive) -> Response:
    values = {name: jnp.asarray(value, float) for name, value in drive.values.items()}
    samples = len(drive.inputs)
    inputs = np.pad(drive.inputs, ((0, CHUNK), (0, 0)), mode="edge")
    outputs = np.empty((samples, len(stepper.outputs)))
    sensitivities = np.empty((*outputs.shape, len(free)))
    carry = _start(stepper, free, values, inputs[0])
    for first in range(0, samples, CHUNK):
        rows = inputs[first : first + CHUNK + 1]
        carry, results = _chunk(stepper, free, drive.substeps, values, carry, rows, drive.interval)
        for whole, part in zip((outputs, sensitivities), results, strict=True):
            whole[first : first + CHUNK] = np.asarray(part)[: samples - first]
    return Response(outputs, sensitivities)


def _advance(
    stepper: Stepper, substeps: int, values: Values, state: Array, inputs: Array, interval: float
) -> tuple[Array, Array]:
    """The state at the last row of inputs, and the outputs at every row before it."""
    fractions = jnp.arange(substeps)[:, None] / substeps
    between = inputs[:-1, None] + fractions * jnp.diff(inputs, axis=0)[:, None]
    fine = jnp.concatenate([between.reshape(-1, inputs.shape[1]), inputs[-1:]])
    dt = jnp.asarray(interval / substeps)
    state, outputs = jax.lax.scan(
        lambda now, ends: stepper.step(values, now, *ends, dt), state, (fine[:-1], fine[1:])
    )
    return state, outputs[::substeps]


def _perturbed(values: Values, free: tuple[str, ...], changes: Array) -> Values:
    return {**values, **{name: values[name] + changes[i] for i, name in enumerate(free)}}


@partial(jax.jit, static_argnums=(0, 1))
def _start(
    stepper: Stepper, free: tuple[str, ...], values: Values, inputs: Array
) -> tuple[Array, Array]:
    state = stepper.start(values, inputs)
    if not free:
        return state, jnp.zeros((len(state), 0))
    tangents = jax.jacfwd(lambda change: stepper.start(_perturbed(values, free, change), inputs))
    return state, tangents(jnp.zeros(len(free)))


@partial(jax.jit, static_argnums=(0, 1, 2))
def _chunk(
    stepper: Stepper,
    free: tuple[str, ...],
    substeps: int,
    values: Values,
    carry: tuple[Array, Array],
    inputs: Array,
    interval: float,
) -> tuple[tuple[Array, Array], tuple[Array, Array]]:
    state, tangents = carry

    def advance(change: Array) -> tuple[tuple[Array, Array], tuple[Array, Array]]:
        moved = state + tangents @ change
        ends = _advance(
            stepper, substeps, _perturbed(values, free, change), moved, inputs, interval
        )
        return ends, ends

    if not free:
        state, outputs = _advance(stepper, substeps, values, state, inputs, interval)
        return (state, tangents), (outputs, jnp.zeros((*outputs.shape, 0)))
    jacobians, (state, outputs) = jax.jacfwd(advance, has_aux=True)(jnp.zeros(len(free)))
    return (state, jacobians[0]), (outputs, jacobians[1])
