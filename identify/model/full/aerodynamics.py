"""Six aerodynamic coefficients against the angle at which the air meets the car."""

import numpy as np

from identify.deferred import Array, jnp
from identify.model.common.curve import interpolate
from identify.model.full.vectors import cross, vector
from identify.model.parameter import AIR_DENSITY, Parameter, Values, members

ANGLES = np.radians([-180, -90, -45, -20, -10, 0, 10, 20, 45, 90, 180])
COEFFICIENTS = ("drag", "side_force", "lift", "roll_moment", "pitch_moment", "yaw_moment")
STILL_AIR = 1e-12
"""The squared air speed, in m²/s², below which the air has no direction."""

_PARAMETERS = (
    Parameter("air_density", "kg/m^3", "Density of the air", AIR_DENSITY, limits=(0, 10)),
    Parameter(
        "area",
        "m^2",
        "Reference area",
        lambda car: 0.82 * car["track_front"] * 3.2 * car["cg_height"],
        limits=(0, 50),
    ),
    Parameter("length", "m", "Reference length", lambda car: car["wheelbase"], limits=(0, 50)),
    Parameter(
        "reference_point",
        "m",
        "Where the coefficients act: x, y, z from the road below the middle of the wheelbase",
        np.zeros(3),
    ),
    Parameter("drag", "1", "Drag coefficient in head-on air", 0.33, 0.15, (0, 5)),
    Parameter("side_force", "1/rad", "Side force per wind angle, downwind", 1.8, 0.8, (0, 20)),
    Parameter("lift", "1", "Lift coefficient in head-on air", 0.1, 0.3),
    Parameter("roll_moment", "1/rad", "Roll moment per wind angle, leaning downwind", 0.4, 0.2),
    Parameter("pitch_moment", "1", "Pitch moment in head-on air, nose down", -0.03, 0.1),
    Parameter("yaw_moment", "1/rad", "Yaw moment per wind angle, turning downwind", 0.4, 0.25),
    Parameter("angle_knots", "rad", "Wind angles of aero.shape, positive from the left", ANGLES),
    Parameter(
        "shape",
        "1",
        "What each angle adds to the coefficients of force and moment along x, y and z",
        np.zeros((len(ANGLES), len(COEFFICIENTS))),
    ),
)
PARAMETERS = tuple(parameter.within("aero") for parameter in _PARAMETERS)


def loads(values: Values, forward: Array, leftward: Array) -> tuple[Array, Array]:
    """Force and moment at the static centre of gravity, from the velocity through the air."""
    aero = members(values, "aero")
    squared = forward**2 + leftward**2
    speed = jnp.sqrt(squared + STILL_AIR)
    cosine, sine = forward / speed, leftward / speed
    basic = (-cosine, -sine, cosine**2, sine, cosine**2, -sine * cosine)
    named = jnp.stack([aero[name] * part for name, part in zip(COEFFICIENTS, basic, strict=True)])
    angle = jnp.arctan2(leftward, jnp.where(squared > STILL_AIR, forward, 1.0))
    tabled = interpolate(jnp.asarray(aero["angle_knots"])[:, None], aero["shape"], angle).value
    load = aero["air_density"] * aero["area"] / 2 * squared * (named + tabled)

    middle = values["cg_to_front_axle"] - values["wheelbase"] / 2
    point = vector(middle, 0.0, -values["cg_height"]) + aero["reference_point"]
    return load[:3], aero["length"] * load[3:] + cross(point, load[:3])
