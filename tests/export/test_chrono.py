import json
import math
import re

import numpy as np
import pytest
from scipy.optimize import fsolve
from scipy.spatial.transform import Rotation

from identify.export.chrono import writer as chrono
from identify.export.chrono.linkage import Linkage
from identify.export.chrono.suspension import anti_roll_bar, double_wishbone, rack_and_pinion
from identify.export.common.corner import Corner
from identify.export.common.text import write_json
from identify.model.full.suspension.elements import damper_force
from tests.export.random_cars import AXLES, random_cars

# What the readers of Chrono 10 take besides the keys of its sedan.
FURTHER_KEYS = {
    *("Antirollbar Input File", "Antirollbar Location", "Tire Input File", "Powertrain"),
    *("Engine Input File", "Transmission Input File", "Spring Curve Data", "Damping Curve Data"),
}
NOT_NEEDED = {
    "Visualization",
    "Rear Connector Location",
    "Spring Coefficient",
    "Damping Coefficient",
}
SAMPLES = {
    "vehicle": "vehicle/Sedan_Vehicle",
    "chassis": "chassis/Sedan_Chassis",
    "suspension_rear": "suspension/Sedan_DoubleWishbone",
    "steering": "steering/Sedan_RackPinion",
    "wheel_front": "wheel/Sedan_Wheel",
    "brake_front": "brake/Sedan_BrakeSimple",
    "engine": "powertrain/Sedan_EngineSimpleMap",
    "transmission": "powertrain/Sedan_AutomaticTransmissionSimpleMap",
}


@pytest.fixture(scope="module")
def exported(sedan, tmp_path_factory):
    folder = tmp_path_factory.mktemp("chrono")
    note = chrono.write(sedan, folder)
    parts = {path.stem: json.loads(path.read_text("utf-8")) for path in folder.glob("*/*.json")}
    return folder, parts, note


def shapes(content, path=()):
    """Each leaf's length, by its keys."""
    if isinstance(content, list) and isinstance(content[0], dict):
        return {k: v for item in content for k, v in shapes(item, path).items()}
    if not isinstance(content, dict):
        return {path: np.shape(content)[-1:]}
    return {k: v for key, item in content.items() for k, v in shapes(item, (*path, key)).items()}


def solved(part, travel, rack=0.0, start=(0,) * 6):
    """The wheel carrier's move and turn, as the links of a double wishbone allow them."""
    lower, upper, rod = part["Lower Control Arm"], part["Upper Control Arm"], part["Tierod"]
    links = [
        (arm["Location Upright"], arm[f"Location Chassis {end}"], 0.0)
        for arm in (lower, upper)
        for end in ("Front", "Back")
    ]
    links.append((rod["Location Upright"], rod["Location Chassis"], rack))
    patch = np.multiply(part["Spindle"]["COM"], [1, 1, 0])

    def moved(pose, point):
        return patch + pose[:3] + Rotation.from_rotvec(pose[3:]).apply(point - patch)

    def stretch(pose):
        lengths = [
            math.dist(moved(pose, a), b - [0, by, 0]) - math.dist(a, b) for a, b, by in links
        ]
        return [*lengths, pose[2] - travel]

    pose = fsolve(stretch, start)
    return pose, moved(pose, lower["Location Upright"])[2] - lower["Location Upright"][2]


def as_read(part, folder):
    """The part with the digits that its file has."""
    write_json(folder / "part.json", part)
    return json.loads((folder / "part.json").read_text("ascii"))


