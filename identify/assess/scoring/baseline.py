"""Compares each signal's score with that of an earlier calibration on the same run."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from identify.assess.scoring.run import RunAssessment
from identify.assess.scoring.score import WORST_FIRST, Score, Verdict

Direction = Literal["worse", "better", "same"]


@dataclass(frozen=True)
class Change:
    accuracy: float
    verdict: Verdict
    """The baseline's accuracy and verdict."""
    difference: float
    direction: Direction


@dataclass(frozen=True)
class Baseline:
    name: str
    changes: Mapping[tuple[str, str], Change]
    """The changes, by run and channel."""
    held_out: tuple[str, ...]
    """The runs that neither calibration saw."""
    seen: tuple[str, ...]
    """Held-out runs that the baseline was fitted to. They do not count, since they favour it."""

    def held_out_signals(self, direction: Direction) -> list[tuple[str, str]]:
        return [
            (run, channel)
            for (run, channel), change in self.changes.items()
            if run in self.held_out and change.direction == direction
        ]

    def of_runs(self, runs: Collection[str], channel: str) -> Change | None:
        """The change shown for a cell of several runs: the largest loss, else the largest gain."""
        order = get_args(Direction)
        found = (self.changes[run, channel] for run in runs if (run, channel) in self.changes)
        return min(
            found, key=lambda c: (order.index(c.direction), -abs(c.difference)), default=None
        )


def against_baseline(
    now: Sequence[RunAssessment],
    earlier: Sequence[RunAssessment],
    margin: float,
    name: str,
    seen: Collection[str],
) -> Baseline:
    before = {(a.run.name, c): found for a in earlier for c, found in a.scores.items()}
    changes = {
        (assessed.run.name, channel): _change(found, old, margin)
        for assessed in now
        for channel, found in assessed.scores.items()
        if (old := before.get((assessed.run.name, channel))) and old.judged_on and found.judged_on
    }
    names = [assessed.run.name for assessed in now if assessed.run.use == "validation"]
    unseen = tuple(run for run in names if run not in seen)
    return Baseline(name, changes, unseen, tuple(run for run in names if run in seen))


def _change(now: Score, before: Score, margin: float) -> Change:
    """A change of verdict sets the direction. With the same verdict, the accuracy does."""
    on_accuracy = now.judged_on == before.judged_on == "accuracy"
    difference = now.accuracy - before.accuracy if on_accuracy else 0.0
    gain = (
        WORST_FIRST.index(now.verdict) - WORST_FIRST.index(before.verdict)
        or before.diverged - now.diverged
        or (difference if abs(difference) > margin else 0)
    )
    direction: Direction = "better" if gain > 0 else "worse" if gain < 0 else "same"
    return Change(before.accuracy, before.verdict, difference, direction)
