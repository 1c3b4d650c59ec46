"""Up to ten rigid payloads, fixed to the body."""

import numpy as np

from identify.deferred import Array, jnp
from identify.model.parameter import Parameter, Values

MAX_PAYLOADS = 10

PARAMETERS = (
    Parameter("payload_mass", "kg", "Mass of each payload", np.zeros(MAX_PAYLOADS)),
    Parameter(
        "payload_position",
        "m",
        "Each payload's x, y, z from the unladen centre of gravity",
        np.zeros((MAX_PAYLOADS, 3)),
    ),
    Parameter(
        "payload_inertia",
        "kg*m^2",
        "Each payload's roll, pitch and yaw inertia about its own centre",
        np.zeros((MAX_PAYLOADS, 3)),
    ),
    Parameter(
        "unweighed_share",
        "1",
        "Mass on board that nobody stated, as a share of the mass",
        typical=0.0,
        spread=0.03,
        limits=(-0.3, 1),
    ),
)


def point_inertia(masses: Array, positions: Array) -> Array:
    """The inertia tensor about the origin of masses at [point, xyz]."""
    moments = positions.T @ (masses[:, None] * positions)
    return (moments[0, 0] + moments[1, 1] + moments[2, 2]) * np.eye(3) - moments


def mass_properties(values: Values) -> tuple[Array, Array, Array]:
    """The payloads' mass, first moment and inertia tensor about the unladen centre of gravity."""
    masses, positions, own, unweighed = (jnp.asarray(values[p.name]) for p in PARAMETERS)
    inertia = point_inertia(masses, positions) + own.sum(axis=0) * np.eye(3)
    return masses.sum() + unweighed * values["mass"], masses @ positions, inertia
