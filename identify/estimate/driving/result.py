"""What a fit to driving runs finds besides the parameters, for the steps that follow it."""

from dataclasses import asdict, dataclass, field
from typing import Any

from identify.estimate.driving.error_model import ErrorModel


@dataclass(frozen=True)
class FittedParameter:
    """One parameter's prior and posterior. A `log` parameter's std is that of its logarithm."""

    prior_value: float
    prior_std: float
    """The prior is the result of the earlier stages."""
    std: float
    """The posterior's, by Laplace's approximation, with every unfitted parameter held."""

    def as_stored(self) -> dict[str, float]:
        """The fields under the keys that `parameters.yaml` and `summary.json` use."""
        return {"prior_value": self.prior_value, "prior_spread": self.prior_std, "spread": self.std}


@dataclass(frozen=True)
class SearchRecord:
    """The history of an Optuna study."""

    study: str
    sampler: str
    costs: tuple[float | None, ...]
    """Each trial's cost, or None if it diverged."""
    importances: dict[str, float]
    improved: bool = True
    """False where the search only confirmed the gradient fit."""


@dataclass(frozen=True)
class ChainDiagnostics:
    """Whether Markov chains have converged. Each figure is that of the worst parameter."""

    r_hat: float
    effective_samples: float
    acceptance: float
    converged: bool


@dataclass(frozen=True)
class Uncertainty:
    """How the 95 % intervals were found."""

    method: str
    intervals: dict[str, tuple[float, float]] = field(default_factory=dict)
    """The intervals from profile likelihood or MCMC, in each parameter's unit."""
    chains: ChainDiagnostics | None = None

    def as_stored(self) -> dict[str, Any]:
        intervals = {"intervals": self.intervals} if self.method != "laplace" else {}
        return {"method": self.method, **intervals, **(asdict(self.chains) if self.chains else {})}


@dataclass(frozen=True)
class DrivingResult:
    cost: float
    """The negative log posterior, up to a constant."""
    errors: dict[str, ErrorModel]
    """Each channel's error model, as expected in a new run."""
    fitted: dict[str, FittedParameter]
    variance_inflation: float
    uncertainty: Uncertainty
    search: SearchRecord | None = None
    folds: tuple[dict[str, float], ...] = ()
    """Each channel's accuracy in each fold of a quick cross-validation, where one was made."""

    def as_stored(self) -> dict[str, Any]:
        """The fields under the keys that `summary.json` uses."""
        return {
            "cost": self.cost,
            "errors": {channel: asdict(errors) for channel, errors in self.errors.items()},
            "fitted": {name: fitted.as_stored() for name, fitted in self.fitted.items()},
            "discord": self.variance_inflation,
            "search": self.search and asdict(self.search),
            "uncertainty": self.uncertainty.as_stored(),
            **({"cross_validation": self.folds} if self.folds else {}),
        }
