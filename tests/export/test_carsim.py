import math
import re

import numpy as np
import pytest

from identify.export.carsim import writer as carsim
from identify.export.common.corner import Corner
from identify.model.full import aerodynamics

# CarSim 2022.0, by the number of indices that each keyword takes.
PARAMETERS = {
    0: "M_SU H_CG_SU LX_CG_SU Y_CG_SU IXX_SU IYY_SU IZZ_SU IXY_SU IXZ_SU IYZ_SU D_AIR AREA_AERO "
    "H_REF_AERO L_REF_AERO X_REF_AERO Y_REF_AERO OPT_M_SW_CALC OPT_POWER OPT_STEER_DEF D_COL "
    "HYS_COL I_COL F_BOOST_MAX",
    1: "OPT_IND_KIN OPT_JNC_DESIGN L_TRACK LX_AXLE Y_CL_SUSP DAUX OPT_STEER_EXT OPT_RACK D_RACK "
    "HYS_RACK",
    2: "A_CAMBER A_TOE H_WC IW IW_XXZZ JNC_DESIGN M_US_IND M_US_STR A_CASTER A_KPI L_KPO X_KPO "
    "OPT_TIRE_MODEL FZ_MAX FZ_REF IT IT_XXZZ M_TIRE MU_REF_X MU_REF_Y R0 RRE RR_C RR_V",
}
AIR = [
    f"{load}_AERO_SHAPING{n}" for load in ("FX", "FY", "FZ", "MX", "MY", "MZ") for n in ("", "_2")
]
FUNCTIONS = {
    0: " ".join(["M_TBAR F_BOOST_R", *AIR]),
    1: "MX_AUX STEER_COMP RACK_TRAVEL",
    2: "CAMBER TOE SUSP_DIVE SUSP_LAT SUSP_X CC_FX CD_MY CI_FY CI_MZ CS_FY CS_MZ CT_FX C_LAT "
    "C_LONG CMP_DAMP CMP_JSTOP CMP_RSTOP CMP_SPR_SEAT FD FS_COMP FS_EXT F_JNC_STOP F_REB_STOP "
    "RACK_KIN FX_TIRE FY_TIRE FZ_TIRE MZ_TIRE KGAMMA L_RELAX_X L_RELAX_Y",
}
DEG = math.degrees(1)


@pytest.fixture(scope="module")
def par(sedan, tmp_path_factory):
    folder = tmp_path_factory.mktemp("carsim")
    carsim.write(sedan, folder)
    first, *lines, last = next(folder.glob("*.par")).read_text("ascii").splitlines()
    assert (first, last) == ("PARSFILE", "END")
    found, rest = {}, (x for x in lines if x and not x.startswith(("!", "SET_UNITS ")))
    for line in rest:
        key, value = line.split()
        is_table = re.search("_(TABLE|CARPET)", key)
        rows = iter(rest.__next__, "ENDTABLE") if is_table else None
        found[key] = np.loadtxt(rows, delimiter=",") if is_table else float(value)
    return found


def slope(rows):
    middle = np.argmin(np.abs(rows[:, 0]))
    run, rise = rows[middle + 1] - rows[middle - 1]
    return rise / run


def alone(carpet):
    """Against this wheel's jounce, with the other at rest."""
    return carpet[1:, [0, 1 + np.argmin(np.abs(carpet[0, 1:]))]]


def test_every_keyword_is_carsims_and_every_table_rises(par):
    for key, value in par.items():
        name, _, index = key.partition("(")
        function, count = re.subn("_(COEFFICIENT|CONSTANT|TABLE|CARPET)$", "", name)
        known = (FUNCTIONS if count else PARAMETERS)[len(re.findall(r"\d", index))]
        assert function in known.split(), key
        if np.ndim(value):
            assert (np.diff(value[int("CARPET" in key) :, 0]) > 0).all(), key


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
