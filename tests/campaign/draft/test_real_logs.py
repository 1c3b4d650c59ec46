"""Drafts of public logs, against the campaigns that lie beside them."""

import re

import numpy as np
import pytest

import vehid
from identify.campaign.draft.campaign_file import draft_campaign
from identify.campaign.load import load_campaign

V40_KINDS = {
    "Circle_left_R13m_no2": "steady circle",
    "SWD_80kph": "sine with dwell",
    "Slalom_35kph": "slalom",
    "Step_Steer_left_80kph": "step",
}


@pytest.mark.parametrize("name", ["volvo-v40", "genesis", "stanford-gti", "indy-av21"])
def test_a_draft_reads_what_the_campaign_reads(filled, shared_data, name):
    written = load_campaign(shared_data / name / "campaign.yaml")
    car = written.vehicle.values()
    drafted = filled([shared_data / name], car["mass"], car["wheelbase"])
    logs = {run.sources[0].path.name: run.log for run in drafted.runs}
    for run in written.runs:
        log = logs[run.sources[0].path.name]
        for channel, signal in run.log.items():
            # The Genesis logs a road-wheel angle, which its campaign scales to the steering wheel.
            is_scaled = channel == "steering_wheel_angle" and channel not in log
            own, ratio = ("road_wheel_angle", car["steering_ratio"]) if is_scaled else (channel, 1)
            difference = ratio * log[own].at(signal.time) - signal.values
            assert np.nanmedian(np.abs(difference)) < 1e-6, (run.name, channel)


def test_the_v40s_manoeuvres_are_named_and_its_standstill_is_left_out(shared_data, tmp_path):
    text = draft_campaign([shared_data / "volvo-v40"], tmp_path)
    assert dict(re.findall(r"- \{name: (\w+),.*# guess: ([\w ]+)", text)) == V40_KINDS
    assert "Left out: Stand_Still_no2" in text


@pytest.mark.slow
def test_a_draft_of_the_v40_predicts_within_three_points_of_its_campaign(
    bench, filled, shared_data
):
    folder = shared_data / "volvo-v40"
    written = load_campaign(folder / "campaign.yaml")
    filled([folder], "1355 kg", "2.647 m")
    text = bench.path.read_text("utf-8")
    for run in written.runs:
        file = re.escape(run.sources[0].path.name)
        text = re.sub(rf"({file}\"?, use:) \w+", rf"\1 {run.use}", text)
    bench.path.write_text(text, encoding="utf-8")

    def held_out(campaign):
        files = {run.name: run.sources[0].path.name for run in campaign.runs}
        scores = vehid.fit(campaign).scores.query("use == 'validation'")
        return {(files[s.run], s.channel): s.accuracy for s in scores.itertuples()}

    reference, drafted = held_out(written), held_out(load_campaign(bench.path))
    assert len(reference) == 8
    assert {key for key, value in reference.items() if drafted[key] < value - 0.03} == set()
