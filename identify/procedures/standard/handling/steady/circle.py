"""A car's steady-state angles against lateral acceleration, as they would be on a level pad."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from identify.model.parameter import GRAVITY
from identify.procedures.standard.handling.steady.curve import NORMAL_95, Curve, indicators
from identify.procedures.standard.handling.steady.pad import pad_of
from identify.procedures.standard.handling.steady.path import (
    ONE_RADIUS,
    WITHIN_NOISE,
    TurnPath,
    offset_uncertainty,
)
from identify.procedures.standard.handling.steady.turns import RANGE_TOLERANCE, Turns, runs_of
from identify.procedures.standard.metrics import Bounded, MissingChannelError, UnreachedError
from identify.procedures.standard.motion import STEERING_WHEEL, Motion
from identify.words.phrase import phrase

BANK_GAIN_STD = 0.2
"""The uncertainty of an angle's response to bank, as a fraction of g times its gradient."""
SIDESLIP_OFFSET = math.radians(0.2)
"""The 95 % margin of a sideslip sensor's offset that nothing shows, in rad."""
GEOMETRY_MARGIN = 0.04
"""The 95 % margin of the sideslip that the car's lengths give, as a fraction of it."""


class Angle(NamedTuple):
    """An angle at each point in rad, and the errors that all its points share."""

    values: np.ndarray
    errors: np.ndarray
    """Each column is one independent error of one standard deviation."""


