"""Finds a log's manoeuvre: its kind, and the window that holds it."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d

from identify.campaign.channels import STEERING
from identify.campaign.ingest.dead_sensors import STABILITY_FACTOR, TYPICAL_WHEELBASE
from identify.signals.log import Log, stretches

FREE = "free driving"

RATE = 50  # Hz. A manoeuvre needs at least a second of samples.
STEP = 1 / RATE
MIN_SPEED = 3.0  # m/s
STRAIGHT = 0.3  # m/s². The steering's zero is read below this lateral acceleration.
CORNERING = 1.0  # m/s². Below it, a run shows little but the sensors' offsets and noise.

# The window
ACTIVE_STEERING = 0.1  # A turn is under way above this fraction of the hardest steering.
LEAD_IN, RUN_OUT = 3.0, 4.0  # s kept before and after the manoeuvre.
RAMP_SHARE, MAX_RAMP_SECONDS = 0.12, 60  # A ramp spends this share below ACTIVE_STEERING.
SLIDE = math.radians(15)  # A rear slip angle well beyond a road tyre's peak: the car spins.
SLIDE_SECONDS = 0.3  # A shorter excursion is the sensor's.

# The kind, from the steering's lobes: its excursions to one side, with a peak of one.
LOBE_EDGE, MIN_LOBE_PEAK = 0.25, 0.4
MIN_LOBE_SHARE = 0.7  # The lobes of a test hold this fraction of the steering's square.
HELD = 0.8  # The steering is held while above this fraction of its level.
MAX_LOBE_SECONDS = 6.0  # A longer lobe among many is free driving.
MAX_PULSE_SECONDS, MIN_PAUSE = 0.6, 1.0  # A pulse's length, and the s of rest before the next.
MAX_RISE_SECONDS, MIN_HOLD_SECONDS = 1.0, 1.0  # A step rises and is held in these times.
LONG_HOLD_SECONDS = 2.0  # Among several lobes, a shorter one may be part of a lane change.
HOLD_OVER_RISE = 4  # A step is held this many times as long as it rises.
MAX_DRIFT = 0.25  # The fraction by which held steering may vary.
MAX_CORRECTIONS = 2  # The lobes with which a driver may straighten the car after a test...
MAX_CORRECTION_SECONDS = 4.0  # ...and their total length.
MAX_FLICK_SECONDS = 0.9  # The lobes beside the long one of a sine with dwell or a fishhook.
MIN_DWELL = 0.3  # s by which a sine with dwell's second lobe is longer. The standard has 0.5.
OUT_AND_BACK, MAX_LANE_CHANGE_LOBES = 2, 4  # The lobes of one steer to each side, and of two.
MAX_SLALOM_VARIATION = 0.25  # The standard deviation of its lobes' lengths, over their mean.
MIN_SWEEP_CORRELATION = 0.8  # Between a lobe's number and the logarithm of its length.
STEADY_SPEED = 1.3  # A test at one speed stays within this factor.
MIN_CIRCLE_SECONDS = 10.0  # A circle gathers speed for at least this long.
COASTING, BRAKING = 1.0, 3.0  # m/s². Tyre drag at the limit slows a car by something between.


class FoundManoeuvre(NamedTuple):
    kind: str
    window: tuple[float, float] | None
    """Its start and end in s, or None if it fills the log."""
    span: tuple[float, float]
    peak: float = 0.0
    """The peak lateral acceleration in m/s²."""
    stands_still: bool = False
    avoids_slide: bool = False
    """Whether the window leaves out a part in which the car spins."""


class DrivingTraces(NamedTuple):
    """What the driver did and how hard the car turned, lightly smoothed and at RATE."""

    time: np.ndarray
    speed: np.ndarray
    steering: np.ndarray
    """From straight ahead, and zero while the car creeps or stands."""
    turning: np.ndarray
    """The size of the lateral acceleration in m/s², as far as all sensors agree on it."""
    slides: np.ndarray

    @classmethod
    def of(cls, log: Log, time: np.ndarray) -> "DrivingTraces":
        names = ("speed", *STEERING, "yaw_rate", "ay", "sideslip", "vy")
        usable = (name for name in names if name in log and log[name].is_usable)
        read = {name: uniform_filter1d(log[name].bridged(time), 3) for name in usable}
        zero = np.zeros(len(time))
        speed = read.get("speed", zero)
        moving = np.abs(speed) > MIN_SPEED
        lateral = [speed * read["yaw_rate"]] if "yaw_rate" in read else []
        lateral += [read["ay"]] if "ay" in read else []
        sizes = [np.abs(uniform_filter1d(x, RATE // 4)) for x in lateral or [zero]]
        turning = np.where(moving, np.min(sizes, axis=0), 0.0)
        steering = next((read[name] for name in STEERING if name in read), zero)
        straight = steering[moving & (sizes[0] < STRAIGHT)][: None if lateral else RATE // 2]
        offset = np.median(straight) if len(straight) >= RATE // 2 else 0.0
        forward = np.where(moving, speed, np.inf)
        slip = read.get("sideslip", np.arctan(read.get("vy", zero) / forward))
        # In a tight bend a car moves to the inside of its nose, by up to the Ackermann angle.
        ackermann = TYPICAL_WHEELBASE * read.get("yaw_rate", zero) / forward
        gripping = np.clip(slip, np.minimum(ackermann, 0), np.maximum(ackermann, 0))
        slides = (speed > MIN_SPEED) & (np.abs(slip - gripping) > SLIDE)
        return cls(time, speed, np.where(moving, steering - offset, 0.0), turning, slides)

    @property
    def demand(self) -> np.ndarray:
        """The lateral acceleration that the steering asks of a typical car, with a peak of one.

        By the angle alone, a slow turn into the test lane would dwarf the test.
        """
        demand = self.steering * self.speed**2 / (1 + STABILITY_FACTOR * self.speed**2)
        return demand / (np.abs(demand).max() or 1.0)

    def part(self, rows: slice) -> "DrivingTraces":
        return DrivingTraces(*(trace[rows] for trace in self))


def find_manoeuvre(log: Log) -> FoundManoeuvre:
    first = min(float(signal.time[0]) for signal in log.values())
    last = max(float(signal.time[-1]) for signal in log.values())
    time = np.arange(first, last, STEP)
    if "speed" not in log or not log["speed"].is_usable or len(time) < RATE:
        return FoundManoeuvre(FREE, None, (first, last))
    whole = DrivingTraces.of(log, time)
    if np.sum(np.abs(whole.speed) > MIN_SPEED) < RATE:
        stands_still = bool(np.abs(whole.speed).max() < MIN_SPEED / 3)
        return FoundManoeuvre(FREE, None, (first, last), stands_still=stands_still)
    traces = _gripping_part(whole)
    is_measured = bool(log.keys() & {"yaw_rate", "ay"})
    responds = traces.turning.max() > CORNERING / 2 or not is_measured
    turns = responds and bool(traces.steering.any())
    busy = _busy_rows(traces, turns)
    start, end = _edges(traces, busy, whole)
    avoids_slide = len(traces.time) < len(time)
    is_worth_cutting = start > first + 1 or end < last - 1 or avoids_slide
    window = (start, end) if is_worth_cutting else None
    peak = float(traces.turning[busy].max())
    kind = _kind(traces.part(busy), traces.turning[0] > peak / 2) if turns else FREE
    return FoundManoeuvre(kind, window, window or (first, last), peak, False, avoids_slide)


def _gripping_part(traces: DrivingTraces) -> DrivingTraces:
    """The part with the hardest cornering between any spins. No model predicts how a spin ends.

    A run that is mostly sideways is a drift, or has a wrong sideslip, and is kept whole.
    """
    spins = [(a, b) for a, b in stretches(traces.slides) if b - a > SLIDE_SECONDS * RATE]
    if not spins or np.average(traces.slides, weights=traces.turning + 1e-9) > 1 / 2:
        return traces
    # The car is still recovering for a while after a spin.
    starts = [0, *(stop + round(RUN_OUT * RATE) for _, stop in spins)]
    stops = [*(start for start, _ in spins), len(traces.time)]
    parts = [slice(a, b) for a, b in zip(starts, stops, strict=True) if b - a > LEAD_IN * RATE]
    hardest = max(parts, key=lambda rows: np.sum(traces.turning[rows] ** 2), default=slice(None))
    return traces.part(hardest)


def _busy_rows(traces: DrivingTraces, turns: bool) -> slice:
    """The rows from the start of the steering to its end, or else those in which the car moves."""
    demand = np.abs(traces.demand)
    rows = np.flatnonzero(demand > ACTIVE_STEERING if turns else np.abs(traces.speed) > MIN_SPEED)
    return slice(rows[0], rows[-1] + 1) if rows.size else slice(0, len(demand))


def _edges(traces: DrivingTraces, busy: slice, whole: DrivingTraces) -> tuple[float, float]:
    """The window's start and end: whole seconds, or tenths beside a spin."""
    begins, ends = traces.time[busy][[0, -1]]
    start = math.floor(begins - LEAD_IN - RAMP_SHARE * min(ends - begins, MAX_RAMP_SECONDS))
    earliest, latest = traces.time[[0, -1]]
    earliest = math.floor(earliest) if earliest == whole.time[0] else math.ceil(earliest)
    latest = math.ceil(latest) if latest == whole.time[-1] else math.floor(latest * 10) / 10
    return float(max(start, earliest)), float(min(math.ceil(ends + RUN_OUT), latest))


