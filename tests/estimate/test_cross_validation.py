import pytest

from identify.estimate.selection.cross_validation import (
    CrossValidation,
    simplest_of_the_best,
    split,
)
from tests.cars import clock, run_of


def scored(*accuracies, **more):
    return CrossValidation(tuple({"yaw_rate": accuracy, **more} for accuracy in accuracies))


@pytest.mark.parametrize(
    ("richer", "chosen"),
    [
        (scored(0.93, 0.83, 0.93), 1),
        (scored(0.903, 0.803, 0.903), 0),
        (scored(0.99, 0.75, 0.89), 0),
        (scored(0.9, 0.8, 0.9, roll=1.0), 0),
    ],
    ids=["clearly better", "hardly better", "better by chance", "only predicts more"],
)
def test_the_richer_model_must_be_clearly_better(richer, chosen):
    assert simplest_of_the_best([scored(0.9, 0.8, 0.9), richer]) == chosen


def test_a_lone_run_is_cut_into_parts_that_share_no_sample():
    parts = split([run_of(clock(30), speed=20)], 3)
    times = [time for (part,) in parts for time in part.log["speed"].time]
    assert len(parts) == 3
    assert len(times) == len(set(times)) >= 3000
    assert split([run_of(clock(5), speed=20)], 3) == []
