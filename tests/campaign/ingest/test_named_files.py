"""What a campaign hears of the files that it names and that are not there."""

import pytest

from identify.campaign.load import load_campaign
from identify.errors import InputError


def refusal(folder, written, present, vehicle=""):
    for name in present:
        (folder / name).touch()
    runs = [f"  - {{name: r{i}, file: {x}, use: calibration}}" for i, x in enumerate(written)]
    lines = [f"vehicle: {{mass: 1500 kg, wheelbase: 2.7 m{vehicle}}}", "runs:", *runs]
    (folder / "campaign.yaml").write_text("\n".join(lines))
    with pytest.raises(InputError) as refused:
        load_campaign(folder / "campaign.yaml")
    return str(refused.value)


def test_every_missing_file_is_named_with_its_line(tmp_path):
    message = refusal(tmp_path, ["a.csv", "b.csv", "c.csv"], ["b.csv"], ", tyre: front.tir")
    expected = [(1, "front.tir"), (3, "a.csv"), (5, "c.csv")]
    for line, (number, name) in zip(message.splitlines(), expected, strict=True):
        assert f"line {number}: " in line
        assert line.endswith(f"{name} does not exist. Check the path.")


@pytest.mark.parametrize(
    "written", ["Sweep-80.CSV", "sweep 80.csv", "sweep80.csv", "sweep_80", "swep_80.csv"]
)
def test_a_slip_in_a_name_is_pointed_out(tmp_path, written):
    message = refusal(tmp_path, [written], ["sweep_60.csv", "sweep_80.csv"])
    assert message.endswith("Did you mean 'sweep_80.csv'?")


@pytest.mark.parametrize(
    ("written", "present"),
    [
        ("step_left.csv", "step_right.csv"),
        ("sweep_1012.csv", "sweep_1102.csv"),
        ("lane_lr.csv", "lane_rl.csv"),
        ("sweepA.csv", "sweepB.csv"),
        ("laden.csv", "unladen.csv"),
        ("run_1_2.csv", "run_12.csv"),
    ],
)
def test_the_log_of_another_manoeuvre_is_not_offered(tmp_path, written, present):
    assert present not in refusal(tmp_path, [written], [present])


def test_a_log_that_another_run_uses_is_not_offered(tmp_path):
    assert "Did you mean" not in refusal(tmp_path, ["step-5.csv", "step_5.csv"], ["step_5.csv"])
