"""One sweep to a curve, on synthetic rigs and on other people's files."""

import numpy as np
import pandas as pd
import pytest

from identify.campaign.load import load_campaign
from identify.procedures.rigs import kc_rig
from identify.report.catalogue import ENGLISH, Words
from identify.report.rig_plots import rig_figures
from identify.report.rig_sweeps import levels, sweeps_of
from tests.rigs import assessed_on_rig, rig_run, tyre_sweeps


def measured(figure):
    return {trace.label: trace for trace in figure.panels[0].traces if trace.role == "measured"}


def with_toe(inputs):
    """K&C inputs as a noisy rig logs them, with a toe angle that each of them changes."""
    random = np.random.default_rng(0)
    noise = dict.fromkeys(("travel", "opposite_travel", "rack"), 3e-5) | {
        "fx": 3,
        "fy": 3,
        "mz": 0.2,
    }
    toe = 0.1 * inputs["travel"] + 5 * inputs["rack"] + 1e-6 * (inputs["fx"] - inputs["fy"])
    logged = {name: inputs[name] + random.normal(0, std, len(toe)) for name, std in noise.items()}
    return assessed_on_rig("kc_rig", logged | {"toe": toe}, "toe")


def test_a_tyres_curve_holds_the_rows_of_the_load_and_camber_in_its_label():
    rig = assessed_on_rig("tyre_rig", tyre_sweeps((2000, 4000, 6000), (-3, 0, 3)), "fy")
    for camber, figure in zip((-3, 0, 3), rig_figures(rig, ENGLISH), strict=True):
        curves = measured(figure)
        assert len(curves) == 3
        for load in (2000, 4000, 6000):
            curve = curves[f"load {load} N, camber {camber} deg"]
            assert len(curve.x) == 61
            assert curve.y == pytest.approx(30 * camber - load * np.tanh(15 * np.radians(curve.x)))
    assert "载荷 2000 N、外倾角 -3 deg" in rig_figures(rig, Words("zh"))[0].legend


def test_a_slip_angle_chart_has_no_row_of_a_braking_sweep():
    cornering = tyre_sweeps((3000,), (0,)) | {"slip_ratio": np.zeros(61)}
    braking = cornering | {
        "slip_angle": np.full(61, 0.05),
        "slip_ratio": np.linspace(-0.2, 0.2, 61),
    }
    both = {name: np.append(cornering[name], braking[name]) for name in cornering}
    figures = rig_figures(assessed_on_rig("tyre_rig", both, "fy"), ENGLISH)
    assert [f.title for f in figures] == [
        "Slip angle sweeps",
        "Slip ratio sweeps, slip angle 2.9 deg",
    ]
    assert [len(curve.x) for figure in figures for curve in measured(figure).values()] == [61, 61]


def test_each_force_of_a_compliance_test_has_its_own_rows():
    figures = rig_figures(with_toe(kc_rig.programme("compliance")), ENGLISH)
    by_title = {figure.title: measured(figure)[None] for figure in figures}
    for title, slope in (("Longitudinal force", 1e-6), ("Lateral force", -1e-6)):
        assert np.radians(by_title[title].y) == pytest.approx(slope * by_title[title].x, abs=4e-5)
    assert by_title["Aligning torque"].y == pytest.approx(0, abs=0.003)


def test_steering_at_three_heights_is_three_curves():
    (figure,) = rig_figures(with_toe(kc_rig.programme("steer")), ENGLISH)
    assert list(measured(figure)) == ["travel -36 mm", "travel 0 mm", "travel 36 mm"]


def test_rows_in_which_two_inputs_move_are_plotted_but_not_as_a_sweep():
    inputs = kc_rig.programme("bounce")
    (figure,) = rig_figures(with_toe(inputs | {"fy": 3e4 * inputs["travel"]}), ENGLISH)
    assert (figure.title, len(measured(figure)[None].x)) == ("", len(inputs["travel"]))


def test_levels_need_no_tolerance():
    assert levels(np.array([2.0, 0.0, 2.0]), tolerance=0.0).tolist() == [2, 0, 2]


def test_lost_samples_do_not_split_a_sweep():
    inputs = kc_rig.programme("bounce")
    inputs["travel"][[5, 100, 101]] = np.nan
    (sweep,) = sweeps_of(rig_run("kc_rig", inputs))
    assert sweep.rows.tolist() == np.flatnonzero(np.isfinite(inputs["travel"])).tolist()


def test_a_real_tyre_test_is_split_at_each_change_of_its_settings(shared_data):
    run = load_campaign(shared_data / "tyre-rig" / "campaign.yaml").runs[1]
    sweeps = sweeps_of(run)
    assert [len(sweep.rows) for sweep in sweeps] == pytest.approx([1250] * 10, abs=3)
    for sweep in sweeps:
        camber, load = (run.log[name].values[sweep.rows] for name in ("inclination", "fz"))
        assert camber == pytest.approx(sweep.held["inclination"], abs=np.radians(0.3))
        assert load.mean() == pytest.approx(sweep.held["fz"], rel=0.03)


@pytest.mark.parametrize("shuffled", [False, True])
def test_another_programs_table_gives_a_sweep_for_each_force(shared_data, shuffled):
    path = shared_data / "suspension-kc" / "FSE04_susp_front_force_y.txt"
    rows = pd.read_csv(path, sep=r"\s+", skiprows=[*range(7), 8], encoding="latin-1")
    rows = rows.sample(frac=1, random_state=0) if shuffled else rows
    columns = {"travel": rows.WhTra / 1000, "fy": rows.ForceY_L, "opposite_fy": rows.ForceY_R}
    found = {
        (sweep.held["fy"], sweep.held["opposite_fy"]): sweep.rows.tolist()
        for sweep in sweeps_of(rig_run("kc_rig", columns))
    }
    expected = rows.groupby(["ForceY_L", "ForceY_R"]).indices
    assert found == {forces: own.tolist() for forces, own in expected.items()}