def full_lock(suspension, steering):
    """The mean of both road wheels' angles at a steering input of 1."""
    rack = steering["Pinion"]["Radius"] * math.radians(steering["Pinion"]["Maximum Angle (deg)"])
    angles = []
    for side in (1, -1):
        pose = np.zeros(6)
        # Chrono's body stays level, and its spring holds the lower ball joint.
        for share in (0.5, 0.8, 1):
            pose, lift = solved(suspension, pose[2], side * share * rack, pose)
        pose, _ = solved(suspension, pose[2] - lift, side * rack, pose)
        x, y, _ = Rotation.from_rotvec(pose[3:]).apply([0, 1, 0])
        angles.append(side * math.atan2(-x, y))
    return np.mean(angles)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_part_has_the_samples_keys_and_shapes(exported, shared_data, name):
    text = (shared_data / f"export-targets/chrono/sedan/{SAMPLES[name]}.json").read_text("utf-8")
    sample, part = json.loads(re.sub("//.*", "", text)), exported[1][name]
    assert (part["Type"], part["Template"]) == (sample["Type"], sample["Template"])
    ours = {k: v for k, v in shapes(part).items() if not FURTHER_KEYS.intersection(k)}
    theirs = {k: v for k, v in shapes(sample).items() if not NOT_NEEDED.intersection(k)}
    for any_length in (("Driveline", "Suspension Indexes"), ("Gear Box", "Forward Gear Ratios")):
        assert (ours.pop(any_length, None) is None) == (theirs.pop(any_length, None) is None)
    assert ours == theirs


def test_the_vehicle_is_complete_and_has_the_cars_mass(exported, sedan):
    folder, parts, _ = exported
    named = re.findall(r'Input File": "(.*?)"', json.dumps(parts["vehicle"]))
    assert {(folder / name).stem for name in named} == parts.keys() - {"vehicle"}
    assert all((folder / name).is_file() for name in named)
    assert parts["vehicle"]["Name"] == sedan.name

    def mass(name):
        return sum(map(float, re.findall(r'"Mass[^"]*": ([\d.]+)', json.dumps(parts[name]))))

    halves = sum(mass(name) for name in parts if name.endswith(("_front", "_rear")))
    assert mass("chassis") + mass("steering") + 2 * halves == pytest.approx(1500)


def test_the_tyres_hold_the_compliance_that_the_joints_lack(exported):
    _, parts, note = exported
    tyre = parts["tyre_front"]["Parameters"]
    slope = tyre["Lateral"]["Initial Slopes dFy/dsy [N]"][0]
    assert 10 < slope / tyre["Vertical"]["Nominal Vertical Force [N]"] < 0.95 * 17
    assert float(re.search(r"yaw rate ([\d.]+) %", " ".join(note.approximated))[1]) > 93


def test_the_hardpoints_give_the_cars_kinematics(sedan):
    corner = Corner(sedan.values, "front")
    links = Linkage.of(corner)
    part = double_wishbone(corner, links)
    (down, _), (up, _) = solved(part, -0.002), solved(part, 0.002)
    x, y, _, lean, pitch, steer = (up - down) / 0.004
    own = corner.own
    assert [-steer, -lean, -pitch] == pytest.approx([-0.08, -0.4, own["caster_gain"]], rel=0.01)
    assert [x, y * 0.8] == pytest.approx([own["anti_dive"], own["roll_centre_height"]], rel=0.01)
    assert -solved(part, 0.04)[0][5] == pytest.approx(-0.08 * 0.04, abs=1e-3)

    # A positive steering input moves Chrono's rack to the right.
    radius = rack_and_pinion(corner, links, links.lock(0.6))["Pinion"]["Radius"]
    inner, outer = (solved(part, 0, rack=side * 0.1 * radius)[0][5] for side in (1, -1))
    assert (inner - outer) / 2 == pytest.approx(0.1, rel=0.02)
    assert inner > -outer


