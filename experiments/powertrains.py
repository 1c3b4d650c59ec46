"""Every powertrain preset: NEDC, a start, stop and reverse on 10 %, and the by-wire table.

    python -m experiments.powertrains

The cars are synthetic: 1500 kg, and every other value at its prior. Hybrids start nearly spent.
"""

from collections import Counter

import numpy as np

from identify.engine.select import select_engine
from identify.engine.stepper import Drive, Stepper
from identify.model.catalogue import declarations
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.powertrain.layout import PRESETS
from identify.model.straight_line import StraightLine
from identify.procedures.simulate.cycles import nedc
from identify.procedures.simulate.replay import INTERVAL
from identify.procedures.simulate.track import Track
from identify.procedures.standard.by_wire.programme import ByWireSettings
from identify.procedures.standard.performance.pedalling import by_pedals
from identify.workflow.common.by_wire import simulated_table

STATED = {"mass": 1500.0, "wheelbase": 2.7, "cg_to_front_axle": 1.2, "battery.start_charge": 0.25}


def driven(track: Track, **inputs: np.ndarray) -> dict[str, np.ndarray]:
    car = track.vehicle.driven_by(inputs)
    drive = Drive(track.values, np.column_stack([inputs[n] for n in car.inputs]), INTERVAL, 2)
    (response,) = track.engine.run(Stepper(car, car.outputs), [drive])
    return dict(zip(car.outputs, response.outputs.T, strict=True))


def on_nedc(track: Track) -> str:
    """The driver follows the cycle on the pedals. Replaying those gives every loss."""
    time = np.arange(0, nedc().duration, INTERVAL)
    log = by_pedals(track, time, nedc().at(time))
    miss = 3.6 * np.abs(log["speed"].values - nedc().at(time)).max()
    out = driven(track, throttle=log["throttle"].values, brake_pedal=log["brake_pedal"].values)
    lost = sum(np.trapezoid(out[name], time) for name in out if name.startswith("loss_"))
    used, kept = out["energy"][-1], out["stored_energy"][-1] - out["stored_energy"][0]
    per_100_km = used / 3.6e6 / out["distance"][-1] * 1e5
    return f"{miss:.2f} | {100 * (used - lost - kept) / used:.3f} | {per_100_km:.1f}"


def on_a_hill(track: Track) -> str:
    """A drive by speed requests: up the hill, a stop, back down in R, and 5 s at rest."""
    time = np.arange(0, 46, INTERVAL)
    wanted = np.interp(time, [5, 12, 15, 22, 27, 31, 35, 39], [0, 8, 8, 0, 0, 3, 3, 0])
    reversing, at_rest = 25.0, 41.0
    selector, grade = np.where(time < reversing, 1.0, -1.0), np.full_like(time, np.arctan(0.1))
    out = driven(track, speed_request=wanted, selector=selector, grade=grade)
    miss, crept = (
        np.abs(out["speed"] - selector * wanted).max(),
        np.ptp(out["distance"][time > at_rest]),
    )
    return f"{3.6 * miss:.2f} | {1e3 * crept:.1f}"


def on_a_hill_by_pedals(track: Track) -> str:
    """The same with the driver, on the level and facing up and down the hill."""
    time = np.arange(0, 46, INTERVAL)
    wanted = np.interp(time, [5, 12, 15, 22, 27, 31, 35, 39], [0, 8, 8, 0, 0, -3, -3, 0])
    logs = (by_pedals(track, time, wanted, grade=np.arctan(grade)) for grade in (0, 0.1, -0.1))
    return f"{3.6 * max(np.abs(log['speed'].values - wanted).max() for log in logs):.2f}"


def by_wire_failures(track: Track) -> str:
    rows = simulated_table(track, ByWireSettings(repeats=1))[1].table.rows
    failed = Counter(row.metric for row in rows if row.verdict == "fail")
    return ", ".join(f"{count} {metric}" for metric, count in sorted(failed.items()))


def main() -> None:
    known = {name: Estimate(declarations()[name], x, Source.STATED) for name, x in STATED.items()}
    print(
        "preset | NEDC miss, km/h | imbalance, % | kWh/100 km | hill miss, km/h | creep, mm | "
        "hill miss by pedals, km/h | failed by-wire rows"
    )
    for name, powertrain in PRESETS.items():
        if not powertrain.is_logged:
            car = StraightLine(powertrain)
            values = ParameterSet.declared(car.parameters(), ParameterSet(known)).values()
            track = Track(select_engine("auto"), car, values)
            checks = (on_nedc, on_a_hill, on_a_hill_by_pedals, by_wire_failures)
            print(name, *(check(track) for check in checks), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
