import numpy as np
import pytest
from numpy.random import default_rng

from identify.export import tir
from identify.export.common.tyre_curves import on_the_road, relaxation_lengths
from identify.export.reduce.equivalent import completed
from identify.model.parameter import members
from identify.parts.tyre_file import read_tyre

SCALES = {"friction_x": 0.9, "friction_y": 0.85, "cornering_stiffness": 0.8, "relaxation": 1.3}
SCALES |= {"slip_stiffness": 1.1, "aligning_moment": 1.2, "camber_stiffness": 0.9}
LOW, HIGH = [1500, -0.1, -0.12, -0.05], [7000, 0.1, 0.12, 0.05]
POINTS = default_rng(0).uniform(LOW, HIGH, (200, 4)).T


@pytest.fixture(scope="module")
def exported(subject_of, tmp_path_factory):
    """A car with one version on each axle, whose road is not the rig's belt."""
    choices = {"tyre_front.model": "mf61", "tyre_rear.model": "mf52"}
    scales = {f"tyre_{a}.scale_{name}": x for a in ("front", "rear") for name, x in SCALES.items()}
    subject, folder = subject_of("full", choices=choices, **scales), tmp_path_factory.mktemp("tir")
    tir.write(subject, folder)

    def both(axle, version):
        file = read_tyre(folder / f"sedan_{axle}_{version}.tir")
        own = getattr(subject.vehicle, f"tyre_{axle}"), members(subject.values, f"tyre_{axle}")
        return own, (file.tyre, file.parameters.values())

    return both, folder


def largest_errors(own, read, names):
    wanted, got = on_the_road(*own, *POINTS)._asdict(), on_the_road(*read, *POINTS)._asdict()
    return {n: np.abs(got[n] - wanted[n]).max() / np.abs(wanted[n]).max() for n in names}


@pytest.mark.parametrize("name", ["mf52", "mf61"])
@pytest.mark.parametrize("scales", [{}, SCALES])
def test_a_file_read_back_gives_the_same_forces(subject_of, tmp_path, name, scales):
    car, random = completed(subject_of("full", choices={"tyre_model": name})), default_rng(1)
    tyre = car.vehicle.tyre_front
    # No coefficient is left at zero, where a missing factor would not show.
    changes = {p.name: 0.1 * p.spread * random.normal() for p in tyre.parameters()}
    values = {f"tyre_front.{n}": car.values[f"tyre_front.{n}"] + x for n, x in changes.items()}
    values |= {f"tyre_front.scale_{n}": factor for n, factor in scales.items()}
    car = car._replace(values=car.values | values)
    tir.write_tyre(car, "front", tyre, tmp_path / "tyre.tir")
    file = read_tyre(tmp_path / "tyre.tir")
    read = file.tyre, file.parameters.values()
    errors = largest_errors(car.tyre("front"), read, ("fx", "fy", "mx", "my", "mz"))
    assert max(errors.values()) < 1e-6, errors


@pytest.mark.parametrize(("axle", "version"), [("front", "mf52"), ("rear", "mf61")])
def test_the_other_version_is_a_close_refit(exported, axle, version):
    own, read = exported[0](axle, version)
    assert read[0].name == version
    assert max(largest_errors(own, read, ("fx", "fy")).values()) < 0.02
    load = own[1]["nominal_load"]
    assert relaxation_lengths(*read, load) == pytest.approx(relaxation_lengths(*own, load))


def test_scale_factors_side_and_ranges_are_written_out(exported):
    for path in exported[1].glob("*.tir"):
        keys = {line.split()[0] for line in path.read_text("utf-8").splitlines() if "=" in line}
        assert {"TYRESIDE", "LFZO", "LMUY", "LKY", "FZMAX", "KPUMIN", "ALPMAX", "CAMMIN"} <= keys
