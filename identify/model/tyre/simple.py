"""The tyre for a car without tyre data: one sine-of-arctangent curve over normalised slip."""

from dataclasses import dataclass

from identify.deferred import Array, jnp
from identify.model.parameter import Parameter, Values
from identify.model.tyre.interface import Forces, OperatingPoint


def _positive(name: str, unit: str, meaning: str, typical: float, spread: float) -> Parameter:
    return Parameter(name, unit, meaning, typical, spread, (typical / 50, typical * 50), log=True)


PARAMETERS = (
    _positive("friction_x", "1", "Peak longitudinal friction at nominal load", 1.1, 0.4),
    _positive("friction_y", "1", "Peak lateral friction at nominal load", 1.0, 0.4),
    _positive("slip_stiffness", "1", "Slip stiffness per load, at nominal load", 22.0, 0.5),
    _positive("cornering_stiffness", "1/rad", "Cornering stiffness per nominal load", 17.0, 0.5),
    Parameter("camber_stiffness", "1/rad", "Camber stiffness per load", 0.8, 1.0, (0, 10)),
    Parameter("friction_load_loss", "1", "Fall of friction with load", 0.12, 0.06, (0, 0.6)),
    Parameter(
        "stiffness_load_loss", "1", "Fall of cornering stiffness per load", 0.4, 0.2, (0, 0.9)
    ),
    Parameter(
        "shape", "1", "Shape factor: how far force falls past its peak", 1.35, 0.15, (1, 1.9)
    ),
    Parameter("curvature", "1", "Curvature factor: lower is a sharper peak", -0.3, 0.5, (-3, 0.9)),
    _positive("trail", "1", "Pneumatic trail per unloaded radius, at nominal load", 0.1, 0.5),
    _positive("trail_end", "1", "Normalised slip at which the trail changes sign", 3.0, 0.3),
    Parameter("overturning", "1", "Contact shift per radius and fy / nominal load", 0.04, 0.05),
    _positive("rolling_resistance", "1", "Rolling resistance per load", 0.01, 0.5),
)

RELAXATION_PER_RADIUS = (0.7, 1.4)


@dataclass(frozen=True)
class SimpleTyre:
    name = "simple"

    def parameters(self) -> tuple[Parameter, ...]:
        return PARAMETERS

    def forces(self, values: Values, point: OperatingPoint) -> Forces:
        load, radius = point.load, values["unloaded_radius"]
        share = load / values["nominal_load"]
        grip = 1 / (1 + values["friction_load_loss"] * (share - 1))
        friction_x, friction_y = values["friction_x"] * grip, values["friction_y"] * grip
        cornering = _cornering_stiffness_share(values, share) * values["cornering_stiffness"]
        camber_thrust = values["camber_stiffness"] * point.inclination
        slip_x = values["slip_stiffness"] * point.slip_ratio / friction_x
        slip_y = (cornering * point.slip_angle + camber_thrust) / friction_y
        slip_squared = slip_x**2 + slip_y**2 + 1e-12
        per_slip = load * _secant(values, jnp.sqrt(slip_squared))
        fx, fy = per_slip * friction_x * slip_x, -per_slip * friction_y * slip_y

        spent = slip_squared / values["trail_end"] ** 2
        trail = values["trail"] * radius * jnp.sqrt(share) * (1 - spent) / (1 + 1.5 * spent) ** 2
        # Camber thrust acts at the middle of the contact patch, so it has no trail.
        mz = trail * per_slip * cornering * point.slip_angle
        mx = values["overturning"] * radius * share * fy
        return Forces(fx, fy, load, mx, -values["rolling_resistance"] * radius * load, mz)

    def relaxation_lengths(
        self, values: Values, load: Array, pressure: Array
    ) -> tuple[Array, Array]:
        share = load / values["nominal_load"]
        length = values["unloaded_radius"] * share * _cornering_stiffness_share(values, share)
        return RELAXATION_PER_RADIUS[0] * length, RELAXATION_PER_RADIUS[1] * length


def _cornering_stiffness_share(values: Values, load_share: Array) -> Array:
    return 1 / (1 + values["stiffness_load_loss"] * (load_share - 1))


def _secant(values: Values, slip: Array) -> Array:
    """Force per slip of a curve with unit slope and unit peak."""
    x = slip / values["shape"]
    bent = x - values["curvature"] * (x - jnp.arctan(x))
    return jnp.sin(values["shape"] * jnp.arctan(bent)) / slip
