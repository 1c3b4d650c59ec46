"""With AVX2 the vectors are twice as wide as on Arm, so that code is run under emulation."""

import shutil
import subprocess

import numpy as np
import pytest

from experiments.speed.workload import CAR, FREE, STEPPER, clock, drive_of, weave
from identify.engine.native.build import FLAGS, ZIG
from identify.engine.native.engine import NativeEngine
from identify.engine.native.jaxpr.tracing import shapes_of, trace
from identify.engine.native.source import rollout_source
from identify.engine.stepper import Response
from tests.engine.toys import assert_agree

MAIN = """
#include <stdio.h>
static double values[VALUES], inputs[SAMPLES * INPUTS], results[SAMPLES * OUTPUTS * (1 + FREE)];
static double work[WORK_SIZE], rows[BLOCKS * ROWS * ROW], tape[SUBSTEPS * STEP_SLOPES];
static int64_t columns[FREE];

int main(void) {
    if (!fread(values, sizeof values, 1, stdin) || !fread(inputs, sizeof inputs, 1, stdin))
        return 1;
    for (int i = 0; i < FREE; i++) columns[i] = i;
    Run run = {inputs, results, results + SAMPLES * OUTPUTS, columns,
               SAMPLES, SUBSTEPS, FREE, work, rows};
    vehid_begin(&run, values, INTERVAL / SUBSTEPS);
    vehid_run(&run, 0, SAMPLES, tape);
    return !fwrite(results, sizeof results, 1, stdout);
}
"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="needs qemu-x86_64")
def test_the_full_vehicle_and_its_jacobian_are_the_same_with_avx2(tmp_path):
    pytest.importorskip("ziglang")
    drive = drive_of(CAR, weave(clock(2)))
    program = trace(STEPPER, shapes_of(drive.values))
    free = tuple(name for name in FREE if name in program.values)
    source = rollout_source(program, [program.values[name][0] for name in free])
    (tmp_path / "model.c").write_text(source + MAIN)
    sizes = {"SAMPLES": len(drive.inputs), "SUBSTEPS": drive.substeps, "INTERVAL": drive.interval}
    flags = ["-target", "x86_64-linux-musl", "-mcpu=haswell", *FLAGS]
    flags += [f"-D{name}={size}" for name, size in sizes.items()]
    subprocess.run([*ZIG, *flags, "model.c", "-o", "model"], cwd=tmp_path, check=True)

    given = program.flatten(drive.values).tobytes() + drive.inputs.tobytes()
    emulator = ["qemu-x86_64", "-cpu", "max", tmp_path / "model"]
    written = np.frombuffer(subprocess.check_output(emulator, input=given))

    (here,) = NativeEngine().run(STEPPER, [drive], free)
    parts = zip(np.split(written, [here.outputs.size]), here, strict=True)
    assert_agree(Response(*(part.reshape(like.shape) for part, like in parts)), here)
