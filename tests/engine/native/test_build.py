import ctypes
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pytest

from identify.engine.native import build
from identify.engine.native.build import ZIG, Compiler, cached_build, find_compiler
from identify.engine.native.engine import NativeEngine
from identify.engine.native.jaxpr.tracing import shapes_of, trace
from identify.engine.native.lanes.batch import MIN_DRIVES
from identify.engine.native.lanes.bytecode import interpreter_source
from identify.engine.native.lanes.translation import translate
from identify.engine.native.sensitivities.plan import differentiate
from identify.engine.native.sensitivities.sweep import sweep_source
from identify.engine.native.source import model_source, rollout_source
from identify.engine.stepper import Stepper
from identify.errors import InputError
from tests.engine.conftest import forget
from tests.engine.toys import LAG, LAG_VALUES, Lag, assert_agree, lag_drive

FREE = ("gain", "time_constant")


def libraries(cache):
    return sorted(path for path in cache.iterdir() if path.suffix != ".lock")


def lag_source():
    return rollout_source(trace(LAG, shapes_of(LAG_VALUES)))


def test_values_lengths_steps_and_table_entries_never_rebuild(cache):
    engine = NativeEngine()
    engine.run(LAG, [lag_drive()], FREE)
    built = libraries(cache)
    changed = lag_drive(2000, 7, gain=3, start=0.0, shape=[0, 1, 1.5], unused=4.0)
    (response,) = engine.run(LAG, [changed._replace(interval=0.02)], ("unused", *FREE[::-1]))
    assert libraries(cache) == built
    assert len(libraries(cache.with_name("plans"))) == 1
    assert response.outputs[-1, 0] == pytest.approx(4.5)
    assert response.sensitivities[-1, 0] == pytest.approx([0, 0, 1.5], abs=1e-9)


def test_a_warm_cache_needs_no_compiler_run(cache, monkeypatch):
    cold = NativeEngine().run(LAG, [lag_drive()], FREE)
    forget()
    monkeypatch.delattr(Compiler, "compile")
    np.testing.assert_equal(NativeEngine().run(LAG, [lag_drive()], FREE), cold)


