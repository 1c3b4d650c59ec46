"""Guesses a column's channel from its name and unit. Loading a campaign never guesses."""

import re
from collections.abc import Collection, Iterator

import numpy as np

from identify.campaign import units
from identify.campaign.channels import CHANNELS, RIGS, VEHICLE, Setup
from identify.campaign.ingest.mapping import PACKED_CLOCK, Binding, is_plain
from identify.campaign.readers import vbox
from identify.campaign.readers.recording import Column, Recording, fold
from identify.campaign.schema import ChannelSpec

_ACC = "(a|acc|accel|accelerations?|g|gforce)"
_RATE = "(rate|vel|velocity|speed)"
_ANGLE = "(ang|angle)?"


def _along(axis: str) -> str:
    return f"{_ACC}{axis}(cg|cog|og|v)?|{axis}{_ACC}"


def _about(motion: str, axis: str) -> str:
    turning = "(w|av|gyro?|omega|rot|rotation|rateofrotation|angularrate|angularvelocity)"
    return f"(gyro)?{motion}{_RATE}|velocities{motion}|{turning}{axis}|{axis}{turning}"


_NAMES = {
    "time": "t|time|times|tout|timestamps?|.*time(fromstart)?|et|zeit|时间",
    "speed": "(vehicle|veh|ground|forward)?(speed|velocity)|vx|velocity(x|forward)|v|vcar"
    "|speedhorizontal|velocitieslongitudinal|(fahr)?geschwindigkeit|车速|速度|纵向车速",
    "steering_wheel_angle": f"swa|(steer(ing)?|hand)(sw|wh|wheel)?{_ANGLE}|steeredangle"
    "|steeringdisplacement|lenk(rad)?winkel|方向盘转角|转向盘转角",
    "road_wheel_angle": f"rwa|delta|deltaf|df|(road|front)wheel(steer)?{_ANGLE}|前轮转角",
    "rear_wheel_angle": f"deltar|rear(wheel|steer){_ANGLE}|后轮转角",
    "steering_torque": "(steer(ing)?|hand)(wheel)?(torque|trq)|swt|msw|方向盘[力扭转]矩",
    "yaw_rate": f"{_about('yaw', 'z')}|r|gyro|gierrate|横摆角速度",
    "roll_rate": f"{_about('roll', 'x')}|侧倾角速度",
    "pitch_rate": f"{_about('pitch', 'y')}|俯仰角速度",
    "roll": f"roll{_ANGLE}|wankwinkel|侧倾角",
    "pitch": f"pitch{_ANGLE}|nickwinkel|俯仰角",
    "ax": f"{_along('x')}|{_along('(lon|long|longitudinal|forward|inline)')}|纵向加速度",
    "ay": f"{_along('y')}|{_along('(lat|lateral)')}|querbeschleunigung|[侧横]向加速度",
    "sideslip": f"(side|body)slip{_ANGLE}|beta(true)?|slip(cog|cg|angle)|schwimmwinkel"
    "|(质心)?侧偏角",
    "latitude": "lat|纬度",
    "longitude": "lon|long|lng|经度",
    "slip_angle": "sa|alpha",
    "slip_ratio": "sl|kappa|sr",
    "loaded_radius": "rl",
    "rolling_radius": "re|effective(rolling)?radius",
    "inclination": "ia|gamma|camber|inclinationangle",
    "pressure": "p|inflationpressure",
}
_CUSTOMARY_UNITS = {"time": "s", "latitude": "deg", "longitude": "deg"}
_SOURCE = "(gps|gnss|imu|can|ecu|ins|car|vehicle|driver|chassis|body)?"
_SENSOR = "(calc|acc|gyro|gyroscope)?"
_RIG_SIGNATURES = {
    "kc_rig": ("travel", "toe"),  # First, since a compliance test has a tyre rig's forces too.
    "tyre_rig": ("fz", "fy"),
    "damper_rig": ("velocity", "force"),
    "steering_rig": ("rack_force",),
}


