from dataclasses import dataclass, replace
from itertools import product

import jax.numpy as jnp
import numpy as np
import pytest
import scipy.signal

from identify.campaign.load import load_campaign
from identify.campaign.run import Run
from identify.errors import InputError
from identify.estimate.stages.tyre.stage import fit_tyre
from identify.estimate.uncertainty.unfitted import left_by_rigs
from identify.model.catalogue import declarations
from identify.model.parameter import Parameter
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.tyre.declaration import tyre_parameters
from identify.model.tyre.interface import Forces, OperatingPoint
from identify.model.tyre.models import TYRES
from identify.model.tyre.structure import rolling_radius
from identify.parts.tyre_file import read_tyre
from identify.procedures.rigs.tyre_rig import predict
from identify.signals.log import Log

MF61 = TYRES["mf61"]()
LIMITS = {"campaign": {"fy": 66, "mz": 5.6}, "drivebrake": {"fx": 108, "fy": 68}}


@dataclass(frozen=True)
class OwnTyre:
    name = "own"

    def parameters(self):
        return (
            Parameter("grip", "1", "Friction", 1.0, 0.5, (0.1, 3), log=True),
            Parameter("stiffness", "1/rad", "Cornering stiffness per load", 15.0, 0.5, log=True),
            Parameter("camber", "1/rad", "Camber stiffness per load", 1.0, 1.0),
        )

    def forces(self, values, point):
        slip = values["stiffness"] * point.slip_angle + values["camber"] * point.inclination
        fy = -point.load * values["grip"] * jnp.tanh(slip / values["grip"])
        return Forces(0 * fy, fy, point.load, 0 * fy, 0 * fy, 0 * fy)


@dataclass(frozen=True)
class SortingTyre(OwnTyre):
    """It uses `.at`, which NumPy lacks, and `sort`, which the native back end refuses."""

    def forces(self, values, point):
        grip = jnp.sort(jnp.array([9.0, values["grip"]]))[0]
        return super().forces(
            {**values, "grip": grip}, point._replace(load=point.load.at[...].get())
        )


def synthetic_run(tyre, values, loads, error=0.0, longitudinal=False, rows=101):
    ramp = np.linspace(-0.25, 0.25, rows)
    load, slip = np.repeat(loads, len(ramp)), np.tile(ramp, len(loads))
    kappa, alpha = (slip, 0 * slip) if longitudinal else (0 * slip, slip)
    point = OperatingPoint(kappa, alpha, 0 * slip, load, values.get("pressure"), 15.0)
    channel = "fx" if longitudinal else "fy"
    force = np.asarray(getattr(tyre.forces(values, point), channel)) + error
    columns = {"fz": load, "slip_ratio" if longitudinal else "slip_angle": slip, channel: force}
    return Run("synthetic", "calibration", Log.from_columns(np.arange(len(load)), columns))


def rmse(tyre, values, run, channel):
    predicted = predict(tyre, values, run).log[channel].values
    return np.sqrt(np.mean((predicted - run.log[channel].values) ** 2))


@pytest.fixture(scope="module", params=LIMITS)
def measured(request, shared_data):
    campaign = load_campaign(shared_data / "tyre-rig" / f"{request.param}.yaml")
    result = fit_tyre(MF61, campaign.calibration_set().runs, ParameterSet())
    return campaign, result, LIMITS[request.param]


def test_held_out_sweeps_of_a_real_tyre(measured):
    campaign, result, limits = measured
    (held_out,) = (run for run in campaign.runs if run.use == "validation")
    for channel, limit in limits.items():
        assert rmse(MF61, result.parameters.values(), held_out, channel) <= limit
    assert ("combined slip" in result.figures["groups"]) == ("fx" in limits)


def test_the_ripple_of_a_real_hub_is_named(measured):
    _, result, limits = measured
    named = [note.split(" RMS of ")[1][:2] for note in result.notes if " RMS of " in note]
    assert named == (["mx", "mz"] if "fx" in limits else [])


def test_a_rigs_zero_and_ripple_stay_out_of_a_synthetic_tyre(shared_data):
    _, known, _ = read_tyre(shared_data / "tyre-reference/MagicFormula61_Parameters.tir")
    truth = known.values()
    run = synthetic_run(MF61, truth, np.repeat([2e3, 4e3, 6e3], 2), rows=201)
    time = run.log["fz"].time / 100
    columns = {name: s.values for name, s in run.log.items()} | {"speed": 45 + 0 * time}
    run = replace(run, log=Log.from_columns(time, columns | {"mx": 0 * time}))
    mx = predict(MF61, truth, run).log["mx"].values
    shaken = mx - 60 + 50 * np.sin(45 * time / truth["unloaded_radius"])
    rig = replace(run, log=Log.from_columns(time, columns | {"mx": shaken}))
    result = fit_tyre(MF61, [rig], known)
    values = result.parameters.values()
    assert values["rig_zero_mx"] == pytest.approx(-60, abs=5)
    assert rmse(MF61, values, rig, "mx") == pytest.approx(50 / np.sqrt(2), rel=0.05)
    alone = predict(MF61, values | {"rig_zero_mx": 0.0}, run).log["mx"].values
    assert np.sqrt(np.mean((alone - mx) ** 2)) < 5
    (note,) = (note for note in result.notes if "RMS of mx" in note)
    assert float(note.split()[4]) == pytest.approx(50 / np.sqrt(2), rel=0.05)