class Circle:
    """The analysis of a steady circle. Every array has one value for each point of `turns`."""

    def __init__(self, motion: Motion, linear_from: float, linear_to: float) -> None:
        self.facts, self._range = motion.facts, (linear_from, linear_to)
        self.turns = turns = Turns(runs_of(motion), linear_from, linear_to)
        self.linear = turns.between(linear_from, linear_to)
        self.turning = turns.between(linear_from, math.inf)
        if not self.turning.any():
            raise UnreachedError(phrase("reasons.no_turn_above", ay=linear_from))
        self.pad = pad_of(turns, 0.0, offset_uncertainty(turns))
        self.ay, self._path = turns.ay, None
        circle = np.zeros(len(turns.ay), int)
        if "speed" in turns:
            bank = self.pad.bank if self.pad and self.pad.slope else None
            self._path = path = TurnPath(turns, self.linear, bank)
            circle = path.circle
            if path.offset:
                ay_per_offset = turns["speed"] if turns.has_gyro else 1.0
                self.ay = turns.ay - path.offset * turns.side * ay_per_offset
                self.pad = pad_of(turns, path.offset, path.offset_error)
        self.family = 2 * circle + (turns.side > 0)
        """A label for the points that share an intercept: those of one direction and one circle.
        An offset, or an error in the steering ratio, then moves an intercept and not the slope."""

    @property
    def path(self) -> TurnPath:
        if self._path is None:
            raise MissingChannelError("speed")
        return self._path

    @property
    def may_hold_gravity(self) -> bool:
        """Whether ay is an accelerometer's, with no roll angle by which to level it."""
        return not self.turns.has_gyro and "roll" not in self.turns

    @cached_property
    def steering_wheel(self) -> Angle:
        return self._levelled(self.turns[STEERING_WHEEL])

    @cached_property
    def roll(self) -> Angle:
        roll = self.turns["roll"]
        if self.pad and self.pad.channel == "roll":
            return Angle(roll - self.pad.bank, self.pad.errors)
        return self._levelled(roll)

    @cached_property
    def sideslip(self) -> Angle:
        values, errors = self._levelled(self.turns["sideslip"])
        offset, margin = self.sideslip_offset
        side = self.turns.side
        return Angle(values - offset * side, np.column_stack([errors, margin / NORMAL_95 * side]))

    @cached_property
    def understeer(self) -> Angle:
        """The road-wheel angle less the Ackermann angle."""
        return self._with_geometry(self._front_steer - self._rear_steer, -self._length("wheelbase"))

    @cached_property
    def front_slip(self) -> Angle:
        angle = self._front_steer - self.turns["sideslip"]
        return self._with_geometry(angle, -self._length("cg_to_front_axle"))

    @cached_property
    def rear_slip(self) -> Angle:
        angle = self._rear_steer - self.turns["sideslip"]
        wheelbase, ahead = self._length("wheelbase"), self._length("cg_to_front_axle")
        return self._with_geometry(angle, wheelbase - ahead if wheelbase and ahead else 0.0)

    @cached_property
    def sideslip_offset(self) -> Bounded:
        """The offset that is still in the logged sideslip.

        Without a lead-in, the rear tyres show it, for they do not slip at zero ay. That is an
        extrapolation, so it is believed only where a line and a parabola agree that there is one.
        """
        turns, wheelbase, ahead = self.turns, self.facts.wheelbase, self.facts.cg_to_front_axle
        errors = turns.offsets("sideslip")[1]
        if turns.has_lead_ins:
            runs = len(errors) if turns.is_zeroed_by_run else 1
            return Bounded(0.0, NORMAL_95 * float(errors.min()) / math.sqrt(runs))
        if wheelbase is None or ahead is None:
            return Bounded(0.0, SIDESLIP_OFFSET)
        try:
            line, parabola = (self._rear_slip_at_zero(bends) for bends in ((), (self.ay**2,)))
        except UnreachedError:
            return Bounded(0.0, SIDESLIP_OFFSET)
        geometric = (wheelbase - ahead) * self.path.curvature[self.linear].mean()
        margin = math.hypot(line.margin, line.value - parabola.value, GEOMETRY_MARGIN * geometric)
        if min(abs(line.value), abs(parabola.value)) > margin:
            return Bounded(-line.value, margin)
        return Bounded(0.0, min(math.hypot(line.value, line.margin), SIDESLIP_OFFSET))

    def line(
        self, values: np.ndarray, *others: np.ndarray, within: np.ndarray | None = None
    ) -> Curve:
        """The fit by ay, any other terms, and each family's intercept, in the linear range."""
        used = (self.linear if within is None else within) & np.isfinite(values)
        if not used.any():
            raise UnreachedError(phrase("reasons.no_turn_below", ay=self._range[1]))
        spans = (np.ptp(self.ay[used & (self.family == f)]) for f in np.unique(self.family[used]))
        span, least = max(spans), self.turns.min_span
        if span < least * (1 - 2 * RANGE_TOLERANCE):
            if np.ptp(self.ay[self.turning]) < least / 2:
                raise UnreachedError(phrase("reasons.one_turn", ay=self.ay[used].mean()))
            raise UnreachedError(phrase("reasons.narrow_turns", span=span, least=least))
        return self.fit(values, used, self.ay, *others, indicators(self.family))

    def fit(self, values: np.ndarray, used: np.ndarray, *terms: np.ndarray) -> Curve:
        return Curve(np.column_stack(terms), values, self.turns.weights * used, self.turns.level)

    @property
    def _front_steer(self) -> np.ndarray:
        log = self.turns.runs[0].motion.log
        by_wheel = STEERING_WHEEL in log and self.facts.steering_ratio is not None
        if "road_wheel_angle" in log and not by_wheel:
            return self.turns["road_wheel_angle"]
        return self.turns[STEERING_WHEEL] / self.facts.need("steering_ratio")

    @property
    def _rear_steer(self) -> np.ndarray | float:
        has_it = "rear_wheel_angle" in self.turns
        return np.nan_to_num(self.turns["rear_wheel_angle"]) if has_it else 0.0

    def _rear_slip_at_zero(self, bends: tuple[np.ndarray, ...]) -> Bounded:
        """The rear slip angle at zero ay, as a left turn shows it."""
        values, errors = self.rear_slip
        curve = self.line(values, *bends)
        used = self.linear & np.isfinite(values)
        side, weights = self.turns.side, np.zeros(len(values))
        for sign in (sides := np.unique(side[used])):
            own = used & (side == sign)
            weights[own] = sign / (own.sum() * len(sides))
        shares = weights @ indicators(self.family)
        return curve.combined(np.concatenate([np.zeros(1 + len(bends)), shares]), errors)

    def _length(self, name: str) -> float:
        """A length of the car. On a constant radius it adds only a constant to an angle, and so
        zero stands in for one that is not known."""
        if getattr(self.facts, name) is None:
            path = self.path
            slope, margin = self.line(path.curvature).term(0, path.error[:, None])
            rounding = (
                ONE_RADIUS * path.curvature[self.linear].mean() / np.ptp(self.ay[self.linear])
            )
            if path.is_round and abs(slope) < max(WITHIN_NOISE * margin, rounding):
                return 0.0
        return self.facts.need(name)

    def _with_geometry(self, angle: np.ndarray, length: float) -> Angle:
        """The angle plus a length times the curvature."""
        values, errors = self._levelled(angle + length * self.path.curvature)
        return Angle(values, np.column_stack([errors, length * self.path.error]))

    def _levelled(self, values: np.ndarray) -> Angle:
        """An angle without its response to the bank.

        The tyres should answer g times the bank as they answer ay. That is the prior for the gain,
        and the angle's own variation round the pad refines it.
        """
        unchanged = Angle(values, np.zeros((len(values), 0)))
        if (pad := self.pad) is None:
            return unchanged
        try:
            gain = GRAVITY * float(self.line(values).coefficients[0])
        except UnreachedError:
            return unchanged
        std = BANK_GAIN_STD * abs(gain)
        if pad.slope and std:
            terms = pad.bank, self.turns.momentary_ay, indicators(self.family)
            seen, margin = self.fit(values, self.linear & np.isfinite(values), *terms).term(0)
            trust = std**2 / (std**2 + (margin / NORMAL_95) ** 2)
            gain, std = gain + trust * (seen - gain), std * math.sqrt(1 - trust)
        errors = np.column_stack([math.hypot(gain, std) * pad.errors, std * pad.bank])
        return Angle(values - gain * pad.bank, errors)
