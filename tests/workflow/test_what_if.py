"""What-if against the closed form of the linear model. All cars are synthetic."""

import json
from dataclasses import replace

import numpy as np
import pytest

import vehid
from identify.assess.identifiability.fit_statistics import FitStatistics
from identify.assess.prediction.draws import draws_of
from identify.commands.main import main
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.estimate.driving.result import FittedParameter
from identify.model.car import Car
from identify.model.catalogue import build_vehicle, declarations
from identify.model.full.statics import Statics
from identify.model.parameter import members
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.tyre import structure
from identify.model.tyre.declaration import tyre_parameters
from identify.model.tyre.models import TYRES
from identify.parts.tir import write_tir
from identify.storage.parameters.file import StoredCar, write_parameters
from identify.workflow.common.trials import Trial
from identify.workflow.simulation import complete_settings
from identify.workflow.what_if.blind_spots import of_whole_test
from identify.workflow.what_if.comparison import compare
from identify.workflow.what_if.variant import Variant
from tests.browsers import chromium
from tests.cars import stated
from tests.handling_cars import FRONT, LINEAR, MASS, REAR, WHEELBASE

SPEED = 25.0
STEP = {"speed": SPEED, "ay": 2.0}
STIFFNESSES = ("cornering_stiffness_front", "cornering_stiffness_rear")
STD, CORRELATION = 0.03, 0.7


def stored(model="linear", uncertain=(), **values):
    """A car whose `uncertain` parameters were fitted: each has a std and a prior's std."""
    vehicle, uncertain = build_vehicle(model, {}), dict(uncertain)
    own = values if model == "full" else LINEAR | values
    car = ParameterSet.declared(vehicle.parameters(), stated(**own))
    estimates = {
        name: replace(car[name], source=Source.VEHICLE, std=std, prior_std=prior)
        for name, (std, prior) in uncertain.items()
    }
    fitted = {n: FittedParameter(e.value, e.prior_std, e.std) for n, e in estimates.items()}
    rows = [
        [1.0 if a == b else CORRELATION * ({a, b} == {*STIFFNESSES}) for a in fitted]
        for b in fitted
    ]
    statistics = FitStatistics(fitted=fitted, correlation=tuple(map(tuple, rows)))
    return StoredCar(Car(vehicle, car.updated(ParameterSet(estimates))), statistics=statistics)


FITTED = stored(uncertain=dict.fromkeys(STIFFNESSES, (STD, 0.4)))


def understeer(car):
    ahead = car["cg_to_front_axle"]
    front, rear = (car[name] for name in STIFFNESSES)
    return car["mass"] / WHEELBASE * ((WHEELBASE - ahead) / front - ahead / rear)


def yaw_gain(car):
    return SPEED / (WHEELBASE + understeer(car) * SPEED**2) / car["steering_ratio"]


def heavier(car):
    return car | {"mass": car["mass"] + 200}


def with_luggage(car):
    """200 kg, 1.2 m behind the centre of gravity."""
    return heavier(car) | {"cg_to_front_axle": car["cg_to_front_axle"] + 200 * 1.2 / (MASS + 200)}


def posterior():
    """Many cars from FITTED's posterior, as one set of arrays."""
    covariance = STD**2 * np.array([[1, CORRELATION], [CORRELATION, 1]])
    factors = np.exp(np.random.default_rng(0).multivariate_normal([0, 0], covariance, 40_000)).T
    return FITTED.car.parameters.values() | dict(
        zip(STIFFNESSES, factors * [[FRONT], [REAR]], strict=True)
    )


def width(samples):
    return np.ptp(np.percentile(samples, [2.5, 97.5]))


@pytest.fixture
def simulate(tmp_path):
    write_parameters(FITTED, tmp_path / "car.yaml")

    def run(*words, status=0):
        options = (f"params={tmp_path / 'car.yaml'}", f"out={tmp_path / 'out'}")
        assert main(["simulate", *options, *words]) == status
        summary = tmp_path / "out" / "summary.json"
        return json.loads(summary.read_bytes()) if summary.exists() else None

    return run


