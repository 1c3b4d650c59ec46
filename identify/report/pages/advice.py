"""The page and the summary of `vehid suggest`."""

from pathlib import Path
from typing import Any

from identify.campaign.run import Campaign
from identify.estimate.design.candidates import CandidateManoeuvre, RigTest
from identify.estimate.design.next_test import Advice, Suggestion
from identify.model.car import Car
from identify.model.parameter import GRAVITY
from identify.report.catalogue import ENGLISH, Words
from identify.report.page import write_page
from identify.report.writing import write_json

GAINS_BELOW = 0.8
"""Remaining fraction of its interval below which a parameter counts as gaining from a test."""


def write_advice(advice: Advice, campaign: Campaign, car: Car, folder: Path, language: str) -> None:
    say = Words(language)
    rows = [
        (title(found.test, say), inputs_file(found.test), found.score, gains(advice, found))
        for found in advice.suggestions
    ]
    write_page("advice.html", folder / "report.html", {}, language, campaign=campaign, rows=rows)
    summary = {
        "campaign": campaign.name,
        "synthetic": campaign.synthetic,
        "model": car.vehicle.name,
        "weak": advice.weak,
        "suggestions": [_entry(advice, found) for found in advice.suggestions],
    }
    write_json(summary, folder / "summary.json")


def title(test: CandidateManoeuvre | RigTest, say: Words = ENGLISH) -> str:
    if isinstance(test, RigTest):
        return say(f"advice.{test.name}")
    return say(f"advice.{test.name}", speed=f"{3.6 * test.speed:.0f}", g=f"{test.ay / GRAVITY:.2f}")


def gains(advice: Advice, suggestion: Suggestion) -> dict[str, float]:
    """The weak parameters that gain, best first, with the fraction of each interval left."""
    ranked = sorted(advice.weak, key=suggestion.shrinkage.__getitem__)
    return {n: suggestion.shrinkage[n] for n in ranked if suggestion.shrinkage[n] < GAINS_BELOW}


def inputs_file(test: CandidateManoeuvre | RigTest) -> str:
    return "" if isinstance(test, RigTest) else f"inputs/{test.name}_{3.6 * test.speed:.0f}.csv"


def _entry(advice: Advice, suggestion: Suggestion) -> dict[str, Any]:
    test = suggestion.test
    entry: dict[str, Any] = {"test": test.name, "title": title(test), "score": suggestion.score}
    if isinstance(test, CandidateManoeuvre):
        entry |= {"speed": test.speed, "ay": test.ay, "inputs": inputs_file(test)}
    return entry | {"gains": list(gains(advice, suggestion)), "shrinkage": suggestion.shrinkage}
