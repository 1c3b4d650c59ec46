"""The brake system: actuation, wheel brakes and slip control together."""

from dataclasses import dataclass

from identify.deferred import Array, jnp
from identify.model.brakes import actuation, calipers, slip_control
from identify.model.common.curve import saturate
from identify.model.common.flow import Flow
from identify.model.common.rolling import Rolling
from identify.model.full.corners import WHEELS
from identify.model.parameter import Parameter, Values

CHOICES = {"brake_booster": actuation.BOOSTERS, "brake_circuits": tuple(calipers.IN_FIRST_CIRCUIT)}
STATES = {**actuation.STATES, **calipers.STATES, **slip_control.STATES}
STOPPING_TIME = 0.01
"""Time constant with which a wheel stops in a brake that can hold it, in s."""
OUTPUTS = (
    *("brake_pressure", "brake_torque", "loss_brakes"),
    *(f"brake_{quantity}_{wheel}" for quantity in ("pressure", "temperature") for wheel in WHEELS),
)


@dataclass(frozen=True)
class Brakes:
    booster: str = "vacuum"
    circuits: str = "x"

    def parameters(self) -> tuple[Parameter, ...]:
        return (*actuation.parameters(self.booster), *calipers.PARAMETERS, *slip_control.PARAMETERS)

    def apply(
        self,
        values: Values,
        flow: Flow,
        car: Rolling,
        line: Array,
        drive: Array,
        parking: Array,
        direction: Array,
    ) -> Array:
        """The brake torque on each wheel.

        `line` is the pressure after the master cylinder, `drive` the torque that ABS must allow
        for, and `parking` the torque that a parking lock adds to each brake.
        """
        capacity, pressure = calipers.capacities(values, flow), flow["wheel_pressure"]
        # Up to its capacity, a brake gives the torque that stops its wheel, so it never creeps.
        stopping = drive + car.road_torque + car.inertia * car.spin / STOPPING_TIME
        torque = -saturate(stopping, capacity + parking)

        supplied = calipers.distributed(values, self.circuits, line)
        supplied += slip_control.traction_pressures(values, car, direction)
        # This uses the capacity, not the torque, so that ABS sees a locked wheel as overbraked.
        spin_rate = (drive + car.road_torque - jnp.sign(car.speed) * capacity) / car.inertia
        gains = calipers.cold_gains(values)
        rate = slip_control.pressure_rates(values, car, supplied, pressure, spin_rate, gains)
        flow.move("wheel_pressure", rate, 1 / values["brakes.lag"])

        power = -torque * car.spin
        calipers.heat(values, flow, power, car.speed)
        flow.add("loss_brakes", power)
        flow.outputs |= {"brake_pressure": line, "brake_torque": capacity.sum()}
        temperature = calipers.temperatures(values, flow)
        for i, wheel in enumerate(WHEELS):
            flow.outputs[f"brake_pressure_{wheel}"] = pressure[i]
            flow.outputs[f"brake_temperature_{wheel}"] = temperature[i]
        return torque
