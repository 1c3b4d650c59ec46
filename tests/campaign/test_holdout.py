import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.signal import butter, chirp, filtfilt

from identify.campaign.document import read_document
from identify.campaign.holdout import fingerprint, seen_in_calibration
from identify.campaign.limits import MAX_CAMPAIGN_BYTES
from identify.errors import InputError

SPLIT = """runs:
- {name: a, file: a.csv, use: calibration}
- {name: b, file: b.csv, use: validation}"""


def windows(end, start):
    return f"""runs:
- {{name: a, file: a.csv, use: calibration, window: [0, {end}]}}
- {{name: b, file: a.csv, use: validation, window: [{start}, 16]}}"""


def test_windows_may_touch_but_not_share_one_sample(bench, drive):
    bench.save(a=drive())
    early, late = bench.load(windows(8, 8)).runs
    assert early.log["ay"].time[-1] < late.log["ay"].time[0]
    assert "windows overlap" in bench.refusal("load", windows(8.005, 8))


@pytest.mark.parametrize("noise", [0, 1])
@pytest.mark.parametrize(
    "save",
    [
        lambda table, path: table.to_csv(path, index=False),
        lambda table, path: table.to_csv(path, index=False, sep=";", decimal=","),
        lambda table, path: table.to_csv(path, index=False, float_format="%.6g"),
        lambda table, path: table[700:850].to_csv(path, index=False),
        lambda table, path: table.assign(time=table.time + 77.7).to_csv(path, index=False),
        lambda table, path: table.drop(columns=["roll", "ay"]).to_csv(path, index=False),
    ],
    ids=["renamed", "semicolons", "six digits", "trimmed", "shifted", "fewer columns"],
)
def test_a_copy_is_refused(bench, drive, save, noise):
    table = drive(noise=noise)
    bench.save(a=table)
    save(table, bench.folder / "b.csv")
    assert "'b' shares samples with the calibration run 'a'" in bench.refusal("load", SPLIT)


def each_channel(table, change):
    return table.assign(**{name: change(table[name]) for name in table.columns[1:]})


def filtered(table):
    return each_channel(table, lambda values: filtfilt(*butter(2, 8, fs=100), values))


def resampled(table, rate):
    time = np.arange(0, 15, 1 / rate)
    return pd.DataFrame({name: np.interp(time, table.time, table[name]) for name in table})


ALTERED = {
    "three digits": lambda table: each_channel(table, lambda x: x.map("{:.3g}".format)),
    "degrees": lambda table: each_channel(table, lambda x: np.radians((57.3 * x).round(2))),
    "10 Hz": lambda table: table[303::10],
    "64 Hz": lambda table: resampled(table, 64),
    "250 Hz": lambda table: resampled(table, 250),
    "low-passed": lambda table: filtered(table)[400:1300],
    "moving mean": lambda table: each_channel(table, lambda x: x.rolling(5, min_periods=1).mean()),
}


@pytest.mark.parametrize("change", ALTERED.values(), ids=ALTERED)
def test_an_altered_copy_is_known_by_its_noise(bench, drive, change):
    original, copy = drive(), change(drive())
    for a, b in ((original, copy), (copy, original)):
        bench.save(a=a, b=b)
        assert "'b' shares samples with the calibration run 'a'" in bench.refusal("load", SPLIT)


@pytest.mark.parametrize("noise", [0.1, 1])
@pytest.mark.parametrize("change", [lambda table: table, filtered, lambda table: table[::4]])
def test_a_robots_repeat_has_noise_of_its_own(bench, drive, noise, change):
    def sweep(time):
        return 0.4 * chirp(time, 0.1, 16, 4, phi=-90)

    a, b = (change(drive(seed, steer=sweep, noise=noise)) for seed in (1, 2))
    bench.save(a=a, b=b)
    assert len(bench.load(SPLIT).runs) == 2


def step(height):
    return lambda time: np.clip(3 * (time - 2), 0, height) * (time < 8)


def test_honest_lookalikes_pass(bench, drive):
    first = drive(1, steer=step(0.4))
    pairs = [
        (first, drive(2, steer=step(0.4)).assign(steering_wheel_angle=first.steering_wheel_angle)),
        (first, drive(1, steer=step(0.6))),  # One noise seed, so the straights are identical.
        (drive(steer=step(0.4), noise=0), drive(steer=step(0.6), noise=0)),
        (drive(amplitude=0.6, noise=0), drive(amplitude=-0.6, noise=0)),
        (drive(1).round(2), drive(2).round(2)),
    ]
    for a, b in pairs:
        bench.save(a=a, b=b)
        assert len(bench.load(SPLIT).runs) == 2