def _spellings(column: Column) -> Iterator[str]:
    """The name without separators, whole and then without the groups in front."""
    parts = column.stem.split(".")
    for first in range(len(parts)):
        yield re.sub(r"[\W_]+", "", fold("".join(parts[first:])))


def candidates(recording: Recording, channel: str) -> list[Column]:
    """The columns that could be `channel`, the likeliest first."""
    spelt = filter(None, (fold(channel), _NAMES.get(channel)))
    forms = [f"{_SOURCE}({names}){_SENSOR}" for names in spelt]
    ranked = []
    for column in recording.columns:
        if column.is_text or (column.unit and not _suits(column.unit, channel)):
            continue
        for depth, name in enumerate(_spellings(column)):
            form = next((i for i, f in enumerate(forms) if re.fullmatch(f, name)), None)
            if form is not None:
                # A VBOX's Latacc and Longacc come from satellite velocity, late and noisy.
                is_derived = recording.format == vbox.FORMAT and name in ("latacc", "longacc")
                is_terse = len(name) == 1
                ranked.append(((not column.unit, is_derived, form, is_terse, depth), column))
                break
    return [column for _, column in sorted(ranked, key=lambda entry: entry[0])]


def _suits(unit: str, channel: str) -> bool:
    """Whether the channel can have this unit. An unknown unit does not rule it out."""
    return units.measures(unit, CHANNELS[channel].unit) or not units.is_unit(unit)


def rig_of(recording: Recording) -> str | None:
    """The rig that the file comes from, by its column names. None for a vehicle log."""
    if candidates(recording, "yaw_rate") or candidates(recording, "ay"):
        return None
    for rig, names in _RIG_SIGNATURES.items():
        if all(candidates(recording, name) for name in names):
            return rig
    return None


def recognise(recording: Recording, without: Collection[Column] = ()) -> dict[str, Binding]:
    """A binding for each channel that some column seems to be. Its unit is empty if unknown."""
    setup: Setup = RIGS.get(rig_of(recording) or "", VEHICLE)
    plain = is_plain(recording)
    names = [n for n in CHANNELS if n in setup and (plain or n in _NAMES or setup is not VEHICLE)]
    if recording.is_timed:
        names.remove("time")
    bindings: dict[str, Binding] = {}
    for name in names:
        taken = {*without, *(binding.column for binding in bindings.values())}
        if column := next((c for c in candidates(recording, name) if c not in taken), None):
            bindings[name] = _guess(name, column, plain)
    if "time" not in bindings and (first_row := _simulink_time(recording)):
        bindings["time"] = _guess("time", first_row, False)
    if "steering_wheel_angle" in bindings:
        bindings.pop("road_wheel_angle", None)
    if recording.format == vbox.FORMAT and (compass := recording.find("heading")):
        clockwise = ChannelSpec.model_construct(column=(compass.name,), scale=-1.0)
        bindings["heading"] = Binding("heading", compass, "deg", clockwise)
    return bindings


def _simulink_time(recording: Recording) -> Column | None:
    """The time column of a Simulink file, which is the first row of its one matrix."""
    first = recording.columns[0]
    if not (recording.format.startswith("MATLAB") and first.name.endswith(".1")):
        return None
    return first if np.all(np.diff(recording.read([first])[0].values) > 0) else None


def _guess(channel: str, column: Column, in_plain_log: bool) -> Binding:
    si = CHANNELS[channel].unit
    unit = column.unit if column.unit and units.is_unit(column.unit) else ""
    stated = None
    if channel == "time" and "hhmmss" in fold(column.name + (column.unit or "")):
        unit = stated = PACKED_CLOCK
    elif not column.unit and (in_plain_log or si == "1"):
        unit = si
    elif not column.unit and channel in _CUSTOMARY_UNITS:
        unit = stated = _CUSTOMARY_UNITS[channel]
    return Binding(
        channel, column, unit, ChannelSpec.model_construct(column=(column.name,), unit=stated)
    )
