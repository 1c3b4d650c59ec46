import jax.numpy as jnp
import numpy as np
import pytest

from identify.errors import InputError
from identify.model.parameter_set import ParameterSet
from identify.model.tyre import structure
from identify.model.tyre.carcass import WheelMotion, contact
from identify.model.tyre.declaration import tyre_parameters
from identify.model.tyre.interface import OperatingPoint
from identify.model.tyre.models import TYRES
from identify.parts.tir import read_tir, write_tir
from identify.parts.tir_document import TirDocument
from identify.words.phrase import translated

SMALL = """\
! A made-up tyre
[UNITS]
LENGTH = 'meter'
FORCE = 'newton'
ANGLE = 'radians'
[MODEL]
FITTYP = 61   $version
TYRESIDE = 'RIGHT'
[VENDOR]
NOTE = 'costs $5!'
WIDTH = 205
[DIMENSION]
UNLOADED_RADIUS = 0.3
WIDTH = 0.2
[VERTICAL]
FNOMIN = 4000
VERTICAL_STIFFNESS = 2.0e5
[INCLINATION_ANGLE_RANGE]
CAMMAX = 0.17453292519943295
[LATERAL_COEFFICIENTS]
PCY1 = 1.3
PDY1 = 0.95  ! friction
PKY1 = -18
PKY2 = 1.7
"""


@pytest.fixture
def tir(tmp_path):
    def save(*changes, encoding="utf-8"):
        text = SMALL
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        path = tmp_path / "tyre.tir"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def values_of(path):
    return read_tir(path).parameters.values()


@pytest.fixture
def samples(shared_data):
    paths = [*shared_data.glob("tir-files/*/*.tir"), *shared_data.glob("tyre-reference/*.tir")]
    assert len(paths) == 14
    return paths


def test_every_sample_is_written_back_byte_for_byte(samples, tmp_path):
    for path in samples:
        tyre, parameters, _ = read_tir(path)
        write_tir(tyre, parameters.values(), tmp_path / "out.tir", template=path)
        assert (tmp_path / "out.tir").read_bytes() == path.read_bytes(), path.name


def test_every_sample_survives_being_written_from_its_values_alone(samples, tmp_path):
    for path in samples:
        tyre, parameters, _ = read_tir(path)
        write_tir(tyre, parameters.values(), tmp_path / "out.tir")
        assert read_tir(tmp_path / "out.tir").tyre == tyre
        read, own = values_of(tmp_path / "out.tir"), parameters.values()
        # A linear vertical spring is written with a trace of progression.
        progression = own.pop("vertical_progression")
        assert read.pop("vertical_progression") == pytest.approx(progression, abs=1e-5)
        assert read == pytest.approx(own, rel=1e-12)


def test_unused_terms_are_named(shared_data):
    (note,) = read_tir(shared_data / "tir-files/mfeval/MagicFormula62_Parameters.tir").notes
    assert "Q_CAM1" in note
    assert "PKY1" not in note


def test_a_change_touches_one_line_and_a_new_term_joins_its_section(tir, tmp_path):
    tyre, parameters, _ = read_tir(tir())
    out = tmp_path / "out.tir"
    write_tir(tyre, parameters.values() | {"PDY1": 1.25, "PDY2": -0.1}, out, template=tir())
    *kept, added = out.read_text().splitlines()
    assert kept == SMALL.replace("0.95", "1.25").splitlines()
    assert TirDocument(out.read_text()).entries()[-1][:3] == (
        "LATERAL_COEFFICIENTS",
        "PDY2",
        "-0.1",
    )
    assert added.startswith("PDY2")


def test_what_the_file_leaves_out_is_typical_and_said(tir):
    _, parameters, notes = read_tir(tir())
    assert (parameters["width"].value, parameters["side"].value) == (0.2, -1)
    assert (parameters["PDY2"].value, parameters["PDY2"].is_free) == (0, False)
    assert parameters["RBY1"].source == "prior"
    assert any("no loss of fy in combined slip" in note for note in notes)
    assert any("文件未给出联合滑移下 fy 的损失" in translated(note, "zh") for note in notes)


