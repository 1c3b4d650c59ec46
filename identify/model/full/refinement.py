"""Which parameters driving data can refine, by the channels that were measured."""

from collections.abc import Collection

from identify.model.common.basics import AXLES
from identify.model.full.corners import WHEELS


def _per_axle(*names: str) -> tuple[str, ...]:
    return tuple(f"{axle}.{name}" for axle in AXLES for name in names)


def _per_tyre(*names: str) -> tuple[str, ...]:
    return tuple(f"tyre_{name}" for name in _per_axle(*names))


def _steering(*names: str) -> tuple[str, ...]:
    return tuple(f"steering.{name}" for name in names)


HANDLING = (
    *("cg_to_front_axle", "cg_height", "yaw_inertia", "steering_progression"),
    *("aero.lift", "aero.pitch_moment"),
    *_per_tyre("scale_friction_y", "scale_cornering_stiffness", "scale_relaxation"),
    *_per_axle("anti_roll_rate", "bump_steer"),
)
ROLLING = (
    *("sprung_roll_inertia", "roll_yaw_product"),
    *_per_axle("wheel_rate", "damping", "damper_track_ratio", "roll_centre_height"),
    *_per_axle("propshaft_torque"),
    *_per_tyre("vertical_stiffness"),
    *_per_axle("lateral_compliance", "lateral_lag"),
    # Toe-in steers an axle towards the bend as load moves to its outer wheel.
    *_per_axle("static_toe"),
)
PITCHING = (
    "sprung_pitch_inertia",
    *_per_axle("wheel_rate", "damping", "anti_dive"),
    *_per_tyre("vertical_stiffness"),
    "brake_share_front",
)
WHEEL_SLIP = ("brake_share_front", *_per_tyre("scale_slip_stiffness"))
STEERING_EFFORT = (
    *("front.caster_trail", "tyre_front.scale_aligning_moment", "tyre_front.bore_radius"),
    *_steering("assist_gain", "column_friction", "rack_friction", "column_damping"),
    *_steering("rack_damping", "wheel_inertia", "presliding"),
)
BY_CHANNEL = {
    "steering_wheel_angle": ("steering_ratio", "steering.flexibility"),
    "steering_torque": ("steering_ratio", *STEERING_EFFORT),
    "sensor_torque": STEERING_EFFORT,
    "roll": ROLLING,
    "roll_rate": ROLLING,
    "ay": ("sprung_roll_inertia", *_per_axle("damping", "damper_track_ratio")),
    "pitch": PITCHING,
    "pitch_rate": PITCHING,
    "az": PITCHING,
    "wind_speed": ("aero.side_force", "aero.yaw_moment"),
    **{f"wheel_speed_{wheel}": WHEEL_SLIP for wheel in WHEELS},
}
COASTING = ("aero.drag", *_per_tyre("scale_rolling_resistance", "scale_friction_x"))
"""The parameters that show only when the speed is predicted."""
FOLLOWING = ("drive_share_front", "torque_steer", *_per_tyre("scale_friction_x"))
"""The parameters that show when the speed is imposed. The brake share needs pitch or wheel speeds:
without them, a fit would give up the stability of a braking car to improve its turn-in."""
NOT_ON_A_BEAM = ("bump_steer", "roll_centre_height")
"""On a rigid axle, a change of one of these alone would steer or shift the whole axle in bounce."""


def refined_by(channels: Collection[str], follows_speed: bool) -> set[str]:
    names = {*HANDLING, *(FOLLOWING if follows_speed else COASTING)}
    return names.union(*(BY_CHANNEL.get(channel, ()) for channel in channels))
