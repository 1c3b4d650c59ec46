import importlib.util
import math
import os
import struct
import subprocess
import zipfile
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

import fmpy
import numpy as np
import pint
import pytest
from fmpy.fmi1 import FMICallException
from fmpy.validation import validate_fmu

from identify.engine.native.build import ZIG
from identify.errors import InputError
from identify.export.common.subject import Subject
from identify.export.fmu import binaries
from identify.export.fmu import writer as fmu
from identify.export.fmu.description import _add_units
from identify.export.fmu.variables import Interface, Variable
from identify.model.car import Car
from identify.model.catalogue import MODELS, build_vehicle
from identify.model.custom import Model
from identify.model.parameter import Parameter
from identify.model.parameter_set import ParameterSet
from identify.model.powertrain.layout import PRESETS
from identify.procedures.simulate.open_loop import OpenLoop
from identify.procedures.simulate.replay import read_sensors
from tests.cars import clock, stated

NAME = '<b>"试验" & */ #error'
TIME = clock(4)
DRIVE = {
    "speed": 18 + TIME,
    "ax": np.ones_like(TIME),
    "steering_wheel_angle": 0.2 + 0.5 * np.sin(TIME**2),
}


@pytest.fixture(scope="module")
def unit_of(subject_of, tmp_path_factory):
    @cache
    def exported(model):
        folder = tmp_path_factory.mktemp(model)
        fmu.write(subject_of(model, NAME), folder, platforms=["host"])
        return {version: next(folder.glob(f"*_fmi{version}.fmu")) for version in (2, 3)}

    @cache
    def unit(model, version):
        path = exported(model)[version]
        return path, fmpy.extract(path, path.with_suffix("")), fmpy.read_model_description(path)

    return unit


def own_simulation(subject, **changed):
    """The unit's table of inputs, and what vehid's replay makes of them."""
    also = ("yaw_rate", "ay", "sideslip", "roll", "vy", "steering_torque", "fz_fl")
    replay = OpenLoop(subject.vehicle, also).replay(TIME, DRIVE)
    (readings,) = read_sensors(subject.engine, [replay], {**subject.values, **changed})
    slopes = {f"{n}_slope": np.append(np.diff(x) / 0.01, 0) for n, x in replay.inputs.items()}
    table = np.rec.fromarrays(
        [TIME, *replay.inputs.values(), *slopes.values()], names=["time", *replay.inputs, *slopes]
    )
    return table, {name: reading.values for name, reading in readings.items()}


def run(unit, stop_time=4, output_interval=0.01, **options):
    _, folder, description = unit
    # Given an instance, FMPy does not ask for an x86-64 binary on another processor.
    instance = fmpy.instantiate_fmu(folder, description)
    result = fmpy.simulate_fmu(
        folder,
        stop_time=stop_time,
        output_interval=output_interval,
        fmu_instance=instance,
        model_description=description,
        **options,
    )
    instance.freeInstance()
    return result


def started(unit, **values):
    _, folder, description = unit
    references = {v.name: v.valueReference for v in description.modelVariables}
    instance = fmpy.instantiate_fmu(folder, description)
    instance.enterInitializationMode()
    instance.setFloat64([references[name] for name in values], list(values.values()))
    instance.exitInitializationMode()
    return instance, references


def assert_same(result, expected):
    for name, values in expected.items():
        assert np.abs(result[name] - values).max() < 1e-6 * np.abs(values).max(), name


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("model", MODELS)
def test_fmpy_validates_the_unit_and_gets_our_own_result(subject_of, unit_of, model, version):
    unit = unit_of(model, version)
    table, expected = own_simulation(subject_of(model))
    assert validate_fmu(str(unit[0])) == []
    assert_same(run(unit, input=table), expected)


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("model", MODELS)
def test_a_c_program_gets_our_own_result(subject_of, unit_of, model, version, tmp_path):
    _, folder, description = unit_of(model, version)
    table, expected = own_simulation(subject_of(model))
    library = next(Path(folder).glob("binaries/*/vehid_car.*"))
    program, headers = tmp_path / "importer.exe", Path(fmpy.__file__).parent / "c-code"
    source = Path(__file__).with_name("importer.c")
    target = ["-target", binaries.PLATFORMS[binaries.host()], "-O2", "-s"]
    command = [*ZIG, *target, f"-DFMI={version}", f"-I{headers}", source, library, "-o", program]
    subprocess.run(command, check=True)

    names = [variable.name for variable in description.modelVariables]
    inputs = [v.name for v in description.modelVariables if v.causality == "input"]
    search = dict.fromkeys(("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"), str(library.parent))
    answer = subprocess.run(
        [program, description.guid, str(len(inputs)), str(names.index("yaw_rate"))],
        input=" ".join(repr(float(x)) for row in table[inputs] for x in row),
        env=search | {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ},
        capture_output=True,
        text=True,
        check=True,
    )
    printed = {"yaw_rate": np.array(answer.stdout.split(), float)}
    assert_same(printed, {"yaw_rate": expected["yaw_rate"]})