@pytest.mark.parametrize(
    ("options", "changed"),
    [
        ("change.mass=1700kg", heavier),
        ("change.mass=+200", heavier),
        ("change.Mass=-10%", lambda car: car | {"mass": 0.9 * MASS}),
        (
            "change.cornering_stiffness_rear=+20%",
            lambda car: car | {STIFFNESSES[1]: 1.2 * car[STIFFNESSES[1]]},
        ),
        ("change.cornering_stiffness_rear=150kN/rad", lambda car: car | {STIFFNESSES[1]: 150e3}),
        ("change.payload=200kg change.payload.position=[-120cm,0,0]", with_luggage),
    ],
)
def test_a_difference_and_its_interval_match_the_closed_form(simulate, options, changed):
    summary = simulate("test=step_steer", f"test.speed={SPEED}", "test.ay=2", *options.split())
    car, cars, key = FITTED.car.parameters.values(), posterior(), "yaw_rate_gain"
    assert summary["baseline_metrics"][key] == pytest.approx(yaw_gain(car), rel=1e-3)
    assert summary["metrics"][key] == pytest.approx(yaw_gain(changed(car)), rel=1e-3)
    value, (low, high) = (summary["differences"][key][name] for name in ("value", "interval95"))
    assert value == pytest.approx(yaw_gain(changed(car)) - yaw_gain(car), rel=2e-3)
    assert low < value < high
    # The interval is of first order. Where that vanishes, what is left is tiny.
    exact = width(yaw_gain(changed(cars)) - yaw_gain(cars))
    assert high - low == pytest.approx(exact, rel=0.05, abs=0.002 * abs(value))
    own = np.ptp(summary["metric_intervals"][key])
    assert own == pytest.approx(width(yaw_gain(changed(cars))), rel=0.05)


def test_the_understeer_gradient_and_every_interval_from_python():
    car, values = vehid.CalibratedCar(FITTED), FITTED.car.parameters.values()
    plain = car.run_test("steady_circle", ay=3.0)
    assert plain.intervals.keys() == {key for key, x in plain.metrics.items() if x is not None}
    spread = np.ptp(plain.intervals["understeer_gradient"])
    assert spread == pytest.approx(width(understeer(posterior())), rel=0.05)
    test = car.run_test("steady_circle", ay=3.0, change={"mass": "+200 kg"})
    row = test.differences.loc["understeer_gradient"]
    assert row.difference == pytest.approx(understeer(values) * 200 / MASS, rel=0.02)
    # The draws are paired, so the difference is as much smaller as its interval is.
    assert row.high95 - row.low95 == pytest.approx(spread * 200 / MASS, rel=0.05)
    assert test.baseline_metrics == plain.metrics
    assert any("keeps each axle's cornering stiffness" in note for note in test.notes)


def test_mixed_draws_keep_a_sum_s_variance():
    mass = declarations()["mass"]
    many = ParameterSet({f"m{i}": Estimate(mass, 1.0, Source.VEHICLE, 0.1, 1.0) for i in range(40)})
    draws, slopes = draws_of(many, most=32), np.random.default_rng(1).normal(size=(200, 40))
    moves = np.array([[d.weight * (d.values[name] - 1) for name in many] for d in draws])
    ratios = np.linalg.norm(moves @ slopes.T, axis=0) / (0.1 * np.linalg.norm(slopes, axis=1))
    assert len(draws) == 32
    assert np.abs(ratios - 1).mean() < 0.06


def test_a_long_test_gets_fewer_draws_and_still_withholds_what_is_unidentified(monkeypatch):
    car = stored("single_track", {STIFFNESSES[0]: (STD, 0.4)})
    car = vehid.CalibratedCar(replace(car, calibration_data={"lap": {"yaw_rate": {}}}))
    change = {"relaxation_length_front": "+50 %"}
    exact = car.run_test("step_steer", change=change, **STEP)
    monkeypatch.setattr("identify.workflow.common.trials.MAX_WORK", 1)
    monkeypatch.setattr("identify.workflow.common.trials.MIN_DRAWS", 8)
    rough = car.run_test("step_steer", change=change, **STEP)
    said = [any("a few cars" in note for note in test.notes) for test in (exact, rough)]
    assert said == [False, True]
    widths = [np.ptp(test.intervals["yaw_rate_gain"]) for test in (exact, rough)]
    assert widths[1] == pytest.approx(widths[0], rel=0.5)
    for test in (exact, rough):
        assert np.isnan(test.differences.difference["overshoot"])
        assert "relaxation_length_front" in test.differences.reason["overshoot"]


