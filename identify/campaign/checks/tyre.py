"""Wrong signs and units in a tyre rig's rows."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from identify.campaign.checks.fault import DEGREE, FLIPPED, Fault
from identify.campaign.run import Run
from identify.signals.regression import regress

Rows = Mapping[str, np.ndarray]

STRONG, CLEAR = 0.6, 0.3  # Correlations with slip: of a force, and of the noisier moment.
MIN_ROWS = 12
MIN_SWEEP, MIN_GRIPPING_SWEEP = 0.01, 0.004  # The slip's standard deviation, in all and in grip.
FREE_ROLLING = 0.02  # The largest slip ratio of a free-rolling tyre.
GRIPPING_ANGLE = 0.09  # rad. The pneumatic trail is positive below this slip angle...
GRIPPING_SHARE = 0.85  # ...and below this fraction of the peak fy per load.
MIN_UNEXPLAINED = 1e-9  # A smaller fraction of mz's variance is rounding error.
MIN_CHI_SQUARED = 10.0  # Rows times squared correlation. A few noisy rows correlate by chance.
_LARGEST = (
    ("slip_angle", 1.6, DEGREE, "it holds degrees but is read as radians"),
    ("inclination", 1.2, DEGREE, "it holds degrees but is read as radians"),
    ("slip_ratio", 4.0, 0.01, "it holds per cent"),
)


def tyre_faults(run: Run) -> Iterator[Fault]:
    rows = {name: signal.values for name, signal in run.log.items()}
    if len({len(column) for column in rows.values()}) > 1:
        return
    wrong_units = list(_unit_faults(rows))
    rows |= {fault.channel: rows[fault.channel] * fault.factor for fault in wrong_units}
    for fault in (*wrong_units, *_sign_faults(rows)):
        evidence = f"in the run '{run.name}', {fault.evidence}"
        yield replace(fault, runs=(run.name,), evidence=evidence)


def _unit_faults(rows: Rows) -> Iterator[Fault]:
    for name, limit, factor, cause in _LARGEST:
        if name in rows and (peak := np.nanpercentile(np.abs(rows[name]), 98)) > limit:
            yield Fault(name, factor, cause, evidence=f"it reaches {peak:.3g}")


def _sign_faults(rows: Rows) -> Iterator[Fault]:
    if "fz" in rows and np.nanmedian(rows["fz"]) < 0:
        cause = f"{FLIPPED}, or the run's 'axes' are wrong (SAE logs a negative load)"
        yield Fault("fz", -1.0, cause, evidence="the load is negative")
    if (along := _correlation(rows, "fx", "slip_ratio")) < -STRONG:
        evidence = f"fx opposes slip_ratio, with a correlation of {along:.2f}"
        yield Fault("fx", -1.0, FLIPPED, evidence=evidence, alternative="slip_ratio")
    across, aligning = _correlation(rows, "fy", "slip_angle"), _aligning(rows)
    if across > STRONG:
        evidence = f"fy follows slip_angle ({across:.2f}), but in ISO axes it opposes it"
        channel, other = ("slip_angle", "fy") if aligning < -CLEAR else ("fy", "slip_angle")
        alternative = other if abs(aligning) <= CLEAR else None
        yield Fault(channel, -1.0, FLIPPED, evidence=evidence, alternative=alternative)
    elif aligning < -CLEAR:
        evidence = f"at small slip mz turns the wheel away from its path ({aligning:.2f})"
        alternative = None if across < -CLEAR else "slip_angle"
        yield Fault("mz", -1.0, FLIPPED, evidence=evidence, alternative=alternative)


def _correlation(rows: Rows, force: str, slip: str) -> float:
    """The correlation of a force with its slip, or zero if the slip was not swept."""
    if force not in rows or slip not in rows:
        return 0.0
    both = ~np.isnan(rows[force] + rows[slip])
    forces, slips = rows[force][both], rows[slip][both]
    if both.sum() < MIN_ROWS or slips.std() < MIN_SWEEP or forces.std() == 0:
        return 0.0
    return float(np.corrcoef(forces, slips)[0, 1])


def _aligning(rows: Rows) -> float:
    """The partial correlation of mz with slip angle while the tyre grips.

    Over a whole sweep it is weak, because the moment vanishes in sliding and fx adds its own.
    """
    if not {"mz", "slip_angle", "fz"} <= rows.keys():
        return 0.0
    load, angle = np.abs(rows["fz"]), rows["slip_angle"]
    grips = (np.abs(angle) < GRIPPING_ANGLE) & (np.abs(rows.get("slip_ratio", 0)) < FREE_ROLLING)
    if "fy" in rows and (loaded := load > 0).any():
        used = np.abs(rows["fy"]) / np.where(loaded, load, np.nan)
        grips &= used <= GRIPPING_SHARE * np.percentile(np.nan_to_num(used), 99)
    others = [load, load * rows.get("inclination", 0), load * rows.get("slip_ratio", 0)]
    grips &= np.isfinite(rows["mz"] + np.sum(others, axis=0))
    if grips.sum() < MIN_ROWS or angle[grips].std() < MIN_GRIPPING_SWEEP:
        return 0.0
    terms = [term[grips] for term in (angle * load, *others)]
    with_slip, without = (regress(rows["mz"][grips], chosen) for chosen in (terms, terms[1:]))
    if without.unexplained <= MIN_UNEXPLAINED:
        return 0.0
    share = 1 - with_slip.unexplained / without.unexplained
    is_significant = share * grips.sum() > MIN_CHI_SQUARED
    return float(np.sign(with_slip.gains[0]) * np.sqrt(share)) if is_significant else 0.0
