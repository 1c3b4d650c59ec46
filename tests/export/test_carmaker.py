import re

import numpy as np
import pytest

from identify.export.carmaker import writer as carmaker
from identify.export.carmaker.infofile import write_infofile
from identify.export.common.corner import Corner
from identify.parts.tyre_file import read_tyre
from tests.export.random_cars import AXLES, random_cars


def read_infofile(path):
    entries = {}
    for line in path.read_text("utf-8", "replace").splitlines():
        if head := re.match(r"([\w.]+)\s*(=|:)(.*)", line):
            key = head[1]
            entries[key] = head[3].split() if head[2] == "=" else []
        elif line[:1] in (" ", "\t") and line.strip(' \t"'):
            entries[key].append(line.split())
    return entries


def numbers(entry):
    return np.array(entry, float).squeeze()


def pose(skc, part, side, steps=(0, 0)):
    """tx ty tz rx ry rz and the four lengths, some grid steps from the design position."""
    at = f"{part}.Kin.0.{side}"
    zero = [np.argmin(np.abs(numbers(skc[f"{at}.Arg{i}"]))) for i in (0, 1)]
    rows = numbers(skc[f"{at}.Data"])
    return rows[(rows[:, :2] == np.add(zero, steps)).all(axis=1)][0, 2:]


@pytest.fixture(scope="module")
def files(sedan, tmp_path_factory):
    folder = tmp_path_factory.mktemp("carmaker")
    carmaker.write(sedan, folder)
    patterns = {"vehicle": "Vehicle/*", "front": "Chassis/*front.skc", "rear": "Chassis/*rear.skc"}
    found = {name: next(folder.glob(f"Data/{pattern}")) for name, pattern in patterns.items()}
    return {name: read_infofile(path) for name, path in found.items()} | {"folder": folder}


def test_the_vehicle_has_the_samples_keys_and_shapes(files, shared_data):
    sample = read_infofile(shared_data / "export-targets/carmaker/ipg/Demo_IPG_CompanyCar")
    for key, ours in files["vehicle"].items():
        # The sample's rear axle has its kinematics inline, and its springs are linear.
        theirs = sample[key.replace("SuspR", "SuspF")]
        if key.endswith("Kind") or key == "FileIdent":
            assert ours == theirs, key
        elif key not in ("FileCreator", "Description", "SuspF.Spring", "SuspR.Spring"):
            assert np.shape(ours)[-1] == np.shape(theirs)[-1], key
    for vehicle in (sample, files["vehicle"]):
        for curve in ("Damp_Push", "Damp_Pull", "Buf_Push", "Buf_Pull"):
            rows = numbers(vehicle[f"SuspF.{curve}"])
            assert not rows[0].any()
            assert (np.diff(rows, axis=0) > 0).all()
        assert numbers(vehicle["SuspF.Buf_Pull.tz0"]) < 0 < numbers(vehicle["SuspF.Buf_Push.tz0"])
        air = numbers(vehicle["Aero.Coeff"])
        assert (air[air[:, 0] == 20][0, [1, 2, 3, 4, 6]] > 0).all()


@pytest.mark.parametrize(("axle", "part"), [("front", "SuspF"), ("rear", "SuspR")])
def test_a_skc_has_the_samples_keys_and_conventions(files, shared_data, axle, part):
    sample = read_infofile(shared_data / f"suspension-kc/FSE04_susp_{axle}.skc")
    assert files[axle].keys() == sample.keys()
    for key in sample:
        if key.endswith(("Kind", "Side", "Arg", "Name", "FileIdent")):
            assert files[axle][key] == sample[key], key
    # Both cars have negative camber.
    for skc in (sample, files[axle]):
        left, right = (pose(skc, part, side, (1, 0)) for side in "LR")
        assert right[:6] == pytest.approx(left[:6] * [1, -1, 1, -1, 1, -1], abs=1e-7)
        assert left[3] > 0
        assert np.sign(left - pose(skc, part, "L"))[[2, 6, 7, 8, 9]].tolist() == [1, -1, -1, -1, 1]
        if axle == "front":
            assert all(pose(skc, part, side, (0, 1))[5] > 0.02 for side in "LR")
            along = [numbers(skc[f"{part}.Com.0.{side}.Frc.x"])[5] for side in "LR"]
            about = [numbers(skc[f"{part}.Com.0.{side}.Trq.z"])[5] for side in "LR"]
            assert along[0] == pytest.approx(-along[1])
            assert about[0] == pytest.approx(about[1], rel=1e-4)


def test_the_values_are_the_cars(files):
    vehicle, skc = files["vehicle"], files["front"]
    wheels = [f"{p}.{w}" for p in ("Wheel", "WheelCarrier") for w in ("fl", "fr", "rl", "rr")]
    mass, place = (
        [numbers(vehicle[f"{b}.{k}"]) for b in ("Body", *wheels)] for k in ("mass", "pos")
    )
    assert sum(mass) == pytest.approx(1500)
    centre = np.average(place, axis=0, weights=mass) - numbers(vehicle["Wheel.fl.pos"]) * [1, 0, 0]
    assert centre == pytest.approx([-1.2, 0, 0.55])
    preload = np.interp(numbers(vehicle["SuspF.Spring.l0"]), *numbers(vehicle["SuspF.Spring"]).T)
    assert preload == pytest.approx((1500 * 1.5 / 2.7 / 2 - 40) * 9.80665)
    assert numbers(vehicle["Steering.Rack2StWhl"]) == pytest.approx(16 / 0.14)

    travel = np.diff(numbers(skc["SuspF.Kin.0.L.Arg0"]))[0]
    rest, bump = pose(skc, "SuspF", "L"), pose(skc, "SuspF", "L", (1, 0))
    assert rest[3:6] == pytest.approx([0.02, 0, -0.002])
    assert (bump - rest)[[3, 5]] / travel == pytest.approx([0.4, 0.08], rel=1e-5)
    for side in "LR":
        assert numbers(skc[f"SuspF.Com.0.{side}.Frc.y"])[[3, 5]] == pytest.approx([2e-6, -1e-6])


def test_the_files_that_it_names_are_there(files):
    vehicle, data = files["vehicle"], files["folder"] / "Data"
    assert (data / "Chassis" / vehicle["SuspR.Kin.0.FName"][0]).is_file()
    assert read_tyre(data / "Tire" / f"{vehicle['Tire.3'][0]}.tir").tyre.name == "mf61"


@pytest.mark.parametrize("axle", AXLES)
def test_any_cars_force_tables_start_at_zero_and_rise_as_the_samples_do(axle, tmp_path):
    for car in random_cars():
        corner = Corner(car.values, axle)
        write_infofile(tmp_path / "axle", "any", "any", carmaker._suspension(corner, "any.skc"))
        entries = read_infofile(tmp_path / "axle")
        for name in ("Spring", "Damp_Push", "Damp_Pull", "Buf_Push", "Buf_Pull"):
            rows = numbers(entries[name])
            assert rows[0].tolist() == [0, 0], name
            assert (np.diff(rows, axis=0) > 0).all(), name
        assert 2 * numbers(entries["Stabi"]) == pytest.approx(corner.own["anti_roll_rate"])
