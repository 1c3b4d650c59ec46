"""What a campaign states from wheel scales and an inertia rig."""

import numpy as np
import pytest

from identify.errors import InputError
from identify.estimate.assembly import assemble
from identify.estimate.unused import unused_statements
from identify.model.full.statics import Statics
from identify.model.full.suspension.elements import auxiliary_roll_rate
from identify.model.parameter import members
from identify.model.parameter_set import ParameterSet

RUNS = "runs: [{name: a, file: a.csv, use: calibration}]"
SCALES = "wheel_loads: {FL: 460 kg, fr: 4314.926 N, rl: 290 kg, rr: 310 kg, std: 3 kg}"
CAR = "mass: 1500 kg, wheelbase: 2.7 m"


@pytest.fixture
def load(bench, drive):
    bench.save(a=drive())
    return lambda vehicle: bench.load(RUNS, f"vehicle: {{{vehicle}}}")


def test_wheel_scales_give_the_mass_and_the_centre_of_gravity_with_their_scatter(load):
    stated = load(f"wheelbase: 2.7 m, {SCALES}").vehicle
    weighings = np.random.default_rng(0).normal([460, 440, 290, 310], 3, (20_000, 4))
    mass = weighings.sum(axis=1)
    for name, drawn in {
        "mass": mass,
        "cg_to_front_axle": 2.7 * weighings[:, 2:].sum(1) / mass,
    }.items():
        assert stated[name].value == pytest.approx(drawn.mean(), rel=1e-4)
        assert stated[name].std == pytest.approx(np.log(drawn).std(), rel=0.02)


def test_an_inertia_rigs_figures_are_those_of_the_whole_model(load):
    campaign = load(f"{CAR}, roll_inertia: {{value: 600, std: 2 %}}, pitch_inertia: 2400")
    car = assemble(campaign, "full").car
    known = ParameterSet.declared(car.vehicle.parameters(), car.parameters)
    np.testing.assert_allclose(np.diag(Statics.of(known.values()).body.inertia)[:2], [600, 2400])
    low, high = known["sprung_roll_inertia"].interval95
    assert high - low > 2 * 1.96 * 12
    assert list(unused_statements(campaign, car.vehicle, ())) == []


def test_a_stated_bar_is_all_that_a_rigid_axle_adds_in_roll(load):
    stated = f"{CAR}, suspension_rear: rigid_axle, rear: {{anti_roll_rate: 5000}}"
    car = assemble(load(stated), "full").car
    values = ParameterSet.declared(car.vehicle.parameters(), car.parameters).values()
    assert auxiliary_roll_rate(members(values, "rear")) == 5000


@pytest.mark.parametrize(
    ("vehicle", "message"),
    [
        (f"{CAR}, {SCALES}", "gives mass, which is stated too"),
        (f"wheelbase: 2.7, {SCALES.replace('460 kg', '{value: 460 kg}')}", "four wheels' loads"),
        (SCALES, "needs the wheelbase"),
        ("wheelbase: 2.7, wheel_loads: [400, 400, 300, 300]", "four wheels' loads"),
        ("wheelbase: 2.7, wheel_loads: {fl: 400, fr: 400, rl: 300, rr: 300}", "fl needs a unit"),
        (f"{CAR}, roll_inertia: 600, sprung_roll_inertia: 500", "stated too"),
        (f"{CAR}, roll_inertia: 60", "unsprung masses alone"),
    ],
)
def test_a_statement_that_cannot_hold_is_refused(load, vehicle, message):
    with pytest.raises(InputError, match=message):
        assemble(load(vehicle), "full")
