"""Everything that is known of where a car's model can be trusted."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from identify.assess.diagnosis.residuals import Diagnosis
from identify.assess.reproducibility import Reproducibility
from identify.assess.scoring.baseline import Baseline
from identify.assess.scoring.campaign import Assessment
from identify.assess.verification.checks import Verification


@dataclass(frozen=True)
class Credibility:
    assessment: Assessment
    diagnoses: Mapping[tuple[str, str], Diagnosis] = field(default_factory=dict)
    """By run and channel."""
    verification: Verification | None = None
    """None for another simulator, whose equations are not ours to run."""
    baseline: Baseline | None = None
    reproducibility: Reproducibility | None = None

    @property
    def objection(self) -> str | None:
        """Why a gate should stay closed, if it should."""
        if self.assessment.verdict != "pass":
            return self.assessment.statement
        if self.verification and (doubted := self.verification.doubted):
            return f"Every held-out signal passes, but verification failed: {', '.join(doubted)}."
        if self.baseline and (worse := self.baseline.held_out_signals("worse")):
            listed = ", ".join(f"{channel} in '{run}'" for run, channel in worse)
            return f"Every held-out signal passes, but these are worse than the baseline: {listed}."
        return None