@pytest.mark.parametrize("version", [2, 3])
def test_parameters_and_tables_are_set_without_a_rebuild(subject_of, unit_of, version):
    subject = subject_of("full")
    curve = subject.values["front.spring_curve"].copy()
    curve[5] *= 1.5
    table, expected = own_simulation(subject, mass=1800.0, **{"front.spring_curve": curve})
    changes = {"mass": 1800, "front.spring_curve[6]": curve[5]}
    assert_same(run(unit_of("full", version), input=table, start_values=changes), expected)


@pytest.mark.parametrize("model", MODELS)
def test_it_starts_trimmed_at_the_origin_and_drives_a_circle(unit_of, model):
    result = run(unit_of(model, 3), start_values={"speed": 15, "steering_wheel_angle": 0.4})
    rate, sideslip = result["yaw_rate"][0], result["sideslip"][0]
    assert result["yaw_rate"] == pytest.approx(rate, rel=2e-3)
    assert result["heading"] == pytest.approx(rate * TIME, rel=2e-3)
    course, radius = rate * TIME + sideslip, 15 / rate
    assert result["x"] == pytest.approx(radius * (np.sin(course) - np.sin(sideslip)), abs=0.1)
    assert result["y"] == pytest.approx(radius * (np.cos(sideslip) - np.cos(course)), abs=0.1)


@pytest.mark.parametrize("interval", [0.0007, 0.033, 2.0])
def test_a_communication_step_may_have_any_length(unit_of, interval):
    ramp = {"speed": 20, "steering_wheel_angle_slope": 0.2}
    reference = run(unit_of("full", 2), start_values=ramp)["yaw_rate"][-1]
    result = run(unit_of("full", 2), output_interval=interval, start_values=ramp)
    assert reference > 0.2
    assert result["yaw_rate"][-1] == pytest.approx(reference, rel=1e-3)


def test_instances_share_nothing_and_a_state_can_be_restored(unit_of):
    unit, common = unit_of("single_track", 3), {"speed": 20, "steering_wheel_angle_slope": 0.3}
    (first, at), (second, _) = started(unit, **common), started(unit, mass=2500, **common)
    saved = first.getFMUState()
    for k in range(10):
        first.doStep(k / 10, 0.1)
        second.doStep(k / 10, 0.1)
    beside_another = first.getFloat64([at["yaw_rate"]])
    first.setFMUState(saved)
    first.doStep(0, 1.0)
    assert first.getFloat64([at["yaw_rate"]]) == pytest.approx(beside_another, rel=1e-9)
    assert second.getFloat64([at["yaw_rate"]])[0] < 0.95 * beside_another[0]


@pytest.mark.parametrize(("name", "value"), [("mass", -1), ("speed", np.nan), ("yaw_rate", 0)])
def test_an_impossible_value_is_an_error(unit_of, name, value):
    instance, references = started(unit_of("linear", 3))
    with pytest.raises(FMICallException):
        instance.setFloat64([references[name]], [value])


def test_every_unit_of_measure_agrees_with_pint(subject_of, unit_of):
    description, registry = unit_of("full", 3)[2], pint.UnitRegistry()
    defined = {unit.name: unit.baseUnit for unit in description.unitDefinitions}
    ours = Interface.of(subject_of("full")).variables
    pairs = zip(ours, description.modelVariables, strict=True)
    for unit, name in {(variable.unit, listed.unit) for variable, listed in pairs}:
        powers = (f"{base}**{getattr(defined[name], base)}" for base in ("kg", "m", "s", "rad"))
        in_base = registry.Quantity(1, "*".join(p for p in powers if not p.endswith("**0")))
        assert registry.Quantity(1, unit).to_base_units().units == in_base.units, unit
    assert {"N.m", "m/s2", "rad/(N.m)"} <= defined.keys()


def test_the_name_is_text_in_the_xml_and_absent_from_the_c(unit_of):
    path, folder, description = unit_of("linear", 2)
    assert description.modelName == NAME
    assert path.name == "b_error_fmi2.fmu"
    assert not any("#error" in c.read_text("utf-8") for c in Path(folder).glob("sources/*.c"))


def test_other_inputs_can_be_chosen(subject_of):
    interface = Interface.of(subject_of("linear"), ["speed", "road_wheel_angle"])
    assert interface.stepper.dynamics.inputs == ("speed", "road_wheel_angle")
    with pytest.raises(InputError, match="does not take 'grade'"):
        Interface.of(subject_of("linear"), ["speed", "grade"])


class FirstOrderYaw(Model):
    name = "first_order_yaw"
    states = ("yaw_rate", "heading")
    outputs = ("vx", "vy", "ay", "yaw_rate", "heading")
    own_parameters = (Parameter("yaw_lag", "ms", "Time constant of the <yaw> rate", 200.0),)

    def equations(self, values, state, inputs):
        speed, angle = inputs["speed"], inputs["steering_wheel_angle"] / values["steering_ratio"]
        rate, lag = state["yaw_rate"], values[self.own_parameters[0].name] / 1000
        rates = {
            "d_yaw_rate": (speed * angle / values["wheelbase"] - rate) / lag,
            "d_heading": rate,
        }
        return rates | {"vx": speed, "vy": 0.0, "ay": speed * rate}