@pytest.mark.parametrize(
    "changes",
    [
        [("\n", "\r\n")],
        [("\n", "\r")],
        [("PDY1 = 0.95", "  pdy1\t=0,95"), ("[MODEL]", "[ model ]")],
        [("2.0e5", "2.0D+005")],
        [("FITTYP = 61", "PKY6 = 0")],
        [
            ("'meter'", "'MM'"),
            ("'newton'", "'kN'"),
            ("'radians'", "'degrees'"),
            ("= 0.3", "= 300"),
            ("= 0.2\n", "= 200\n"),
            ("4000", "4"),
            ("2.0e5", "0.2"),
            ("0.17453292519943295", "10"),
        ],
    ],
)
def test_other_spellings_and_units_give_the_same_tyre(tir, changes):
    expected = values_of(tir())
    assert values_of(tir(*changes)) == pytest.approx(expected)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_other_encodings(tir, encoding):
    assert values_of(tir(("made-up", "20 °C"), encoding=encoding))["PDY1"] == 0.95


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("0.95", "high"), "line 22, PDY1: 'high' is not a number"),
        (("4000", "4,000"), "ambiguous"),
        (("FNOMIN = 4000", ""), "FNOMIN is missing"),
        (("= 0.3", "= 300"), "unloaded radius comes to 300"),
        (("FITTYP = 61", "FITTYP = 70"), "FITTYP is 70"),
        (("-18", "18"), "not in ISO"),
        (("'meter'", "'cubit'"), "line 3: the unit 'cubit'"),
        (("PKY2", "PKY1"), "lines 23 and 24"),
    ],
)
def test_bad_files_name_the_cause(tir, change, message):
    with pytest.raises(InputError, match=message):
        read_tir(tir(change))


@pytest.mark.parametrize("name", ["mf52", "mf61"])
def test_the_written_file_is_the_tyre_on_the_road(name, tmp_path):
    tyre = TYRES[name]()
    scaled = ParameterSet.declared(tyre_parameters(tyre)).values() | {
        "scale_friction_x": 0.8,
        "scale_friction_y": 0.75,
        "scale_slip_stiffness": 0.9,
        "scale_cornering_stiffness": 0.85,
        "scale_aligning_moment": 1.2,
        "scale_camber_stiffness": 1.1,
        "scale_relaxation": 0.6,
    }
    write_tir(tyre, scaled, tmp_path / "road.tir")
    vy, slip, lean = np.array([[0.4, 0, 0], [2, 0, 0], [0, 0.03, 0], [1, -0.05, 0], [0, 0, 0.05]]).T

    def on_the_car(values):
        deflection = structure.static_deflection(values, 4500.0) + 0 * vy
        spin = 20 * (1 + slip) / structure.rolling_radius(values, deflection)
        wheel = WheelMotion(20 + 0 * vy, vy, spin, 0 * vy, lean, deflection, 0 * vy, 1.0)
        return contact(tyre, values, wheel, jnp.zeros((3, 1)))

    ours, theirs = on_the_car(scaled), on_the_car(values_of(tmp_path / "road.tir"))
    assert np.asarray(theirs.settled[:2]) == pytest.approx(np.asarray(ours.settled[:2]), abs=1e-9)
    assert np.asarray(theirs.settled[2]) == pytest.approx(np.asarray(ours.settled[2]), abs=1e-9)
    assert float(theirs.decay[1, -1]) == pytest.approx(float(ours.decay[1, -1]))

    on_the_belt = on_the_car(scaled | {name: 1.0 for name in scaled if name.startswith("scale_")})
    assert float(ours.settled[1, 1] / on_the_belt.settled[1, 1]) == pytest.approx(0.78, abs=0.03)


@pytest.mark.parametrize(
    "change",
    [
        ("PDY1 = 0.95", "PDY1 \uff1d 0.95"),
        ("PDY1 = 0.95  !", "\u3000PDY1\u3000=\u3000\uff10\u300295\uff01"),
        ("PKY1 = -18", "PKY1 = \u221218"),
        ("'RIGHT'", "\u2018RIGHT\u2019"),
        ("[DIMENSION]", "\u3010DIMENSION\u3011"),
    ],
)
def test_signs_from_another_keyboard_mean_the_same(tir, change):
    clean = read_tir(tir())
    typed = read_tir(tir(change))
    assert (typed.parameters.values(), typed.notes) == (clean.parameters.values(), clean.notes)


