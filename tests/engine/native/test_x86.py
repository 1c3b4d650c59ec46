"""With AVX2 the vectors are twice as wide as on Arm, so that code is run under emulation."""

import shutil
import subprocess

import numpy as np
import pytest

from experiments.speed.workload import CAR, FREE, STEPPER, clock, drive_of, weave
from identify.engine.native.build import FLAGS, ZIG
from identify.engine.native.engine import NativeEngine
from identify.engine.native.jaxpr.tracing import shapes_of, trace
from identify.engine.native.lanes.assembly import LANES, LaneAssembly
from identify.engine.native.lanes.bytecode import Bytecode, interpreter_source
from identify.engine.native.lanes.translation import translate
from identify.engine.native.sensitivities.plan import differentiate
from identify.engine.native.sensitivities.sweep import sweep_source
from identify.engine.native.source import rollout_source
from identify.engine.stepper import Response
from tests.engine.toys import assert_agree

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="needs qemu-x86_64"),
]

START = """
#include <stdio.h>
void vehid_interpret(const int32_t *, double *), vehid_step_lanes(const int32_t *, double *);
static double slots[2 * SLOTS * LANES], *results = slots + (2 * INPUTS + STATES) * LANES;

static void start(void) {
    for (int i = 0; i < COUNT(given); i++) slots[FIRST_GIVEN * LANES + i] = given[i];
    for (int i = 0; i < INPUTS * LANES; i++) slots[i] = inputs[i / LANES];
    vehid_interpret(prepare_code, slots);
    vehid_interpret(start_code, slots);
}
"""
BATCH = """
static double outputs[2][LANES][SAMPLES * OUTPUTS];

int main(void) {
    for (int translated = 0; translated < 2; translated++) {
        Lane lanes[LANES];
        for (int l = 0; l < LANES; l++)
            lanes[l] = (Lane){inputs, outputs[translated][l], SAMPLES, SUBSTEPS};
        Step step = {translated ? vehid_step_lanes : vehid_interpret, step_code};
        start();
        memcpy(slots + 2 * INPUTS * LANES, results, STATES * LANES * sizeof *slots);
        vehid_advance_batch(&(Batch){step, slots, lanes, INPUTS, STATES, OUTPUTS}, 0, STEPS);
    }
    return !fwrite(outputs, sizeof outputs, 1, stdout);
}
"""
SIMULATE = """
void simulate(const double *values, double dt, const double *inputs, int samples, int substeps,
              double *outputs, double *path) {
    static double work[WORK_SIZE];
    vehid_prepare(work, values, dt);
    vehid_start(work, inputs);
    vehid_advance(&(Run){inputs, outputs, work, samples, substeps}, 0, samples, path);
}
"""
SWEEP = """
void simulate(const double *, double, const double *, int, int, double *, double *);
#define BLOCKS 2
#define ROW ((FREE / BLOCKS / ENTRIES + 1) * ENTRIES)
static double found[SAMPLES * OUTPUTS * (1 + FREE)], path[STEPS * (2 * INPUTS + STATES)];
static _Alignas(entries) REAL rows[BLOCKS * ROWS * ROW], tape[LANES * COUNT(weights)];
static int64_t columns[FREE];

int main(void) {
    simulate(values, given[0], inputs, SAMPLES, SUBSTEPS, found, path);
    for (int i = 0; i < FREE; i++) columns[i] = i;
    Sweep sweep = {chain, weights, rows, found + SAMPLES * OUTPUTS, columns, SUMS, COUNT(weights),
                   INPUTS, STATES, OUTPUTS, FREE, BLOCKS, ROWS, ROW, SUBSTEPS, FREE};
    start();
    for (int i = 0; i < COUNT(start_weights); i++) tape[i] = results[start_weights[i] * LANES];
    for (int b = 0; b < BLOCKS; b++) vehid_apply_chain(&sweep, b, start_chain, START_SUMS, tape);
    vehid_sweep(&sweep, &(Step){vehid_interpret, step_code}, slots, path, 0, STEPS, tape);
    return !fwrite(found, sizeof found, 1, stdout);
}
"""


@pytest.fixture(scope="module")
def drive():
    pytest.importorskip("ziglang")
    return drive_of(CAR, weave(clock(1)))