@pytest.mark.parametrize(
    "damage", [lambda x: x[: len(x) // 2], lambda x: bytes(len(x)), lambda x: b""]
)
def test_a_damaged_library_is_rebuilt(cache, damage):
    def built():
        return cached_build(find_compiler(), "answer", lambda: "int answer(void) { return 42; }")

    library = built()
    library.write_bytes(damage(library.read_bytes()))
    damaged = library.read_bytes()
    assert built().read_bytes() != damaged
    assert ctypes.CDLL(str(built())).answer() == 42
    assert len(libraries(cache)) == 1


def test_a_changed_model_under_the_same_name_is_rebuilt(cache):
    def start_of(factor):
        @dataclass(frozen=True)
        class Edited(Lag):
            def start(self, values, inputs):
                return factor * super().start(values, inputs)

        return NativeEngine().run(Stepper(Edited(), ("x",)), [lag_drive()])[0].outputs[0, 0]

    assert [start_of(2.0), start_of(2.0 + 1e-15)] == [0.5, (2.0 + 1e-15) / 4]


def test_each_processor_has_its_own_build(cache):
    here = find_compiler()
    for compiler in (here, replace(here, macros=here.macros + "#define __AVX512F__ 1")):
        NativeEngine(compiler=compiler).run(LAG, [lag_drive()])
    assert len(libraries(cache)) == 2


def test_one_build_serves_every_set_of_free_values_and_batches_too(monkeypatch):
    engine = NativeEngine()
    (both,) = engine.run(LAG, [lag_drive()], FREE)
    monkeypatch.delattr(Compiler, "compile")
    for column, name in enumerate(FREE):
        (one,) = engine.run(LAG, [lag_drive()], (name,))
        assert one.sensitivities[..., 0] == pytest.approx(both.sensitivities[..., column])
    assert engine.run(LAG, [lag_drive()] * MIN_DRIVES)[-1].outputs == pytest.approx(both.outputs)


def test_processes_that_start_together_share_one_build(cache):
    script = """
from identify.engine.native import build, engine
from tests.engine.toys import LAG, lag_drive
compile = build.Compiler.compile
build.Compiler.compile = lambda *arguments: (print("compiled"), compile(*arguments))
print(flush=True)
input()
print(engine.NativeEngine().run(LAG, [lag_drive(2000)])[0].outputs[-1, 0].round(6))
"""
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command, root = [sys.executable, "-c", script], Path(__file__).parents[3]
    racers = [subprocess.Popen(command, cwd=root, **options) for _ in range(4)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        print(file=racer.stdin, flush=True)
    words = [word for racer in racers for word in racer.communicate()[0].split()]
    assert sorted(words) == ["2.0"] * 4 + ["compiled"]
    assert len(libraries(cache)) == 1


def test_a_failed_build_leaves_nothing_and_says_what_to_do(cache):
    with pytest.raises(InputError, match=r"(?s)engine=xla.*error"):
        cached_build(find_compiler(), "broken", lambda: "not C")
    assert libraries(cache) == []


def test_a_cache_that_cannot_be_written_is_named(cache):
    cache.parent.write_text("a file in the folder's place")
    with pytest.raises(InputError, match="VEHID_CACHE_DIR"):
        NativeEngine().run(LAG, [lag_drive()])


def test_the_cache_may_have_any_name(cache, monkeypatch):
    monkeypatch.setenv("VEHID_CACHE_DIR", str(cache / "my [试验] cache"))
    assert NativeEngine().run(LAG, [lag_drive()])[0].outputs[0, 0] == 0.25


def test_zig_serves_where_the_system_has_no_compiler(cache, monkeypatch):
    pytest.importorskip("ziglang")
    (usual,) = NativeEngine().run(LAG, [lag_drive()], FREE)
    forget()
    monkeypatch.setattr(build.shutil, "which", lambda name: None)
    assert find_compiler().command[: len(ZIG)] == ZIG
    assert_agree(NativeEngine().run(LAG, [lag_drive()], FREE)[0], usual)


@pytest.mark.parametrize(
    "target", ["x86_64-windows-gnu", "x86_64-linux-gnu -mcpu=haswell", "aarch64-macos"]
)
def test_the_sources_compile_for_other_systems_without_a_warning(target, tmp_path):
    pytest.importorskip("ziglang")
    program = trace(LAG, shapes_of(LAG_VALUES))
    slopes = differentiate(program, program.values["gain"], guarded=True).assembly
    sources = (lag_source(), interpreter_source(), sweep_source("float"), translate(slopes))
    for source in sources:
        (tmp_path / "model.c").write_text(source)
        flags = ["-target", *target.split(), *build.FLAGS, "-Wall", "-Werror"]
        command = [*ZIG, *flags, "-c", "model.c"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr


def test_no_name_reaches_the_source():
    source = lag_source()
    assert [name for name in ("time_constant", "shape", "Lag") if name in source] == []


def test_the_model_alone_can_be_started_with_any_values(cache):
    program = trace(LAG, shapes_of(LAG_VALUES))
    caller = """
EXPORT double after_a_step(const double *values) {
    double w[WORK_SIZE] = {0}, input = 1;
    vehid_prepare(w, values, 0.01);
    vehid_start(w, &input);
    w[BEGIN] = w[END] = input;
    vehid_step(w, 0);
    return w[STATE];
}"""
    path = cached_build(find_compiler(), "alone", lambda: model_source(program) + caller)
    after_a_step = ctypes.CDLL(str(path)).after_a_step
    after_a_step.restype = ctypes.c_double
    values = program.flatten(LAG_VALUES | {"gain": 5.0, "start": 1.0})
    assert after_a_step(values.ctypes) == pytest.approx(5 - 4 * np.exp(-0.01 / 0.4), abs=1e-4)
