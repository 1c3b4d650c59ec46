"""A complete wheeled vehicle as Project Chrono's JSON files. Its origin is on the road, below the
front axle."""

import math
from pathlib import Path

import numpy as np

from identify.export.chrono import powertrain, suspension
from identify.export.chrono.linkage import Linkage
from identify.export.chrono.suspension import BAR_SHARE, Part, part
from identify.export.chrono.tyre import ROAD_FRICTION, tmeasy
from identify.export.common.corner import Corner
from identify.export.common.dimensions import BodyOutline, SprungBody, Wheel
from identify.export.common.note import Note
from identify.export.common.subject import Subject
from identify.export.common.text import write_json
from identify.export.reduce.equivalent import RIGID_COLUMN, completed, equivalent
from identify.model.common.basics import AXLES
from identify.model.parameter import Values

UNROTATED = [1, 0, 0, 0]
COMPLIANCES = ("force_steer", "torque_steer", "_camber")
"""The endings of the names of an axle's compliances. Static camber is not one."""


def write(subject: Subject, folder: Path) -> Note:
    car = equivalent(subject, _imposed(completed(subject).values))
    values, home, errors = car.values, f"{subject.stem}_chrono", {}

    def file(name: str, content: Part) -> str:
        write_json(folder / home / f"{name}.json", content)
        return f"{home}/{name}.json"

    axles, steering = [], []
    for axle in AXLES:
        corner = Corner(values, axle)
        links, place = Linkage.of(corner), np.array([corner.wheel.x, 0, 0])
        bar, bar_place = suspension.anti_roll_bar(corner, links)
        tyre, errors[axle] = tmeasy(car, corner)
        wheel = file(f"wheel_{axle}", part("Wheel", "Wheel", suspension.spinning(corner, "wheel")))
        brake = file(f"brake_{axle}", powertrain.brake(values, axle))
        arms = file(f"suspension_{axle}", suspension.double_wishbone(corner, links))
        axles.append(
            {
                "Suspension Input File": arms,
                "Suspension Location": place,
                "Antirollbar Input File": file(f"anti_roll_bar_{axle}", bar),
                "Antirollbar Location": place + bar_place,
                "Tire Input File": file(f"tyre_{axle}", tyre),
                **{f"{side} Wheel Input File": wheel for side in ("Left", "Right")},
                **{f"{side} Brake Input File": brake for side in ("Left", "Right")},
            }
        )
        if axle == "front":
            axles[-1]["Steering Index"] = 0
            lock = links.lock(BodyOutline.of(values).lock)
            full_input = lock.rack / links.rack_per_steer * values["steering_ratio"]
            rack = file("steering", suspension.rack_and_pinion(corner, links, lock))
            middle = links.tie_rod_inner * [1, 0, 1]
            steering.append({"Input File": rack, "Location": middle, "Orientation": UNROTATED})

    driveline, driven = powertrain.driveline(values)
    radius = values["wheelbase"] / math.sin(lock.angle) + values["track_front"] / 2
    vehicle = {
        "Name": subject.name,
        "Chassis": {"Input File": file("chassis", _chassis(values))},
        "Axles": axles,
        "Steering Subsystems": steering,
        "Wheelbase": values["wheelbase"],
        "Minimum Turning Radius": radius,
        "Maximum Steering Angle (deg)": math.degrees(lock.angle),
        "Driveline": {"Input File": file("driveline", driveline), "Suspension Indexes": driven},
        "Powertrain": {
            "Engine Input File": file("engine", powertrain.engine(values)),
            "Transmission Input File": file("transmission", powertrain.transmission()),
        },
    }
    main = file("vehicle", part("Vehicle", "WheeledVehicle", vehicle))
    fits = [f"The {axle} tyre is refitted as TMeasy: RMS errors {e}." for axle, e in errors.items()]
    return _note(values, main, full_input, [*car.remarks, *fits])


def _imposed(values: Values) -> Values:
    """The values that Chrono imposes: rigid joints, no tyre lag or camber thrust, and no air."""
    imposed = {**RIGID_COLUMN, "aero.air_density": 0.0}
    for axle in AXLES:
        own = (name for name in values if name.startswith(f"{axle}.") and "static" not in name)
        imposed |= {name: 0.0 for name in own if name.endswith(COMPLIANCES)}
        imposed[f"{axle}.lateral_compliance"] = 1e-3 * values[f"{axle}.lateral_compliance"]
        imposed |= {f"tyre_{axle}.scale_{name}": 0.0 for name in ("relaxation", "camber_stiffness")}
    return imposed


def _chassis(values: Values) -> Part:
    body, (front, rear) = SprungBody.of(values), (Wheel.of(values, axle) for axle in AXLES)
    bars_and_rack = BAR_SHARE * (3 * front.unsprung_mass + 2 * rear.unsprung_mass)
    component = {
        "Centroidal Frame": {"Location": [body.x, 0, body.height], "Orientation": UNROTATED},
        "Mass": body.mass - bars_and_rack,
        "Moments of Inertia": body.inertia,
        "Products of Inertia": [0, -body.product, 0],
        "Void": False,
    }
    driver = {"Location": [body.x, front.y / 2, 2 * body.height], "Orientation": UNROTATED}
    return part("Chassis", "RigidChassis", {"Components": [component], "Driver Position": driver})


def _note(values: Values, main: str, full_input: float, remarks: list[str]) -> Note:
    """`full_input` is the steering-wheel angle that a steering input of 1 stands for."""
    air = ", ".join(f"{values[f'aero.{name}']:.4g}" for name in ("drag", "area"))
    return Note(
        target="Project Chrono",
        checked="Only checked against samples and the readers in Chrono 10's source. The "
        "hardpoints are checked with a linkage solver of our own. Not run in Chrono.",
        use=f"Copy the folder into Chrono's vehicle data folder, and create a `WheeledVehicle` "
        f"from `{main}`, which brings its tyres and powertrain. Its origin is on the road below "
        f"the front axle. Give the terrain a friction of {ROAD_FRICTION}. A steering input of 1 is "
        f"{math.degrees(full_input):.0f}° to the left at the steering wheel. For drag, give the "
        f"chassis's `SetAerodynamicDrag` the coefficient and area {air}.",
        carried=["Masses, inertias, springs, stops, dampers, kingpin, and static toe and camber."],
        approximated=[
            *remarks,
            "Both axles are double wishbones with made-up hardpoints. They give the car's toe, "
            "camber, track and wheelbase change in roll near rest, and not the maps' curvature.",
            "The joints are rigid and the tyres have no lag or camber thrust, so those effects "
            "are in the refitted values. The bars are linear.",
            "Engine, gearbox, driveline, brake size and steering lock are typical values.",
        ],
        lost=["Steering torque and assist, lift and side wind, ply steer, and any visual mesh."],
    )
