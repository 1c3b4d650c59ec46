import math
import subprocess
import sys

import pytest

from identify.errors import InputError
from identify.estimate.settings import OptimizerSettings
from identify.estimate.study import Study

WORKER = """
import sys, time
from identify.estimate.settings import OptimizerSettings
from identify.estimate.study import Study

def cost(trial):
    x = trial.suggest_float("x", -3, 3)
    if trial.number == 6:
        print("in the seventh trial", flush=True)
        time.sleep(600)
    return (x - 1) ** 2

Study.join("shared", "bowl", OptimizerSettings(trials=14, storage=sys.argv[1]), 0).run(cost, [])
"""


def bowl(trial):
    return (trial.suggest_float("x", -3, 3) - 1) ** 2


def join(storage=None, problem="bowl", seed=0, **settings):
    return Study.join("shared", problem, OptimizerSettings(storage=storage, **settings), seed)


@pytest.fixture
def storage(tmp_path):
    return f"sqlite:///{(tmp_path / 'studies.db').as_posix()}"


def test_a_killed_study_resumes_with_no_finished_trial_lost_or_repeated(storage):
    with subprocess.Popen(
        [sys.executable, "-c", WORKER, storage], stdout=subprocess.PIPE
    ) as worker:
        assert worker.stdout.readline()
        worker.kill()
    study, tried = join(storage, trials=14), []
    before = [(trial.number, trial.params, trial.value) for trial in study.finished()]

    study.run(lambda trial: tried.append(trial.number) or bowl(trial), [])

    after = [(trial.number, trial.params, trial.value) for trial in study.finished()]
    assert (len(before), len(tried)) == (6, 8)
    assert after[:6] == before
    assert len({params["x"] for _, params, _ in after}) == 14


def test_workers_share_one_study_and_draw_different_trials(storage):
    study = join(storage, trials=12, workers=3)
    study.run(bowl, [{"x": 0.0}])
    drawn = [trial.params["x"] for trial in study.finished()]
    assert drawn[0] == 0.0
    assert 12 <= len(drawn) == len(set(drawn)) <= 14
    with pytest.raises(InputError, match="begun on other data"):
        join(storage, problem="another")


@pytest.mark.parametrize("sampler", ["tpe", "cmaes"])
def test_a_diverged_trial_fails_and_the_search_goes_on(sampler):
    def cost(trial):
        x, y = (trial.suggest_float(name, -3, 3) for name in "xy")
        return math.inf if x < -1 else (x - 1) ** 2 + 0.01 * y**2

    study, again = join(trials=60, sampler=sampler), join(trials=60, sampler=sampler)
    for one in (study, again):
        one.run(cost, [{"x": -2.0, "y": 0.0}])

    record = study.record()
    assert study.finished()[0].state.name == "FAIL"
    assert (len(record.costs), record.costs[0]) == (60, None)
    assert study.best()[0].params["x"] == pytest.approx(1, abs=0.2)
    assert record.importances["x"] > record.importances["y"]
    assert again.record().costs == record.costs