def _kind(traces: DrivingTraces, begins_turned: bool) -> str:
    """The kind of manoeuvre in traces that are cut to it."""
    demand = traces.demand
    edges = sorted((a, b) for x in (demand, -demand) for a, b in stretches(x > LOBE_EDGE))
    lobes = [slice(a, b) for a, b in edges if np.abs(demand[a:b]).max() > MIN_LOBE_PEAK]
    if sum(np.sum(demand[lobe] ** 2) for lobe in lobes) <= MIN_LOBE_SHARE * np.sum(demand**2):
        return FREE
    seconds = np.array([lobe.stop - lobe.start for lobe in lobes]) * STEP
    pauses = np.array([b.start - a.stop for a, b in pairwise(lobes)]) * STEP
    are_apart = bool(np.all(pauses > MIN_PAUSE))
    if seconds.max() < MAX_PULSE_SECONDS and are_apart:
        return "pulse"
    shapes = [np.abs(traces.steering[lobe]) for lobe in lobes]
    are_brief = seconds[1:].sum() < min(seconds[0], MAX_CORRECTION_SECONDS)
    is_corrected = len(lobes) <= 1 + MAX_CORRECTIONS and are_brief
    if len(lobes) == 1 or (is_corrected and _is_held(shapes[0], seconds[0])):
        return _single_turn(traces.part(lobes[0]), begins_turned)
    speed = np.abs(traces.speed[lobes[0].start : lobes[-1].stop])
    is_steady = speed.max() < STEADY_SPEED * speed.min()
    if is_steady and seconds.min() > LONG_HOLD_SECONDS and all(map(_is_step, shapes)):
        return "step"
    if len(lobes) <= OUT_AND_BACK + MAX_CORRECTIONS and (kind := _reversal(shapes, seconds)):
        return kind
    if seconds.max() > MAX_LOBE_SECONDS:
        peak_late = all(np.argmax(x > HELD * x.max()) > len(x) / 2 for x in shapes)
        return "ramp" if is_steady and peak_late else FREE
    return _weaving(seconds, is_steady)


