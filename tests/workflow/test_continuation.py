import pytest

from identify.errors import InputError
from identify.storage.parameters.file import read_parameters
from identify.workflow.calibration import calibrate
from tests.campaigns import CAMPAIGN, TRUTH, settings_for, write_campaign

WEAVE = "  - {name: weave, file: weave.csv, use: calibration}\n"


@pytest.fixture(scope="module")
def first(store, tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    campaign = write_campaign(folder, CAMPAIGN.replace(WEAVE, ""))
    return calibrate(campaign, settings_for(store), folder / "out")


def carried_on(first, store, folder, text=CAMPAIGN):
    settings = settings_for(store, "auto", params=str(first.folder))
    return calibrate(write_campaign(folder, text), settings, folder / "out")


def test_a_new_run_adds_to_the_earlier_ones_as_in_one_fit_of_all(first, store, tmp_path):
    second = carried_on(first, store, tmp_path)
    whole = calibrate(tmp_path / "campaign.yaml", settings_for(store), tmp_path / "whole")

    assert second.car.vehicle.name == "linear"
    assert second.stages[0].runs == ("weave",)
    for name in TRUTH:
        before, after, together = (o.car.parameters[name] for o in (first, second, whole))
        assert after.std < before.std
        assert after.std == pytest.approx(together.std, rel=0.3)
        assert after.value == pytest.approx(together.value, rel=together.std)
    stored = read_parameters(second.folder / "parameters.yaml")
    assert set(stored.calibration_data) == {"chirp", "weave"}
    assert stored.statistics.envelope["speed"] == pytest.approx((12, 28), abs=0.1)


def test_the_same_runs_again_change_nothing(first, store, tmp_path):
    renamed = CAMPAIGN.replace(WEAVE, "").replace("name: chirp", "name: again")
    second = carried_on(first, store, tmp_path, renamed)
    assert "were not fitted again: again." in second.notes[0]
    for name in first.car.parameters.free():
        found, expected = second.car.parameters[name], first.car.parameters[name]
        assert (found.value, found.std) == (expected.value, expected.std)


def test_a_run_that_the_earlier_fit_saw_cannot_validate(first, store, tmp_path):
    text = CAMPAIGN.replace("chirp.csv, use: calibration", "chirp.csv, use: validation")
    with pytest.raises(InputError, match="'chirp' shares samples"):
        carried_on(first, store, tmp_path, text)


def test_a_measured_value_counts_once_however_often_the_fit_carries_on(store, tmp_path):
    text = CAMPAIGN.replace("16}", "16, yaw_inertia: {value: 3000, std: 600}}")
    outcome = calibrate(
        write_campaign(tmp_path, text.replace(WEAVE, "")), settings_for(store), tmp_path / "out"
    )
    second = carried_on(outcome, store, tmp_path / "second", text)
    third = carried_on(second, store, tmp_path / "third", text)
    before, after = (o.car.parameters["yaw_inertia"] for o in (second, third))
    assert after.interval95 == pytest.approx(before.interval95)


def test_a_run_that_was_left_out_is_fitted_when_the_fit_carries_on(store, tmp_path):
    settings = settings_for(store, leave_out="weave")
    outcome = calibrate(write_campaign(tmp_path), settings, tmp_path / "out")
    assert carried_on(outcome, store, tmp_path / "second").stages[0].runs == ("weave",)


def test_another_model_cannot_carry_on(first, store, tmp_path):
    settings = settings_for(store, "single_track", params=str(first.folder))
    with pytest.raises(InputError, match="is a linear car"):
        calibrate(write_campaign(tmp_path), settings, tmp_path / "out")
