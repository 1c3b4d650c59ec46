"""The K&C stage on tables from another program: IPGKinematics, for CTU Prague's eForce car."""

import numpy as np
import pandas as pd
import pytest

from identify.campaign.load import load_campaign
from identify.campaign.run import CalibrationSet
from identify.engine.select import select_engine
from identify.estimate.stage import StageInput
from identify.estimate.stages.kc.stage import fit_kc
from identify.procedures.rigs import kc_rig
from tests.rigs import CAR, predicted, stand_in

MM, DEG = 1e-3, np.pi / 180


@pytest.fixture
def table(shared_data):
    def read(name):
        path = shared_data / "suspension-kc" / f"FSE04_susp_{name}.txt"
        rows = pd.read_csv(path, sep=r"\s+", skiprows=[*range(7), 8], encoding="latin-1")
        return rows.apply(pd.to_numeric, errors="coerce")

    return read


def calibrate(folder, calibration, validation, axle="front"):
    """The values, the stage's result, and the held-out errors, by way of plain logs."""
    lines = ["name: eforce", "runs:"]
    uses = [("calibration", log) for log in calibration] + [("validation", validation)]
    for i, (use, log) in enumerate(uses):
        log.to_csv(folder / f"{i}.csv", index=False)
        lines.append(f"  - {{name: r{i}, test: kc_rig, axle: {axle}, file: {i}.csv, use: {use}}}")
    (folder / "campaign.yaml").write_text("\n".join(lines))
    campaign, known = load_campaign(folder / "campaign.yaml"), stand_in()
    result = fit_kc(
        StageInput(
            select_engine("auto"),
            CAR,
            CalibrationSet(known, tuple(campaign.calibration_set().runs)),
        )
    )
    values = known.updated(result.parameters).values()
    read = predicted(kc_rig, values, campaign.runs[-1])
    errors = {
        n: np.abs(read[n] - validation[n].to_numpy()) for n in kc_rig.OUTPUTS if n in validation
    }
    return values, result, errors


def every_third(column, first=2):
    return column.isin(np.unique(column)[1:-1][first::3])


def steering(table):
    rows = table("front_steering").drop_duplicates(["WhlTra", "TraRack"])
    return pd.DataFrame(
        {
            "travel": rows.WhlTra * MM,
            "rack": rows.TraRack * MM,
            "toe": -rows.WhlAngL * DEG,
            "camber": rows.CamberL * DEG,
        }
    )


def reciprocal(table, axle):
    rows = table(f"{axle}_reciprocal").drop_duplicates(["WhlTraL", "WhlTraR"])
    return pd.DataFrame(
        {
            "travel": rows.WhlTraL * MM,
            "opposite_travel": rows.WhlTraR * MM,
            "toe": rows.ToeL / 60 * DEG,
            "camber": rows.CamberL * DEG,
            "fz": rows.WhlLoadL,
        }
    )


@pytest.mark.parametrize("first", [0, 1, 2])
def test_held_out_travels_and_racks_are_within_two_hundredths_of_a_degree(table, tmp_path, first):
    log = steering(table)
    held_out = every_third(log.travel, first) | every_third(log.rack, first)
    values, _, errors = calibrate(tmp_path, [log[~held_out]], log[held_out])
    assert held_out.sum() > 450
    assert errors["toe"].max() < 0.02 * DEG
    assert errors["camber"].max() < 0.02 * DEG
    # The program's own figures, from columns that the fit never saw.
    assert values["front.caster"] == pytest.approx(4.52 * DEG, abs=0.15 * DEG)
    assert values["front.kingpin_inclination"] == pytest.approx(5.05 * DEG, abs=0.7 * DEG)


@pytest.mark.parametrize("axle", ["front", "rear"])
def test_bounce_and_roll_give_the_wheel_rate_of_an_axle_without_a_bar(table, tmp_path, axle):
    log = reciprocal(table, axle)
    held_out = every_third(log.travel)
    values, _, errors = calibrate(tmp_path, [log[~held_out]], log[held_out], axle)
    by_travel = log.groupby("travel").fz.mean()
    rate = (by_travel[2 * MM] - by_travel[0]) / (2 * MM)
    assert values[f"{axle}.wheel_rate"] == pytest.approx(rate, rel=0.01)
    assert values[f"{axle}.anti_roll_rate"] < 0.01 * rate
    assert errors["fz"].max() < 0.005 * np.ptp(log.fz)
    assert max(errors["toe"].max(), errors["camber"].max()) < 0.02 * DEG


def test_aligning_torque_steer_is_found_far_beyond_the_stand_ins_prior(table, tmp_path):
    rows = table("front_torque_z").query("TorquZ_L != 0")
    log = pd.DataFrame({"travel": rows.WhTra * MM, "mz": rows.TorquZ_L, "toe": -rows.RotZ_L * DEG})
    held_out = every_third(log.travel)
    values, _, errors = calibrate(tmp_path, [log[~held_out]], log[held_out])
    at_rest = (2.14 + 1.85) * DEG / 200
    assert values["front.aligning_torque_steer"] == pytest.approx(at_rest, rel=0.01)
    assert errors["toe"].max() < 0.03 * DEG
