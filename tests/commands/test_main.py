import json
import subprocess
import sys
from dataclasses import asdict

import hydra
import pandas as pd
import pytest
from omegaconf import OmegaConf

from identify.commands.common.options import Options
from identify.commands.main import COMMANDS, main
from identify.locations import shipped
from identify.workflow.settings import FitSettings
from tests.campaigns import CAMPAIGN, write_campaign


@pytest.fixture
def vehid(store, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", str(store))

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def test_help_has_an_example_and_imports_nothing_slow():
    script = f"""
import sys
from identify.commands.main import main
for command in {list(COMMANDS)}:
    main([command, "--help"])
print({{"jax", "mlflow", "numpy", "hydra", "pydantic"}} & set(sys.modules))
"""
    shown = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert shown.count("\nExample") == len(COMMANDS)
    assert shown.endswith("set()\n")


def test_the_command_and_the_function_have_the_same_defaults():
    with hydra.initialize_config_dir(str(shipped("conf")), version_base="1.3"):
        values = OmegaConf.to_container(hydra.compose("fit"))
    assert asdict(Options(values).settings(FitSettings)) == asdict(FitSettings())


def test_paths_need_no_quoting(vehid, tmp_path):
    odd = "试验 [1], it's (a=b) ${HOME} 50%"
    campaign = write_campaign(tmp_path / odd)
    status, printed, _ = vehid("fit", f"campaign={campaign}", "model=linear", f"out={odd}/out")
    assert status == 0
    assert "held_out" in printed
    assert "synthetic" in printed
    assert {path.name for path in tmp_path.iterdir()} == {odd}
    assert (tmp_path / odd / "out" / "report.html").is_file()


@pytest.mark.filterwarnings("error:.*select_dtypes")
def test_a_sweep_gives_each_job_a_folder_and_outlives_a_bad_one(vehid, tmp_path):
    write_campaign(tmp_path)
    status, _, errors = vehid(
        "fit", "campaign=gone.yaml,campaign.yaml", "-m", "model=linear", "out=o"
    )
    assert status == 2, errors
    assert "Job 0 (campaign=gone.yaml model=linear): gone.yaml" in errors
    assert "Job 1" not in errors
    assert json.loads((tmp_path / "o/1/summary.json").read_text("utf-8"))["model"] == "linear"


def test_a_sweep_in_which_every_job_fails_gives_the_reasons_on_its_page(vehid, tmp_path):
    for names in (("gone", "lost"), ("absent", "astray")):
        swept = ",".join(f"{name}.yaml" for name in names)
        assert vehid("fit", f"campaign={swept}", "-m", "out=o")[0] == 2
        page = (tmp_path / "o/comparison.html").read_text("utf-8")
        assert "2 of 2 jobs failed" in page
        rows = json.loads((tmp_path / "o/comparison.json").read_bytes())
        for name, row in zip(names, rows, strict=True):
            assert f"{name}.yaml: there is no such file" in row["failure"]
            assert row["failure"] in page


def test_the_gate_closes_on_a_failed_held_out_run(vehid, tmp_path):
    write_campaign(tmp_path)
    assert vehid("fit", "campaign=campaign.yaml", "model=linear", "gate=true", "out=o")[0] == 0
    log = pd.read_csv("held_out.csv")
    log.assign(sideslip=1.6 * log["sideslip"]).to_csv("held_out.csv", index=False)
    check = ("validate", "params=o/parameters.yaml", "campaign=campaign.yaml")
    assert vehid(*check)[0] == 0
    assert vehid(*check, "gate=true")[0] == 3


def test_the_gate_closes_on_a_simulation_that_ends_early(vehid, tmp_path):
    write_campaign(tmp_path)
    pd.read_csv("weave.csv")[:500].to_csv("short.csv", index=False)
    assert vehid("compare", "measured=weave.csv", "simulated=weave.csv", "gate=true")[0] == 0
    assert vehid("compare", "measured=weave.csv", "simulated=short.csv", "gate=true")[0] == 3


def with_channel(line):
    return CAMPAIGN + f"channels:\n  {line}\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CAMPAIGN.replace("chirp.csv", "chrip.csv"), "Did you mean 'chirp.csv'"),
        (with_channel("yaw_rate: {column: Gyro}"), "Gyro"),
        (with_channel("yaw_rate: {column: yaw_rate, unit: blorps}"), "blorps"),
        (with_channel("yaw_rate: {column: yaw_rate, unit: kg}"), "kg"),
        (CAMPAIGN.replace("chirp.csv,", "chirp.csv, window: [50 s, 60 s],"), "window"),
        (CAMPAIGN.replace("held_out.csv", "chirp.csv"), "shares samples"),
    ],
)
def test_a_bad_campaign_gets_exit_2_and_one_message(vehid, tmp_path, text, message):
    status, _, errors = vehid("fit", f"campaign={write_campaign(tmp_path, text)}")
    assert status == 2
    assert message in errors
    assert len(errors.strip().splitlines()) == 1
    assert not (tmp_path / "outputs").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["fitt"], "Did you mean 'fit'"),
        (["fit", "campain=c.yaml"], "Did you mean 'campaign'"),
        (["fit", "c.yaml"], "key=value"),
        (["fit", "model=singletrack"], "Did you mean 'single_track'"),
        (["fit", "model=linear,full"], "-m"),
        (["fit", "engine=cuda"], "engine=cuda"),
        (["fit", "optimizer.rounds=0"], "rounds=0 cannot be used: it must be more than 0."),
        (["fit", "gate=maybe"], "gate=maybe cannot be used: it must be true or false."),
        (["fit", "stages=tyre"], "it must be a list in brackets"),
        (["fit", "stages=[tyre,car]"], "'car' in stages cannot be used: it must be 'tyre', 'kc'"),
        (["fit", "thresholds.low_pass=inf"], "it must be a finite number"),
        (["fit", "model=1"], "model=1 is not known"),
        (["fit", "campaign="], "campaign= has no value"),
        (["fit", "+campain=c.yaml"], "Did you mean 'campaign'"),
        (["fit", "~seed=0"], "key=value"),
        (["fit", "language=zh"], "Did you mean 'report.language'"),
        (["fit", "campaign=my", "car.yaml"], "quotes"),
        (["simulate", "test=slalom", "test.sped=9"], "of test=slalom. Did you mean 'speed'"),
        (["simulate", "test.speed=9"], "Add test=NAME"),
        (["simulate", "road=wet"], "as in road.grade=VALUE"),
        (["export", "params=runs:/1", "format=csv", "tracking.uri=none"], "there is no store"),
        (["ui", "port=70000"], "from 1 to 65535"),
        (["validate", "campaign=c.yaml"], "params= is missing"),
        (["fit", "campaign=~old/c.yaml"], "~old"),
        (["fit", "campaign=" + "x" * 300], "xxx: "),
        (["inspect", "wet, mu=0.5/gone.csv"], "gone.csv does not exist"),
        (["inspect", "campaign=c.yaml", "sheet=dry"], "are for a log"),
        (["export", "params=p.yaml", "format=mlflow", "inputs=[speed]"], "only for format=fmu"),
        (["compare", "position.ay=[nan,0,0]"], "it must be a finite number"),
        (["fit", "-m", "--cfg", "job"], "Leave out -m"),
        (["init"], "Name the logs"),
    ],
)
def test_a_bad_option_gets_exit_2(vehid, arguments, message):
    status, _, errors = vehid(*arguments)
    assert status == 2
    assert message in errors
    assert len(errors.strip().splitlines()) == 1


