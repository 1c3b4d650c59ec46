import numpy as np
import pytest
from numpy.random import default_rng

from identify.export import tir
from identify.export.common.tyre_curves import on_the_road, relaxation_lengths
from identify.export.reduce.equivalent import completed
from identify.model.parameter import members
from identify.model.parameter_set import ParameterSet
from identify.model.tyre.declaration import tyre_parameters
from identify.model.tyre.magic_formula import MagicFormula52, MagicFormula61
from identify.parts.tir import write_tir
from identify.parts.tyre_file import read_tyre
from tests.export.random_cars import random_cars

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


def as_mfeval_reads(path):
    """The values by MFeval 4.0's rules: a line loses its last character, and must have an `=`."""
    lines = [line[:-1] for line in path.read_bytes().decode("ascii").split("\n")[:-1]]
    entries = (line.split("=", 1) for line in lines if line and line.strip()[0] not in "[$!")
    return {key.strip(): value.partition("$")[0].strip() for key, value in entries}


@pytest.mark.parametrize("tyre", [MagicFormula52(), MagicFormula61()], ids=lambda tyre: tyre.name)
def test_mfeval_reads_any_tyre_whole_and_finds_its_deflection(tyre, tmp_path):
    typical, random = ParameterSet.declared(tyre_parameters(tyre)).values(), default_rng(2)
    for car in random_cars():
        own = {name: x for name, x in car.tyre("front")[1].items() if name in typical}
        drawn = {p.name: typical[p.name] + p.spread * random.normal() for p in tyre.parameters()}
        values = typical | own | drawn
        write_tir(tyre, values, tmp_path / "tyre.tir")
        read = as_mfeval_reads(tmp_path / "tyre.tir")
        assert (read["FITTYP"], read["TYRESIDE"]) == (
            {"mf52": "6", "mf61": "61"}[tyre.name],
            "'LEFT'",
        )
        for name in (name for name in drawn if name.startswith(("PD", "PK", "Q", "R"))):
            assert float(read[name]) == pytest.approx(values[name]), name
        keys = ("FNOMIN", "UNLOADED_RADIUS", "VERTICAL_STIFFNESS")
        load, radius, stiffness = (float(read[key]) for key in keys)
        assert load == pytest.approx(values["nominal_load"])
        # MFeval solves a quadratic equation for the deflection, and so divides by Q_FZ2.
        square = float(read.get("Q_FZ2", 1e-4))
        linear = np.sqrt((stiffness * radius / load) ** 2 - 4 * square)
        deflection = radius * (np.sqrt(linear**2 + 4 * square) - linear) / (2 * square)
        assert deflection == pytest.approx(load / values["vertical_stiffness"], rel=1e-4)


def test_the_note_names_a_factor_that_mfeval_treats_differently(subject_of, tmp_path, monkeypatch):
    monkeypatch.setattr(tir, "MagicFormula52", tir.MagicFormula61)  # A refit takes seconds.
    subject = subject_of("full", choices={"tyre_model": "mf61"}, **{"tyre_rear.LFZO": 0.8})
    remarks = set(tir.write(subject, tmp_path).approximated)
    assert [remark.partition(". ")[0] for remark in remarks] == [
        "`sedan_rear_mf61.tir` has LFZO = 0.8"
    ]
