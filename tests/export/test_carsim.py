import math
import re

import numpy as np
import pytest

from identify.export.carsim import writer as carsim
from identify.export.common.corner import Corner
from identify.model.full import aerodynamics
from tests.export.random_cars import random_cars

# CarSim 2022.0, by the number of indices that each keyword takes.
PARAMETERS = {
    0: "M_SU H_CG_SU LX_CG_SU Y_CG_SU IXX_SU IYY_SU IZZ_SU IXY_SU IXZ_SU IYZ_SU D_AIR AREA_AERO "
    "H_REF_AERO L_REF_AERO X_REF_AERO Y_REF_AERO OPT_M_SW_CALC OPT_POWER OPT_STEER_DEF D_COL "
    "HYS_COL I_COL F_BOOST_MAX TC_BOOST D_TBAR I_GEAR_IN OPT_I_GEAR_IN",
    1: "OPT_IND_KIN OPT_JNC_DESIGN L_TRACK LX_AXLE Y_CL_SUSP DAUX OPT_STEER_EXT OPT_RACK D_RACK "
    "HYS_RACK OPT_CS",
    2: "A_CAMBER A_TOE H_WC IW IW_XXZZ JNC_DESIGN M_US_IND M_US_STR A_CASTER A_KPI L_KPO X_KPO "
    "OPT_TIRE_MODEL FZ_MAX FZ_REF IT IT_XXZZ M_TIRE MU_REF_X MU_REF_Y R0 RRE RR_C RR_V "
    "OPT_EXT_SP CMP_OFFSET FS_OFFSET L_SPG_ADJ",
}
AIR = [
    f"{load}_AERO_SHAPING{n}" for load in ("FX", "FY", "FZ", "MX", "MY", "MZ") for n in ("", "_2")
]
FUNCTIONS = {
    0: " ".join(["M_TBAR F_BOOST_R ISHAFT_KIN", *AIR]),
    1: "MX_AUX STEER_COMP RACK_TRAVEL",
    2: "CAMBER TOE SUSP_DIVE SUSP_LAT SUSP_X CC_FX CD_MY CI_FY CI_MZ CS_FY CS_MZ CT_FX C_LAT "
    "C_LONG CMP_DAMP CMP_JSTOP CMP_RSTOP CMP_SPR_SEAT FD FS_COMP FS_EXT F_JNC_STOP F_REB_STOP "
    "RACK_KIN FX_TIRE FY_TIRE FZ_TIRE MZ_TIRE KGAMMA L_RELAX_X L_RELAX_Y",
}
DEG = math.degrees(1)
FORM = "_(COEFFICIENT|CONSTANT|TABLE|CARPET)"
ADJUSTMENT = r"_(GAIN|OFFSET|COMBINE)$|_(SCALE|START)_|_(FSTATIC|Z)_CONSTANT$"
# What CarSim's sample cars leave behind, and the value that has no effect.
LEFT_BY_A_BASE_VEHICLE = {
    "L_RELAX_X_GAIN(2,2)": 1,
    "L_RELAX_Y_GAIN(1,1)": 1,
    "FZ_SCALE_L_RELAX_X(1,2)": 1,
    "FZ_SCALE_L_RELAX_Y(2,1)": 1,
    "FS_COMP_OFFSET(1,1)": 0,
    "FS_EXT_OFFSET(2,2)": 0,
    "FS_COMP_COMBINE(1,2)": "MULTIPLY",
    "FS_COMP_FSTATIC_CONSTANT(1,2)": 1,
    "MX_AUX_COMBINE(2)": "ADD",
    "MX_AUX_FSTATIC_CONSTANT(2)": 0,
    "FZ_AERO_SHAPING_Z_CONSTANT": 1,
    "SLIP_SCALE_FY_AERO": 1,
    "VX_TB_START_F_BOOST": 0,
    "JNC2_SCALE_TOE(2,1)": 1,
}


