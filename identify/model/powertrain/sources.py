"""All of a powertrain's engines, motors and stores, behind one demand for torque."""

from typing import NamedTuple

import jax.numpy as jnp
from jax import Array
from jax.typing import ArrayLike

from identify.model.common.curve import step
from identify.model.common.flow import Flow, Shapes
from identify.model.common.rolling import Rolling
from identify.model.dynamics import Signals
from identify.model.parameter import Parameter, Values
from identify.model.powertrain import driveline, engine_drive, selector
from identify.model.powertrain.demand import Demand
from identify.model.powertrain.driveline import Reach
from identify.model.powertrain.electric import extenders, management, motor_drive, storage
from identify.model.powertrain.electric.motor_drive import MotorDrive
from identify.model.powertrain.engine_drive import EngineDrive
from identify.model.powertrain.layout import Powertrain
from identify.model.powertrain.selector import Range


class Bill(NamedTuple):
    """What the parts of a layout declare."""

    parameters: tuple[Parameter, ...]
    states: Shapes
    outputs: tuple[str, ...]

    def plus(
        self, parameters: tuple[Parameter, ...], states: Shapes, outputs: tuple[str, ...] = ()
    ) -> "Bill":
        named = tuple(dict.fromkeys(self.outputs + outputs))
        return Bill(self.parameters + parameters, {**self.states, **states}, named)


def bill_of(layout: Powertrain) -> Bill:
    bill, extender = Bill(driveline.differential_parameters(layout), {}, ()), layout.range_extender
    has_engine = layout.engine_drives != "none"
    if has_engine:
        bill = bill.plus(engine_drive.parameters(layout), engine_drive.STATES, engine_drive.OUTPUTS)
    for place, count in layout.motors.items():
        declared = motor_drive.parameters(layout, place), motor_drive.states(place, count)
        bill = bill.plus(*declared, motor_drive.OUTPUTS)
    if layout.motors:
        bill = bill.plus(storage.parameters(layout), storage.states(layout), storage.OUTPUTS)
    if layout.is_hybrid:
        parallel = management.PARALLEL_PARAMETERS if has_engine else ()
        bill = bill.plus(management.PARAMETERS + parallel, management.STATES)
    return bill.plus(
        extenders.PARAMETERS[extender], extenders.STATES[extender], extenders.OUTPUTS[extender]
    )


def start(values: Values, layout: Powertrain, inputs: Signals, spin: Array) -> dict[str, ArrayLike]:
    """A hybrid starts with its engine at rest."""
    state: dict[str, ArrayLike] = {**storage.start(values)} if layout.motors else {}
    for place, count in layout.motors.items():
        state |= motor_drive.start(values, place, count, spin)
    if layout.engine_drives != "none":
        asked = selector.asked(inputs)
        way = jnp.where(asked == selector.PARK, 0.0, asked)
        running = 0.0 if layout.motors else inputs.get("ignition", 1.0)
        state |= engine_drive.start(values, layout, inputs, spin, way, running)
    return state


class Sources(NamedTuple):
    """As they stand at one instant."""

    values: Values
    flow: Flow
    layout: Powertrain
    car: Rolling
    inputs: Signals
    engine: EngineDrive | None
    motors: tuple[MotorDrive, ...]

    @classmethod
    def of(
        cls,
        values: Values,
        flow: Flow,
        layout: Powertrain,
        car: Rolling,
        inputs: Signals,
        selected: Range,
    ) -> "Sources":
        ignition = jnp.asarray(inputs.get("ignition", 1.0))
        engine, motors = None, []
        for placed in layout.motors.items():
            powered = selected._replace(engaged=selected.engaged * ignition)
            supply = storage.supply(values, flow, layout)
            motors.append(MotorDrive.of(values, flow, placed, car, powered, supply))
        if layout.engine_drives != "none":
            switched_on = ignition * management.engine_switched_on(flow) if motors else ignition
            engine = EngineDrive.of(values, flow, layout, car, selected, switched_on)
        return cls(values, flow, layout, car, inputs, engine, tuple(motors))

    def reach(self) -> Reach:
        if self.engine is None:
            return self._motors_reach()
        engine = self.engine.reach()
        if not self.motors:
            return engine
        # The motors fill in for whatever the engine's shafts lack, its drag and inertia included.
        motors = self._motors_reach()
        highest = motors.highest + self.engine.selected.engaged * engine.highest
        lowest = motors.lowest + jnp.minimum(engine.given, 0.0)
        return motors._replace(lowest=lowest, highest=highest, given=motors.given + engine.given)

    def vacuum_supply(self) -> Array | float:
        """A car with motors has a pump."""
        if self.motors:
            return 1.0
        return step(self.flow["engine.speed"] / self.values["engine.idle_speed"], 0.5, 0.8)

    def drive(self, asked: Demand, allowed: Array) -> Array:
        """Moves every state, and returns each wheel's torque. `allowed` is what traction control
        leaves each wheel."""
        demand, electric = asked.torque, jnp.zeros(())
        if engine := self.engine:
            own = demand
            if self.motors:
                motors = self._motors_reach()
                own = management.engine_demand(self.values, self.flow, self.car, demand, motors)
                demand = demand - engine.reach().given
            load = jnp.maximum(asked.accelerator, engine.load_for(own + asked.unmet))
            electric += engine.drive(self.inputs, own, load, allowed)
        if self.motors:
            lowest, highest, *_ = self._motors_reach()
            effort = jnp.clip(demand / (jnp.where(demand > 0, highest, -lowest) + 1e-9), -1, 1)
            electric += sum(motor.drive(effort, allowed) for motor in self.motors)
            storage.draw(self.values, self.flow, self.layout, electric - self._generated(electric))
        else:
            self.flow.add("electric_power", electric)
        units: list[EngineDrive | MotorDrive] = [*self.motors, *([engine] if engine else [])]
        torques = sum((unit.shafts.torque @ unit.shares for unit in units), jnp.zeros(()))
        return driveline.with_locking(self.values, self.flow, self.layout, self.car, torques)

    def _motors_reach(self) -> Reach:
        reaches = (motor.reach() for motor in self.motors)
        total = Reach._make(sum(parts) for parts in zip(*reaches, strict=True))
        return total._replace(lag=total.lag / len(self.motors))

    def _generated(self, demand: Array) -> Array | float:
        values, flow, ignition = self.values, self.flow, self.inputs.get("ignition", 1.0)
        if self.layout.range_extender == "engine":
            return extenders.generate(values, flow, ignition * management.sustaining(values, flow))
        if self.layout.range_extender == "fuel_cell":
            shortfall = values["hybrid.held_charge"] - flow["battery.charge"]
            return extenders.convert_hydrogen(values, flow, ignition * demand, ignition * shortfall)
        return 0.0
