import contextlib

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from identify.campaign.document import inline, read_document, yaml_text
from identify.campaign.load import load_campaign
from identify.campaign.run import Sensor
from identify.errors import InputError

RUNS = "runs: [{name: a, file: a.csv, use: calibration}]"
SEEDED = settings(
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


@pytest.fixture(autouse=True)
def _log(bench, drive):
    bench.save(a=drive(seconds=1))


def test_a_measured_value_has_its_standard_deviation(bench):
    vehicle = """vehicle:
  yaw_inertia: {value: 2500 kg*m^2, std: 100 kg*m^2}
  cg_height: {value: 0.5 m, std: 4 %, bounds: [0.45 m, 0.6 m]}
  roll_steer_rear: {value: 0.02, STD: 0.01}"""
    car = bench.load(RUNS, vehicle).vehicle
    assert car["yaw_inertia"].interval95 == pytest.approx((2311.5, 2703.9), abs=0.1)
    assert (car["cg_height"].std, car["cg_height"].bounds) == (0.04, (0.45, 0.6))
    assert car["roll_steer_rear"].interval95 == pytest.approx((0.0004, 0.0396))


def test_vehicle_values_bounds_and_units(bench):
    vehicle = """vehicle:
  Mass: 1.5 t
  wheelbase: {value: 2700 mm}
  steering_ratio: {value: "16:1", bounds: [13, 20]}
  cg_height: {bounds: [0.4 m, 0.9 m]}"""
    car = bench.load(RUNS, vehicle).vehicle
    assert car.values() == pytest.approx(
        {"mass": 1500, "wheelbase": 2.7, "steering_ratio": 16, "cg_height": 0.6}
    )
    assert car.free() == ("steering_ratio", "cg_height")
    assert (car["steering_ratio"].bounds, car["mass"].source) == ((13, 20), "campaign")


def test_nested_keys_tables_choices_and_files(bench):
    vehicle = """vehicle:
  front: {wheel_rate: 30 N/mm, kc_table: a.csv}
  aero.reference_point: [100 mm, 0, 0.5 m]
  tyre_model: MF61"""
    campaign = bench.load(RUNS, vehicle)
    assert campaign.vehicle["front.wheel_rate"].value == pytest.approx(30e3)
    np.testing.assert_allclose(campaign.vehicle["aero.reference_point"].value, [0.1, 0, 0.5])
    assert campaign.choices == {"tyre_model": "mf61"}
    assert campaign.part_files["front.kc_table"].path == bench.folder / "a.csv"
    assert "list of 3" in bench.refusal("load", RUNS, "vehicle: {aero.reference_point: [0, 1]}")


@pytest.mark.parametrize(
    ("vehicle", "message"),
    [
        ("{wheelbse: 2 m}", "Did you mean 'wheelbase'"),
        ("{wheelbase: 2700}", "must lie from"),
        ("{mass: 3 m}", "wrong dimension"),
        ("{mass: [1, 2]}", "one value"),
        ("{mass: }", "no value"),
        ("{mass: {value: 9, bounds: [1, 5]}}", "outside its bounds"),
        ("{mass: {std: 5}}", "needs the value"),
        ("{mass: {value: 900, std: 0}}", "above zero"),
        ("{mass: {value: 900, std: 2 m}}", "wrong dimension"),
        ("{mass: {bounds: [5, 1]}}", "lower one first"),
        ("{mass: {value: 3, bound: [1, 5]}}", "Did you mean 'bounds'"),
        ("{wheelbase: 2 m, cg_to_front_axle: 2.1 m}", "less than the wheelbase"),
        ("{mass: 1 kg, MASS: 2 kg}", "repeated"),
        ("{mass: FILL_IN, wheelbase: FILL_IN}", "vehicle.mass, vehicle.wheelbase"),
    ],
)
def test_bad_vehicle(bench, vehicle, message):
    refusal = bench.refusal("load", RUNS, f"vehicle: {vehicle}")
    assert message in refusal
    assert "campaign.yaml, line 1" in refusal


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"format: 2\nnew_key: 1\n{RUNS}", "upgrade"),
        (f"chanels: {{}}\n{RUNS}", "line 2: campaign: the key 'chanels' is unknown. Did you mean"),
        (f"channels: {{yawrate: x}}\n{RUNS}", "Did you mean 'yaw_rate'"),
        (f"channels: {{ay: {{delay: 65}}}}\n{RUNS}", "65 ms"),
        (f"channels: {{ay: {{position: [1 m]}}}}\n{RUNS}", "3 values"),
        (f"channels: {{ay: {{column: Ay [g]}}}}\n{RUNS}", "quotes"),
        (f"channels: {{fy: x}}\n{RUNS}", "test: tyre_rig"),
        ("runs: [{name: a, file: a.csv}]", "'use' is missing"),
        ("runs: [{name: a, file: a.csv, use: validaton}]", "Did you mean 'validation'"),
        ("runs: [{name: a, file: a.csv, use: validation, test: tyre_rig}]", "state its axes"),
        ("runs: [{name: a, file: a.csv, use: validation, rating: 11}]", "rating"),
        (RUNS[:-1] + ", {name: A, file: b.csv, use: validation}]", "'A' is repeated"),
        ("runs: []", "runs"),
        ("", "'runs' is missing"),
        ("a: " + "[" * 5000, "levels of nesting"),
        ("a: &a [*a]", "aliases expanded"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_campaign(bench, text, message):
    assert message in bench.refusal("load", text)


@pytest.mark.parametrize("name", ["../x", "a\\b", "a:b", "CON", "nul.txt", "end.", "a?"])
def test_a_run_name_must_suit_a_file(bench, name):
    text = f"runs: [{{name: '{name}', file: a.csv, use: calibration}}]"
    assert "result files" in bench.refusal("load", text)


def test_an_alias_bomb_is_refused_unexpanded(bench):
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 10)}]" for n in range(1, 12)]
    assert "aliases expanded" in bench.refusal("load", "\n".join(["k0: &k0 x", *levels]))


