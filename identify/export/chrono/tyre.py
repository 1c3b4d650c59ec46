"""A tyre as Chrono's TMeasy. Chrono's Pac02 is not used: it cuts off the Magic Formula's peak."""

import numpy as np

from identify.export.chrono.suspension import Part, part, spinning
from identify.export.common.corner import Corner
from identify.export.common.tyre_curves import convert, traction
from identify.export.reduce.equivalent import Equivalent
from identify.model.tyre.tmeasy import AT_TWO_LOADS, TMeasy

ROAD_FRICTION = 0.8
"""The terrain friction on which the tyre equals the calibrated one. Chrono allows at most 1."""
MIN_SLIP_RATIO = 1.1
"""The least ratio of a curve's last slip to the one before it. vehid's TMeasy enforces this
itself, while Chrono's would jump."""


def tmeasy(car: Equivalent, corner: Corner) -> tuple[Part, str]:
    """The tyre, and the errors of its fit."""
    wheel, (model, values) = corner.wheel, car.tyre(corner.axle)
    free = [f"{name}_{load}" for name, *_ in AT_TWO_LOADS for load in (1, 2)]
    fitted = convert(model, values, TMeasy(), wheel.load, free, pure=True)

    def pair(name: str, is_force: bool = False) -> list[float]:
        return [fitted.values[f"{name}_{n}"] * (n * wheel.load if is_force else 1) for n in (1, 2)]

    def beyond(name: str, before: str) -> np.ndarray:
        return np.maximum(pair(name), MIN_SLIP_RATIO * np.array(pair(before)))

    def curve(axis: str) -> Part:
        return {
            f"Initial Slopes dF{axis}/ds{axis} [N]": pair(f"slope_{axis}", True),
            f"Maximum F{axis} Load [N]": pair(f"peak_{axis}", True),
            f"Sliding F{axis} Load [N]": pair(f"sliding_{axis}", True),
            f"Slip s{axis} at Maximum F{axis}": pair(f"peak_slip_{axis}"),
            f"Slip s{axis} where sliding begins": beyond(
                f"sliding_slip_{axis}", f"peak_slip_{axis}"
            ),
        }

    mass, inertia = spinning(corner, "tyre").values()
    content = {
        "Design": {
            "Unloaded Radius [m]": wheel.free_radius,
            "Mass [kg]": mass,
            "Inertia [kg.m2]": inertia,
            "Width [m]": wheel.width,
            "Rim Radius [m]": 0.65 * wheel.free_radius,
        },
        "Coefficient of Friction": ROAD_FRICTION,
        "Rolling Resistance Coefficient": traction(model, values, wheel.load).resistance,
        "Parameters": {
            "Vertical": {
                "Nominal Vertical Force [N]": wheel.load,
                "Vertical Tire Stiffness [N/m]": wheel.load
                / (wheel.free_radius - wheel.loaded_radius),
                "Tire Vertical Damping [Ns/m]": max(values["vertical_damping"], 1.0),
            },
            "Longitudinal": curve("x"),
            "Lateral": curve("y"),
            "Aligning": {
                "Normalized Trail at Zero Slip sy": pair("trail"),
                "Slip sy where Trail Changes Sign": pair("trail_zero_slip"),
                "Slip sy where Trail Tends to Zero": beyond("trail_end_slip", "trail_zero_slip"),
            },
        },
    }
    return part("Tire", "TMeasyTire", content), fitted.errors_text