def test_the_fitted_real_tyre_is_physical_far_beyond_its_test(measured):
    campaign, result, _ = measured
    log = campaign.runs[0].log
    # Without the valid range, so that nothing is owed to clamping.
    values = result.parameters.values() | {"FZMIN": 0, "FZMAX": 1e9, "CAMMIN": -1, "CAMMAX": 1}
    conditions = product(
        2 * log["inclination"].values.max() * np.linspace(-1, 1, 7),
        1.5 * log["fz"].values.max() * np.linspace(0.05, 1, 12),
        np.quantile(log["pressure"].values, [0, 0.5, 1]),
    )
    gamma, load, pressure = np.array(list(conditions)).T[..., None]
    ramp = np.linspace(0, 1, 201)

    def forces(kappa, alpha):
        point = OperatingPoint(*np.broadcast_arrays(kappa, alpha, gamma, load, pressure, 11.0))
        return Forces(*map(np.asarray, MF61.forces(values, point)))

    for side in (1, -1):
        along, across = forces(side * ramp, 0.0), forces(0.0, side * np.radians(30) * ramp)
        for curve in (side * along.fx / load, -side * across.fy / load):
            rising = np.diff(curve) > 0
            assert rising[:, 0].all()
            assert (np.diff(rising.astype(int)) <= 0).all(), "more than one peak"
            assert (curve[:, 30:] > 0).all()
            assert 0.4 < curve[:, -1].min() <= curve.max() < 2
        assert (side * (across.mz[:, 5] - across.mz[:, 0]) > 0).all()
        locked = forces(-1.0, side * np.radians(np.linspace(5, 30, 201)))
        assert (locked.fx < 0).all()
        assert (side * locked.fy < 0).all()


@pytest.mark.parametrize("name", TYRES)
def test_every_model_fits_a_synthetic_truck_tyre_far_from_its_prior(shared_data, name):
    true, parameters, _ = read_tyre(shared_data / "tir-files/chrono/CityBus_Pac02Tire.tir")

    def runs(loads):
        return [synthetic_run(true, parameters.values(), loads, longitudinal=x) for x in (0, 1)]

    tyre = TYRES[name]()
    values = fit_tyre(tyre, runs([15e3, 30e3, 45e3]), ParameterSet()).parameters.values()
    for run, channel in zip(runs([24e3, 38e3]), ("fy", "fx"), strict=True):
        share = 0.01 if name.startswith("mf") else 0.08
        assert rmse(tyre, values, run, channel) < share * np.std(run.log[channel].values)


def test_a_file_is_the_prior_and_the_campaign_has_the_last_word(shared_data):
    _, known, _ = read_tyre(shared_data / "tyre-reference/MagicFormula61_Parameters.tir")
    run = synthetic_run(MF61, known.values() | {"PDY1": 0.85}, [3e3, 6e3, 9e3])
    known = known.updated(ParameterSet({"PCY1": replace(known["PCY1"], source=Source.STATED)}))
    fitted = fit_tyre(MF61, [run], known).parameters
    assert fitted["PDY1"].value == pytest.approx(0.85, abs=0.01)
    assert fitted["PDY1"].status == "identified"
    for untested in ("PCY1", "PKX1", "PKY6", "PPY1", "PRESMAX", "nominal_load"):
        assert fitted[untested].value == known[untested].value


def test_a_tyre_that_cannot_become_c_is_fitted_under_default_settings():
    truth = {"grip": 0.8, "stiffness": 20.0, "camber": 1.0}
    run = synthetic_run(OwnTyre(), truth, [2e3, 3e3, 4e3, 5e3])
    values = fit_tyre(SortingTyre(), [run], ParameterSet()).parameters.values()
    assert [values["grip"], values["stiffness"]] == pytest.approx([0.8, 20.0], rel=0.01)
    assert rmse(SortingTyre(), values, run, "fy") < 0.01 * np.std(run.log["fy"].values)


