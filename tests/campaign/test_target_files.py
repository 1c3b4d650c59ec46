import pytest

from identify.campaign.load import load_campaign
from identify.errors import InputError
from identify.estimate.stages.targets import Target

CAMPAIGN = """\
vehicle: {mass: 1500 kg, wheelbase: 2.7 m}
targets:
  - {test: drive_cycle, settings: {cycle: CYCLE}, metrics: {distance: 1 km}}
"""


def target_with(folder, cycle):
    (folder / "campaign.yaml").write_text(CAMPAIGN.replace("CYCLE", cycle))
    return load_campaign(folder / "campaign.yaml").targets[0]


def test_a_cycle_is_found_beside_the_campaign_and_its_content_counts(tmp_path):
    (tmp_path / "town.csv").write_text("time,speed\n0,0\n10,10\n20,0\n")
    before = target_with(tmp_path, "town.csv")
    assert Target.of(before).request.procedure.settings.load().length == pytest.approx(100)
    (tmp_path / "town.csv").write_text("time,speed\n0,0\n10,12\n20,0\n")
    assert repr(target_with(tmp_path, "town.csv")) != repr(before)


def test_a_built_in_cycle_is_no_file_and_a_missing_one_has_its_line(tmp_path):
    assert target_with(tmp_path, "nedc").settings == {"cycle": "nedc"}
    with pytest.raises(InputError, match=r"line 3: cycle: the file .*town\.csv does not exist"):
        target_with(tmp_path, "town.csv")