def declared(**data):
    """Whole numbers as macros, and arrays as constants."""
    lines = []
    for name, value in data.items():
        if np.ndim(value):
            kind = "double" if value.dtype == float else "int32_t"
            lines.append(f"static const {kind} {name}[] = {{{str(value.ravel().tolist())[1:-1]}}};")
        else:
            lines.append(f"#define {name} {value}")
    return "\n" + "\n".join(lines) + "\n"


def with_start(program, code, drives):
    """C that declares the drives, one to a lane, and defines `start`."""
    drive = drives[0]
    dt, samples = drive.interval / drive.substeps, len(drive.inputs)
    given = np.transpose([np.r_[dt, program.flatten(d.values), code.constants] for d in drives])
    return (
        declared(given=given, inputs=drive.inputs, FIRST_GIVEN=code.first_given, SLOTS=code.slots)
        + declared(prepare_code=code.prepare, start_code=code.start, step_code=code.step)
        + declared(INPUTS=len(program.begin), STATES=len(program.state))
        + declared(OUTPUTS=len(program.outputs), SAMPLES=samples)
        + declared(SUBSTEPS=drive.substeps, STEPS=samples * drive.substeps)
        + START
    )


def emulated(folder, *sources):
    """The doubles that the program of these C files writes."""
    files = [folder / f"{i}.c" for i in range(len(sources))]
    for file, source in zip(files, sources, strict=True):
        file.write_text(source)
    flags = ["-target", "x86_64-linux-musl", "-mcpu=haswell", *FLAGS]
    subprocess.run([*ZIG, *flags, *files, "-o", folder / "model"], check=True)
    return np.frombuffer(subprocess.check_output(["qemu-x86_64", "-cpu", "max", folder / "model"]))


def test_a_batch_of_full_vehicles_is_the_same_with_avx2(drive, tmp_path):
    masses = [np.nan, *np.linspace(1400, 1600, LANES - 1).tolist()]
    drives = [drive._replace(values=drive.values | {"mass": mass}) for mass in masses]
    program = trace(STEPPER, shapes_of(drive.values))
    ends = [*program.next_state, *program.outputs]
    assembly = LaneAssembly(program, program.graph, program.start, ends)
    main = with_start(program, Bytecode.of(assembly), drives).replace("nan,", "NAN,") + BATCH

    written = emulated(tmp_path, interpreter_source() + main, translate(assembly))

    interpreted, translated = written.reshape(2, LANES, len(drive.inputs), -1)
    np.testing.assert_array_equal(translated, interpreted)
    for outputs, here in zip(translated[1:], NativeEngine().run(STEPPER, drives[1:]), strict=True):
        assert_agree(here._replace(outputs=outputs), here)


@pytest.mark.parametrize(("precision", "tolerance"), [("double", 1e-9), ("float", 1e-4)])
def test_the_full_vehicle_and_its_jacobian_are_the_same_with_avx2(
    precision, tolerance, drive, tmp_path
):
    program = trace(STEPPER, shapes_of(drive.values))
    free = tuple(name for name in FREE if name in program.values)
    leaves = [program.values[name][0] for name in free]
    code, start, step = differentiate(program, leaves, guarded=False).plan()
    main = (
        with_start(program, code, [drive] * LANES)
        + declared(chain=step.entries, weights=step.weights, SUMS=step.sums, FREE=len(free))
        + declared(start_chain=start.entries, start_weights=start.weights, START_SUMS=start.sums)
        + declared(values=program.flatten(drive.values), ROWS=max(start.rows, step.rows))
        + SWEEP
    )
    model = rollout_source(program) + SIMULATE

    written = emulated(tmp_path, sweep_source(precision) + main, interpreter_source(), model)

    (here,) = NativeEngine().run(STEPPER, [drive], free)
    parts = zip(np.split(written, [here.outputs.size]), here, strict=True)
    there = Response(*(part.reshape(like.shape) for part, like in parts))
    assert_agree(here._replace(outputs=there.outputs), here)
    error, size = np.abs(there.sensitivities - here.sensitivities), np.abs(here.sensitivities)
    assert (error.max(axis=(0, 1)) <= tolerance * size.max(axis=(0, 1)) + 1e-12).all()
