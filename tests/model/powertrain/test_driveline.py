import numpy as np
import pytest
import scipy.optimize

from identify.engine.select import select_engine
from identify.engine.stepper import Drive, Stepper
from identify.model.parameter import GRAVITY
from tests.cars import clock
from tests.powertrains import by_pedals, by_speed, car_of, values_for

ELECTRIC, MANUAL, AUTOMATIC = map(car_of, ("electric_rear", "combustion_front", "combustion_rear"))


def ringing_frequency(time, torque):
    """In rad/s, of a damped sine on a slope."""

    def ringing(t, level, slope, size, decay, frequency, phase):
        return level + slope * t + size * np.exp(-decay * t) * np.cos(frequency * t + phase)

    wave = torque - np.polyval(np.polyfit(time, torque, 1), time)
    spectrum = np.abs(np.fft.rfft(wave, 8192))
    guess = [torque.mean(), 0, np.ptp(wave), 2, 2 * np.pi * spectrum.argmax() / 81.92, 0]
    return abs(scipy.optimize.curve_fit(ringing, time - time[0], torque, guess)[0][4])


@pytest.mark.parametrize(
    ("car", "part", "speed"), [(ELECTRIC, "motor_rear", 4.0), (MANUAL, "gearbox", 4.5)]
)
def test_a_tip_in_shuffles_as_two_inertias_on_a_spring(car, part, speed):
    """Stiff tyres and a soft shaft leave the shaft as the only spring."""
    changes = {f"{part}.shaft_stiffness": 2500.0, f"{part}.shaft_damping": 1.0}
    changes |= {f"{part}.backlash": 0.0, "gearbox.upshift_light": 600.0, "engine.lag": 0.02}
    changes |= {f"tyre_{axle}.slip_stiffness": 200.0 for axle in ("front", "rear")}
    time, values = clock(5), values_for(car, changes)
    out = by_pedals(car, time, changes, throttle=np.where(time < 3, 0.2, 0.3), start_speed=speed)

    if part == "gearbox":
        ratio = values["gearbox.ratios"][0] * values["gearbox.final_drive"]
        source = (values["engine.inertia"] + values["gearbox.input_inertia"]) * ratio**2
        source += values["gearbox.output_inertia"]
    else:
        source = values["motor_rear.inertia"] * values["motor_rear.ratio"] ** 2
    source *= values[f"{part}.efficiency"]
    radius = out["speed"][0] / out["wheel_speed_fl" if part == "gearbox" else "wheel_speed_rl"][0]
    wheels = 2 * (values["wheel_inertia_front"] + values["wheel_inertia_rear"])
    expected = np.sqrt(2500 * (1 / source + 1 / (values["mass"] * radius**2 + wheels)))
    found = ringing_frequency(time[315:], out["drive_torque"][315:])
    assert found == pytest.approx(expected, rel=0.02)


def test_a_held_converter_stalls_where_its_pump_takes_the_engine_torque():
    values = values_for(AUTOMATIC)
    out = by_pedals(AUTOMATIC, clock(4), {"brakes.gain": 3e-3}, throttle=1, brake_pedal=1)
    speed, torque = out["engine_speed"][-1], out["engine_torque"][-1]
    pump = values["engine.torque"] * (speed / values["converter.stall_speed"]) ** 2
    ratio = values["gearbox.ratios"][0] * values["gearbox.final_drive"]
    assert torque == pytest.approx(pump, rel=0.01)
    assert out["drive_torque"][-1] == pytest.approx(2 * ratio * torque, rel=0.01)


def test_the_starter_brings_the_engine_to_idle():
    time = clock(6)
    out = by_pedals(MANUAL, time, ignition=1.0 * (time > 1), selector=0)
    assert out["engine_speed"][99] == 0
    assert out["engine_speed"][-1] == pytest.approx(80, rel=0.01)
    assert out["electric_energy"][-1] > 0


def test_gears_are_taken_in_turn_at_their_shift_points():
    values, out = values_for(MANUAL), by_pedals(MANUAL, clock(25), throttle=1)
    assert np.all(np.diff(out["gear"][100:]) > -1e-9)
    for gear in (2, 3):
        leaving = np.argmax(out["gear"] > gear + 0.01)
        assert out["engine_speed"][leaving] == pytest.approx(
            values["gearbox.upshift_full"], rel=0.02
        )


def test_a_limited_slip_differential_drives_the_wheel_that_grips():
    def reached(locking):
        changes = {"traction_control.enabled": 0.0, "limited_slip_rear.locking": locking}
        changes["limited_slip_rear.preload"] = 500 * locking
        return by_pedals(AUTOMATIC, clock(3), changes, throttle=0.5, left=0.1)["speed"][-1]

    load = 1500 * GRAVITY * 1.2 / 2.7
    assert reached(0.0) < 3 * 1.4 * 0.1 * load / 1500
    assert reached(0.5) > 2 * reached(0.0)


def test_park_holds_a_hill_and_is_refused_at_speed():
    held = by_pedals(ELECTRIC, clock(10), selector=-2, grade=0.2)
    assert np.ptp(held["distance"][300:]) < 0.002
    time = clock(3)
    rolling = by_pedals(ELECTRIC, time, selector=np.where(time < 1, 1, -2), start_speed=20)
    assert rolling["selected"][-1] == pytest.approx(0, abs=1e-3)
    assert rolling["ax"][150:].min() > -0.5


def test_a_hybrid_spends_its_battery_and_then_holds_its_charge():
    time = clock(1500)
    out = by_speed(
        car_of("range_extender"), time, 25, {"battery.start_charge": 0.4}, start_speed=25
    )
    spent = np.argmax(out["state_of_charge"] < 0.22)
    assert out["fuel"][spent - 100] == 0
    assert np.all(np.abs(out["state_of_charge"][spent:] - 0.25) < 0.035)


def test_regeneration_returns_most_of_the_motion_and_stops_at_a_full_battery():
    def stop(charge):
        changes = {"battery.start_charge": charge}
        return by_pedals(ELECTRIC, clock(25), changes, brake_pedal=0.1, start_speed=20)

    out = stop(0.5)
    assert 0.6 < -out["energy"][-1] / out["stored_energy"][0] < 0.85
    assert stop(1.0)["state_of_charge"].max() < 1.0001


@pytest.mark.slow
def test_both_engines_agree_on_the_motion_and_its_slopes_are_true():
    car = car_of("plug_in_hybrid").driven_by({"ax_request", "start_speed"})
    time, values = clock(3), values_for(car, {"battery.start_charge": 0.2, "by_wire.delay": 0.113})
    inputs = np.column_stack([1.5 * (time > 0.5), np.full_like(time, 12.0)])
    stepper, free = Stepper(car, ("speed", "energy")), ("by_wire.delay", "engine.inertia")

    def run(engine, changes, free=()):
        return select_engine(engine).run(stepper, [Drive(values | changes, inputs, 0.01, 2)], free)[
            0
        ]

    native = run("auto", {}, free)
    np.testing.assert_allclose(run("xla", {}).outputs, native.outputs, rtol=1e-7, atol=1e-6)
    for i, name in enumerate(free):
        high, low = (run("auto", {name: values[name] + h}).outputs[-1] for h in (1e-7, -1e-7))
        np.testing.assert_allclose(
            native.sensitivities[-1, :, i], (high - low) / 2e-7, rtol=0.01, atol=1e-4
        )
