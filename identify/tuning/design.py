"""Finds a design: which variables count, their best values, and what stands in the way."""

from dataclasses import dataclass

import numpy as np

from identify.errors import InputError
from identify.estimate.driving.result import SearchRecord
from identify.estimate.least_squares import Progress, silent
from identify.estimate.settings import OptimizerSettings
from identify.procedures.simulate.track import Track
from identify.procedures.standard.requested import channels_needed, read_metrics
from identify.tuning.goals import DesignBrief, DesignVariable
from identify.tuning.search import DesignSearch
from identify.tuning.space import NEGLIGIBLE, DesignSpace, Variation
from identify.tuning.trade_off import Shortfall, shortfall

SWEPT = (0.0, 0.25, 0.5, 0.75, 1.0)
"""The coordinates at which each variable's effect is shown."""
AT_BOUND = 0.002
"""The distance within which a variable is at its bound, as a fraction of its range."""


@dataclass(frozen=True)
class Effect:
    """The metrics as one variable crosses its range, with the others at their tuned values."""

    coordinates: np.ndarray
    metrics: np.ndarray
    """[coordinate, goal], in SI."""
    chosen: float
    """The tuned value's coordinate."""
    moves: np.ndarray
    """Whether it moves each goal's metric."""


@dataclass(frozen=True)
class Design:
    """The result of a search. Metrics are in SI and in the goals' order, or NaN if not yielded."""

    brief: DesignBrief
    values: dict[str, float]
    """The tuned value of every design variable."""
    before: np.ndarray
    after: np.ndarray
    effects: dict[str, Effect]
    """By variable. One that was not tuned is left out."""
    shortfall: Shortfall
    designs_tried: int
    study: SearchRecord | None

    @property
    def met(self) -> list[bool]:
        """An objective is met by any value, provided that a variable could move it."""
        goals = enumerate(self.brief.goals)
        return [g.is_met_by(self.after[i]) and (not g.sense or self.can_move(i)) for i, g in goals]

    def status(self, variable: DesignVariable) -> str:
        """`within bounds`, `at lower bound`, `at upper bound`, `no effect` or `not modelled`."""
        if variable.unmodelled:
            return "not modelled"
        if variable.name not in self.effects:
            return "no effect"
        coordinate = self.effects[variable.name].chosen
        if AT_BOUND < coordinate < 1 - AT_BOUND:
            return "within bounds"
        return "at lower bound" if coordinate <= AT_BOUND else "at upper bound"

    def can_move(self, goal: int) -> bool:
        return any(effect.moves[goal] for effect in self.effects.values())


def find_design(
    track: Track,
    varied: Variation,
    brief: DesignBrief,
    settings: OptimizerSettings,
    seed: int = 0,
    progress: Progress = silent,
) -> Design:
    """Tune the car on `track`. Raises InputError if its model cannot give a goal's metric."""
    whole = DesignSpace(track, varied, brief.variables, brief.goals)
    _require_metrics(whole)
    at_home = whole.values(whole.home)
    space = DesignSpace(track, lambda x: varied({**at_home, **x}), _effective(whole), brief.goals)
    chosen, study = DesignSearch(space, settings, seed, progress).run()
    return Design(
        brief,
        at_home | space.values(chosen),
        read_metrics(track, [goal.request for goal in brief.goals]),
        space.metrics(chosen),
        _effects(space, chosen),
        shortfall(space, chosen, settings, progress),
        len(whole.tried) + len(space.tried),
        study,
    )


def _require_metrics(space: DesignSpace) -> None:
    """Refuses the goals if no design near the start can do their tests. The start itself need not:
    a car that spins in a test may be just what is to be mended."""
    axes, refusals = np.eye(len(space.home), dtype=bool), []
    for point in (space.home, *(np.where(a, x, space.home) for a in axes for x in (0.0, 1.0))):
        try:
            channels_needed(space.track_at(point), [goal.request for goal in space.goals])
        except InputError as refusal:
            refusals.append(refusal)
        else:
            return
    raise refusals[0]


def _effective(space: DesignSpace) -> list[DesignVariable]:
    """The variables that move a metric: at the start, or else in the middle of the bounds, since
    one variable may switch another's effect on."""
    counts = np.zeros(len(space.variables), bool)
    for point in (space.home, np.full_like(space.home, 0.5)):
        if not counts.all():
            counts |= _moves(space, point, space.along(point, (0.0, 1.0))).any(axis=1)
    return [v for v, does in zip(space.variables, counts, strict=True) if does and not v.unmodelled]


def _effects(space: DesignSpace, chosen: np.ndarray) -> dict[str, Effect]:
    swept, effects = space.along(chosen, SWEPT), {}
    moves = _moves(space, chosen, swept)
    for i, variable in enumerate(space.variables):
        coordinates, order = np.unique([*SWEPT, chosen[i]], return_index=True)
        metrics = np.vstack([swept[i], space.metrics(chosen)])[order]
        effects[variable.name] = Effect(coordinates, metrics, float(chosen[i]), moves[i])
    return effects


def _moves(space: DesignSpace, point: np.ndarray, swept: np.ndarray) -> np.ndarray:
    """Whether each variable moves each metric, or decides if there is one, as [variable, goal]."""
    here, least = space.metrics(point), NEGLIGIBLE * space.tolerances
    differs = (np.abs(swept - here) > least) | (np.isnan(swept) != np.isnan(here))
    return np.asarray(differs.any(axis=1))
