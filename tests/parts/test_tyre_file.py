import json
import re

import jax
import numpy as np
import pandas as pd
import pytest

from identify.errors import InputError
from identify.model.tyre.interface import OperatingPoint
from identify.parts.tydex import read_tydex
from identify.parts.tyre_file import read_tyre

TYDEX = """\
**CONSTANTS
INFLPRES  Inflation pressure            bar       2.50
INCLANGL  Inclination angle             deg       30
**MEASURCHANNELS
FZC       Vertical force                kN        2         1         0.5
SLIPANGL  Slip angle 2                  deg
FYC       Lateral force                 N         -1
TRDTEMP   Tread temperature             deg C     1         0         0
**MEASURDATA
! A comment
0.5  3  1000  40
0.5  6
**END
"""


def forces(file, kappa, alpha, gamma, load):
    point = OperatingPoint(*np.broadcast_arrays(kappa, alpha, gamma, load, 2e5, 15.0))
    return jax.jit(file.tyre.forces)(file.parameters.values(), point)


def test_tydex_applies_factor_offsets_units_and_axes(tmp_path):
    path = tmp_path / "test.tdx"
    path.write_text(TYDEX)
    measured = read_tydex(path)
    load, cos = 1000 * (2 * (0.5 + 1) + 0.5), np.sqrt(0.75)
    assert measured.columns["slip_angle"] == pytest.approx(np.radians([3, 6]))
    assert measured.columns["pressure"] == pytest.approx(2.5e5)
    assert measured.columns["fz"][0] == pytest.approx(cos * load - 500)
    assert measured.columns["fy"] == pytest.approx([-1000 * cos - load / 2, np.nan], nan_ok=True)
    assert "TRDTEMP" in measured.notes[0]


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("RT_195_65R15_p2.50.tdx", 36),
        ("FS_205_40R10_TYDEX.tdx", 111),
        ("Tydex_Example.tdx.txt", 1806),
    ],
)
def test_the_table_follows_every_tydex_sample(shared_data, name, rows):
    path = shared_data / "tydex" / name
    columns = read_tydex(path).columns
    slips = (columns.get(key, 0.0) for key in ("slip_ratio", "slip_angle", "inclination"))
    fitted = forces(read_tyre(path), *slips, columns["fz"])._asdict()
    assert len(columns["fz"]) == rows
    for channel in {"fx", "fy", "mz"} & columns.keys():
        error = np.sqrt(np.nanmean((fitted[channel] - columns[channel]) ** 2))
        assert error < 0.02 * np.nanstd(columns[channel])


def test_a_one_sided_csv_table_interpolates_and_mirrors(tmp_path):
    def truth(alpha, load):
        return -load * (1.1 - load / 4e4) * np.sin(1.4 * np.arctan(11 * alpha))

    load, alpha = (a.ravel() for a in np.meshgrid([2e3, 4e3, 6e3], np.radians(np.arange(0, 15))))
    table = pd.DataFrame({"fz": load, "slip_angle": alpha, "fy": truth(alpha, load)})
    table.to_csv(tmp_path / "tyre.csv", index=False)
    between = np.radians([-10.5, -2.5, 0.5, 5.5])
    fy = forces(read_tyre(tmp_path / "tyre.csv"), 0.0, between, 0.0, 3000.0).fy
    assert np.asarray(fy) == pytest.approx(truth(between, 3000.0), abs=15)


@pytest.mark.parametrize(
    ("name", "load", "slip", "peak"),
    [
        ("chrono/van_TMeasyTireFull.json", 3800.0, 0.18504, 3471.9636),
        ("uwsbel/Sedan_tmeasy.json", 8562.8266, 0.38786, 6615.0404),
    ],
)
def test_tmeasy_peaks_where_its_file_says(shared_data, name, load, slip, peak):
    file = read_tyre(shared_data / "tmeasy" / name)
    assert float(forces(file, 0.0, -np.arctan(slip), 0.0, load).fy) == pytest.approx(peak)