def own_subject(model):
    return Subject.of(Car(model, ParameterSet.declared(model.parameters(), stated())), "own")


def test_a_users_own_model_becomes_a_valid_fmu_that_follows_its_equations(tmp_path):
    fmu.write(own_subject(FirstOrderYaw()), tmp_path, platforms=["host"])
    ramp = {"speed": 27, "steering_wheel_angle_slope": 0.16, "yaw_lag": 300}
    for path in tmp_path.glob("*.fmu"):
        assert validate_fmu(str(path)) == []
        unit = path, fmpy.extract(path, path.with_suffix("")), fmpy.read_model_description(path)
        result = run(unit, start_values=ramp)
        expected = 0.1 * (TIME - 0.3 * (1 - np.exp(-TIME / 0.3)))
        assert result["yaw_rate"] == pytest.approx(expected, abs=1e-5)
        assert result["heading"][-1] == pytest.approx(np.trapezoid(expected, TIME), rel=1e-4)
    assert len(list(tmp_path.glob("*.fmu"))) == 2


@pytest.mark.parametrize("name", ["lag */ #error", "heading"])
def test_a_parameter_name_that_an_fmu_cannot_have_is_refused(name):
    parameters = {"own_parameters": (Parameter(name, "ms", "", 200.0),)}
    with pytest.raises(InputError, match="Rename it"):
        Interface.of(own_subject(type("Renamed", (FirstOrderYaw,), parameters)()))


def test_a_missing_compiler_and_an_unknown_platform_are_named(monkeypatch):
    with pytest.raises(InputError, match="Did you mean 'windows'"):
        binaries.choose(["widnows"])
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(InputError, match="pip install ziglang"):
        binaries.choose([])


@pytest.mark.parametrize("machine", ["x86_64-linux", "aarch64-linux"])
@pytest.mark.parametrize(
    ("word", "folders"),
    [
        ("linux", {"linux64": "x86_64-linux", "aarch64-linux": "aarch64-linux"}),
        ("x86_64-linux", {"linux64": "x86_64-linux"}),
        ("aarch64-linux", {"linux64": "aarch64-linux", "aarch64-linux": "aarch64-linux"}),
        ("windows", {"win64": "x86_64-windows"}),
    ],
)
def test_fmi_2s_folders_do_not_depend_on_the_exporting_machine(monkeypatch, machine, word, folders):
    monkeypatch.setattr(binaries, "host", lambda: machine)
    placed = binaries.by_path({name: name.encode() for name in binaries.choose([word])}, "2.0")
    assert {path.split("/")[1]: library.decode() for path, library in placed.items()} == folders


@pytest.mark.slow
def test_by_default_there_is_a_binary_for_every_platform(subject_of, tmp_path):
    fmu.write(subject_of("linear"), tmp_path)
    two, three = (zipfile.ZipFile(tmp_path / f"sedan_fmi{version}.fmu") for version in (2, 3))
    for unit in (two, three):
        platforms = set(fmpy.supported_platforms(unit.filename))
        assert platforms == {"c-code", "linux64", "win64", "darwin64"}
    # The ELF header's machine, and the Mach-O header's processor.
    for folder, machine in (("x86_64-linux", 62), ("aarch64-linux", 183)):
        assert three.read(f"binaries/{folder}/vehid_car.so")[18] == machine
    for folder, machine in (("linux64", 62), ("aarch64-linux", 183)):
        assert two.read(f"binaries/{folder}/vehid_car.so")[18] == machine
    windows = two.read("binaries/win64/vehid_car.dll")
    assert windows.startswith(b"MZ")
    assert b"fmi2DoStep\0" in windows
    universal = two.read("binaries/darwin64/vehid_car.dylib")
    for i, (folder, processor) in enumerate((("x86_64", 0x1000007), ("aarch64", 0x100000C))):
        kind, _, offset, size, _ = struct.unpack_from(">5I", universal, 8 + 20 * i)
        assert kind == processor
        assert universal[offset:][:size] == three.read(f"binaries/{folder}-darwin/vehid_car.dylib")


def test_every_powertrains_units_are_defined_as_pint_has_them():
    root, registry, bases = Element("model"), pint.UnitRegistry(), ("kg", "m", "s", "A", "K", "rad")
    cars = (build_vehicle("full", {"powertrain": preset}) for preset in PRESETS)
    for unit in {parameter.unit for car in cars for parameter in car.parameters()}:
        _add_units(root, [Variable("any", "parameter", unit, "")])
        powers = root[-1].find("Unit/BaseUnit").attrib
        in_base = math.prod(registry(base) ** int(powers.get(base, 0)) for base in bases)
        assert registry.Quantity(1, unit).to_base_units() == in_base, unit