def test_spring_damper_and_bar_give_the_cars_rates_at_the_wheel(sedan):
    corner = Corner(sedan.values, "front")
    links = Linkage.of(corner)
    part, (bar, place) = double_wishbone(corner, links), anti_roll_bar(corner, links)
    ratio = (solved(part, 0.001)[1] - solved(part, -0.001)[1]) / 0.002

    def push(element, curve, motion):
        return -ratio * np.interp(-ratio * motion, *part[element][f"{curve} Curve Data"].T)

    preload = (1500 * 1.5 / 2.7 / 2 - 40) * 9.80665
    assert push("Spring", "Spring", 0.02) == pytest.approx(preload + 25e3 * 0.02, rel=1e-4)
    assert push("Spring", "Spring", 0.1) > preload + 25e3 * 0.1 + 2000
    assert push("Shock", "Damping", 0.2) == pytest.approx(2500 * 0.2, rel=1e-3)
    arm, twist_rate = bar["Arm"], bar["RSD"]["Spring Coefficient"]
    assert 2 * twist_rate * (ratio / arm["Width"]) ** 2 == pytest.approx(20e3, rel=1e-3)
    drop_link_end = place + np.array([arm["Width"], arm["Length"], bar["Droplink"]["Height"]])
    assert drop_link_end == pytest.approx(part["Lower Control Arm"]["Location Upright"])


def test_the_vehicle_states_the_lock_that_its_rack_gives(exported):
    _, parts, _ = exported
    suspension = {
        name: {key: np.array(value) for key, value in member.items()}
        for name, member in parts["suspension_front"].items()
        if isinstance(member, dict)
    }
    assert math.radians(parts["vehicle"]["Maximum Steering Angle (deg)"]) == pytest.approx(0.6)
    assert full_lock(suspension, parts["steering"]) == pytest.approx(0.6, abs=0.002)


def test_any_cars_rack_stops_at_its_stated_lock():
    locks = []
    for car in random_cars():
        corner = Corner(car.values, "front")
        links = Linkage.of(corner)
        locks.append(lock := links.lock(0.6))
        reached = full_lock(double_wishbone(corner, links), rack_and_pinion(corner, links, lock))
        assert reached == pytest.approx(lock.angle, abs=0.002)
    assert min(lock.angle for lock in locks) > 0.45
    assert np.median([lock.angle for lock in locks]) == 0.6


@pytest.mark.parametrize("axle", AXLES)
def test_any_cars_curves_load_and_hold_beyond_their_knots(axle, tmp_path):
    """`ChFunctionInterp` throws on a repeated point, and is constant beyond its ends."""
    for car in random_cars():
        corner = Corner(car.values, axle)
        links = Linkage.of(corner)
        part, ratio = as_read(double_wishbone(corner, links), tmp_path), links.motion_ratio
        spring = np.array(part["Spring"]["Spring Curve Data"]).T
        damper = np.array(part["Shock"]["Damping Curve Data"]).T
        for x, force in (spring, damper):
            assert (np.diff(x) > 0).all()
            assert (np.diff(force) >= 0).all()
        at_rest = -ratio * np.interp(0, *spring)
        assert at_rest == pytest.approx(corner.wheel.sprung_load, rel=1e-4)
        assert -spring[0, 0] / ratio > 2.2 * corner.own["bump_travel"]
        fast = float(damper_force(corner.own, 3.0).value)
        assert -ratio * np.interp(-ratio * 3.0, *damper) == pytest.approx(fast, rel=0.1)
        bar = as_read(anti_roll_bar(corner, links)[0], tmp_path)
        rate = 2 * bar["RSD"]["Spring Coefficient"] * (ratio / bar["Arm"]["Width"]) ** 2
        assert rate == pytest.approx(corner.own["anti_roll_rate"], rel=1e-4)


def test_a_tyres_curves_have_their_points_in_order(exported):
    for axle in AXLES:
        tyre = exported[1][f"tyre_{axle}"]["Parameters"]
        for name, axis in (("Longitudinal", "x"), ("Lateral", "y")):
            peak = np.array(tyre[name][f"Slip s{axis} at Maximum F{axis}"])
            assert (tyre[name][f"Slip s{axis} where sliding begins"] > peak).all()