@pytest.mark.parametrize("name", ["chrono/Sedan_TMeasyTire.json", "uwsbel/Sedan_tmeasyNr.json"])
def test_tmeasy_from_a_load_index_says_that_its_curves_are_typical(shared_data, name):
    _, parameters, (note, *_) = read_tyre(shared_data / "tmeasy" / name)
    assert parameters["nominal_load"].value == pytest.approx(730 * 9.81 / 2, rel=0.01)
    assert parameters["unloaded_radius"].value == 0.3266
    assert "typical" in note


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.xyz", "", "not a known kind"),
        ("a.tir", "", "no FITTYP"),
        ("a.json", "{", "not JSON"),
        ("a.json", "[]", "not a TMeasy tyre"),
        ("a.json", json.dumps({"pn": 4000}), "dfx0Pn"),
        ("a.json", json.dumps({"pn": "heavy"}), "'pn': 'heavy' is not a number"),
        ("a.tdx", "**HEADER", "no measurement"),
        ("a.tdx", TYDEX.replace("0.5  6", "1 2 3 4 5"), "line 12: 5 values"),
        ("a.tdx", TYDEX.replace("kN ", "m  "), "line 5, FZC"),
        ("a.tdx", TYDEX, "no sweep"),
        ("a.csv", "slip_angle,fy\n0,0\n1,1\n", "fz is missing"),
    ],
)
def test_bad_files_name_the_file_and_the_cause(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message) as raised:
        read_tyre(tmp_path / name)
    assert name in str(raised.value)


def test_tydex_with_decimal_commas_or_cut_short(tmp_path):
    path = tmp_path / "test.tdx"
    path.write_text(TYDEX.replace("0.5  6", "0.5  6.125").replace(".", ","))
    assert read_tydex(path).columns["slip_angle"] == pytest.approx(np.radians([3, 6.125]))
    path.write_text(TYDEX.removesuffix("**END\n"))
    with pytest.raises(InputError, match="truncated"):
        read_tydex(path)


def test_a_tir_with_decimal_commas_a_lost_sign_or_cut_short(shared_data, tmp_path):
    clean, path = shared_data / "tyre-reference/MagicFormula52_Parameters.tir", tmp_path / "a.tir"
    text = clean.read_text(encoding="cp1252")
    path.write_text(text.replace(".", ","), encoding="utf-8")
    assert read_tyre(path).parameters.values() == read_tyre(clean).parameters.values()
    for spoilt, message in (
        (re.sub(r"PDY1\s*=", "PDY1 ", text), "line 123: PDY1 lacks its '='"),
        (text[: text.index("RVY1") + 2], "is truncated"),
    ):
        path.write_text(spoilt, encoding="utf-8")
        with pytest.raises(InputError, match=message):
            read_tyre(path)
    path.write_text(text[: text.index("[ALIGNING")], encoding="utf-8")
    assert any("no [ALIGNING_COEFFICIENTS]" in note for note in read_tyre(path).notes)


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("slip_angle,fz,fy,inclination", "holds degrees"),
        ("slip_angle [deg],fz,fy,inclinaton", "Rename it 'inclination'"),
        ("slip_angle [deg],fz,fy,camber", "Name the column 'inclination'"),
    ],
)
def test_a_tyre_table_loses_no_column_or_unit_in_silence(tmp_path, header, message):
    rows = (f"{a},4000,{-4000 * np.tanh(a / 4):.1f},0" for a in range(-12, 13))
    (tmp_path / "tyre.txt").write_text("\n".join([header, *rows, ""]))
    with pytest.raises(InputError, match=message):
        read_tyre(tmp_path / "tyre.txt")


def test_what_a_tyre_file_states_in_vain_is_named(tmp_path):
    slip = np.linspace(-0.2, 0.2, 41)
    rows = {"slip angle": slip, "Vertical force [N]": 4e3, "fy": -4e3 * np.tanh(15 * slip)}
    pd.DataFrame(rows | {"my": 20.0, "tread [K]": 330.0}).to_csv(tmp_path / "a.csv", index=False)
    assert "a.csv: unused channels: my, tread [K]." in read_tyre(tmp_path / "a.csv").notes
    (tmp_path / "a.tdx").write_text(TYDEX.replace("INCLANGL", "INCLANG"))
    assert "a.tdx: unused keys: INCLANG." in read_tydex(tmp_path / "a.tdx").notes
    (tmp_path / "a.json").write_text('{"r0": 0.3, "loadIndex": 90, "widht": 0.2}')
    assert "a.json: unused keys: widht." in read_tyre(tmp_path / "a.json").notes
    (tmp_path / "a.json").write_text('{"r0": 0.3, "loadIndex": 90, "r0": 0.4}')
    with pytest.raises(InputError, match="'r0' has two values"):
        read_tyre(tmp_path / "a.json")
