import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from ruamel.yaml import YAML

from identify.errors import InputError
from identify.model.car import Car
from identify.model.catalogue import build_vehicle
from identify.model.linear import LinearVehicle
from identify.model.parameter import Parameter
from identify.model.parameter_set import ParameterSet
from identify.model.tyre.models import TYRES
from identify.storage.parameters.file import StoredCar, read_parameters, write_parameters
from tests.cars import stated

RELEASED = Path(__file__).parents[1] / "stored" / "format_1"
SHORT = "format: 1\nmodel: linear\nparameters:\n  wheelbase: 2.7\n  mass: {}\n"


@pytest.mark.parametrize("tyre", TYRES)
def test_a_car_reads_back_exactly(tmp_path, tyre):
    vehicle = build_vehicle("full", {"tyre_model": tyre, "suspension_rear": "twist_beam"})
    car = Car(vehicle, ParameterSet.declared(vehicle.parameters(), stated()))
    origin = {"campaign": 'a: "b" # 试验\nformat: 9'}
    write_parameters(StoredCar(car, origin), tmp_path / "p.yaml")

    read = read_parameters(tmp_path / "p.yaml")

    assert (read.car.vehicle, read.origin, read.edited) == (vehicle, origin, ())
    for name, estimate in car.parameters.estimates.items():
        assert np.array_equal(read.car.parameters[name].value, estimate.value), name
        assert read.car.parameters[name].interval95 == estimate.interval95, name


def test_any_yaml_reader_sees_numbers(tmp_path):
    vehicle = build_vehicle("single_track", {})
    car = Car(
        vehicle, ParameterSet.declared(vehicle.parameters(), stated(steering_compliance=1e-6))
    )
    write_parameters(StoredCar(car), tmp_path / "p.yaml")
    reader = YAML(typ="safe", pure=True)
    reader.version = (1, 1)
    parameters = reader.load(tmp_path / "p.yaml")["parameters"]
    assert parameters["steering_compliance"]["value"] == 1e-6