def parsed(lines):
    found, rest = {}, (x for x in lines if x and not x.startswith(("!", "SET_UNITS ")))
    for line in rest:
        key, value = line.split()
        assert key not in found
        if re.search("_(TABLE|CARPET)", key):
            found[key] = np.loadtxt(iter(rest.__next__, "ENDTABLE"), delimiter=",")
        else:
            found[key] = value if "_COMBINE" in key else float(value)
    return found


@pytest.fixture(scope="module")
def par(sedan, tmp_path_factory):
    folder = tmp_path_factory.mktemp("carsim")
    carsim.write(sedan, folder)
    first, *lines, last = next(folder.glob("*.par")).read_text("ascii").splitlines()
    assert (first, last) == ("PARSFILE", "END")
    return parsed(lines)


def slope(rows):
    middle = np.argmin(np.abs(rows[:, 0]))
    run, rise = rows[middle + 1] - rows[middle - 1]
    return rise / run


def alone(carpet):
    """Against this wheel's jounce, with the other at rest."""
    return carpet[1:, [0, 1 + np.argmin(np.abs(carpet[0, 1:]))]]


def test_every_keyword_is_carsims(par):
    for key in par:
        name, _, index = key.partition("(")
        function, count = re.subn(f"{FORM}$", "", name)
        known = (FUNCTIONS if count else PARAMETERS)[len(re.findall(r"\d", index))]
        assert function in known.split() or re.search(ADJUSTMENT, name), key


def test_no_adjustment_of_the_base_vehicle_survives(par):
    assert {key: par.get(key) for key in LEFT_BY_A_BASE_VEHICLE} == LEFT_BY_A_BASE_VEHICLE
    assert par["TC_BOOST"] < 0.005
    for key, value in par.items():
        name = key.partition("(")[0]
        if re.search("_SCALE_|_START_", name):
            assert value == (1 if "_SCALE_" in name else 0), key
        elif re.search(FORM, name) and not re.search(ADJUSTMENT, name):
            assert [par[re.sub(FORM, end, key)] for end in ("_GAIN", "_OFFSET")] == [1, 0], key


def test_any_cars_tables_are_finite_and_rise():
    for car in random_cars()[:12]:
        par = parsed(carsim.statements(car))
        for key, value in par.items():
            assert isinstance(value, str) or np.isfinite(value).all(), key
            if "_CARPET" in key:
                assert min(np.diff(value[1:, 0]).min(), np.diff(value[0, 1:]).min()) > 0, key
            elif "_TABLE" in key:
                # CarSim inverts a spring's table, so its force must rise too.
                assert (np.diff(value[:, : 2 if "FS_" in key else 1], axis=0) > 0).all(), key
        roll_rate = car.values["rear.anti_roll_rate"] * car.values["track_rear"] ** 2 / 2
        assert par["MX_AUX_COEFFICIENT(2)"] * DEG == pytest.approx(roll_rate)


def test_sprung_and_unsprung_masses_add_up_to_the_car(par):
    points = [(par["M_SU"], par["LX_CG_SU"], 0, par["H_CG_SU"])]
    for axle in (1, 2):
        mass = 2 * (par[f"M_US_IND({axle},1)"] + par[f"M_US_STR({axle},1)"])
        place = par[f"LX_AXLE({axle})"], par[f"L_TRACK({axle})"] / 2, par[f"H_WC({axle},1)"]
        points.append((mass, *place))
    mass, x, y, z = np.array(points).T
    assert [mass.sum(), mass @ x / 1500, mass @ z / 1500] == pytest.approx([1500, 1200, 550])
    assert par["IZZ_SU"] + mass @ ((x - 1200) ** 2 + y**2) / 1e6 == pytest.approx(2600)


