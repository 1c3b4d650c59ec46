"""Batches and slopes, which run in vector lanes: interpreted at first, and then translated."""

import threading

import jax.numpy as jnp
import numpy as np
import pytest

from experiments.speed.workload import CAR, STEPPER, clock, drive_of, weave
from identify.engine.native.build import ZIG, Compiler, find_compiler
from identify.engine.native.engine import NativeEngine
from identify.engine.native.lanes import batch
from identify.engine.native.lanes.batch import MIN_DRIVES, count_alone
from identify.engine.native.sensitivities import sweep
from identify.engine.stepper import Drive, Stepper
from identify.errors import InputError
from tests.engine.conftest import forget
from tests.engine.toys import LAG, Formula, assert_agree, lag_drive

COUNT = MIN_DRIVES + 3
"""So many drives that they go into lanes, and leave some of the last batch's empty."""


def medley(x):
    """Every kind of instruction, with results that are repeated, constant or only an input."""
    a, b, c = x
    wave = jnp.sin(a) * jnp.cos(b) - jnp.arctan(c) * jnp.tanh(a)
    table = jnp.interp(a, jnp.linspace(-2, 2, 4), jnp.array([b, c, a * b, 1.0]))
    kinks = jnp.where(a > b, jnp.maximum(a, c), jnp.minimum(b, -c)) / jnp.sqrt(1 + abs(c))
    sums = a * b + a * c, b * c - a, (a * a) * (b * b), c - c * c * a
    others = jnp.log(1 + jnp.exp(c)), jnp.arctan2(a, b), jnp.floor(a), jnp.exp(b), jnp.exp(b)
    return jnp.array([wave, wave, table, kinks, *sums, *others, 2.5, a])


MEDLEY = Stepper(Formula(medley, 3, 15), Formula(medley, 3, 15).outputs, "euler")
BIASES = ("bias_u0", "bias_u1", "bias_u2")


def medley_drives():
    random = np.random.default_rng(0)
    values = dict.fromkeys(BIASES, 0.1)
    gains = np.geomspace(0.01, 3, COUNT)
    return [Drive({"gain": gain, **values}, random.normal(size=(21, 3)), 1.0, 1) for gain in gains]


def test_lags_of_different_values_lengths_and_steps_follow_the_closed_form():
    drives = [
        lag_drive(600 // (4 + i % 3) + i, 4 + i % 3, gain=1.0 + i, time_constant=0.3 + i / 100)
        for i in range(COUNT)
    ]
    drives[5] = drives[5]._replace(interval=0.02)
    drives[7] = lag_drive(1, 1)
    assert count_alone(sorted((len(d.inputs) * d.substeps for d in drives), reverse=True)) < 4
    for drive, response in zip(drives, NativeEngine().run(LAG, drives), strict=True):
        time, gain = drive.interval * np.arange(len(drive.inputs)), drive.values["gain"]
        wanted = gain + (0.25 - gain) * np.exp(-time / drive.values["time_constant"])
        assert response.outputs[:, 0] == pytest.approx(wanted, abs=1e-4 * gain)


def test_full_vehicles_in_a_batch_drive_as_each_does_alone():
    drives = []
    for i in range(COUNT):
        drive = drive_of(CAR, weave(clock(1 + i / 100), speed=10.0 + i))
        drives.append(drive._replace(values=drive.values | {"mass": 1400.0 + 10 * i}))
    together = NativeEngine(cores=3).run(STEPPER, drives)
    for drive, response in zip(drives, together, strict=True):
        assert_agree(response, NativeEngine().run(STEPPER, [drive])[0])
    np.testing.assert_equal(NativeEngine(cores=1).run(STEPPER, drives), together)


@pytest.mark.parametrize("gain", [np.nan, np.inf, 1e200, 1e7])
def test_a_diverging_drive_changes_no_bit_of_its_neighbours(gain):
    drives = medley_drives()
    calm = NativeEngine().run(MEDLEY, drives)
    for i in range(0, COUNT, 5):
        drives[i].values["gain"] = gain
    for i, response in enumerate(NativeEngine().run(MEDLEY, drives)):
        assert np.array_equal(response.outputs, calm[i].outputs) == (i % 5 != 0)


@pytest.mark.parametrize("compiler", [find_compiler, lambda: Compiler.probe(*ZIG)])
def test_a_translation_gives_the_interpreters_bits_and_is_kept(compiler, cache, monkeypatch):
    pytest.importorskip("ziglang")
    engine, drives = NativeEngine(1, compiler()), medley_drives()

    def results():
        return engine.run(MEDLEY, drives), engine.run(MEDLEY, drives[::9], BIASES)

    interpreted, built = results(), set(cache.glob("*-*"))
    for drive, response in zip(drives[::9], interpreted[0][::9], strict=True):
        wanted = medley(drive.values["gain"] * drive.inputs[0] + 0.1)
        assert response.outputs[0] == pytest.approx(np.asarray(wanted), abs=1e-12)
    with monkeypatch.context() as patch:
        for module in (batch, sweep):
            patch.setattr(module, "TRANSLATE_AFTER", 0)
        np.testing.assert_equal(results(), interpreted)
    assert len(set(cache.glob("*-*")) - built) == 2

    forget()
    monkeypatch.delattr(Compiler, "compile")
    np.testing.assert_equal(results(), interpreted)


@pytest.mark.parametrize(
    ("lengths", "alone"),
    [
        ([100] * (MIN_DRIVES - 1), MIN_DRIVES - 1),
        ([100] * (MIN_DRIVES + 1), 0),
        ([9000, 8000] + [100] * MIN_DRIVES, 2),
        ([2**k for k in range(MIN_DRIVES, 0, -1)], MIN_DRIVES),
    ],
)
def test_few_drives_and_far_longer_ones_run_alone(lengths, alone):
    assert count_alone(lengths) == alone


def test_with_two_cores_the_compiler_works_beside_the_interpreter(cache, monkeypatch):
    engine, drives = NativeEngine(2), medley_drives()
    interpreted, built = engine.run(MEDLEY, drives), set(cache.glob("*-*"))
    monkeypatch.setattr(batch, "TRANSLATE_AFTER", 0)

    meanwhile = engine.run(MEDLEY, drives)
    for thread in threading.enumerate():
        if thread.name == "compiler":
            thread.join()

    assert len(set(cache.glob("*-*")) - built) == 1
    np.testing.assert_equal([meanwhile, engine.run(MEDLEY, drives)], [interpreted] * 2)


def test_the_interpreter_carries_on_if_a_translation_cannot_be_built(cache, monkeypatch):
    def refuse(*_):
        raise InputError("The disk is full.")

    engine, drives = NativeEngine(1), medley_drives()
    interpreted = engine.run(MEDLEY, drives)
    monkeypatch.setattr(batch, "TRANSLATE_AFTER", 0)
    monkeypatch.setattr(Compiler, "compile", refuse)
    np.testing.assert_equal(engine.run(MEDLEY, drives), interpreted)