def test_an_answer_that_rests_on_an_unidentified_parameter_is_withheld():
    car = vehid.CalibratedCar(stored(uncertain={"yaw_inertia": (0.15, 0.15)}))
    found = car.run_test("step_steer", change={"yaw_inertia": "+20%"}, **STEP).differences
    assert np.isnan(found.difference["response_time"])
    assert "yaw_inertia" in found.reason["response_time"]
    # The steady state does not depend on it.
    assert found.difference["yaw_rate_gain"] == pytest.approx(0, abs=1e-6)
    known = vehid.CalibratedCar(stored(uncertain={"yaw_inertia": (0.02, 0.15)}))
    found = known.run_test("step_steer", change={"yaw_inertia": "+20%"}, **STEP).differences
    assert found.low95["response_time"] > 0


@pytest.mark.parametrize(("std", "is_given"), [(0.1, True), (0.001, False)])
def test_a_difference_that_may_be_zero_is_given_if_it_is_as_sharp_as_the_metric(std, is_given):
    uncertain = {STIFFNESSES[0]: (std, 0.4), "stiffness_load_exponent": (0.2, 0.2)}
    car = vehid.CalibratedCar(stored("single_track", uncertain, stiffness_load_exponent=0.9))
    found = car.run_test("step_steer", change={"mass": "+200 kg"}, **STEP).differences
    assert found.difference.notna()["yaw_rate_gain"] == is_given
    assert "stiffness_load_exponent" in found.reason["yaw_rate_gain"]


def test_a_changed_car_s_interval_counts_what_an_unfitted_parameter_does_to_the_change():
    car = stored("single_track", {STIFFNESSES[0]: (1e-4, 0.4)})
    statistics = replace(car.statistics, errors={"yaw_rate": None})
    car = replace(car, statistics=statistics, calibration_data={"lap": {"yaw_rate": {}}})
    trial = Trial(select_engine("auto"), car, "step_steer", complete_settings("step_steer", STEP))
    _, changed, what_if = compare(trial, Variant.of(car, {"mass": "+300 kg"}), intervals=True)
    key = "steady_sideslip"
    difference = what_if.differences[key]
    assert np.ptp(what_if.baseline.intervals[key]) < 0.01 * np.ptp(changed.intervals[key])
    expected = np.ptp(difference.interval95 or difference.prior_range95)
    assert np.ptp(changed.intervals[key]) == pytest.approx(expected, rel=0.01)


def test_what_the_single_track_model_cannot_show_is_said():
    car = vehid.CalibratedCar(stored("single_track"))
    test = car.run_test("step_steer", change={"mass": "+200 kg"}, **STEP)
    assert test.baseline_metrics["steady_roll"] > 0
    assert test.metrics["steady_roll"] is None
    assert "cannot show" in test.differences.reason["steady_roll"]
    assert test.differences.difference["yaw_rate_gain"] < 0
    assert "roll" in set(test.baseline_log) - set(test.log)
    for change, why in (({"cg_height": "+10%"}, "load transfer"), ({"ax_from_speed": 0}, "enter")):
        found = car.run_test("step_steer", change=change, **STEP).differences
        assert found.difference.isna().all()
        assert why in found.reason["yaw_rate_gain"]
    same = car.run_test("step_steer", change={"mass": "+0 kg"}, **STEP).differences
    assert same.difference["steady_roll"] == 0


def test_a_single_track_model_s_tyres_follow_their_load():
    car = vehid.CalibratedCar(stored("single_track", stiffness_load_exponent=0.5))
    after = car.with_changes({"mass": "+21%"}).values
    assert after[STIFFNESSES[0]] == pytest.approx(1.1 * FRONT)
    assert after["friction_rear"] == pytest.approx(car.values["friction_rear"] * 1.21**-0.2)
    assert car.with_changes({"mass": "+21%", STIFFNESSES[0]: 1e5}).values[STIFFNESSES[0]] == 1e5


def test_a_change_past_a_limit_is_refused_before_the_tyres_follow_it():
    with pytest.raises(InputError, match=r"change\.wheelbase: it must lie"):
        vehid.CalibratedCar(stored("single_track")).with_changes({"wheelbase": "-100 %"})