def _is_held(shape: np.ndarray, seconds: float) -> bool:
    """Whether a lobe is a test by itself, and not the first half of a lane change."""
    return seconds > MAX_LOBE_SECONDS or _is_step(shape)


def _is_step(shape: np.ndarray) -> bool:
    """Whether the steering rises quickly to a level, and is held there."""
    reached = int(np.argmax(shape > HELD * np.percentile(shape, 75)))
    hold = shape[reached:][: round(MIN_HOLD_SECONDS * RATE)]
    if reached > MAX_RISE_SECONDS * RATE or len(hold) < MIN_HOLD_SECONDS * RATE:
        return False
    # A sine also stays near its peak, but takes as long to get there.
    stays = np.sum(shape > HELD * np.median(hold))
    return bool(hold.min() > (1 - MAX_DRIFT) * hold.max() and stays > HOLD_OVER_RISE * reached)


def _single_turn(traces: DrivingTraces, begins_turned: bool) -> str:
    speed, shape = np.abs(traces.speed), np.abs(traces.steering)
    if speed.max() > STEADY_SPEED * speed[0] and len(speed) > MIN_CIRCLE_SECONDS * RATE:
        return "steady circle"
    if _brakes_in_turn(speed):
        return "brake in turn"
    if np.argmax(shape > HELD * shape.max()) > MAX_RISE_SECONDS * RATE and not _is_step(shape):
        rising = speed[: np.argmax(shape) + 1]
        return "ramp" if rising.max() < STEADY_SPEED * rising.min() else FREE
    return "steady circle" if begins_turned else "step"


def _brakes_in_turn(speed: np.ndarray) -> bool:
    """Whether the speed is steady at first, and then falls as only the brakes make it."""
    change = np.diff(uniform_filter1d(speed, RATE // 2, mode="nearest")) * RATE
    braking = np.flatnonzero(change < -BRAKING)
    if len(braking) < RATE / 2 or braking[0] < MAX_RISE_SECONDS * RATE:
        return False
    return bool(np.abs(change[: braking[0] - RATE // 2]).max() < COASTING)


def _reversal(shapes: list[np.ndarray], seconds: np.ndarray) -> str | None:
    """The test that steers briefly to one side and then holds the other, if this is one."""
    if np.any(np.delete(seconds, 1) > MAX_FLICK_SECONDS):
        return None
    if seconds[1] > LONG_HOLD_SECONDS:
        return "fishhook"
    # A dwell lengthens the top of the lobe, and a slower steer would lengthen its flanks too.
    first, second = (np.diff(stretches(x > HELD * x.max())).max() * STEP for x in shapes[:2])
    has_dwell = second - first > max(MIN_DWELL, HELD * (seconds[1] - seconds[0]))
    return "sine with dwell" if has_dwell else None


def _weaving(seconds: np.ndarray, is_steady: bool) -> str:
    if len(seconds) <= MAX_LANE_CHANGE_LOBES:
        return "lane change" if is_steady else FREE
    # A driver enters and leaves a slalom with half a turn.
    inner = seconds[1:-1]
    if inner.std() < MAX_SLALOM_VARIATION * inner.mean():
        return "slalom"
    trend = np.corrcoef(np.arange(len(seconds)), np.log(seconds))[0, 1]
    return "sweep" if abs(trend) > MIN_SWEEP_CORRELATION else FREE
