"""An Optuna study that processes can share, and that goes on where a killed one stopped."""

import hashlib
import warnings
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any

import numpy as np
import optuna
from filelock import FileLock
from optuna.exceptions import ExperimentalWarning
from optuna.trial import FrozenTrial, TrialState
from sqlalchemy.engine import URL, make_url
from sqlalchemy.exc import SQLAlchemyError

from identify.errors import InputError
from identify.estimate.driving.result import SearchRecord
from identify.estimate.settings import OptimizerSettings
from identify.locations import cache_folder

HEARTBEAT = 30
"""The heartbeat interval, in s. A trial whose process misses two fails, and does not count."""
RANDOM_SHARE = 1 / 3
"""The share of the trials that are drawn at random before TPE takes over."""
MIN_COSTS = 3
"""The fewest distinct costs from which the parameters' importances are estimated."""
DIVERGED = "diverged"
PROBLEM = "problem"
Point = dict[str, float]

optuna.logging.set_verbosity(optuna.logging.ERROR)


@dataclass(frozen=True)
class Study:
    name: str
    storage: optuna.storages.BaseStorage
    settings: OptimizerSettings
    seed: int

    @classmethod
    def join(cls, name: str, problem: str, settings: OptimizerSettings, seed: int) -> "Study":
        """Opens the study, or makes it. `problem` is a digest of what its trials mean."""
        url = make_url(settings.storage) if settings.storage else None
        # Processes that meet a fresh database together would each create its schema.
        with FileLock(_lock_file(settings.storage)):
            storage = _open(url) if url else optuna.storages.InMemoryStorage()
            study = optuna.create_study(storage=storage, study_name=name, load_if_exists=True)
            if PROBLEM not in study.user_attrs:
                study.set_user_attr(PROBLEM, problem)
        if study.user_attrs[PROBLEM] != problem:
            raise InputError(
                f"The study '{name}' was begun on other data or another model. "
                "Choose another name with optimizer.study=NAME."
            )
        return cls(name, storage, settings, seed)

    def run(self, cost: Callable[[optuna.Trial], float], firsts: Sequence[dict[str, Any]]) -> None:
        """Run trials until enough have finished, here or elsewhere. An infinite cost fails one."""
        stop = Event()
        # On SQLite two workers can take the same waiting trial, so those are run by one alone.
        own = hashlib.sha256(self.name.encode()).hexdigest()[:16]
        with FileLock(cache_folder() / "locks" / f"study-{own}"):
            self._enqueue(firsts)
            self._work(cost, stop, only_waiting=True)
        with ThreadPoolExecutor(self.settings.workers) as pool:
            helpers = [
                pool.submit(self._work, cost, stop) for _ in range(self.settings.workers - 1)
            ]
            try:
                self._work(cost, stop)
            finally:
                stop.set()
        for helper in helpers:
            helper.result()

    def search_box(
        self, cost: Callable[[Point], float], ranges: Mapping[str, Any], first: Point
    ) -> None:
        """Run trials of numbers within their (low, high) `ranges`, starting nearest to `first`."""
        firsts = [{name: float(np.clip(first[name], *ends)) for name, ends in ranges.items()}]
        self.run(lambda t: cost({n: t.suggest_float(n, *r) for n, r in ranges.items()}), firsts)

    def finished(self) -> list[FrozenTrial]:
        """The finished trials, in order. An interrupted trial is not among them."""
        return _finished(self._handle())

    def best(self) -> list[FrozenTrial]:
        """The trials that have a cost, the lowest first."""
        complete = (trial for trial in self.finished() if trial.value is not None)
        return sorted(complete, key=lambda trial: trial.values[0])

    def record(self) -> SearchRecord:
        varied = len({trial.value for trial in self.best()}) >= MIN_COSTS
        importances = optuna.importance.get_param_importances(self._handle()) if varied else {}
        return SearchRecord(
            self.name,
            self.settings.sampler,
            tuple(trial.value for trial in self.finished()),
            {name: float(share) for name, share in importances.items()},
        )

    def _handle(self) -> optuna.Study:
        return optuna.load_study(study_name=self.name, storage=self.storage)

    def _enqueue(self, firsts: Sequence[dict[str, Any]]) -> None:
        """Queue each of these trials once, or again if its process died before it finished."""
        study = self._handle()
        live = study.get_trials(deepcopy=False, states=(TrialState.WAITING, TrialState.RUNNING))
        taken = [trial.system_attrs.get("fixed_params") for trial in (*live, *_finished(study))]
        for first in firsts:
            if first not in taken:
                study.enqueue_trial(first)

    def _work(
        self, cost: Callable[[optuna.Trial], float], stop: Event, only_waiting: bool = False
    ) -> None:
        def objective(trial: optuna.Trial) -> float:
            trial.study.sampler = self._sampler(trial.number)
            if np.isfinite(found := cost(trial)):
                return found
            trial.set_user_attr(DIVERGED, True)
            return np.nan

        study = self._handle()
        while not stop.is_set() and len(_finished(study)) < self.settings.trials:
            if only_waiting and not study.get_trials(deepcopy=False, states=[TrialState.WAITING]):
                return
            study.optimize(objective, n_trials=1)

    def _sampler(self, trial: int) -> optuna.samplers.BaseSampler:
        """A sampler seeded by the trial's number, so that no two workers draw the same values."""
        seed = int(np.random.SeedSequence([self.seed, trial]).generate_state(1)[0])
        if self.settings.sampler == "cmaes":
            return optuna.samplers.CmaEsSampler(seed=seed, warn_independent_sampling=False)
        random = random_trials(self.settings)
        return optuna.samplers.TPESampler(seed=seed, multivariate=True, n_startup_trials=random)


def random_trials(settings: OptimizerSettings) -> int:
    """The number of trials before TPE takes over."""
    return max(int(RANDOM_SHARE * min(settings.trials, 100)), 2)


def _finished(study: optuna.Study) -> list[FrozenTrial]:
    trials = study.get_trials(deepcopy=False, states=(TrialState.COMPLETE, TrialState.FAIL))
    return [trial for trial in trials if trial.value is not None or DIVERGED in trial.user_attrs]


def _lock_file(storage: str | None) -> Path:
    url = make_url(storage) if storage else None
    is_file = url and url.get_backend_name() == "sqlite" and url.database
    return Path(f"{url.database}.lock") if url and is_file else cache_folder() / "studies.lock"


def _open(url: URL) -> optuna.storages.RDBStorage:
    waiting = {"connect_args": {"timeout": 60}} if url.get_backend_name() == "sqlite" else {}
    try:
        text = url.render_as_string(hide_password=False)
        with warnings.catch_warnings(action="ignore", category=ExperimentalWarning):
            return optuna.storages.RDBStorage(text, waiting, heartbeat_interval=HEARTBEAT)
    except (SQLAlchemyError, ImportError) as error:
        raise InputError(
            f"optimizer.storage={url.set(query={})} cannot be opened ({type(error).__name__}). "
            "Check the URL, and that its server runs and its driver is installed."
        ) from error
    except RuntimeError as error:
        raise InputError(
            f"The studies in {url.set(query={})} were stored by another version of Optuna. If by "
            "an older one, back them up and run 'optuna storage upgrade --storage URL'; if by a "
            "newer one, upgrade Optuna. Or name another database with optimizer.storage=."
        ) from error
