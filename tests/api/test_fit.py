import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import vehid
from tests.bicycle import FRONT, INERTIA, STATED, runs


def test_the_import_loads_nothing_heavy_and_every_name_resolves():
    code = "import sys, vehid; print(*{'jax', 'numpy', 'pandas', 'mlflow'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
    assert sorted(vehid._MODULES) == sorted(vehid.__all__)
    assert [getattr(vehid, name).__name__ for name in vehid.__all__] == vehid.__all__


def test_a_fit_gives_tables(result):
    parameters, scores = result.parameters, result.scores
    assert list(parameters.columns[:5]) == ["value", "unit", "low95", "high95", "status"]
    assert parameters.loc["mass", ["value", "status"]].tolist() == [1500, "fixed"]
    assert (
        parameters.loc["yaw_inertia", "low95"] < INERTIA < parameters.loc["yaw_inertia", "high95"]
    )
    assert parameters.loc["cornering_stiffness_front", "value"] == pytest.approx(FRONT, rel=0.1)
    held_out = scores[scores.use == "validation"]
    assert held_out[["run", "channel"]].to_numpy().tolist() == [
        ["weave", "yaw_rate"],
        ["weave", "ay"],
    ]
    assert held_out.accuracy.min() > 0.97
    assert result.verdict == result.summary["verdict"] == "pass"
    error = result.predicted("weave").yaw_rate - result.measured("weave").yaw_rate
    assert error.std() == pytest.approx(0.001, rel=0.5)
    assert result.handling.loc["understeer_gradient", "value"] > 0


def test_any_signal_is_plotted_against_any_other(result):
    measured, predicted = result.measured("weave"), result.predicted("weave")
    (sideslip,) = result.plot("weave", "sideslip").axes[0].lines
    assert sideslip.get_ydata() == pytest.approx(np.degrees(predicted.sideslip))
    dots = result.plot("weave", ["ay"], against="yaw_rate").axes[0].lines
    for line, log in zip(dots, (measured, predicted), strict=True):
        assert line.get_xydata() == pytest.approx(np.c_[np.degrees(log.yaw_rate), log.ay])
    with pytest.raises(vehid.InputError, match=r"no signal 'pitch'\. It has speed, "):
        result.plot("weave", "pitch")


def test_nothing_is_written_or_tracked_unless_asked(tmp_path):
    code = (
        "import os, sys, vehid; from tests.bicycle import STATED, runs; os.chdir(sys.argv[1]);"
        "vehid.fit(vehid.make_campaign(STATED, runs()), 'linear').car.run_test('step_steer');"
        "print('mlflow' in sys.modules)"
    )
    root = vehid.__path__[0] + "/.."
    printed = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True, cwd=root)
    assert (printed.strip(), list(tmp_path.iterdir())) == ("False", [])


def test_a_saved_result_is_the_commands_folder_and_holds_the_same_car(result, tmp_path):
    out = result.save(tmp_path / "out")
    summary = json.loads((out / "summary.json").read_text())
    assert (summary["mlflow_run_id"], summary["synthetic"]) == (None, True)
    assert summary["earlier_scorings"] is None
    assert "in this store" not in (out / "report.html").read_text(encoding="utf-8")
    assert {"report.html", "predictions", "plots"} < {path.name for path in out.iterdir()}
    car = vehid.load_car(out)
    assert (type(car), car.verdict) == (type(result.car), "pass")
    pd.testing.assert_frame_equal(car.parameters, result.parameters)


def test_a_tracked_fit_is_the_same_fit_and_is_found_by_its_run(campaign, result, tmp_path):
    uri = str(tmp_path / "store")
    tracked = vehid.fit(campaign, "linear", track=True, tracking={"uri": uri})
    again = vehid.fit(campaign, "linear", track=True, tracking={"uri": uri}, out=tmp_path / "out")
    assert again.summary["stages"]["vehicle"]["reused_from"]
    assert (
        again.summary["stages"]["vehicle"] | {"reused_from": None}
        == (tracked.summary["stages"]["vehicle"])
    )
    for params in (f"runs:/{tracked.mlflow_run_id}", tmp_path / "out"):
        pd.testing.assert_frame_equal(vehid.load_car(params, uri).parameters, result.parameters)


