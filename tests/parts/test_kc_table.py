import numpy as np
import pytest

from identify.errors import InputError
from identify.estimate.stages.kc.stage import read_kc_table
from identify.model.full.suspension import elements as suspension
from identify.model.full.suspension.kinematics import SHAPE_TERMS
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import members
from identify.parts.curve_table import PARTS, read_curve
from identify.parts.kc_table import write_tables
from identify.procedures.rigs import kc_rig
from tests.rigs import CAR, SIZES, stand_in

TABLE = "travel [mm],toe [deg],camber [deg]\n-40,0.3,-0.2\n0,0.1,-1\n40,-0.1,-1.8\n"


def shaped_car(vehicle, random):
    values = stand_in(vehicle, **SIZES["saloon"]).values()
    for axle in ("front", "rear"):
        moves = np.array([axle == "front" or not term[2] for term in SHAPE_TERMS])
        for name in ("toe", "camber", "x", "y"):
            values[f"{axle}.{name}_shape"] = random.normal(0, 0.003, len(moves)) * moves
        for part, kind in PARTS.items():
            knots = values[f"{axle}.{part}_knots"]
            values[f"{axle}.{part}_curve"] = knots * (1 + 0.3 * knots / knots[-1])
            values[f"{axle}.{kind.rate}"] *= 1.4
        for name in ("bump_steer", "opposite_camber_gain", "anti_dive", "opposite_track_change"):
            values[f"{axle}.{name}"] += 0.07
        values[f"{axle}.opposite_force_steer"] = 4e-7
        values[f"{axle}.lateral_compliance"] *= 0.4
        values[f"{axle}.bump_travel"] = 0.05
    return values


def test_exported_tables_read_back_to_the_same_car(tmp_path):
    vehicle, random = FullVehicle(suspension_rear="twist_beam"), np.random.default_rng(0)
    truth, known = shaped_car(vehicle, random), stand_in(vehicle, **SIZES["saloon"])
    assert len(write_tables(truth, tmp_path)) == 10
    for axle in ("front", "rear"):
        known = known.updated(read_kc_table(tmp_path / f"kc_{axle}.csv", vehicle, axle, known))
        for part in PARTS:
            known = known.updated(read_curve(tmp_path / f"{part}_{axle}.csv", part, axle, known))
        reach = [0.15, 0.15, 0.07 * (axle == "front"), 3000, 3000, 3000, 100]
        rows = {n: random.uniform(-r, r, 200) for n, r in zip(kc_rig.INPUTS, reach, strict=True)}
        found, true = (kc_rig.measure(values, axle, rows) for values in (known.values(), truth))
        for name in kc_rig.MAPS:
            assert found[name] == pytest.approx(true[name], abs=1e-6), name
        assert found["fz"] == pytest.approx(true["fz"], abs=0.1)
        speeds = np.linspace(-2, 2, 41)
        dampers = [
            suspension.damper_force(members(v, axle), speeds) for v in (known.values(), truth)
        ]
        assert np.asarray(dampers[0].value) == pytest.approx(np.asarray(dampers[1].value))


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace("travel", "Wheel travel").replace("toe", "toe angle"),
        "No.,travel [mm],toe [deg],Camber_Angle [deg],\n"
        "1,-40,0.3,-0.2,\n2,0,0.1,-1,\n3,40,-0.1,-1.8,\n",
        "Rear axle, laden\n\nTravel (mm);Toe (°);Camber (°);Remark\n"
        "40;-0,1;-1,8;bump\n\n0;0,1;-1;rest\n-40;0,3;-0,2;droop\n",
    ],
)
def test_three_typed_rows_give_the_slopes(tmp_path, text):
    path = tmp_path / "rear.csv"
    path.write_text(text, encoding="utf-8")
    found = read_kc_table(path, CAR, "rear", stand_in())
    assert np.degrees(found["rear.static_toe"].value) == pytest.approx(0.1, rel=1e-3)
    assert np.degrees(found["rear.bump_steer"].value) == pytest.approx(-5, rel=1e-3)
    assert np.degrees(found["rear.camber_gain"].value) == pytest.approx(-20, rel=1e-3)
    assert found["rear.camber_gain"].label == "rear.csv"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TABLE.replace("camber", "chamber"), "Rename it 'camber'"),
        (TABLE.replace(" [mm]", ""), r"travel \[mm\]"),
        (TABLE.replace("travel", "height"), r"cannot use the column 'height \[mm\]'"),
        (TABLE.replace(" [deg]", ""), r"\[deg\]"),
        (TABLE.replace("toe", "toe in"), "Rename it 'toe'"),
        (TABLE.replace("camber", "Sturz"), "cannot use the column 'Sturz"),
        (TABLE.replace("camber", "Toe angle"), "several columns for toe"),
        ("toe [deg],camber [deg]\n0.3,-0.2\n0.1,-1\n", "needs one of the columns travel"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(tmp_path, text, message):
    path = tmp_path / "rear.csv"
    path.write_text(text)
    with pytest.raises(InputError, match=message):
        read_kc_table(path, CAR, "rear", stand_in())