def test_a_payload_merges_into_a_simple_model_as_the_full_model_carries_it():
    loads = [
        {"mass": "200 kg", "position": (-1.2, 0.3, 0.2), "inertia": [5, 5, 20]},
        {"mass": 80, "position": np.array([0.3, -0.4, 0.0])},
    ]
    full = vehid.CalibratedCar(stored("full", yaw_inertia=LINEAR["yaw_inertia"]))
    body = Statics.of(full.with_changes({"payloads": loads}).values).body
    x, y, _ = np.asarray(body.first_moment / body.mass)
    merged = vehid.CalibratedCar(stored()).with_changes({"payload": loads}).values
    assert merged["mass"] == pytest.approx(body.mass)
    assert merged["cg_to_front_axle"] == pytest.approx(full.values["cg_to_front_axle"] - x)
    assert merged["yaw_inertia"] == pytest.approx(body.inertia[2, 2] - body.mass * (x**2 + y**2))


def test_dotted_names_tables_and_negative_values():
    car = vehid.CalibratedCar(stored("full"))
    change = {
        "front": {"wheel_rate": "+5 N/mm", "damper_curve": "+50 %", "static_toe": "=-0.2 deg"},
        "Tire.pressure": "-0.2 bar",
    }
    before, after = car.values, car.with_changes(change).values
    assert after["front.wheel_rate"] == pytest.approx(before["front.wheel_rate"] + 5e3)
    assert after["front.damper_curve"] == pytest.approx(1.5 * before["front.damper_curve"])
    assert after["front.static_toe"] == pytest.approx(np.radians(-0.2))
    assert after["tyre_rear.pressure"] == pytest.approx(before["tyre_rear.pressure"] - 2e4)
    softer = Variant.of(car.stored, {"tyre.pressure": "-0.2 bar"})
    assert "do not depend on its pressure" in of_whole_test(softer, "step_steer")


def test_another_tyre_file(tmp_path):
    tyre, load = TYRES["mf61"](), Estimate(structure.PARAMETERS[0], 4000.0, Source.STATED)
    own = ParameterSet.declared(tyre_parameters(tyre), ParameterSet({"nominal_load": load}))
    for name, grip in (("a.tir", 1.2), ("b.tir", 0.8)):
        write_tir(tyre, own.values() | {"PDY1": grip}, tmp_path / name)
    factor = "tyre_rear.scale_friction_y"
    guessed = vehid.CalibratedCar(stored("full", {factor: (0.02, 0.25)}, **{factor: 0.9}))
    first = guessed.with_changes({"tyre_rear": tmp_path / "a.tir"})
    assert (first.values["tyre_rear.PDY1"], first.values[factor]) == (1.2, 1.0)
    assert first.parameters.status[factor] == "unidentified"
    assert "tyre_front.PDY1" not in first.values
    # Between two measured tyres, the factor is the road's.
    second = first.with_values({factor: 0.9}).with_changes({"tyre_rear": tmp_path / "b.tir"})
    reread = vehid.load_car(second.save(tmp_path / "car.yaml")).values
    assert (reread["tyre_rear.PDY1"], reread[factor]) == (0.8, 0.9)
    # A file that was written from the car holds that factor already.
    write_tir(tyre, members(reread, "tyre_rear"), tmp_path / "own.tir")
    again = second.with_changes({"tyre_rear": tmp_path / "own.tir"}).values
    assert (again["tyre_rear.LMUY"], again[factor]) == pytest.approx((1.0, 0.9))
    with pytest.raises(InputError, match="model=full"):
        vehid.CalibratedCar(FITTED).with_changes({"tyre": tmp_path / "a.tir"})


def test_a_changed_car_keeps_its_changed_names_when_it_is_saved(tmp_path):
    file = vehid.CalibratedCar(FITTED).with_values(mass=1700).save(tmp_path)
    assert vehid.load_car(file).stored.edited == ("mass",)