@pytest.mark.parametrize("mass", ["1500", "1500 kg", "{value: 1.5, unit: t}", "{value: 1.5 t}"])
def test_a_value_may_be_edited_with_its_unit(tmp_path, mass):
    (tmp_path / "p.yaml").write_text(SHORT.format(mass))
    assert read_parameters(tmp_path / "p.yaml").car.parameters["mass"].value == pytest.approx(1500)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SHORT.format(1500).replace("format: 1", "format: 2"), "format 2.*Upgrade vehid"),
        (SHORT.format(-3), "line 5: mass: it must lie from"),
        (SHORT.format("{value: 3, unit: m}"), "line 5: mass"),
        (SHORT.format("[1, 2]"), "one number"),
        (SHORT.format(1500) + "  yaw_inertai: 2000", "Did you mean 'yaw_inertia'"),
        (SHORT.format(1500).replace("linear", "bicycle"), "no model 'bicycle'"),
        (SHORT.format(1500) + "  cg_to_front_axle: 3.2", "line 6: cg_to_front_axle.*rear axle"),
        (SHORT.format("{value: 1.5, units: t}"), "line 5: units: .*Did you mean 'unit'"),
        (SHORT.format("{unit: t}"), "line 5: value: it is missing"),
        (SHORT.format("1.600 kg"), "line 5: mass: 1.6 kg is too light"),
        (SHORT.format(1500) + "  yaw_inertia: 2.400 kg*m^2", "line 6: yaw_inertia.*Write 2400"),
        (SHORT.format(1500) + "  cornering_stiffness_rear: 95.000", "Write 95000"),
        (SHORT.format(1500) + "  yaw_inertia: [2000, 2100]", "one number"),
        ("name: a campaign", "not a parameters.yaml"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, message):
    (tmp_path / "p.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_parameters(tmp_path / "p.yaml")


@pytest.fixture(params=["released", "current"])
def fitted(request, tmp_path):
    """The file of a car that passed, without checksums and with them."""
    path = Path(shutil.copy(RELEASED / "linear.yaml", tmp_path / "parameters.yaml"))
    if request.param == "current":
        write_parameters(read_parameters(path), path)
    return path


def rewrite(path, pattern, new):
    text, found = re.subn(pattern, new, path.read_text("utf-8"), count=1)
    assert found
    path.write_text(text, "utf-8")


@pytest.mark.parametrize(
    ("pattern", "new"),
    [
        ("value: 1500.0", "value: 2500"),
        ("value: 1500.0", "value: 2500.0"),
        ("value: 1500.0", "value: 2.5 t"),
        ("value: 2.7\n", "value: 2.9\n"),
        ("value: 1.2\n", "value: 1.3\n"),
        (r"value: 2431\.\d+", "value: 2440.0"),
        (r"value: 15\.45\d+", "value: 30.0"),
        (r"  yaw_inertia: +#.*\n(    .*\n)+", ""),
        (r"  cg_to_front_axle: +#.*\n(    .*\n)+", ""),
        ("\nparameters:\n", "\nparameters:\n  roll.offset: 0.01\n"),
    ],
)
def test_an_edit_ends_the_verdict_and_no_interval_misses_its_value(fitted, pattern, new):
    assert read_parameters(fitted).origin["held_out_verdict"] == "pass"
    rewrite(fitted, pattern, new)
    stored = read_parameters(fitted)
    assert stored.edited
    assert stored.origin["held_out_verdict"] == "not validated"
    for estimate in stored.car.parameters.estimates.values():
        low, high = estimate.interval95 or (-np.inf, np.inf)
        assert np.all((low <= estimate.value) & (estimate.value <= high))


@pytest.mark.parametrize(
    ("pattern", "new", "name"),
    [
        ('"fail"', '"pass"', "origin"),
        (r"ay: \[0.0, 2\.9", "ay: [0.0, 9.9", "envelope"),
        (r"value: 2431\.\d+", "value: 2440.0", "yaw_inertia"),
        ('"chirp": {"yaw_rate"', '"chirp": {"roll"', "calibration_data"),
    ],
)
def test_checksums_name_what_was_edited(tmp_path, pattern, new, name):
    stored, path = read_parameters(RELEASED / "linear.yaml"), tmp_path / "p.yaml"
    write_parameters(replace(stored, origin=stored.origin | {"held_out_verdict": "fail"}), path)
    rewrite(path, pattern, new)
    stored = read_parameters(path)
    assert (stored.edited, stored.origin["held_out_verdict"]) == ((name,), "not validated")
    assert (stored.car.parameters["yaw_inertia"].source == "edited") == (name == "yaw_inertia")


def test_a_change_made_in_python_is_an_edit_too(tmp_path):
    path = tmp_path / "p.yaml"
    write_parameters(read_parameters(RELEASED / "linear.yaml"), path)
    stored = read_parameters(path)
    heavier = replace(stored.car, parameters=stored.car.parameters.updated(stated(mass=1700.0)))
    write_parameters(replace(stored, car=heavier), path)
    assert "mass" in read_parameters(path).edited


def test_the_summary_beside_a_released_file_shows_any_edit(tmp_path):
    path = Path(shutil.copy(RELEASED / "linear.yaml", tmp_path))
    stored = read_parameters(path)
    values = {name: {"value": stored.car.parameters[name].value} for name in written_in(path)}
    summary = {"mlflow_run_id": stored.origin["mlflow_run_id"], "parameters": values}
    for verdict, edited in (("pass", ()), ("fail", ("origin",))):
        (tmp_path / "summary.json").write_text(json.dumps(summary | {"verdict": verdict}))
        assert read_parameters(path).edited == edited


def written_in(path):
    return YAML(typ="safe").load(path)["parameters"]


def test_saving_it_another_way_is_no_edit(fitted):
    yaml = YAML(typ="safe")
    yaml.dump(yaml.load(fitted), fitted)
    fitted.write_bytes(b"# My note\r\n" + fitted.read_bytes().replace(b"\n", b"\r\n"))
    assert read_parameters(fitted).edited == ()


def test_a_parameter_that_a_later_release_declares_is_no_edit(fitted, monkeypatch):
    declared = (*LinearVehicle().parameters(), Parameter("new", "1", "A new one", typical=0.5))
    monkeypatch.setattr(LinearVehicle, "parameters", lambda self: declared)
    stored = read_parameters(fitted)
    assert (stored.edited, stored.car.parameters["new"].value) == ((), 0.5)


def test_a_file_cut_anywhere_is_refused(fitted):
    whole = fitted.read_bytes()
    for end in np.linspace(0, len(whole) - 2, 12, dtype=int):
        for cut in (whole[:end], whole[:end].rpartition(b"\n")[0]):
            fitted.write_bytes(cut)
            with pytest.raises(InputError, match=r"parameters\.yaml"):
                read_parameters(fitted)
    fitted.write_bytes(b"".join(whole.splitlines(keepends=True)[:49]))
    with pytest.raises(InputError, match="cut short"):
        read_parameters(fitted)
