"""A CarMaker 10 vehicle infofile, with a `.skc` file and a tyre file for each axle."""

from pathlib import Path
from typing import Any

import numpy as np

from identify.export.carmaker import skc
from identify.export.carmaker.infofile import within, write_infofile
from identify.export.common.corner import Corner
from identify.export.common.dimensions import (
    BodyOutline,
    SprungBody,
    Wheel,
    air_coefficients,
    air_reference,
)
from identify.export.common.note import Note
from identify.export.common.subject import Subject
from identify.export.reduce.equivalent import RIGID_COLUMN, equivalent
from identify.export.tir import Version, write_tyre
from identify.model.common.basics import AXLES
from identify.model.parameter import Values
from identify.model.tyre.magic_formula import MagicFormula61

CARRIER_SHARE = 0.4
"""The wheel carrier's fraction of the unsprung mass."""


def write(subject: Subject, folder: Path) -> Note:
    car, stem = equivalent(subject, RIGID_COLUMN), subject.stem
    vehicle, remarks = _body(car.values), list(car.remarks)
    (folder / "Data" / "Tire").mkdir(parents=True)
    for index, axle in enumerate(AXLES):
        corner, part, file = Corner(car.values, axle), f"Susp{axle[0].upper()}", f"{stem}_{axle}"
        kinematics = within(part, skc.entries(corner))
        path = folder / "Data" / "Chassis" / f"{file}.skc"
        write_infofile(path, "CarMaker-SuspKnC-* 1", subject.name, kinematics)
        own, _ = car.tyre(axle)
        version = own if isinstance(own, Version) else MagicFormula61()
        if remark := write_tyre(car, axle, version, folder / "Data" / "Tire" / f"{file}.tir"):
            remarks.append(remark)
        vehicle |= _wheels(car.values, axle) | within(part, _suspension(corner, path.name))
        vehicle |= {f"Tire.{2 * index + side}": file for side in (0, 1)}
    rack_to_wheel = car.values["steering_ratio"] / car.values["front.steering_arm"]
    vehicle |= {"Steering.Kind": "GenAngle 1", "Steering.Rack2StWhl": rack_to_wheel}
    path = folder / "Data" / "Vehicle" / f"{stem}_vehicle"
    write_infofile(path, "CarMaker-Car 10", subject.name, vehicle)
    return Note(
        target="CarMaker",
        checked="Only checked against samples: the keys, shapes and signs of a CarMaker 10 vehicle "
        "and of IPGKinematics' `.skc` files. Not run in CarMaker. No sample shows two conventions, "
        "so check the roll gradient and the axle loads at speed: `Stabi` is taken to act on the "
        "difference of the two travels, and the air's pitch moment to be positive nose down.",
        use="Copy `Data` into a project. In the tyre editor, make the Magic Formula data sets "
        f"`{stem}_front` and `{stem}_rear` from the two `.tir` files. Import a powertrain and "
        "brakes into the vehicle from another: it has neither.",
        carried=[
            "Masses, inertias and aerodynamics.",
            "Kinematics, compliance, springs, dampers and stops.",
            "Steering ratio and rack kinematics, and the Magic Formula tyres.",
        ],
        approximated=[
            *remarks,
            "The steering is a rigid ratio, so the column's twist is in the refitted values. The "
            "bars are linear. A front wheel's map is that of roll. The outline is a typical car's.",
        ],
        lost=["Steering torque, assist and friction, and parking torque."],
    )


def _from_rear_end(values: Values, x: float, y: float, z: float) -> list[float]:
    """A position in CarMaker's axes, whose origin is on the road below the car's rear end."""
    return [x + values["wheelbase"] + BodyOutline.of(values).rear_overhang, y, z]


def _body(values: Values) -> dict[str, Any]:
    body, outline = SprungBody.of(values), BodyOutline.of(values)
    centre, half = _from_rear_end(values, body.x, 0, body.height), outline.width / 2
    return {
        "RefPointInputSystem": [0, 0, 0],
        "VehicleModel": "Vhcl_2Axle",
        "nAxle": 2,
        "VehicleModel.Kind": "RigidBody",
        "VehicleModel.Mode": "BodyA",
        "Body.mass": body.mass,
        "Body.I": [*body.inertia, 0, -body.product, 0],
        "Body.pos": centre,
        "Virtual.PoA": centre,
        "Hitch.pos": [0, 0, body.height],
        "Vehicle.OuterSkin": [0, half, 0.1 * outline.height, outline.length, -half, outline.height],
        "Aero.Kind": "Coeff6x1 1",
        "Aero.Marker.pos": [outline.length, 0, body.height],
        "Aero.pos": _from_rear_end(values, *air_reference(values)),
        "Aero.Ax": values["aero.area"],
        "Aero.lReference": values["aero.length"],
        "Aero.Coeff": air_coefficients(values),
    }


def _wheels(values: Values, axle: str) -> dict[str, Any]:
    wheel = Wheel.of(values, axle)
    entries: dict[str, Any] = {}
    for name, side in ((f"{axle[0]}l", 1), (f"{axle[0]}r", -1)):
        centre = _from_rear_end(values, wheel.x, side * wheel.y, wheel.loaded_radius)
        entries |= {
            f"Jack.{name}.pos": centre,
            f"WheelCarrier.{name}.mass": CARRIER_SHARE * wheel.unsprung_mass,
            f"WheelCarrier.{name}.I": wheel.spin_inertia * np.array([0.1, 0.1, 0.1, 0, 0, 0]),
            f"WheelCarrier.{name}.pos": centre,
            f"Wheel.{name}.mass": (1 - CARRIER_SHARE) * wheel.unsprung_mass,
            f"Wheel.{name}.I": wheel.spin_inertia * np.array([0.5, 1, 0.5]),
            f"Wheel.{name}.pos": centre,
        }
    return entries


def _suspension(corner: Corner, kinematics_file: str) -> dict[str, Any]:
    spring, damper = corner.spring(), corner.damper()
    entries = {
        **{f"{part}.Kind": "Hookean 1" for part in ("Spring", "Buffer", "Stabi")},
        "Damper.Kind": "Newtonian 1",
        "Spring.l0": -spring[0, 0],
        "Spring": spring - spring[0],
        "Damp_Push": damper[damper[:, 0] >= 0],
        "Damp_Pull": -damper[damper[:, 0] <= 0][::-1],
        # CarMaker's bar acts on the difference of the two travels.
        "Stabi": corner.anti_roll_rate / 2,
    }
    for part, side in (("Buf_Push", 1), ("Buf_Pull", -1)):
        stop = corner.stop(side)
        entries |= {f"{part}.tz0": stop[0, 0], part: side * (stop - stop[0])}
    parts = ("Spring", "Damp_Push", "Damp_Pull", "Buf_Push", "Buf_Pull", "Stabi")
    entries |= {f"{part}.Amplify": 1 for part in parts}
    return entries | {"Kin.N": 1, "Com.N": 0, "Kin.0.FName": kinematics_file, "WhlBearing.On": 0}