def test_intervals_cover_the_truth_when_errors_are_correlated_along_a_sweep():
    truth, covered = {"grip": 0.8, "stiffness": 20.0, "camber": 1.0}, []
    for seed in range(20):
        error = scipy.signal.lfilter([20], [1, -0.9], np.random.default_rng(seed).normal(size=404))
        run = synthetic_run(OwnTyre(), truth, [2e3, 3e3, 4e3, 5e3], error)
        result = fit_tyre(OwnTyre(), [run], ParameterSet())
        for name in ("grip", "stiffness"):
            low, high = result.parameters[name].interval95
            covered.append(low < truth[name] < high)
            assert high / low < 1.2
    assert np.mean(covered) > 0.85
    assert result.parameters["camber"].status == "unidentified"
    assert "does not vary inclination" in result.notes[1]


def test_data_in_the_wrong_axes_or_without_a_sweep_is_refused():
    run = synthetic_run(OwnTyre(), {"grip": 1.0, "stiffness": -20.0, "camber": 0.0}, [4e3])
    with pytest.raises(InputError, match="fy has the wrong sign"):
        fit_tyre(OwnTyre(), [run], ParameterSet())
    still = Log({**run.log, "slip_angle": run.log["fz"]._replace(values=np.zeros(101))})
    with pytest.raises(InputError, match="nothing of the tyre can be fitted"):
        fit_tyre(OwnTyre(), [replace(run, log=still)], ParameterSet())


def test_combined_slip_that_the_model_cannot_follow_leaves_the_pure_aligning_moment_alone():
    """This tyre's aligning moment ignores slip ratio, which no Magic Formula tyre does."""
    truth = ParameterSet.declared(tyre_parameters(MF61)).values()
    ramp, zero = np.linspace(-0.2, 0.2, 81), np.zeros(81)

    def sweep(kappa, alpha, load):
        point = OperatingPoint(kappa, alpha, zero, zero + load, truth["pressure"], 15.0)
        both, pure = MF61.forces(truth, point), MF61.forces(truth, point._replace(slip_ratio=zero))
        return np.array([kappa, alpha, zero + load, both.fx, both.fy, pure.mz])

    def run_of(sweeps):
        names, table = ("slip_ratio", "slip_angle", "fz", "fx", "fy", "mz"), np.hstack(sweeps)
        log = Log.from_columns(np.arange(table.shape[1]), dict(zip(names, table, strict=True)))
        return Run("synthetic", "calibration", log)

    pure = [sweep(zero, ramp, load) for load in (3e3, 5e3)]
    combined = [sweep(ramp, zero + a, load) for a in (0, 0.04, 0.1) for load in (3e3, 5e3)]
    values = fit_tyre(MF61, [run_of(pure), run_of(combined)], ParameterSet()).parameters.values()
    held_out = run_of([sweep(zero, ramp, 4e3)])
    assert rmse(MF61, values, held_out, "mz") < 0.03 * np.std(held_out.log["mz"].values)


def with_radii(**radii):
    """A linear spring of 200 kN/m on a free radius of 0.34 m, which side force lowers."""
    run = synthetic_run(OwnTyre(), {"grip": 1.0, "stiffness": 20.0, "camber": 0.0}, [2e3, 4e3, 6e3])
    time, load = run.log["fz"]
    lowered = 0.005 * (np.abs(run.log["slip_angle"].values) > 0.1)
    noise = np.random.default_rng(0).normal(0, 1e-4, len(load))
    columns = {
        n: unit * (0.34 - share * load / 2e5 - lowered + noise)
        for n, (share, unit) in radii.items()
    }
    return replace(run, log=Log({**run.log, **Log.from_columns(time, columns)}))


def test_the_logged_radii_give_the_free_radius_the_stiffness_and_the_rolling_radius():
    run = with_radii(loaded_radius=(1, 1), rolling_radius=(1 / 3, 1))
    found = fit_tyre(OwnTyre(), [run], ParameterSet()).parameters
    assert found["unloaded_radius"].value == pytest.approx(0.34, abs=3e-4)
    assert found["vertical_stiffness"].value == pytest.approx(2e5, rel=0.01)
    assert rolling_radius(found.values(), 0.015) == pytest.approx(0.335, abs=2e-4)
    assert left_by_rigs({"vertical_stiffness"}, found) == set()


def test_a_stated_radius_stays_and_millimetres_read_as_metres_are_refused():
    radius = Estimate(declarations()["tyre_front.unloaded_radius"], 0.341, Source.STATED)
    stated = ParameterSet({"tyre_front.unloaded_radius": radius}).members("tyre_front")
    found = fit_tyre(OwnTyre(), [with_radii(loaded_radius=(1, 1))], stated).parameters
    assert found["unloaded_radius"].value == 0.341
    assert found["vertical_stiffness"].value == pytest.approx(2e5, rel=0.1)
    with pytest.raises(InputError, match=r"loaded_radius \[mm\]"):
        fit_tyre(OwnTyre(), [with_radii(loaded_radius=(1, 1000))], ParameterSet())