def test_a_stored_fingerprint_recognises_part_of_a_calibration_run(bench, drive):
    table = drive(seconds=120)
    stored = json.dumps(fingerprint([bench.run(table)]))
    assert len(stored) < 8000
    part = bench.run(table[5000:6500], use="validation")
    assert seen_in_calibration([part], json.loads(stored)) == {"a": "a"}
    assert seen_in_calibration([bench.run(drive(1))], json.loads(stored)) == {}


def is_recognised(bench, calibrated, later, keys=""):
    """Through a YAML file, as in a parameters.yaml."""
    path = bench.folder / "stored.yaml"
    path.write_text(json.dumps(fingerprint([bench.run(calibrated, keys)])))
    stored = read_document(path).content
    return bool(seen_in_calibration([bench.run(later, keys, use="validation")], stored))


@pytest.mark.parametrize("seconds", [16, 60])
@pytest.mark.parametrize(
    "change",
    [*ALTERED.values(), lambda table: table.round(2)],
    ids=[*ALTERED, "two decimals"],
)
def test_a_stored_fingerprint_recognises_an_altered_copy(bench, drive, change, seconds):
    table = drive(seconds=seconds)
    assert is_recognised(bench, table, change(table))
    assert is_recognised(bench, change(table), table)


@pytest.mark.parametrize("change", [lambda table: table, filtered, lambda table: table.round(3)])
def test_a_stored_fingerprint_passes_a_robots_repeat(bench, drive, change):
    def sweep(time):
        return 0.4 * chirp(time, 0.1, 16, 4, phi=-90)

    for steer in (sweep, step(0.4)):
        first, second = drive(1, steer=steer), drive(2, steer=steer)
        assert not is_recognised(bench, first, change(second))
        assert not is_recognised(bench, change(first), change(second))
    assert not is_recognised(bench, drive(1, steer=step(0.4)), change(drive(1, steer=step(0.6))))


def test_a_rounded_copy_needs_no_noise_to_be_found(bench, drive):
    slip = np.linspace(-0.2, 0.2, 300)
    rig = pd.DataFrame({"slip_angle": slip, "fz": 4000, "fy": -400 * np.tanh(15 * slip)})
    keys = "test: tyre_rig, axes: iso"
    assert is_recognised(bench, rig, rig.round({"fy": 0}), keys)
    assert not is_recognised(bench, rig, rig.assign(fy=1.02 * rig.fy).round({"fy": 0}), keys)
    simulated = drive(noise=0)
    bench.save(a=simulated, b=simulated.round(3))
    assert "shares samples" in bench.refusal("load", SPLIT)
    assert is_recognised(bench, simulated, simulated.round(3))


def test_a_fingerprint_without_excerpts_works_and_a_damaged_one_is_refused(bench, drive):
    run = bench.run(drive())
    stored = fingerprint([run])
    copy = replace(run, use="validation", origins={})
    excerpt = stored["a"]["ay"]["excerpt"]
    excerpt["samples"] = excerpt["samples"][:400]
    with pytest.raises(InputError, match="'calibration_data', is damaged"):
        seen_in_calibration([copy], stored)
    for mark in stored["a"].values():
        mark.pop("excerpt", None)
    assert seen_in_calibration([copy], stored) == {"a": "a"}


def test_a_fingerprint_of_many_runs_still_fits_a_parameter_file(bench, drive):
    table = drive()
    run = bench.run(table)
    stored = fingerprint(replace(run, name=f"run {n}") for n in range(100))
    assert len(json.dumps(stored)) <= MAX_CAMPAIGN_BYTES / 2
    assert seen_in_calibration([bench.run(table.round(3), use="validation")], stored)


@pytest.mark.parametrize(("noise", "hold"), [(0, 1), (0.004, 1), (0, 6)])
def test_a_coarse_sensor_repeats_its_ramps_and_is_no_copy(bench, noise, hold):
    time, random = np.arange(7200) / 60, np.random.default_rng(3)

    def wander(size):
        waves = np.sin(np.outer(time, random.uniform(0.2, 1.3, 5)) + random.uniform(0, 6, 5))
        in_g = size * waves.sum(axis=1) + random.normal(0, noise, len(time))
        return 9.81 * np.repeat(in_g[::hold], hold).round(2)

    table = pd.DataFrame({"time": time.round(3), "ax": wander(0.08), "ay": wander(0.2)})
    bench.save(a=table[:4800], b=table[4860:])
    assert bench.load(SPLIT).runs[0].log["ay"].interval == pytest.approx(1 / 60)
    bench.save(b=table[1200:3000])
    assert "shares samples" in bench.refusal("load", SPLIT)
