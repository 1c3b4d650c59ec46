"""Sentences on the evidence for a verdict: what was not judged, and what limits the accuracy."""

from collections.abc import Iterable

from identify.assess.result import Assessment
from identify.assess.scoring.score import Score
from identify.report import display
from identify.report.catalogue import ENGLISH, Words

NOTABLE_LIMIT = 0.9
"""Accuracy limit below which a sentence points it out."""


def in_a_word(found: Score, say: Words = ENGLISH) -> str:
    """A score as the text of a table's cell."""
    if found.judged_on == "noise":
        return say("evidence.within_noise" if found.is_at_rest else "evidence.beyond_noise")
    return display.percent(found.accuracy) if found.judged_on else say("common.not judged")


def not_judged(assessment: Assessment, say: Words = ENGLISH) -> list[str]:
    """One sentence for each held-out run and reason."""
    grouped: dict[tuple[str, str], list[str]] = {}
    for run, channel, reason in assessment.unjudged:
        grouped.setdefault((run, reason), []).extend([channel] if channel else [])
    return [
        say(
            "evidence.signals" if channels else "evidence.run",
            run=run,
            signals=_signals(channels, say) if channels else "",
            reason=say.text(reason),
        )
        for (run, reason), channels in grouped.items()
    ]


def on_noise(assessment: Assessment, say: Words = ENGLISH) -> list[str]:
    """Sentences on the held-out signals that their runs do not excite."""
    sentences = []
    at_rest: dict[str, None] = {}
    for assessed in assessment.of_use("validation"):
        for channel, found in assessed.judged_on("noise").items():
            if found.is_at_rest:
                at_rest[channel] = None
            else:
                where = {"run": assessed.run.name, "signals": _signals([channel], say)}
                sentences.append(say("evidence.beyond", **where, **sizes(found, channel)))
    resting = [say("evidence.at_rest", signals=_signals(at_rest, say))] if at_rest else []
    return resting + sentences


def sizes(found: Score, channel: str) -> dict[str, str]:
    both = {"rmse": found.rmse, "noise": found.noise or 0.0}
    return {name: display.in_channel_units(size, channel) for name, size in both.items()}


def unscored(assessment: Assessment, say: Words = ENGLISH) -> list[str]:
    grouped: dict[str, dict[str, None]] = {}
    for assessed in assessment.of_use("validation"):
        for channel, reason in assessed.unscored.items():
            grouped.setdefault(reason, {})[channel] = None
    return [
        say("evidence.unscored", signals=_signals(channels, say), reason=say.text(reason))
        for reason, channels in grouped.items()
    ]


def noise_limits(assessment: Assessment, say: Words = ENGLISH) -> list[str]:
    """One sentence for each held-out run in which noise limits even a perfect model."""
    sentences = []
    for assessed in assessment.of_use("validation"):
        limits = {c: found.accuracy_limit for c, found in assessed.scores.items()}
        if low := {c: x for c, x in limits.items() if x is not None and x < NOTABLE_LIMIT}:
            sentences.append(say("evidence.limit", run=assessed.run.name, signals=_at(low, say)))
    return sentences


def not_followed(assessment: Assessment, say: Words = ENGLISH) -> list[str]:
    """One sentence that names the calibration runs which the car cannot follow, if any."""
    runs = [
        say("evidence.with", run=run, signals=_at(failed, say))
        for run, failed in assessment.not_followed.items()
    ]
    return [say("evidence.not_followed", runs=say.listed(runs, "semicolon"))] if runs else []


def _at(shares: dict[str, float], say: Words) -> str:
    return say.listed(
        say("evidence.at", signal=_signals([channel], say), share=display.percent(share))
        for channel, share in shares.items()
    )


def _signals(channels: Iterable[str], say: Words) -> str:
    """The channels as a list. English uses their names, as the terminal's table does."""
    return say.listed(channels if say == ENGLISH else map(say.channel, channels))
