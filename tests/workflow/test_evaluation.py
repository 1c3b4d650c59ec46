import numpy as np
import pandas as pd
import pytest

from identify.campaign.ingest.cleaning import cleaned
from identify.campaign.load import load_campaign
from identify.campaign.plain import write_plain_log
from identify.campaign.read_log import read_log
from identify.campaign.run import Run
from identify.errors import InputError
from identify.procedures.standard.catalogue import measure
from identify.procedures.standard.metrics import Facts
from identify.words.phrase import translated
from identify.workflow.evaluation import evaluate_campaign, evaluate_log
from tests.closed_form import CASES
from tests.shapes import second_order_step


@pytest.mark.parametrize(
    ("channel", "factor", "message"),
    [("yaw_rate", 180 / np.pi, "'yaw_rate'.*deg"), ("ay", -1, "'ay'.*flipped")],
)
def test_a_plain_log_in_other_units_or_signs_is_refused(tmp_path, channel, factor, message):
    time = np.arange(1000) / 100
    yaw_rate = 0.15 * second_order_step(time)
    steering = 0.5 * np.clip((time - 1.8) / 0.2, 0, 1)
    log = {"time": time, "speed": 25.0, "steering_wheel_angle": steering}
    log |= {"yaw_rate": yaw_rate, "ay": 25 * yaw_rate}
    pd.DataFrame(log | {channel: factor * log[channel]}).to_csv(tmp_path / "a.csv", index=False)
    with pytest.raises(InputError, match=message):
        evaluate_log(tmp_path / "a.csv", "step_steer", out=tmp_path / "out")


def test_evaluate_reads_the_samples_that_a_fit_and_a_comparison_read(tmp_path):
    """This log has exact plateaus that end in a jump, as a frozen sensor's do."""
    case, path = CASES["braking"], tmp_path / "a.csv"
    write_plain_log(case.log(), path)
    (tmp_path / "campaign.yaml").write_text("runs: [{name: a, file: a.csv, use: validation}]")
    alone = evaluate_log(path, case.test, out=tmp_path / "out").results[0].metrics.values
    assert max(case.misses(alone).values()) < 1
    fitted = load_campaign(tmp_path / "campaign.yaml").runs[0]
    compared = cleaned(Run("a", "validation", read_log(path).log))
    for run in (fitted, compared):
        assert measure(case.test, run.log).values == alone


def test_the_notes_on_a_log_can_be_said_in_chinese(tmp_path):
    time = np.arange(1000) / 100
    yaw_rate = np.where(time == 7, np.nan, 0.15 * second_order_step(time))
    pd.DataFrame({"t [s]": time, "r [rad/s]": yaw_rate}).to_csv(tmp_path / "a.csv", index=False)
    result = evaluate_log(tmp_path / "a.csv", "step_steer", out=tmp_path / "out")
    guessed, missing = result.results[0].notes
    assert guessed == "Columns were taken by their names: 't [s]' as time, 'r [rad/s]' as yaw_rate."
    assert missing == "yaw_rate: missing values, 1 samples, masked."
    assert "“r [rad/s]”作为 yaw_rate" in translated(guessed, "zh")
    assert "数值缺失" in translated(missing, "zh")


@pytest.mark.parametrize(
    ("gravity", "stated", "gain"),
    [(0, "", 1), (1, "", 1), (0, "frame: body", 1 - 9.81 * 0.007)],
)
@pytest.mark.parametrize("gyro", [True, False])
def test_gravity_is_taken_out_where_ay_holds_it(tmp_path, gravity, stated, gain, gyro):
    time = np.arange(0, 60, 0.05)
    ay = 0.3 + time / 10
    speed, roll = np.sqrt(50 * ay), 0.007 * ay
    log = {"time": time, "speed": speed, "road_wheel_angle": 2.7 / 50 + 0.003 * ay, "roll": roll}
    log |= {"ay": ay + gravity * 9.81 * np.sin(roll)} | ({"yaw_rate": speed / 50} if gyro else {})
    pd.DataFrame(log).to_csv(tmp_path / "a.csv", index=False)
    runs = "runs: [{name: a, file: a.csv, use: calibration, test: steady_circle}]"
    car = "vehicle: {wheelbase: 2.7 m}"
    (tmp_path / "a.yaml").write_text(f"{car}\nchannels: {{ay: {{{stated}}}}}\n{runs}")
    results = [evaluate_campaign(tmp_path / "a.yaml", out=tmp_path / "a")]
    if not stated:
        log, facts = tmp_path / "a.csv", Facts(wheelbase=2.7)
        results.append(evaluate_log(log, "steady_circle", facts=facts, out=tmp_path / "b"))
    for result in results:
        (measured,) = result.results
        expected = 0.007 if gyro else 0.007 / gain  # With a gyro, the circle does not read ay.
        assert measured.metrics.values["roll_gradient"] == pytest.approx(expected, rel=0.005)
        verdict = "so that was taken out" if gravity else "no gravity was taken out"
        assert [verdict in n for n in measured.notes if "gravity" in n] == (
            [] if stated else [True]
        )
