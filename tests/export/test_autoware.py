"""Autoware's files, by the rules of ROS 2 launch and of the converter's source."""

import re

import numpy as np
import pytest
from ruamel.yaml import YAML

from identify.export import autoware
from identify.export.reduce.pedal_maps import SPEEDS, TRAVELS, _rising
from tests.export.random_cars import random_cars

# ROS 2 launch expands these in the raw text. Its grammar has one space before each argument.
SUBSTITUTION = r"\$\([A-Za-z][\w-]*( [^\s$()'\"]+)*\)"
REFITTED = ("vgr_coef_a", "vgr_coef_b", "vgr_coef_c")
CONVERTER = "raw_vehicle_cmd_converter.param.yaml"


def parameters(path):
    return YAML(typ="safe").load(path)["/**"]["ros__parameters"]


def kinds(content):
    return {k: kinds(v) for k, v in content.items()} if isinstance(content, dict) else type(content)


def written(car, folder, has_maps=False):
    steering = autoware.KinematicSteering(car.values["steering_ratio"], 0.0, 0.0, 0.1)
    autoware.write_parameters(car.values, steering, folder, has_maps=has_maps)
    return sorted(folder.glob("*.yaml"))


def test_any_cars_files_pass_launch_and_have_the_declared_types(shared_data, tmp_path):
    samples = shared_data / "export-targets/autoware"
    declared = {path.name: kinds(parameters(path)) for path in samples.glob("*.yaml")}
    for car in random_cars():
        paths = written(car, tmp_path)
        assert {path.name: kinds(parameters(path)) for path in paths} == declared
        for path in paths:
            rest, count = re.subn(SUBSTITUTION, "", path.read_text("ascii"))
            assert count == (3 if path.name == CONVERTER else 0)
            # ROS 2's parser has no aliases, and reads nan and inf as text.
            assert not re.search(r"\$|: [&*]|\.nan|\.inf", rest)
        sizes = parameters(tmp_path / "vehicle_info.param.yaml")
        assert min(sizes.values()) > 0


def test_the_converter_behaves_as_the_samples_does(shared_data, tmp_path):
    written(random_cars()[0], tmp_path)
    ours = parameters(tmp_path / CONVERTER)
    sample = parameters(shared_data / "export-targets/autoware" / CONVERTER)
    assert {key for key in sample if ours[key] != sample[key]} == set(REFITTED)


def test_with_its_own_maps_a_car_may_use_its_whole_pedals(tmp_path):
    written(random_cars()[0], tmp_path, has_maps=True)
    ours = parameters(tmp_path / CONVERTER)
    assert (ours["max_throttle"], ours["max_brake"]) == (1, 1)


@pytest.mark.parametrize("seed", range(5))
def test_a_map_rises_strictly_as_written_even_where_the_car_does_not(tmp_path, seed):
    measured = np.random.default_rng(seed).normal(size=(len(TRAVELS), len(SPEEDS))).cumsum(axis=0)
    autoware._write_map(tmp_path / "map.csv", _rising(measured))
    rows = np.loadtxt(tmp_path / "map.csv", delimiter=",", skiprows=1)
    assert (np.diff(rows, axis=0) > 0).all()
