import numpy as np
import pytest

from identify.errors import InputError
from identify.model.full.suspension import elements as suspension
from identify.model.parameter import members
from identify.parts.curve_table import read_curve
from tests.rigs import stand_in

SPRING = "travel [mm],force [N]\n-60,1400\n-30,2200\n0,3000\n30,3900\n60,5000\n"


def read(tmp_path, text, part, **stated):
    path, known = tmp_path / "curve.csv", stand_in(**stated)
    path.write_text(text)
    return known.updated(read_curve(path, part, "front", known))


def elastic(known, left, right):
    axles = suspension.of_axles(known.values(), ("front",))
    return float(suspension.elastic_force(axles, np.array([left, right]))[0])


@pytest.mark.parametrize(
    "text",
    [
        SPRING,
        "Front spring\n\nTravel (cm);Force (kN)\n6;5\n3;3,9\n\n0;3\n-3;2,2\n-6;1,4\n",
        "travel,fz\n-0.06,1400\n-0.03,2100\n-0.03,2300\n0,3000\n0.03,3900\n0.06,5000\n",
    ],
)
def test_a_spring_passes_through_its_rows_less_the_preload(tmp_path, text):
    known = read(tmp_path, text, "spring")
    forces = [elastic(known, travel, travel) for travel in (-0.06, -0.03, 0, 0.03, 0.06)]
    assert forces == pytest.approx([-1600, -800, 0, 900, 2000])
    assert 800 / 0.03 < known["front.wheel_rate"].value < 900 / 0.03
    assert known["front.wheel_rate"].label == "curve.csv"


def test_a_stated_rate_stays_and_the_forces_are_still_the_tables(tmp_path):
    known = read(tmp_path, SPRING, "spring", **{"front.wheel_rate": 25000.0})
    assert known["front.wheel_rate"].value == 25000.0
    assert elastic(known, 0.06, 0.06) == pytest.approx(2000)


def test_a_long_damper_table_keeps_its_knee(tmp_path):
    velocity = np.linspace(-1, 1, 401)
    force = np.where(velocity > 0, 500, 1200) * (np.tanh(velocity / 0.08) + velocity)
    rows = "".join(f"{v},{f}\n" for v, f in zip(velocity, force, strict=True))
    known = read(tmp_path, f"velocity [m/s],force [N]\n{rows}", "damper")
    found = suspension.damper_force(members(known.values(), "front"), velocity).value
    assert np.abs(found - force).max() < 0.015 * np.abs(force).max()


def test_a_bar_given_on_one_side_is_mirrored(tmp_path):
    known = read(tmp_path, "travel [mm],force [N]\n0,0\n20,500\n50,1100\n", "anti_roll")
    spring = 0.05 * known["front.wheel_rate"].value
    assert elastic(known, -0.05, 0.05) == pytest.approx(-spring - 1100)


def test_a_bump_stop_gives_its_free_travel_and_leaves_the_rebound_stop(tmp_path):
    known = read(tmp_path, "travel [mm],force [N]\n0,0\n45,0\n60,900\n75,4000\n", "stop")
    spring = known["front.wheel_rate"].value
    assert known["front.bump_travel"].value == pytest.approx(0.045)
    stop = [elastic(known, travel, travel) - spring * travel for travel in (0.04, 0.06, 0.075)]
    assert stop == pytest.approx([0, 900, 4000], abs=1e-6)
    assert elastic(known, -0.14, -0.14) == pytest.approx(
        elastic(stand_in(), -0.14, -0.14), rel=0.01
    )


@pytest.mark.parametrize(
    ("text", "part", "message"),
    [
        ("travel,force\n-60,1400\n60,5000\n", "spring", r"travel \[mm\]"),
        ("velocity,force\n-1,1500\n0,0\n1,700\n", "damper", "force falls"),
        ("velocity,force\n0,0\n1,700\n", "damper", "only one of bump and rebound"),
        ("travel,force\n0.05,100\n0.07,700\n", "stop", "where the stop touches"),
        (SPRING, "damper", "needs the columns 'velocity'"),
        (
            "travel,force,rebound\n-0.05,-9,1\n0.05,9,3\n",
            "spring",
            "cannot use the column 'rebound'",
        ),
        ("travel,force,fz\n-0.05,-9,1\n0.05,9,3\n", "spring", "both 'force' and 'fz'"),
        (SPRING, "sprng", "Did you mean 'spring'"),
    ],
)
def test_a_table_that_is_not_this_curve_is_refused(tmp_path, text, part, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text, part)
