"""Simulates a table of inputs: what a served model does with a request."""

import numpy as np
import pandas as pd

from identify.campaign.channels import VEHICLE
from identify.campaign.run import PROPELLING, Run, Sensor
from identify.errors import InputError
from identify.export.common.subject import Subject
from identify.model.sensors import ACCELEROMETERS
from identify.procedures.simulate.replay import INTERVAL, LONGEST_RUN, MEMORY, Replay, read_sensors
from identify.signals.log import Log

INPUTS = ("time", *VEHICLE.inputs, "ax", "steering_torque")
STEERING = ("steering_wheel_angle", "road_wheel_angle", "steering_torque")
OUTPUTS = (
    *("yaw_rate", "ay", "sideslip", "vy", "roll", "roll_rate"),
    *("ax", "pitch", "speed", "steering_torque"),
)
AT_THE_CENTRE = {name: Sensor(frame="level") for name in ACCELEROMETERS}


def simulate_table(subject: Subject, table: pd.DataFrame) -> pd.DataFrame:
    """The centre of gravity's true motion in each row of a plain log, from a trimmed start."""
    is_straight = subject.vehicle.name == "straight_line"
    columns = _columns(table, is_straight)
    time = columns.pop("time")
    # A replay has a least length, and ends on a whole sample.
    end = max(time[-1], time[0] + 2 * MEMORY * INTERVAL) + 2 * INTERVAL
    clock = time[0] + np.arange(0, end - time[0], INTERVAL)
    log = Log.from_columns(clock, {n: np.interp(clock, time, x) for n, x in columns.items()})
    replay = Replay.of(subject.vehicle, Run("table", "validation", log, AT_THE_CENTRE), OUTPUTS)
    (readings,) = read_sensors(subject.engine, [replay], subject.values)
    motion = {name: np.interp(time, replay.time, read.values) for name, read in readings.items()}
    return pd.DataFrame({"time": time, **motion}, index=table.index)


def _columns(table: pd.DataFrame, is_straight: bool) -> dict[str, np.ndarray]:
    names = [name for name in INPUTS if name in table and not (is_straight and name in STEERING)]
    columns = {n: pd.to_numeric(table[n], errors="coerce").to_numpy(float) for n in names}
    commands = PROPELLING if is_straight else STEERING
    if "time" not in columns or not columns.keys() & commands or table.empty:
        raise InputError(
            f"The table needs rows of time, speed, and one of {', '.join(commands)}, "
            "in SI units and ISO 8855 axes."
        )
    for name, column in columns.items():
        if not np.isfinite(column).all():
            row = np.argmin(np.isfinite(column)) + 1
            raise InputError(f"The table's {name} is not a number in row {row}. Fill it in.")
    time = columns["time"]
    if (np.diff(time) <= 0).any():
        row = np.argmax(np.diff(time) <= 0) + 2
        raise InputError(f"The table's time does not rise in row {row}. Send one run at a time.")
    if time[-1] - time[0] > LONGEST_RUN:
        raise InputError(f"The table lasts over {LONGEST_RUN / 3600:g} h. Give its time in s.")
    return columns