def test_units_outlast_a_damaged_heading(tir):
    in_mm = [("'meter'", "'mm'"), ("= 0.3", "= 300"), ("= 0.2\n", "= 200\n"), ("2.0e5", "200")]
    assert values_of(tir(*in_mm, ("[UNITS]", "[UNITS")))["unloaded_radius"] == pytest.approx(0.3)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("PDY1 = 0.95", "PDY1 -> 0.95"), "line 22: PDY1 lacks"),
        (("PDY1 = 0.95", "*PDY1 = 0.95"), "line 22: PDY1 lacks"),
        (("LENGTH", "LENGHT"), "Write LENGTH"),
        (("'RIGHT'", "'RIHGT'"), "TYRESIDE"),
    ],
)
def test_a_line_that_would_be_lost_is_refused(tir, change, message):
    with pytest.raises(InputError, match=message):
        read_tir(tir(change))


@pytest.mark.parametrize(
    ("added", "named"),
    [("RIM_RADIUS = 0.2", "RIM_RADIUS"), ("PEY1 =", "PEY1 (no value)"), ("P EY1 = 1", "read: 14")],
)
def test_a_line_that_is_not_used_is_named(tir, added, named):
    assert named not in " ".join(read_tir(tir()).notes)
    assert named in " ".join(read_tir(tir(("[DIMENSION]", f"[DIMENSION]\n\n{added}"))).notes)


def test_a_file_without_aligning_terms_gets_a_typical_trail_and_not_none(tir):
    assert values_of(tir())["QDZ1"] > 0.05
    assert values_of(tir(("PKY2 = 1.7", "PKY2 = 1.7\nQDZ1 = 0")))["QDZ1"] == 0


@pytest.mark.parametrize(
    "limits", ["FZMIN = 10\nFZMAX = 2000", "FZMIN = 5000", "CAMMIN = 0.1", "PRESMAX = 2.6"]
)
def test_a_range_without_the_nominal_state_does_not_change_the_forces(tir, limits):
    whole = ("CAMMAX = 0.17453292519943295", "NOMPRES = 2e5")
    expected = values_of(tir(whole))
    _, parameters, notes = read_tir(tir((whole[0], f"{whole[1]}\n{limits}")))
    assert parameters.values() == pytest.approx(expected)
    assert any("leaves out the tyre's own nominal state" in note for note in notes)


def test_the_side_force_at_a_nominal_load_above_the_range(tir):
    changes = [("4000", "3000\nFZMAX = 2000"), ("= 1.3", "= 1.4"), ("0.95", "1.15\nPDY2 = -0.15")]
    tyre, parameters, _ = read_tir(tir(*changes, ("-18", "-19"), ("= 1.7", "= 1.5\nPKY4 = 2")))
    values = parameters.values()
    point = OperatingPoint(
        load=3000.0,
        slip_ratio=0.0,
        slip_angle=0.05,
        inclination=0.0,
        pressure=values["pressure"],
        speed=11.0,
    )
    assert tyre.forces(values, point).fy == pytest.approx(-2217.9, abs=0.1)


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("NOMPRES = 2e5\nINFLPRES = 3e5\nPRESMAX = 2.5e5", "INFLPRES lies outside"),
        ("Q_FZ2 = -5", "Q_FZ2 is outside"),
    ],
)
def test_a_value_that_is_limited_is_named(tir, line, note):
    assert any(note in text for text in read_tir(tir(("= 4000", f"= 4000\n{line}"))).notes)


@pytest.mark.parametrize("aspect", [0.55, 55])
def test_a_missing_radius_comes_from_the_campaign_or_else_the_size(tir, aspect):
    path = tir(("RADIUS = 0.3", f"RADIUS = 0\nRIM_RADIUS = 0.2\nASPECT_RATIO = {aspect}"))
    assert values_of(path)["unloaded_radius"] == pytest.approx(0.31)
    assert read_tir(path, {"unloaded_radius": 0.26}).parameters["unloaded_radius"].value == 0.26