def test_anchors_and_merges_work(bench):
    text = "runs:\n- &r {name: 007, file: a.csv, use: Calibration}\n- {<<: *r, name: b}"
    assert [run.name for run in bench.load(text).runs] == ["007", "b"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_campaign_as_windows_saves_it(bench, encoding):
    text = "name: 试验车\r\nruns:\r\n- {name: 蛇行试验, file: .\\a.csv, use: calibration}\r\n"
    bench.path.write_bytes(text.encode(encoding))
    assert load_campaign(bench.path).runs[0].name == "蛇行试验"


def test_sensors_and_run_conditions(bench):
    run = bench.run(
        channels="{ay: {delay: 65 ms, offset: 0.01 g, position: [900 mm, 0, 0], frame: level}}",
        keys="channels: {ay: {delay: identify}, roll: null}, rating: 7.5, remark: wet, "
        "payloads: [{mass: 75 kg, position: [0.2 m, 0.4 m, 0 m], inertia: [1, 2, 3]}]",
    )
    assert run.sensor("ay") == Sensor((0.9, 0, 0), "level", pytest.approx(0.0980665), "identify")
    assert ("roll" in run.log, run.rating, run.remark) == (False, 7.5, "wet")
    np.testing.assert_array_equal(run.conditions["payload_mass"], [75] + [0] * 9)
    np.testing.assert_array_equal(run.conditions["payload_position"][0], [0.2, 0.4, 0])
    assert run.conditions["payload_inertia"].shape == (10, 3)


@SEEDED
@given(st.text(max_size=12) | st.text("a0 :,#?-[]{}&*!|>'\"%@~=<\\\t\n\xa0", max_size=5))
def test_any_name_survives_quoting(bench, name):
    content = {"plain": name, "inside": {"column": [name, name], "where": {name: name}}}
    written = yaml_text({key: inline(value) for key, value in content.items()})
    bench.path.write_text(written, encoding="utf-8")
    assert read_document(bench.path).content == content


@SEEDED
@given(st.integers(0, 170), st.integers(0, 4), st.text("[]{}:,&*!|>'\"#-\n\t ?<x0", max_size=3))
def test_a_mistyped_campaign_loads_or_is_refused(bench, at, length, typed):
    text = (
        "vehicle:\n  mass: {value: 3 kg, bounds: [1, 5]}\nchannels:\n  ay: {unit: g, delay: 0}\n"
        "runs:\n  - {name: a, file: [a.csv], use: validation, window: [0 s, 1 s]}\n"
    )
    with contextlib.suppress(InputError):
        assert bench.load(text[:at] + typed + text[at + length :], "").runs


def test_a_campaign_as_people_type_it(bench):
    vehicle = """Vehicle:
\tMass:\t1.093,3 KG
\tSteering Ratio: {value: 16,5, bounds: [13,20]}
\ttire-model: Simple"""
    runs = """runs:
\t-\tname: a
\t\tfile: a.csv
\t\tuse: calibration
\t\ttest: Step Steer
\t\twindow: [0,2 s, 0,7 s]
\t\tchannels:
\t\t\tay: {delay: 0,065 s, position: [0,9 m, 0, 0]}
\t\t\troll: {unit: [rad]}"""
    campaign = bench.load(runs, vehicle)
    (run,) = campaign.runs
    assert campaign.vehicle.values() == {"mass": 1093.3, "steering_ratio": 16.5}
    assert campaign.vehicle["steering_ratio"].bounds == (13, 20)
    assert (campaign.choices, run.test) == ({"tyre_model": "simple"}, "step_steer")
    assert run.sensor("ay") == Sensor((0.9, 0, 0), delay=0.065)
    assert run.log["ay"].time[[0, -1]] == pytest.approx([0.2, 0.69])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("mass:1500 kg", "line 2: not valid YAML; put a space after the colon"),
        ("mass = 1500 kg", "line 2: not valid YAML; write 'key: value'"),
        ("mass\uff1a1500 kg", "line 2: not valid YAML; type colons"),
        ("mass: 1.500 kg", "line 2: mass: 1.5 kg is too light"),
    ],
)
def test_a_typing_slip_is_named(bench, line, message):
    assert message in bench.refusal("load", RUNS, f"vehicle:\n  {line}\n  wheelbase: 2.7 m")