def test_validation_scores_a_changed_car_against_a_baseline(campaign, result):
    same = vehid.validate(result.car, campaign)
    pd.testing.assert_frame_equal(same.scores, result.scores)
    worse = vehid.validate(result.car.with_values(steering_ratio=22), campaign, baseline=result.car)
    assert worse.verdict != "pass"
    assert worse.summary["runs"]["weave"]["channels"]["ay"]["baseline"]["direction"] == "worse"


def test_a_run_that_was_fitted_cannot_validate(result):
    swapped = [run | {"use": "validation"} for run in runs()[:1]]
    with pytest.raises(vehid.InputError, match="shares samples with 'sweep'"):
        vehid.validate(result.car, vehid.make_campaign(STATED, swapped))


def test_plots_and_reprs_show_in_a_notebook(campaign, result):
    assert result.plot("sweep")._repr_png_().startswith(b"\x89PNG")
    assert "Yaw rate" in " ".join(axes.get_ylabel() for axes in result.plot().axes)
    for shown in (campaign, result, result.car):
        assert "bicycle" in repr(shown)
        assert len(repr(shown).splitlines()) < 15
    assert "weave" in result._repr_html_()


def test_a_users_name_stays_text_in_a_repr():
    hostile = vehid.make_campaign(STATED, runs(), name="<script>x</script>")
    result = vehid.fit(hostile, "linear")
    assert "<script>" not in result._repr_html_() + result.car._repr_html_()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"model": "lineer"}, "Did you mean 'linear'"),
        ({"optimiser": "bayes"}, "Did you mean 'optimizer'"),
        ({"optimizer": "hybird"}, "Did you mean 'hybrid'"),
        ({"optimizer": {"trails": 3}}, "Did you mean 'optimizer.trials'"),
        ({"folds": 1}, "folds=1 cannot be used"),
    ],
)
def test_a_wrong_option_is_named(campaign, options, message):
    with pytest.raises(vehid.InputError, match=message):
        vehid.fit(campaign, **options)


def test_a_preset_brings_the_settings_that_it_has_on_the_command_line(campaign, result):
    strict = vehid.validate(result.car, campaign, thresholds="virtual_approval")
    assert strict.summary["thresholds"]["features"] == 0.05


def test_an_option_may_be_dotted_as_on_the_command_line(campaign, result):
    options = {"thresholds": "virtual_approval", "thresholds.accuracy": 0.9999}
    strict = vehid.validate(result.car, campaign, **options)
    assert strict.summary["thresholds"]["features"] == 0.05
    assert strict.verdict == strict.car.verdict != "pass"


def test_a_pass_under_changed_thresholds_says_so_wherever_the_car_goes(campaign, result, tmp_path):
    vehid.fit(campaign, "linear", thresholds={"accuracy": 0.01}, out=tmp_path)
    assert "accuracy=0.01" in vehid.load_car(tmp_path).notes[0]
    assert result.car.notes == []


def test_a_fit_does_not_replace_the_car_that_it_is_compared_with(campaign, result, tmp_path):
    baseline = vehid.load_car(result.save(tmp_path))
    with pytest.raises(vehid.InputError, match="is an input"):
        vehid.fit(campaign, "linear", baseline=baseline, out=tmp_path)
    with pytest.raises(vehid.InputError, match="is an input"):
        vehid.fit(campaign, "linear", baseline=baseline).save(tmp_path)


def test_real_data_are_not_called_synthetic(tmp_path):
    vehid.fit(vehid.make_campaign(STATED, runs()), "linear", out=tmp_path)
    assert "synthetic" not in repr(vehid.load_car(tmp_path))
