"""Rill's TMeasy: each curve is set by its slope, its peak and its sliding point, at two loads."""

from dataclasses import dataclass
from typing import NamedTuple

from identify.deferred import Array, jnp
from identify.model.parameter import Parameter, Values
from identify.model.tyre.interface import Forces, OperatingPoint

MAX_LOAD = 3.5
"""The load above which the curves keep their shape, in nominal loads."""

AT_TWO_LOADS = (
    ("slope_x", "Slip stiffness per load", 22.0, 21.0, 0.5),
    ("peak_x", "Peak fx per load", 1.1, 1.0, 0.4),
    ("peak_slip_x", "Slip at peak fx", 0.12, 0.12, 0.4),
    ("sliding_x", "Sliding fx per load", 0.9, 0.82, 0.4),
    ("sliding_slip_x", "Slip at which fx slides", 0.7, 0.7, 0.3),
    ("slope_y", "Cornering stiffness per load", 17.0, 12.5, 0.5),
    ("peak_y", "Peak fy per load", 1.0, 0.9, 0.4),
    ("peak_slip_y", "Slip at peak fy", 0.16, 0.2, 0.4),
    ("sliding_y", "Sliding fy per load", 0.9, 0.82, 0.4),
    ("sliding_slip_y", "Slip at which fy slides", 0.8, 0.9, 0.3),
    ("trail", "Trail per contact length", 0.2, 0.22, 0.5),
    ("trail_zero_slip", "Slip at which the trail changes sign", 0.18, 0.22, 0.4),
    ("trail_end_slip", "Slip at which the trail has died away", 0.6, 0.7, 0.3),
)

PARAMETERS = (
    *(
        Parameter(f"{name}_{n}", "1", f"{meaning}, at {load}", typical, spread, (1e-3, 500), True)
        for name, meaning, first, second, spread in AT_TWO_LOADS
        for n, load, typical in ((1, "nominal load", first), (2, "twice nominal load", second))
    ),
    Parameter("camber_gain", "1", "Factor on the camber thrust", 1.0, 1.0, (0, 10)),
    Parameter("overturning_gain", "1", "Factor on the overturning moment", 1.0, 1.0, (0, 10)),
    Parameter("rolling_resistance", "1", "Rolling resistance per load", 0.01, 0.01, (0, 0.5)),
    *(
        Parameter(
            f"carcass_stiffness_{axis}",
            "N/m",
            f"Carcass stiffness along {axis}",
            typical,
            limits=(1, 1e9),
        )
        for axis, typical in (
            ("x", lambda tyre: 1.2 * tyre["vertical_stiffness"]),
            ("y", lambda tyre: 0.65 * tyre["vertical_stiffness"]),
        )
    ),
)


class _Curve(NamedTuple):
    """Force per load against slip."""

    slope: Array
    peak: Array
    peak_slip: Array
    sliding: Array
    sliding_slip: Array

    def normalised(self, unit: Array) -> "_Curve":
        slips = self.peak_slip / unit, self.sliding_slip / unit
        return _Curve(self.slope * unit, self.peak, slips[0], self.sliding, slips[1])

    def force(self, slip: Array) -> Array:
        # A gentler slope would put a turning point before the peak.
        slope = jnp.maximum(self.slope, 2 * self.peak / self.peak_slip)
        x = jnp.minimum(slip / self.peak_slip, 1)
        rise = slope * self.peak_slip
        adhesion = rise * x / (1 + x * (x + rise / self.peak - 2))
        span = jnp.maximum(self.sliding_slip - self.peak_slip, 0.1 * self.peak_slip)
        y = jnp.clip((slip - self.peak_slip) / span, 0, 1)
        drop = self.peak - self.sliding
        return adhesion - drop * _fall(y, drop * rise / (self.peak * span / self.peak_slip) ** 2)


@dataclass(frozen=True)
class TMeasy:
    name = "tmeasy"

    def parameters(self) -> tuple[Parameter, ...]:
        return PARAMETERS

    def forces(self, values: Values, point: OperatingPoint) -> Forces:
        load, radius = point.load, values["unloaded_radius"]
        along, across = (
            _Curve(*(_at_load(values, f"{field}_{axis}", load) for field in _Curve._fields))
            for axis in "xy"
        )
        # TMeasy refers slip to the speed of the tread, not to that of the wheel centre.
        tread = jnp.sqrt((1 + point.slip_ratio) ** 2 + 1e-8)
        slip_y = -jnp.tan(point.slip_angle) / tread
        unit_x, unit_y = _slip_unit(along, across), _slip_unit(across, along)
        x, y = point.slip_ratio / tread / unit_x, slip_y / unit_y
        slip = jnp.sqrt(x * x + y * y + 1e-18)
        x_share = (x * x + 0.5e-18) / slip**2
        pairs = zip(along.normalised(unit_x), across.normalised(unit_y), strict=True)
        curve = _Curve(*(jnp.sqrt(x_share * a**2 + (1 - x_share) * b**2) for a, b in pairs))
        per_slip = load * curve.force(slip) / slip

        length = 2 * jnp.sqrt(radius * load / values["vertical_stiffness"])
        camber_slip = -length / (2 * radius) * jnp.sin(point.inclination) / unit_y
        fy = per_slip * (y + values["camber_gain"] * camber_slip / 3)
        tilting = values["overturning_gain"] * values["vertical_stiffness"] * values["width"] ** 2
        mx = -tilting / 12 * point.inclination
        my = -values["rolling_resistance"] * radius * load
        mz = -length * _trail(values, load, jnp.abs(slip_y)) * per_slip * y
        return Forces(per_slip * x, fy, load, mx, my, mz)

    def relaxation_lengths(
        self, values: Values, load: Array, pressure: Array
    ) -> tuple[Array, Array]:
        return (
            load * _at_load(values, "slope_x", load) / values["carcass_stiffness_x"],
            load * _at_load(values, "slope_y", load) / values["carcass_stiffness_y"],
        )


def _at_load(values: Values, name: str, load: Array) -> Array:
    """A parameter at `load`: linear through its two given values, and kept positive."""
    first, second = values[f"{name}_1"], values[f"{name}_2"]
    share = jnp.minimum(load / values["nominal_load"], MAX_LOAD)
    return jnp.maximum(first + (second - first) * (share - 1), 0.1 * first)


def _slip_unit(this: _Curve, other: _Curve) -> Array:
    """The unit of slip that gives both directions equal weight in combined slip."""
    reach, other_reach = this.peak / this.slope, other.peak / other.slope
    return this.peak_slip / (this.peak_slip + other.peak_slip) + reach / (reach + other_reach)


def _fall(y: Array, knee: Array) -> Array:
    """A rise from 0 to 1: two parabolas that meet at `knee`, or a cubic where they cannot."""
    fits = (knee > 0) & (knee < 1)
    knee = jnp.where(fits, knee, 0.5)
    parabolas = jnp.where(y < knee, y * y / knee, 1 - (1 - y) ** 2 / (1 - knee))
    return jnp.where(fits, parabolas, y * y * (3 - 2 * y))


def _trail(values: Values, load: Array, slip: Array) -> Array:
    zero = _at_load(values, "trail_zero_slip", load)
    end = jnp.maximum(_at_load(values, "trail_end_slip", load), 1.1 * zero)
    x, blend = slip / zero, zero / end
    leading = (1 - blend) * (1 - x) + blend * (1 - (3 - 2 * x) * x * x)
    reversed_ = (1 - blend) * (1 - x) * (jnp.maximum(end - slip, 0) / (end - zero)) ** 2
    return _at_load(values, "trail", load) * jnp.where(x < 1, leading, reversed_)
