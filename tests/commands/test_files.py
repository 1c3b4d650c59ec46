"""No command changes a file that it did not write."""

import json
import random
import resource
import shutil
from pathlib import Path

import pytest

from identify.commands.main import main
from identify.storage.parameters.location import load_car
from tests.campaigns import write_campaign

PARAMS = Path(__file__).parents[1] / "stored" / "format_1" / "linear.yaml"
COMMANDS = {
    "fit": "campaign={data}/campaign.yaml model=linear optimizer=gradient",
    "validate": "params={data}/car.yaml campaign={data}/campaign.yaml",
    "simulate": "params={data}/car.yaml test=step_steer",
    "simulate -m": "params={data}/car.yaml test=step_steer test.speed=20,25",
    "evaluate": "test=sweep log={data}/chirp.csv",
    "compare": "measured={data}/weave.csv simulated={data}/weave.csv",
    "inspect": "{data}/chirp.csv",
    "suggest": "params={data}/car.yaml campaign={data}/campaign.yaml",
    "export": "params={data}/car.yaml format=json",
    "init": "{data}/chirp.csv {data}/weave.csv",
}
NAMES = (
    *("report.html", "summary.json", "log.csv", "parameters.yaml", "campaign.yaml", "notes.txt"),
    *("plots/held_out.png", "plots/comparison.png", "predictions/chirp.csv", "parts/kc_front.csv"),
    *("multirun.yaml", "jobs.json", "0/report.html", "stored_parameters.json", "inputs/mine.csv"),
)
FOREIGN_SUMMARY = json.dumps({"runs": {"chirp": {}, "held_out": {}}})
SHORT = [(seed, first, 1) for seed, first in enumerate(COMMANDS)]
LONG = [pytest.param(100 + seed, first, 6, marks=pytest.mark.slow) for seed, first, _ in SHORT]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = write_campaign(tmp_path_factory.mktemp("data")).parent
    shutil.copy(PARAMS, folder / "car.yaml")
    return folder


@pytest.fixture
def vehid(data, store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", str(store))

    def run(command, *options):
        usual = (word.format(data=data) for word in COMMANDS[command].split())
        return main([*command.split(), *usual, *options])

    return run


def files_in(folder=Path()):
    """With when each was written, so that writing the same again counts as a change."""
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path: (path.stat().st_mtime_ns, hash(path.read_bytes())) for path in files}


def meddle(rng):
    """As a user would: add a file, edit one or delete one. Returns its path."""
    existing, action = sorted(files_in()), rng.choice(["add", "add", "edit", "delete"])
    path = rng.choice(existing) if existing and action != "add" else Path(rng.choice(NAMES))
    path.parent.mkdir(exist_ok=True)
    with path.open("a") as file:
        file.write(FOREIGN_SUMMARY)
    if action == "delete":
        path.unlink()
    return path


@pytest.mark.parametrize(("seed", "first", "steps"), SHORT + LONG)
def test_no_command_changes_a_file_that_it_did_not_write(vehid, data, seed, first, steps):
    rng, inputs, writers = random.Random(seed), files_in(data), {}

    def run(command):
        before = files_in()
        status, after = vehid(command, "out=."), files_in()
        touched = {path for path in before | after if before.get(path) != after.get(path)}
        assert status in (0, 2)
        assert {writers[path] for path in touched & before.keys()} <= {command}, (command, touched)
        assert not touched or status == 0 or "-m" in command
        assert not list(Path().rglob(".unfinished*"))
        writers.update(dict.fromkeys(touched, command))
        return status

    assert run(first) == 0
    assert run(first) == (2 if first in ("init", "export") else 0)
    for _ in range(steps):
        run(rng.choice(list(COMMANDS)))
        writers[meddle(rng)] = "user"
        run(rng.choice([first, rng.choice(list(COMMANDS))]))
    assert files_in(data) == inputs


def test_a_fit_is_safe_from_the_commands_that_read_it(vehid, capsys):
    assert vehid("fit", "out=fit") == 0
    assert load_car("fit").edited == ()
    before = files_in()
    assert vehid("compare", "simulated=fit/predictions/weave.csv", "out=fit") == 2
    assert vehid("simulate", "params=fit", "out=fit") == 2
    assert vehid("validate", "params=fit", "out=fit") == 2
    assert vehid("fit", "baseline=fit", "out=fit") == 2
    assert len(capsys.readouterr().err.split("Give another out=.\n")) == 5
    assert files_in() == before


def test_a_sweep_spares_the_users_files_and_leaves_no_earlier_job(vehid):
    Path("multirun.yaml").write_text("the user's")
    assert vehid("simulate -m", "out=.") == 2
    assert [path.read_text() for path in Path().iterdir()] == ["the user's"]

    assert vehid("simulate -m", "out=o") == 0
    before = files_in()
    assert vehid("simulate -m", "params=gone.yaml", "out=o") == 2
    assert files_in() == before
    assert vehid("simulate -m", "test.speed=30", "out=o") == 0
    assert {path.name for path in Path("o").glob("[!.]*")} == {"0", "jobs.json", "multirun.yaml"}


@pytest.mark.parametrize("command", ["simulate -m", "validate"])
def test_a_write_that_fails_gets_one_message_and_loses_nothing(vehid, capsys, command):
    assert vehid(command, "out=o") == 0
    before, limits = files_in(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (3 * 2**20, limits[1]))  # Less than a report.
    try:
        status = vehid(command, "out=o")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    errors = capsys.readouterr().err
    assert (status, "cannot be written: File too large" in errors) == (2, True), errors
    assert "Traceback" not in errors
    assert files_in() == before