def test_raw_logs_become_a_report_in_two_commands(vehid, shared_data, tmp_path):
    status, printed, _ = vehid("init", shared_data / "multibody-sedan-vbox", "out=sedan")
    assert (status, "Not mapped: sats" in printed) == (0, True)
    assert vehid("init", shared_data / "multibody-sedan-vbox", "out=sedan")[0] == 2
    assert "FILL_IN" in vehid("fit", "campaign=sedan/campaign.yaml")[2]

    draft = tmp_path / "sedan" / "campaign.yaml"
    text = draft.read_text("utf-8").replace("mass: FILL_IN", "mass: 1093.3")
    draft.write_text(text.replace("wheelbase: FILL_IN", "wheelbase: 2.5789"), "utf-8")
    assert vehid("fit", "campaign=sedan/campaign.yaml", "out=result")[0] == 0
    runs = json.loads((tmp_path / "result" / "summary.json").read_text("utf-8"))["runs"].values()
    assert (
        min(r["channels"]["yaw_rate"]["accuracy"] for r in runs if r["use"] == "validation") > 0.9
    )


def test_inspect_shows_a_logs_channels_and_rate(vehid, tmp_path):
    write_campaign(tmp_path)
    status, printed, _ = vehid("inspect", "chirp.csv", "out=seen")
    assert (status, "yaw_rate" in printed) == (0, True)
    seen = json.loads((tmp_path / "seen" / "summary.json").read_text("utf-8"))
    assert seen["runs"]["chirp"]["channels"]["ay"]["rate"] == pytest.approx(100)
    assert vehid("inspect", "campaign=campaign.yaml")[0] == 0