def test_the_suspension_has_carsims_units_and_signs(par, sedan):
    for at in ("(1,1)", "(1,2)"):
        assert [par[f"A_TOE{at}"], par[f"A_CAMBER{at}"]] == pytest.approx(
            [0.002 * DEG, -0.02 * DEG]
        )
        assert slope(alone(par[f"TOE_CARPET{at}"])) == pytest.approx(-0.08 * DEG / 1000)
        assert slope(alone(par[f"CAMBER_CARPET{at}"])) == pytest.approx(-0.4 * DEG / 1000)
        gives = [
            par[f"{name}_COEFFICIENT{at}"] / DEG for name in ("CS_FY", "CS_MZ", "CT_FX", "CI_FY")
        ]
        assert gives == pytest.approx([-1e-6, 2e-5, 3e-7, 2e-6])
    scrub = 2 * sedan.values["front.roll_centre_height"] / 1.6
    centre_inwards = -scrub + 0.4 * par["H_WC(1,1)"] / 1000
    assert slope(alone(par["SUSP_LAT_CARPET(1,1)"])) == pytest.approx(centre_inwards, rel=0.02)
    spring = par["FS_COMP_TABLE(1,1)"]
    assert spring[:, 1] == pytest.approx(25 * spring[:, 0])
    assert slope(par["FD_TABLE(1,1)"]) == pytest.approx(2.5)
    assert par["MX_AUX_COEFFICIENT(1)"] == pytest.approx(20e3 * 1.6**2 / 2 / DEG)
    assert par["F_REB_STOP_TABLE(1,1)"].max() == 0 == par["F_JNC_STOP_TABLE(1,1)"].min()


def test_the_steering_ratio_holds_and_the_inner_wheel_turns_more(par):
    left, right = par["RACK_KIN_TABLE(1,1)"], par["RACK_KIN_TABLE(1,2)"]
    assert par["RACK_TRAVEL_COEFFICIENT(1)"] * slope(left) == pytest.approx(1 / 16)
    assert left[-1, 1] > right[-1, 1] > 0
    assert par["F_BOOST_R_CARPET"][-1, 1] > par["F_BOOST_R_CARPET"][-1, -1] > 0


def test_tyre_tables_are_magnitudes_with_the_tyres_stiffness(par, sedan):
    load, lateral = Corner(sedan.values, "front").wheel.load, par["FY_TIRE_CARPET(1,1)"]
    column = np.argmin(np.abs(lateral[0] - load))
    assert lateral[1, column] / lateral[1, 0] * DEG == pytest.approx(17 * load, rel=0.01)
    for name in ("FX", "FY"):
        assert (par[f"{name}_TIRE_CARPET(1,1)"][1:] > 0).all()
    assert (par["MZ_TIRE_CARPET(1,1)"][1:8] > 0).all()
    assert np.interp(load, *par["KGAMMA_TABLE(1,1)"].T) * DEG == pytest.approx(-0.8 * load, 0.01)


def test_the_air_pushes_the_car_as_carsim_would_with_these_coefficients(sedan):
    """In CarSim's own results, a car that slides to its left has a positive aerodynamic slip, and
    positive coefficients then give these signs of force and moment in ISO axes."""
    signs = {"FX": -1, "FY": -1, "FZ": 1, "MX": 1, "MY": -1, "MZ": -1}
    at_the_centre = np.array([2.7 / 2 - 1.2, 0, 0.55])
    values = sedan.values | {"aero.reference_point": at_the_centre, "aero.pitch_moment": 0.1}
    loads = np.concatenate(aerodynamics.loads(values, np.cos(10 / DEG), np.sin(10 / DEG)))
    text = "\n".join(carsim._air(values))
    for (name, sign), load in zip(signs.items(), loads, strict=True):
        coefficient = re.search(rf"{name}_AERO_SHAPING_TABLE.*?\n 10, (\S+)", text, re.S)[1]
        assert np.sign(float(coefficient)) * sign == np.sign(load) != 0, name


def test_a_rigid_axles_inboard_springs_become_a_negative_bar(subject_of):
    rates = {"rear.wheel_rate": 5e4, "rear.anti_roll_rate": 2e3, "rear.spring_track_ratio": 0.6}
    van = subject_of("full", choices={"suspension_rear": "rigid_axle"}, **rates)
    assert Corner(van.values, "rear").anti_roll_rate == pytest.approx(2e3 - 0.64 * 5e4)
