"""A CarSim parsfile, with the keywords and units of version 2022.0."""

from pathlib import Path

from identify.export.carsim import steering, suspension
from identify.export.carsim.parsfile import AIR_LOADS, MM, constant, settings, table
from identify.export.carsim.tyre import tyre
from identify.export.common.corner import Corner
from identify.export.common.dimensions import SprungBody, air_coefficients, air_reference
from identify.export.common.note import Note
from identify.export.common.subject import Subject
from identify.export.common.text import write_lines
from identify.export.reduce.equivalent import RIGID_COLUMN, Equivalent, completed, equivalent
from identify.model.common.basics import AXLES
from identify.model.parameter import Values


def write(subject: Subject, folder: Path) -> Note:
    car = equivalent(subject, {} if steering.has_torsion_bar(completed(subject)) else RIGID_COLUMN)
    head = ["PARSFILE", f"! {subject.stem}, from vehid, for the vehicle layout I_I"]
    write_lines(folder / f"{subject.stem}_vehicle.par", [*head, *statements(car), "", "END"])
    return Note(
        target="CarSim",
        checked="Only checked against the keywords, units and sample values in echo files of "
        "CarSim 2022.0, and the signs of dive and of the air's loads against the results of those "
        "runs. This file has not been run in CarSim.",
        use="Start from a vehicle with independent suspension on both axles (I_I) and no "
        "payloads, and have the run read this file after it, with a line `PARSFILE path` among "
        "its overriding data. Set the road's friction to 1. The file resets that vehicle's gain, "
        "offset and scales of each function that it writes. Powertrain, brakes, parking torque, "
        "steering stops, hysteresis widths, and the tyres' options for combined slip and low speed "
        "stay that vehicle's.",
        carried=[
            "Masses, inertias and aerodynamics.",
            "Kinematics against both wheels' travel, compliance, springs, dampers and stops.",
            "Steering: rack kinematics, kingpin, torsion bar, assist, friction and damping.",
            "Tyre forces and aligning moment against slip and load, camber thrust and relaxation.",
        ],
        approximated=[
            *car.remarks,
            "Tyre curves are made symmetric, and CarSim combines slips by its own law. The bars "
            "are linear. Camber and toe in a steered wheel follow from CarSim's kingpin.",
        ],
        lost=["Ply steer, overturning moment, parking torque, backlash and the motor's inertia."],
    )


def statements(car: Equivalent) -> list[str]:
    """The lines between the file's head and its end."""
    sections = {"Sprung mass": _body(car.values), "Aerodynamics": _air(car.values)}
    for index, axle in enumerate(AXLES, 1):
        corner = Corner(car.values, axle)
        sections[f"Suspension, {axle}"] = suspension.axle(corner, index)
        sections[f"Tyres, {axle}"] = [
            line
            for side in (1, 2)
            for line in tyre(*car.tyre(axle), corner.wheel, f"({index},{side})")
        ]
    sections["Steering"] = steering.steering(car)
    return [line for title, body in sections.items() for line in ("", f"! {title}", *body)]


def _body(values: Values) -> list[str]:
    body = SprungBody.of(values)
    place = {"H_CG_SU": body.height * MM, "LX_CG_SU": -body.x * MM, "Y_CG_SU": 0}
    inertia = dict(zip(("IXX_SU", "IYY_SU", "IZZ_SU"), body.inertia, strict=True))
    products = {"IXY_SU": 0, "IXZ_SU": -body.product, "IYZ_SU": 0}
    return settings({"M_SU": body.mass} | place | inertia | products)


def _air(values: Values) -> list[str]:
    place = zip(("X", "Y", "H"), air_reference(values) * MM, strict=True)
    lines = settings({f"{axis}_REF_AERO": at for axis, at in place})
    size = {"AREA_AERO": values["aero.area"], "L_REF_AERO": values["aero.length"] * MM}
    lines += settings(size | {"D_AIR": values["aero.air_density"]})
    # CarSim's pitch coefficient is SAE's: positive nose up.
    rows = air_coefficients(values) * [1, 1, 1, 1, 1, -1, 1]
    for column, load in enumerate(AIR_LOADS, 1):
        lines += table(f"{load}_AERO_SHAPING", "", rows[:, [0, column]], "SPLINE_FLAT")
        lines += constant(f"{load}_AERO_SHAPING_2", 1)
    return lines
