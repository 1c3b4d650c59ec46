"""Sentences on the evidence behind a verdict: what was not judged, and what limits the rest."""

from collections.abc import Iterable

from identify.assess.scoring.campaign import Assessment
from identify.assess.scoring.score import Score
from identify.report import display
from identify.report.catalogue import ENGLISH, Words

NOTABLE_LIMIT = 0.9
"""A terminal names a limit below this."""


def in_a_word(found: Score, say: Words = ENGLISH) -> str:
    """What a table's cell holds."""
    if found.judged_on == "noise":
        return say("evidence.within_noise" if found.is_at_rest else "evidence.beyond_noise")
    return display.percent(found.accuracy) if found.judged_on else say("common.not judged")


def not_judged(assessment: Assessment, say: Words = ENGLISH) -> list[str]:
    """One sentence for each held-out run and reason."""
    alike: dict[tuple[str, str], list[str]] = {}
    for run, channel, reason in assessment.unjudged:
        alike.setdefault((run, reason), []).extend([channel] if channel else [])
    return [
        say(
            "evidence.signals" if channels else "evidence.run",
            run=run,
            signals=_signals(channels, say) if channels else "",
            reason=say.text(reason),
        )
        for (run, reason), channels in alike.items()
    ]


def on_noise(assessment: Assessment, say: Words = ENGLISH) -> list[str]:
    """Of the held-out signals that their runs do not excite."""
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
    alike: dict[str, dict[str, None]] = {}
    for assessed in assessment.of_use("validation"):
        for channel, reason in assessed.unscored.items():
            alike.setdefault(reason, {})[channel] = None
    return [
        say("evidence.unscored", signals=_signals(channels, say), reason=say.text(reason))
        for reason, channels in alike.items()
    ]


def noise_limits(assessment: Assessment, say: Words = ENGLISH) -> list[str]:
    """For each held-out run, the signals in which even a perfect model would lose much."""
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
    return [say("evidence.not_followed", runs=say("common.semicolon").join(runs))] if runs else []


def _at(shares: dict[str, float], say: Words) -> str:
    return say.listed(
        say("evidence.at", signal=_signals([channel], say), share=display.percent(share))
        for channel, share in shares.items()
    )


def _signals(channels: Iterable[str], say: Words) -> str:
    """English keeps the names of the terminal's table."""
    return say.listed(channels if say == ENGLISH else map(say.channel, channels))
