"""Synthetic full vehicles of many sizes. They share one model, so nothing is compiled again."""

from functools import cache

import numpy as np

from identify.export.reduce.equivalent import Equivalent
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter_set import ParameterSet
from tests.cars import stated

VEHICLE = FullVehicle()
AXLES = ("front", "rear")


@cache
def random_cars(count=24):
    """Every other car has typical values, whose round ratios make a table's points coincide."""
    return [_car(np.random.default_rng(seed), typical=seed % 2 == 0) for seed in range(count)]


def _car(random, typical):
    wheelbase = round(random.uniform(1.6, 4.2), 2)
    basics = {
        "wheelbase": wheelbase,
        "mass": round(75 * wheelbase**3 * random.uniform(0.7, 1.4), 0),
        "cg_to_front_axle": wheelbase * random.uniform(0.35, 0.6),
        "steering_ratio": random.uniform(6, 22),
    }
    priors = ParameterSet.declared(VEHICLE.parameters(), stated(**basics))
    values = priors.values()
    if typical:
        return Equivalent(VEHICLE, values)
    for name in priors.free():
        _, drawn = priors[name].around(random.uniform(-1.5, 1.5))
        values[name] = float(np.clip(drawn, *priors[name].parameter.limits))
    values["drive_share_front"] = float(random.choice([0, 0.4, 1]))
    for axle in AXLES:
        travel, velocity = values[f"{axle}.spring_knots"], values[f"{axle}.damper_knots"]
        progression, knee = random.uniform(0.1, 15), random.uniform(0.1, 1)
        values[f"{axle}.spring_curve"] = np.expm1(progression * travel) / progression
        values[f"{axle}.damper_curve"] = knee * np.arcsinh(velocity / knee)
        values[f"{axle}.anti_roll_rate"] = random.uniform(-0.7, 1.5) * values[f"{axle}.wheel_rate"]
    return Equivalent(VEHICLE, values)
