"""Three-vectors with xyz as the first axis, so that one per wheel is [3, wheel]."""

from identify.deferred import Array, ArrayLike, jnp


def vector(x: ArrayLike, y: ArrayLike, z: ArrayLike) -> Array:
    return jnp.stack(jnp.broadcast_arrays(x, y, z))


def dot(a: Array, b: Array) -> Array:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Array, b: Array) -> Array:
    return vector(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def tilt(roll: ArrayLike, pitch: ArrayLike) -> Array:
    """The rotation from body axes to the axes that yaw with the body but do not roll or pitch."""
    sr, cr, sp, cp = jnp.sin(roll), jnp.cos(roll), jnp.sin(pitch), jnp.cos(pitch)
    return jnp.array([[cp, sp * sr, sp * cr], [0.0, cr, -sr], [-sp, cp * sr, cp * cr]])


def inverse(matrix: Array) -> Array:
    """The inverse of a 3 by 3 matrix, in closed form."""
    a, b, c = matrix
    return jnp.stack([cross(b, c), cross(c, a), cross(a, b)], axis=1) / dot(a, cross(b, c))