def test_what_follows_from_a_change_keeps_its_interval_in_a_file(tmp_path):
    car = vehid.CalibratedCar(stored("single_track", {STIFFNESSES[0]: (STD, 0.4)}))
    laden = vehid.load_car(car.save(tmp_path / "a.yaml")).with_changes({"payload": "200 kg"})
    reread = vehid.load_car(laden.save(tmp_path / "b.yaml"))
    front = reread.parameters.loc[STIFFNESSES[0]]
    assert (front.source, front.high95 / front.value) == (
        "derived",
        pytest.approx(np.exp(1.96 * STD)),
    )
    assert "mass" in reread.stored.edited


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("change.mas=+1kg", "Did you mean 'mass'"),
        ("change=+1kg", "change.NAME=VALUE"),
        ("change.mass=+2m", "change.mass"),
        ("change.mass=-200%", "mass: it must lie"),
        ("change.mass=+100kg,+200kg", "Add -m"),
        ("change.cg_height=+5cm", "cannot show"),
        ("change.payload.position=[1,0,0]", "change.payload.mass is missing"),
        ("change.tyre=none.tir", "does not exist"),
        ("change.cornering_stiffness_rear=-90%", "With the change"),
    ],
)
def test_a_wrong_change_is_refused(simulate, capsys, option, message):
    assert simulate("test=step_steer", option, status=2) is None
    assert message in capsys.readouterr().err


def test_the_forces_are_recorded_and_can_be_plotted():
    test = vehid.CalibratedCar(FITTED).run_test("step_steer", **STEP)
    last = test.log.iloc[-1]
    assert last.fy_front + last.fy_rear == pytest.approx(MASS * last.ay)
    assert last.fy_rear == pytest.approx(-REAR * last.slip_angle_rear)
    forces, slip = test.plot(signals=["fy", "slip_angle_rear"]).axes
    assert [line.get_ydata()[-1] for line in forces.lines] == [last.fy_front, last.fy_rear]
    assert slip.lines[0].get_ydata()[-1] == pytest.approx(np.degrees(last.slip_angle_rear))
    with pytest.raises(InputError, match="Did you mean 'fy_front'"):
        test.plot(signals="fy_frnt")


def test_a_sweep_and_its_pages_in_a_browser(simulate, tmp_path):
    swept = "change.mass=+0kg,+100kg,+200kg,-200%"
    simulate("test=step_steer", f"test.speed={SPEED}", "test.ay=2", swept, "-m", status=2)
    car, out = FITTED.car.parameters.values(), tmp_path / "out"
    expected = [yaw_gain(car | {"mass": MASS + more}) - yaw_gain(car) for more in (0, 100, 200)]
    *rows, failed = json.loads((out / "comparison.json").read_bytes())
    assert "-200%" in failed["failure"]
    found = [row["differences"]["yaw_rate_gain"]["value"] for row in rows]
    assert found == pytest.approx(expected, rel=2e-3)

    last_values = "plot => plot.data.map(trace => [trace.name, trace.y.at(-1)])"
    with chromium() as browser:
        page, errors = browser.new_page(), []
        page.on("pageerror", errors.append)
        page.goto((out / "comparison.html").as_uri())
        assert "-200%" in page.locator(".notice").first.inner_text()
        assert f"{expected[2]:.3f}"[:-1] in page.locator("tbody tr").first.inner_text()
        dots = page.locator(".plot").evaluate("plot => plot.data.find(t => t.mode == 'markers')")
        assert dots["x"] == [MASS, MASS + 100, MASS + 200]
        assert dots["y"] == pytest.approx(found, rel=1e-5)

        page.get_by_role("link", name="mass=+200kg").click()
        assert page.locator("h1").inner_text() == "Step steer, simulated"
        assert "At 90 km/h" in page.locator("section").inner_text()
        cells = page.locator("#differences tbody tr").first.locator("td").all_inner_texts()
        shown = [float(cell.split()[0]) for cell in cells[1:4]]
        assert shown == pytest.approx([yaw_gain(car), yaw_gain(heavier(car)), found[2]], rel=0.01)
        signals = page.locator("details .plot")
        page.get_by_label("Lateral force", exact=True).uncheck()
        page.get_by_label("Yaw rate", exact=True).check()
        drawn = dict(signals.evaluate(last_values))
        rate = pytest.approx(np.degrees(2 / SPEED), rel=1e-3)
        assert drawn == {"Baseline": rate, "Changed car": rate}
        assert errors == []
