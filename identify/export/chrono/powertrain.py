"""A typical engine, gearbox, driveline and brakes, so that the vehicle can be driven."""

import numpy as np

from identify.export.chrono.suspension import Part, part
from identify.export.common.dimensions import Wheel, brake_torque
from identify.model.parameter import Values

TORQUE_PER_MASS = 0.19
FULL_THROTTLE = ((-10, 0.4), (1000, 0.6), (2000, 1), (4500, 1), (6000, 0.8), (6500, 0))
NO_THROTTLE = ((-10, 0), (10, 0), (1000, -0.04), (6500, -0.2))
GEARS = (3.8, 2.2, 1.5, 1.1, 0.85, 0.7)
FINAL_DRIVE_PER_RADIUS = 11.5
MIN_DRIVE_SHARE = 0.2
"""An axle with this share of the drive torque or less is exported as undriven."""


def engine(values: Values) -> Part:
    scale = np.array([1, TORQUE_PER_MASS * values["mass"]])
    maps = {"Map Full Throttle": FULL_THROTTLE * scale, "Map Zero Throttle": NO_THROTTLE * scale}
    return part("Engine", "EngineSimpleMap", {"Maximal Engine Speed RPM": 6500.0, **maps})


def transmission() -> Part:
    gears = {
        "Reverse Gear Ratio": -1 / GEARS[0],
        "Forward Gear Ratios": 1 / np.array(GEARS),
        "Shift Points Map RPM": [[1300.0, 4200.0]] * len(GEARS),
    }
    return part("Transmission", "AutomaticTransmissionSimpleMap", {"Gear Box": gears})


def driveline(values: Values) -> tuple[Part, list[int]]:
    """The driveline, and the indices of the driven axles."""
    wheel, front = Wheel.of(values, "rear"), values["drive_share_front"]
    ratio, shaft = 1 / (FINAL_DRIVE_PER_RADIUS * wheel.rolling_radius), 0.02 * wheel.spin_inertia
    common = {
        "Shaft Direction": {"Motor Block": [1, 0, 0], "Axle": [0, 1, 0]},
        "Axle Differential Locking Limit": 100.0,
    }
    if not MIN_DRIVE_SHARE < front < 1 - MIN_DRIVE_SHARE:
        own: Part = {
            "Shaft Inertia": {"Driveshaft": shaft, "Differential Box": shaft},
            "Gear Ratio": {"Conical Gear": ratio},
        }
        driven = 1 if front <= MIN_DRIVE_SHARE else 0
        return part("Driveline", "ShaftsDriveline2WD", common | own), [driven]
    shafts = ("Driveshaft", "Front Driveshaft", "Rear Driveshaft")
    boxes = (f"{place} Differential Box" for place in ("Central", "Front", "Rear"))
    own = {
        "Shaft Inertia": dict.fromkeys((*shafts, *boxes), shaft),
        "Gear Ratio": {"Front Conical Gear": ratio, "Rear Conical Gear": ratio},
        "Central Differential Locking Limit": 100.0,
    }
    return part("Driveline", "ShaftsDriveline4WD", common | own), [0, 1]


def brake(values: Values, axle: str) -> Part:
    return part("Brake", "BrakeSimple", {"Maximum Torque": brake_torque(values, axle)})
